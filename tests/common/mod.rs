//! What the integration tests share.
// Each test program uses its own part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};

/// The command line.
pub fn meada() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_meada"))
}

/// The public corpus beside the checkout. Without it the named test says that it was skipped.
pub fn corpus(test: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    if !folder.is_dir() {
        // Straight to the stream, because the harness hides what a passing test prints.
        let note = format!("skipped, no corpus at ../shared: {test}\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    folder.is_dir().then_some(folder)
}

/// The tables that `meada study PART` wrote.
pub struct Study(tempfile::TempDir);

impl Study {
    pub fn run(part: &str) -> Option<Self> {
        let data = corpus(&format!("meada study {part}"))?;
        let out = tempfile::tempdir().unwrap();
        let mut command = meada();
        command.args(["study", part, "--data"]).arg(data);
        command.arg("--out").arg(out.path()).assert().success();
        Some(Self(out))
    }

    /// The figure in `column` of the row that starts with `labels`.
    pub fn figure(&self, table: &str, labels: &[&str], column: &str) -> f32 {
        let mut reader =
            csv::Reader::from_path(self.0.path().join(format!("{table}.csv"))).unwrap();
        let header = reader.headers().unwrap();
        let column = header.iter().position(|cell| cell == column).unwrap();
        let mut rows = reader.records().map(Result::unwrap);
        let row = rows.find(|row| row.iter().take(labels.len()).eq(labels.iter().copied()));
        row.unwrap()[column].parse().unwrap()
    }
}
