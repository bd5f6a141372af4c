//! Derived predicates: the least fixpoint of their rules, one stratum at a time.

use crate::matcher::Matcher;
use crate::{Condition, FactId, Literal, state};

pub(crate) struct Rule {
    pub head: FactId,
    pub body: Condition,
    pub stratum: u32,
}

pub(crate) struct Derivation {
    /// In order of stratum.
    pub rules: Vec<Rule>,
    /// Facts from this one on are derived.
    pub first_derived: usize,
    /// Each stratum's first rule, and a matcher for its rules.
    strata: Vec<(usize, Matcher)>,
    /// For each derived fact, the rules of its own stratum that mention it.
    dependants: Vec<Vec<u32>>,
}

impl Derivation {
    pub fn new(mut rules: Vec<Rule>, first_derived: usize, likelihood: &[u32]) -> Self {
        rules.sort_by_key(|rule| rule.stratum);
        let mut stratum_of = vec![None; likelihood.len()];
        rules.iter().for_each(|rule| stratum_of[rule.head.index()] = Some(rule.stratum));

        let mut dependants = vec![Vec::new(); likelihood.len() - first_derived];
        for (index, rule) in rules.iter().enumerate() {
            rule.body.for_each_literal(&mut |literal| {
                if stratum_of[literal.fact().index()] == Some(rule.stratum) {
                    dependants[literal.fact().index() - first_derived].push(index as u32);
                }
            });
        }

        let mut strata = Vec::new();
        let mut first = 0;
        for stratum in rules.chunk_by(|a, b| a.stratum == b.stratum) {
            strata.push((first, Matcher::new(stratum.iter().map(|rule| &rule.body), likelihood)));
            first += stratum.len();
        }
        Self { rules, first_derived, strata, dependants }
    }

    pub fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    /// Whether rules of a derived fact's own stratum use it, so that it may support itself.
    pub fn may_recur(&self, fact: FactId) -> bool {
        !self.dependants[fact.index() - self.first_derived].is_empty()
    }

    pub fn update(&self, state: &mut [u64]) {
        if let Some((partial, whole)) = state[self.first_derived / 64..].split_first_mut() {
            *partial &= (1 << (self.first_derived % 64)) - 1;
            whole.fill(0);
        }
        let mut proved = Vec::new();
        for (first, matcher) in &self.strata {
            let rules = &self.rules[*first..];
            matcher.for_each_match(state, |i| &rules[i].body, |i| proved.push(rules[i].head));
            while let Some(fact) = proved.pop() {
                if state::contains(state, fact) {
                    continue;
                }
                state::insert(state, fact);
                for &index in &self.dependants[fact.index() - self.first_derived] {
                    let rule = &self.rules[index as usize];
                    if Literal::new(rule.head, false).holds(state) && rule.body.holds(state) {
                        proved.push(rule.head);
                    }
                }
            }
        }
    }
}
