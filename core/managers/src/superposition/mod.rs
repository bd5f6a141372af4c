//! `superposition`: commits to no world, and picks each page so as to give the story its best
//! chance of being finished.

mod game;
mod lookahead;
mod policy;

use std::rc::Rc;

use plotwright_planner::State;
use plotwright_story::{
    Bearing, Insight, Manager, Move, Observation, Response, Revision, Story, Turn,
};

use self::game::Game;
use self::policy::Policy;
use crate::guide::{Budgets, Course, Deed, Round};
use crate::revise::{Belief, History, Reviser};
use crate::worlds::{Branch, Traced};

/// Predicts the player's choices.
pub trait PlayerModel {
    /// A weight for each of the page's choices. They need not add up to one.
    fn weights(&self, story: &Story, page: &Observation) -> Vec<f64>;
}

/// Every choice is as likely as any other.
pub struct UniformModel;

impl PlayerModel for UniformModel {
    fn weights(&self, _: &Story, page: &Observation) -> Vec<f64> {
        vec![1.0; page.choices.len()]
    }
}

/// A model's weights as chances. If they make no sense, every choice is equally likely.
fn chances(model: &dyn PlayerModel, story: &Story, page: &Observation) -> Vec<f64> {
    let weights = model.weights(story, page);
    let total: f64 = weights.iter().sum();
    if weights.len() == page.choices.len()
        && total.is_normal()
        && weights.iter().all(|&weight| weight >= 0.0)
    {
        return weights.into_iter().map(|weight| weight / total).collect();
    }
    vec![1.0 / page.choices.len() as f64; page.choices.len()]
}

pub(crate) struct Superposition {
    reviser: Reviser,
    model: Rc<dyn PlayerModel>,
    /// `None` if the game is too large to solve.
    policy: Option<Policy>,
}

impl Superposition {
    pub fn new(story: Rc<Story>, model: Rc<dyn PlayerModel>, budgets: Budgets) -> Self {
        let mut reviser = Reviser::new(story.clone(), History::Open, budgets);
        let game = Game::explore(&story, &mut reviser.atlas, &*model, budgets.game);
        let policy = game.map(|game| Policy::solve(game, &story, &reviser.atlas));
        Self { reviser, model, policy }
    }

    fn step(&mut self, belief: &Belief, choice: Move) -> Response<Belief> {
        let preferred = belief.worlds.by_preference(&self.reviser.story, &belief.real.state);
        if let Some(policy) = &self.policy {
            let atlas = &mut self.reviser.atlas;
            let before = atlas.trace(&preferred);
            let after = atlas.choose(before, choice);
            let page = policy.page_after(&after);
            let branch = atlas
                .round(&after, |_, _| true)
                .into_iter()
                .find(|branch| Some(branch.page) == page);
            return match branch
                .and_then(|branch| self.lead(&branch, |_| true).map(|lead| (branch, lead)))
            {
                Some((branch, lead)) => self.show(belief, choice, &preferred, &branch, lead),
                None => self.reviser.step(belief, choice),
            };
        }
        let fallback = self.reviser.step(belief, choice);
        match self.improve_on(&fallback.turn, &preferred, choice) {
            Some((branch, lead)) => self.show(belief, choice, &preferred, &branch, lead),
            None => fallback,
        }
    }

    /// The world to take as real on a page: the nearest to what was authored, and then, to avoid
    /// needless revisions, one that follows from the real world so far.
    fn lead(
        &mut self,
        branch: &Branch,
        accepts: impl Fn(&Course) -> bool,
    ) -> Option<(Traced, Course)> {
        let Reviser { story, atlas, .. } = &mut self.reviser;
        let preference = |traced: &&Traced| {
            let state = atlas.state(traced.world);
            let distance = atlas.guide.distances().and_then(|distances| distances.of(state));
            (story.variety.rank(state), traced.origin > 0, distance, traced.origin, state)
        };
        let traced = *branch.worlds.iter().min_by_key(preference)?;
        let course = atlas.guide.assess(atlas.state(traced.world).into());
        accepts(&course).then_some((traced, course))
    }

    fn show(
        &mut self,
        belief: &Belief,
        choice: Move,
        preferred: &[State],
        branch: &Branch,
        (lead, real): (Traced, Course),
    ) -> Response<Belief> {
        let (story, observation) =
            (&self.reviser.story, self.reviser.atlas.observation(branch.page));
        let witnessed =
            |actor| observation.events.iter().find(|&&action| story.cast.actor(action) == actor);
        let deeds = story
            .cast
            .others
            .iter()
            .map(|&actor| witnessed(actor).map(|&action| Deed { action, is_witnessed: true }));
        let round: Round = deeds.collect();
        let revision = (lead.origin > 0).then(|| Revision::World {
            before: belief.real.state.clone(),
            now: preferred[lead.origin as usize].clone(),
        });
        Response { turn: self.reviser.turn(belief, choice, &round, real, observation), revision }
    }
}

impl Manager for Superposition {
    type Memory = Belief;

    fn open(&mut self, _seed: u64) -> Response<Belief> {
        let belief = self.reviser.at_start();
        self.step(&belief, Move::Wait)
    }

    fn respond(&mut self, turn: &Turn<Belief>, choice: Move) -> Response<Belief> {
        self.step(&turn.memory, choice)
    }

    fn bearings(&mut self, turn: &Turn<Belief>) -> Vec<Bearing> {
        self.reviser.bearings(turn)
    }

    fn work(&self) -> u64 {
        self.reviser.work()
    }

    fn insight(&mut self, turn: &Turn<Belief>) -> Insight {
        let insight = self.reviser.insight(turn);
        let Some(policy) = &self.policy else { return Insight { is_exact: false, ..insight } };
        let worlds = self.reviser.atlas.trace(&insight.worlds);
        let chance = match turn.observation.choices.is_empty() {
            true => None,
            false => policy.chance(&worlds),
        };
        Insight { is_exact: policy.has_converged, chance, ..insight }
    }

    fn bytes(belief: &Belief) -> usize {
        Reviser::bytes(belief)
    }
}
