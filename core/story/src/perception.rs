//! What a character can perceive: what is present, and so which facts are seen.

use plotwright_pddl::model::{Fact, Model, ObjectId};
use plotwright_planner::{FactId, Literal, State, Task};
use rustc_hash::FxHashMap;

/// A fact that may or may not hold. `None` if it always does.
type Guard = Option<FactId>;

/// One object makes another present, while both guards hold.
struct Reveal {
    object: ObjectId,
    guards: [Guard; 2],
}

pub struct Perception {
    /// `None` if everything is present.
    observer: Option<ObjectId>,
    /// By the object that is already present.
    reveals: Vec<Vec<Reveal>>,
    /// By object: the changeable facts that have it as their first argument.
    facts_about: Vec<Vec<FactId>>,
}

/// By object: whether it is present.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presence(Box<[bool]>);

impl Presence {
    pub fn contains(&self, object: ObjectId) -> bool {
        self.0[object.index()]
    }

    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        (0..self.0.len()).map(ObjectId::new).filter(|&object| self.contains(object))
    }
}

impl Perception {
    pub(crate) fn new(model: &Model, task: &Task, observer: Option<ObjectId>) -> Self {
        let changeable =
            task.facts.iter().enumerate().map(|(id, fact)| (fact, Some(FactId::new(id))));
        let facts: Vec<(&Fact, Guard)> =
            changeable.chain(task.constants.iter().map(|f| (f, None))).collect();
        let name = |fact: &Fact| model.predicates[fact.predicate.index()].name.as_str();
        let open: FxHashMap<ObjectId, Guard> = (facts.iter())
            .filter(|(fact, _)| name(fact) == "open" && fact.arguments.len() == 1)
            .map(|(fact, guard)| (fact.arguments[0], *guard))
            .collect();

        let mut reveals: Vec<Vec<Reveal>> = model.objects.iter().map(|_| Vec::new()).collect();
        let mut facts_about = vec![Vec::new(); model.objects.len()];
        let mut has_places = false;
        for &(fact, guard) in &facts {
            if let (Some(first), Some(id)) = (fact.arguments.first(), guard) {
                facts_about[first.index()].push(id);
            }
            let &[first, second] = &*fact.arguments else { continue };
            let mut reveal = |by: ObjectId, object, also| {
                reveals[by.index()].push(Reveal { object, guards: [guard, also] });
            };
            match name(fact) {
                "at" if Some(first) == observer => {
                    has_places = true;
                    reveal(first, second, None);
                }
                "at" | "on" => reveal(second, first, None),
                "in" if open.contains_key(&second) => reveal(second, first, open[&second]),
                "has" => reveal(first, second, None),
                _ => {}
            }
        }
        Self { observer: observer.filter(|_| has_places), reveals, facts_about }
    }

    pub fn presence(&self, state: &[u64]) -> Presence {
        let mut present = vec![self.observer.is_none(); self.reveals.len()];
        let mut pending = Vec::from_iter(self.observer);
        while let Some(object) = pending.pop() {
            if !std::mem::replace(&mut present[object.index()], true) {
                let holds =
                    |guard: &Guard| guard.is_none_or(|fact| Literal::new(fact, true).holds(state));
                let revealed =
                    self.reveals[object.index()].iter().filter(|r| r.guards.iter().all(holds));
                pending.extend(revealed.map(|reveal| reveal.object));
            }
        }
        Presence(present.into())
    }

    /// Whether the observer can tell if this fact holds.
    pub fn sees(&self, presence: &Presence, fact: &Fact) -> bool {
        self.observer.is_none()
            || fact.arguments.first().is_some_and(|&first| presence.contains(first))
    }

    /// The part of a state that is seen.
    pub fn seen(&self, presence: &Presence, state: &[u64]) -> State {
        if self.observer.is_none() {
            return state.into();
        }
        let visible = presence.objects().flat_map(|object| &self.facts_about[object.index()]);
        plotwright_planner::restricted(state, visible.copied())
    }
}
