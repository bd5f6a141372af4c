use plotwright_managers::report::why_no_plan;
use plotwright_planner::{IntentionalSearch, Mode, Outlook, Plan, Planner, State, Verdict};
use plotwright_story::{Beliefs, Story};
use serde_json::{Value, json};

use crate::budget::{Limits, Watch};
use crate::failure::{Failure, Result};
use crate::input::{Input, StoryArgs};
use crate::{findings, report};

/// The work between looks at the clock: some milliseconds' worth.
const SLICE: u64 = 2_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    story: StoryArgs,
    /// Find a plan of least cost
    #[arg(long)]
    optimal: bool,
    /// Find a plan in which every character has a reason for each step, and print the reasons
    #[arg(long, conflicts_with = "optimal")]
    intentional: bool,
    #[command(flatten)]
    limits: Limits,
}

struct Found {
    plan: Result<Plan>,
    expanded: u64,
    reasons: Vec<Reason>,
}

/// Why one character takes one step.
struct Reason {
    step: usize,
    text: String,
    json: Value,
}

/// `advance` gives the verdict so far, the states expanded and the memory taken.
fn search(
    input: &Input,
    story: &Story,
    watch: &mut Watch,
    mut advance: impl FnMut() -> (Verdict, u64, usize),
) -> Result<Found> {
    loop {
        let (verdict, expanded, bytes) = advance();
        input.check_fault(story)?;
        let plan = match verdict {
            Verdict::Solved(plan) => Ok(plan),
            Verdict::Unsolvable => Err(Failure::Unsolvable),
            Verdict::OutOfBudget => {
                match watch.check(bytes, || format!("{expanded} states expanded")) {
                    Ok(()) => continue,
                    Err(failure) => Err(failure),
                }
            }
        };
        return Ok(Found { plan, expanded, reasons: Vec::new() });
    }
}

fn classical(input: &Input, story: &Story, watch: &mut Watch, mode: Mode) -> Result<Found> {
    let mut planner = Planner::new(&story.task);
    let mut it = planner.search(&story.task, &story.task.starts[0], mode);
    search(input, story, watch, || (it.run(SLICE), it.expanded(), it.bytes()))
}

fn intentional(input: &Input, story: &Story, watch: &mut Watch) -> Result<Found> {
    let (task, motives, mut beliefs) = (&story.task, story.motives(), Beliefs::new(story));
    let (start, horizon) =
        (beliefs.start(task, &task.starts[0]), story.script.pruning.planning_horizon);
    let mut it = IntentionalSearch::new(task, motives, &mut beliefs, &start, horizon);
    let mut found = search(input, story, watch, || (it.run(SLICE), it.expanded(), it.bytes()))?;
    if matches!(found.plan, Err(Failure::Unsolvable)) {
        found.plan = Err(Failure::Unexplained(horizon));
    }
    let steps = if found.plan.is_ok() { it.story() } else { Vec::new() };

    let (mut beliefs, mut believed) = (Beliefs::new(story), State::from(&*task.starts[0]));
    for (step, (action, state, explanations)) in steps.into_iter().enumerate() {
        for explanation in explanations {
            let holder = motives.desires[explanation.desire].holder;
            beliefs.believed_into(task, holder, state, &mut believed);
            let text = story.tell_reason(action, explanation, &believed, &state[..task.width()]);
            let plan: Vec<String> =
                explanation.plan.iter().map(|&it| story.action_text(it)).collect();
            let json = json!({
                "step": step,
                "character": story.model.objects[holder.index()].name,
                "goal": story.tell_desire(explanation.desire),
                "plan": plan,
                "text": text,
            });
            found.reasons.push(Reason {
                step,
                text: format!("{text}\n;   Plans: {}", plan.join(" ")),
                json,
            });
        }
    }
    Ok(found)
}

pub fn run(args: &Args, json: bool) -> Result {
    let input = args.story.read()?;
    let story = if args.intentional { input.load_with_minds()? } else { input.load_world()? };
    let mut watch = args.limits.start();
    let Found { plan: result, expanded, reasons } = match (args.intentional, args.optimal) {
        (true, _) => intentional(&input, &story, &mut watch)?,
        (false, true) => classical(&input, &story, &mut watch, Mode::Optimal)?,
        (false, false) => classical(&input, &story, &mut watch, Mode::Any)?,
    };

    let seconds = watch.seconds();
    let is_unsolvable = matches!(result, Err(Failure::Unsolvable));
    let why = match is_unsolvable {
        true => why_no_plan(&input.package, &story),
        false => Vec::new(),
    };
    let plan = result.as_ref().ok();
    let steps =
        plan.map(|plan| plan.steps.iter().map(|&step| story.action_text(step)).collect::<Vec<_>>());
    if json {
        let mut output = json!({
            "plan": steps,
            "cost": plan.map(|plan| report::number(plan.cost)),
            "expanded": expanded,
            "search_seconds": seconds,
            "why_no_plan": findings::json(&input, &why)?,
        });
        if args.intentional {
            output["explanations"] = reasons.into_iter().map(|reason| reason.json).collect();
        }
        report::json(&output)?;
    } else if let Some((plan, mut steps)) = plan.zip(steps) {
        // As comments, which validators skip.
        reasons.iter().for_each(|reason| steps[reason.step] += &format!("\n; {}", reason.text));
        if !steps.is_empty() {
            report::text(&steps.join("\n"))?;
        }
        report::note(&format!(
            "{}, cost {}; {expanded} states expanded in {seconds:.3} s.",
            report::count(steps.len(), "step"),
            plan.cost
        ));
    } else if is_unsolvable {
        report::note(&findings::lines(&input, &why));
    }
    result.map(drop)
}
