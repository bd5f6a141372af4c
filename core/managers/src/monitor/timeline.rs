//! One level of a playthrough, turn by turn, with a lane for each character.

use std::rc::Rc;

use plotwright_planner::ActionId;
use plotwright_story::Story;
use plotwright_story::drawing::counted;
use plotwright_story::saga::{Event, Method, Saga, Setback, What};
use serde::{Deserialize, Serialize};

use super::PlanGraph;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub level: usize,
    /// The last in which there is something to show.
    pub turns: u32,
    /// Empty if the level has not been played. A battle has the last.
    pub lanes: Vec<Lane>,
    /// Each with whose it is, and what for.
    pub plans: Vec<(String, PlanGraph)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub name: String,
    /// In order.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub turn: u32,
    pub kind: MarkKind,
    /// A word or two, which the text completes.
    pub label: String,
    pub text: String,
    /// An index into the plans.
    pub plan: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarkKind {
    Goal,
    Plan,
    Repair,
    Action,
    /// Waiting, or being needed for another's action.
    Idle,
    Choice,
    Interruption,
    Failure,
}

struct Scribe<'a> {
    story: &'a Story,
    saga: &'a Saga,
    timeline: Timeline,
    /// The agent of each lane; `None` for the battle's.
    owners: Vec<Option<usize>>,
}

impl Timeline {
    pub fn of(story: &Story, saga: &Saga, chronicle: &[Rc<Event>], level: usize) -> Self {
        let timeline = Self { level, ..Self::default() };
        let mut scribe = Scribe { story, saga, timeline, owners: Vec::new() };
        chronicle.iter().filter(|it| it.level == level).for_each(|event| scribe.note(event));
        scribe.timeline
    }
}

impl Scribe<'_> {
    fn lane(&mut self, owner: Option<usize>) -> &mut Lane {
        let at = self.owners.iter().position(|&it| it == owner).unwrap_or(self.owners.len());
        if at == self.owners.len() {
            let agents = &self.saga.levels[self.timeline.level].world.agents;
            let name = owner.map_or("Battle".into(), |it| self.story.tell_name(agents[it].who));
            self.owners.push(owner);
            self.timeline.lanes.push(Lane { name, marks: Vec::new() });
        }
        &mut self.timeline.lanes[at]
    }

    fn mark(
        &mut self,
        owner: Option<usize>,
        turn: u32,
        kind: MarkKind,
        label: &str,
        text: String,
    ) -> &mut Mark {
        self.timeline.turns = turn;
        let marks = &mut self.lane(owner).marks;
        marks.push_mut(Mark { turn, kind, label: label.into(), text, plan: None })
    }

    fn note(&mut self, event: &Event) {
        use MarkKind::*;
        let (story, level, turn) = (self.story, &self.saga.levels[event.level], event.turn);
        let world = &level.world;
        let step = |action: &ActionId| story.model.step_text(&world.task.action(*action).step);
        let name = |agent: usize| story.tell_name(world.agents[agent].who);
        let words = |goal: &usize| world.goals[*goal].words.clone();
        let side = |at: usize| {
            level.battle.as_ref().map(|it| story.tell_name(it.sides[at].object)).unwrap_or_default()
        };
        let (kind, label, text) = match &event.what {
            What::LevelBegan { cast, .. } => {
                for &agent in cast {
                    self.lane(Some(agent));
                    for goal in &world.agents[agent].goals {
                        let is_held = world.goals[*goal].held.holds(&event.after);
                        let label = if is_held { "Wants" } else { "May want" };
                        self.mark(Some(agent), turn, Goal, label, words(goal));
                    }
                }
                return;
            }
            What::LevelEnded { .. } | What::Waited { action: None } => return,
            What::GoalGiven { goal, is_idle: true } => (Goal, "Idly wants", words(goal)),
            What::GoalGiven { goal, .. } => (Goal, "Now wants", words(goal)),
            What::GoalMet { goal } => (Goal, "Goal met:", words(goal)),
            What::Planned { goals, plan, method, nodes } => {
                let aims = goals.iter().map(words).collect::<Vec<_>>().join("; ");
                let (kind, label, failure) = match method {
                    Method::First => (Plan, "Plans", "No plan for"),
                    Method::Repair => (Repair, "Repairs", "No repair for"),
                    Method::Again => (Repair, "Replans", "No new plan for"),
                };
                let Some(sets) = plan else {
                    self.mark(event.agent, turn, Failure, failure, aims);
                    return;
                };
                let steps = counted(sets.iter().flatten().count(), "step");
                let (who, nodes) = (&self.lane(event.agent).name, counted(*nodes as usize, "node"));
                let about = format!(
                    "{who} wants {aims}. {steps} in {}; {nodes} expanded.",
                    counted(sets.len(), "set")
                );
                let index = self.timeline.plans.len();
                self.timeline
                    .plans
                    .push((about, PlanGraph::of(story, world, &event.before, goals, sets)));
                self.mark(event.agent, turn, kind, label, steps).plan = Some(index);
                return;
            }
            What::Acted { action } => {
                for &other in &world.deeds[action.index()].involved {
                    self.mark(Some(other), turn, Idle, "Part of", step(action));
                }
                (Action, "", step(action))
            }
            What::Failed { action, why } => {
                let label = match why {
                    Setback::Impossible => "Cannot",
                    Setback::Dead => "Too late to",
                    Setback::Refused => "Gives up",
                    Setback::Unlucky => "Fails to",
                };
                (Failure, label, step(action))
            }
            What::Waited { action: Some(action) } => (Idle, "Waits to", step(action)),
            What::Decided { is_yes, by_player, .. } => {
                let who = if *by_player { "says the reader" } else { "says the oracle" };
                (Choice, if *is_yes { "Yes," } else { "No," }, who.into())
            }
            What::Interrupted { by } => (Interruption, "Interrupted by", step(by)),
            What::WonDuel { loser } => {
                let winner = event.agent.map(name).unwrap_or_default();
                self.mark(Some(*loser), turn, Failure, "Loses to", winner);
                (Action, "Defeats", name(*loser))
            }
            What::Fought { army, has_won } => {
                let soldier = format!("one of {}", self.saga.armies[*army].name);
                if *has_won { (Action, "Kills", soldier) } else { (Failure, "Slain by", soldier) }
            }
            What::Round { left: [a, b], .. } => {
                (Action, "", format!("{} {a}, {} {b}", side(0), side(1)))
            }
            What::Retreated { side: at } => (Failure, "Retreat of", side(*at)),
        };
        self.mark(event.agent, turn, kind, label, text);
    }
}
