//! A record of what a player was shown and what they chose.

use serde::{Deserialize, Serialize};

use crate::{Outcome, Playthrough, Stage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunLog {
    pub version: u32,
    pub seed: u64,
    pub outcome: Outcome,
    pub pages: Vec<PageLog>,
}

/// Actions and facts are written `(name arg arg)`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageLog {
    pub events: Vec<String>,
    pub facts: Vec<String>,
    pub choices: Vec<String>,
    /// `None` on the last page only.
    pub chose: Option<String>,
}

impl RunLog {
    pub const VERSION: u32 = 1;

    pub fn of(playthrough: &Playthrough, stage: &Stage) -> Self {
        let story = stage.story();
        let mut chosen = playthrough.choices(stage).into_iter();
        let pages = playthrough.turns().map(|turn| stage.observation(turn)).map(|seen| PageLog {
            events: story.events_seen(seen),
            facts: story.facts_seen(seen).map(|fact| story.model.fact_text(fact)).collect(),
            choices: seen.choices.iter().map(|&choice| story.move_text(choice)).collect(),
            chose: chosen.next(),
        });
        let outcome = playthrough.outcome(stage);
        Self { version: Self::VERSION, seed: stage.seed, outcome, pages: pages.collect() }
    }
}
