//! `story.xml` and prose, tested on scenes that are written out by hand.

mod authored;
mod generated;
mod reading;
mod schema;
mod xsd;

use plotwright_pddl::model::{Fact, Model, ObjectId, SchemaId, Step};
use plotwright_pddl::{Source, check};
use plotwright_story::{Outcome, Package, Page, Role, Scene, Script, Writer};

const DOMAIN: &str = "
(define (domain night-ferry) (:requirements :adl)
  (:types person place item)
  (:predicates (at ?x - object ?p - place) (has ?w - person ?i - item) (path ?a ?b - place)
    (alive ?w - person) (asleep ?w - person) (lit ?i - item) (trusts ?a ?b - person) (foggy))
  (:action move-location :parameters (?who - person ?to ?from - place)
    :precondition (and (alive ?who) (at ?who ?from) (path ?from ?to))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action pickup :parameters (?who - person ?where - place ?what - item)
    :precondition (and (at ?who ?where) (at ?what ?where))
    :effect (and (not (at ?what ?where)) (has ?who ?what)))
  (:action hand :parameters (?who ?whom - person ?what - item)
    :precondition (has ?who ?what) :effect (and (not (has ?who ?what)) (has ?whom ?what)))
  (:action strike-person :parameters (?who - person ?tool - item ?whom - person)
    :precondition (has ?who ?tool) :effect (not (alive ?whom)))
  (:action rummage :parameters (?who - person ?what ?spare - item) :effect (lit ?what)))";

const PROBLEM: &str = "
(define (problem crossing) (:domain night-ferry)
  (:objects wren odo ferryman - person quay ferry cellar upstairs - place
            lamp oar coins bread mp5 crate1 crate2 - item)
  (:init (at wren quay)) (:goal (at wren ferry)))";

fn model(domain: &str, problem: &str) -> Model {
    let checked = check(Source { name: "d", text: domain }, Source { name: "p", text: problem });
    checked.value.unwrap_or_else(|| panic!("{:?}", checked.diagnostics))
}

struct World {
    model: Model,
    script: Script,
    writer: Writer,
}

/// A scene in text. Whatever the facts mention is present.
#[derive(Clone, Copy, Default)]
struct Sketch<'a> {
    before: Option<&'a str>,
    chose: &'a str,
    events: &'a str,
    facts: &'a str,
    choices: &'a str,
    closing: Option<(Outcome, Option<usize>)>,
}

impl World {
    fn new(mut model: Model, xml: &str) -> Self {
        let checked = Script::read(
            Source { name: "story.xml", text: xml },
            Some(&mut model),
            &Package::default(),
        );
        let script = checked.value.unwrap_or_else(|| panic!("{:?}", checked.diagnostics));
        let writer = Writer::new(&model, &script, script.player);
        Self { model, script, writer }
    }

    /// The ferry world, played as Wren.
    fn ferry(elements: &str) -> Self {
        Self::new(model(DOMAIN, PROBLEM), &format!("<story player='wren'>{elements}</story>"))
    }

    fn lists<'t>(&self, text: &'t str) -> Vec<(&'t str, Box<[ObjectId]>)> {
        let lists = text.split(['(', ')']).filter_map(|list| {
            let mut words = list.split_whitespace();
            Some((
                words.next()?,
                words.map(|word| self.model.object_named(word).unwrap()).collect(),
            ))
        });
        lists.collect()
    }

    fn facts(&self, text: &str) -> Vec<Fact> {
        let facts = self.lists(text).into_iter().map(|(name, arguments)| Fact {
            predicate: self.model.predicate_named(name, arguments.len()).unwrap(),
            arguments,
        });
        facts.collect()
    }

    fn steps(&self, text: &str) -> Vec<Option<Step>> {
        let steps = self.lists(text).into_iter().map(|(name, arguments)| {
            let index = self.model.schemas.iter().position(|schema| schema.name == name);
            assert!(index.is_some() || name == "wait");
            Some(Step { schema: SchemaId::new(index?), arguments })
        });
        steps.collect()
    }

    fn page(&self, sketch: Sketch) -> Page {
        let present = |facts: &[Fact]| {
            let near = facts.iter().filter(|fact| !self.model.fact_text(fact).starts_with("(path"));
            let mut objects: Vec<ObjectId> = near.flat_map(|f| f.arguments.to_vec()).collect();
            objects.sort();
            objects.dedup();
            objects
        };
        let (before, facts) =
            (sketch.before.map(|text| self.facts(text)), self.facts(sketch.facts));
        let chose = self.steps(sketch.chose);
        let events: Vec<Step> = self.steps(sketch.events).into_iter().flatten().collect();
        let (outcome, ending) = sketch.closing.unwrap_or((Outcome::OnTrack, None));
        let scene = Scene {
            before: before.as_deref(),
            present_before: &present(before.as_deref().unwrap_or_default()),
            chose: chose.first().map(Option::as_ref),
            is_cancelled: false,
            events: &events,
            facts: &facts,
            present: &present(&facts),
            is_all_present: self.script.player.is_none(),
            choices: &self.steps(sketch.choices),
            outcome,
            ending,
            standings: &[],
        };
        self.writer.page(&self.model, &self.script, &scene)
    }

    fn choices(&self, choices: &str) -> Vec<String> {
        let page = self.page(Sketch { choices, ..Sketch::default() });
        page.choices.into_iter().map(|choice| choice.text).collect()
    }
}

/// The paragraphs with one role, a line each.
fn text(page: &Page, role: Role) -> String {
    let paragraphs = page.paragraphs.iter().filter(|paragraph| paragraph.role == role);
    paragraphs.map(|paragraph| paragraph.text()).collect::<Vec<_>>().join("\n")
}
