//! The command line: a thin shell over the library.

mod coherence;
mod input;
mod output;
mod recall;
mod study;
mod teach;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Find the information units in retellings of a story
    Recall(recall::Recall),
    /// Find where the thread of an abstract breaks
    Coherence(coherence::Coherence),
    /// Rebuild the models from a corpus folder, or teach a story from a labelled table
    Train(study::Train),
    /// Measure the methods and rerun the papers' experiments on a corpus folder
    Study(study::Study),
}

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Recall(recall) => recall.run(),
        Command::Coherence(coherence) => coherence.run(),
        Command::Train(train) => train.run().map(|()| ExitCode::SUCCESS),
        Command::Study(study) => study.run().map(|()| ExitCode::SUCCESS),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("meada: {error:#}");
        ExitCode::FAILURE
    })
}
