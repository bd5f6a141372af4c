//! Times the managers on one story, and prints how well each keeps a uniform player on track.

use std::path::PathBuf;
use std::rc::Rc;

use cpu_time::ProcessTime;
use plotwright_managers::{PlayerKind, Simulation, Survival, check, managers_for, stage};
use plotwright_story::{Package, Stage};

const TREES: [&str; 4] = ["accommodate", "event-revision", "domain-revision", "perceptual"];
const PLAYS: usize = 10_000;

fn main() {
    let own = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../stories/both-gates");
    let spy = || Some(plotwright_testkit::corpus()?.join("robertson/spy"));
    let folder = std::env::args_os().nth(1).map(PathBuf::from).or_else(spy).unwrap_or_else(own);
    let read = |name| Some((name, std::fs::read_to_string(folder.join(name)).ok()?));
    let files = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT].into_iter().filter_map(read);
    let package = Package::from_files(files);
    // Every timing starts from the text, so that none gains by another's work.
    let load = |manager| {
        let story = check(&package).value.expect("the folder holds a story without errors");
        stage(Rc::new(story), Some(manager), 0).expect("the manager fits the story")
    };

    println!("{}, in seconds of CPU time\n", folder.display());
    let trees = seconds(|| TREES.iter().for_each(|manager| _ = survival(load(manager), 7)));
    println!("Four trees to 7 turns: {trees:.2}\n");
    println!(
        "| Manager | On track, 7 turns | 20 turns | Seconds for {PLAYS} plays |\n|---|---|---|---|"
    );
    for manager in managers_for(load("accommodate").story()).map(|entry| entry.name) {
        let on_track = survival(load(manager), 20).on_track;
        let plays = seconds(|| {
            let mut stage = load(manager);
            let mut simulation = Simulation::new(PlayerKind::Uniform, 0, 200);
            (0..PLAYS).for_each(|_| _ = simulation.run(&mut stage));
        });
        println!("| `{manager}` | {:.4} | {:.4} | {plays:.2} |", on_track[6], on_track[19]);
    }
}

fn survival(mut stage: Stage, turns: usize) -> Survival {
    let mut survival = Survival::new(&mut stage);
    while survival.branches.len() < turns {
        survival.step(&mut stage);
    }
    survival
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = ProcessTime::now();
    work();
    started.elapsed().as_secs_f64()
}
