//! Layered layout of any directed graph, in near-linear time and without recursion.
//!
//! A node's layer is its distance from the start. No edge then skips a layer on its way forward,
//! so the dummy nodes that make the classic method quadratic are not needed. Edges that lead back
//! or sideways have no say in the layout.

mod order;
mod place;
#[cfg(test)]
mod tests;

/// With more nodes than this, too many edges cross for it to matter how many.
const MOST_TO_UNTANGLE: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The nodes of each layer, by rising offset.
    pub layers: Vec<Vec<u32>>,
    /// Each node's layer.
    pub layer: Vec<u32>,
    /// Each node's position along its layer. The least is 0, and neighbours are at least 1 apart.
    pub offset: Vec<f64>,
    /// For each node but a root, the index of the last edge of a shortest path to it.
    pub via: Vec<Option<u32>>,
}

impl Layout {
    /// Lays out nodes `0..node_count` from node 0. What that does not reach gets roots of its own.
    pub fn of(node_count: usize, edges: &[(u32, u32)]) -> Self {
        let mut layout = Self::in_layers(node_count, edges);
        let links = Links::new(&layout.layer, edges);
        if node_count <= MOST_TO_UNTANGLE {
            order::reduce_crossings(&mut layout.layers, &links);
        }
        layout.offset = place::offsets(&layout.layers, &links);
        layout
    }

    /// Breadth-first order keeps siblings together, so a tree starts out with no crossings.
    fn in_layers(node_count: usize, edges: &[(u32, u32)]) -> Self {
        let leaving = Lists::grouping(node_count, edges.iter().map(|edge| edge.0));
        let mut layers: Vec<Vec<u32>> = Vec::new();
        let mut layer = vec![0; node_count];
        let mut via = vec![None; node_count];
        let mut seen = vec![false; node_count];
        let mut queue = std::collections::VecDeque::new();
        for root in 0..node_count {
            if !std::mem::replace(&mut seen[root], true) {
                queue.push_back(root as u32);
            }
            while let Some(node) = queue.pop_front() {
                let depth = layer[node as usize];
                if layers.len() == depth as usize {
                    layers.push(Vec::new());
                }
                layers[depth as usize].push(node);
                for &edge in leaving.of(node) {
                    let to = edges[edge as usize].1 as usize;
                    if !std::mem::replace(&mut seen[to], true) {
                        layer[to] = depth + 1;
                        via[to] = Some(edge);
                        queue.push_back(to as u32);
                    }
                }
            }
        }
        Self { layers, layer, offset: Vec::new(), via }
    }
}

/// Each node's distinct neighbours in the layers on either side.
struct Links {
    parents: Lists,
    children: Lists,
    node_count: usize,
}

impl Links {
    fn new(layer: &[u32], edges: &[(u32, u32)]) -> Self {
        let is_forward = |&(from, to): &(u32, u32)| layer[from as usize] + 1 == layer[to as usize];
        let forward: Vec<_> = edges.iter().copied().filter(is_forward).collect();
        let node_count = layer.len();
        let parents = Lists::new(node_count, forward.iter().map(|&(a, b)| (b, a)).collect());
        Self { parents, children: Lists::new(node_count, forward), node_count }
    }
}

/// A sorted set of numbers for each node, all in one allocation.
#[derive(Default)]
pub struct Lists {
    starts: Vec<usize>,
    items: Vec<u32>,
}

impl Lists {
    fn new(node_count: usize, mut pairs: Vec<(u32, u32)>) -> Self {
        pairs.sort_unstable();
        pairs.dedup();
        let starts = Self::grouping(node_count, pairs.iter().map(|pair| pair.0)).starts;
        Self { starts, items: pairs.into_iter().map(|(_, item)| item).collect() }
    }

    /// For each node, the places at which it comes in `nodes`.
    pub fn grouping(node_count: usize, nodes: impl Iterator<Item = u32> + Clone) -> Self {
        let mut starts = vec![0; node_count + 1];
        nodes.clone().for_each(|node| starts[node as usize + 1] += 1);
        for node in 0..node_count {
            starts[node + 1] += starts[node];
        }
        let (mut next, mut items) = (starts.clone(), vec![0; starts[node_count]]);
        for (node, place) in nodes.zip(0..) {
            items[next[node as usize]] = place;
            next[node as usize] += 1;
        }
        Self { starts, items }
    }

    pub fn of(&self, node: u32) -> &[u32] {
        &self.items[self.starts[node as usize]..self.starts[node as usize + 1]]
    }

    /// The mean of `values` over the node's list, unless that is empty.
    fn mean(&self, node: u32, values: &[f64]) -> Option<f64> {
        let list = self.of(node);
        let sum: f64 = list.iter().map(|&other| values[other as usize]).sum();
        (!list.is_empty()).then(|| sum / list.len() as f64)
    }
}
