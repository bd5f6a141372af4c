//! The drama manager's decisions and retrieval, one at a time, for the page to time.

use std::rc::Rc;

use plotwright_managers::director::{CaseBase, Trace};
use plotwright_managers::{PlayerKind, Simulation, check, stage, stage_with_cases};
use plotwright_story::cases::Cases;
use plotwright_story::{Outcome, Package, Playthrough, Stage, Story};
use wasm_bindgen::prelude::wasm_bindgen;

const TURNS: usize = 200;

fn load(domain: &str, problem: &str, script: &str) -> Rc<Story> {
    let files = [(Package::DOMAIN, domain), (Package::PROBLEM, problem), (Package::SCRIPT, script)];
    Rc::new(check(&Package::from_files(files)).value.expect("the story has no errors"))
}

fn simulated_cases(story: &Rc<Story>, seed: u64, count: usize) -> Cases {
    let mut stage = stage(story.clone(), Some("random"), 0).expect("it fits");
    let (mut simulation, mut cases) =
        (Simulation::new(PlayerKind::Mixed, seed, TURNS), Cases::default());
    for _ in 0..count {
        let playthrough = simulation.run(&mut stage);
        simulation.teach(&mut stage, &playthrough, &mut cases);
    }
    cases
}

/// A simulated player's choices, replayed under `drama` on a stage that remembers none of them.
#[wasm_bindgen]
pub struct Decisions {
    stage: Stage,
    playthrough: Playthrough,
    /// The last first.
    choices: Vec<usize>,
}

#[wasm_bindgen]
impl Decisions {
    /// The cases carry no counts of choices, so the search is of full breadth and the story's depth.
    #[wasm_bindgen(constructor)]
    pub fn new(domain: &str, problem: &str, script: &str, seed: u32) -> Self {
        let story = load(domain, problem, script);
        let mut cases = simulated_cases(&story, 0, 200);
        cases.actions.iter_mut().for_each(|it| (it.chosen, it.expected) = (0.0, 0.0));
        let mut stage = stage_with_cases(story, Some("drama"), 0, Rc::new(cases)).expect("it fits");
        let played = Simulation::new(PlayerKind::Mixed, seed.into(), TURNS).run(&mut stage);
        stage.forget();
        let choices = played.past().iter().rev().map(|&(_, choice)| choice).collect();
        Self { playthrough: Playthrough::new(&mut stage), stage, choices }
    }

    /// Answers one choice. False once there are no more.
    pub fn step(&mut self) -> bool {
        let Some(choice) = self.choices.pop() else { return false };
        self.playthrough.take(&mut self.stage, choice);
        self.playthrough.outcome(&self.stage) == Outcome::OnTrack
    }
}

#[wasm_bindgen]
pub struct Retrievals {
    story: Rc<Story>,
    base: CaseBase,
    queries: Vec<Trace>,
}

#[wasm_bindgen]
impl Retrievals {
    /// Every case is a different simulated player's, and so is every query.
    #[wasm_bindgen(constructor)]
    pub fn new(domain: &str, problem: &str, script: &str, cases: usize) -> Self {
        let story = load(domain, problem, script);
        let base = CaseBase::new(&story, &simulated_cases(&story, 0, cases));
        let queries = Trace::of_cases(&story, &simulated_cases(&story, 1, 200)).collect();
        Self { story, base, queries }
    }

    /// Makes one prediction. False once there are no more.
    pub fn step(&mut self) -> bool {
        let Some(trace) = self.queries.pop() else { return false };
        !self.base.predict(&self.story.direction, &trace).neighbours.is_empty()
    }
}
