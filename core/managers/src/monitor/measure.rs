//! What the monitor counts and times.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    // Summed over one play of a level, or over one run.
    Levels,
    Turns,
    Appearances,
    Characters,
    Actions,
    FailedActions,
    Involvements,
    Interruptions,
    Fights,
    Choices,
    InjectedGoals,
    IdleGoals,
    Plans,
    FailedPlans,
    Repairs,
    Replans,
    Facts,
    Operators,
    Transitions,
    Successors,
    Exclusions,
    PlayMs,
    // Taken one at a time.
    PlanGoals,
    PlanNodes,
    PlanSteps,
    LoadMs,
    TurnMs,
    TransitionMs,
}

impl Measure {
    /// The counts that are kept for each agent too.
    pub const OF_AGENTS: [Self; 12] = {
        use Measure::*;
        [
            Actions,
            FailedActions,
            Involvements,
            Interruptions,
            Fights,
            Choices,
            InjectedGoals,
            IdleGoals,
            Plans,
            FailedPlans,
            Repairs,
            Replans,
        ]
    };

    pub fn label(self) -> &'static str {
        match self {
            Self::Levels => "Levels",
            Self::Turns => "Turns",
            Self::Appearances => "Characters’ appearances",
            Self::Characters => "Characters",
            Self::Actions => "Actions done",
            Self::FailedActions => "Actions failed",
            Self::Involvements => "Parts in others’ actions",
            Self::Interruptions => "Interruptions",
            Self::Fights => "Fights and duels",
            Self::Choices => "Choices",
            Self::InjectedGoals => "Goals inspired",
            Self::IdleGoals => "Idle goals",
            Self::Plans => "Searches for a plan",
            Self::FailedPlans => "Searches that found none",
            Self::Repairs => "Repairs tried",
            Self::Replans => "Replans from scratch",
            Self::Facts => "Ground facts",
            Self::Operators => "Ground actions",
            Self::Transitions => "Transitions",
            Self::Successors => "Successors that qualified",
            Self::Exclusions => "Levels excluded",
            Self::PlayMs => "Time in all, ms",
            Self::PlanGoals => "Goals in one search",
            Self::PlanNodes => "Nodes in one search",
            Self::PlanSteps => "Steps in one plan",
            Self::LoadMs => "Starting a level, ms",
            Self::TurnMs => "One turn, ms",
            Self::TransitionMs => "Last turn and transition, ms",
        }
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::PlayMs | Self::LoadMs | Self::TurnMs | Self::TransitionMs)
    }
}

pub type Figures = BTreeMap<Measure, Figure>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub samples: u64,
    pub total: f64,
    pub mean: f64,
    pub least: f64,
    pub most: f64,
}

impl Figure {
    pub(super) fn add(&mut self, value: f64) {
        self.least = if self.samples == 0 { value } else { self.least.min(value) };
        self.most = self.most.max(value);
        self.samples += 1;
        self.total += value;
        self.mean = self.total / self.samples as f64;
    }
}
