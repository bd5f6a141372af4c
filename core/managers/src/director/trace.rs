//! What one player did and met, and the features by which two players are compared.

use std::ops::Range;

use plotwright_planner::ActionId;
use plotwright_story::direction::{ActionClass, Direction, Experience, Feature, Steering};
use rustc_hash::FxHashSet;

/// Traces are compared by this many actions at most.
const MAX_COMPARED: usize = 400;

/// This much of a style counts as one action. Authors' usual steps are 40 and 100.
const STYLE_STEP: i64 = 10;

const UNIQUE: usize = ActionClass::ALL.len();
const REPEATED: usize = UNIQUE + 1;
const FIRST_VISITS: usize = REPEATED + 1;
const DEEDS: usize = FIRST_VISITS + 1;
const KINDS: usize = DEEDS + 1;
const TOPICS: usize = KINDS + Steering::ALL.len();

/// Turns count the choices made before.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trace {
    /// `None` for waiting, and for what the story no longer has.
    pub actions: Vec<Option<ActionId>>,
    /// The levers that the player witnessed, by turn.
    pub deeds: Vec<(u32, ActionId)>,
    /// The plot points met, by turn.
    pub points: Vec<(u32, u32)>,
    pub experience: Option<Experience>,
}

/// For each length of a trace, the counts that its features are made of.
pub(super) struct Tallies {
    counts: Vec<u16>,
    width: usize,
}

fn columns(feature: Feature, direction: &Direction) -> Range<usize> {
    match feature {
        Feature::Actions => 0..FIRST_VISITS,
        Feature::FirstVisits => FIRST_VISITS..DEEDS,
        Feature::Director => DEEDS..TOPICS,
        Feature::Topics => TOPICS..TOPICS + direction.topics.len(),
        Feature::Styles => {
            let first = TOPICS + direction.topics.len();
            first..first + direction.styles.len()
        }
        Feature::Experience => 0..0,
    }
}

impl Trace {
    /// The features of the first `length` actions: counts, each divided by that length.
    pub fn features(&self, direction: &Direction, groups: &[Feature], length: usize) -> Vec<f64> {
        let tallies = self.tallies(direction, groups);
        let length = length.min(tallies.length());
        tallies.at(length).iter().map(|&count| f64::from(count) / length.max(1) as f64).collect()
    }

    /// What each of a group's features is, in their order.
    pub fn feature_names(direction: &Direction, group: Feature) -> Vec<String> {
        let shares = ActionClass::NAMES.iter().chain(&[
            "new actions",
            "repeated actions",
            "first-visit actions",
        ]);
        let shares = shares.map(|name| format!("share of {name}"));
        let kinds = Steering::NAMES.iter().map(|kind| format!("{kind} levers"));
        let topics = direction.topics.iter().map(|topic| format!("“{topic}” points"));
        let styles = direction.styles.iter().map(|style| format!("signs of “{style}”"));
        let rates = ["levers".to_owned()].into_iter().chain(kinds).chain(topics).chain(styles);
        let names: Vec<String> = shares.chain(rates.map(|name| name + " per action")).collect();
        names[columns(group, direction)].to_vec()
    }

    pub(super) fn tallies(&self, direction: &Direction, groups: &[Feature]) -> Tallies {
        let kept: Vec<usize> = groups.iter().flat_map(|&group| columns(group, direction)).collect();
        let length = self.actions.len().min(MAX_COMPARED);
        let mut counts = Vec::with_capacity(kept.len() * (length + 1));
        let styles = columns(Feature::Styles, direction);
        let mut row = vec![0u16; styles.end];
        let add = |row: &mut [u16], column: usize| row[column] = row[column].saturating_add(1);
        let (mut done, mut visited, mut is_first_visit) =
            (FxHashSet::default(), FxHashSet::default(), true);
        let (mut deeds, mut points) = (self.deeds.iter().peekable(), self.points.iter().peekable());
        for turn in 0..=length {
            if let Some(&action) = turn.checked_sub(1).map(|last| &self.actions[last]) {
                let class = action.map_or(ActionClass::NoEffect, |it| direction.class(it));
                let is_new = done.insert(action);
                add(&mut row, class as usize);
                add(&mut row, if is_new { UNIQUE } else { REPEATED });
                let shown = action.map_or(&[][..], |it| direction.shows(it));
                for (count, by) in row[styles.clone()].iter_mut().zip(shown) {
                    let steps = (by / STYLE_STEP).clamp(i16::MIN.into(), i16::MAX.into());
                    *count = count.saturating_add_signed(steps as i16);
                }
                match action.and_then(|it| direction.destination(it)) {
                    Some(place) => is_first_visit = visited.insert(place),
                    None if is_first_visit && is_new => add(&mut row, FIRST_VISITS),
                    None => {}
                }
            }
            // The director decides before this turn's lever, so that is not counted yet.
            while let Some(&(_, deed)) = deeds.next_if(|deed| (deed.0 as usize) < turn) {
                add(&mut row, DEEDS);
                direction
                    .lever(deed)
                    .into_iter()
                    .for_each(|it| add(&mut row, KINDS + it.kind as usize));
            }
            while let Some(&(_, point)) = points.next_if(|point| point.0 as usize <= turn) {
                let topic = direction.plot_points[point as usize].topic;
                topic.into_iter().for_each(|topic| add(&mut row, TOPICS + topic));
            }
            counts.extend(kept.iter().map(|&column| row[column]));
        }
        Tallies { counts, width: kept.len() }
    }
}

impl Tallies {
    pub fn length(&self) -> usize {
        self.counts.len().checked_div(self.width).map_or(0, |rows| rows - 1)
    }

    fn at(&self, length: usize) -> &[u16] {
        &self.counts[length * self.width..][..self.width]
    }

    /// Between the features of the two traces, cut to the shorter one's length.
    pub fn squared_distance(&self, other: &Self) -> f64 {
        let length = self.length().min(other.length());
        let pairs = self.at(length).iter().zip(other.at(length));
        let sum: u64 = pairs.map(|(a, b)| u64::from(a.abs_diff(*b)).pow(2)).sum();
        sum as f64 / (length * length).max(1) as f64
    }
}
