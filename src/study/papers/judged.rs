//! Texts judged to have a break or not, as the paper's entity grids.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use crate::coherence::{Analyser, CoherenceOptions, Configuration, Grid};
use crate::formats;
use crate::learn::classifiers::Case;
use crate::study::{Lab, coherence};
use crate::text::name_words;

/// Essay-BR marks cohesion from 0 to 200. This calls a sixth of the essays faulty, as in the paper.
const POOR_COHESION: f32 = 80.0;
/// SMOTE needs neighbours, in every training fold.
const SMALLEST_CLASS: usize = 5;

const TEXT_COLUMNS: [&str; 4] = ["text", "texto", "abstract", "resumo"];
const LABEL_COLUMNS: [&str; 4] = ["label", "rotulo", "problem", "problema"];

pub struct Judged {
    /// For file names.
    pub id: &'static str,
    pub title: String,
    /// With whether the text has a problem.
    grids: Vec<(Grid, bool)>,
}

/// A row of the paper's tables.
#[derive(Clone, Copy)]
pub struct FeatureSet {
    pub configuration: Configuration,
    pub type_token: bool,
}

impl FeatureSet {
    pub fn all() -> impl Iterator<Item = Self> {
        let with = |type_token| {
            Configuration::ALL.map(|configuration| Self {
                configuration,
                type_token,
            })
        };
        [false, true].into_iter().flat_map(with)
    }

    pub fn name(self) -> String {
        format!(
            "{} TT{}",
            self.configuration,
            if self.type_token { '+' } else { '-' }
        )
    }
}

impl Judged {
    /// The researcher's table or, without one, the model-labelled abstracts and Essay-BR.
    pub fn all(lab: &Lab) -> Result<Vec<Self>> {
        let mut analyser = lab.analyser(Arc::new(lab.model()?))?;
        let mut read = |id, name: &str, texts| {
            Self::new(&mut analyser, id, name, texts).context(name.to_owned())
        };
        if let Some((path, bytes)) = lab.table {
            let texts = own(path, bytes).with_context(|| format!("reading {path}"))?;
            return Ok(vec![read("table", path, texts)?]);
        }
        let essays = coherence::essays(lab)?.into_iter();
        let essays = essays.map(|(text, mark)| (text, mark <= POOR_COHESION));
        Ok(vec![
            read(
                "abstracts",
                "Model-labelled abstracts",
                coherence::labelled_abstracts(lab)?,
            )?,
            read("essays", "Essay-BR", essays.collect())?,
        ])
    }

    fn new(
        analyser: &mut Analyser,
        id: &'static str,
        name: &str,
        texts: Vec<(String, bool)>,
    ) -> Result<Self> {
        // A text given twice would be tested on itself.
        let mut seen = BTreeMap::new();
        let mut grids = Vec::new();
        for (text, problem) in &texts {
            match seen.insert(name_words(text), problem) {
                Some(before) => ensure!(before == problem, "\"{text:.40}\" has both labels"),
                None => {
                    let grid = analyser.paper_grid(text, &CoherenceOptions::default());
                    grids.extend(grid.map(|grid| (grid, *problem)));
                }
            }
        }
        let (count, problems) = (grids.len(), grids.iter().filter(|grid| grid.1).count());
        let mut sizes = format!("{count} texts, {problems} with a problem");
        if count < texts.len() {
            sizes += &format!(
                "; {} left out as repeated, too short, too long or not in Portuguese",
                texts.len() - count
            );
        }
        ensure!(
            problems.min(count - problems) >= SMALLEST_CLASS,
            "each label needs {SMALLEST_CLASS} texts ({sizes})"
        );
        Ok(Self {
            id,
            title: format!("{name} ({sizes})"),
            grids,
        })
    }

    /// Over transitions of two sentences, as in the paper.
    pub fn cases(&self, set: FeatureSet) -> Vec<Case> {
        let case = |(grid, problem): &(Grid, bool)| {
            let features = grid.features(set.configuration, 2, set.type_token);
            (features.into_iter().map(f64::from).collect(), *problem)
        };
        self.grids.iter().map(case).collect()
    }
}

fn own(path: &str, bytes: &[u8]) -> Result<Vec<(String, bool)>> {
    let rows = formats::read_rows(path, &formats::decode(path, bytes)?)?;
    let (header, rows) = rows.split_first().context("the table is empty")?;
    let column = |names: [&str; 4]| {
        let named = |name: &&str| header.iter().position(|cell| name_words(cell) == [*name]);
        (names.iter().find_map(named))
            .with_context(|| format!("no column is named {}", names.join(" or ")))
    };
    let columns = [column(TEXT_COLUMNS)?, column(LABEL_COLUMNS)?];
    let judged = |row: &Vec<String>| {
        let [text, label] = columns.map(|at| row.get(at).map_or("", String::as_str));
        let problem = has_problem(label).with_context(|| {
            format!(
                "\"{text:.40}\" has the label \"{label}\": write 1 for a problem and 0 for none"
            )
        })?;
        Ok((text.to_owned(), problem))
    };
    rows.iter().map(judged).collect()
}

fn has_problem(label: &str) -> Option<bool> {
    match crate::text::fold(label.trim()).as_ref() {
        "1" | "1.0" | "1,0" | "sim" | "yes" | "true" | "verdadeiro" | "com problema"
        | "com problemas" => Some(true),
        "0" | "0.0" | "0,0" | "nao" | "no" | "false" | "falso" | "sem problema"
        | "sem problemas" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_saved_by_excel_reads_like_a_clean_one() {
        let clean = own("a.csv", "text,label\nUm só.,1\nDois.,0\n".as_bytes()).unwrap();
        assert_eq!(clean, [("Um só.".into(), true), ("Dois.".into(), false)]);
        let excel =
            b"Turma 3;\r\nR\xf3tulo;Resumo\r\nCom problemas;Um s\xf3.\r\n;\r\nN\xe3o;Dois.\r\n";
        assert_eq!(own("a.csv", excel).unwrap(), clean);
    }

    #[test]
    fn a_missing_column_or_label_is_named() {
        let error = |table: &str| own("a.csv", table.as_bytes()).unwrap_err().to_string();
        assert!(error("text,nota\nUm.,1\n").starts_with("no column is named label"));
        assert!(error("text,label\nUm.,-1\n").starts_with("\"Um.\" has the label \"-1\""));
        assert!(error("text,label\nUm.,\n").starts_with("\"Um.\" has the label \"\""));
    }
}
