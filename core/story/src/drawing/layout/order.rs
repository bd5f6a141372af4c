//! Orders each layer so that few edges cross.

use super::{Links, Lists};

const ROUNDS: usize = 4;

/// Sweeps back and forth, sorting nodes by their neighbours' mean rank. Keeps the best order seen.
pub(super) fn reduce_crossings(layers: &mut Vec<Vec<u32>>, links: &Links) {
    let mut fewest = crossings(layers, links);
    let mut trial = layers.clone();
    let mut rank = ranks(layers, links);
    for _ in 0..ROUNDS {
        if fewest == 0 {
            return;
        }
        for layer in trial.iter_mut().rev() {
            sort_layer(layer, &links.children, &mut rank);
        }
        for layer in &mut trial {
            sort_layer(layer, &links.parents, &mut rank);
        }
        let count = crossings(&trial, links);
        if count < fewest {
            fewest = count;
            layers.clone_from(&trial);
        }
    }
}

fn ranks(layers: &[Vec<u32>], links: &Links) -> Vec<f64> {
    let mut rank = vec![0.0; links.node_count];
    for layer in layers {
        record_ranks(layer, &mut rank);
    }
    rank
}

fn record_ranks(layer: &[u32], rank: &mut [f64]) {
    for (index, &node) in layer.iter().enumerate() {
        rank[node as usize] = index as f64;
    }
}

/// Nodes with no neighbours on that side keep their slots.
fn sort_layer(layer: &mut [u32], neighbours: &Lists, rank: &mut [f64]) {
    let mut keyed: Vec<_> =
        layer.iter().filter_map(|&node| Some((neighbours.mean(node, rank)?, node))).collect();
    keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let slots = layer.iter_mut().filter(|node| !neighbours.of(**node).is_empty());
    for (slot, (_, node)) in slots.zip(keyed) {
        *slot = node;
    }
    record_ranks(layer, rank);
}

/// Counts the pairs of forward edges that cross, with a Fenwick tree of the ends met so far.
pub(super) fn crossings(layers: &[Vec<u32>], links: &Links) -> u64 {
    let rank = ranks(layers, links);
    let mut total = 0;
    for pair in layers.windows(2) {
        let mut tree = vec![0u64; pair[1].len() + 1];
        let mut met = 0;
        for &node in &pair[0] {
            let ends = links.children.of(node).iter().map(|&end| rank[end as usize] as usize + 1);
            for mut index in ends.clone() {
                total += met;
                while index > 0 {
                    total -= tree[index];
                    index &= index - 1;
                }
            }
            for mut index in ends {
                met += 1;
                while index < tree.len() {
                    tree[index] += 1;
                    index += index & index.wrapping_neg();
                }
            }
        }
    }
    total
}
