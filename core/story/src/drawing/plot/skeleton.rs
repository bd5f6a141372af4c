//! The nodes and edges of a plot's drawing, each node after what it needs.

use std::collections::BTreeSet;

use super::Tie;
use crate::direction::Plot;

/// This many leaves of one node stand in rows, since a layer of them would be too tall to read.
const CROWD: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part<'p> {
    Start,
    Point(usize),
    /// Ways that several points share, so that their edges are drawn once.
    Junction(&'p [Vec<usize>]),
}

pub(super) struct Skeleton<'p> {
    pub parts: Vec<Part<'p>>,
    /// From, to and how, sorted.
    pub ties: Vec<(u32, u32, Tie)>,
    /// The last parts are leaves that stand in rows. This gives the one node that each needs.
    pub row_parents: Vec<u32>,
}

impl<'p> Skeleton<'p> {
    pub fn of(plot: &'p Plot) -> Self {
        let junction = |point: usize| {
            let ways = &plot.points[point].needs_either;
            let sharing = plot.points.iter().filter(|other| other.needs_either == *ways).count();
            (!ways.is_empty() && sharing > 1).then_some(Part::Junction(ways))
        };
        let mut parts = vec![Part::Start];
        for point in needs_first(plot) {
            let new = junction(point).filter(|it| !parts.contains(it));
            parts.extend(new.into_iter().chain([Part::Point(point)]));
        }
        let node = |part| parts.iter().take_while(|&&it| it != part).count() as u32;
        let tied = |points: &[usize], tie| {
            Vec::from_iter(points.iter().map(|&it| (node(Part::Point(it)), tie)))
        };
        let mut ties = BTreeSet::new();
        for (&part, to) in parts.iter().zip(0..) {
            let mut sources = match part {
                Part::Start => continue,
                Part::Junction(ways) => tied(&ways.concat(), Tie::Or),
                Part::Point(index) => {
                    let point = &plot.points[index];
                    let either = match junction(index) {
                        Some(junction) => vec![(node(junction), Tie::And)],
                        None => tied(&point.needs_either.concat(), Tie::Or),
                    };
                    [tied(&point.needs, Tie::And), either, tied(&point.ruled_out_by, Tie::Not)]
                        .concat()
                }
            };
            if sources.iter().all(|&(from, tie)| from > to || tie == Tie::Not) {
                sources.push((0, Tie::And));
            }
            ties.extend(sources.into_iter().map(|(from, tie)| (from, to, tie)));
        }
        Self::with_rows_last(&parts, &ties)
    }

    fn with_rows_last(parts: &[Part<'p>], ties: &BTreeSet<(u32, u32, Tie)>) -> Self {
        let sole_parent = |node: u32| {
            let mut touching = ties.iter().filter(|it| it.0 == node || it.1 == node);
            touching.next().filter(|it| it.1 == node && touching.next().is_none()).map(|it| it.0)
        };
        let parents: Vec<Option<u32>> = (0..parts.len() as u32).map(sole_parent).collect();
        let is_crowded =
            |&parent: &u32| parents.iter().filter(|&&it| it == Some(parent)).count() >= CROWD;
        let row_parent = |&node: &usize| parents[node].filter(is_crowded);
        let mut order = Vec::from_iter(0..parts.len());
        order.sort_by_cached_key(row_parent);
        let mut renumbered = vec![0; parts.len()];
        order.iter().zip(0..).for_each(|(&old, new)| renumbered[old] = new);
        let new = |old: u32| renumbered[old as usize];
        // That a point needs only the start goes without saying.
        let drawn = ties.iter().filter(|it| row_parent(&(it.1 as usize)) != Some(0));
        let ties: BTreeSet<_> = drawn.map(|&(from, to, tie)| (new(from), new(to), tie)).collect();
        Self {
            parts: order.iter().map(|&old| parts[old]).collect(),
            ties: ties.into_iter().collect(),
            row_parents: order.iter().filter_map(row_parent).map(new).collect(),
        }
    }
}

/// Two points can each be one way to the other, and then that with a third way comes first.
fn needs_first(plot: &Plot) -> Vec<usize> {
    let (mut order, mut is_placed) = (Vec::new(), vec![false; plot.points.len()]);
    loop {
        let are_placed = |points: &Vec<usize>| points.iter().all(|&it| is_placed[it]);
        let wait = |&index: &usize| {
            let point = &plot.points[index];
            let mut ways = point.needs_either.iter();
            [
                !are_placed(&point.needs),
                !ways.clone().all(are_placed),
                !ways.any(are_placed) && !point.needs_either.is_empty(),
            ]
        };
        let waiting = (0..is_placed.len()).filter(|&it| !is_placed[it]);
        let Some(next) = waiting.min_by_key(wait) else { return order };
        is_placed[next] = true;
        order.push(next);
    }
}
