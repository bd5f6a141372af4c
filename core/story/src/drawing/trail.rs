//! A playthrough's way through a drawing.

use rustc_hash::FxHashMap;

use super::Drawing;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// The edge that each choice took, for as long as the drawing has one.
    pub edges: Vec<u32>,
    /// The last node reached.
    pub end: u32,
    /// The number of choices made after leaving the drawing.
    pub beyond: usize,
    /// For each node on the way, the number of choices made at its latest visit.
    visits: FxHashMap<u32, usize>,
}

impl Trail {
    /// Follows `choices`, written `(name arg arg)`, from the start.
    pub fn of(drawing: &Drawing, choices: &[String]) -> Self {
        let mut trail = Self::default();
        trail.visits.insert(0, 0);
        for choice in choices {
            let is_chosen = |&edge: &u32| drawing.text(drawing.edge(edge).action) == choice;
            let Some(edge) = drawing.edges_from(trail.end).find(is_chosen) else { break };
            trail.edges.push(edge);
            trail.end = drawing.edge(edge).to;
            trail.visits.insert(trail.end, trail.edges.len());
        }
        trail.beyond = choices.len() - trail.edges.len();
        trail
    }

    pub fn visits(&self, node: u32) -> bool {
        self.visits.contains_key(&node)
    }

    /// The edges from the start to `node`, keeping as much of this trail as leads there: back to
    /// the node if it was visited, else onward from the end, else by the node's shortest path.
    pub fn route_to(&self, drawing: &Drawing, mut node: u32) -> Vec<u32> {
        let mut rest = Vec::new();
        while !self.visits(node) {
            let onward = drawing.edges_from(self.end).find(|&edge| drawing.edge(edge).to == node);
            let Some(edge) = onward.or(drawing.node(node).via) else { return Vec::new() };
            rest.push(edge);
            node = drawing.edge(edge).from;
        }
        self.edges[..self.visits[&node]].iter().chain(rest.iter().rev()).copied().collect()
    }

    /// The choices to make, from the start, to play from `node`.
    pub fn choices_to(&self, drawing: &Drawing, node: u32) -> Vec<String> {
        let action = |edge| drawing.text(drawing.edge(edge).action).to_owned();
        self.route_to(drawing, node).into_iter().map(action).collect()
    }
}
