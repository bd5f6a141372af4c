//! The part of a pruned graph that an author has opened. It is laid out with every edge of the full
//! graph, so nothing moves from one stage to the next.

use indexmap::IndexSet;
use plotwright_planner::{ActionId, StateId};
use plotwright_story::drawing::{Drawing, Fate, Kind, Route};
use plotwright_story::panel::Panel;
use rustc_hash::{FxBuildHasher, FxHashSet};
use serde::{Deserialize, Serialize};

use super::exhibit::{Exhibit, START};
use super::graph::PrunedEdge;
use super::panels;

/// The notes go by the drawing's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    drawing: Drawing,
    pub states: Vec<StateNote>,
    pub edges: Vec<EdgeNote>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateNote {
    /// Whether its edges are drawn.
    pub is_open: bool,
    /// At how many steps, from the first, it can be reached.
    pub lasts: u8,
    /// At how many it leads to an ending.
    hope: u8,
    /// Each character's goals and beliefs, if it is open.
    pub minds: Vec<Panel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EdgeNote {
    pub is_players: bool,
    /// The step whose stage removes it.
    pub removed_at: Option<u8>,
    /// One for each consenting character who has one.
    pub reasons: Vec<Motive>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motive {
    pub text: String,
    /// What the character imagines, from this action to the goal.
    pub plan: Vec<String>,
}

impl Exhibit {
    /// Opens the start, and the states along each route for as far as it can be followed.
    pub fn excerpt(&mut self, routes: &[Route]) -> Excerpt {
        let story = self.graph.thinker.story.clone();
        // States are numbered as they come into view, so another route changes no number.
        let mut states = IndexSet::<StateId, FxBuildHasher>::from_iter([START]);
        let mut opened = FxHashSet::default();
        let mut open = |state| {
            if opened.insert(state) {
                states.extend(self.graph.edges(state).map(|edge| edge.to));
            }
            state
        };
        open(START);
        for route in routes {
            route.iter().try_fold(START, |state, action| {
                let mut edges = self.graph.edges(state);
                Some(open(edges.find(|edge| story.action_text(edge.action) == *action)?.to))
            });
        }

        let (mut ends, mut edges, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (&state, from) in states.iter().zip(0..) {
            let is_open = opened.contains(&state) || self.graph.is_ending(state);
            let mut minds = Vec::new();
            if is_open {
                for edge in self.graph.edges(state).collect::<Vec<_>>() {
                    ends.extend(
                        states.get_index_of(&edge.to).map(|to| (from, edge.action, to as u32)),
                    );
                    edges.push(self.note(state, edge));
                }
                minds = panels::minds(
                    &mut self.graph.thinker,
                    self.graph.graph.states.get(state),
                    None,
                );
            }
            let (lasts, hope) = (self.lasts(state), self.hopes[state.index()]);
            notes.push(StateNote { is_open, lasts, hope, minds });
        }
        let world = |(&state, note): (&StateId, &StateNote)| {
            let kind = match note.is_open {
                true if self.graph.is_ending(state) => Kind::Finished,
                true => Kind::Open,
                false => Kind::Frontier,
            };
            (self.graph.thinker.world(self.graph.state(state)), kind)
        };
        let worlds: Vec<_> = states.iter().zip(&notes).map(world).collect();
        Excerpt { drawing: Drawing::of_states(&story, &worlds, &ends), states: notes, edges }
    }

    fn note(&mut self, state: StateId, edge: PrunedEdge) -> EdgeNote {
        let reasons = self.graph.reasons(state, edge.action);
        let thinker = &self.graph.thinker;
        let (story, world) = (&thinker.story, thinker.world(self.graph.state(state)));
        let tell = |&step: &ActionId| story.tell_action(step);
        let reasons = reasons.iter().map(|(explanation, believed)| Motive {
            text: story.tell_reason(edge.action, explanation, believed, world),
            plan: explanation.plan.iter().map(tell).collect(),
        });
        EdgeNote {
            is_players: edge.is_players,
            removed_at: edge.removed_by.map(|stage| stage as u8 + 1),
            reasons: reasons.collect(),
        }
    }
}

impl Excerpt {
    /// The drawing as it stands at a step.
    pub fn after(&self, step: usize) -> Drawing {
        let mut drawing = self.drawing.clone();
        for (node, note) in drawing.nodes.iter_mut().zip(&self.states) {
            node.is_gone = usize::from(note.lasts) <= step;
            if usize::from(note.hope) <= step.min(usize::from(note.lasts) - 1) {
                node.kind = Kind::DeadEnd;
            }
        }
        for (edge, note) in drawing.edges.iter_mut().zip(&self.edges) {
            edge.fate = Some(match note.removed_at.map(usize::from) {
                Some(at) if at == step => Fate::Cut,
                Some(at) if at < step => Fate::Gone,
                _ if drawing.nodes[edge.from as usize].is_gone => Fate::Gone,
                _ if note.is_players => Fate::Players,
                _ => Fate::Kept,
            });
        }
        drawing
    }
}
