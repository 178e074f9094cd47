//! What an experiment gives: tables and plots.

use anyhow::Result;

#[derive(Debug, Clone, Default)]
pub struct Report {
    pub tables: Vec<Table>,
    /// A file name without its ending, and an SVG image.
    pub plots: Vec<(String, String)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    /// A file name without its ending.
    pub name: String,
    /// What was measured, and how.
    pub title: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(name: &str, title: &str, header: &[&str]) -> Self {
        Self {
            name: name.to_owned(),
            title: title.to_owned(),
            header: header.iter().map(|&cell| cell.to_owned()).collect(),
            rows: Vec::new(),
        }
    }

    /// Adds a row of labels followed by figures. NaN leaves its cell empty.
    pub fn row(&mut self, labels: &[&str], figures: &[f32]) {
        let figures = figures.iter().map(|figure| match figure.is_nan() {
            true => String::new(),
            false => format!("{figure:.3}"),
        });
        let labels = labels.iter().map(|&label| label.to_owned());
        self.rows.push(labels.chain(figures).collect());
    }

    pub fn to_csv(&self) -> Result<Vec<u8>> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in [&self.header].into_iter().chain(&self.rows) {
            writer.write_record(row)?;
        }
        Ok(writer.into_inner()?)
    }
}

impl std::fmt::Display for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut table = comfy_table::Table::new();
        table.load_style(comfy_table::presets::ASCII_MARKDOWN);
        table.set_header(&self.header).add_rows(&self.rows);
        writeln!(f, "{}\n\n{table}", self.title)
    }
}

impl From<Vec<Table>> for Report {
    fn from(tables: Vec<Table>) -> Self {
        let plots = Vec::new();
        Self { tables, plots }
    }
}
