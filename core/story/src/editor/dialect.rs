//! What the editor knows of an XML format, beyond its vocabulary.

use plotwright_pddl::editor::{Fragment, Kind, look_up};

use crate::Package;
use crate::script::VOCABULARY;
use crate::xml::Shape;

/// What an attribute's value or an element's text is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    Pddl(Fragment),
    /// A condition in which these variables are bound.
    ConditionOn(&'static [&'static str]),
    Manager,
    /// One of the story's play styles.
    Style,
    PddlFile,
    /// One that holds a level's PDDL.
    Folder,
    /// The folder of the story whose names the element uses.
    Story,
}

pub struct Dialect {
    pub file: &'static str,
    pub vocabulary: &'static [Shape],
    /// By element and attribute. An empty element means any, and an empty attribute the text.
    pub values: &'static [(&'static str, &'static str, Holds)],
    pub has_placeholders: bool,
    /// Plain words for each `element`, `element@attribute`, `@attribute` and `{placeholder}`.
    pub glossary: &'static str,
    /// A title, the element that it goes in, and a template.
    pub snippets: &'static [(&'static str, &'static str, &'static str)],
}

impl Dialect {
    pub(super) fn shape(&self, element: &str) -> Option<&'static Shape> {
        self.vocabulary.iter().find(|shape| shape.name == element)
    }

    pub(super) fn holds(&self, element: &str, attribute: &str) -> Option<Holds> {
        let mut values = self.values.iter();
        values.find(|it| (it.0.is_empty() || it.0 == element) && it.1 == attribute).map(|it| it.2)
    }

    pub(super) fn help(&self, key: &str) -> &'static str {
        let for_any_element = || look_up(self.glossary, &key[key.find('@')?..]);
        look_up(self.glossary, key).or_else(for_any_element).unwrap_or_default()
    }
}

const CONDITION: Holds = Holds::Pddl(Fragment::Condition);
const OBJECT: Holds = Holds::Pddl(Fragment::Uses(Kind::Object));
const FACTS: Holds = Holds::Pddl(Fragment::Patterns(Kind::Predicate));
const ACTIONS: Holds = Holds::Pddl(Fragment::Patterns(Kind::Action));

pub static STORY: Dialect = Dialect {
    file: Package::SCRIPT,
    vocabulary: VOCABULARY,
    values: &[
        ("story", "player", OBJECT),
        ("object", "id", OBJECT),
        ("action", "is", ACTIONS),
        ("fact", "is", FACTS),
        ("fixed", "action", Holds::Pddl(Fragment::Uses(Kind::Action))),
        ("perception", "present", Holds::ConditionOn(&["?observer", "?thing"])),
        ("attribute", "known", CONDITION),
        ("attribute", "not-known", CONDITION),
        ("goal", "is", CONDITION),
        ("believes", "that", FACTS),
        ("tells", "who", Holds::Pddl(Fragment::Term)),
        ("tells", "about", Holds::Pddl(Fragment::Term)),
        ("tells", "that", CONDITION),
        ("plot-point", "is", CONDITION),
        ("plot-point", "place", OBJECT),
        ("action", "until", ACTIONS),
        ("points-to", "action", ACTIONS),
        ("object", "side", OBJECT),
        ("object", "joins", CONDITION),
        ("action", "involves", Holds::Pddl(Fragment::Term)),
        ("inspires", "who", Holds::Pddl(Fragment::Term)),
        ("idle", "goal", Holds::ConditionOn(&["?agent"])),
        ("idle", "if", Holds::ConditionOn(&["?agent"])),
        ("army", "name", Holds::Pddl(Fragment::Declares(Kind::Army))),
        ("army", "leader", OBJECT),
        ("troops", "of", Holds::Pddl(Fragment::Uses(Kind::Army))),
        ("level", "name", Holds::Pddl(Fragment::Declares(Kind::Scene))),
        ("level", "next", Holds::Pddl(Fragment::Uses(Kind::Scene))),
        ("level", "folder", Holds::Folder),
        ("milestone", "is", FACTS),
        ("battle", "field", OBJECT),
        ("side", "is", OBJECT),
        ("", "with", FACTS),
        ("", "without", FACTS),
        ("", "style", Holds::Style),
        ("", "if", CONDITION),
        ("", "was", CONDITION),
        ("", "goal", CONDITION),
        ("", "manager", Holds::Manager),
        ("", "file", Holds::PddlFile),
    ],
    has_placeholders: true,
    glossary: include_str!("story.txt"),
    snippets: &[
        ("An ending", "story", "<ending title=\"${Title}\" if=\"(${})\">${How it ends.}</ending>"),
        (
            "A dead end",
            "story",
            "<dead-end title=\"${Title}\" if=\"(${})\">${What went wrong.}</dead-end>",
        ),
        (
            "Words for a character",
            "story",
            "<object id=\"${id}\" name=\"${Name}\" pronoun=\"${they}\">\n\t<text>${How they look.}</text>\n</object>",
        ),
        (
            "A character's goal",
            "object",
            "<goal is=\"(${})\" priority=\"${1}\">${what they want}</goal>",
        ),
        (
            "A plot point",
            "story",
            "<plot-point name=\"${What happened}\" is=\"(${})\" topic=\"${topic}\"/>",
        ),
        (
            "A hint",
            "story",
            "<action is=\"(${})\" does=\"hint\">\n\t<points-to action=\"(${})\"/>\n\t<text>${What the player notices.}</text>\n</action>",
        ),
        ("A level's milestone", "level", "<milestone is=\"(${})\"/>"),
        (
            "Words for a place",
            "story",
            "<object id=\"${id}\" name=\"${the Name}\">\n\t<text>${What it is like here.}</text>\n</object>",
        ),
        (
            "Words for an action",
            "story",
            "<action is=\"(${})\">\n\t<choice>${The link}</choice>\n\t<text>${What happens.}</text>\n</action>",
        ),
        (
            "Words for a fact",
            "story",
            "<fact is=\"(${})\">\n\t<text>${What the player sees.}</text>\n</fact>",
        ),
    ],
};
