//! What happened in a run of an ensemble story. Prose, timelines and reports are all made from it.

use std::rc::Rc;

use plotwright_pddl::model::ObjectId;
use plotwright_planner::ActionId;

use super::Saga;

/// Indices of agents, goals and actions are those of the level's world.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub level: usize,
    /// Within the level, from 1; 0 before the first.
    pub turn: u32,
    pub agent: Option<usize>,
    pub what: What,
    /// The level's state around it.
    pub before: Rc<[u64]>,
    pub after: Rc<[u64]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum What {
    /// `cast` are the agents who joined. `excluded` are the levels that this one displaced.
    LevelBegan {
        layer: u32,
        parent: Option<usize>,
        cast: Vec<usize>,
        excluded: Vec<usize>,
    },
    /// `qualified` are the successors that joined the next layer.
    LevelEnded {
        ran_out_of_turns: bool,
        qualified: Vec<usize>,
    },
    GoalGiven {
        goal: usize,
        is_idle: bool,
    },
    GoalMet {
        goal: usize,
    },
    /// The plan is the whole of it, as sets of independent actions, or `None` if none was found.
    Planned {
        goals: Vec<usize>,
        plan: Option<Vec<Vec<ActionId>>>,
        method: Method,
        nodes: u64,
    },
    Acted {
        action: ActionId,
    },
    Failed {
        action: ActionId,
        why: Setback,
    },
    /// For someone who is busy, or with nothing to do.
    Waited {
        action: Option<ActionId>,
    },
    Decided {
        action: ActionId,
        is_yes: bool,
        by_player: bool,
    },
    /// Another agent's action broke in on this one's plan.
    Interrupted {
        by: ActionId,
    },
    WonDuel {
        loser: usize,
    },
    /// With one soldier of an army. Whoever loses dies.
    Fought {
        army: usize,
        has_won: bool,
    },
    /// Of a battle, by side.
    Round {
        fallen: [u32; 2],
        left: [u32; 2],
    },
    Retreated {
        side: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// For a goal that had no plan.
    First,
    Repair,
    /// From scratch, after a plan broke.
    Again,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setback {
    /// Its precondition no longer held.
    Impossible,
    /// Someone that it involves is dead.
    Dead,
    Refused,
    /// It is uncertain, and will be tried again.
    Unlucky,
}

/// The part of a chronicle that one page tells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Chapter {
    /// Whom the reader follows. The writer leaves out the events that they had no part in.
    pub vantage: Option<ObjectId>,
    /// Whether it is the story so far, told again.
    pub is_recap: bool,
    pub events: Vec<Rc<Event>>,
    /// The level that the page ends in.
    pub level: usize,
    /// The action that the reader is asked about, in the state of the last event.
    pub question: Option<(ActionId, Rc<[u64]>)>,
    /// The level that reading on leads to, if this one is over.
    pub next: Option<usize>,
}

impl Chapter {
    /// Whether the character being followed had a part in an event, or it was there for all to see.
    pub fn shows(&self, saga: &Saga, event: &Event) -> bool {
        let (Some(vantage), Some(actor)) = (self.vantage, event.agent) else { return true };
        let world = &saga.levels[event.level].world;
        let others = match &event.what {
            What::Acted { action }
            | What::Failed { action, why: Setback::Refused | Setback::Unlucky } => {
                &world.deeds[action.index()].involved[..]
            }
            What::WonDuel { loser } => std::slice::from_ref(loser),
            _ => &[],
        };
        others.iter().chain([&actor]).any(|&agent| world.agents[agent].who == vantage)
    }
}
