//! Simulated players.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use plotwright_story::direction::Experience;
use plotwright_story::{Move, Outcome, Stage, TurnId};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::tastes::{Conduct, Tastes};

/// The most choices that a cooperative player tries out in looking for a way to finish.
const MAX_REHEARSED: usize = 3000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerKind {
    /// Chooses at random.
    #[default]
    Uniform,
    /// Knows the manager's mind, and takes a short way to an ending.
    Cooperative,
    /// Knows the plan, and does what harms it most.
    Contrary,
    /// Does what they have done least often so far.
    Explorer,
    /// Has hidden tastes, and any level of skill.
    Mixed,
    /// Has hidden tastes, wanders, and follows hints.
    Novice,
    /// Has hidden tastes, often sees the next step, and resents hints.
    Expert,
}

impl PlayerKind {
    pub const ALL: [Self; 7] = [
        Self::Uniform,
        Self::Cooperative,
        Self::Contrary,
        Self::Explorer,
        Self::Mixed,
        Self::Novice,
        Self::Expert,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Uniform => "uniform",
            Self::Cooperative => "cooperative",
            Self::Contrary => "contrary",
            Self::Explorer => "explorer",
            Self::Mixed => "mixed",
            Self::Novice => "novice",
            Self::Expert => "expert",
        }
    }

    pub fn has_tastes(self) -> bool {
        matches!(self, Self::Mixed | Self::Novice | Self::Expert)
    }
}

impl std::str::FromStr for PlayerKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        kind.ok_or_else(|| {
            format!("the simulated players are {}", Self::ALL.map(Self::name).join(", "))
        })
    }
}

/// One simulated player, for one run.
pub struct SimulatedPlayer {
    kind: PlayerKind,
    rng: Rng,
    times_chosen: FxHashMap<Move, u32>,
    /// A cooperative player's choices still to make, last first. Empty if none finish the story.
    route: Option<Vec<usize>>,
    /// Of a player with tastes, from their first choice on.
    conduct: Option<Conduct>,
}

impl SimulatedPlayer {
    pub fn new(kind: PlayerKind, rng: Rng) -> Self {
        Self { kind, rng, times_chosen: FxHashMap::default(), route: None, conduct: None }
    }

    pub(crate) fn into_tastes(self) -> Option<Tastes> {
        self.conduct.map(|conduct| conduct.tastes)
    }

    /// The index of the next choice, on a turn that has some. `watch` follows each rehearsed choice.
    pub fn choose<E>(
        &mut self,
        stage: &mut Stage,
        turn: TurnId,
        watch: impl FnMut(&Stage) -> Result<(), E>,
    ) -> Result<usize, E> {
        Ok(match self.kind {
            PlayerKind::Uniform => {
                any_least(&mut self.rng, stage.observation(turn).choices.iter().map(|_| ()))
            }
            PlayerKind::Contrary => {
                any_least(&mut self.rng, stage.bearings(turn).iter().map(Reverse))
            }
            PlayerKind::Explorer => {
                let choices = &stage.observation(turn).choices;
                let choice = any_least(
                    &mut self.rng,
                    choices.iter().map(|choice| self.times_chosen.get(choice)),
                );
                *self.times_chosen.entry(choices[choice]).or_default() += 1;
                choice
            }
            PlayerKind::Mixed => self.choose_by_taste(None, stage, turn),
            PlayerKind::Novice => self.choose_by_taste(Some(Experience::Novice), stage, turn),
            PlayerKind::Expert => self.choose_by_taste(Some(Experience::Expert), stage, turn),
            PlayerKind::Cooperative => {
                let route = match &mut self.route {
                    Some(route) => route,
                    none => none.insert(route_to_finish(stage, turn, &mut self.rng, watch)?),
                };
                route.pop().unwrap_or_else(|| any_least(&mut self.rng, stage.bearings(turn).iter()))
            }
        })
    }

    fn choose_by_taste(
        &mut self,
        level: Option<Experience>,
        stage: &mut Stage,
        turn: TurnId,
    ) -> usize {
        let draw = || Conduct::new(Tastes::draw(&stage.story().direction, level, &mut self.rng));
        self.conduct.get_or_insert_with(draw).choose(stage, turn, &mut self.rng)
    }
}

/// The index of one of the least keys, at random.
fn any_least<K: Ord>(rng: &mut Rng, keys: impl Iterator<Item = K> + Clone) -> usize {
    let least = keys.clone().min();
    let tied = keys.enumerate().filter(|(_, key)| Some(key) == least.as_ref());
    let tied: Vec<usize> = tied.map(|(index, _)| index).collect();
    // Drawing a `usize` would give other numbers on wasm.
    tied[rng.u32(..tied.len() as u32) as usize]
}

/// Best-first search on the stage, trying first the choices that help the shortest plans.
fn route_to_finish<E>(
    stage: &mut Stage,
    start: TurnId,
    rng: &mut Rng,
    mut watch: impl FnMut(&Stage) -> Result<(), E>,
) -> Result<Vec<usize>, E> {
    let mut turns = vec![start];
    let mut parents: FxHashMap<TurnId, Option<(TurnId, usize)>> =
        FxHashMap::from_iter([(start, None)]);
    let mut open = BinaryHeap::new();
    let mut arrived = Some(start);
    for _ in 0..MAX_REHEARSED {
        if let Some(turn) = arrived.take() {
            if stage.observation(turn).outcome == Outcome::Finished {
                let back = std::iter::successors(parents[&turn], |(turn, _)| parents[turn]);
                return Ok(back.map(|(_, choice)| choice).collect());
            }
            let steps_left = stage.steps_left(turn).unwrap_or(u32::MAX);
            for (choice, &bearing) in stage.bearings(turn).iter().enumerate() {
                open.push(Reverse((steps_left, bearing, rng.u32(..), turns.len() - 1, choice)));
            }
        }
        let Some(Reverse((.., from, choice))) = open.pop() else { break };
        let next = stage.respond(turns[from], choice);
        watch(stage)?;
        parents.entry(next).or_insert_with(|| {
            let parent = (turns[from], choice);
            turns.push(next);
            arrived = Some(next);
            Some(parent)
        });
    }
    Ok(Vec::new())
}
