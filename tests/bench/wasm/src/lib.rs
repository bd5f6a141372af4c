//! The planner and the drama manager as WebAssembly, with no page around them, for timing.

pub mod director;

use plotwright_pddl::{Source, check};
use plotwright_planner::{Extras, Mode, Planner, Verdict, ground};
use wasm_bindgen::prelude::wasm_bindgen;

/// Parses, grounds and solves a pair. Returns the plan, one action a line.
#[wasm_bindgen]
pub fn plan(domain: &str, problem: &str) -> Option<String> {
    let model =
        check(Source { name: "domain", text: domain }, Source { name: "problem", text: problem })
            .value?;
    let task = ground(&model, &Extras::default()).ok()?;
    let verdict = Planner::new(&task).search(&task, &task.starts[0], Mode::Any).run(u64::MAX);
    let Verdict::Solved(plan) = verdict else { return None };
    Some(plan.steps.iter().map(|&step| model.step_text(&task.action(step).step) + "\n").collect())
}
