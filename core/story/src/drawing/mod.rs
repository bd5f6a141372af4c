//! A story graph made ready to draw: laid out, captioned, and free of the story it came from.

mod caption;
mod diagram;
mod excerpt;
mod facts;
mod fold;
mod geometry;
mod heat;
mod layout;
mod lens;
mod plan;
mod plot;
mod rescue;
mod states;
mod survey;
#[cfg(test)]
mod tests;
mod trail;

use std::ops::Range;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

pub use diagram::{Diagram, Spacing, Track};
pub use excerpt::Fate;
pub use facts::{Change, Inspection};
pub use fold::Folded;
pub use geometry::{CARD, PITCH, Point, curve, position};
pub use heat::Walk;
pub use layout::{Layout, Lists};
pub use lens::{Lens, Route, View};
pub use plot::{PlotMarks, PointMark, Tie};
pub use rescue::Rescues;
pub use survey::{Focus, Survey};
pub use trail::Trail;

use crate::{ChoiceGraph, Outcome, Page, Stage};

/// Nodes keep the numbers they have in the graph, so other data about them can be laid over it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub view: View,
    /// Node 0 is the start.
    pub nodes: Vec<Node>,
    /// Sorted by the node they leave, then in the order of its page's choices.
    pub edges: Vec<Edge>,
    /// The nodes of each layer, by rising offset.
    pub layers: Vec<Vec<u32>>,
    /// Set only in a drawing of plot points.
    pub plot: Option<PlotMarks>,
    texts: Vec<String>,
}

/// A string that the drawing stores once, however often it is used. See [`Drawing::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Text(u32);

/// The strings of a drawing in the making. The first is empty, and is the default [`Text`].
struct Texts(IndexSet<String, rustc_hash::FxBuildHasher>);

impl Texts {
    fn new() -> Self {
        Self([String::new()].into_iter().collect())
    }

    fn intern(&mut self, text: &str) -> Text {
        Text(self.0.get_index_of(text).unwrap_or_else(|| self.0.insert_full(text.into()).0) as u32)
    }

    fn finish(self) -> Vec<String> {
        self.0.into_iter().collect()
    }
}

/// The words that stand for a node.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caption {
    pub title: String,
    /// See [`Telling`].
    pub hint: String,
    pub preview: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// The fewest choices that lead here.
    pub layer: u32,
    /// The position along the layer, where a node takes up 1.
    pub offset: f32,
    pub kind: Kind,
    /// The place, or the title of the ending. Empty in a story without places.
    pub title: Text,
    telling: Telling,
    /// The last edge of a shortest path to here.
    pub via: Option<u32>,
    /// Whether it follows from a rescue. See [`Rescues`].
    pub is_rescued: bool,
    /// Whether pruning has left no way to it.
    pub is_gone: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Telling {
    /// A sentence or so of what has just happened.
    pub hint: Text,
    /// The beginning of the page.
    pub preview: Text,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The story goes on, and all of the choices are drawn.
    #[default]
    Open,
    /// The story goes on, but the graph was cut off here.
    Frontier,
    /// What follows is hidden at the user's wish.
    Collapsed,
    Finished,
    DeadEnd,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// The choice as `(name arg arg)`.
    pub action: Text,
    /// The choice as the player reads it.
    pub label: Text,
    /// A page tells of the choice that led to it, so it reads otherwise by each later way in.
    retelling: Option<Telling>,
    /// Whether the manager answered with a revision, a cancelled action or hidden choices.
    pub is_revised: bool,
    /// Whether another manager is at a dead end after this choice. See [`Rescues`].
    pub is_rescue: bool,
    /// How often participants made this choice. See [`Drawing::heat`].
    pub taken: u32,
    /// Set only in a drawing of pruning.
    pub fate: Option<Fate>,
}

/// What a drawing needs to know of one node.
struct Source {
    page: Page,
    outcome: Outcome,
    expanded: bool,
    /// The index of each choice on the page, the node it leads to, and that node's page if this
    /// is not the first way in.
    edges: Vec<(usize, u32, Option<Page>)>,
}

impl Drawing {
    pub fn of(graph: &ChoiceGraph, stage: &Stage) -> Self {
        let mut drawing = Self::from_sources(graph.nodes.iter().zip(0..).map(|(node, index)| {
            let edges = node.edges.iter().map(|edge| {
                let to = &graph.nodes[edge.to as usize];
                let page = (to.parent != Some((index, edge.choice)))
                    .then(|| stage.page(Some((node.turn, edge.choice)), to.turn));
                (edge.choice, edge.to, page)
            });
            Source {
                page: graph.page(stage, index),
                outcome: node.outcome,
                expanded: node.expanded,
                edges: edges.collect(),
            }
        }));
        let choices = (graph.nodes.iter())
            .flat_map(|node| node.edges.iter().map(|edge| (node.turn, edge.choice)));
        for (edge, choice) in drawing.edges.iter_mut().zip(choices) {
            edge.is_revised = stage.revision(Some(choice)).is_some();
        }
        drawing
    }

    fn from_sources(sources: impl Iterator<Item = Source>) -> Self {
        let mut texts = Texts::new();
        let mut intern = |text: &str| texts.intern(text);
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        for (source, from) in sources.zip(0..) {
            for (choice, to, page) in source.edges {
                let choice = source.page.move_at(choice).expect("an edge is a move on its page");
                let (action, label) = (intern(&choice.action), intern(&choice.text));
                let retelling = page.map(|page| caption::telling(&page, &mut intern));
                edges.push(Edge { from, to, action, label, retelling, ..Edge::default() });
            }
            let kind = match source.outcome {
                Outcome::Finished => Kind::Finished,
                Outcome::DeadEnd => Kind::DeadEnd,
                Outcome::OnTrack if source.expanded => Kind::Open,
                Outcome::OnTrack => Kind::Frontier,
            };
            let title = intern(caption::title(&source.page));
            let telling = caption::telling(&source.page, &mut intern);
            nodes.push(Node { kind, title, telling, ..Node::default() });
        }
        let mut drawing = Self { nodes, edges, texts: texts.finish(), ..Self::default() };
        drawing.lay_out();
        drawing
    }

    fn lay_out(&mut self) {
        let mut placing: Vec<u32> = (0..self.edges.len() as u32).collect();
        if self.view == View::Plan {
            // A step stands after all that it needs, so only its longest chain of links places it.
            let mut depths = vec![0; self.nodes.len()];
            placing.retain(|&edge| self.is_need(edge));
            for edge in placing.iter().map(|&edge| self.edge(edge)) {
                depths[edge.to as usize] =
                    depths[edge.to as usize].max(depths[edge.from as usize] + 1);
            }
            let ends =
                |&edge: &u32| [self.edge(edge).from, self.edge(edge).to].map(|it| it as usize);
            placing
                .retain(|edge| matches!(ends(edge), [from, to] if depths[from] + 1 == depths[to]));
        }
        let ends = placing.iter().map(|&edge| (self.edge(edge).from, self.edge(edge).to));
        let layout = Layout::of(self.nodes.len(), &ends.collect::<Vec<_>>());
        for (index, node) in self.nodes.iter_mut().enumerate() {
            node.layer = layout.layer[index];
            node.offset = layout.offset[index] as f32;
            node.via = layout.via[index].map(|edge| placing[edge as usize]);
        }
        self.layers = layout.layers;
    }

    /// One flat buffer, which passes between threads far faster than many objects would.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, Vec::new()).expect("a drawing is plain data")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// Such as "5 pages · 6 choices".
    pub fn size(&self) -> String {
        // The present and the goal are no steps.
        let nodes = self.nodes.len().saturating_sub(if self.view == View::Plan { 2 } else { 0 });
        let [node, edge] = self.view.nouns();
        format!("{} · {}", counted(nodes, node), counted(self.edges.len(), edge))
    }

    /// A node's words, to someone who comes by `edge`. For a state, see [`Survey::caption`].
    pub fn caption(&self, node: u32, edge: Option<u32>) -> Caption {
        let Telling { hint, preview } = self.telling(node, edge);
        let title = Some(self.text(self.node(node).title)).filter(|title| !title.is_empty());
        Caption {
            title: title.map_or_else(|| self.untitled(node), String::from),
            hint: self.text(hint).into(),
            preview: self.text(preview).into(),
        }
    }

    /// A story without places has no titles, so its pages go by how far in they are.
    fn untitled(&self, node: u32) -> String {
        match (node, self.view) {
            (0, _) => "Start".into(),
            (_, View::States) => format!("State {node}"),
            _ => format!("Turn {}", self.node(node).layer),
        }
    }

    pub fn text(&self, text: Text) -> &str {
        &self.texts[text.0 as usize]
    }

    pub fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    pub fn edge(&self, edge: u32) -> &Edge {
        &self.edges[edge as usize]
    }

    /// How a node's page reads to a player who comes by `edge`.
    pub fn telling(&self, node: u32, edge: Option<u32>) -> Telling {
        edge.and_then(|edge| self.edge(edge).retelling).unwrap_or(self.node(node).telling)
    }

    /// The numbers of the edges that leave a node.
    pub fn edges_from(&self, node: u32) -> Range<u32> {
        let start = |node| self.edges.partition_point(|edge| edge.from < node) as u32;
        start(node)..start(node + 1)
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.nodes.iter().filter(|node| node.kind == kind).count()
    }

    /// The nodes of a layer whose offsets lie in a range.
    pub fn slice(&self, layer: usize, offsets: Range<f64>) -> &[u32] {
        let nodes = self.layers.get(layer).map_or(&[][..], Vec::as_slice);
        let index = |at| nodes.partition_point(|&node| f64::from(self.node(node).offset) < at);
        &nodes[index(offsets.start)..index(offsets.end.max(offsets.start))]
    }

    /// The node of a layer that is nearest to an offset.
    pub fn nearest(&self, layer: usize, offset: f64) -> Option<u32> {
        let before = self.slice(layer, f64::MIN..offset).last();
        let after = self.slice(layer, offset..f64::MAX).first();
        let distance = |node: u32| (f64::from(self.node(node).offset) - offset).abs();
        before
            .into_iter()
            .chain(after)
            .copied()
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }
}

/// Such as "1 page" or "1,200 pages".
pub fn counted(count: usize, noun: &str) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if count == 1 { "" } else { "s" })
}
