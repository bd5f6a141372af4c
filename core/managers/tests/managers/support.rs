use std::rc::Rc;

use plotwright_managers::{Entry, MANAGERS, PlayerKind, Simulation, Survival};
use plotwright_story::{Outcome, Package, Page, Playthrough, RunLog, Stage, Story};
use plotwright_testkit::checker::{Checker, Shown};
use plotwright_testkit::random::{Size, story_world};

pub fn story_of(files: &[(&str, &str)]) -> Rc<Story> {
    let checked = plotwright_managers::check(&Package::from_files(files.iter().copied()));
    Rc::new(checked.value.unwrap_or_else(|| panic!("{:#?}", checked.diagnostics)))
}

pub fn story(domain: &str, problem: &str, script: &str) -> Rc<Story> {
    let script = format!("<story {script}</story>");
    story_of(&[(Package::DOMAIN, domain), (Package::PROBLEM, problem), (Package::SCRIPT, &script)])
}

pub fn stage(story: &Rc<Story>, manager: &str) -> Stage {
    plotwright_managers::stage(story.clone(), Some(manager), 0).unwrap()
}

pub fn play(stage: &mut Stage, choices: &[&str]) -> Playthrough {
    let mut playthrough = Playthrough::new(stage);
    choices.iter().for_each(|choice| playthrough.choose(stage, choice).unwrap());
    playthrough
}

pub fn page_after(stage: &mut Stage, choices: &[&str]) -> Page {
    play(stage, choices).page(stage)
}

pub fn actions(page: &Page) -> Vec<&str> {
    page.choices.iter().map(|choice| choice.action.as_str()).collect()
}

/// The logs of some runs by a uniformly random player.
pub fn random_logs(stage: &mut Stage, runs: usize, turns: usize) -> Vec<RunLog> {
    let mut simulation = Simulation::new(PlayerKind::Uniform, 7, turns);
    (0..runs).map(|_| RunLog::of(&simulation.run(stage), stage)).collect()
}

pub fn shown(log: &RunLog) -> Vec<Shown> {
    let pages = log.pages.iter().map(|page| Shown {
        events: page.events.clone(),
        facts: page.facts.iter().cloned().collect(),
        choices: page.choices.iter().cloned().collect(),
        is_finished: page.chose.is_none() && log.outcome == Outcome::Finished,
        chose: page.chose.clone(),
    });
    pages.collect()
}

/// The managers that keep the guarantee.
pub const HONEST: [&str; 5] =
    ["accommodate", "event-revision", "domain-revision", "perceptual", "superposition"];

/// The managers whose characters work for the author's goal, rather than their own or none.
pub fn helpful() -> impl Iterator<Item = &'static Entry> {
    MANAGERS.iter().filter(|entry| !["pruned", "random", "ensemble"].contains(&entry.name))
}

pub fn survival(stage: &mut Stage, turns: usize) -> Survival {
    let mut survival = Survival::new(stage);
    while survival.on_track.len() < turns {
        survival.step(stage);
    }
    survival
}

/// How many of some runs by a uniform player no single world explains.
pub fn contradictions(
    checker: &mut Checker,
    stage: &mut Stage,
    runs: usize,
    turns: usize,
) -> usize {
    random_logs(stage, runs, turns)
        .iter()
        .filter(|log| checker.contradiction(&shown(log)).is_some())
        .count()
}

pub fn small_world(seed: u64) -> Rc<Story> {
    let (domain, problem) =
        story_world(seed, Size { characters: 2 + seed as u32 % 2, places: 4, things: 2 });
    story(&domain, &problem, ">")
}

pub fn large_world(seed: u64) -> Rc<Story> {
    let (domain, problem) = story_world(seed, Size { characters: 6, places: 20, things: 30 });
    story(&domain, &problem, ">")
}
