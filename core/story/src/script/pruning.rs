//! How characters' actions are pruned: the stages, their order and how far characters look ahead.

use plotwright_pddl::did_you_mean;
use serde::{Deserialize, Serialize};

use super::read::Reader;
use crate::xml::Element;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PruningRules {
    pub stages: Vec<PruningStage>,
    /// The most steps in a plan that explains an action, when pruning.
    pub horizon: u8,
    /// The same, when searching for an intentional plan.
    pub planning_horizon: u8,
    /// Whether unseen events are revised to rescue the player from a dead end.
    pub rescue: bool,
}

impl PruningRules {
    pub const MAX_HORIZON: u8 = 16;
}

impl Default for PruningRules {
    fn default() -> Self {
        Self { stages: PruningStage::ALL.to_vec(), horizon: 4, planning_horizon: 12, rescue: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PruningStage {
    Intentionality,
    ShorterPlan,
    LazyNpc,
    UniqueEndings,
    PlayerKnowledge,
    GoalPriority,
    Cycles,
    Arbitrary,
    DeadEnds,
    /// The control condition.
    Random,
}

impl PruningStage {
    /// The usual stages, in the usual order.
    pub const ALL: [Self; 9] = [
        Self::Intentionality,
        Self::ShorterPlan,
        Self::LazyNpc,
        Self::UniqueEndings,
        Self::PlayerKnowledge,
        Self::GoalPriority,
        Self::Cycles,
        Self::Arbitrary,
        Self::DeadEnds,
    ];

    /// As written in `story.xml` and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Intentionality => "intentionality",
            Self::ShorterPlan => "shorter-plan",
            Self::LazyNpc => "lazy-npc",
            Self::UniqueEndings => "unique-endings",
            Self::PlayerKnowledge => "player-knowledge",
            Self::GoalPriority => "goal-priority",
            Self::Cycles => "cycles",
            Self::Arbitrary => "arbitrary",
            Self::DeadEnds => "dead-ends",
            Self::Random => "random",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Intentionality => "Intentionality",
            Self::ShorterPlan => "Shorter plan",
            Self::LazyNpc => "Lazy NPC",
            Self::UniqueEndings => "Unique endings",
            Self::PlayerKnowledge => "Player knowledge",
            Self::GoalPriority => "Goal priority",
            Self::Cycles => "Cycles",
            Self::Arbitrary => "Arbitrary",
            Self::DeadEnds => "Dead ends",
            Self::Random => "Random",
        }
    }

    /// One sentence on what it removes.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Intentionality => "Removes an action that serves none of the character's goals.",
            Self::ShorterPlan => "Removes an action when the same goal has a shorter plan.",
            Self::LazyNpc => "Removes an action when another plan leaves more to the player.",
            Self::UniqueEndings => "Prefers the action that keeps the most endings within reach.",
            Self::PlayerKnowledge => "Prefers the action that soonest shows what the player knows.",
            Self::GoalPriority => "Removes an action for a lower goal while a higher one is open.",
            Self::Cycles => "Removes an action that lets characters go round in circles.",
            Self::Arbitrary => "Keeps only the first of a character's remaining actions.",
            Self::DeadEnds => "Removes an action that leads to where no ending can be reached.",
            Self::Random => "Keeps one of a character's actions, chosen at random.",
        }
    }

    /// Reads names with spaces or commas between them, or `none`.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, String> {
        let text = text.trim().to_lowercase();
        let known = || Self::ALL.into_iter().chain([Self::Random]);
        let mut stages = Vec::new();
        let words = text.split(|c: char| c == ',' || c.is_whitespace());
        for word in words.filter(|word| !word.is_empty() && text != "none") {
            let Some(stage) = known().find(|stage| stage.name() == word) else {
                let names: Vec<&str> = known().map(Self::name).collect();
                let hint = did_you_mean(word, names.iter().copied())
                    .unwrap_or_else(|| format!("the stages are {}", names.join(", ")));
                return Err(format!("there is no stage called `{word}`; {hint}"));
            };
            if stages.contains(&stage) {
                return Err(format!("the stage `{word}` is listed twice; keep one"));
            }
            stages.push(stage);
        }
        Ok(stages)
    }
}

impl Reader<'_> {
    pub fn pruning(&mut self, story: Element) {
        let mut elements = story.children().filter(|child| child.name() == "pruning");
        let Some(element) = elements.next() else { return };
        if let Some(second) = elements.next() {
            self.error(
                &second.location(),
                "the story already has a <pruning>".into(),
                "merge the two",
            );
        }
        let usual = PruningRules::default();
        let stages = element.attribute("stages").and_then(|text| {
            let stages = PruningStage::parse_list(text.as_str()).map_err(|mistake| {
                let (message, hint) = mistake.rsplit_once("; ").unwrap_or((&mistake, ""));
                self.error(&text.location(), message.into(), hint);
            });
            stages.ok()
        });
        self.script.pruning = PruningRules {
            stages: stages.unwrap_or(usual.stages),
            horizon: self.horizon(element, "horizon", usual.horizon),
            planning_horizon: self.horizon(element, "planning-horizon", usual.planning_horizon),
            rescue: element.has("rescue", "perceptual"),
        };
    }

    fn horizon(&mut self, element: Element, name: &str, usual: u8) -> u8 {
        let Some(text) = element.attribute(name) else { return usual };
        let most = PruningRules::MAX_HORIZON;
        let steps = text.as_str().trim().parse().ok().filter(|steps| (1..=most).contains(steps));
        steps.unwrap_or_else(|| {
            let message = format!("`{name}` must be a whole number from 1 to {most}");
            let hint = format!("it counts the steps of a character's plan, and is usually {usual}");
            self.error(&text.location(), message, &hint);
            usual
        })
    }
}
