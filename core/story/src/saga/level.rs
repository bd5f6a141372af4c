//! A story's levels, checked and ground.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::ObjectId;
use plotwright_planner::{Condition, FactId, Literal, State, Task};
use rustc_hash::FxHashMap;

/// What is remembered between levels is *the record*: a state of the story's own task.
pub struct Saga {
    pub rules: EnsembleRules,
    /// The first starts the story.
    pub levels: Vec<Level>,
    pub armies: Vec<Army>,
    /// Everyone who is in any level, in the order declared.
    pub characters: Vec<ObjectId>,
    pub(crate) warnings: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnsembleRules {
    /// Whether an agent plans for all their goals at once, rather than for the most important.
    pub all_at_once: bool,
    /// Whether a broken plan is repaired, rather than made again from scratch.
    pub repairs: bool,
    /// In one level.
    pub max_turns: u32,
}

pub struct Level {
    pub name: String,
    pub title: String,
    pub summary: Option<String>,
    pub next: Vec<usize>,
    pub needs: Needs,
    pub triggers: Vec<Trigger>,
    /// The groups of levels that exclude each other, each with this one's priority in it.
    pub groups: Vec<(usize, i32)>,
    pub battle: Option<Battle>,
    pub world: World,
}

/// Which of a level's triggers must fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Needs {
    #[default]
    Any,
    All,
    Important,
}

pub struct Trigger {
    /// On the record.
    pub condition: Condition,
    pub is_important: bool,
}

#[derive(Clone, Debug)]
pub struct Army {
    pub name: String,
    pub leader: Option<ObjectId>,
    pub size: u32,
    pub strength: u32,
}

pub struct Battle {
    pub sides: [Side; 2],
    /// The percentage chance that an agent on the field has to fight instead of acting.
    pub interruption: u32,
    /// Whether the smaller side's survivors fight on in a round, until every enemy has fought.
    pub fights_on: bool,
}

pub struct Side {
    pub object: ObjectId,
    /// It retreats at or below this percentage of its size at the start.
    pub retreat: u32,
    pub troops: Vec<Troops>,
}

pub struct Troops {
    pub army: usize,
    pub count: u32,
    /// On the record.
    pub joins: Condition,
}

/// One level's task, and what the script says of each thing in it.
pub struct World {
    pub task: Task,
    /// In the order in which they act.
    pub agents: Vec<Agent>,
    /// By action.
    pub deeds: Vec<Deed>,
    pub goals: Vec<Goal>,
    /// The goals that a fact gives when it becomes true.
    pub inspirations: FxHashMap<FactId, Vec<usize>>,
    pub(super) links: Links,
}

pub struct Agent {
    pub who: ObjectId,
    /// On the record: alive, and meant to be in this level.
    pub joins: Condition,
    /// Those that they start with.
    pub goals: Vec<usize>,
    /// Those that they may draw when they have nothing to do.
    pub idle_goals: Vec<usize>,
    /// The most seconds that one plan may take.
    pub time: Option<u32>,
    /// An index into the battle's sides.
    pub side: Option<usize>,
    pub strength: u32,
    /// `None` if it can never hold.
    pub on_field: Option<Condition>,
    pub dead: Option<FactId>,
}

/// No two of a world's goals have the same agent and condition.
pub struct Goal {
    /// An index into the agents.
    pub agent: usize,
    pub condition: Condition,
    /// It is pursued, or for an idle goal drawn, only while this holds.
    pub held: Condition,
    pub priority: i32,
    /// What follows "wants".
    pub words: String,
}

#[derive(Default)]
pub struct Deed {
    /// An index into the agents. Nobody takes an action with none.
    pub agent: Option<usize>,
    /// The other agents whom it needs alive and free. In a duel, the first is the opponent.
    pub involved: Vec<usize>,
    pub seconds: u32,
    pub interrupts: bool,
    pub is_duel: bool,
    /// The percentage chance that it succeeds, if it can fail.
    pub chance: Option<u32>,
    pub decider: Option<Decider>,
    /// What becomes true, and what false, if it is refused or someone that it involves is dead.
    pub otherwise: Vec<(FactId, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    Player,
    Oracle,
}

/// What the manager writes into a world of its own accord.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    /// `(won-duel winner loser)`, between agents.
    WonDuel { winner: usize, loser: usize },
    /// `(dead who)` and `(slain who side)`.
    Fell { agent: usize, by_side: usize },
    /// `(retreated side)`.
    Retreated { side: usize },
}

/// How a level begins, and what it leaves in the record.
#[derive(Default)]
pub(super) struct Links {
    pub initial: Vec<FactId>,
    /// A fact of the record, and the same fact in the level.
    pub inherited: Vec<(FactId, FactId)>,
    /// A condition on the record, and what it makes true or false.
    pub carried: Vec<(Condition, Vec<(FactId, bool)>)>,
    /// By agent: the facts that go if they do not join.
    pub personal: Vec<Vec<FactId>>,
    /// A fact of the record, and when it is stored as true.
    pub stored: Vec<(FactId, Option<Condition>)>,
    pub fates: FxHashMap<Fate, Vec<FactId>>,
}

impl World {
    /// The level's first state: its own facts, the record's and what `<carry>` changes, less the
    /// whereabouts and belongings of the agents who do not join.
    pub fn start(&self, record: &[u64]) -> State {
        let Links { initial, inherited, carried, personal, .. } = &self.links;
        let mut state: State = vec![0; self.task.width()].into();
        let inherited = inherited.iter().filter(|it| Literal::new(it.0, true).holds(record));
        for &fact in initial.iter().chain(inherited.map(|it| &it.1)) {
            set(&mut state, fact, true);
        }
        for &(fact, holds) in carried.iter().filter(|it| it.0.holds(record)).flat_map(|it| &it.1) {
            set(&mut state, fact, holds);
        }
        let absent = self.agents.iter().zip(personal).filter(|it| !it.0.joins.holds(record));
        absent.flat_map(|it| it.1).for_each(|&fact| set(&mut state, fact, false));
        self.task.settle(&mut state);
        state
    }

    /// The record with this level's milestones, and its deaths, stored.
    pub fn record_after(&self, root: &Task, record: &[u64], state: &[u64]) -> State {
        let mut record = State::from(record);
        for (fact, condition) in &self.links.stored {
            set(&mut record, *fact, condition.as_ref().is_some_and(|it| it.holds(state)));
        }
        root.settle(&mut record);
        record
    }

    /// The facts that a fate makes true.
    pub fn facts_of(&self, fate: Fate) -> Vec<FactId> {
        self.links.fates.get(&fate).cloned().unwrap_or_default()
    }
}

fn set(state: &mut [u64], fact: FactId, holds: bool) {
    let (word, bit) = (&mut state[fact.index() / 64], 1 << (fact.index() % 64));
    *word = if holds { *word | bit } else { *word & !bit };
}

impl Default for EnsembleRules {
    fn default() -> Self {
        Self { all_at_once: false, repairs: true, max_turns: 200 }
    }
}
