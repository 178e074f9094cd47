//! The little of XML that ELAN and Word files need.

use std::borrow::Cow;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

/// Names come without their namespace prefix.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// Visits the nodes in order. `None` if the XML is malformed or cut short.
pub fn walk(xml: &str, mut visit: impl FnMut(Node)) -> Option<()> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut depth = 0;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), &tag));
            }
            Event::End(tag) => {
                depth -= 1;
                visit(Node::Close(tag.local_name().as_ref()));
            }
            Event::Text(text) => visit(Node::Text(&text)),
            Event::CData(text) => visit(Node::Text(&text)),
            Event::GeneralRef(entity) => match entity.resolve_char_ref().ok()? {
                Some(c) => visit(Node::Text(c.encode_utf8(&mut [0; 4]))),
                None => visit(Node::Text(
                    resolve_predefined_entity(&entity).unwrap_or(" "),
                )),
            },
            Event::Eof => return (depth == 0).then_some(()),
            _ => {}
        }
    }
}

/// The value of an attribute, if it has one that is not empty.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    let value = attribute.normalized_value(XmlVersion::default()).ok();
    value.map(Cow::into_owned).filter(|value| !value.is_empty())
}
