//! The published schema and manual agree with the reader.

use plotwright_pddl::Source;
use plotwright_story::script::VOCABULARY;
use plotwright_story::{Package, Script};

const SCHEMA: &str = include_str!("../../../../docs/story.xsd");
const MANUAL: &str = include_str!("../../../../docs/story-xml.md");
const LEVELS: &str = include_str!("../../../../docs/levels.md");

#[test]
fn the_schema_declares_exactly_what_the_reader_accepts() {
    crate::xsd::assert_declares(SCHEMA, VOCABULARY);
}

#[test]
fn the_manual_covers_the_vocabulary_with_a_sound_example() {
    for shape in VOCABULARY {
        for name in shape.attributes.iter().map(|attribute| attribute.name).chain([shape.name]) {
            assert!([MANUAL, LEVELS].iter().any(|it| it.contains(&format!("`{name}`"))), "{name}");
        }
    }
    for page in [MANUAL, LEVELS] {
        let example = page.split("```").nth(1).unwrap().trim_start_matches("xml");
        let source = Source { name: "story.xml", text: example };
        assert_eq!(Script::read(source, None, &Package::default()).diagnostics, []);
    }
}
