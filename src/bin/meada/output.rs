//! Where the results go, and in what form.

use std::fmt::Display;
use std::io::{ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use meada::formats::export::{Table, TableFormat};
use meada::formats::{FormatError, Work, office};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Output {
    /// [default: by the extension of --output, or else table]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Write to this file, and not to standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// For people
    Table,
    /// An object for each text, with its sentences, one a line
    Jsonl,
    /// The spreadsheet's rows as objects
    Json,
    /// For R, SPSS and REDCap: commas and ASCII names
    Csv,
    /// For Excel in Brazil: semicolons and decimal commas
    CsvExcel,
    /// An Excel workbook
    Xlsx,
    /// Saved work, which the page opens
    #[value(alias = "meada")]
    Work,
}

/// How one of the jobs shows its results.
pub trait Job {
    fn for_people(work: &Work) -> Result<String, FormatError>;
    fn json_lines(work: &Work) -> Result<Vec<u8>, FormatError>;
    fn table(work: &Work) -> Result<Table, FormatError>;
}

impl Output {
    fn format(&self) -> Format {
        let extension = self
            .output
            .as_ref()
            .and_then(|path| path.extension()?.to_str());
        let implied = extension.and_then(|extension| Format::from_str(extension, true).ok());
        self.format.or(implied).unwrap_or(Format::Table)
    }

    /// Fails before the work is done, and not after.
    pub fn check(&self) -> Result<()> {
        let on_screen = self.output.is_none() && std::io::stdout().is_terminal();
        ensure!(
            !(on_screen && self.format() == Format::Xlsx),
            "a workbook needs --output FILE.xlsx"
        );
        Ok(())
    }

    pub fn write<J: Job>(&self, work: Work) -> Result<()> {
        // If every file was bad, an earlier result is worth more than an empty one.
        if work.retellings.is_empty() && work.abstracts.is_empty() {
            return Ok(());
        }
        let bytes = match self.format() {
            Format::Table => J::for_people(&work)?.into_bytes(),
            Format::Jsonl => J::json_lines(&work)?,
            Format::Json => J::table(&work)?.write(TableFormat::Json),
            Format::Csv => J::table(&work)?.write(TableFormat::Csv),
            Format::CsvExcel => J::table(&work)?.write(TableFormat::CsvExcel),
            Format::Xlsx => office::write(&J::table(&work)?)?,
            Format::Work => work.save()?,
        };
        match &self.output {
            Some(path) => std::fs::write(path, bytes).with_context(|| path.display().to_string()),
            // A reader such as `head` has all that it wants.
            None => match std::io::stdout()
                .write_all(&bytes)
                .and_then(|()| std::io::stdout().flush())
            {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
                _ => Ok(()),
            },
        }
    }
}

pub fn push_json_line(lines: &mut Vec<u8>, line: &impl Serialize) {
    serde_json::to_writer(&mut *lines, line).expect("results are plain data");
    lines.push(b'\n');
}

/// Aligned columns without rules.
pub fn columns<const N: usize>(
    header: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    let mut table = comfy_table::Table::new();
    table
        .load_style(comfy_table::presets::NOTHING)
        .set_header(header);
    table.add_rows(rows.into_iter().map(|row| row.map(printable)));
    table.trim_fmt() + "\n"
}

/// On one line, and with nothing that a terminal would take for a command.
fn printable(text: impl Display) -> String {
    text.to_string().replace(char::is_control, " ")
}

/// The files and texts that could not be scored.
#[derive(Default)]
pub struct Faults(usize);

impl Faults {
    pub fn report(&mut self, what: impl Display, why: impl Display) {
        self.0 += 1;
        // With standard error closed, the exit code still tells.
        let _ = writeln!(
            std::io::stderr(),
            "meada: {}",
            printable(format!("{what}: {why:#}"))
        );
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.0 == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        }
    }
}
