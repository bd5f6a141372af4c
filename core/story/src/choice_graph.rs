//! The graph of the player's choices under a manager, grown in bounded steps.

use rustc_hash::FxHashMap;

use crate::{Outcome, Page, Playthrough, Stage, TurnId};

/// Node 0 is the start. Equal turns are one node, so there may be cycles.
pub struct ChoiceGraph {
    pub nodes: Vec<Node>,
    node_of: FxHashMap<TurnId, u32>,
    /// Every node before this one is expanded.
    frontier: usize,
}

pub struct Node {
    pub turn: TurnId,
    pub outcome: Outcome,
    /// The number of choices on the way by which it was first reached.
    pub depth: u32,
    /// Whether all of its choices have edges yet.
    pub expanded: bool,
    /// In order of choice.
    pub edges: Vec<Edge>,
    /// The node and choice by which it was first reached.
    pub parent: Option<(u32, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// An index into the page's choices, and on into its asides.
    pub choice: usize,
    pub to: u32,
}

impl ChoiceGraph {
    pub fn new(stage: &mut Stage) -> Self {
        let mut graph = Self { nodes: Vec::new(), node_of: FxHashMap::default(), frontier: 0 };
        let opening = stage.opening();
        graph.node(stage, opening, None);
        graph
    }

    #[expect(clippy::len_without_is_empty, reason = "there is always a start")]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Follows up to `choices` more choices, breadth first. Returns whether the graph is complete.
    pub fn grow(&mut self, stage: &mut Stage, mut choices: usize) -> bool {
        while let Some(node) = self.nodes.get(self.frontier) {
            if node.expanded {
                self.frontier += 1;
            } else if choices == 0 {
                return false;
            } else {
                let missing =
                    node.edges.iter().enumerate().take_while(|(i, edge)| edge.choice == *i).count();
                self.follow(stage, self.frontier as u32, missing);
                choices -= 1;
            }
        }
        true
    }

    /// Adds a playthrough's path, however far beyond the frontier it goes, and one more of the first
    /// few choices onward from its end. Returns whether those were all there already.
    pub fn include(&mut self, stage: &mut Stage, playthrough: &Playthrough) -> bool {
        const ONWARD: usize = 8;
        self.extend(stage, playthrough, ONWARD)
    }

    /// The same, for all of the choices from its end.
    pub fn expand(&mut self, stage: &mut Stage, playthrough: &Playthrough) -> bool {
        self.extend(stage, playthrough, usize::MAX)
    }

    fn extend(&mut self, stage: &mut Stage, playthrough: &Playthrough, onward: usize) -> bool {
        let end = playthrough
            .past()
            .iter()
            .fold(0, |node, &(_, choice)| self.follow(stage, node, choice));
        let edges = &self.nodes[end as usize].edges;
        let missing = (0..stage.observation(playthrough.now()).choices.len().min(onward))
            .find(|&choice| edges.iter().all(|edge| edge.choice != choice));
        missing.map(|choice| self.follow(stage, end, choice)).is_none()
    }

    fn follow(&mut self, stage: &mut Stage, from: u32, choice: usize) -> u32 {
        let node = &self.nodes[from as usize];
        let turn = node.turn;
        match node.edges.binary_search_by_key(&choice, |edge| edge.choice) {
            Ok(at) => node.edges[at].to,
            Err(at) => {
                let next = stage.respond(turn, choice);
                let to = self.node(stage, next, Some((from, choice)));
                let node = &mut self.nodes[from as usize];
                node.edges.insert(at, Edge { choice, to });
                // An aside has an edge only where a playthrough took it.
                let choices = stage.observation(turn).choices.len();
                node.expanded = node.edges.partition_point(|edge| edge.choice < choices) == choices;
                to
            }
        }
    }

    fn node(&mut self, stage: &Stage, turn: TurnId, parent: Option<(u32, usize)>) -> u32 {
        *self.node_of.entry(turn).or_insert_with(|| {
            let observation = stage.observation(turn);
            self.nodes.push(Node {
                turn,
                outcome: observation.outcome,
                depth: parent.map_or(0, |(parent, _)| self.nodes[parent as usize].depth + 1),
                expanded: observation.choices.is_empty(),
                edges: Vec::new(),
                parent,
            });
            self.nodes.len() as u32 - 1
        })
    }

    /// The choices by which a node was first reached.
    pub fn path_to(&self, stage: &Stage, node: u32) -> Vec<String> {
        let parent = |node: u32| self.nodes[node as usize].parent;
        let back = std::iter::successors(parent(node), |&(node, _)| parent(node));
        let mut path: Vec<String> = back
            .map(|(node, choice)| stage.choice_text(self.nodes[node as usize].turn, choice))
            .collect();
        path.reverse();
        path
    }

    /// A node's page, as it reads on the way by which it was first reached.
    pub fn page(&self, stage: &Stage, node: u32) -> Page {
        let node = &self.nodes[node as usize];
        stage.page(
            node.parent.map(|(parent, choice)| (self.nodes[parent as usize].turn, choice)),
            node.turn,
        )
    }
}
