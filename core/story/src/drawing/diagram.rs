//! A small graph whose boxes differ in size and whose links go round them, ready for SVG.

use serde::{Deserialize, Serialize};

use super::{Layout, Point};

/// How a diagram is spaced, in pixels.
pub struct Spacing {
    /// Whether ranks run down the page, rather than across it.
    pub is_downward: bool,
    pub between_ranks: f64,
    /// The room that a link takes in a rank that it only passes through.
    pub passage: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagram {
    pub size: Point,
    /// Each box's top left corner, and its size.
    pub boxes: Vec<[Point; 2]>,
    pub tracks: Vec<Track>,
}

/// The course of one link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    /// SVG path data.
    pub path: String,
    /// Where a label fits.
    pub label: Point,
}

const GAP: f64 = 10.0;

impl Diagram {
    /// Each box is a rank and a size. A link to no later a rank is drawn directly.
    pub fn of(boxes: &[(usize, Point)], links: &[(usize, usize)], spacing: &Spacing) -> Self {
        // Until the end, a point is along the ranks and then across them.
        let turned = |[x, y]: Point| if spacing.is_downward { [y, x] } else { [x, y] };
        let mut items: Vec<_> = boxes.iter().map(|&(rank, size)| (rank, turned(size))).collect();
        let mut chain = |&(from, to): &(usize, usize)| -> Vec<usize> {
            let first = items.len();
            let passed = boxes[from].0 + 1..boxes[to].0;
            items.extend(passed.map(|rank| (rank, [0.0, spacing.passage])));
            [from].into_iter().chain(first..items.len()).chain([to]).collect()
        };
        let chains: Vec<Vec<usize>> = links.iter().map(&mut chain).collect();

        let rows = in_order(&items, &chains);
        let breadth = |row: &Vec<usize>| row.iter().map(|&it| items[it].1[1] + GAP).sum::<f64>();
        let widest = rows.iter().map(breadth).fold(0.0, f64::max);
        let (mut corners, mut along) = (vec![[0.0; 2]; items.len()], 0.0);
        let mut depths = Vec::new();
        for row in &rows {
            let mut across = (widest - breadth(row) + GAP) / 2.0;
            for &item in row {
                corners[item] = [along, across];
                across += items[item].1[1] + GAP;
            }
            let depth = row.iter().map(|&it| items[it].1[0]).fold(0.0, f64::max);
            depths.push(depth);
            along += depth + spacing.between_ranks;
        }

        let port = |item: usize, is_exit: bool| {
            let ((rank, size), [along, across]) = (items[item], corners[item]);
            [along + if is_exit { depths[rank] } else { 0.0 }, across + size[1] / 2.0]
        };
        let written = |point: Point| turned(point).map(|it| format!("{it:.1}")).join(" ");
        let track = |chain: &Vec<usize>| {
            let mut path = String::new();
            for pair in chain.windows(2) {
                let (from, to) = (port(pair[0], true), port(pair[1], false));
                let reach = spacing.between_ranks * 0.55;
                let points = [from, [from[0] + reach, from[1]], [to[0] - reach, to[1]], to];
                let [a, b, c, d] = points.map(written);
                path += &format!("{}{a}C{b} {c} {d}", if path.is_empty() { 'M' } else { 'L' });
            }
            let ends = [port(chain[usize::from(chain.len() > 2)], true), port(chain[1], false)];
            Track { path, label: turned([0, 1].map(|at| (ends[0][at] + ends[1][at]) / 2.0)) }
        };
        Self {
            size: turned([(along - spacing.between_ranks).max(0.0), widest]),
            boxes: boxes.iter().zip(&corners).map(|(it, &at)| [turned(at), it.1]).collect(),
            tracks: chains.iter().map(track).collect(),
        }
    }
}

/// The items of each rank, ordered so that few links cross.
fn in_order(items: &[(usize, Point)], chains: &[Vec<usize>]) -> Vec<Vec<usize>> {
    // A layout ranks by distance from its first node, so an unseen spine holds up the items that
    // no link leads to.
    let spine = items.iter().map(|it| it.0 + 1).max().unwrap_or(0);
    let steps = chains.iter().flat_map(|chain| chain.windows(2));
    let steps = steps.filter(|pair| items[pair[0]].0 + 1 == items[pair[1]].0);
    let mut edges: Vec<_> = steps.map(|pair| (spine + pair[0], spine + pair[1])).collect();
    let mut is_led_to = vec![false; items.len()];
    edges.iter().for_each(|edge| is_led_to[edge.1 - spine] = true);
    edges.extend((1..spine).map(|rank| (rank - 1, rank)));
    edges.extend((0..items.len()).filter(|&it| !is_led_to[it]).map(|it| (items[it].0, spine + it)));
    let edges: Vec<_> = edges.into_iter().map(|(from, to)| (from as u32, to as u32)).collect();
    let layers = Layout::of(spine + items.len(), &edges).layers.into_iter().skip(1);
    let seen = |node: u32| (node as usize).checked_sub(spine);
    layers.map(|layer| layer.into_iter().filter_map(seen).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_keep_to_their_ranks_and_never_overlap() {
        let mut rng = fastrand::Rng::with_seed(9);
        for _ in 0..200 {
            let boxes: Vec<_> =
                (0..rng.usize(1..12)).map(|_| (rng.usize(..5), [90.0, 30.0])).collect();
            let mut end = || rng.usize(..boxes.len());
            let links: Vec<_> = (0..15).map(|_| (end(), end())).collect();
            let spacing = Spacing { is_downward: true, between_ranks: 20.0, passage: 4.0 };
            let diagram = Diagram::of(&boxes, &links, &spacing);
            for (a, [at, size]) in diagram.boxes.iter().enumerate() {
                assert!((0..2).all(|it| at[it] >= 0.0 && at[it] + size[it] <= diagram.size[it]));
                for (b, [other, _]) in diagram.boxes[..a].iter().enumerate() {
                    assert_eq!(boxes[a].0.cmp(&boxes[b].0), at[1].total_cmp(&other[1]));
                    assert!((0..2).any(|it| (at[it] - other[it]).abs() >= size[it]));
                }
            }
        }
    }
}
