//! `meada train` and `meada study`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};
use indicatif::{ProgressBar, ProgressStyle};
use meada::study::{self, Folder, Job, Lab};

#[derive(Args)]
struct Sources {
    /// The corpus folder
    #[arg(long, value_name = "FOLDER", required_unless_present = "table")]
    data: Option<PathBuf>,
    /// The models folder, with its stories and examples
    #[arg(long, value_name = "FOLDER", default_value = "models")]
    models: PathBuf,
    /// A table of your own, for the parts that take one
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// The story of that table: wallet, lucia or a story file
    #[arg(long, requires = "table")]
    story: Option<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Train {
    /// What to train [default: everything]
    #[arg(value_parser = names(study::trainers()))]
    parts: Vec<String>,
    #[command(flatten)]
    sources: Sources,
    /// The word vectors, as models/export_vectors.py writes them
    #[arg(long, value_name = "FOLDER")]
    vectors: Option<PathBuf>,
    /// Write the story taught by --table to this file [default: standard output]
    #[arg(long, short, value_name = "FILE", requires = "story")]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Study {
    /// What to measure [default: everything]
    #[arg(value_parser = names(study::experiments()))]
    parts: Vec<String>,
    #[command(flatten)]
    sources: Sources,
    /// Also write each table as CSV and each plot as SVG to this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl Train {
    pub fn run(self) -> Result<()> {
        if let Some(table) = &self.sources.table {
            let story = self
                .sources
                .story
                .as_deref()
                .context("--table needs its --story")?;
            let file = crate::teach::teach(crate::recall::story(story)?, table)?.to_toml();
            return match &self.output {
                Some(path) => fs::write(path, file)
                    .with_context(|| format!("cannot write {}", path.display())),
                None => Ok(std::io::stdout().write_all(file.as_bytes())?),
            };
        }
        for job in chosen(study::trainers(), &self.parts) {
            for (name, bytes) in self.sources.run(job, self.vectors.clone())? {
                write(&self.sources.models, &name, &bytes)?;
                println!("{name}: {} kB", bytes.len().div_ceil(1000));
            }
        }
        Ok(())
    }
}

impl Study {
    pub fn run(self) -> Result<()> {
        for job in chosen(study::experiments(), &self.parts) {
            let report = self.sources.run(job, None)?;
            for table in &report.tables {
                println!("{table}");
            }
            let Some(out) = &self.out else { continue };
            for table in &report.tables {
                write(out, &format!("{}.csv", table.name), &table.to_csv()?)?;
            }
            for (name, svg) in &report.plots {
                write(out, &format!("{name}.svg"), svg.as_bytes())?;
            }
        }
        Ok(())
    }
}

impl Sources {
    fn run<T>(&self, job: &Job<T>, vectors: Option<PathBuf>) -> Result<T> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {elapsed}")?;
        let bar = ProgressBar::new(1).with_style(style).with_message(job.name);
        let table = match &self.table {
            Some(path) => Some((path.to_string_lossy(), read(path)?)),
            None => None,
        };
        let vectors = vectors.map(Disk);
        let outcome = (job.run)(&Lab {
            data: &Disk(self.data.clone().unwrap_or_default()),
            models: &Disk(self.models.clone()),
            vectors: vectors.as_ref().map(|folder| folder as &dyn Folder),
            table: table.as_ref().map(|(name, bytes)| (&**name, &bytes[..])),
            story: self
                .story
                .as_deref()
                .map(crate::recall::story)
                .transpose()?,
            seed: self.seed,
            progress: &|done, total| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            },
        });
        bar.finish_and_clear();
        outcome.context(job.name)
    }
}

fn names<T: 'static>(jobs: impl Iterator<Item = &'static Job<T>>) -> PossibleValuesParser {
    PossibleValuesParser::new(jobs.map(|job| PossibleValue::new(job.name).help(job.about)))
}

fn chosen<T: 'static>(
    jobs: impl Iterator<Item = &'static Job<T>>,
    parts: &[String],
) -> impl Iterator<Item = &'static Job<T>> {
    jobs.filter(|job| parts.is_empty() || parts.iter().any(|part| part == job.name))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn write(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let path = folder.join(name);
    (fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes)))
        .with_context(|| format!("cannot write {}", path.display()))
}

struct Disk(PathBuf);

impl Folder for Disk {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        read(&self.0.join(path))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let path = self.0.join(folder);
        let entries =
            fs::read_dir(&path).with_context(|| format!("cannot list {}", path.display()))?;
        let mut paths = Vec::new();
        for entry in entries {
            paths.push(format!("{folder}/{}", entry?.file_name().display()));
        }
        paths.sort();
        Ok(paths)
    }
}
