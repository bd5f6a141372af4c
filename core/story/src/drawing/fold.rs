//! Makes one drawing from another: with branches collapsed, unfolded into a tree, or only begun.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Drawing, Edge, Kind, Lens, Route, Trail, View};

/// A drawing, with the node of its source that each of its own stands for.
pub struct Folded {
    pub drawing: Drawing,
    pub origins: Vec<u32>,
}

/// What is left of a route's edges, and whether the node at their end is collapsed.
type Lead<'a> = (&'a [u32], bool);

impl Drawing {
    /// Applies a lens's collapsing and merging. A tree keeps `played`, however far it goes.
    pub(super) fn fold(&self, lens: &Lens, played: &[String]) -> Folded {
        let trail = |route: &Route| Some(Trail::of(self, route)).filter(|it| it.beyond == 0);
        let collapsed: Vec<Trail> = lens.collapsed.iter().filter_map(trail).collect();
        if lens.merges {
            let ends: FxHashSet<u32> = collapsed.iter().map(|trail| trail.end).collect();
            return self.walk(true, Vec::new(), |source, _, _| {
                ends.contains(&source).then_some(Kind::Collapsed)
            });
        }
        let expanded = lens.expanded.iter().filter_map(trail);
        let expanded: Vec<Trail> = expanded.chain([Trail::of(self, played)]).collect();
        let leads = (collapsed.iter().map(|trail| (&trail.edges[..], true)))
            .chain(expanded.iter().map(|trail| (&trail.edges[..], false)));
        self.walk(false, leads.collect(), |_, count, leads| {
            if leads.contains(&(&[], true)) {
                return Some(Kind::Collapsed);
            }
            (count >= lens.nodes && leads.is_empty()).then_some(Kind::Frontier)
        })
    }

    /// The drawing as it stands after `steps` steps of growth, and the node of the last step. A
    /// step follows the edges of one node, breadth first; in a plan, it adds one of the plan's.
    pub fn grown(&self, steps: usize) -> (Folded, u32) {
        if self.view == View::Plan {
            let last = steps.min(self.nodes.len() - 1) as u32;
            let mut drawing = self.clone();
            drawing.nodes.truncate(last as usize + 1);
            drawing.edges.retain(|edge| edge.to <= last);
            drawing.lay_out();
            return (Folded { drawing, origins: (0..=last).collect() }, last);
        }
        let mut left = steps;
        let folded = self.walk(true, Vec::new(), |_, _, _| {
            let is_over = left == 0;
            left = left.saturating_sub(1);
            is_over.then_some(Kind::Frontier)
        });
        let last = folded.drawing.edges.last().map_or(0, |edge| edge.from);
        (folded, last)
    }

    /// How many steps of growth make the whole drawing.
    pub fn growth_steps(&self) -> usize {
        match self.view {
            View::Plan => self.nodes.len() - 1,
            _ => self.edges.chunk_by(|a, b| a.from == b.from).count(),
        }
    }

    /// Copies breadth first. Of each node with edges, `stop` may say why they are left out. It is
    /// given the node, the size of the copy so far, and the leads that pass through the node.
    fn walk(
        &self,
        merges: bool,
        leads: Vec<Lead>,
        mut stop: impl FnMut(u32, usize, &[Lead]) -> Option<Kind>,
    ) -> Folded {
        let mut drawing = Self { view: self.view, texts: self.texts.clone(), ..Self::default() };
        drawing.nodes.push(self.node(0).clone());
        let mut origins = vec![0];
        let mut copies = FxHashMap::from_iter([(0, 0)]);
        let mut pending = std::collections::VecDeque::from([(0u32, leads)]);
        while let Some((from, leads)) = pending.pop_front() {
            let source = origins[from as usize];
            let edges = self.edges_from(source);
            if edges.is_empty() {
                continue;
            }
            if let Some(kind) = stop(source, origins.len(), &leads) {
                drawing.nodes[from as usize].kind = kind;
                continue;
            }
            for index in edges {
                let (edge, next) = (self.edge(index), origins.len() as u32);
                let to = if merges { *copies.entry(edge.to).or_insert(next) } else { next };
                if to == next {
                    let onward = leads.iter().filter_map(|&(rest, is_collapsed)| {
                        Some((rest.strip_prefix(&[index])?, is_collapsed))
                    });
                    pending.push_back((to, onward.collect()));
                    origins.push(edge.to);
                    drawing.nodes.push(self.node(edge.to).clone());
                }
                drawing.edges.push(Edge { from, to, ..edge.clone() });
            }
        }
        drawing.lay_out();
        Folded { drawing, origins }
    }
}
