//! Play in continuous time. A game reports any character's action whenever it happens, and carries
//! out the manager's instructions at its own pace.

use std::rc::Rc;

use plotwright_planner::ActionId;
use plotwright_story::{Actor, Move, Observation, Outcome, Page, Story};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::director::{
    Directed, Drama, Idle, LiveDirected, Passage, Policy, RandomEncounters, RandomLevers,
};
use crate::guide::{Course, Guide};
use crate::pruning::LivePruned;
use crate::registry::{default_manager, prepare};

/// A manager that keeps to one world, and is told of each action in it.
pub(crate) trait Prompter {
    fn world(&self) -> &[u64];

    /// The action is enabled.
    fn follow(&mut self, action: ActionId);

    /// What it would have the director and each character do next.
    fn wishes(&mut self) -> Vec<ActionId>;

    fn is_dead_end(&mut self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Instruction {
    /// Never used twice.
    pub id: u32,
    /// `None` for the director.
    pub actor: Option<String>,
    /// As `(name arg arg)`.
    pub action: String,
}

/// It is a function of the story, the manager, the seed and [`Self::history`].
pub struct Live {
    story: Rc<Story>,
    manager: &'static str,
    prompter: Box<dyn Prompter>,
    by_text: FxHashMap<String, ActionId>,
    history: Vec<ActionId>,
    outstanding: Vec<(u32, ActionId)>,
    last_id: u32,
    /// What the player saw just before their last action, and that action.
    before: Option<(Observation, Move)>,
    /// What they have witnessed since.
    events: Vec<ActionId>,
}

impl Live {
    /// With no manager named here or by the story, it is the strongest that works in this way.
    pub fn new(story: Rc<Story>, manager: Option<&str>, seed: u64) -> Result<Self, String> {
        let own = default_manager(&story);
        let own = if own == "superposition" && story.script.manager.is_none() {
            "accommodate"
        } else {
            own
        };
        let (entry, story) = prepare(&story, manager.or(Some(own)))?;
        let (manager, prompter) = (entry.name, prompter(entry.name, own, story.clone(), seed)?);
        let actions = (0..story.task.actions.len()).map(ActionId::new).rev();
        let by_text = actions.map(|action| (story.action_text(action), action)).collect();
        let (history, outstanding, events) = Default::default();
        let mut live = Self {
            story,
            manager,
            prompter,
            by_text,
            history,
            outstanding,
            last_id: 0,
            before: None,
            events,
        };
        live.review();
        Ok(live)
    }

    pub fn story(&self) -> &Rc<Story> {
        &self.story
    }

    pub fn manager_name(&self) -> &'static str {
        self.manager
    }

    pub fn world(&self) -> &[u64] {
        self.prompter.world()
    }

    /// Every action so far, reported or confirmed. Reporting them all again restores the game.
    pub fn history(&self) -> Vec<String> {
        self.history.iter().map(|&action| self.story.action_text(action)).collect()
    }

    /// At most one for each character. One that is no longer listed has been withdrawn.
    pub fn instructions(&self) -> Vec<Instruction> {
        let instruction = |&(id, action): &(u32, ActionId)| {
            let actor = match self.story.cast.actor(action) {
                Actor::Character(who) => Some(self.story.model.objects[who.index()].name.clone()),
                Actor::Director | Actor::Player => None,
            };
            Instruction { id, actor, action: self.story.action_text(action) }
        };
        self.outstanding.iter().map(instruction).collect()
    }

    /// Tells the manager that an instruction has been carried out.
    pub fn confirm(&mut self, id: u32) -> Result<(), String> {
        match self.outstanding.iter().find(|it| it.0 == id) {
            Some(&(_, action)) => {
                self.happen(action);
                Ok(())
            }
            None if (1..=self.last_id).contains(&id) => Err(format!(
                "instruction {id} was withdrawn or is done; if its action has happened anyway, report it"
            )),
            None => Err(format!("there has been no instruction {id}")),
        }
    }

    /// Tells the manager of anyone's action, written `(name arg arg)`. If that cannot have
    /// happened, nothing changes.
    pub fn report(&mut self, action: &str) -> Result<(), String> {
        let words = action.to_lowercase().replace(['(', ')'], " ");
        let text = format!("({})", words.split_whitespace().collect::<Vec<_>>().join(" "));
        let known = self.by_text.get(&action.trim().to_lowercase()).or(self.by_text.get(&text));
        let &id = known
            .ok_or_else(|| format!("{text} is no action that can ever happen in this story"))?;
        let (task, world) = (&self.story.task, self.prompter.world());
        if task.goal.holds(world) {
            return Err(format!("{text} comes after the story's end"));
        }
        let precondition = &task.action(id).precondition;
        if !precondition.holds(world) {
            let unmet = precondition.literals.iter().find(|literal| !literal.holds(world));
            let why = unmet.map(|it| format!(" {}", self.story.tell_literal(it.negated())));
            return Err(format!("{text} cannot happen now.{}", why.unwrap_or_default()));
        }
        self.happen(id);
        Ok(())
    }

    pub fn outcome(&mut self) -> Outcome {
        self.observation().outcome
    }

    /// Tells the player's last action, and all that they have witnessed since.
    pub fn page(&mut self) -> Page {
        let now = self.observation();
        self.story.page(self.before.as_ref().map(|(seen, choice)| (seen, *choice)), &now)
    }

    fn observation(&mut self) -> Observation {
        let is_dead_end = self.prompter.is_dead_end();
        let mut observation =
            self.story.observe(self.prompter.world(), self.events.clone(), is_dead_end);
        // Time passes by itself.
        observation.choices.retain(|&choice| choice != Move::Wait);
        observation
    }

    fn happen(&mut self, action: ActionId) {
        let (story, before) = (self.story.clone(), self.prompter.world().to_vec());
        if story.cast.actor(action) == Actor::Player {
            self.before = Some((story.observe(&before, Vec::new(), false), Move::Act(action)));
            self.events.clear();
        }
        self.prompter.follow(action);
        if story.cast.actor(action) != Actor::Player
            && story.witnesses(action, &before, self.prompter.world())
        {
            self.events.push(action);
        }
        self.history.push(action);
        self.outstanding.retain(|it| it.1 != action);
        self.review();
    }

    /// An instruction that still stands keeps its id, so that a game need not start it again.
    fn review(&mut self) {
        let is_over = self.story.task.goal.holds(self.prompter.world());
        let wishes = if is_over { Vec::new() } else { self.prompter.wishes() };
        self.outstanding.retain(|it| wishes.contains(&it.1));
        for action in wishes {
            if self.outstanding.iter().all(|it| it.1 != action) {
                self.last_id += 1;
                self.outstanding.push((self.last_id, action));
            }
        }
    }
}

/// Kept out of the registry, so that a published story does not have to download it.
fn prompter(
    manager: &str,
    own: &str,
    story: Rc<Story>,
    seed: u64,
) -> Result<Box<dyn Prompter>, String> {
    fn directed(story: &Rc<Story>, policy: impl Policy + 'static, seed: u64) -> Box<dyn Prompter> {
        Box::new(LiveDirected::new(Directed::new(story.clone(), policy), seed))
    }
    Ok(match manager {
        "accommodate" => Box::new(Planned::new(story)),
        "pruned" => Box::new(LivePruned::new(story)),
        "drama" => directed(&story, Drama::new(story.clone(), story.cases.clone()), seed),
        "passage" => directed(&story, Passage(story.clone()), seed),
        "none" => directed(&story, Idle, seed),
        "random" if own == "passage" => directed(&story, RandomEncounters, seed),
        "random" if !story.direction.levers.is_empty() => directed(&story, RandomLevers, seed),
        _ => {
            return Err(format!(
                "`{manager}` needs turns. In continuous time, what a game has reported cannot be \
                 revised or refused, so use accommodate, pruned, drama, passage or none; or \
                 random, for a story with levers"
            ));
        }
    })
}

/// `accommodate`: everyone follows the plan.
struct Planned {
    story: Rc<Story>,
    guide: Guide,
    course: Course,
}

impl Planned {
    fn new(story: Rc<Story>) -> Self {
        let mut guide = Guide::without(story.clone(), &[]);
        Self { course: guide.assess(story.task.starts[0].clone()), guide, story }
    }
}

impl Prompter for Planned {
    fn world(&self) -> &[u64] {
        &self.course.state
    }

    fn follow(&mut self, action: ActionId) {
        self.course = self.guide.follow(&self.course, Move::Act(action));
    }

    fn wishes(&mut self) -> Vec<ActionId> {
        let next = |&actor: &Actor| self.guide.advance_by(&self.course, actor, |_| true);
        self.story.cast.others.iter().filter_map(next).map(|(action, _)| action).collect()
    }

    fn is_dead_end(&mut self) -> bool {
        self.course.is_dead_end()
    }
}
