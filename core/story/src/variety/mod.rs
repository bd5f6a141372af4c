//! The other worlds that a story allows: other starts, other rules and other goals.
//!
//! A world is a state of one task. Which rules and which goal are in force are hidden facts of that
//! state, the *switches*. No action changes one, and one that is on departs from what was authored.

mod labels;
mod roots;
mod wiring;

use std::rc::Rc;

use plotwright_pddl::model::{Effect, Formula, Predicate};
use plotwright_pddl::{Diagnostic, Location};
use plotwright_planner::{ActionId, FactId, Literal, State, Task};

use self::labels::Labels;
use self::wiring::Wiring;
use crate::Story;

/// Which kinds of variation a manager may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Latitude {
    pub starts: bool,
    pub libraries: bool,
    pub clauses: bool,
    pub fallbacks: bool,
    /// Whether characters have goals and beliefs, and their intentions are facts.
    pub minds: bool,
    /// Whether a story with no levels is ground as one level. The rest is then ignored.
    pub ensemble: bool,
}

/// How far a world is from the authored one. Lower is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank {
    /// 0 for the authored goal, then the fallbacks in order.
    pub goal: u32,
    /// The number of clauses that are off. A library counts as one.
    pub changes: u32,
}

#[derive(Clone, Debug)]
pub struct Switch {
    pub fact: FactId,
    /// What is so while the switch is on, for an instructor.
    pub description: String,
    /// What is so while it is off.
    pub otherwise: String,
    pub location: Location,
    /// What it adds to a world's rank.
    pub rank: Rank,
}

pub struct Variety {
    /// Each start with each set of rules and each goal: the authored world first, then by rank.
    pub roots: Vec<State>,
    /// False if there were too many combinations, and only those with the fewest changes are roots.
    pub is_complete: bool,
    pub switches: Vec<Switch>,
    labels: Labels,
}

impl Variety {
    pub const MAX_ROOTS: usize = 256;

    pub(crate) fn authored(task: &Task) -> Self {
        let roots = vec![task.starts[0].clone()];
        Self { roots, is_complete: true, switches: Vec::new(), labels: Labels::default() }
    }

    pub fn rank(&self, state: &[u64]) -> Rank {
        self.switched_on(state).fold(Rank::default(), |sum, (_, switch)| Rank {
            goal: sum.goal + switch.rank.goal,
            changes: sum.changes + switch.rank.changes,
        })
    }

    /// Among the roots and what follows from them, equal exactly when the same switches are on.
    pub fn rules_key(&self, state: &[u64]) -> u64 {
        // One digit for each. The more switches there are, the fewer a root has on, so they fit.
        let radix = self.switches.len() as u64 + 1;
        self.switched_on(state)
            .fold(0, |key, (index, _)| key.wrapping_mul(radix).wrapping_add(index as u64 + 1))
    }

    /// The switch that a fact is, if it is one.
    pub fn switch(&self, fact: FactId) -> Option<&Switch> {
        self.switches.iter().find(|switch| switch.fact == fact)
    }

    fn switched_on(&self, state: &[u64]) -> impl Iterator<Item = (usize, &Switch)> {
        let is_on = |(_, switch): &(usize, &Switch)| Literal::new(switch.fact, true).holds(state);
        self.switches.iter().enumerate().filter(is_on)
    }
}

impl Story {
    /// Grounds again, with the variations that `latitude` allows. If there are none, this is the
    /// authored story itself.
    pub fn varied(self: &Rc<Self>, latitude: Latitude) -> Result<Rc<Story>, Diagnostic> {
        let authored = self.authored.as_ref().unwrap_or(self);
        Ok(match authored.ground_again(latitude)? {
            Some(story) => Rc::new(Story { authored: Some(authored.clone()), ..story }),
            None => authored.clone(),
        })
    }

    /// `None` if that would change nothing.
    pub(crate) fn ground_again(&self, latitude: Latitude) -> Result<Option<Story>, Diagnostic> {
        if self.saga.is_some() {
            return Ok(None);
        } else if latitude.ensemble {
            return self.as_one_level().map(Some);
        }
        let mut wiring = Wiring::new(self, latitude);
        if wiring.is_empty() && !latitude.minds {
            return Ok(None);
        }
        let (task, switches, lowering) = wiring.ground(latitude.minds)?;
        let labels = Labels::new(&wiring.model, &wiring.library_sizes(), &task);
        let mut variety = Variety { switches, labels, ..Variety::authored(&task) };
        variety.find_roots(&task, wiring.bases(&task));
        if variety.roots.len() == 1 && !latitude.minds {
            return Ok(None);
        }
        let (script, lines) = (self.script.clone(), self.domain_lines.clone());
        let mut story = Story::assemble(wiring.model, script, task, variety, lines)?;
        story.cases = self.cases.clone();
        if let Some(lowering) = lowering {
            story.awaken(&lowering)?;
        }
        Ok(Some(story))
    }

    /// The variant of an action that is enabled in this state's library.
    #[inline]
    pub fn resolve(&self, state: &[u64], action: ActionId) -> ActionId {
        let mut variants = self.variety.labels.variants(action).iter().copied();
        variants.find(|&it| self.task.action(it).precondition.holds(state)).unwrap_or(action)
    }

    /// The one id that stands for all variants of an action. Observations hold only these.
    #[inline]
    pub fn label(&self, action: ActionId) -> ActionId {
        self.variety.labels.of(action)
    }
}

/// Has a space in it, so that no author's predicate can start with it.
const SWITCH_PREFIX: &str = "switch ";

pub(crate) fn is_switch(predicate: &Predicate) -> bool {
    predicate.name.starts_with(SWITCH_PREFIX)
}

/// Whether nobody ever sees its facts: a switch or an intention.
pub(crate) fn is_hidden(predicate: &Predicate) -> bool {
    predicate.name.contains(' ')
}

/// The condition and place of each `when` clause, in the order written.
pub(crate) fn clauses(effect: &Effect) -> Vec<(&Formula, &Location)> {
    let (mut found, mut pending) = (Vec::new(), vec![effect]);
    while let Some(effect) = pending.pop() {
        match effect {
            Effect::And(parts) => pending.extend(parts.iter().rev()),
            Effect::Forall(_, inner) => pending.push(inner),
            Effect::When(condition, inner, location) => {
                found.push((condition, location));
                pending.push(inner);
            }
            _ => {}
        }
    }
    found
}
