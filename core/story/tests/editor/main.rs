//! The editor's questions, asked of a small story. `‸` marks the cursor.

mod changes;
mod levels;
mod properties;
mod questions;

use plotwright_pddl::editor::Change;
use plotwright_story::Package;
use plotwright_story::editor::{Language, STORY};

const DOMAIN: &str = "(define (domain ferry)
  (:requirements :typing :existential-preconditions)
  (:types pilot - person
          person place thing)
  (:constants quay - place)
  (:predicates
    (at ?who - person ?where - place) ; Where someone stands.
    (has ?who - person ?what - thing)
    (lit ?what - thing))
  ; On foot.
  (:action go
    :parameters (?who - person ?from ?to - place)
    :precondition (and (AT ?who ?from) (exists (?from - thing) (lit ?from)))
    :effect (and (at ?Who ?to) (not (at ?who ?from))))
  (:action light
    :parameters (?who - pilot ?what - thing)
    :precondition (and (at ?who quay) (has ?who ?what))
    :effect (lit ?what)))
";
const PROBLEM: &str = "(define (problem night) (:domain ferry)
  (:objects
    wren - pilot
    bank - place
    lamp - thing)
  (:init (at wren quay) (has Wren lamp))
  (:goal (at wren bank)))
";
const SCRIPT: &str = r#"<story title="Ночь 🌙" player="wren">
  <object id="wren" name="wren"/>
  <action is="(go ?who ?from ?to)">
    <text if="(at ?who bank)">So {?Who} {walks}, {@wren's} way, {{?who}} to {?to}.</text>
  </action>
  <fact is="(lit ?who)"><text>{?who} glows.</text></fact>
</story>
"#;

fn language() -> Language {
    Language { dialects: vec![&STORY], managers: vec![("none", "Does nothing.")] }
}

fn ferry() -> Package {
    Package::from_files([
        (Package::DOMAIN, DOMAIN),
        (Package::PROBLEM, PROBLEM),
        (Package::SCRIPT, SCRIPT),
    ])
}

/// The story with the first `old` replaced, and the file and offset of the cursor.
fn edited(old: &str, new: &str) -> (Package, String, u32) {
    let mut package = ferry();
    let (name, text) = package.files.iter_mut().find(|(_, text)| text.contains(old)).expect(old);
    let (name, offset) = (name.clone(), text.find(old).unwrap() + new.find('‸').unwrap_or(0));
    *text = text.replacen(old, &new.replace('‸', ""), 1);
    (package, name, offset as u32)
}

fn at(marked: &str) -> (Package, String, u32) {
    edited(&marked.replace('‸', ""), marked)
}

fn applied(package: &Package, change: &Change) -> Package {
    Package::from_files(package.files.iter().map(|(name, text)| (name, change.apply(name, text))))
}
