//! Experiments B to E of Goudoulakis (2014). `docs/performance.md` has the method.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use cpu_time::ProcessTime;
use plotwright_managers::ensemble::{Pause, Planners, Run};
use plotwright_managers::{check, stage};
use plotwright_story::saga::{Event, Method, What};
use plotwright_story::{Package, Playthrough, Story};
use plotwright_testkit::ensemble::{busy_court, couriers, disrupted_court};

const REPEATS: usize = 5;
const STORIES: u64 = 25;

fn main() {
    let troy = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../stories/troy");
    println!("In milliseconds of CPU time");
    scaling();
    goal_modes();
    repair();
    whole_stories(&std::env::args_os().nth(1).map_or_else(troy, PathBuf::from));
}

fn scaling() {
    heading("B. Scaling", "Agents | Steps | Facts | Actions | Load | Plan | Both");
    for (is_overseas, agents) in
        [false, true].iter().flat_map(|&it| [1, 10, 50, 100].map(|n| (it, n)))
    {
        let package = Package::from_files(couriers(agents, is_overseas));
        let (story, loading) = repeated(|| load(&package));
        let (run, planning) = repeated(|| {
            let mut run = begin(&story);
            run.step(&mut Planners::default());
            run
        });
        let lengths = run.events().iter().filter_map(|event| match &event.what {
            What::Planned { plan, .. } => Some(plan.as_ref()?.concat().len()),
            _ => None,
        });
        let lengths: Vec<usize> = lengths.collect();
        assert_eq!(lengths.len(), agents, "every agent has a plan");
        let task = &run.saga().levels[0].world.task;
        let (steps, facts, actions) = (lengths[0], task.facts.len(), task.actions.len());
        let both = loading + planning;
        println!(
            "| {agents} | {steps} | {facts} | {actions} | {loading:.1} | {planning:.1} | {both:.1} |"
        );
    }
}

fn goal_modes() {
    heading("C. Goal modes", "Goals | Plans | Nodes | Actions | Failures | Goals met | Time");
    for mode in ["all", "one"] {
        let story = load(&Package::from_files(busy_court(mode)));
        let (run, time) = repeated(|| play(&story));
        let Tally { plans, nodes, actions, failures, goals, .. } = Tally::of(run.events());
        println!("| `{mode}` | {plans} | {nodes} | {actions} | {failures} | {goals} | {time:.2} |");
    }
}

fn repair() {
    heading("D. The disrupted plan", "Method | Replans | Their nodes | Actions | Goals met | Time");
    for method in ["scratch", "repair"] {
        let story = load(&Package::from_files(disrupted_court(method)));
        let (run, time) = repeated(|| play(&story));
        let Tally { replans, replan_nodes, actions, goals, .. } = Tally::of(run.events());
        println!("| `{method}` | {replans} | {replan_nodes} | {actions} | {goals} | {time:.2} |");
    }
}

/// Each story starts from the text, so that none gains by another's work, and has every page written.
fn whole_stories(folder: &Path) {
    let package = Package::from_files(read_folder(folder, ""));
    let runs = (0..STORIES).map(|seed| {
        let (story, loading) = timed(|| load(&package));
        let ((mut stage, mut reading), mut total) = timed(|| {
            let mut stage = stage(story, None, seed).expect("the story names a manager that fits");
            let reading = Playthrough::new(&mut stage);
            reading.page(&stage);
            (stage, reading)
        });
        let (mut reader, mut longest_wait) = (fastrand::Rng::with_seed(!seed), total);
        while let count @ 1.. = reading.page(&stage).choices.len() {
            let (_, wait) = timed(|| {
                reading.take(&mut stage, reader.usize(..count));
                reading.page(&stage)
            });
            (total, longest_wait) = (total + wait, longest_wait.max(wait));
        }
        let it = Tally::of(stage.chronicle(reading.now()));
        let counts = [it.levels, it.turns, it.choices, it.actions, it.failures, it.plans, it.nodes];
        [&counts.map(|count| count as f64)[..], &[loading, longest_wait, loading + total]].concat()
    });
    let runs: Vec<Vec<f64>> = runs.collect();
    heading("E. Whole stories", "Measure | Least | Median | Most");
    let counts = ["Levels", "Turns", "Choices", "Actions", "Failures", "Plans", "Nodes"];
    for (index, name) in counts.iter().chain(&["Load", "Longest wait", "Whole story"]).enumerate() {
        let [least, median, most] = spread(runs.iter().map(|run| run[index]).collect());
        let digits = usize::from(index >= counts.len());
        println!("| {name} | {least:.digits$} | {median:.digits$} | {most:.digits$} |");
    }
}

#[derive(Default)]
struct Tally {
    levels: u64,
    turns: u64,
    choices: u64,
    actions: u64,
    failures: u64,
    goals: u64,
    plans: u64,
    nodes: u64,
    replans: u64,
    replan_nodes: u64,
}

impl Tally {
    fn of(events: &[Rc<Event>]) -> Self {
        let mut it = Self::default();
        for event in events {
            match event.what {
                What::LevelEnded { .. } => {
                    it.levels += 1;
                    it.turns += u64::from(event.turn);
                }
                What::Decided { .. } => it.choices += 1,
                What::Acted { .. } => it.actions += 1,
                What::Failed { .. } => it.failures += 1,
                What::GoalMet { .. } => it.goals += 1,
                What::Planned { method, nodes, .. } => {
                    it.plans += 1;
                    it.nodes += nodes;
                    if method != Method::First {
                        it.replans += 1;
                        it.replan_nodes += nodes;
                    }
                }
                _ => {}
            }
        }
        it
    }
}

fn load(package: &Package) -> Rc<Story> {
    let checked = check(package);
    Rc::new(checked.value.unwrap_or_else(|| panic!("{:#?}", checked.diagnostics)))
}

fn begin(story: &Rc<Story>) -> Run {
    Run::new(story.clone(), 0).expect("the story has levels")
}

fn play(story: &Rc<Story>) -> Run {
    let (mut run, mut planners) = (begin(story), Planners::default());
    while run.advance(&mut planners) != Pause::StoryEnded {
        run.answer(None);
    }
    run
}

fn read_folder(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in folder.read_dir().expect("the story's folder can be read").flatten() {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            files.extend(read_folder(&entry.path(), &format!("{name}/")));
        } else if Package::takes(&name) {
            files.push((name, std::fs::read_to_string(entry.path()).expect("it holds text")));
        }
    }
    files
}

fn heading(title: &str, columns: &str) {
    println!("\n{title}\n\n| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ProcessTime::now();
    (work(), 1000.0 * started.elapsed().as_secs_f64())
}

/// With the median time.
fn repeated<T>(work: impl Fn() -> T) -> (T, f64) {
    (work(), spread((0..REPEATS).map(|_| timed(&work).1).collect())[1])
}

fn spread(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|index| values[index])
}
