//! Compares a published schema with a vocabulary. The tests of `study.xml` use this too.

use std::collections::BTreeSet;

use plotwright_story::xml::{Content, Shape};
use roxmltree::{Document, Node};

/// The tags of one kind in a declaration, or in the named type that it refers to.
fn inside<'d>(node: Node<'d, 'd>, tag: &'static str) -> impl Iterator<Item = Node<'d, 'd>> {
    let mut types = node.document().root_element().children();
    let named = node.attribute("type").and_then(|t| types.find(|n| n.attribute("name") == Some(t)));
    named.unwrap_or(node).descendants().skip(1).filter(move |n| n.tag_name().name() == tag)
}

pub fn assert_declares(schema: &str, vocabulary: &[Shape]) {
    let schema = Document::parse(schema).unwrap();
    let mut declared = BTreeSet::new();
    for element in schema.root_element().children().filter(|n| n.tag_name().name() == "element") {
        let name = element.attribute("name").unwrap();
        let children: Vec<_> =
            inside(element, "element").flat_map(|n| n.attribute("ref")).collect();
        declared.insert(format!("{name} {children:?}"));
        for attribute in inside(element, "attribute") {
            let values = inside(attribute, "enumeration").flat_map(|n| n.attribute("value"));
            let required = attribute.attribute("use") == Some("required");
            let attribute = attribute.attribute("name").unwrap();
            declared.insert(format!("{name} {attribute} {required} {:?}", Vec::from_iter(values)));
        }
    }
    let mut accepted = BTreeSet::new();
    for shape in vocabulary {
        let children = if let Content::Elements(children) = shape.content { children } else { &[] };
        accepted.insert(format!("{} {children:?}", shape.name));
        for known in shape.attributes {
            accepted.insert(format!(
                "{} {} {} {:?}",
                shape.name, known.name, known.required, known.values
            ));
        }
    }
    assert_eq!(declared, accepted);
}
