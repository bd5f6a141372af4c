use super::*;

/// Graphs with cycles, self-loops, parallel edges and unreachable parts.
fn random_graphs() -> impl Iterator<Item = (usize, Vec<(u32, u32)>)> {
    (0..300).map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let count = rng.u32(1..40);
        let edges = (0..rng.u32(0..count * 4)).map(|_| (rng.u32(0..count), rng.u32(0..count)));
        (count as usize, edges.collect())
    })
}

fn crossings_by_every_pair(layout: &Layout, edges: &[(u32, u32)]) -> u64 {
    let layer = |node: u32| layout.layer[node as usize];
    let rank = |node: u32| layout.layers[layer(node) as usize].iter().position(|&n| n == node);
    let forward: std::collections::BTreeSet<_> =
        edges.iter().filter(|e| layer(e.0) + 1 == layer(e.1)).collect();
    let pairs = forward.iter().flat_map(|a| forward.iter().map(move |b| (a, b)));
    pairs
        .filter(|(a, b)| layer(a.0) == layer(b.0) && rank(a.0) < rank(b.0) && rank(a.1) > rank(b.1))
        .count() as u64
}

#[test]
fn every_node_is_placed_once_and_none_overlap() {
    for (count, edges) in random_graphs() {
        let layout = Layout::of(count, &edges);
        let mut placed = layout.layers.concat();
        placed.sort_unstable();
        assert_eq!(placed, (0..count as u32).collect::<Vec<_>>());
        for (index, layer) in layout.layers.iter().enumerate() {
            assert!(layer.iter().all(|&node| layout.layer[node as usize] as usize == index));
            for pair in layer.windows(2) {
                let gap = layout.offset[pair[1] as usize] - layout.offset[pair[0] as usize];
                assert!(gap > 1.0 - 1e-9, "gap of {gap} in {edges:?}");
            }
        }
        assert_eq!(layout.offset.iter().copied().reduce(f64::min), Some(0.0));
        assert_eq!(layout, Layout::of(count, &edges));
    }
}

#[test]
fn layers_are_distances_from_the_start() {
    for (count, edges) in random_graphs() {
        let mut distance = vec![u32::MAX; count];
        distance[0] = 0;
        for &(from, to) in edges.iter().cycle().take(edges.len() * count) {
            let through = distance[from as usize].saturating_add(1);
            distance[to as usize] = distance[to as usize].min(through);
        }
        let layout = Layout::of(count, &edges);
        for node in (1..count).filter(|&node| distance[node] != u32::MAX) {
            assert_eq!(layout.layer[node], distance[node]);
            let (from, to) = edges[layout.via[node].unwrap() as usize];
            assert_eq!((distance[from as usize] + 1, to as usize), (distance[node], node));
        }
    }
}

#[test]
fn ordering_removes_crossings_and_never_adds_any() {
    let (mut all_before, mut all_after) = (0, 0);
    for (count, edges) in random_graphs() {
        let layout = Layout::of(count, &edges);
        let before = crossings_by_every_pair(&Layout::in_layers(count, &edges), &edges);
        let after = crossings_by_every_pair(&layout, &edges);
        assert_eq!(order::crossings(&layout.layers, &Links::new(&layout.layer, &edges)), after);
        assert!(after <= before);
        all_before += before;
        all_after += after;
    }
    assert!(all_after * 3 < all_before * 2, "{all_before} crossings became {all_after}");
}

#[test]
fn trees_have_no_crossings() {
    let mut rng = fastrand::Rng::with_seed(1);
    for count in 1..80 {
        let edges: Vec<_> = (1..count).map(|node| (rng.u32(0..node), node)).collect();
        assert_eq!(crossings_by_every_pair(&Layout::of(count as usize, &edges), &edges), 0);
    }
}

#[test]
fn a_fork_that_rejoins_is_symmetric() {
    let layout = Layout::of(4, &[(0, 1), (0, 2), (1, 3), (2, 3), (3, 0)]);
    assert_eq!(layout.offset, [0.5, 0.0, 1.0, 0.5]);
}

#[test]
fn empty_deep_and_wide_graphs_are_laid_out() {
    assert!(Layout::of(0, &[]).layers.is_empty());
    let count = 100_000;
    let chain: Vec<_> = (1..count).map(|node| (node - 1, node)).collect();
    assert_eq!(Layout::of(count as usize, &chain).layers.len(), count as usize);
    let star: Vec<_> = (1..count).map(|node| (0, node)).collect();
    assert_eq!(Layout::of(count as usize, &star).layers[1].len(), star.len());
}
