//! Reads what an `<action>` tells a director: what it shows of the player, or how it steers.

use plotwright_pddl::Location;
use plotwright_pddl::model::{ObjectId, SchemaId};
use plotwright_planner::{ActionId, Task};

use super::Pattern;
use super::drama::is_same_name;
use super::names::resolve;
use super::pattern::Scope;
use super::read::Reader;
use crate::direction::{ActionClass, Experience, Steering};
use crate::xml::{Element, MAX_DIAGNOSTICS, Text, nearest};

const MAX_WEIGHT: i64 = 1_000_000;

/// Attributes and children that describe the player's actions.
const OF_THE_PLAYER: [&str; 4] = ["class", "experience", "asks", "shows"];
/// Attributes and children that go with one kind of lever.
const OF_A_LEVER: [(&str, Steering); 4] = [
    ("points-to", Steering::Hint),
    ("obvious", Steering::Hint),
    ("until", Steering::Delay),
    ("turns", Steering::Delay),
];

/// What one `<action>` says. Its variables are those of the pattern.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub pattern: Pattern,
    /// Of the pattern.
    pub location: Location,
    pub class: Option<ActionClass>,
    pub experience: Option<Experience>,
    pub asks_hint: bool,
    /// By style.
    pub shows: Option<Vec<i64>>,
    pub does: Option<Steering>,
    pub is_obvious: Option<bool>,
    pub points_to: Vec<Reference>,
    pub until: Option<Reference>,
    pub turns: Option<u32>,
    /// By style.
    pub suits: Option<Vec<i64>>,
}

/// A pattern that names other actions. A variable that the note does not bind matches anything.
#[derive(Clone, Debug)]
pub(crate) struct Reference {
    schemas: Vec<SchemaId>,
    pattern: Pattern,
}

impl Note {
    pub fn is_lever(&self) -> bool {
        self.does.is_some() || self.suits.is_some()
    }
}

impl Reference {
    pub fn actions(&self, task: &Task, binding: &[ObjectId]) -> impl Iterator<Item = ActionId> {
        let of_schemas = self.schemas.iter().flat_map(|&schema| {
            let start = task.actions.partition_point(|it| it.step.schema < schema);
            start..task.actions.partition_point(|it| it.step.schema <= schema)
        });
        let fits = |&index: &usize| {
            self.pattern.extend(binding.to_vec(), &task.actions[index].step.arguments).is_some()
        };
        of_schemas.filter(fits).map(ActionId::new)
    }
}

/// Where an element has an attribute or a child of this name.
fn mention(element: Element, name: &str) -> Option<Location> {
    let child = || element.children().find(|it| it.name() == name).map(Element::location);
    element.attribute(name).map(|text| text.location()).or_else(child)
}

/// Whether the element gives its actions to the director.
pub fn is_directors(action: Element) -> bool {
    action.has("by", "director") || ["does", "suits"].iter().any(|it| mention(action, it).is_some())
}

impl Reader<'_> {
    pub fn note(&mut self, element: Element) {
        let names = OF_THE_PLAYER.into_iter().chain(OF_A_LEVER.map(|it| it.0));
        let is_noted = names.chain(["does", "suits"]).any(|it| mention(element, it).is_some());
        if !is_noted || self.diagnostics.len() >= MAX_DIAGNOSTICS {
            return;
        }
        let (Some(is), Some((scope, pattern, found))) =
            (element.attribute("is"), self.subject(element, &self.names.actions))
        else {
            return;
        };
        let word = |name| element.attribute(name).map(|it| it.collapsed()).unwrap_or_default();
        let targets = element.children().filter(|child| child.name() == "points-to");
        let targets = targets.filter_map(|child| child.attribute("action"));
        let note = Note {
            pattern,
            location: is.location(),
            class: ActionClass::named(&word("class")),
            experience: Experience::named(&word("experience")),
            asks_hint: element.has("asks", "hint"),
            shows: self.weights(element, "shows"),
            does: Steering::named(&word("does")),
            is_obvious: element.attribute("obvious").map(|_| element.has("obvious", "yes")),
            points_to: targets.filter_map(|text| self.reference(&text, &scope)).collect(),
            until: element.attribute("until").and_then(|text| self.reference(&text, &scope)),
            turns: self.whole(element, "turns", 1..=1_000),
            suits: self.weights(element, "suits"),
        };
        self.check_parts(element, &note);
        for schema in self.schemas(found, &is) {
            self.script.direction.notes.entry(schema).or_default().push(note.clone());
        }
    }

    /// Reports parts that do not go together, and those that are missing.
    fn check_parts(&mut self, element: Element, note: &Note) {
        for name in OF_THE_PLAYER.into_iter().filter(|_| is_directors(element)) {
            if let Some(at) = mention(element, name) {
                let message = format!("`{name}` is for the player's actions, not the director's");
                self.error(
                    &at,
                    message,
                    "a player's action `shows` a style, and a lever `suits` one",
                );
            }
        }
        if let Some(at) = mention(element, "choice").filter(|_| note.is_lever()) {
            let message = "a lever is the director's, so it is never a <choice>".to_string();
            self.error(&at, message, "remove the <choice>, or else `does` and any <suits>");
        }
        if element.attribute("does").is_some() && note.does.is_none() {
            return;
        }
        for (name, kind) in OF_A_LEVER.into_iter().filter(|it| Some(it.1) != note.does) {
            if let Some(at) = mention(element, name) {
                let message = format!("only a {} can have `{name}`", kind.name());
                self.error(&at, message, &format!("give this <action> does=\"{}\"", kind.name()));
            }
        }
        let (needed, message, hint) = match note.does {
            Some(Steering::Hint) => (
                "points-to",
                "this hint points to nothing",
                "add <points-to action=\"(...)\"/> for each action that it suggests to the player",
            ),
            Some(Steering::Delay) => (
                "until",
                "nothing ever lifts this delay",
                "add until=\"(...)\", naming an action that has does=\"restore\"",
            ),
            _ => return,
        };
        if mention(element, needed).is_none() {
            self.error(&note.location, message.to_string(), hint);
        }
    }

    fn reference(&mut self, text: &Text, scope: &Scope) -> Option<Reference> {
        let (name, pattern) = scope.clone().declare(text, &mut self.diagnostics)?;
        self.model?;
        let found = self.report(resolve("action", name, &pattern, text, &self.names.actions))?;
        Some(Reference { schemas: self.schemas(found, text), pattern })
    }

    fn schemas(&mut self, found: Vec<usize>, text: &Text) -> Vec<SchemaId> {
        let wait = self.names.wait;
        if found == [wait] {
            let message = "the built-in wait means nothing to a director".to_string();
            self.error(&text.location(), message, "give the domain a `wait` action of its own");
        }
        found.into_iter().filter(|&index| index != wait).map(SchemaId::new).collect()
    }

    /// By style, from the children with one name.
    fn weights(&mut self, parent: Element, name: &str) -> Option<Vec<i64>> {
        mention(parent, name)?;
        let styles: Vec<String> = self.script.direction.styles().map(String::from).collect();
        let mut weights = vec![None; styles.len()];
        for element in parent.children().filter(|child| child.name() == name) {
            let by = self.whole(element, "by", -MAX_WEIGHT..=MAX_WEIGHT);
            let Some(text) = element.attribute("style") else { continue };
            let style = text.collapsed();
            let (message, hint) = match styles.iter().position(|it| is_same_name(it, &style)) {
                Some(index) if weights[index].replace(by.unwrap_or(0)).is_none() => continue,
                Some(_) => (format!("this action already {name} `{style}`"), "keep one".into()),
                None => {
                    let styles: Vec<&str> = styles.iter().map(String::as_str).collect();
                    (format!("unknown style `{style}`"), nearest(&style, &styles))
                }
            };
            self.error(&text.location(), message, &hint);
            break;
        }
        Some(weights.into_iter().map(Option::unwrap_or_default).collect())
    }
}
