//! What a character can perceive: what is present, and so which facts are seen.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Fact, Model, ObjectId};
use plotwright_planner::{Condition, FactId, Literal, State, Task, ground_each, true_facts};
use rustc_hash::FxHashMap;

use crate::Script;
use crate::minds::is_expression;
use crate::variety::is_hidden;

/// A fact that may or may not hold. `None` if it always does.
type Guard = Option<FactId>;

/// One object makes another present, while both guards hold.
struct Reveal {
    object: ObjectId,
    guards: [Guard; 2],
}

enum Rule {
    Everything,
    /// From the observer outwards. The lists are by the object that is already present.
    Usual(ObjectId, Vec<Vec<Reveal>>),
    /// The author's: the objects that can be present, and when.
    Authored(Vec<(ObjectId, Condition)>),
}

pub struct Perception {
    rule: Rule,
    object_count: usize,
    thing_count: usize,
    /// The changeable facts that are seen whatever is present.
    always: State,
    /// By object: the words of a state that its presence shows something of, and which bits.
    shown_by: Vec<Vec<(usize, u64)>>,
    /// The facts that are seen, or not, whatever is present.
    settled: FxHashMap<Fact, bool>,
}

/// One bit for each object: whether it is present.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presence(Box<[u64]>);

/// The word of a bit set that holds an index, and the bit.
#[inline]
fn bit(index: usize) -> (usize, u64) {
    (index / 64, 1 << (index % 64))
}

/// The number of objects that can be present. Those that stand for goals come after them.
fn thing_count(model: &Model) -> usize {
    model.objects.partition_point(|object| !is_expression(object))
}

impl Presence {
    #[inline]
    pub fn contains(&self, object: ObjectId) -> bool {
        let (word, bit) = bit(object.index());
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        true_facts(&self.0).map(|index| ObjectId(index.0))
    }

    #[inline]
    fn insert(&mut self, object: ObjectId) {
        let (word, bit) = bit(object.index());
        self.0[word] |= bit;
    }
}

impl Rule {
    fn new(
        model: &Model,
        script: &Script,
        task: &Task,
        observer: ObjectId,
    ) -> Result<Self, Diagnostic> {
        let Some(query) = &script.presence else { return Ok(Self::usual(model, task, observer)) };
        let things = (0..thing_count(model)).map(ObjectId::new).filter(|&it| it != observer);
        let pairs: Vec<[ObjectId; 2]> = things.map(|thing| [observer, thing]).collect();
        let conditions = ground_each(model, task, query, &pairs)?;
        let possible = pairs.iter().zip(conditions).filter_map(|(pair, it)| Some((pair[1], it?)));
        Ok(Self::Authored(possible.chain([(observer, Condition::default())]).collect()))
    }

    fn usual(model: &Model, task: &Task, observer: ObjectId) -> Self {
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
        let mut has_places = false;
        for &(fact, guard) in &facts {
            let &[first, second] = &*fact.arguments else { continue };
            let mut reveal = |by: ObjectId, object, also| {
                reveals[by.index()].push(Reveal { object, guards: [guard, also] });
            };
            match name(fact) {
                "at" if first == observer => {
                    has_places = true;
                    reveal(first, second, None);
                }
                "at" | "on" => reveal(second, first, None),
                "in" if open.contains_key(&second) => reveal(second, first, open[&second]),
                "has" => reveal(first, second, None),
                _ => {}
            }
        }
        if has_places { Self::Usual(observer, reveals) } else { Self::Everything }
    }
}

impl Perception {
    /// With no observer, everything is present. It fails if the author's rule is too large.
    pub fn new(
        model: &Model,
        script: &Script,
        task: &Task,
        observer: Option<ObjectId>,
    ) -> Result<Self, Diagnostic> {
        let rule = observer.map(|observer| Rule::new(model, script, task, observer));
        let rule = rule.transpose()?.unwrap_or(Rule::Everything);
        let settled = task.facts.iter().chain(&task.constants).filter_map(|fact| {
            let hidden = is_hidden(&model.predicates[fact.predicate.index()]).then_some(false);
            hidden.or_else(|| script.visibility(fact)).map(|is_seen| (fact.clone(), is_seen))
        });
        let settled: FxHashMap<Fact, bool> = settled.collect();

        let mut always: State = vec![0; task.width()].into();
        let mut shown_by: Vec<Vec<(usize, u64)>> = vec![Vec::new(); model.objects.len()];
        let by_default = matches!(rule, Rule::Everything).then_some(true);
        for (index, fact) in task.facts.iter().enumerate() {
            let (word, bit) = bit(index);
            match (settled.get(fact).copied().or(by_default), fact.arguments.first()) {
                (Some(true), _) => always[word] |= bit,
                (None, Some(first)) => match shown_by[first.index()].last_mut() {
                    Some(last) if last.0 == word => last.1 |= bit,
                    _ => shown_by[first.index()].push((word, bit)),
                },
                _ => {}
            }
        }
        let (object_count, thing_count) = (model.objects.len(), thing_count(model));
        Ok(Self { rule, object_count, thing_count, always, shown_by, settled })
    }

    /// Whether nothing depends on where the observer is.
    pub fn is_all_present(&self) -> bool {
        matches!(self.rule, Rule::Everything)
    }

    pub fn presence(&self, state: &[u64]) -> Presence {
        let mut present = Presence(vec![0; self.object_count.div_ceil(64)].into());
        match &self.rule {
            Rule::Everything => {
                (0..self.thing_count).for_each(|index| present.insert(ObjectId::new(index)));
            }
            Rule::Authored(things) => {
                let met = things.iter().filter(|(_, condition)| condition.holds(state));
                met.for_each(|&(thing, _)| present.insert(thing));
            }
            Rule::Usual(observer, reveals) => {
                let holds =
                    |guard: &Guard| guard.is_none_or(|fact| Literal::new(fact, true).holds(state));
                present.insert(*observer);
                // The next in line is kept apart, so that a simple chain allocates nothing.
                let (mut next, mut pending) = (Some(*observer), Vec::new());
                while let Some(by) = next.take().or_else(|| pending.pop()) {
                    for &Reveal { object, ref guards } in &reveals[by.index()] {
                        if guards.iter().all(holds) && !present.contains(object) {
                            present.insert(object);
                            if !reveals[object.index()].is_empty() {
                                pending.extend(next.replace(object));
                            }
                        }
                    }
                }
            }
        }
        present
    }

    /// Whether the observer can tell if one of the task's facts or constants holds.
    pub fn sees(&self, presence: &Presence, fact: &Fact) -> bool {
        self.settled.get(fact).copied().unwrap_or_else(|| {
            self.is_all_present()
                || fact.arguments.first().is_some_and(|&first| presence.contains(first))
        })
    }

    /// The changeable facts whose truth is seen.
    pub fn mask(&self, presence: &Presence) -> State {
        let mut mask = self.always.clone();
        for object in presence.objects() {
            self.shown_by[object.index()].iter().for_each(|&(word, bits)| mask[word] |= bits);
        }
        mask
    }

    /// The changeable facts whose truth is seen in every state.
    pub(crate) fn always_seen(&self, observer: ObjectId) -> State {
        let mut mask = self.always.clone();
        self.shown_by[observer.index()].iter().for_each(|&(word, bits)| mask[word] |= bits);
        mask
    }

    /// Visits the facts that decide whether any of these objects is present.
    pub(crate) fn for_each_cause(
        &self,
        objects: impl Iterator<Item = ObjectId>,
        mut visit: impl FnMut(FactId),
    ) {
        let mut matters = vec![false; self.object_count];
        objects.for_each(|object| matters[object.index()] = true);
        match &self.rule {
            Rule::Everything => {}
            Rule::Authored(things) => {
                for (_, condition) in things.iter().filter(|(thing, _)| matters[thing.index()]) {
                    condition.for_each_literal(&mut |literal| visit(literal.fact()));
                }
            }
            Rule::Usual(observer, reveals) => {
                let mut revealers = vec![Vec::new(); self.object_count];
                for (by, list) in reveals.iter().enumerate() {
                    list.iter().for_each(|it| revealers[it.object.index()].push((by, it.guards)));
                }
                revealers[observer.index()].clear();
                let mut pending: Vec<usize> =
                    (0..matters.len()).filter(|&it| matters[it]).collect();
                while let Some(object) = pending.pop() {
                    for &(by, guards) in &revealers[object] {
                        guards.into_iter().flatten().for_each(&mut visit);
                        pending.extend((!std::mem::replace(&mut matters[by], true)).then_some(by));
                    }
                }
            }
        }
    }

    /// The part of a state that is seen.
    pub fn seen(&self, presence: &Presence, state: &[u64]) -> State {
        let mut seen = self.mask(presence);
        seen.iter_mut().zip(state).for_each(|(seen, word)| *seen &= word);
        seen
    }
}
