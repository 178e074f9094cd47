//! `meada coherence`.

use std::process::ExitCode;

use anyhow::Result;
use meada::bundled;
use meada::coherence::{
    AnalysedSentence, Analyser, Analysis, CoherenceError, Noun, Reason, Thread,
};
use meada::formats::export::{self, Table};
use meada::formats::{Abstract, FormatError, Origin, Work};
use meada::text::Span;
use serde::Serialize;

use crate::input::{self, Found, Input};
use crate::output::{self, Faults, Job, Output};

#[derive(clap::Args)]
pub struct Coherence {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    output: Output,
}

impl Coherence {
    pub fn run(self) -> Result<ExitCode> {
        self.output.check()?;
        let (mut work, mut faults) = (Work::default(), Faults::default());
        for (path, found) in self
            .input
            .read(self.output.output.as_deref(), &mut faults)?
        {
            match found {
                Found::Texts(entries) => work
                    .abstracts
                    .extend(entries.into_iter().map(Abstract::from)),
                Found::Work(saved) if saved.abstracts.is_empty() => {
                    faults.report(path.display(), "the saved work has no abstracts")
                }
                Found::Work(saved) => work.abstracts.extend(saved.abstracts),
            }
        }
        let analyser = || Analyser::new(bundled::coherence());
        let outcomes = input::on_all_cores(&mut work.abstracts, analyser, |analyser, text| {
            // A saved result stays as it was.
            if text.analysis.is_none() {
                text.analysis = Some(analyser.analyse(&text.text, &text.options)?);
            }
            Ok::<_, CoherenceError>(())
        });
        for (text, outcome) in work.abstracts.iter().zip(outcomes) {
            outcome.unwrap_or_else(|error| faults.report(&text.origin, error));
        }
        self.output.write::<Self>(work)?;
        Ok(faults.exit_code())
    }
}

fn analysed(work: &Work) -> impl Iterator<Item = (&Abstract, &Analysis)> {
    (work.abstracts.iter()).filter_map(|text| Some((text, text.analysis.as_ref()?)))
}

fn summary((text, analysis): (&Abstract, &Analysis)) -> [String; 4] {
    let sentences = (1..).zip(&analysis.sentences);
    let breaks = sentences.filter(|(_, sentence)| !sentence.reasons.is_empty());
    let breaks: Vec<_> = breaks.map(|(number, _)| number.to_string()).collect();
    let thread = match analysis.thread {
        Thread::Holds => "holds".to_owned(),
        Thread::Loose => "loose".to_owned(),
        Thread::Breaks => format!("breaks at {}", breaks.join(", ")),
    };
    [
        text.origin.to_string(),
        analysis.sentences.len().to_string(),
        analysis.percentile.to_string(),
        thread,
    ]
}

fn explain(reason: &Reason, text: &str) -> String {
    let quoted = |span: &Span| format!("\"{}\"", span.slice(text));
    match reason {
        Reason::OffTopic { words } => {
            format!(
                "it is off the topic: {}",
                words.iter().map(quoted).collect::<Vec<_>>().join(", ")
            )
        }
        Reason::NoLinkBefore => "it takes up nothing from the two sentences before".to_owned(),
        Reason::NoLinkAfter => "the two sentences after take up nothing from it".to_owned(),
        Reason::PronounWithoutAntecedent { span }
        | Reason::DemonstrativeWithoutAntecedent { span }
        | Reason::ConnectiveWithoutAntecedent { span } => {
            format!("{} points back to nothing", quoted(span))
        }
        Reason::AcronymBeforeDefinition { span, defined_in } => {
            format!(
                "{} is spelt out only in sentence {}",
                quoted(span),
                defined_in.saturating_add(1)
            )
        }
        Reason::BetterElsewhere { after: Some(after) } => {
            format!("it fits better after sentence {}", after.saturating_add(1))
        }
        Reason::BetterElsewhere { after: None } => "it fits better at the start".to_owned(),
        Reason::NotAnOpening => "it does not read like an opening".to_owned(),
        Reason::AbruptShift => "a step seems to be missing before it".to_owned(),
    }
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    origin: &'a Origin,
    order_score: f32,
    problem: bool,
    problem_probability: f32,
    thread: Thread,
    percentile: u8,
    sentences: Vec<Sentence<'a>>,
    version: &'a str,
}

#[derive(Serialize)]
struct Sentence<'a> {
    text: &'a str,
    break_probability: f32,
    entities: &'a [Noun],
    reasons: &'a [Reason],
}

impl<'a> From<&'a AnalysedSentence> for Sentence<'a> {
    fn from(sentence: &'a AnalysedSentence) -> Self {
        Self {
            text: &sentence.text,
            break_probability: sentence.break_probability,
            entities: &sentence.entities,
            reasons: &sentence.reasons,
        }
    }
}

impl Job for Coherence {
    /// A row for each text and, if there is only one, its sentences.
    fn for_people(work: &Work) -> Result<String, FormatError> {
        let all: Vec<_> = analysed(work).collect();
        let summaries = output::columns(
            ["Source", "Sentences", "Percentile", "Thread"],
            all.iter().copied().map(summary),
        );
        let (text, analysis) = match all[..] {
            [] => return Ok(String::new()),
            [one] => one,
            _ => return Ok(summaries),
        };
        let rows = (1..)
            .zip(&analysis.sentences)
            .flat_map(|(number, sentence)| {
                let chance = format!("{:.0}%", 100.0 * sentence.break_probability);
                let reasons = sentence.reasons.iter().map(|reason| {
                    [
                        String::new(),
                        String::new(),
                        format!("→ {}", explain(reason, &text.text)),
                    ]
                });
                [[format!("{number}"), chance, sentence.text.clone()]]
                    .into_iter()
                    .chain(reasons)
            });
        Ok(format!(
            "{summaries}\n{}",
            output::columns(["#", "Break", "Sentence"], rows)
        ))
    }

    fn json_lines(work: &Work) -> Result<Vec<u8>, FormatError> {
        let mut lines = Vec::new();
        for (text, analysis) in analysed(work) {
            let line = Line {
                origin: &text.origin,
                order_score: analysis.order_score,
                problem: analysis.problem,
                problem_probability: analysis.problem_probability,
                thread: analysis.thread,
                percentile: analysis.percentile,
                sentences: analysis.sentences.iter().map(Sentence::from).collect(),
                version: &analysis.version,
            };
            output::push_json_line(&mut lines, &line);
        }
        Ok(lines)
    }

    fn table(work: &Work) -> Result<Table, FormatError> {
        Ok(export::abstract_table(&work.abstracts))
    }
}
