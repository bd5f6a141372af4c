//! One view of a story: explored in bounded steps, drawn through a lens, and asked about.

use std::rc::Rc;

use plotwright_planner::{ActionId, State};

use super::facts::{self, Inspection, Term};
use super::states::StateMap;
use super::{Caption, Drawing, Kind, Lens, View, caption, plan};
use crate::{ChoiceGraph, Playthrough, Stage, Story, TurnId};

const STATES_PER_STEP: usize = 256;

enum Subject {
    Choices(ChoiceGraph),
    States(StateMap),
    /// The state after each node.
    Plan(Vec<State>),
}

/// Questions are about the last drawing, and go by its numbers.
pub struct Survey {
    subject: Subject,
    drawing: Drawing,
    /// The subject's node for each of the drawing's.
    origins: Vec<u32>,
}

/// The lens, and the ways that it and the player want explored, as they stand on one stage.
pub struct Focus<'a> {
    lens: &'a Lens,
    playthrough: Playthrough,
    expanded: Vec<Playthrough>,
}

impl<'a> Focus<'a> {
    pub fn new(stage: &mut Stage, lens: &'a Lens, choices: &[String]) -> Self {
        let routes = lens.expanded.iter().filter(|_| lens.view == View::Choices);
        let expanded = routes.map(|route| Playthrough::replay(stage, route)).collect();
        Self { lens, playthrough: Playthrough::replay(stage, choices), expanded }
    }
}

impl Survey {
    pub fn new(stage: &mut Stage, view: View) -> Self {
        let story = stage.story();
        let subject = match view {
            View::States => {
                Subject::States(StateMap::new(story.authored.as_ref().unwrap_or(story).clone()))
            }
            View::Choices => Subject::Choices(ChoiceGraph::new(stage)),
            View::Plan => Subject::Plan(Vec::new()),
        };
        Self { subject, drawing: Drawing { view, ..Drawing::default() }, origins: Vec::new() }
    }

    /// Empty until [`Self::draw`] is called.
    pub fn drawing(&self) -> &Drawing {
        &self.drawing
    }

    /// The numbers of nodes and of edges explored so far.
    pub fn explored(&self) -> (usize, usize) {
        match &self.subject {
            Subject::Choices(graph) => {
                (graph.len(), graph.nodes.iter().map(|node| node.edges.len()).sum())
            }
            Subject::States(map) => (map.len(), map.edges.len()),
            Subject::Plan(_) => (0, 0),
        }
    }

    pub fn bytes(&self, stage: &Stage) -> usize {
        stage.bytes() + if let Subject::States(map) = &self.subject { map.bytes() } else { 0 }
    }

    /// Explores a little. Returns whether there is no more to do. It asks the manager for one
    /// response at most, since in a large world each may take a whole search.
    pub fn step(&mut self, stage: &mut Stage, focus: &Focus) -> bool {
        let most = focus.lens.nodes.min(Lens::MOST_NODES);
        match &mut self.subject {
            Subject::Choices(graph) => {
                graph.include(stage, &focus.playthrough)
                    && focus.expanded.iter().all(|way| graph.expand(stage, way))
                    && (graph.len() >= most || graph.grow(stage, 1))
            }
            Subject::States(map) => {
                let is_done = map.grow(STATES_PER_STEP, most);
                if is_done {
                    focus.lens.expanded.iter().for_each(|route| map.include(route));
                }
                is_done
            }
            Subject::Plan(_) => true,
        }
    }

    /// Draws what has been explored.
    pub fn draw(&mut self, stage: &mut Stage, focus: &Focus) -> &Drawing {
        let lens = focus.lens;
        let (mut drawing, played) = match &mut self.subject {
            Subject::Choices(graph) => {
                (Drawing::of(graph, stage), focus.playthrough.choices(stage))
            }
            Subject::States(map) => (map.draw(), Vec::new()),
            Subject::Plan(states) => {
                let drawing;
                (drawing, *states) = plan::draw(stage, focus.playthrough.now());
                (drawing, Vec::new())
            }
        };
        if drawing.view == View::Plan || (lens.merges && lens.collapsed.is_empty()) {
            if drawing.layers.is_empty() {
                drawing.lay_out();
            }
            self.origins = (0..drawing.nodes.len() as u32).collect();
            self.drawing = drawing;
        } else {
            let folded = drawing.fold(lens, &played);
            (self.drawing, self.origins) = (folded.drawing, folded.origins);
        }
        &self.drawing
    }

    /// A node's words, written now if the drawing has none.
    pub fn caption(&self, node: u32) -> Caption {
        let via = self.drawing.node(node).via;
        let Subject::States(map) = &self.subject else { return self.drawing.caption(node, via) };
        let (way_in, origin) = (self.action_into(map, via), self.origins[node as usize]);
        let page = map.page(way_in, origin);
        let before = map.state(way_in.map_or(origin, |(from, _)| from));
        caption::of_state(
            &map.story,
            &page,
            self.drawing.untitled(node),
            [before, map.state(origin)],
        )
    }

    /// The subject's node that an edge leaves, and the text of its action.
    fn source_of(&self, edge: Option<u32>) -> Option<(u32, &str)> {
        let edge = self.drawing.edge(edge?);
        Some((self.origins[edge.from as usize], self.drawing.text(edge.action)))
    }

    fn action_into(&self, map: &StateMap, edge: Option<u32>) -> Option<(u32, ActionId)> {
        let (from, action) = self.source_of(edge)?;
        Some((from, map.edge(from, action)?.0))
    }

    /// A node, as it is to someone who comes by `edge`.
    pub fn inspect(&self, stage: &mut Stage, node: u32, edge: Option<u32>) -> Inspection {
        let origin = self.origins[node as usize];
        match &self.subject {
            Subject::Choices(graph) => {
                let turn = |node: u32| -> TurnId { graph.nodes[node as usize].turn };
                let previous = self.source_of(edge).and_then(|(from, action)| {
                    let mut choices = 0..stage.observation(turn(from)).moves().count();
                    let choice = choices.find(|&it| stage.choice_text(turn(from), it) == action)?;
                    Some((turn(from), choice))
                });
                let after = stage.insight(turn(origin)).state;
                let before = previous.map_or(after.clone(), |(turn, _)| stage.insight(turn).state);
                let page = stage.page(previous, turn(origin));
                Inspection::new(stage.story(), Some(page), &before, &after)
            }
            Subject::States(map) => {
                let way_in = self.action_into(map, edge);
                let before = map.state(way_in.map_or(origin, |(from, _)| from));
                let page = Some(map.page(way_in, origin));
                Inspection::new(&map.story, page, before, map.state(origin))
            }
            Subject::Plan(states) => {
                let [before, after] = [origin.saturating_sub(1), origin].map(|at| at as usize);
                Inspection::new(stage.story(), None, &states[before], &states[after])
            }
        }
    }

    /// The story whose facts the nodes have.
    pub fn story<'a>(&'a self, stage: &'a Stage) -> &'a Rc<Story> {
        if let Subject::States(map) = &self.subject { &map.story } else { stage.story() }
    }

    /// What holds at a node. Of a page, that is what the player sees.
    fn state<'a>(&'a self, stage: &'a Stage, node: u32) -> &'a [u64] {
        let origin = self.origins[node as usize];
        match &self.subject {
            Subject::Choices(graph) => &stage.observation(graph.nodes[origin as usize].turn).seen,
            Subject::States(map) => map.state(origin),
            Subject::Plan(states) => &states[origin as usize],
        }
    }

    /// As `(name arg arg)`.
    pub fn facts(&self, stage: &Stage, node: u32) -> Vec<String> {
        facts::facts(self.story(stage), self.state(stage, node))
    }

    /// The nodes at which each term of the query matches a fact that holds, an action that leads
    /// there, or the title. The nearest to the start come first.
    pub fn search(&self, stage: &Stage, query: &str) -> Vec<u32> {
        let (drawing, terms) = (&self.drawing, Term::all_in(query));
        let mut found: Vec<u32> = drawing.layers.concat();
        found.retain(|_| !terms.is_empty());
        for term in terms {
            let texts: Vec<bool> = drawing.texts.iter().map(|text| term.matches(text)).collect();
            let says = |text: super::Text| texts[text.0 as usize];
            let mut is_led_to = vec![false; drawing.nodes.len()];
            for edge in drawing.edges.iter().filter(|edge| says(edge.action) || says(edge.label)) {
                is_led_to[edge.to as usize] = true;
            }
            let mask = term.mask(self.story(stage));
            let is_told = |node: u32| match &self.subject {
                Subject::Choices(graph) => {
                    let turn = graph.nodes[self.origins[node as usize] as usize].turn;
                    let mut events = stage.observation(turn).events.iter();
                    events.any(|&event| term.matches(&stage.story().action_text(event)))
                }
                Subject::States(_) => false,
                Subject::Plan(_) => says(drawing.node(node).telling.hint),
            };
            // Nearly every fact holds at some step of a plan; its links name those that matter.
            let holds = |node| {
                drawing.view != View::Plan
                    && self.state(stage, node).iter().zip(&mask).any(|(a, b)| a & b != 0)
            };
            found.retain(|&node| {
                let is_named = is_led_to[node as usize] || says(drawing.node(node).title);
                is_named || holds(node) || is_told(node)
            });
        }
        found
    }

    /// What an export of the drawing lacks, if the graph was cut off.
    pub fn shortfall(&self) -> Option<String> {
        let cut = self.drawing.count(Kind::Frontier);
        (cut > 0).then(|| {
            let size = self.drawing.size();
            format!(
                "This graph is too large to export whole. The file has {size}, with {} unexplored.",
                super::counted(cut, self.drawing.view.nouns()[0])
            )
        })
    }
}
