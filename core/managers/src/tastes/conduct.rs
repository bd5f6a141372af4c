//! How a simulated player with tastes chooses. They go by the page and their own past, except that
//! skill shows them a step of the plan, and a hint tells them the way to what it points at.

use std::collections::VecDeque;

use fastrand::Rng;
use plotwright_planner::{ActionId, State};
use plotwright_story::direction::{ActionClass, Experience};
use plotwright_story::{Bearing, Move, Stage, Story, TurnId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Tastes;

/// The most places looked through for the way to a hinted action.
const MAX_PLACES: usize = 500;

pub(crate) struct Conduct {
    pub tastes: Tastes,
    times_chosen: FxHashMap<Move, u32>,
    points_met: Vec<usize>,
    /// The choices since the last new plot point.
    stalled: u32,
    /// What the hint that they are following points to.
    errand: Vec<ActionId>,
}

impl Conduct {
    pub fn new(tastes: Tastes) -> Self {
        let (times_chosen, points_met, errand) = Default::default();
        Self { tastes, times_chosen, points_met, stalled: 0, errand }
    }

    pub fn choose(&mut self, stage: &mut Stage, turn: TurnId, rng: &mut Rng) -> usize {
        self.read(stage, turn, rng);
        let index = self.decide(stage, turn, rng);
        let choice = stage.observation(turn).choices[index];
        *self.times_chosen.entry(choice).or_default() += 1;
        self.stalled += 1;
        if choice.action().is_some_and(|action| self.errand.contains(&action)) {
            self.errand.clear();
        }
        index
    }

    fn read(&mut self, stage: &mut Stage, turn: TurnId, rng: &mut Rng) {
        for point in stage.plot_points(turn) {
            if !self.points_met.contains(&point) {
                self.points_met.push(point);
                self.stalled = 0;
            }
        }
        let events = stage.observation(turn).events.iter();
        for lever in events.filter_map(|&event| stage.story().direction.lever(event)) {
            let heed = self.tastes.heed;
            let chance = if lever.is_obvious { (1.0 + heed) / 2.0 } else { heed };
            if !lever.points_to.is_empty() && rng.f64() < chance {
                self.errand.clone_from(&lever.points_to);
            }
        }
    }

    fn decide(&mut self, stage: &mut Stage, turn: TurnId, rng: &mut Rng) -> usize {
        let (story, page) = (stage.story().clone(), stage.observation(turn).clone());
        let find = |is_it: &dyn Fn(ActionId) -> bool| {
            page.choices.iter().position(|choice| choice.action().is_some_and(is_it))
        };
        let claim = Some(self.tastes.claimed_level);
        if let Some(answer) = find(&|it| story.direction.experience(it) == claim) {
            return answer;
        }
        if !self.errand.is_empty() {
            let step = first_step(&story, stage.insight(turn).state, &self.errand);
            match find(&|it| Some(it) == step) {
                Some(step) => return step,
                None => self.errand.clear(),
            }
        }
        if let Some(ask) = find(&|it| story.direction.asks_hint(it))
            && self.stalled >= self.tastes.patience
            && rng.f64() < self.tastes.heed
        {
            return ask;
        }
        let appeal = |&choice| self.appeal(&story, &page.seen, choice);
        let mut weights: Vec<f64> = page.choices.iter().map(appeal).collect();
        if rng.f64() < self.tastes.skill {
            let bearings = stage.bearings(turn);
            if bearings.contains(&Bearing::Constituent) {
                let idle = weights.iter_mut().zip(bearings);
                idle.filter(|it| *it.1 != Bearing::Constituent).for_each(|it| *it.0 = 0.0);
            }
        }
        let mut left = rng.f64() * weights.iter().sum::<f64>();
        let is_drawn = |weight: &f64| {
            left -= weight;
            left < 0.0
        };
        weights.iter().position(is_drawn).unwrap_or(0)
    }

    fn appeal(&self, story: &Story, seen: &[u64], choice: Move) -> f64 {
        let times = f64::from(self.times_chosen.get(&choice).copied().unwrap_or(0));
        let Some(action) = choice.action() else { return 0.5 / (1.0 + times) };
        let direction = &story.direction;
        if direction.asks_hint(action) {
            return 0.1 * self.tastes.heed;
        }
        let is_move = direction.class(action) == ActionClass::Movement;
        let habit = match (self.tastes.level, is_move) {
            (Experience::Novice, true) | (Experience::Expert, false) => 2.0,
            _ => 1.0,
        };
        // A way may be worth taking again; a thing already done hardly is.
        let staleness = if is_move { 1.0 + times } else { 1.0 + 10.0 * times };
        // The wording of a choice gives away its topic, though not how good it will be.
        let after = story.task.apply(action, seen);
        let mut points = direction.plot_points.iter().enumerate();
        let promised = points.find(|(index, point)| {
            point.condition.holds(&after)
                && !point.condition.holds(seen)
                && !self.points_met.contains(index)
        });
        let taste = promised.and_then(|it| it.1.topic).map_or(0.0, |it| self.tastes.topics[it]);
        let pull = 1.0 + 0.8 * taste;
        habit * pull * pull / staleness
    }
}

/// One of the actions if it can be taken, or else the first move on a shortest way to one.
fn first_step(story: &Story, start: State, wanted: &[ActionId]) -> Option<ActionId> {
    let mut seen = FxHashSet::from_iter([start.clone()]);
    let mut open = VecDeque::from([(start, None)]);
    while let Some((state, first)) = open.pop_front() {
        for action in story.choices(&state).into_iter().filter_map(Move::action) {
            if wanted.contains(&action) {
                return first.or(Some(action));
            }
            if story.direction.class(action) == ActionClass::Movement && seen.len() < MAX_PLACES {
                let next = story.after(&state, Move::Act(action));
                open.extend(seen.insert(next.clone()).then_some((next, first.or(Some(action)))));
            }
        }
    }
    None
}
