//! The case-based player model: those who played alike are expected to like the same things.

use plotwright_planner::ActionId;
use plotwright_story::Story;
use plotwright_story::cases::Cases;
use plotwright_story::direction::{Direction, Experience, Feature};
use rustc_hash::FxHashMap;

use super::trace::{Tallies, Trace};

/// How far apart two neighbouring levels of experience put two players.
const EXPERIENCE_STEP: f64 = 0.25;

/// Interests closer than one step of a rating are not stretched to the full scale.
const LEAST_SPREAD: f64 = 0.25;

struct Entry {
    /// An index into the stored cases.
    case: usize,
    tallies: Tallies,
    experience: Option<Experience>,
    confidence: f64,
    /// By plot point, and by lever. Only what was rated.
    interests: Vec<(u32, f64)>,
    feelings: Vec<(u32, f64)>,
}

pub struct CaseBase {
    entries: Vec<Entry>,
    /// The mean over all cases, for a plot point that no neighbour met.
    usual_interests: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    /// An index into the stored cases.
    pub case: usize,
    pub similarity: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    /// The nearest first.
    pub neighbours: Vec<Neighbour>,
    /// By plot point, from -1 to 1.
    pub interests: Vec<f64>,
    /// By lever, from -1 to 1.
    pub feelings: Vec<f64>,
    pub confidence: f64,
}

impl Prediction {
    /// On the guidelines' scale. Those use all of theirs, but means of many ratings lie close
    /// together, and would never be heard. So the least and the most liked plot points are moved to
    /// -1 and 1. Feelings keep their proportion, in which an interest is half a rating.
    pub fn stretched(&self) -> Self {
        let low = self.interests.iter().copied().fold(1.0, f64::min);
        let high = self.interests.iter().copied().fold(-1.0, f64::max);
        let (middle, reach) = ((low + high) / 2.0, (high - low).max(LEAST_SPREAD) / 2.0);
        Self {
            neighbours: self.neighbours.clone(),
            interests: self.interests.iter().map(|it| (it - middle) / reach).collect(),
            feelings: self.feelings.iter().map(|it| it / 2.0 / reach).collect(),
            confidence: self.confidence,
        }
    }
}

/// Weighted means, by index.
struct Means(Vec<(f64, f64)>);

impl Means {
    fn new(count: usize) -> Self {
        Self(vec![(0.0, 0.0); count])
    }

    fn add(&mut self, index: usize, value: f64, weight: f64) {
        self.0[index].0 += value * weight;
        self.0[index].1 += weight;
    }

    fn get(&self, index: usize) -> Option<f64> {
        let (sum, weight) = self.0[index];
        (weight > 0.0).then(|| sum / weight)
    }
}

/// For each of the stored actions, the story's, if it still has it.
pub(super) fn resolve_actions(story: &Story, cases: &Cases) -> Vec<Option<ActionId>> {
    let stored: FxHashMap<&str, usize> =
        cases.actions.iter().map(|it| it.text.as_str()).zip(0..).collect();
    let mut resolved = vec![None; cases.actions.len()];
    for action in
        (0..story.task.actions.len()).map(ActionId::new).take_while(|_| !stored.is_empty())
    {
        if let Some(&index) = stored.get(story.action_text(action).as_str()) {
            resolved[index].get_or_insert(action);
        }
    }
    resolved
}

impl Trace {
    /// Each stored case in the story's own terms, without what the story no longer has.
    pub fn of_cases<'a>(story: &Story, cases: &'a Cases) -> impl Iterator<Item = Self> + use<'a> {
        let (actions, points) =
            (resolve_actions(story, cases), resolve_points(&story.direction, cases));
        cases.cases.iter().map(move |case| Self {
            actions: case.trace.iter().map(|&it| actions[it as usize]).collect(),
            deeds: case
                .deeds
                .iter()
                .filter_map(|it| Some((it.turn, actions[it.what as usize]?)))
                .collect(),
            points: case
                .points
                .iter()
                .filter_map(|it| Some((it.turn, points[it.what as usize]?)))
                .collect(),
            experience: case.experience,
        })
    }
}

fn resolve_points(direction: &Direction, cases: &Cases) -> Vec<Option<u32>> {
    let own: FxHashMap<&str, u32> =
        direction.plot_points.iter().map(|it| it.name.as_str()).zip(0..).collect();
    cases.points.iter().map(|name| own.get(name.as_str()).copied()).collect()
}

impl CaseBase {
    pub fn new(story: &Story, cases: &Cases) -> Self {
        let direction = &story.direction;
        let points = resolve_points(direction, cases);
        let lever_of = |action| direction.levers.iter().position(|it| Some(it.action) == action);
        let levers: Vec<_> = resolve_actions(story, cases).into_iter().map(lever_of).collect();
        let mut usual = Means::new(direction.plot_points.len());
        let mut entries = Vec::new();
        for (index, (case, trace)) in
            cases.cases.iter().zip(Trace::of_cases(story, cases)).enumerate()
        {
            let interests = case.points.iter().filter_map(|it| {
                Some((points[it.what as usize]?, (it.rating? + case.overall) / 2.0))
            });
            let interests: Vec<(u32, f64)> = interests.collect();
            // It says nothing of this story, yet its empty trace would be near to everyone's.
            if trace.actions.iter().all(Option::is_none) {
                continue;
            }
            interests
                .iter()
                .for_each(|&(point, interest)| usual.add(point as usize, interest, 1.0));
            let feelings = case
                .deeds
                .iter()
                .filter_map(|it| Some((levers[it.what as usize]? as u32, it.rating?)));
            entries.push(Entry {
                case: index,
                tallies: trace.tallies(direction, &direction.rules.features),
                experience: case.experience,
                confidence: case.confidence,
                interests,
                feelings: feelings.collect(),
            });
        }
        let usual_interests =
            (0..direction.plot_points.len()).map(|it| usual.get(it).unwrap_or(0.0));
        Self { entries, usual_interests: usual_interests.collect() }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The nearest cases with their similarities, and any that are as near as the last of those.
    fn nearest(&self, direction: &Direction, trace: &Trace) -> Vec<(&Entry, f64)> {
        let rules = &direction.rules;
        let own = trace.tallies(direction, &rules.features);
        let level = trace.experience.filter(|_| rules.features.contains(&Feature::Experience));
        let distances = self.entries.iter().map(|entry| {
            let gap = level.zip(entry.experience).map_or(0, |(a, b)| (a as u8).abs_diff(b as u8));
            let gap = f64::from(gap) * EXPERIENCE_STEP;
            own.squared_distance(&entry.tallies) + gap * gap
        });
        let distances: Vec<f64> = distances.collect();
        let Some(last) = rules.neighbours.min(distances.len()).checked_sub(1) else {
            return Vec::new();
        };
        let limit = *distances.clone().select_nth_unstable_by(last, f64::total_cmp).1;
        let near = self.entries.iter().zip(distances).filter(|&(_, distance)| distance <= limit);
        let mut near: Vec<_> =
            near.map(|(entry, distance)| (entry, 1.0 / (1.0 + distance.sqrt()))).collect();
        near.sort_by(|a, b| b.1.total_cmp(&a.1));
        near
    }

    pub fn predict(&self, direction: &Direction, trace: &Trace) -> Prediction {
        let nearest = self.nearest(direction, trace);
        let (mut interests, mut confidence) =
            (Means::new(direction.plot_points.len()), Means::new(1));
        // A lever that no neighbour saw is judged by those of its sort.
        let sort = |lever: usize| {
            2 * direction.levers[lever].kind as usize
                + usize::from(direction.levers[lever].is_obvious)
        };
        let sorts = (0..direction.levers.len()).map(sort).max().map_or(0, |last| last + 1);
        let (mut feelings, mut by_sort) = (Means::new(direction.levers.len()), Means::new(sorts));
        for &(entry, similarity) in &nearest {
            confidence.add(0, entry.confidence, similarity);
            for &(point, interest) in &entry.interests {
                interests.add(point as usize, interest, similarity);
            }
            for &(lever, feeling) in &entry.feelings {
                feelings.add(lever as usize, feeling, similarity);
                by_sort.add(sort(lever as usize), feeling, similarity);
            }
        }
        let usual = self.usual_interests.iter().enumerate();
        let feeling = |lever| feelings.get(lever).or(by_sort.get(sort(lever))).unwrap_or(0.0);
        Prediction {
            neighbours: nearest
                .iter()
                .map(|&(it, similarity)| Neighbour { case: it.case, similarity })
                .collect(),
            interests: usual.map(|(point, &usual)| interests.get(point).unwrap_or(usual)).collect(),
            feelings: (0..direction.levers.len()).map(feeling).collect(),
            confidence: confidence.get(0).unwrap_or(0.0),
        }
    }
}
