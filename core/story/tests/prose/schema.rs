//! The published schema and manual agree with the reader.

use std::collections::BTreeSet;

use plotwright_pddl::Source;
use plotwright_story::script::VOCABULARY;
use plotwright_story::xml::Content;
use plotwright_story::{Package, Script};
use roxmltree::{Document, Node};

const SCHEMA: &str = include_str!("../../../../docs/story.xsd");
const MANUAL: &str = include_str!("../../../../docs/story-xml.md");

/// The tags of one kind in a declaration, or in the named type that it refers to.
fn inside<'d>(node: Node<'d, 'd>, tag: &'static str) -> impl Iterator<Item = Node<'d, 'd>> {
    let mut types = node.document().root_element().children();
    let named = node.attribute("type").and_then(|t| types.find(|n| n.attribute("name") == Some(t)));
    named.unwrap_or(node).descendants().skip(1).filter(move |n| n.tag_name().name() == tag)
}

#[test]
fn the_schema_declares_exactly_what_the_reader_accepts() {
    let schema = Document::parse(SCHEMA).unwrap();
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
    for shape in VOCABULARY {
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

#[test]
fn the_manual_covers_the_vocabulary_with_a_sound_example() {
    for shape in VOCABULARY {
        for name in shape.attributes.iter().map(|attribute| attribute.name).chain([shape.name]) {
            assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
        }
    }
    let example = MANUAL.split("```").nth(1).unwrap().trim_start_matches("xml");
    let source = Source { name: "story.xml", text: example };
    assert_eq!(Script::read(source, None, &Package::default()).diagnostics, []);
}
