//! `ensemble`: each rule by itself, some whole scenes, and random stories against the reference.

mod agents;
mod battles;
mod levels;
mod random;
mod replay;
mod scenes;
mod turns;
mod vantage;

use std::rc::Rc;

use plotwright_managers::ensemble::{Pause, Planners, Run};
use plotwright_planner::{ActionId, true_facts};
use plotwright_story::Story;
use plotwright_story::saga::{Event, Method, What, World};

use crate::support::story;

const QUAY: &str = include_str!("quay.pddl");
const ROADS: &str = "(road inn lane) (road lane quay) (road quay tower)";
const AT_THE_INN: &str = "(at ada inn) (at bo inn) (at cy inn)";

/// A story about four places in a row. It has one level, unless the script has its own.
fn quay(init: &str, script: &str) -> Rc<Story> {
    let problem = format!("(define (problem day) (:domain quay) (:init {ROADS} {init}))");
    let level = if script.contains("<level") { "" } else { r#"<level name="day"/>"# };
    story(QUAY, &problem, &format!(r#"manager="ensemble">{script}{level}"#))
}

/// A character's element, with these attributes, and these goals in falling order of priority.
fn wants(who: &str, attributes: &str, goals: &[&str]) -> String {
    let goal =
        |(goal, rank)| format!(r#"<goal is="{goal}" priority="{}">{goal}</goal>"#, 50 - rank);
    let goals: String = goals.iter().zip(0..).map(goal).collect();
    format!(r#"<object id="{who}" {attributes}>{goals}</object>"#)
}

fn inspires(fact: &str, who: &str, goal: &str, priority: i32) -> String {
    format!(
        r#"<fact is="{fact}"><inspires who="{who}" goal="{goal}" priority="{priority}">that</inspires></fact>"#
    )
}

/// A finished run.
struct Told {
    story: Rc<Story>,
    run: Run,
    questions: usize,
}

/// A planning episode. A plan's sets are joined by commas.
#[derive(Debug, PartialEq)]
struct Episode {
    turn: u32,
    method: Method,
    plan: Option<String>,
}

fn told(init: &str, script: &[&str]) -> Told {
    Told::new(&quay(init, &script.concat()), 0, None)
}

impl Told {
    /// Every question gets the same answer.
    fn new(story: &Rc<Story>, seed: u64, answer: Option<bool>) -> Self {
        Self::with(story, seed, answer, &mut Planners::default())
    }

    fn with(story: &Rc<Story>, seed: u64, answer: Option<bool>, planners: &mut Planners) -> Self {
        let (mut run, mut questions) = (Run::new(story.clone(), seed).unwrap(), 0);
        for _ in 0..10_000 {
            match run.step(planners) {
                Some(Pause::StoryEnded) => return Self { story: story.clone(), run, questions },
                Some(Pause::Question(_)) => {
                    questions += 1;
                    run.answer(answer);
                }
                _ => {}
            }
        }
        panic!("the run does not end");
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.run.events().iter().map(|event| &**event)
    }

    fn world(&self, event: &Event) -> &World {
        &self.run.saga().levels[event.level].world
    }

    fn name(&self, event: &Event, agent: usize) -> &str {
        &self.story.model.objects[self.world(event).agents[agent].who.index()].name
    }

    fn text(&self, event: &Event, action: ActionId) -> String {
        self.story.model.step_text(&self.world(event).task.action(action).step)
    }

    /// What holds after an event.
    fn facts(&self, event: &Event) -> Vec<String> {
        let task = &self.world(event).task;
        let facts = true_facts(&event.after).map(|fact| &task.facts[fact.index()]);
        facts.chain(&task.constants).map(|fact| self.story.model.fact_text(fact)).collect()
    }

    fn ends_with(&self, fact: &str) -> bool {
        self.facts(self.events().last().unwrap()).iter().any(|it| it == fact)
    }

    /// What became of each action that was tried, after the number of its turn.
    fn log(&self) -> Vec<String> {
        let line = |event: &Event| {
            let (note, action) = match event.what {
                What::Acted { action } => (String::new(), action),
                What::Failed { action, why } => (format!("{why:?} "), action),
                What::Waited { action } => ("Waits ".into(), action?),
                What::Interrupted { by } => ("Interrupted by ".into(), by),
                _ => return None,
            };
            Some(format!("{} {note}{}", event.turn, self.text(event, action)))
        };
        self.events().filter_map(line).collect()
    }

    fn episodes(&self, who: &str) -> Vec<Episode> {
        let episode = |event: &Event| {
            let What::Planned { plan, method, .. } = &event.what else { return None };
            let set = |set: &Vec<ActionId>| {
                let mut texts: Vec<_> = set.iter().map(|&it| self.text(event, it)).collect();
                texts.sort();
                texts.join(" ")
            };
            let plan =
                plan.as_ref().map(|plan| plan.iter().map(set).collect::<Vec<_>>().join(", "));
            (self.name(event, event.agent?) == who).then_some(Episode {
                turn: event.turn,
                method: *method,
                plan,
            })
        };
        self.events().filter_map(episode).collect()
    }

    /// The plans that were found.
    fn plans(&self, who: &str) -> Vec<String> {
        self.episodes(who).into_iter().filter_map(|it| it.plan).collect()
    }

    fn count(&self, test: impl Fn(&What) -> bool) -> usize {
        self.events().filter(|event| test(&event.what)).count()
    }
}

/// The percentage of 400 seeds for which something is true of the run.
fn percentage(story: &Rc<Story>, test: impl Fn(&Told) -> bool) -> usize {
    (0..400).filter(|&seed| test(&Told::new(story, seed, None))).count() / 4
}
