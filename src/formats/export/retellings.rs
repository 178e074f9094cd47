//! One row for each retelling, with the automatic and the reviewed scores in separate columns.

use super::{Table, TableCell, variable};
use crate::coherence::Analyser;
use crate::discourse::{self, Discourse, Topic};
use crate::formats::{FormatError, Occasion, Retelling, Work, pair_up};
use crate::recall::screening::{screen, z_score};
use crate::recall::{Overrides, Story, Tally, percent_retained};

/// The endings of the names and titles of the automatic and the reviewed columns.
const STAGES: [(&str, &str); 2] = [("auto", "automático"), ("reviewed", "revisado")];

/// The names and titles of the measures, all of which follow the review.
const MEASURES: [(&str, &str); 18] = [
    ("z", "Escore z"),
    ("percentile", "Percentil entre controles"),
    ("risk", "Estimativa de triagem"),
    ("words", "Palavras"),
    ("lexical_diversity", "Diversidade lexical"),
    ("repetitions", "Repetições"),
    ("largest_component", "Maior componente do grafo"),
    ("loops_1", "Ciclos de 1 palavra"),
    ("loops_2", "Ciclos de 2 palavras"),
    ("loops_3", "Ciclos de 3 palavras"),
    ("density", "Densidade do grafo"),
    ("units_per_100_words", "Unidades por 100 palavras"),
    ("repeated_units", "Unidades repetidas"),
    ("off_story", "Fala fora da história"),
    ("order", "Ordem (tau de Kendall)"),
    ("primacy", "Primazia"),
    ("recency", "Recência"),
    ("coherence", "Coerência (grade de entidades)"),
];

/// The work must hold every story that it uses: see [`Work::adopt`].
pub fn retelling_table(work: &Work, analyser: &mut Analyser) -> Result<Table, FormatError> {
    let retellings = &work.retellings;
    let mut table = Table::of(retellings.iter().map(|retelling| &retelling.entry.origin));
    let entry = |at: usize| &retellings[at].entry;
    let score = |at: usize| retellings[at].score.as_ref();
    table.add("moment", "Momento", |at| {
        TableCell::variant(entry(at).moment)
    });
    table.add("group", "Grupo", |at| entry(at).group.as_deref());
    table.add("age", "Idade", |at| entry(at).age);
    table.add("schooling", "Escolaridade", |at| entry(at).schooling);
    table.add("story", "História", |at| &*retellings[at].story);
    table.add("speaker_scored", "Falante pontuado", |at| {
        score(at).and_then(|score| score.patient.as_deref())
    });
    table.add("scored", "Pontuado", |at| score(at).is_some());
    table.add("reviewed", "Revisão concluída", |at| {
        retellings[at].reviewed
    });
    let tallies = retellings.iter().map(|retelling| tallies(work, retelling));
    add_totals(
        &mut table,
        retellings,
        &tallies.collect::<Result<Vec<_>, _>>()?,
    );
    let used = |story: &&Story| {
        retellings
            .iter()
            .any(|retelling| retelling.story == story.id)
    };
    let stories: Vec<_> = work.stories.iter().filter(used).collect();
    for story in &stories {
        add_units(&mut table, retellings, story, stories.len() > 1);
    }
    let language = analyser.language();
    let mut topics: Vec<_> = (stories.iter())
        .map(|&story| (story, Topic::new(&language, story)))
        .collect();
    let measures: Vec<_> = (retellings.iter())
        .map(|retelling| {
            let (story, topic) =
                (topics.iter_mut()).find(|(story, _)| story.id == retelling.story)?;
            measures(work, retelling, story, topic, analyser)
        })
        .collect();
    for (name, title) in MEASURES {
        table.add(name, title, |at| {
            measures[at]
                .iter()
                .flatten()
                .find(|measure| measure.0 == name)?
                .1
        });
    }
    table.add("method", "Método", |at| {
        TableCell::variant(retellings[at].method)
    });
    table.add("version", "Versão", |at| &*retellings[at].version);
    table.add("text", "Texto", |at| &*entry(at).text);
    Ok(table)
}

/// The tally at each stage, if there is a score.
fn tallies(work: &Work, retelling: &Retelling) -> Result<Option<[Tally; 2]>, FormatError> {
    let Some(score) = &retelling.score else {
        return Ok(None);
    };
    let story = work.story(&retelling.story)?;
    Ok(Some(
        [&Overrides::new(), &retelling.overrides].map(|overrides| score.tally(story, overrides)),
    ))
}

/// The screening and discourse measures by name, if there is a score.
fn measures(
    work: &Work,
    retelling: &Retelling,
    story: &Story,
    topic: &mut Topic,
    analyser: &mut Analyser,
) -> Option<Vec<(&'static str, Option<f32>)>> {
    let Retelling {
        entry, overrides, ..
    } = retelling;
    let score = retelling.score.as_ref()?;
    let (tally, person) = (score.tally(story, overrides), entry.circumstances());
    let screening = screen(story, &tally, person);
    let z = (work.norms.get(&story.id)).and_then(|norms| z_score(norms, &tally, person).ok());
    let sentences = discourse::sentences(&entry.text, score);
    let told = Discourse {
        coherence: discourse::coherence(analyser, &entry.text, &sentences),
        ..Discourse::about(topic, &entry.text, score, overrides)
    };
    let mut measures = told.columns();
    measures.extend([
        ("z", z.map(|score| score.z)),
        ("percentile", screening.percentile.map(|among| among.rank)),
        ("risk", screening.estimate.map(|estimate| estimate.risk)),
    ]);
    Some(measures)
}

fn add_totals(table: &mut Table, retellings: &[Retelling], tallies: &[Option<[Tally; 2]>]) {
    let mut pairs = vec![None; tallies.len()];
    for pair in pair_up(&retellings.iter().map(Occasion::from).collect::<Vec<_>>()) {
        (pairs[pair.immediate], pairs[pair.delayed]) = (Some(pair), Some(pair));
    }
    let tally = |at: usize, stage: usize| tallies[at].as_ref().map(|stages| &stages[stage]);
    table.add("maximum", "Máximo", |at| Some(tally(at, 0)?.maximum));
    add_stages(table, "total", "Total", |at, stage| {
        Some(tally(at, stage)?.total)
    });
    add_stages(table, "retained", "Retenção %", |at, stage| {
        let pair = pairs[at]?;
        percent_retained(
            tally(pair.immediate, stage)?.total,
            tally(pair.delayed, stage)?.total,
        )
    });
    add_stages(table, "literal", "Literais", |at, stage| {
        Some(tally(at, stage)?.literal)
    });
    add_stages(table, "paraphrased", "Parafraseadas", |at, stage| {
        Some(tally(at, stage)?.paraphrased)
    });
    if (tallies.iter().flatten()).any(|[tally, _]| tally.main.or(tally.detail).is_some()) {
        add_stages(table, "main", "Ideias principais", |at, stage| {
            tally(at, stage)?.main
        });
        add_stages(table, "detail", "Detalhes", |at, stage| {
            tally(at, stage)?.detail
        });
    }
}

fn add_units(table: &mut Table, retellings: &[Retelling], story: &Story, prefixed: bool) {
    for (index, unit) in story.units.iter().enumerate() {
        let title = if prefixed {
            format!("{} {}", story.id, unit.id)
        } else {
            unit.id.clone()
        };
        add_stages(table, &variable(&title), &title, |at, stage| {
            let retelling = &retellings[at];
            let score = retelling
                .score
                .as_ref()
                .filter(|_| retelling.story == story.id)?;
            let unit = score.units.get(index)?;
            Some([unit.recalled, unit.reviewed(&retelling.overrides)][stage])
        });
    }
}

/// Adds a column for each stage, given the cell of each row and stage.
fn add_stages<T: Into<TableCell>>(
    table: &mut Table,
    name: &str,
    title: &str,
    cell: impl Fn(usize, usize) -> T,
) {
    for (stage, (name_end, title_end)) in STAGES.into_iter().enumerate() {
        let (name, title) = (
            format!("{name}_{name_end}"),
            format!("{title} ({title_end})"),
        );
        table.add(&name, &title, |at| cell(at, stage));
    }
}
