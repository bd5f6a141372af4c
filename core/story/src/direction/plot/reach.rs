//! What can be made true if nothing is ever undone, and what a lasting change takes from that.

use std::collections::{BTreeSet, VecDeque};

use plotwright_planner::{ActionId, Condition, FactId, Literal};

use crate::Story;
use crate::direction::Steering;
use crate::direction::causes::{Cause, Causes, is_possible};

/// A story's causes, related to its plot points.
pub(super) struct Web<'s> {
    pub story: &'s Story,
    pub causes: Causes<'s>,
    /// By cause: the points that surely hold after it, and that it has a part in.
    pub meets: Vec<Vec<usize>>,
    /// Those that hold at the start. A derived fact is taken to be false whenever that is wanted.
    pub start: Vec<Literal>,
    /// By cause: whether it happens without the director's steering.
    is_ordinary: Vec<bool>,
    unaided: Reach,
    /// The same, carried on with the levers too.
    aided: Reach,
}

/// By literal: when it was reached, and by which cause unless it was given.
#[derive(Clone)]
struct Reach(Vec<Option<(usize, Option<usize>)>>);

impl Reach {
    fn given(literal_count: usize, literals: impl IntoIterator<Item = Literal>) -> Self {
        let mut reach = vec![None; literal_count];
        literals.into_iter().for_each(|literal| reach[literal.index()] = Some((0, None)));
        Self(reach)
    }

    fn allows(&self, condition: &Condition) -> bool {
        is_possible(condition, &|literal| self.0[literal.index()].is_some())
    }

    fn spread(mut self, causes: &Causes, may_happen: impl Fn(usize) -> bool) -> Self {
        let mut time = self.0.iter().flatten().map(|it| it.0).max().unwrap_or(0);
        let mut pending: VecDeque<usize> = (0..causes.all.len()).collect();
        while let Some(index) = pending.pop_front() {
            let cause = &causes.all[index];
            if !may_happen(index) || !cause.conditions.iter().all(|it| self.allows(it)) {
                continue;
            }
            time += 1;
            for &result in &cause.results {
                if self.0[result.index()].is_none() {
                    self.0[result.index()] = Some((time, Some(index)));
                    pending.extend(causes.reading(result));
                }
            }
        }
        self
    }

    /// When a condition first became possible.
    fn time(&self, condition: &Condition) -> usize {
        let literals = condition.literals.iter();
        let literals = literals.map(|it| self.0[it.index()].map_or(usize::MAX, |it| it.0));
        let earliest = |any: &Vec<Condition>| any.iter().map(|it| self.time(it)).min();
        let choices = condition.disjunctions.iter().map(|any| earliest(any).unwrap_or(usize::MAX));
        literals.chain(choices).max().unwrap_or(0)
    }
}

impl<'s> Web<'s> {
    pub fn new(story: &'s Story) -> Self {
        let (task, direction) = (&story.task, &story.direction);
        let causes = Causes::of(task);
        let mut meets = vec![Vec::new(); causes.all.len()];
        for (index, point) in direction.plot_points.iter().enumerate() {
            let mut givers = BTreeSet::<usize>::new();
            point.condition.for_each_literal(&mut |literal| givers.extend(causes.giving(literal)));
            for giver in givers {
                let cause = &causes.all[giver];
                let is_kept =
                    |it: Literal| cause.demands(it) && !cause.results.contains(&it.negated());
                if is_possible(&point.condition, &|it| cause.results.contains(&it) || is_kept(it)) {
                    meets[giver].push(index);
                }
            }
        }
        let lever = |cause: &Cause| direction.lever(cause.action?);
        let is_ordinary = |cause| lever(cause).is_none_or(|it| it.kind == Steering::Encounter);
        let is_ordinary: Vec<bool> = causes.all.iter().map(is_ordinary).collect();
        let at_start = |fact| {
            let holds = !task.is_derived(fact) && Literal::new(fact, true).holds(&task.starts[0]);
            Literal::new(fact, holds)
        };
        let start: Vec<Literal> = (0..task.facts.len()).map(FactId::new).map(at_start).collect();
        let unaided =
            Reach::given(2 * start.len(), start.clone()).spread(&causes, |it| is_ordinary[it]);
        let aided = unaided.clone().spread(&causes, |_| true);
        Self { story, causes, meets, start, is_ordinary, unaided, aided }
    }

    pub fn condition(&self, point: usize) -> &'s Condition {
        &self.story.direction.plot_points[point].condition
    }

    pub fn is_unaided(&self, condition: &Condition) -> bool {
        self.unaided.allows(condition)
    }

    /// Whether a cause counts as a way to one of its results. A lever does only if nothing else is.
    pub fn is_way(&self, cause: usize, result: Literal) -> bool {
        self.unaided.0[result.index()].is_none()
            || (self.is_ordinary[cause]
                && self.causes.all[cause].conditions.iter().all(|it| self.is_unaided(it)))
    }

    /// The literals on the quickest way to some conditions, each with its cause. The way is
    /// followed back only through the causes that `passes`.
    fn trace_back(
        &self,
        mut pending: Vec<&'s Condition>,
        passes: impl Fn(usize) -> bool,
    ) -> Vec<(Literal, usize)> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some(condition) = pending.pop() {
            let quickest =
                |any: &'s Vec<Condition>| any.iter().min_by_key(|it| self.aided.time(it));
            pending.extend(condition.disjunctions.iter().filter_map(quickest));
            for &literal in &condition.literals {
                let Some((_, Some(cause))) = self.aided.0[literal.index()] else { continue };
                if seen.insert(literal) {
                    found.push((literal, cause));
                    pending
                        .extend(self.causes.all[cause].conditions.iter().filter(|_| passes(cause)));
                }
            }
        }
        found
    }

    fn meeting(&self, point: usize) -> impl Iterator<Item = &Cause<'s>> {
        let causes = self.causes.all.iter().zip(&self.meets);
        causes.filter(move |(_, meets)| meets.contains(&point)).map(|(cause, _)| cause)
    }

    /// What has to be made true on the way to a point, after the points before it.
    pub fn last_stretch(&self, point: usize) -> Vec<Literal> {
        let mut conditions = vec![self.condition(point)];
        conditions.extend(self.meeting(point).flat_map(|cause| &cause.conditions));
        let is_own = |cause: usize| self.meets[cause].iter().all(|&it| it == point);
        self.trace_back(conditions, is_own).into_iter().map(|(literal, _)| literal).collect()
    }

    /// What the quickest way to some conditions makes true.
    fn gains(&self, conditions: Vec<&'s Condition>) -> Vec<Literal> {
        let way = self.trace_back(conditions, |_| true).into_iter();
        way.flat_map(|(_, cause)| self.causes.all[cause].results.clone()).collect()
    }

    pub fn ruled_out_by_point(&self, point: usize) -> Vec<usize> {
        let (task, condition) = (&self.story.task, self.condition(point));
        let gains = self.gains(vec![condition]);
        let facts = gains.iter().filter(|it| it.is_positive()).map(|it| it.fact());
        // That nothing follows an ending goes without saying.
        if !self.aided.allows(condition) || task.goal.holds(&task.assuming(&task.starts[0], facts))
        {
            return Vec::new();
        }
        let mut sure = self.meeting(point).next().map_or(Vec::new(), |it| it.results.clone());
        sure.retain(|literal| self.meeting(point).all(|cause| cause.results.contains(literal)));
        sure.extend(&condition.literals);
        self.ruled_out(gains, &sure)
    }

    pub fn ruled_out_by_action(&self, action: ActionId) -> Vec<usize> {
        let causes = &self.causes.all[self.causes.of_action(action)];
        let results: Vec<Literal> = causes.iter().flat_map(|it| it.results.clone()).collect();
        self.ruled_out(self.gains(causes[0].conditions.clone()), &results)
    }

    /// The points that were within reach given these gains, and are not after these changes.
    fn ruled_out(&self, gains: Vec<Literal>, changes: &[Literal]) -> Vec<usize> {
        let before = || self.start.iter().chain(&gains).copied();
        let reach = |given: Vec<Literal>| {
            Reach::given(2 * self.start.len(), given)
                .spread(&self.causes, |it| self.is_ordinary[it])
        };
        let kept = before().filter(|literal| !changes.contains(&literal.negated()));
        let after = reach(kept.chain(changes.iter().copied()).collect());
        let before = reach(before().collect());
        let is_lost =
            |&it: &usize| before.allows(self.condition(it)) && !after.allows(self.condition(it));
        (0..self.story.direction.plot_points.len()).filter(is_lost).collect()
    }
}
