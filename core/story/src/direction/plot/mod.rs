//! How plot points depend on one another, and what each lever bears on.
//!
//! It is worked out from preconditions and effects, taking it that whatever could be made true once
//! can be true when it is wanted. So it needs no search, and may miss what depends on timing.

mod needs;
mod reach;

use plotwright_planner::{ActionId, Literal};
use serde::{Deserialize, Serialize};

use self::needs::Way;
use self::reach::Web;
use super::{Lever, Steering};
use crate::Story;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub topics: Vec<String>,
    /// In the story's order, by which they refer to one another.
    pub points: Vec<Point>,
    pub levers: Vec<Pull>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub name: String,
    pub topic: Option<usize>,
    pub place: Option<String>,
    /// All of these come first. What they need in turn is left out.
    pub needs: Vec<usize>,
    /// So do all of one of these lists, if there are any.
    pub needs_either: Vec<Vec<usize>>,
    /// It is lost if one of these comes too soon.
    pub ruled_out_by: Vec<usize>,
    pub is_possible: bool,
    /// Whether it can be met without a hint, a cause, a denial or a delay.
    pub is_unaided: bool,
}

/// A lever, and the points that it hints at, brings about, or puts out of reach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pull {
    /// As `(name arg arg)`.
    pub action: String,
    pub kind: Steering,
    pub points: Vec<usize>,
}

impl Plot {
    pub fn of(story: &Story) -> Self {
        let (web, direction) = (Web::new(story), &story.direction);
        let ways = needs::ways(&web);
        // A point that is lost only because what it needs is lost goes without saying.
        let nearest = |lost: Vec<usize>| {
            let is_spared = |way: &Way| !way.iter().any(|need| lost.contains(need));
            lost.iter().copied().filter(|&it| ways[it].iter().any(is_spared)).collect::<Vec<_>>()
        };
        let point = |(point, own): (&super::PlotPoint, &Vec<Way>)| {
            let mut needs = own.first().cloned().unwrap_or_default();
            needs.retain(|need| own.iter().all(|way| way.contains(need)));
            let rest = |way: &Way| way.difference(&needs).copied().collect::<Vec<_>>();
            let either: Vec<_> = own.iter().map(rest).filter(|rest| !rest.is_empty()).collect();
            Point {
                name: point.name.clone(),
                topic: point.topic,
                place: point.place.map(|place| story.tell_name(place)),
                needs_either: if needs::entails(&needs, &either, &ways) {
                    Vec::new()
                } else {
                    either
                },
                needs: needs.into_iter().collect(),
                ruled_out_by: Vec::new(),
                is_possible: !own.is_empty(),
                is_unaided: web.is_unaided(&point.condition),
            }
        };
        let mut points: Vec<Point> = direction.plot_points.iter().zip(&ways).map(point).collect();
        for rival in 0..points.len() {
            for lost in nearest(web.ruled_out_by_point(rival)) {
                points[lost].ruled_out_by.push(rival);
            }
        }

        let stretches: Vec<Vec<Literal>> =
            (0..points.len()).map(|it| web.last_stretch(it)).collect();
        let served = |action: ActionId| {
            let causes = web.causes.of_action(action);
            let met: Vec<usize> = causes.clone().flat_map(|it| web.meets[it].clone()).collect();
            let results = || causes.clone().flat_map(|it| &web.causes.all[it].results);
            let is_helped = |&point: &usize| results().any(|it| stretches[point].contains(it));
            if met.is_empty() { (0..stretches.len()).filter(is_helped).collect() } else { met }
        };
        let denied = |lever: &Lever| nearest(web.ruled_out_by_action(lever.action));
        let pull = |lever: &Lever| {
            let lifted = direction.levers.iter().filter(|delay| delay.until == Some(lever.action));
            let mut points: Vec<usize> = match lever.kind {
                Steering::Hint => lever.points_to.iter().copied().flat_map(served).collect(),
                Steering::Cause | Steering::Encounter => served(lever.action),
                Steering::Deny | Steering::Delay => denied(lever),
                Steering::Restore => lifted.flat_map(denied).collect(),
            };
            points.sort_unstable();
            points.dedup();
            Pull { action: story.action_text(lever.action), kind: lever.kind, points }
        };
        let levers = direction.levers.iter().map(pull).collect();
        Self { topics: direction.topics.clone(), points, levers }
    }

    pub fn levers_at(&self, point: usize) -> impl Iterator<Item = &Pull> {
        self.levers.iter().filter(move |lever| lever.points.contains(&point))
    }

    /// What a point depends on, in sentences.
    pub fn explain(&self, point: usize) -> Vec<String> {
        let point = &self.points[point];
        let names = |points: &[usize], joint| {
            let names: Vec<_> =
                points.iter().map(|&it| format!("“{}”", self.points[it].name)).collect();
            crate::prose::list(&names, joint)
        };
        let either: Vec<_> = point.needs_either.iter().map(|way| names(way, "and")).collect();
        let is_free = point.is_possible && point.needs.is_empty() && either.is_empty();
        let sentences = [
            (!point.is_possible, "It can never be met.".into()),
            (is_free, "It needs no other plot point.".into()),
            (!point.needs.is_empty(), format!("It needs {}.", names(&point.needs, "and"))),
            (!either.is_empty(), format!("It needs either {}.", either.join(", or "))),
            (
                !point.ruled_out_by.is_empty(),
                format!("It can be lost if {} comes first.", names(&point.ruled_out_by, "or")),
            ),
            (
                point.is_possible && !point.is_unaided,
                "It cannot be met without the director.".into(),
            ),
        ];
        sentences
            .into_iter()
            .filter_map(|(applies, sentence)| applies.then_some(sentence))
            .collect()
    }
}
