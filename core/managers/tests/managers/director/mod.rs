//! The managers that pull levers, and the simulated players that they are measured with.

mod formulas;
mod passage;
mod safety;
mod search;
mod tastes;

use std::rc::Rc;

use plotwright_story::{Package, Story};
use plotwright_testkit::levered::levered_story;

use crate::support::story_of;

fn levered(seed: u64) -> Rc<Story> {
    let [domain, problem, script] = levered_story(seed);
    story_of(&[
        (Package::DOMAIN, &domain),
        (Package::PROBLEM, &problem),
        (Package::SCRIPT, &script),
    ])
}

fn mystery() -> Rc<Story> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../stories/pier-masters-hat");
    let names = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT, Package::CASES];
    let texts = names.map(|name| std::fs::read_to_string(format!("{folder}/{name}")).unwrap());
    story_of(&names.into_iter().zip(texts.iter().map(String::as_str)).collect::<Vec<_>>())
}
