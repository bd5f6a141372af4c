//! The full state graph, with the action on each edge, explored in bounded steps.

use std::ops::Range;
use std::rc::Rc;

use plotwright_planner::{ActionId, StateId, StateSet};

use super::{Drawing, Edge, Kind, Lists, Node, Texts, View};
use crate::{Actor, Move, Page, Role, Story};

/// Exploration also stops at this many edges for each node that it was allowed.
const EDGES_PER_NODE: usize = 10;

/// Any action may be taken in any state, and endings are not expanded. Node 0 is the start.
pub(super) struct StateMap {
    pub story: Rc<Story>,
    states: StateSet,
    /// Where each state's edges lie, once it is expanded.
    spans: Vec<Option<Range<u32>>>,
    pub edges: Vec<(ActionId, u32)>,
    /// Every state before this one is expanded.
    frontier: usize,
}

impl StateMap {
    pub fn new(story: Rc<Story>) -> Self {
        let mut states = StateSet::new(story.task.width());
        states.insert(&story.task.starts[0]);
        Self { story, states, spans: vec![None], edges: Vec::new(), frontier: 0 }
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + size_of_val(&self.spans[..]) + size_of_val(&self.edges[..])
    }

    pub fn state(&self, node: u32) -> &[u64] {
        self.states.get(StateId::new(node as usize))
    }

    /// Expands up to `count` more states, breadth first. Returns whether it has gone as far as it may.
    pub fn grow(&mut self, count: usize, most_nodes: usize) -> bool {
        for _ in 0..count {
            let is_full =
                self.len() >= most_nodes || self.edges.len() / EDGES_PER_NODE >= most_nodes;
            if is_full || self.frontier == self.len() {
                return true;
            }
            self.expand(self.frontier as u32);
            self.frontier += 1;
        }
        false
    }

    /// Expands each state along a route, for as long as its actions can be taken.
    pub fn include(&mut self, route: &[String]) {
        let mut node = 0;
        self.expand(node);
        for action in route {
            let Some((_, next)) = self.edge(node, action) else { return };
            node = next;
            self.expand(node);
        }
    }

    /// The edge out of a node whose action is written so.
    pub fn edge(&self, node: u32, action: &str) -> Option<(ActionId, u32)> {
        self.leaving(node).iter().copied().find(|&(id, _)| self.story.action_text(id) == action)
    }

    fn leaving(&self, node: u32) -> &[(ActionId, u32)] {
        let span = self.spans[node as usize].clone().unwrap_or_default();
        &self.edges[span.start as usize..span.end as usize]
    }

    fn expand(&mut self, node: u32) {
        if self.spans[node as usize].is_some() {
            return;
        }
        let (task, start) = (&self.story.task, self.edges.len());
        let before = self.state(node).to_vec();
        let mut after = before.clone();
        if !task.goal.holds(&before) {
            task.for_each_enabled(&before, |action| {
                task.apply_into(action, &before, &mut after);
                self.edges.push((action, self.states.insert(&after).0.0));
            });
        }
        self.edges[start..].sort_unstable();
        self.spans.resize(self.states.len(), None);
        self.spans[node as usize] = Some(start as u32..self.edges.len() as u32);
    }

    /// Not yet laid out. Its nodes have no words: there are too many to write them all.
    pub fn draw(&self) -> Drawing {
        let story = &self.story;
        let mut texts = Texts::new();
        let mut wordings = vec![None; story.task.actions.len()];
        let mut edges = Vec::with_capacity(self.edges.len());
        let mut nodes = Vec::with_capacity(self.len());
        for from in 0..self.len() as u32 {
            for &(id, to) in self.leaving(from) {
                let (action, label) = *wordings[id.index()].get_or_insert_with(|| {
                    (texts.intern(&story.action_text(id)), texts.intern(&story.tell_action(id)))
                });
                edges.push(Edge { from, to, action, label, ..Edge::default() });
            }
            let kind = match self.spans[from as usize] {
                _ if story.task.goal.holds(self.state(from)) => Kind::Finished,
                Some(_) => Kind::DeadEnd,
                None => Kind::Frontier,
            };
            nodes.push(Node { kind, ..Node::default() });
        }

        // A state is a dead end unless it leads to an ending, or to one that is not explored.
        let arriving = Lists::grouping(nodes.len(), edges.iter().map(|edge| edge.to));
        let is_hopeful = |&node: &u32| nodes[node as usize].kind != Kind::DeadEnd;
        let mut hopeful: Vec<u32> = (0..nodes.len() as u32).filter(is_hopeful).collect();
        while let Some(node) = hopeful.pop() {
            for from in arriving.of(node).iter().map(|&edge| edges[edge as usize].from) {
                if nodes[from as usize].kind == Kind::DeadEnd {
                    nodes[from as usize].kind = Kind::Open;
                    hopeful.push(from);
                }
            }
        }
        Drawing { view: View::States, nodes, edges, texts: texts.finish(), ..Drawing::default() }
    }

    pub fn page(&self, way_in: Option<(u32, ActionId)>, node: u32) -> Page {
        page(&self.story, way_in.map(|(from, action)| (self.state(from), action)), self.state(node))
    }
}

/// What the player would read in a state, reached from another by an action.
pub(super) fn page(story: &Story, way_in: Option<(&[u64], ActionId)>, state: &[u64]) -> Page {
    let observe = |state, events| story.observe(state, events, false);
    let Some((before, action)) = way_in else { return story.page(None, &observe(state, vec![])) };
    if story.cast.actor(action) == Actor::Player {
        let previous = (&observe(before, vec![]), Move::Act(action));
        return story.page(Some(previous), &observe(state, vec![]));
    }
    let events = story.witnesses(action, before, state).then_some(action);
    let mut page = story.page(None, &observe(state, events.into_iter().collect()));
    page.paragraphs.retain(|paragraph| paragraph.role != Role::Opening);
    page
}
