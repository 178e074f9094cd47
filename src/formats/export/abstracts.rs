//! One row for each abstract.

use super::{Table, TableCell};
use crate::formats::Abstract;

pub fn abstract_table(abstracts: &[Abstract]) -> Table {
    let mut table = Table::of(abstracts.iter().map(|text| &text.origin));
    let analysis = |at: usize| abstracts[at].analysis.as_ref();
    table.add("thread", "Fio", |at| {
        TableCell::variant(analysis(at).map(|a| a.thread))
    });
    table.add("problem", "Tem quebra", |at| {
        analysis(at).map(|a| a.problem)
    });
    table.add("problem_probability", "Probabilidade de quebra", |at| {
        analysis(at).map(|a| a.problem_probability)
    });
    table.add("breaks", "Sentenças com quebra", |at| {
        let sentences = (1..).zip(analysis(at).into_iter().flat_map(|a| &a.sentences));
        let broken = sentences.filter(|(_, sentence)| !sentence.reasons.is_empty());
        // With an S, or a spreadsheet would read "2, 5" as a number.
        let numbers: Vec<_> = broken.map(|(number, _)| format!("S{number}")).collect();
        TableCell::from(&*numbers.join(" "))
    });
    table.add("percentile", "Percentil", |at| {
        analysis(at).map(|a| usize::from(a.percentile))
    });
    table.add("order_score", "Escore de ordem", |at| {
        analysis(at).map(|a| a.order_score)
    });
    table.add("continuity", "Continuidade", |at| {
        analysis(at).and_then(|a| a.grid.continuity())
    });
    table.add("sentences", "Sentenças", |at| {
        analysis(at).map(|a| a.sentences.len())
    });
    table.add("entities", "Entidades", |at| {
        analysis(at).map(|a| a.chains.len())
    });
    table.add("version", "Versão", |at| analysis(at).map(|a| &*a.version));
    table.add("text", "Texto", |at| &*abstracts[at].text);
    table
}
