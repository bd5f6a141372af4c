//! Plays a story many times with a simulated player.

use std::convert::Infallible;

use fastrand::Rng;
use plotwright_story::cases::{Cases, Recap};
use plotwright_story::{Outcome, Playthrough, RunLog, Stage};
use serde::{Deserialize, Serialize};

use crate::{PlayerKind, SimulatedPlayer, Tastes};

/// Past this size a stage is cleared, so that memory does not grow with runs.
const MAX_STAGE_BYTES: usize = 128 << 20;

pub struct Simulation {
    pub player: PlayerKind,
    seeds: Rng,
    max_turns: usize,
    pub tally: Tally,
    tastes: Option<Tastes>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub runs: u64,
    pub finished: u64,
    /// Still going at the turn limit.
    pub on_track: u64,
    pub dead_end: u64,
    /// Of those on track, how many are not proved finishable, because a search ran out of budget.
    pub unproved: u64,
}

impl Simulation {
    pub fn new(player: PlayerKind, seed: u64, max_turns: usize) -> Self {
        Self {
            player,
            seeds: Rng::with_seed(seed),
            max_turns,
            tally: Tally::default(),
            tastes: None,
        }
    }

    /// Those of the last run's player, if they had any and the story has plot points.
    pub fn tastes(&self) -> Option<&Tastes> {
        self.tastes.as_ref()
    }

    /// Has the last run's player rate it, and adds that and their choices to some cases.
    pub fn teach(&self, stage: &mut Stage, playthrough: &Playthrough, cases: &mut Cases) {
        if let Some(tastes) = &self.tastes {
            let recap = Recap::of(stage, playthrough);
            cases.add(&recap, &tastes.ratings(stage.story(), &recap));
            cases.count_choices(&RunLog::of(playthrough, stage));
        }
    }

    pub fn run(&mut self, stage: &mut Stage) -> Playthrough {
        let Ok(playthrough) = self.run_watched(stage, |_| Ok::<(), Infallible>(()));
        playthrough
    }

    /// Plays one more run, calling `watch` each time that a choice, real or rehearsed, has been
    /// answered. If that fails, the run is given up and not counted.
    pub fn run_watched<E>(
        &mut self,
        stage: &mut Stage,
        mut watch: impl FnMut(&Stage) -> Result<(), E>,
    ) -> Result<Playthrough, E> {
        if stage.bytes() > MAX_STAGE_BYTES {
            stage.forget();
        }
        // 32 bits survive a trip through JSON in any language.
        stage.seed = self.seeds.u32(..).into();
        let mut player = SimulatedPlayer::new(self.player, self.seeds.fork());
        let mut playthrough = Playthrough::new(stage);
        while playthrough.outcome(stage) == Outcome::OnTrack
            && playthrough.past().len() < self.max_turns
        {
            let choice = player.choose(stage, playthrough.now(), &mut watch)?;
            playthrough.take(stage, choice);
            watch(stage)?;
        }
        self.tastes =
            player.into_tastes().filter(|_| !stage.story().direction.plot_points.is_empty());
        self.tally.runs += 1;
        self.tally.unproved += u64::from(!stage.is_proved(playthrough.now()));
        match playthrough.outcome(stage) {
            Outcome::Finished => self.tally.finished += 1,
            Outcome::OnTrack => self.tally.on_track += 1,
            Outcome::DeadEnd => self.tally.dead_end += 1,
        }
        Ok(playthrough)
    }
}
