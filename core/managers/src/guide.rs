//! Keeps one world on course for the goal: what its characters should do, and whether it still can
//! be finished.

use std::rc::Rc;

use plotwright_planner::{ActionId, Distances, Envelope, Mode, Planner, State, Task, Verdict};
use plotwright_story::{Actor, Bearing, Insight, Move, Observation, Story};
use rustc_hash::FxHashMap;

/// In units of planner work, a few nanoseconds each.
#[derive(Clone, Copy)]
pub(crate) struct Budgets {
    /// For enumerating the world, once.
    pub survey: u64,
    /// For each search in a world too large to enumerate.
    pub search: u64,
    /// For laying out the game that `superposition` solves, in worlds handled.
    pub game: u64,
}

impl Default for Budgets {
    fn default() -> Self {
        Self { survey: 100_000_000, search: 30_000_000, game: 12_000_000 }
    }
}

/// A world, and what is known of its future.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Course {
    pub state: State,
    pub prospect: Prospect,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Prospect {
    /// Finishable in this many actions, and no fewer.
    Distance(u32),
    /// Finishable by this plan.
    Plan(Rc<[ActionId]>),
    DeadEnd,
    /// The search ran out of budget.
    Unknown,
}

impl Course {
    pub fn steps_left(&self) -> Option<u32> {
        match &self.prospect {
            Prospect::Distance(distance) => Some(*distance),
            Prospect::Plan(plan) => Some(plan.len() as u32),
            Prospect::DeadEnd | Prospect::Unknown => None,
        }
    }

    pub fn is_dead_end(&self) -> bool {
        self.prospect == Prospect::DeadEnd
    }
}

/// An action of the director or a character, by its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deed {
    pub action: ActionId,
    pub is_witnessed: bool,
}

/// For each of the cast's others in turn, what they did, if anything.
pub(crate) type Round = Vec<Option<Deed>>;

pub(crate) fn events(round: &Round) -> Vec<ActionId> {
    round.iter().flatten().filter(|deed| deed.is_witnessed).map(|deed| deed.action).collect()
}

/// The first plan is the longest, and without one no character moves, so it gets more budget.
const OPENING_FACTOR: u64 = 10;

/// Past this many remembered searches they are forgotten, so that long simulations stay small.
const MAX_SEARCHES_KEPT: usize = 50_000;

pub(crate) struct Guide {
    story: Rc<Story>,
    planner: Planner,
    /// `None` if the world is too large to enumerate.
    distances: Option<Distances>,
    search_budget: u64,
    searched: FxHashMap<State, Prospect>,
}

impl Guide {
    /// Every state that it is asked about must be reachable from `roots`.
    pub fn new(story: Rc<Story>, roots: &[State], budgets: Budgets) -> Self {
        let mut planner = Planner::new(&story.task);
        let distances = Distances::explore(&story.task, &mut planner, roots, budgets.survey);
        Self {
            story,
            planner,
            distances,
            search_budget: budgets.search,
            searched: FxHashMap::default(),
        }
    }

    /// For the authored world, with plans that have none of these actions.
    pub fn without(story: Rc<Story>, barred: &[ActionId]) -> Self {
        if barred.is_empty() {
            return Self::new(story.clone(), &story.task.starts[..1], Budgets::default());
        }
        let (planner, search_budget) =
            (Planner::without(&story.task, barred), Budgets::default().search);
        Self { story, planner, distances: None, search_budget, searched: FxHashMap::default() }
    }

    /// `None` if the world is too large to enumerate.
    pub fn distances(&self) -> Option<&Distances> {
        self.distances.as_ref()
    }

    /// The planner's work so far.
    pub fn work(&self) -> u64 {
        self.planner.work()
    }

    /// A quick test that is false only if the state is certainly a dead end.
    pub fn may_finish(&mut self, state: &[u64]) -> bool {
        match &self.distances {
            Some(distances) => distances.of(state).is_some(),
            None => self.planner.may_reach_goal(state),
        }
    }

    /// The same test, for all the states in an envelope at once.
    pub fn may_finish_within(&mut self, envelope: &Envelope) -> bool {
        match &self.distances {
            Some(distances) => distances.finishable().any(|state| envelope.covers(state)),
            None => self.planner.may_reach_goal_within(envelope),
        }
    }

    /// Works out a state's prospect from nothing.
    pub fn assess(&mut self, state: State) -> Course {
        let prospect = match &self.distances {
            Some(distances) => distances.of(&state).map_or(Prospect::DeadEnd, Prospect::Distance),
            None => self.search(&state),
        };
        Course { state, prospect }
    }

    fn search(&mut self, state: &State) -> Prospect {
        if let Some(known) = self.searched.get(state) {
            return known.clone();
        }
        let task = &self.story.task;
        let factor = if *state == task.starts[0] { OPENING_FACTOR } else { 1 };
        let budget = self.search_budget.saturating_mul(factor);
        let prospect = match self.planner.search(task, state, Mode::Any).run(budget) {
            Verdict::Solved(plan) => Prospect::Plan(plan.steps.into()),
            Verdict::Unsolvable => Prospect::DeadEnd,
            Verdict::OutOfBudget => Prospect::Unknown,
        };
        if self.searched.len() == MAX_SEARCHES_KEPT {
            self.searched.clear();
        }
        self.searched.insert(state.clone(), prospect.clone());
        prospect
    }

    /// The course after the player's choice. Only an exceptional choice needs a new search.
    pub fn follow(&mut self, course: &Course, choice: Move) -> Course {
        let state = self.story.after(&course.state, choice);
        if let Prospect::Plan(plan) = &course.prospect
            && let Some((_, plan)) = self.fit(course, &state, plan, choice)
        {
            return Course { state, prospect: Prospect::Plan(plan.into()) };
        }
        self.assess(state)
    }

    /// What is left of a plan in `after`, the state that a choice led to, and whether the choice was
    /// constituent or consistent. `None` if it broke a causal link, so that the plan no longer works.
    fn fit(
        &self,
        course: &Course,
        after: &[u64],
        plan: &[ActionId],
        choice: Move,
    ) -> Option<(Bearing, Vec<ActionId>)> {
        let task = &self.story.task;
        let action = choice.action().map(|action| self.story.resolve(&course.state, action));
        if let Some(rest) = action.and_then(|action| without(task, after, plan, action)) {
            return Some((Bearing::Constituent, rest));
        }
        Some((Bearing::Consistent, plan[..task.steps_to_goal(after, plan)?].to_vec()))
    }

    /// How each choice stands to the plan. It starts no search, so in a world too large to
    /// enumerate a fatal choice may be called merely exceptional.
    pub fn bearings(&mut self, course: &Course, choices: &[Move]) -> Vec<Bearing> {
        let plan = self.plan(course);
        let bearing = |&choice: &Move| {
            let after = self.story.after(&course.state, choice);
            match plan.as_ref().and_then(|plan| self.fit(course, &after, plan, choice)) {
                Some((bearing, _)) => bearing,
                None if self.may_finish(&after) => Bearing::Exceptional,
                None => Bearing::Fatal,
            }
        };
        choices.iter().map(bearing).collect()
    }

    /// The plan being followed. With exact distances, it is what would happen if the player too
    /// always took the first action that brings the goal closer.
    fn plan(&self, course: &Course) -> Option<Vec<ActionId>> {
        if let Prospect::Plan(plan) = &course.prospect {
            return Some(plan.to_vec());
        }
        let mut actors = std::iter::once(&Actor::Player).chain(&self.story.cast.others).cycle();
        let (mut course, mut plan) = (course.clone(), Vec::new());
        while course.steps_left()? > 0 {
            if let Some((action, next)) = self.advance(&course, *actors.next()?) {
                plan.push(action);
                course = next;
            }
        }
        Some(plan)
    }

    /// What a manager has in mind if it keeps to this one world.
    pub fn insight(&self, course: &Course) -> Insight {
        Insight {
            state: course.state.clone(),
            plan: self.plan(course),
            worlds: vec![course.state.clone()],
            has_all_worlds: true,
            is_exact: self.distances.is_some(),
            chance: None,
        }
    }

    /// Lets the director, then each other character, act or pass. Returns what they did.
    pub fn round(&self, course: &mut Course) -> Round {
        let act = |&actor: &Actor| {
            let (action, next) = self.advance(course, actor)?;
            let is_witnessed = self.story.witnesses(action, &course.state, &next.state);
            *course = next;
            Some(Deed { action: self.story.label(action), is_witnessed })
        };
        self.story.cast.others.iter().map(act).collect()
    }

    /// Plays a round, and returns what the player then observes.
    pub fn next_page(&self, course: &mut Course) -> Observation {
        let round = self.round(course);
        self.story.observe(&course.state, events(&round), course.is_dead_end())
    }

    /// The actor's first action that brings the goal closer, and the course after it.
    fn advance(&self, course: &Course, actor: Actor) -> Option<(ActionId, Course)> {
        self.advance_by(course, actor, |_| true)
    }

    /// The same, among the actions that `allows` accepts.
    pub fn advance_by(
        &self,
        course: &Course,
        actor: Actor,
        allows: impl Fn(ActionId) -> bool,
    ) -> Option<(ActionId, Course)> {
        let (story, task) = (&self.story, &self.story.task);
        match &course.prospect {
            Prospect::Distance(distance) => {
                let options =
                    story.options(&course.state, actor).into_iter().filter(|&it| allows(it));
                let action =
                    self.distances.as_ref()?.first_advance(task, &course.state, options)?;
                let state = task.apply(action, &course.state);
                Some((action, Course { state, prospect: Prospect::Distance(distance - 1) }))
            }
            Prospect::Plan(plan) => plan.iter().find_map(|&action| {
                if story.cast.actor(action) != actor
                    || !allows(action)
                    || !task.action(action).precondition.holds(&course.state)
                {
                    return None;
                }
                let state = task.apply(action, &course.state);
                let rest = without(task, &state, plan, action)?;
                Some((action, Course { state, prospect: Prospect::Plan(rest.into()) }))
            }),
            Prospect::DeadEnd | Prospect::Unknown => None,
        }
    }
}

/// The rest of a plan, if it still works now that `action` has been taken early.
fn without(
    task: &Task,
    after: &[u64],
    plan: &[ActionId],
    action: ActionId,
) -> Option<Vec<ActionId>> {
    let at = plan.iter().position(|&step| step == action)?;
    let mut rest = [&plan[..at], &plan[at + 1..]].concat();
    rest.truncate(task.steps_to_goal(after, &rest)?);
    Some(rest)
}

#[cfg(test)]
mod tests {
    use plotwright_planner::causal_links;
    use plotwright_story::Package;
    use plotwright_testkit::random::{Size, story_world};

    use super::*;

    /// Walks small random worlds with a guide that may only search, beside one that enumerates.
    fn on_random_choices(mut check: impl FnMut(&Story, &mut Guide, &mut Guide, &Course, Move)) {
        for seed in 0..40 {
            let (domain, problem) = story_world(seed, Size { characters: 3, places: 4, things: 2 });
            let package =
                Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)]);
            let story = Rc::new(Story::load(&package).value.unwrap());
            let guide = |survey| {
                Guide::new(
                    story.clone(),
                    &story.task.starts,
                    Budgets { survey, search: u64::MAX, game: 0 },
                )
            };
            let (mut searching, mut exact) = (guide(0), guide(u64::MAX));
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut course = searching.assess(story.task.starts[0].clone());
            for _ in 0..15 {
                searching.round(&mut course);
                if !matches!(&course.prospect, Prospect::Plan(plan) if !plan.is_empty()) {
                    break;
                }
                let choice = rng.choice(story.choices(&course.state)).unwrap();
                check(&story, &mut searching, &mut exact, &course, choice);
                course = searching.follow(&course, choice);
            }
        }
    }

    #[test]
    fn following_plans_finds_the_same_dead_ends_as_enumerating() {
        on_random_choices(|story, searching, exact, course, choice| {
            let next = searching.follow(course, choice);
            let is_dead_end = exact.assess(next.state.clone()).prospect == Prospect::DeadEnd;
            match &next.prospect {
                Prospect::Plan(plan) => {
                    assert_eq!(story.task.steps_to_goal(&next.state, plan), Some(plan.len()))
                }
                prospect => assert_eq!((prospect, is_dead_end), (&Prospect::DeadEnd, true)),
            }
        });
    }

    #[test]
    fn only_a_choice_that_breaks_the_plan_starts_a_search() {
        let mut kinds = Vec::new();
        on_random_choices(|story, searching, _, course, choice| {
            let Prospect::Plan(plan) = &course.prospect else { return };
            let after = story.after(&course.state, choice);
            let kind = searching.fit(course, &after, plan, choice).map(|(kind, _)| kind);
            searching.searched.clear();
            searching.follow(course, choice);
            assert_eq!(searching.searched.is_empty(), kind.is_some());

            let links = causal_links(&story.task, &course.state, plan);
            let breaks_link =
                links.iter().any(|link| link.from.is_none() && !link.literal.holds(&after));
            assert!(kind.is_some() || breaks_link);
            kinds.push(kind);
        });
        assert!(
            [None, Some(Bearing::Constituent), Some(Bearing::Consistent)]
                .iter()
                .all(|kind| kinds.contains(kind))
        );
    }

    #[test]
    fn a_search_that_runs_out_of_budget_is_no_dead_end() {
        let (domain, problem) = story_world(3, Size { characters: 4, places: 3, things: 12 });
        let package = Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)]);
        let story = Rc::new(Story::load(&package).value.unwrap());
        let mut guide = Guide::new(
            story.clone(),
            &story.task.starts,
            Budgets { survey: 0, search: 1, game: 0 },
        );
        assert_eq!(guide.assess(story.task.starts[0].clone()).prospect, Prospect::Unknown);
    }
}
