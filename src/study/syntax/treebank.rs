//! The Universal Dependencies treebanks, with each word's place in its sentence's text.

use anyhow::{Context, Result};

use crate::language::syntax::{Role, Subject, Tag};
use crate::study::Lab;
use crate::text::Span;

pub struct Tree {
    pub text: String,
    pub nodes: Vec<Node>,
}

/// A syntactic word. The parts of a contraction share one span.
pub struct Node {
    pub span: Span,
    pub form: String,
    pub lemma: String,
    pub tag: Tag,
    pub features: String,
    pub head: Option<usize>,
    pub relation: String,
}

/// Reads a file of the corpus, such as `bosque-dev`.
pub fn read(lab: &Lab, name: &str) -> Result<Vec<Tree>> {
    let text = lab.data.text(&format!("treebanks/{name}.conllu.gz"))?;
    let blocks = text.split("\n\n").filter(|block| !block.trim().is_empty());
    (blocks.map(Tree::parse).collect::<Result<_>>()).with_context(|| format!("reading {name}"))
}

impl Tree {
    fn parse(block: &str) -> Result<Self> {
        let (mut text, mut nodes) = (String::new(), Vec::new());
        let (mut span, mut covered) = (Span::default(), 0);
        for line in block
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let cells: Option<[&str; 10]> = line.split('\t').collect::<Vec<_>>().try_into().ok();
            let [id, form, lemma, tag, _, features, head, relation, _, misc] =
                cells.with_context(|| format!("not ten columns: {line}"))?;
            if id.contains('.') {
                continue;
            }
            if nodes.len() >= covered {
                span = Span::new(text.len(), text.len() + form.len());
                text.push_str(form);
                text.push_str(if misc.contains("SpaceAfter=No") {
                    ""
                } else {
                    " "
                });
            }
            if let Some((_, last)) = id.split_once('-') {
                covered = last.parse()?;
                continue;
            }
            nodes.push(Node {
                span,
                form: form.to_lowercase(),
                lemma: lemma.to_lowercase(),
                tag: tag_of(tag),
                features: features.to_owned(),
                head: head.parse::<usize>()?.checked_sub(1),
                relation: relation.to_owned(),
            });
        }
        text.truncate(text.trim_end().len());
        Ok(Self { text, nodes })
    }

    fn dependents(&self, head: usize) -> impl Iterator<Item = (usize, &Node)> {
        (self.nodes.iter().enumerate()).filter(move |(_, node)| node.head == Some(head))
    }

    /// The first conjunct of the coordination that a word is in, or else the word.
    pub fn first_conjunct(&self, at: usize) -> usize {
        let up = |&at: &usize| {
            self.nodes[at]
                .head
                .filter(|_| self.nodes[at].relation == "conj")
        };
        (std::iter::successors(Some(at), up)
            .take(self.nodes.len())
            .last())
        .unwrap_or(at)
    }

    pub fn role(&self, at: usize) -> Role {
        match &*self.nodes[self.first_conjunct(at)].relation {
            "nsubj" => Role::S,
            "obj" | "nsubj:pass" => Role::O,
            _ => Role::X,
        }
    }

    /// Where the subject is, if the word is a finite verb.
    pub fn subject(&self, at: usize) -> Option<Subject> {
        let node = &self.nodes[at];
        if !node.features.contains("VerbForm=Fin") {
            return None;
        }
        let helps = node.relation == "cop" || node.relation.starts_with("aux");
        let predicate = node.head.filter(|_| helps).unwrap_or(at);
        let is_subject = |node: &Node| node.relation.contains("subj") && node.form != "se";
        let has_subject = |head| self.dependents(head).any(|(_, node)| is_subject(node));
        let has_se = self.dependents(predicate).any(|(_, node)| node.is_se());
        Some(
            if has_subject(predicate) || has_subject(self.first_conjunct(predicate)) {
                Subject::Written
            } else if has_se || self.nodes[predicate].lemma == "haver" {
                Subject::Impersonal
            } else {
                Subject::Dropped
            },
        )
    }

    /// Marks the noun of *analisaram-se os dados* as a passive's subject, as PetroGold does.
    /// Bosque and Porttinari call it now a subject, now an object.
    pub fn mark_se_passives(&mut self) {
        const PRONOMINAL: [&str; 12] = [
            "encontrar",
            "tornar",
            "situar",
            "localizar",
            "seguir",
            "manter",
            "juntar",
            "somar",
            "queixar",
            "referir",
            "chamar",
            "esconder",
        ];
        for at in 0..self.nodes.len() {
            let node = &self.nodes[at];
            let Some(verb) = node.head.filter(|&verb| verb < at) else {
                continue;
            };
            let passive = node.relation == "nsubj"
                && node.form != "se"
                && !PRONOMINAL.contains(&&*self.nodes[verb].lemma)
                && self.dependents(verb).any(|(_, node)| node.is_se());
            if passive {
                self.nodes[at].relation = "nsubj:pass".to_owned();
            }
        }
    }
}

impl Node {
    fn is_se(&self) -> bool {
        self.form == "se" && self.tag == Tag::Pronoun
    }
}

fn tag_of(name: &str) -> Tag {
    match name {
        "NOUN" => Tag::Noun,
        "PROPN" => Tag::ProperNoun,
        "VERB" => Tag::Verb,
        "AUX" => Tag::Auxiliary,
        "ADJ" => Tag::Adjective,
        "ADV" => Tag::Adverb,
        "PRON" => Tag::Pronoun,
        "DET" => Tag::Determiner,
        "ADP" => Tag::Preposition,
        "CCONJ" => Tag::Coordinator,
        "SCONJ" => Tag::Subordinator,
        "NUM" => Tag::Numeral,
        "PUNCT" => Tag::Punctuation,
        _ => Tag::Other,
    }
}
