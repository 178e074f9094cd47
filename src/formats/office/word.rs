//! The text of a Word document (ECMA-376), as it reads with every tracked change accepted.

use crate::formats::xml::{self, Node};

/// Deleted and moved text, the spare copy of a drawing, and formatting, whose tab stops are no tabs.
const UNREAD: [&str; 4] = ["del", "moveFrom", "Fallback", "pPr"];

/// Word on the web names the main part `document2.xml`.
pub fn is_document(part: &[u8]) -> bool {
    part.starts_with(b"word/document") && part.ends_with(b".xml")
}

/// A paragraph is a line. So is a table's row, with tabs between its cells.
pub fn text(document: &str) -> Option<String> {
    let mut text = String::new();
    let (mut unread, mut cells, mut in_text) = (0, 0, false);
    xml::walk(document, |node| match node {
        Node::Open(name, _) if UNREAD.contains(&name) => unread += 1,
        Node::Close(name) if UNREAD.contains(&name) => unread -= 1,
        _ if unread > 0 => {}
        Node::Open("t", _) => in_text = true,
        Node::Close("t") => in_text = false,
        Node::Text(run) if in_text => text += run,
        Node::Open("tab", _) => text.push('\t'),
        Node::Open("noBreakHyphen", _) => text.push('-'),
        Node::Open("tc", _) => cells += 1,
        Node::Close("tc") => {
            cells -= 1;
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\t');
        }
        Node::Close("tr") => {
            text.truncate(text.trim_end_matches('\t').len());
            text.push('\n');
        }
        Node::Close("p" | "br" | "cr") => text.push(if cells > 0 { ' ' } else { '\n' }),
        _ => {}
    })?;
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_join_and_deleted_text_is_gone() {
        let xml = "<w:body><w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>a car</w:t></w:r>\
            <w:del><w:r><w:delText>ta</w:delText></w:r></w:del><w:ins><w:r><w:t>teira &amp; s&#243;</w:t>\
            <w:br/><w:instrText>PAGE</w:instrText><w:t>caiu</w:t></w:r></w:ins></w:p></w:body>";
        assert_eq!(text(xml).unwrap(), "a carteira & só\ncaiu\n");
        assert_eq!(text(&xml[..xml.len() - 9]), None);
    }

    #[test]
    fn a_row_is_a_line() {
        let cell = |text| format!("<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>");
        let xml = format!("<w:tr>{}{}</w:tr>", cell("Paciente"), cell("caiu"));
        assert_eq!(text(&xml).unwrap(), "Paciente\tcaiu\n");
    }
}
