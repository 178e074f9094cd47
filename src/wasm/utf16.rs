//! Offsets between Rust's bytes and JavaScript's UTF-16 units.

use crate::text::Span;

/// Converts the offsets of one text.
pub struct Utf16 {
    /// After each character beyond ASCII: the offset in bytes, and in UTF-16 units.
    marks: Vec<(usize, usize)>,
}

impl Utf16 {
    pub fn new(text: &str) -> Self {
        let mut surplus = 0;
        let marks = (text.char_indices().filter(|(_, c)| !c.is_ascii())).map(|(at, c)| {
            surplus += c.len_utf8() - c.len_utf16();
            (at + c.len_utf8(), at + c.len_utf8() - surplus)
        });
        Self {
            marks: marks.collect(),
        }
    }

    /// Rewrites spans in bytes as spans in UTF-16 units.
    pub fn convert<'a>(&self, spans: impl IntoIterator<Item = &'a mut Span>) {
        for span in spans {
            *span = Span::new(self.units(span.start), self.units(span.end));
        }
    }

    pub fn units(&self, bytes: usize) -> usize {
        let (mark_bytes, mark_units) = self.last_mark(|mark| mark.0 <= bytes);
        mark_units + (bytes - mark_bytes)
    }

    /// The byte offset of an offset that came from JavaScript.
    pub fn bytes(&self, units: usize) -> usize {
        let (mark_bytes, mark_units) = self.last_mark(|mark| mark.1 <= units);
        mark_bytes + (units - mark_units)
    }

    fn last_mark(&self, passed: impl Fn(&(usize, usize)) -> bool) -> (usize, usize) {
        let passed = &self.marks[..self.marks.partition_point(passed)];
        passed.last().copied().unwrap_or_default()
    }
}
