//! Gives the nodes of ordered layers their offsets.

use super::Links;

const ROUNDS: usize = 6;

/// Centring each node on its children would put the first choices of a bushy story many screens
/// apart. A stronger pull from the parents keeps the opening together.
const PARENT_PULL: f64 = 0.75;

pub(super) fn offsets(layers: &[Vec<u32>], links: &Links) -> Vec<f64> {
    let mut offset = vec![0.0; links.node_count];
    for layer in layers {
        settle(layer, &mut offset, |node, at| links.parents.mean(node, at).unwrap_or(0.0));
    }
    let between_neighbours =
        |node, at: &[f64]| match (links.parents.mean(node, at), links.children.mean(node, at)) {
            (Some(parents), Some(children)) => children + (parents - children) * PARENT_PULL,
            (parents, children) => parents.or(children).unwrap_or(at[node as usize]),
        };
    for _ in 0..ROUNDS {
        for layer in layers.iter().rev().chain(layers) {
            settle(layer, &mut offset, between_neighbours);
        }
    }
    let least = offset.iter().copied().fold(f64::INFINITY, f64::min);
    offset.iter().map(|at| at - least).collect()
}

/// Puts nodes as near their wishes as order and spacing allow, by least squares: a run of nodes
/// that would collide moves as one block, to the mean of its wishes.
fn settle(layer: &[u32], offset: &mut [f64], wish: impl Fn(u32, &[f64]) -> f64) {
    // Less its index, each node's offset only has to be no smaller than the one before.
    let mut blocks: Vec<(f64, usize)> = Vec::new();
    for (index, &node) in layer.iter().enumerate() {
        let (mut sum, mut size) = (wish(node, offset) - index as f64, 1);
        while let Some(before) = blocks.pop_if(|b| b.0 / b.1 as f64 > sum / size as f64) {
            sum += before.0;
            size += before.1;
        }
        blocks.push((sum, size));
    }
    let bases = blocks.iter().flat_map(|&(sum, size)| std::iter::repeat_n(sum / size as f64, size));
    for (index, (&node, base)) in layer.iter().zip(bases).enumerate() {
        offset[node as usize] = base + index as f64;
    }
}
