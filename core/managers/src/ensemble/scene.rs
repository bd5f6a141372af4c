//! A level while it is being played: its state, and what each agent is about.

use std::rc::Rc;

use plotwright_planner::{ActionId, FactId, Literal, State, true_facts};
use plotwright_story::saga::{EnsembleRules, Event, Fate, Level, What, World};

use super::battle::Field;
use super::oracle::Oracle;
use super::planning::{Planners, Sets};

#[derive(Clone, Default)]
pub(super) struct Agent {
    pub has_joined: bool,
    /// Those not met yet.
    pub goals: Vec<usize>,
    /// The idle goals ever drawn.
    pub pastimes: Vec<usize>,
    /// The goals with no plan in the present state.
    pub hopeless: Vec<usize>,
    /// The goals that the plan is for.
    pub aims: Vec<usize>,
    /// What is left of the set in hand, and the sets to come.
    pub plan: Sets,
    /// Whether a goal has come that may matter more than the plan's.
    pub has_news: bool,
    pub has_idled: bool,
    pub is_busy: bool,
    pub has_fought: bool,
}

#[derive(Clone)]
pub(super) struct Scene {
    pub level: usize,
    pub turn: u32,
    pub state: Rc<[u64]>,
    pub agents: Vec<Agent>,
    /// The actions that were refused, or involve the dead.
    pub barred: Vec<ActionId>,
    /// Those that were agreed to, and have not happened yet.
    pub granted: Vec<ActionId>,
    pub field: Option<Field>,
    /// Whether anything has happened in this turn, idling aside.
    pub is_lively: bool,
}

/// A scene, with all that it takes to move it on.
pub(super) struct Play<'a> {
    pub scene: &'a mut Scene,
    pub level: &'a Level,
    pub world: &'a World,
    pub rules: EnsembleRules,
    pub oracle: &'a mut Oracle,
    pub events: &'a mut Vec<Rc<Event>>,
    pub planners: &'a mut Planners,
}

impl Agent {
    pub fn is_idling(&self) -> bool {
        self.aims.iter().any(|aim| self.pastimes.contains(aim))
    }

    pub fn drop_plan(&mut self) {
        self.plan.clear();
        self.aims.clear();
    }
}

impl Scene {
    pub fn new(index: usize, level: &Level, record: &[u64], field: Option<Field>) -> Self {
        let agents = level.world.agents.iter().map(|agent| Agent {
            has_joined: agent.joins.holds(record),
            goals: agent.goals.clone(),
            ..Agent::default()
        });
        Self {
            level: index,
            turn: 0,
            state: level.world.start(record).into(),
            agents: agents.collect(),
            barred: Vec::new(),
            granted: Vec::new(),
            field,
            is_lively: false,
        }
    }

    /// In the level, and alive.
    pub fn is_active(&self, world: &World, agent: usize) -> bool {
        let is_dead =
            world.agents[agent].dead.is_some_and(|it| Literal::new(it, true).holds(&self.state));
        self.agents[agent].has_joined && !is_dead
    }

    pub fn event(&self, agent: Option<usize>, what: What, before: Rc<[u64]>) -> Rc<Event> {
        Rc::new(Event {
            level: self.level,
            turn: self.turn,
            agent,
            what,
            before,
            after: self.state.clone(),
        })
    }
}

impl Play<'_> {
    pub fn note(&mut self, agent: Option<usize>, what: What) {
        self.events.push(self.scene.event(agent, what, self.scene.state.clone()));
    }

    /// Records an event that changes the state, and gives the goals that it inspires.
    pub fn change(&mut self, agent: Option<usize>, what: What, after: State) {
        let before = std::mem::replace(&mut self.scene.state, after.into());
        self.events.push(self.scene.event(agent, what, before.clone()));
        if before == self.scene.state {
            return;
        }
        self.scene.agents.iter_mut().for_each(|agent| agent.hopeless.clear());
        let added: State =
            before.iter().zip(&*self.scene.state).map(|(old, new)| new & !old).collect();
        let world = self.world;
        for &goal in true_facts(&added).filter_map(|fact| world.inspirations.get(&fact)).flatten() {
            let holder = world.goals[goal].agent;
            let is_active = self.scene.is_active(world, holder);
            let agent = &mut self.scene.agents[holder];
            // A pastime that is inspired becomes a goal in earnest.
            if is_active && (!agent.goals.contains(&goal) || agent.pastimes.contains(&goal)) {
                agent.goals.retain(|&it| it != goal);
                agent.goals.push(goal);
                agent.pastimes.retain(|&pastime| pastime != goal);
                agent.has_news = true;
                self.scene.is_lively = true;
                self.note(Some(holder), What::GoalGiven { goal, is_idle: false });
            }
        }
    }

    pub fn with_facts(&self, facts: impl IntoIterator<Item = (FactId, bool)>) -> State {
        let literals = facts.into_iter().map(|(fact, holds)| Literal::new(fact, holds));
        self.world.task.making(&self.scene.state, literals)
    }

    pub fn befall(&mut self, agent: Option<usize>, what: What, fate: Fate) {
        let after = self.with_facts(self.world.facts_of(fate).into_iter().map(|fact| (fact, true)));
        self.change(agent, what, after);
    }
}
