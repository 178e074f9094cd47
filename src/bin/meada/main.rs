//! The command line: a thin shell over the library.

mod study;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Rebuild the models from a corpus folder
    Train(study::Train),
    /// Measure the methods and rerun the papers' experiments on a corpus folder
    Study(study::Study),
}

fn main() -> anyhow::Result<()> {
    match Arguments::parse().command {
        Command::Train(train) => train.run(),
        Command::Study(study) => study.run(),
    }
}
