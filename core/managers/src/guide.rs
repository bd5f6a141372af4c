//! Keeps one world on course for the goal: what its characters should do, and whether it still can
//! be finished.

use std::rc::Rc;

use plotwright_planner::{ActionId, Distances, Mode, Planner, State, Task, Verdict};
use plotwright_story::{Actor, Move, Story};
use rustc_hash::FxHashMap;

/// In units of planner work, a few nanoseconds each.
#[derive(Clone, Copy)]
pub(crate) struct Budgets {
    /// For enumerating the world, once.
    pub survey: u64,
    /// For each search in a world too large to enumerate.
    pub search: u64,
}

impl Default for Budgets {
    fn default() -> Self {
        Self { survey: 100_000_000, search: 30_000_000 }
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
        let prospect =
            match self.planner.search(&self.story.task, state, Mode::Any).run(self.search_budget) {
                Verdict::Solved(plan) => Prospect::Plan(plan.steps.into()),
                Verdict::Unsolvable => Prospect::DeadEnd,
                Verdict::OutOfBudget => Prospect::Unknown,
            };
        self.searched.insert(state.clone(), prospect.clone());
        prospect
    }

    /// The course after the player's choice. Only an exceptional choice needs a new search.
    pub fn follow(&mut self, course: &Course, choice: Move) -> Course {
        let state = self.story.after(&course.state, choice);
        if let Prospect::Plan(plan) = &course.prospect
            && let Some((_, plan)) = fit(&self.story.task, &state, plan, choice)
        {
            return Course { state, prospect: Prospect::Plan(plan.into()) };
        }
        self.assess(state)
    }

    /// Lets the director, then each other character, act or pass. Returns what the player witnessed.
    pub fn round(&self, course: &mut Course) -> Vec<ActionId> {
        let mut events = Vec::new();
        for &actor in &self.story.cast.others {
            if let Some((action, next)) = self.advance(course, actor) {
                if self.story.witnesses(action, &course.state, &next.state) {
                    events.push(action);
                }
                *course = next;
            }
        }
        events
    }

    /// The actor's first action that brings the goal closer, and the course after it.
    fn advance(&self, course: &Course, actor: Actor) -> Option<(ActionId, Course)> {
        let (story, task) = (&self.story, &self.story.task);
        match &course.prospect {
            Prospect::Distance(distance) => {
                let options = story.options(&course.state, actor);
                let action =
                    self.distances.as_ref()?.first_advance(task, &course.state, options)?;
                let state = task.apply(action, &course.state);
                Some((action, Course { state, prospect: Prospect::Distance(distance - 1) }))
            }
            Prospect::Plan(plan) => plan.iter().find_map(|&action| {
                if story.cast.actor(action) != actor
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

/// How a choice that leaves the plan working stands to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fit {
    /// It is one of the plan's steps.
    Constituent,
    /// It is harmless.
    Consistent,
}

/// What is left of a plan in `after`, the state that a choice led to. `None` if the choice is
/// exceptional: it broke a causal link, and so the plan no longer works.
pub(crate) fn fit(
    task: &Task,
    after: &[u64],
    plan: &[ActionId],
    choice: Move,
) -> Option<(Fit, Vec<ActionId>)> {
    if let Some(rest) = choice.action().and_then(|action| without(task, after, plan, action)) {
        return Some((Fit::Constituent, rest));
    }
    Some((Fit::Consistent, plan[..task.steps_to_goal(after, plan)?].to_vec()))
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
                Guide::new(story.clone(), &story.task.starts, Budgets { survey, search: u64::MAX })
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
            let kind = fit(&story.task, &after, plan, choice).map(|(kind, _)| kind);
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
            [None, Some(Fit::Constituent), Some(Fit::Consistent)]
                .iter()
                .all(|kind| kinds.contains(kind))
        );
    }

    #[test]
    fn a_search_that_runs_out_of_budget_is_no_dead_end() {
        let (domain, problem) = story_world(3, Size { characters: 4, places: 3, things: 12 });
        let package = Package::from_files([(Package::DOMAIN, domain), (Package::PROBLEM, problem)]);
        let story = Rc::new(Story::load(&package).value.unwrap());
        let mut guide =
            Guide::new(story.clone(), &story.task.starts, Budgets { survey: 0, search: 1 });
        assert_eq!(guide.assess(story.task.starts[0].clone()).prospect, Prospect::Unknown);
    }
}
