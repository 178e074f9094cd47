//! From the paths on the command line to the texts in them.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish};
use meada::formats::{self, Columns, Content, Entry, Field, MAX_FILE_BYTES, ReadFile, Work};
use rayon::prelude::*;
use walkdir::{DirEntry, WalkDir};

use crate::output::Faults;

#[derive(clap::Args)]
pub struct Input {
    /// Take each line that is not empty as one sentence
    #[arg(long)]
    one_sentence_per_line: bool,
    /// Say which column of a table holds a field, as in text=Fala. An empty name means none
    ///
    /// The fields are text, immediate, delayed, person, moment, group, age, schooling, speaker
    /// and section.
    #[arg(long, value_name = "FIELD=NAME", value_parser = column)]
    column: Vec<(Field, String)>,
    /// Files, folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

/// What a file holds.
pub enum Found {
    Texts(Vec<Entry>),
    Work(Work),
}

fn column(argument: &str) -> Result<(Field, String), String> {
    let (field, name) = argument.split_once('=').ok_or("write it as FIELD=NAME")?;
    Ok((Field::from_str(field, true)?, name.to_owned()))
}

/// A file's content, in any encoding. One that is too large is refused unread.
pub fn content(path: &Path) -> Result<Content> {
    let name = path.to_string_lossy();
    let mut bytes = Vec::new();
    if name == "-" {
        std::io::stdin()
            .take(MAX_FILE_BYTES + 1)
            .read_to_end(&mut bytes)?;
    } else {
        let file = std::fs::File::open(path)?;
        formats::check_size(&name, file.metadata()?.len())?;
        // A pipe has no size to go by.
        file.take(formats::MAX_WORK_BYTES + 1)
            .read_to_end(&mut bytes)?;
    }
    Ok(formats::decode(&name, &bytes)?)
}

impl Input {
    /// Reads every file on all cores, in the order of the paths and then of the names.
    pub fn read(
        &self,
        output: Option<&Path>,
        faults: &mut Faults,
    ) -> Result<Vec<(PathBuf, Found)>> {
        let files = self.files(output, faults)?;
        formats::check_count(files.len())?;
        let read: Vec<_> = files.par_iter().map(|path| self.read_file(path)).collect();
        let (mut found, mut count) = (Vec::new(), 0);
        for (path, read) in files.into_iter().zip(read) {
            match read {
                Ok(read) => {
                    count += match &read {
                        Found::Texts(entries) => entries.len(),
                        Found::Work(work) => work.retellings.len().max(work.abstracts.len()),
                    };
                    found.push((path, read));
                }
                Err(error) => faults.report(path.display(), error),
            }
        }
        formats::check_count(count)?;
        Ok(found)
    }

    fn files(&self, output: Option<&Path>, faults: &mut Faults) -> Result<Vec<PathBuf>> {
        let output = output.and_then(|path| path.canonicalize().ok());
        let is_output = |path: &Path| output.is_some() && path.canonicalize().ok() == output;
        let is_wanted = |entry: &DirEntry| {
            entry.depth() == 0 || !formats::is_ignored(&entry.file_name().to_string_lossy())
        };
        let mut files = Vec::new();
        for path in &self.paths {
            let before = files.len();
            if !path.is_dir() {
                files.push(path.clone());
                continue;
            }
            let walk = WalkDir::new(path).follow_links(true).sort_by_file_name();
            for entry in walk.into_iter().filter_entry(is_wanted) {
                match entry {
                    Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                    Ok(_) => {}
                    Err(error) => faults.report(path.display(), error),
                }
            }
            if files.len() == before {
                faults.report(path.display(), "the folder has no files");
            }
        }
        if let Some(file) = files.iter().find(|file| is_output(file)) {
            bail!(
                "{} is also an input, and would be overwritten: write elsewhere",
                file.display()
            );
        }
        Ok(files)
    }

    fn read_file(&self, path: &Path) -> Result<Found> {
        let content = content(path)?;
        let columns = Columns(self.column.iter().cloned().collect());
        Ok(
            match formats::read(&path.to_string_lossy(), &content, &columns)? {
                ReadFile::Texts { mut entries, .. } => {
                    for entry in &mut entries {
                        entry.one_sentence_per_line |= self.one_sentence_per_line;
                    }
                    Found::Texts(entries)
                }
                ReadFile::Work => Found::Work(Work::open_file(content.text().as_bytes())?),
                // A story file is often kept in the folder of its retellings.
                ReadFile::Story { .. } => (!self.paths.iter().any(|given| given == path))
                    .then_some(Found::Texts(Vec::new()))
                    .context("this is a story file: give it to --story")?,
            },
        )
    }
}

/// Runs `job` on every item, on all cores. Each thread keeps one `tool`, which learns as it works.
pub fn on_all_cores<Item: Send, Tool: Send, Outcome: Send>(
    items: &mut [Item],
    tool: impl Fn() -> Tool + Sync,
    job: impl Fn(&mut Tool, &mut Item) -> Outcome + Sync,
) -> Vec<Outcome> {
    const WORTH_A_BAR: usize = 1_000;
    let bar = match items.len() {
        ..WORTH_A_BAR => ProgressBar::hidden(),
        count => ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear),
    };
    let tools: Vec<_> = (0..rayon::current_num_threads())
        .map(|_| Mutex::new(None))
        .collect();
    let outcomes = items.par_iter_mut().map(|item| {
        let own = &tools[rayon::current_thread_index().unwrap_or(0)];
        let mut own = own.lock().expect("a panic ends the program");
        bar.inc(1);
        job(own.get_or_insert_with(&tool), item)
    });
    outcomes.collect()
}
