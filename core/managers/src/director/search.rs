//! Expectimax over the director's levers and the player's choices. Other characters are taken to
//! stand still.

use std::ops::Range;
use std::rc::Rc;

use plotwright_planner::{ActionId, State, StateId, StateSet};
use plotwright_story::direction::Steering;
use plotwright_story::{Actor, Story};
use rustc_hash::FxHashMap;

use super::choices::ChoiceModel;
use super::guidelines::{Flow, Valuation};
use super::relevance::{LeverSet, Relevance, only};

/// How much likelier a hint makes what it points to.
const HINT_FACTOR: f64 = 2.0;

/// What stays the same from one decision to the next.
pub struct Search {
    story: Rc<Story>,
    relevance: Relevance,
    pub choices: ChoiceModel,
    /// The positions valued so far.
    pub work: u64,
}

/// One decision.
pub struct Question<'a> {
    pub state: &'a [u64],
    pub valuation: Valuation<'a>,
    /// The plot points met, in order.
    pub points: &'a [usize],
    /// By lever.
    pub is_spent: &'a [bool],
    /// The levers whose hints still stand.
    pub hinted: &'a [usize],
    /// Whether the director may hint, until the next plot point.
    pub may_hint: bool,
    pub plies: u8,
    /// The most choices to follow at each of the player's plies, the likeliest first.
    pub breadth: usize,
    /// The most positions to value.
    pub budget: u64,
}

#[derive(Clone, Copy)]
struct Choice {
    to: StateId,
    weight: f64,
    hinted_by: LeverSet,
    levers: LeverSet,
}

struct Spot {
    is_ending: bool,
    /// The mean, over the plot points met by then.
    interest: f64,
    /// In `Tree::points`: those that hold here, and were not met before the search.
    points: Range<u32>,
    choices: Option<Range<u32>>,
    /// In `Tree::pulls`: the levers that are enabled, and where each leads once that is known.
    pulls: Option<Range<u32>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    spot: StateId,
    plies: u8,
    flow: Flow,
    hints: LeverSet,
}

struct Tree<'a> {
    search: &'a Search,
    question: &'a Question<'a>,
    unmet: Vec<usize>,
    past_interest: f64,
    states: StateSet,
    spots: Vec<Spot>,
    points: Vec<u16>,
    choices: Vec<Choice>,
    pulls: Vec<(usize, Option<StateId>)>,
    scratch: State,
    /// Of positions at which the director is to move.
    values: FxHashMap<Position, f64>,
    reaches: FxHashMap<(StateId, u8), LeverSet>,
    work: u64,
}

impl Search {
    pub fn new(story: Rc<Story>, choices: ChoiceModel) -> Self {
        Self { relevance: Relevance::new(&story), story, choices, work: 0 }
    }

    /// The value of doing nothing, and then of each of these levers. `None` past the budget.
    pub fn weigh(&mut self, question: &Question, levers: &[usize]) -> Option<Vec<f64>> {
        let direction = &self.story.direction;
        let interests = &question.valuation.prediction.interests;
        let mut tree = Tree {
            search: self,
            question,
            unmet: (0..direction.plot_points.len())
                .filter(|it| !question.points.contains(it))
                .collect(),
            past_interest: question.points.iter().map(|&point| interests[point]).sum(),
            states: StateSet::new(question.state.len()),
            spots: Vec::new(),
            points: Vec::new(),
            choices: Vec::new(),
            pulls: Vec::new(),
            scratch: question.state.into(),
            values: FxHashMap::default(),
            reaches: FxHashMap::default(),
            work: 0,
        };
        let root = Position {
            spot: tree.admit(),
            plies: question.plies.max(1),
            flow: question
                .points
                .iter()
                .fold(Flow::default(), |flow, &it| flow.then(direction, it)),
            hints: question.hinted.iter().fold(0, |all, &lever| all | only(lever)),
        };
        let mut values = vec![tree.player(Position { plies: root.plies - 1, ..root })];
        for &lever in levers {
            let to = tree.after(root.spot, direction.levers[lever].action);
            values.push(tree.pulling(root, lever, to));
        }
        let work = tree.work;
        self.work += work;
        (work <= question.budget).then_some(values)
    }
}

impl Tree<'_> {
    fn admit(&mut self) -> StateId {
        let (spot, is_new) = self.states.insert(&self.scratch);
        if is_new {
            let (story, first) = (&self.search.story, self.points.len());
            let holds = |point: &&usize| {
                story.direction.plot_points[**point].condition.holds(&self.scratch)
            };
            self.points.extend(self.unmet.iter().filter(holds).map(|&point| point as u16));
            let interests = &self.question.valuation.prediction.interests;
            let fresh = &self.points[first..];
            let sum = self.past_interest
                + fresh.iter().map(|&it| interests[usize::from(it)]).sum::<f64>();
            self.spots.push(Spot {
                is_ending: story.task.goal.holds(&self.scratch),
                interest: sum / (self.question.points.len() + fresh.len()).max(1) as f64,
                points: first as u32..self.points.len() as u32,
                choices: None,
                pulls: None,
            });
            self.work += 2;
        }
        spot
    }

    fn after(&mut self, spot: StateId, action: ActionId) -> StateId {
        self.search.story.task.apply_into(action, self.states.get(spot), &mut self.scratch);
        self.admit()
    }

    fn points(&self, spot: StateId) -> &[u16] {
        let Range { start, end } = self.spots[spot.index()].points;
        &self.points[start as usize..end as usize]
    }

    fn choices(&mut self, spot: StateId) -> Range<u32> {
        if let Some(known) = self.spots[spot.index()].choices.clone() {
            return known;
        }
        let Search { story, relevance, choices: model, .. } = self.search;
        let mut actions = story.options(self.states.get(spot), Actor::Player);
        actions.retain(|&action| !story.direction.asks_hint(action));
        let first = self.choices.len();
        for action in actions {
            let (to, weight) = (self.after(spot, action), model.weight(action));
            self.choices.push(Choice {
                to,
                weight,
                hinted_by: relevance.hinted_by(action),
                levers: relevance.of(action),
            });
        }
        // Those that can be hinted at come first, or a hint could fall outside the breadth.
        self.choices[first..].sort_by(|a, b| {
            (b.hinted_by != 0).cmp(&(a.hinted_by != 0)).then(b.weight.total_cmp(&a.weight))
        });
        let range = first as u32..self.choices.len() as u32;
        self.spots[spot.index()].choices.insert(range).clone()
    }

    fn pulls(&mut self, spot: StateId) -> Range<u32> {
        if let Some(known) = self.spots[spot.index()].pulls.clone() {
            return known;
        }
        let (story, first) = (&self.search.story, self.pulls.len() as u32);
        for (index, lever) in story.direction.levers.iter().enumerate() {
            if !self.question.is_spent[index]
                && story.task.action(lever.action).precondition.holds(self.states.get(spot))
            {
                self.pulls.push((index, None));
            }
        }
        self.spots[spot.index()].pulls.insert(first..self.pulls.len() as u32).clone()
    }

    fn pulled(&mut self, spot: StateId, pull: u32) -> StateId {
        let (lever, known) = self.pulls[pull as usize];
        let to = known
            .unwrap_or_else(|| self.after(spot, self.search.story.direction.levers[lever].action));
        self.pulls[pull as usize].1 = Some(to);
        to
    }

    /// The narrow levers that bear on any choice within so many plies, the director moving first.
    fn reach(&mut self, spot: StateId, plies: u8) -> LeverSet {
        if plies < 2 || self.spots[spot.index()].is_ending || self.work > self.question.budget {
            return 0;
        }
        if let Some(&known) = self.reaches.get(&(spot, plies)) {
            return known;
        }
        let mut levers = self.reach_by_player(spot, plies - 1);
        for pull in self.pulls(spot) {
            if only(self.pulls[pull as usize].0) & self.search.relevance.narrow == 0 {
                let to = self.pulled(spot, pull);
                levers |= self.reach_by_player(to, plies - 1);
            }
        }
        self.reaches.insert((spot, plies), levers);
        levers
    }

    fn reach_by_player(&mut self, spot: StateId, plies: u8) -> LeverSet {
        let choices = self.choices(spot);
        // A player who is blocked from everything stays put.
        let mut levers = self.reach(spot, plies - 1);
        for choice in choices {
            let choice = self.choices[choice as usize];
            levers |= choice.levers | self.reach(choice.to, plies - 1);
        }
        levers
    }

    /// The position one ply on.
    fn step(&self, from: Position, to: StateId) -> Position {
        let before = self.points(from.spot);
        let fresh = self.points(to).iter().filter(|point| !before.contains(point));
        let flow =
            fresh.fold(from.flow, |flow, &it| flow.then(&self.search.story.direction, it.into()));
        Position { spot: to, plies: from.plies - 1, flow, hints: from.hints }
    }

    fn leaf(&self, at: Position) -> Option<f64> {
        let spot = &self.spots[at.spot.index()];
        let is_over = at.plies == 0 || spot.is_ending || self.work > self.question.budget;
        is_over.then(|| self.question.valuation.leaf(spot.interest, at.flow))
    }

    fn pulling(&mut self, from: Position, lever: usize, to: StateId) -> f64 {
        let mut next = self.step(from, to);
        if !self.search.story.direction.levers[lever].points_to.is_empty() {
            next.hints |= only(lever);
        }
        self.player(next) - self.question.valuation.cost(lever)
    }

    fn director(&mut self, mut at: Position) -> f64 {
        if let Some(value) = self.leaf(at) {
            return value;
        }
        let (search, reach) = (self.search, self.reach(at.spot, at.plies));
        at.hints &= reach | !search.relevance.narrow;
        if let Some(&known) = self.values.get(&at) {
            return known;
        }
        self.work += 1;
        let may_hint = self.question.may_hint && self.points(at.spot).is_empty();
        let mut best = self.player(Position { plies: at.plies - 1, ..at });
        for pull in self.pulls(at.spot) {
            let lever = self.pulls[pull as usize].0;
            let is_hint = search.story.direction.levers[lever].kind == Steering::Hint;
            let is_idle = only(lever) & (at.hints | search.relevance.narrow & !reach) != 0;
            if is_idle || (is_hint && (!may_hint || only(lever) == 0)) {
                continue;
            }
            let to = self.pulled(at.spot, pull);
            if is_hint || to != at.spot {
                best = best.max(self.pulling(at, lever, to));
            }
        }
        self.values.insert(at, best);
        best
    }

    fn player(&mut self, at: Position) -> f64 {
        if let Some(value) = self.leaf(at) {
            return value;
        }
        self.work += 1;
        let (mut sum, mut total) = (0.0, 0.0);
        for choice in self.choices(at.spot).take(self.question.breadth) {
            let Choice { to, weight, hinted_by, .. } = self.choices[choice as usize];
            let weight = if hinted_by & at.hints != 0 { weight * HINT_FACTOR } else { weight };
            sum += weight * self.director(self.step(at, to));
            total += weight;
        }
        if total > 0.0 {
            sum / total
        } else {
            self.director(Position { plies: at.plies - 1, ..at })
        }
    }
}
