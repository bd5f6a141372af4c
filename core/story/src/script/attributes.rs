//! `<attribute>`, and how much of it the closing page tells.

use plotwright_pddl::model::Query;

use super::Template;
use super::read::{Reader, words};
use crate::Standing;
use crate::xml::Element;

const MAX_ATTRIBUTES: usize = 32;

/// Its conditions are judged on the whole world.
#[derive(Clone, Debug)]
pub struct AttributeRule {
    pub name: String,
    pub known: Option<Query>,
    pub not_known: Option<Query>,
    texts: Vec<(Standing, Template)>,
}

/// What a closing page tells the player of how they did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Disclosure {
    #[default]
    None,
    Score,
    /// The score and each attribute.
    Full,
}

impl AttributeRule {
    pub(crate) fn text(&self, standing: Standing) -> Option<&Template> {
        self.texts.iter().find(|it| it.0 == standing).map(|it| &it.1)
    }
}

impl Reader<'_> {
    pub fn attributes(&mut self, story: Element) {
        for element in story.children().filter(|child| child.name() == "attribute") {
            if self.script.attributes.len() == MAX_ATTRIBUTES {
                let message = format!("a story may have {MAX_ATTRIBUTES} attributes");
                self.error(&element.location(), message, "merge some of them");
                break;
            }
            self.attribute(element);
        }
        self.script.debrief = if story.has("debrief", "score") {
            Disclosure::Score
        } else if story.has("debrief", "full") {
            Disclosure::Full
        } else if story.has("debrief", "none") || self.script.attributes.is_empty() {
            Disclosure::None
        } else {
            Disclosure::Full
        };
    }

    fn attribute(&mut self, element: Element) {
        let Some(at) = element.attribute("name").map(|name| name.location()) else { return };
        let name = words(element, "name").unwrap_or_default();
        if name.is_empty() {
            let hint = "say what the trainee should show, such as \"Keeps calm\"";
            self.error(&at, "an <attribute> needs a name".into(), hint);
        } else if self.script.attributes.iter().any(|rule| rule.name == name) {
            let hint = "a study records each under its name, so give this one another";
            self.error(&at, format!("there is already an attribute named `{name}`"), hint);
        }
        let conditions = ["known", "not-known"].map(|name| element.attribute(name));
        if conditions.iter().all(Option::is_none) {
            let message = format!("nothing can ever show whether `{name}` is known");
            self.error(&element.location(), message, "give it `known`, `not-known` or both");
        }
        let scope = self.scope();
        let [known, not_known] = conditions.map(|text| self.query(&text?, &scope));

        let mut texts: Vec<(Standing, Template)> = Vec::new();
        for child in element.children() {
            let standing = match child.name() {
                "known" => Standing::Known,
                "not-known" => Standing::NotKnown,
                "unobserved" => Standing::Unobserved,
                _ => continue,
            };
            if texts.iter().any(|it| it.0 == standing) {
                let message = format!("`{name}` already has its <{}>", child.name());
                self.error(&child.location(), message, "merge the two");
                break;
            }
            texts.push((standing, Template::read(&child.text(), &scope, &mut self.diagnostics)));
        }
        self.script.attributes.push(AttributeRule { name, known, not_known, texts });
    }
}
