//! Finds which of many conditions hold in a state, without testing each.

use crate::state::true_facts;
use crate::{Condition, Literal};

/// A decision tree over the conditions' literals, flattened in depth-first order.
#[derive(Default)]
pub(crate) struct Matcher {
    nodes: Vec<Node>,
    /// For each fact, the nodes that matter only while it holds.
    under_fact: Vec<(u32, u32)>,
    /// The nodes of conditions that need no fact to hold.
    rootless: (u32, u32),
    /// By condition: whether it has disjunctions, which the tree leaves untested.
    has_disjunctions: Vec<bool>,
}

#[derive(Clone, Copy)]
enum Node {
    /// Unless the literal holds, go on at `otherwise`.
    Test {
        literal: Literal,
        otherwise: u32,
    },
    Match(u32),
}

type Path = (Vec<Literal>, u32);

impl Matcher {
    /// `likelihood` ranks facts by how often they hold, so that the rarest are tested first.
    pub fn new<'a>(conditions: impl Iterator<Item = &'a Condition>, likelihood: &[u32]) -> Self {
        let mut matcher = Self { under_fact: vec![(0, 0); likelihood.len()], ..Self::default() };
        let (mut rooted, mut rootless) = (Vec::new(), Vec::new());
        for (index, condition) in conditions.enumerate() {
            matcher.has_disjunctions.push(!condition.disjunctions.is_empty());
            let mut path = condition.literals.clone();
            path.sort_by_key(|&l| (!l.is_positive(), likelihood[l.fact().index()], l));
            let has_root = path.first().is_some_and(|literal| literal.is_positive());
            if has_root { &mut rooted } else { &mut rootless }.push((path, index as u32));
        }
        rooted.sort_unstable();
        rootless.sort_unstable();
        for group in rooted.chunk_by(|a, b| a.0[0] == b.0[0]) {
            matcher.under_fact[group[0].0[0].fact().index()] = matcher.add_tree(group, 1);
        }
        matcher.rootless = matcher.add_tree(&rootless, 0);
        matcher
    }

    /// Adds sorted paths, less their first `skip` literals, sharing common beginnings.
    fn add_tree(&mut self, paths: &[Path], skip: usize) -> (u32, u32) {
        let start = self.nodes.len() as u32;
        let mut open: Vec<(Literal, usize)> = Vec::new();
        for (path, index) in paths {
            let path = &path[skip..];
            let shared = open.iter().zip(path).take_while(|(open, next)| open.0 == **next).count();
            self.close(open.drain(shared..));
            for &literal in &path[shared..] {
                open.push((literal, self.nodes.len()));
                self.nodes.push(Node::Test { literal, otherwise: 0 });
            }
            self.nodes.push(Node::Match(*index));
        }
        self.close(open.into_iter());
        (start, self.nodes.len() as u32)
    }

    fn close(&mut self, tests: impl Iterator<Item = (Literal, usize)>) {
        let otherwise = self.nodes.len() as u32;
        tests.for_each(|(literal, node)| self.nodes[node] = Node::Test { literal, otherwise });
    }

    /// Reports the index of each condition that holds, in an order that depends only on `state`.
    #[inline]
    pub fn for_each_match<'a>(
        &self,
        state: &[u64],
        condition: impl Fn(usize) -> &'a Condition,
        mut found: impl FnMut(usize),
    ) {
        let mut walk = |(mut at, end): (u32, u32)| {
            while at < end {
                at = match self.nodes[at as usize] {
                    Node::Test { literal, otherwise } if !literal.holds(state) => otherwise,
                    Node::Test { .. } => at + 1,
                    Node::Match(index) => {
                        let index = index as usize;
                        if !self.has_disjunctions[index]
                            || condition(index).disjunctions_hold(state)
                        {
                            found(index);
                        }
                        at + 1
                    }
                };
            }
        };
        true_facts(state).for_each(|fact| walk(self.under_fact[fact.index()]));
        walk(self.rootless);
    }
}
