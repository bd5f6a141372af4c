//! Plays an ensemble story again and again, with the oracle for a reader, and keeps count.

use std::collections::BTreeMap;
use std::rc::Rc;

use plotwright_story::Story;
use plotwright_story::saga::{Event, Method, Saga, What};

use super::{Branch, Figures, LevelReport, Measure, Report, Sheet};
use crate::ensemble::{Pause, Planners, Run};

pub struct Monitor {
    story: Rc<Story>,
    /// The first run's. Each run takes the next.
    seed: u64,
    planners: Planners,
    pub report: Report,
}

type Sums = BTreeMap<Measure, f64>;

/// What one play of a level, or one run, has come to so far.
#[derive(Default)]
struct Counts<'a> {
    all: Sums,
    agents: BTreeMap<&'a str, Sums>,
}

/// Takes down one run. Each pair is the level's and then the story's.
struct Clerk<'a> {
    story: &'a Story,
    saga: &'a Saga,
    report: &'a mut Report,
    level: usize,
    counts: [Counts<'a>; 2],
}

impl Monitor {
    /// `None` unless the story is an ensemble.
    pub fn new(story: Rc<Story>, seed: u64) -> Option<Self> {
        let mut report = Report::default();
        for (from, level) in story.saga.as_ref()?.levels.iter().enumerate() {
            let (name, title) = (level.name.clone(), level.title.clone());
            report.levels.push(LevelReport { name, title, plays: 0, sheet: Sheet::default() });
            report.branches.extend(level.next.iter().map(|&to| Branch { from, to, runs: 0 }));
        }
        Some(Self { story, seed, planners: Planners::default(), report })
    }

    /// Plays one more run to its end. `clock` is in milliseconds, and decides only the times.
    pub fn run(&mut self, clock: &dyn Fn() -> f64) {
        let seed = self.seed.wrapping_add(self.report.runs);
        let run = Run::new(self.story.clone(), seed).zip(self.story.saga.as_ref());
        let (mut run, saga) = run.expect("`new` accepts only an ensemble");
        let (story, report) = (&*self.story, &mut self.report);
        let mut clerk = Clerk { story, saga, report, level: 0, counts: Default::default() };
        let (mut pause, mut elapsed) = (None, 0.0);
        while pause != Some(Pause::StoryEnded) {
            let (first, started) = (run.events().len(), clock());
            pause = run.step(&mut self.planners);
            elapsed += clock() - started;
            let events = &run.events()[first..];
            events.iter().for_each(|event| clerk.note(event));
            let measure = match pause {
                // The rest of the turn is still to come.
                Some(Pause::Question(_)) => {
                    run.answer(None);
                    continue;
                }
                Some(Pause::LevelEnded(_) | Pause::StoryEnded) => Measure::TransitionMs,
                None if events.first().is_some_and(|it| it.turn == 0) => Measure::LoadMs,
                None => Measure::TurnMs,
            };
            clerk.count(None, Measure::PlayMs, elapsed);
            clerk.sample(None, measure, std::mem::take(&mut elapsed));
            if pause.is_some() {
                clerk.end_level(pause != Some(Pause::StoryEnded));
            }
        }
        let [_, counts] = clerk.counts;
        counts.enter(&mut clerk.report.story);
        clerk.report.runs += 1;
    }
}

impl Counts<'_> {
    fn enter(self, sheet: &mut Sheet) {
        let enter = |mut sums: Sums, figures: &mut Figures| {
            Measure::OF_AGENTS.into_iter().for_each(|it| _ = sums.entry(it).or_default());
            sums.into_iter()
                .for_each(|(measure, sum)| figures.entry(measure).or_default().add(sum));
        };
        enter(self.all, &mut sheet.all);
        sheet.all.entry(Measure::Characters).or_default().add(self.agents.len() as f64);
        for (name, sums) in self.agents {
            enter(sums, sheet.agents.entry(name.into()).or_default());
        }
    }
}

impl<'a> Clerk<'a> {
    fn name(&self, agent: usize) -> &'a str {
        let who = self.saga.levels[self.level].world.agents[agent].who;
        &self.story.model.objects[who.index()].name
    }

    fn count(&mut self, agent: Option<usize>, measure: Measure, amount: f64) {
        self.counts.iter_mut().for_each(|it| *it.all.entry(measure).or_default() += amount);
        agent.into_iter().for_each(|agent| self.credit(agent, measure, amount));
    }

    /// Counts for the agent, and not for everyone.
    fn credit(&mut self, agent: usize, measure: Measure, amount: f64) {
        let name = self.name(agent);
        for counts in &mut self.counts {
            *counts.agents.entry(name).or_default().entry(measure).or_default() += amount;
        }
    }

    fn sample(&mut self, agent: Option<usize>, measure: Measure, value: f64) {
        let name = agent.map(|agent| self.name(agent));
        for sheet in [&mut self.report.levels[self.level].sheet, &mut self.report.story] {
            let own = name.map(|name| sheet.agents.entry(name.into()).or_default());
            for figures in own.into_iter().chain([&mut sheet.all]) {
                figures.entry(measure).or_default().add(value);
            }
        }
    }

    fn end_level(&mut self, has_next: bool) {
        let level = &mut self.report.levels[self.level];
        level.plays += 1;
        std::mem::take(&mut self.counts[0]).enter(&mut level.sheet);
        for (measure, amount) in [(Measure::Levels, 1.0), (Measure::Transitions, has_next.into())] {
            *self.counts[1].all.entry(measure).or_default() += amount;
        }
    }

    fn note(&mut self, event: &Event) {
        self.level = event.level;
        let (world, agent) = (&self.saga.levels[event.level].world, event.agent);
        match &event.what {
            What::LevelBegan { parent, cast, excluded, .. } => {
                let is_taken = |it: &&mut Branch| (Some(it.from), it.to) == (*parent, event.level);
                self.report.branches.iter_mut().filter(is_taken).for_each(|it| it.runs += 1);
                cast.iter().for_each(|&it| self.count(Some(it), Measure::Appearances, 1.0));
                self.count(None, Measure::Exclusions, excluded.len() as f64);
                self.count(None, Measure::Facts, world.task.facts.len() as f64);
                self.count(None, Measure::Operators, world.task.actions.len() as f64);
            }
            What::LevelEnded { qualified, .. } => {
                self.count(None, Measure::Turns, event.turn.into());
                self.count(None, Measure::Successors, qualified.len() as f64);
            }
            What::GoalGiven { is_idle: true, .. } => self.count(agent, Measure::IdleGoals, 1.0),
            What::GoalGiven { .. } => self.count(agent, Measure::InjectedGoals, 1.0),
            What::Planned { goals, plan, method, nodes } => {
                self.count(agent, Measure::Plans, 1.0);
                self.count(agent, Measure::FailedPlans, plan.is_none().into());
                self.count(agent, Measure::Repairs, (*method == Method::Repair).into());
                self.count(agent, Measure::Replans, (*method == Method::Again).into());
                self.sample(agent, Measure::PlanGoals, goals.len() as f64);
                self.sample(agent, Measure::PlanNodes, *nodes as f64);
                if let Some(sets) = plan {
                    self.sample(agent, Measure::PlanSteps, sets.iter().flatten().count() as f64);
                }
            }
            What::Acted { action } => {
                self.count(agent, Measure::Actions, 1.0);
                for &other in &world.deeds[action.index()].involved {
                    self.count(Some(other), Measure::Involvements, 1.0);
                }
            }
            What::Failed { .. } => self.count(agent, Measure::FailedActions, 1.0),
            What::Decided { .. } => self.count(agent, Measure::Choices, 1.0),
            What::Interrupted { .. } => self.count(agent, Measure::Interruptions, 1.0),
            What::Fought { .. } => self.count(agent, Measure::Fights, 1.0),
            What::WonDuel { loser } => {
                self.count(agent, Measure::Fights, 1.0);
                self.credit(*loser, Measure::Fights, 1.0);
            }
            What::GoalMet { .. }
            | What::Waited { .. }
            | What::Round { .. }
            | What::Retreated { .. } => {}
        }
    }
}
