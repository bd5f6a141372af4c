//! The facts of a state, as an author reads them and searches them.

use plotwright_planner::{FactId, Literal, true_facts};
use serde::{Deserialize, Serialize};

use crate::{Page, Story};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// `None` in a plan.
    pub page: Option<Page>,
    /// How the world differs from what it was before the edge that leads here.
    pub changes: Vec<Change>,
    /// The changeable facts that hold, as `(name arg arg)`.
    pub facts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub holds: bool,
    /// As `(name arg arg)`.
    pub fact: String,
    pub sentence: String,
}

impl Inspection {
    pub(super) fn new(story: &Story, page: Option<Page>, before: &[u64], after: &[u64]) -> Self {
        Self { page, changes: changes(story, before, after), facts: facts(story, after) }
    }
}

pub(super) fn fact_text(story: &Story, fact: FactId) -> String {
    story.model.fact_text(&story.task.facts[fact.index()])
}

pub(super) fn literal_text(story: &Story, literal: Literal) -> String {
    let fact = fact_text(story, literal.fact());
    if literal.is_positive() { fact } else { format!("(not {fact})") }
}

/// Switches are left out: they are no facts of the author's.
fn authored(story: &Story, state: &[u64]) -> impl Iterator<Item = FactId> {
    true_facts(state).filter(|&fact| story.variety.switch(fact).is_none())
}

pub(super) fn facts(story: &Story, state: &[u64]) -> Vec<String> {
    authored(story, state).map(|fact| fact_text(story, fact)).collect()
}

/// What has come true is first.
pub(super) fn changes(story: &Story, before: &[u64], after: &[u64]) -> Vec<Change> {
    let changed: Vec<u64> = before.iter().zip(after).map(|(a, b)| a ^ b).collect();
    let change = |fact| {
        let holds = Literal::new(fact, true).holds(after);
        let sentence = story.tell_literal(Literal::new(fact, holds));
        Change { holds, fact: fact_text(story, fact), sentence }
    };
    let mut changes: Vec<Change> = authored(story, &changed).map(change).collect();
    changes.sort_by_key(|change| !change.holds);
    changes
}

/// Words that a text must have in this order, each whole or as a beginning, in any letter case.
pub(super) struct Term(Vec<String>);

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

impl Term {
    /// Commas part the terms of a query.
    pub fn all_in(query: &str) -> Vec<Self> {
        let terms = query.split(',').map(|term| Self(words(term).collect()));
        terms.filter(|term| !term.0.is_empty()).collect()
    }

    pub fn matches(&self, text: &str) -> bool {
        let mut words = words(text);
        self.0.iter().all(|wanted| words.any(|word| word.starts_with(wanted)))
    }

    /// One bit for each fact that matches.
    pub fn mask(&self, story: &Story) -> Vec<u64> {
        let mut mask = vec![0; story.task.width()];
        for index in 0..story.task.facts.len() {
            let is_match = self.matches(&fact_text(story, FactId::new(index)));
            mask[index / 64] |= u64::from(is_match) << (index % 64);
        }
        mask
    }
}
