//! The entity grid of Barzilay and Lapata (2008), as Freitas and Feltrim built it for Portuguese.
//!
//! Rows are sentences and columns are entities. A transition is a run of cells down one column,
//! and a text is described by how often each kind of transition occurs.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::language::syntax::Role;

/// The longest transition. There are 4 to the power of the length of them.
pub const MAX_TRANSITION: usize = 4;

/// Only the cells where an entity is present are stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Grid {
    pub rows: usize,
    pub columns: Vec<GridColumn>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct GridColumn {
    /// How often the entity is mentioned. Twice makes it salient.
    pub mentions: usize,
    /// From the top down.
    pub cells: Vec<GridCell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct GridCell {
    pub sentence: usize,
    pub role: Role,
}

/// What the features take into account.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Configuration {
    /// Tell S, O and X apart. Without it every presence is an X.
    pub syntax: bool,
    /// Count salient entities apart from the others.
    pub salience: bool,
}

impl Configuration {
    /// In the order of the paper's tables.
    pub const ALL: [Self; 4] = [
        Self::new(true, false),
        Self::new(true, true),
        Self::new(false, false),
        Self::new(false, true),
    ];

    const fn new(syntax: bool, salience: bool) -> Self {
        Self { syntax, salience }
    }

    fn symbols(self) -> &'static [char] {
        if self.syntax {
            &['S', 'O', 'X', '-']
        } else {
            &['X', '-']
        }
    }

    /// The role's place among the symbols.
    fn digit(self, role: Role) -> usize {
        match role {
            Role::O if self.syntax => 1,
            Role::X if self.syntax => 2,
            _ => 0,
        }
    }
}

impl std::fmt::Display for Configuration {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [syntax, salience] = [self.syntax, self.salience].map(|on| if on { '+' } else { '-' });
        write!(f, "Syntax{syntax} Salience{salience}")
    }
}

/// The paper's features of one grid in one configuration, by name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TransitionTable {
    pub configuration: Configuration,
    pub transitions: Vec<Transition>,
    pub type_token: Vec<TypeToken>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Transition {
    /// One of `S`, `O`, `X` and `-` for each sentence, as in `S-`.
    pub roles: String,
    /// Which entities were counted, if the configuration tells them apart.
    pub salient: Option<bool>,
    pub probability: f32,
}

/// The entities seen in some roles, over the cells that have those roles.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct TypeToken {
    /// `S`, `O`, `X` or `SOX`.
    pub roles: String,
    pub ratio: f32,
}

impl GridColumn {
    /// The column of an entity with these mentions, in order. A cell keeps its highest role.
    pub fn of(mentions: impl IntoIterator<Item = GridCell>) -> Self {
        let mut column = Self::default();
        for cell in mentions {
            column.mentions += 1;
            match column.cells.last_mut() {
                Some(last) if last.sentence == cell.sentence => {
                    last.role = last.role.max(cell.role)
                }
                _ => column.cells.push(cell),
            }
        }
        column
    }

    fn is_salient(&self) -> bool {
        self.mentions >= 2
    }
}

impl Grid {
    /// The grid of the same sentences read in `order`, a permutation of the rows.
    pub fn reordered(&self, order: &[usize]) -> Self {
        let mut place = vec![0; self.rows];
        for (at, &row) in order.iter().enumerate() {
            place[row] = at;
        }
        let mut grid = self.clone();
        for column in &mut grid.columns {
            for cell in &mut column.cells {
                cell.sentence = place[cell.sentence];
            }
            column.cells.sort_by_key(|cell| cell.sentence);
        }
        grid
    }

    /// The paper's vector: the transitions' probabilities, then the type/token ratios if asked.
    pub fn features(
        &self,
        configuration: Configuration,
        length: usize,
        type_token: bool,
    ) -> Vec<f32> {
        let table = self.table(configuration, length);
        let transitions = table.transitions.iter().map(|row| row.probability);
        let ratios = table.type_token.iter().map(|row| row.ratio);
        transitions.chain(ratios.filter(|_| type_token)).collect()
    }

    /// The transitions over `length` sentences, from 1 to [`MAX_TRANSITION`].
    pub fn table(&self, configuration: Configuration, length: usize) -> TransitionTable {
        let classes: &[_] = match configuration.salience {
            true => &[Some(true), Some(false)],
            false => &[None],
        };
        let symbols = configuration.symbols();
        let name = |code: usize| {
            let digit = |place: u32| symbols[code / symbols.len().pow(place) % symbols.len()];
            (0..length as u32).rev().map(digit).collect()
        };
        let transitions = classes.iter().flat_map(|&salient| {
            let probabilities = self.probabilities(configuration, length, salient);
            (probabilities.into_iter().enumerate()).map(move |(code, probability)| Transition {
                roles: name(code),
                salient,
                probability,
            })
        });
        let alone = [("S", Role::S), ("O", Role::O), ("X", Role::X)];
        let alone = (alone.into_iter().filter(|_| configuration.syntax))
            .map(|(name, role)| self.type_token(name, |cell| cell.role == role));
        TransitionTable {
            configuration,
            transitions: transitions.collect(),
            type_token: alone.chain([self.type_token("SOX", |_| true)]).collect(),
        }
    }

    /// The share of the cells whose entity was also in the row above, or `None` if there are none.
    pub fn continuity(&self) -> Option<f32> {
        let cells = self.columns.iter().flat_map(|column| &column.cells);
        let later = cells.filter(|cell| cell.sentence > 0).count();
        let pairs = self
            .columns
            .iter()
            .flat_map(|column| column.cells.windows(2));
        let kept = pairs.filter(|pair| pair[0].sentence + 1 == pair[1].sentence);
        (later > 0).then(|| kept.count() as f32 / later as f32)
    }

    /// By transition, read as a number whose digits are symbols. Only runs that hold a cell are
    /// visited, so the time follows the mentions and not the area of the grid.
    fn probabilities(
        &self,
        configuration: Configuration,
        length: usize,
        salient: Option<bool>,
    ) -> Vec<f32> {
        let base = configuration.symbols().len();
        let starts = (self.rows + 1).saturating_sub(length);
        let mut counts = vec![0; base.pow(length as u32)];
        let mut total = 0;
        let counted =
            |column: &&GridColumn| salient.is_none_or(|class| class == column.is_salient());
        for GridColumn { cells, .. } in self.columns.iter().filter(counted) {
            total += starts;
            let mut unvisited = 0;
            for (at, cell) in cells.iter().enumerate() {
                let first = (cell.sentence + 1).saturating_sub(length).max(unvisited);
                for start in first..starts.min(cell.sentence + 1) {
                    let mut rest = cells[at..].iter().peekable();
                    let code = (start..start + length).fold(0, |code, row| {
                        let cell = rest.next_if(|cell| cell.sentence == row);
                        code * base + cell.map_or(base - 1, |cell| configuration.digit(cell.role))
                    });
                    counts[code] += 1;
                }
                unvisited = cell.sentence + 1;
            }
        }
        let all_absent = counts.len() - 1;
        counts[all_absent] = total - counts.iter().sum::<usize>();
        let share = |&count: &usize| count as f32 / total.max(1) as f32;
        counts.iter().map(share).collect()
    }

    fn type_token(&self, roles: &str, counted: impl Fn(&&GridCell) -> bool) -> TypeToken {
        let cells = |column: &GridColumn| column.cells.iter().filter(&counted).count();
        let types = self
            .columns
            .iter()
            .filter(|column| cells(column) > 0)
            .count();
        let tokens: usize = self.columns.iter().map(cells).sum();
        TypeToken {
            roles: roles.to_owned(),
            ratio: types as f32 / tokens.max(1) as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A grid from its columns, each written downward.
    fn grid(columns: &[&str]) -> Grid {
        let cell = |(sentence, symbol): (usize, char)| {
            let role = [Role::S, Role::O, Role::X]["SOX".find(symbol)?];
            Some(GridCell { sentence, role })
        };
        let column = |text: &&str| GridColumn::of(text.chars().enumerate().filter_map(cell));
        Grid {
            rows: columns[0].len(),
            columns: columns.iter().map(column).collect(),
        }
    }

    fn example() -> Grid {
        grid(&["SSO", "O-S", "X--", "-X-"])
    }

    /// The transitions that occur, as counts out of `total`.
    fn counts(table: &TransitionTable, salient: Option<bool>, total: f32) -> String {
        let seen =
            (table.transitions.iter()).filter(|t| t.salient == salient && t.probability > 0.0);
        let seen: Vec<_> = seen
            .map(|t| format!("{}:{}", t.roles, t.probability * total))
            .collect();
        seen.join(" ")
    }

    #[test]
    fn the_four_configurations_match_a_count_by_hand() {
        let [full, full_salience, bare, bare_salience] =
            Configuration::ALL.map(|c| example().table(c, 2));
        assert_eq!(
            counts(&full, None, 8.0),
            "SS:1 SO:1 O-:1 X-:2 -S:1 -X:1 --:1"
        );
        assert_eq!(
            counts(&full_salience, Some(true), 4.0),
            "SS:1 SO:1 O-:1 -S:1"
        );
        assert_eq!(counts(&full_salience, Some(false), 4.0), "X-:2 -X:1 --:1");
        assert_eq!(counts(&bare, None, 8.0), "XX:2 X-:3 -X:2 --:1");
        assert_eq!(counts(&bare_salience, Some(true), 4.0), "XX:2 X-:1 -X:1");
    }

    #[test]
    fn the_length_is_adjustable_even_past_the_last_row() {
        let table = |length| example().table(Configuration::ALL[0], length);
        assert_eq!(counts(&table(3), None, 4.0), "SSO:1 O-S:1 X--:1 -X-:1");
        assert_eq!(counts(&table(4), None, 1.0), "");
    }

    #[test]
    fn type_token_ratios_end_the_vector() {
        let [full, _, bare, _] = Configuration::ALL.map(|c| example().features(c, 2, true));
        assert_eq!(full[16..], [2.0 / 3.0, 1.0, 1.0, 4.0 / 7.0]);
        assert_eq!(bare[4..], [4.0 / 7.0]);
    }

    #[test]
    fn two_mentions_in_one_sentence_make_one_salient_cell_of_the_higher_role() {
        let column = GridColumn::of([Role::X, Role::O].map(|role| GridCell { sentence: 0, role }));
        assert!(column.is_salient());
        assert_eq!(column.cells, grid(&["O"]).columns[0].cells);
    }

    #[test]
    fn reordering_moves_whole_rows() {
        assert_eq!(
            example().reordered(&[2, 0, 1]),
            grid(&["OSS", "SO-", "-X-", "--X"])
        );
    }

    #[test]
    fn continuity_counts_cells_under_a_cell() {
        assert_eq!(example().continuity(), Some(0.5));
        assert_eq!(grid(&["S--"]).continuity(), None);
    }
}
