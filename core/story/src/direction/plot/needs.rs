//! The plot points that each one needs: every literal is labelled with the last points on each way
//! to it, and the labels spread through the causes until none changes.

use std::collections::{BTreeSet, VecDeque};

use plotwright_planner::{Condition, Literal};

use super::reach::Web;
use crate::direction::causes::is_possible;

/// Plot points that are together enough.
pub(super) type Way = BTreeSet<usize>;

/// Past this many ways to one thing, only the shortest are kept.
const MOST_WAYS: usize = 16;

/// Without those that hold another, and the shortest first.
fn fewest(mut ways: Vec<Way>) -> Vec<Way> {
    ways.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    let mut kept: Vec<Way> = Vec::new();
    for way in ways {
        if kept.len() < MOST_WAYS && !kept.iter().any(|shorter| shorter.is_subset(&way)) {
            kept.push(way);
        }
    }
    kept
}

fn to_all(parts: impl Iterator<Item = Vec<Way>>) -> Vec<Way> {
    parts.fold(vec![Way::new()], |ways, part| {
        fewest(ways.iter().flat_map(|way| part.iter().map(move |other| way | other)).collect())
    })
}

fn to_condition(condition: &Condition, to_literal: &impl Fn(Literal) -> Vec<Way>) -> Vec<Way> {
    let to_any = |any: &Vec<Condition>| {
        fewest(any.iter().flat_map(|option| to_condition(option, to_literal)).collect())
    };
    let literals = condition.literals.iter().map(|&literal| to_literal(literal));
    to_all(literals.chain(condition.disjunctions.iter().map(to_any)))
}

struct Labels<'w> {
    web: &'w Web<'w>,
    /// By literal.
    ways: Vec<Vec<Way>>,
}

impl Labels<'_> {
    /// `point` is the one being explained, which is no way to itself.
    fn to_condition(&self, condition: &Condition, point: Option<usize>) -> Vec<Way> {
        let ways = to_condition(condition, &|literal| match point {
            Some(_) if !self.web.start.contains(&literal) => {
                let causes = self.web.causes.giving(literal).iter();
                fewest(causes.flat_map(|&cause| self.through(cause, literal, point)).collect())
            }
            _ => self.ways[literal.index()].clone(),
        });
        // No one cause need meet a point with several parts, but a condition can ask for them all.
        let is_asked = |&other: &usize| {
            let asked = self.web.condition(other);
            asked.literals.len() > 1
                && point.is_none_or(|point| self.web.condition(point) != asked)
                && is_possible(asked, &|literal| condition.literals.contains(&literal))
        };
        let asked = (0..self.web.story.direction.plot_points.len()).filter(is_asked).collect();
        to_all([ways, vec![asked]].into_iter())
    }

    /// The ways to a literal by one of its causes.
    fn through(&self, cause: usize, result: Literal, point: Option<usize>) -> Vec<Way> {
        let web = self.web;
        if !web.is_way(cause, result) {
            return Vec::new();
        }
        let conditions = web.causes.all[cause].conditions.iter();
        let before = to_all(conditions.map(|condition| self.to_condition(condition, None)));
        let met = &web.meets[cause];
        if before.is_empty() || met.is_empty() || point.is_some_and(|point| met.contains(&point)) {
            return before;
        }
        let named = met.iter().copied().filter(|&it| web.condition(it).literals.contains(&result));
        let named: Way = named.collect();
        vec![if named.is_empty() { met.iter().copied().collect() } else { named }]
    }
}

/// By point: the ways to it, with nothing in them that the rest implies. None, if it is impossible.
pub(super) fn ways(web: &Web) -> Vec<Vec<Way>> {
    let mut labels = Labels { web, ways: vec![Vec::new(); 2 * web.start.len()] };
    web.start.iter().for_each(|literal| labels.ways[literal.index()] = vec![Way::new()]);
    let mut pending: VecDeque<usize> = (0..web.causes.all.len()).collect();
    while let Some(cause) = pending.pop_front() {
        for &result in &web.causes.all[cause].results {
            let known = &labels.ways[result.index()];
            let ways = fewest([known.clone(), labels.through(cause, result, None)].concat());
            if ways != *known {
                labels.ways[result.index()] = ways;
                pending.extend(web.causes.reading(result));
            }
        }
    }
    let points = 0..web.story.direction.plot_points.len();
    simplified(points.map(|it| labels.to_condition(web.condition(it), Some(it))).collect())
}

/// Whether having met these points means having met all of one of the lists.
pub(super) fn entails(met: &Way, either: &[Vec<usize>], ways: &[Vec<Way>]) -> bool {
    // The points that cannot be met without it.
    let mut enough = Way::new();
    loop {
        let suffices = |way: &Way| {
            !way.is_disjoint(&enough)
                || either.iter().any(|all| all.iter().all(|it| way.contains(it)))
        };
        let is_new = |point: &usize| !enough.contains(point) && ways[*point].iter().all(suffices);
        let new: Vec<usize> = (0..ways.len()).filter(is_new).collect();
        if new.is_empty() {
            return !met.is_disjoint(&enough);
        }
        enough.extend(new);
    }
}

fn simplified(ways: Vec<Vec<Way>>) -> Vec<Vec<Way>> {
    // By point: those that come before it whichever way is taken. It shrinks to a fixpoint.
    let mut before: Vec<Way> = vec![(0..ways.len()).collect(); ways.len()];
    let implied =
        |way: &Way, before: &[Way]| way.iter().fold(way.clone(), |all, &it| &all | &before[it]);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (point, ways) in ways.iter().enumerate() {
            let common = ways.iter().map(|way| implied(way, &before)).reduce(|a, b| &a & &b);
            let Some(common) = common.filter(|it| *it != before[point]) else { continue };
            (before[point], has_changed) = (common, true);
        }
    }
    let simplify = |(point, ways): (usize, &Vec<Way>)| {
        let whole = ways.iter().map(|way| implied(way, &before));
        let whole = fewest(whole.filter(|way| !way.contains(&point)).collect());
        let last = |way: &Way| {
            let is_last = |&need: &usize| !way.iter().any(|&other| before[other].contains(&need));
            way.iter().copied().filter(is_last).collect()
        };
        whole.iter().map(last).collect()
    };
    ways.iter().enumerate().map(simplify).collect()
}
