//! Where each character's beliefs are stored, and what sight and news do to them.
//!
//! The believers' bits lie end to end in a few words, the *mind words*, which follow the world's.
//! A believer has a bit for each covered fact that can be out of their sight.

use std::collections::BTreeSet;

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Fact, ObjectId};
use plotwright_planner::{FactId, Motives, State, Task, true_facts};
use rustc_hash::FxHashMap;

use super::lowering::fact_of;
use crate::script::News;
use crate::{Perception, Story};

pub fn get(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

pub fn put(words: &mut [u64], bit: usize, value: bool) {
    words[bit / 64] = words[bit / 64] & !(1 << (bit % 64)) | u64::from(value) << (bit % 64);
}

/// Bits that are side by side both in a word of the world and in a mind word.
pub struct Run {
    pub world_word: usize,
    pub world_shift: u32,
    pub mind_word: usize,
    pub mind_shift: u32,
    /// As many low bits as the run is long.
    pub mask: u64,
}

pub struct Believer {
    pub character: ObjectId,
    /// The facts that have a bit, in order.
    pub facts: Vec<FactId>,
    first_bit: usize,
    pub runs: Vec<Run>,
    perception: Perception,
}

/// What one hearer is told, in bits of the mind words.
pub enum Report {
    /// These take their true values.
    Truth(Vec<usize>),
    /// One takes a value, and its rivals become false.
    Claim { bit: usize, holds: bool, rivals: Vec<usize> },
}

#[derive(Default)]
pub struct Believers {
    pub list: Vec<Believer>,
    /// The number of mind words.
    pub width: usize,
    /// The facts that decide which of the believers' facts are seen.
    pub sight_facts: State,
    /// Whether any of those is derived.
    is_sight_derived: bool,
    /// Those, and all the believers' facts.
    pub watched: State,
    /// The mind words before anything is seen.
    pub prejudices: State,
    pub reports: Vec<Report>,
    /// By action: indices into `reports`. Empty if nothing is ever told.
    pub told: Vec<Box<[u32]>>,
}

impl Believer {
    fn new(
        character: ObjectId,
        facts: Vec<FactId>,
        first_bit: usize,
        perception: Perception,
    ) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for (at, (fact, bit)) in facts.iter().zip(first_bit..).enumerate() {
            let follows =
                at > 0 && facts[at - 1].0 + 1 == fact.0 && fact.0 % 64 != 0 && bit % 64 != 0;
            match runs.last_mut().filter(|_| follows) {
                Some(run) => run.mask = run.mask << 1 | 1,
                None => runs.push(Run {
                    world_word: fact.index() / 64,
                    world_shift: fact.0 % 64,
                    mind_word: bit / 64,
                    mind_shift: (bit % 64) as u32,
                    mask: 1,
                }),
            }
        }
        Self { character, facts, first_bit, runs, perception }
    }

    /// Each fact, with its bit in the mind words.
    pub fn bits(&self) -> impl Iterator<Item = (FactId, usize)> {
        self.facts.iter().copied().zip(self.first_bit..)
    }

    fn bits_where(&self, task: &Task, test: impl Fn(&Fact) -> bool) -> Vec<usize> {
        self.bits().filter(|(id, _)| test(&task.facts[id.index()])).map(|(_, bit)| bit).collect()
    }

    fn truth_about(&self, story: &Story, object: ObjectId) -> Report {
        Report::Truth(self.bits_where(&story.task, |fact| {
            fact.arguments.first() == Some(&object) && story.script.visibility(fact) != Some(false)
        }))
    }

    fn claim(&self, task: &Task, claim: &Fact, holds: bool) -> Option<Report> {
        let bit = self.bits_where(task, |fact| fact == claim).pop()?;
        let shared = claim.arguments.len().saturating_sub(1);
        let rivals = self.bits_where(task, |fact| {
            let is_alike = fact.predicate == claim.predicate
                && fact.arguments[..shared] == claim.arguments[..shared];
            holds && shared > 0 && is_alike && fact != claim
        });
        Some(Report::Claim { bit, holds, rivals })
    }
}

/// What a report is of, to make each only once.
#[derive(PartialEq, Eq, Hash)]
enum Topic {
    Object(ObjectId),
    Claim(Fact, bool),
}

impl Believers {
    pub fn new(story: &Story, motives: &Motives) -> Result<Self, Diagnostic> {
        let Story { model, script, task, .. } = story;
        let all = (0..task.facts.len()).map(FactId::new);
        let covered: Vec<FactId> =
            all.filter(|id| script.is_believed(&task.facts[id.index()])).collect();
        if covered.is_empty() {
            return Ok(Self::default());
        }
        let holders = motives.desires.iter().map(|desire| desire.holder);
        let characters: BTreeSet<_> =
            motives.consent.iter().flatten().copied().chain(holders).collect();
        let (mut list, mut bit_count) = (Vec::new(), 0);
        let mut sight_facts: State = vec![0; task.width()].into();
        for character in characters.into_iter().filter(|&it| Some(it) != motives.player) {
            let perception = Perception::new(model, script, task, Some(character))?;
            let certain = perception.always_seen(character);
            let facts: Vec<FactId> =
                covered.iter().copied().filter(|id| !get(&certain, id.index())).collect();
            if facts.is_empty() {
                continue;
            }
            let subjects = facts.iter().filter_map(|id| task.facts[id.index()].arguments.first());
            perception.for_each_cause(subjects.copied(), |fact| {
                put(&mut sight_facts, fact.index(), true)
            });
            let first_bit = bit_count;
            bit_count += facts.len();
            list.push(Believer::new(character, facts, first_bit, perception));
        }
        let is_sight_derived = add_grounds(story, &mut sight_facts);
        let mut watched = sight_facts.clone();
        list.iter().flat_map(|it| &it.facts).for_each(|fact| put(&mut watched, fact.index(), true));

        let width = bit_count.div_ceil(64);
        let mut believers =
            Self { list, width, sight_facts, is_sight_derived, watched, ..Self::default() };
        let mut prejudices: State = vec![0; width].into();
        for (holder, belief) in &script.first_beliefs {
            let bits = believers.of(*holder).map(|it| it.bits_where(task, |fact| fact == belief));
            bits.into_iter().flatten().for_each(|bit| put(&mut prejudices, bit, true));
        }
        believers.prejudices = prejudices;
        if !script.tells.is_empty() {
            believers.gather_reports(story);
        }
        Ok(believers)
    }

    #[inline]
    pub fn of(&self, character: ObjectId) -> Option<&Believer> {
        self.list.iter().find(|believer| believer.character == character)
    }

    fn gather_reports(&mut self, story: &Story) {
        let (mut reports, mut known) = (Vec::new(), FxHashMap::default());
        let told = story.task.actions.iter().map(|action| {
            let tells = story.script.tells.get(&action.step.schema).into_iter().flatten();
            let indices = tells.filter_map(|tell| {
                let binding = tell.pattern.bind(&action.step.arguments)?;
                let hearer = self.of(tell.hearer.resolve(&binding))?;
                let topic = match &tell.news {
                    News::About(term) => Topic::Object(term.resolve(&binding)),
                    News::That(atom, holds) => Topic::Claim(fact_of(atom, &binding), *holds),
                };
                *known.entry((hearer.character, topic)).or_insert_with_key(|(_, topic)| {
                    reports.push(match topic {
                        Topic::Object(object) => hearer.truth_about(story, *object),
                        Topic::Claim(fact, holds) => hearer.claim(&story.task, fact, *holds)?,
                    });
                    Some(reports.len() as u32 - 1)
                })
            });
            indices.collect()
        });
        self.told = told.collect();
        self.reports = reports;
    }

    /// Sets the bit of each fact that its believer sees, or would see if it were true.
    pub fn look(&self, task: &Task, world: &[u64], seen: &mut [u64]) {
        let mut supposed = State::from(world);
        for believer in &self.list {
            let mask =
                |world: &[u64]| believer.perception.mask(&believer.perception.presence(world));
            let plain = mask(world);
            for (fact, bit) in believer.bits().map(|(fact, bit)| (fact.index(), bit)) {
                let mut is_seen = get(&plain, fact);
                if !is_seen && !get(world, fact) && get(&self.sight_facts, fact) {
                    supposed.copy_from_slice(world);
                    put(&mut supposed, fact, true);
                    if self.is_sight_derived {
                        task.derive(&mut supposed);
                    }
                    is_seen = get(&mask(&supposed), fact);
                }
                put(seen, bit, is_seen);
            }
        }
    }
}

/// Adds the facts that any derived ones among `facts` may follow from. Says if there were any.
fn add_grounds(story: &Story, facts: &mut [u64]) -> bool {
    let Story { model, task, .. } = story;
    let predicates = true_facts(facts).map(|id| task.facts[id.index()].predicate);
    let derived: BTreeSet<_> =
        predicates.filter(|it| model.predicates[it.index()].stratum.is_some()).collect();
    let (mut pending, mut grounds) = (Vec::from_iter(derived), BTreeSet::new());
    let any = !pending.is_empty();
    while let Some(head) = pending.pop() {
        for rule in model.rules.iter().filter(|rule| rule.head.predicate == head) {
            let read = crate::script::predicates_in(&rule.body);
            pending.extend(read.into_iter().filter(|&predicate| grounds.insert(predicate)));
        }
    }
    for (index, fact) in task.facts.iter().enumerate() {
        // A library's rules also read its switch, which the story's model does not show.
        let is_switch = crate::variety::is_switch(&model.predicates[fact.predicate.index()]);
        if grounds.contains(&fact.predicate) || (any && is_switch) {
            put(facts, index, true);
        }
    }
    any
}
