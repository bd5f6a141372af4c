//! Measures what `drama` does for simulated players whom it was not trained on.
//!
//! Usage: `drama [mixed] [novices] [curve]`. The last redraws the chart in the docs.

use std::path::PathBuf;
use std::rc::Rc;

use plotwright_managers::compare::{Mean, Sample};
use plotwright_managers::{PlayerKind, Simulation, check, stage_with_cases};
use plotwright_story::cases::{Cases, Recap};
use plotwright_story::chart::{Axis, Chart, Lines, Plot, Series, Unit, Value};
use plotwright_story::{Outcome, Package, Story};

const STORY: &str = "stories/pier-masters-hat";
const CHART: &str = "docs/learning-curve.svg";
const PLAYERS: usize = 1000;
const TURNS: usize = 400;
const SIZES: [usize; 4] = [0, 6, 26, 200];
/// Each training set is tested on a share of the players, so the sets' results are independent.
const SETS: usize = 10;
/// Student's 97.5th percentile, for nine degrees of freedom.
const T: f64 = 2.262;
/// The shipped cases come from seed 0, so no seed here may be 0.
const SEED: u64 = 1931;
/// The manager under which the training players play.
const TRAINER: &str = "random";

struct Play {
    enjoyment: f64,
    length: f64,
    lost: f64,
    deeds: f64,
    is_finished: bool,
}

fn main() {
    let mut parts: Vec<String> = std::env::args().skip(1).collect();
    if parts.is_empty() {
        parts = ["mixed", "novices", "curve"].map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            "mixed" => compare(PlayerKind::Mixed, SEED, &["none", "random", "passage", "drama"]),
            "novices" => compare(PlayerKind::Novice, SEED + 1, &["none"]),
            "curve" => std::fs::write(root().join(CHART), learning_curve(SEED + 2).to_svg())
                .expect("the chart can be written"),
            _ => eprintln!("the parts are mixed, novices and curve"),
        }
    }
}

fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn load() -> Rc<Story> {
    let read = |name| (name, std::fs::read_to_string(root().join(STORY).join(name)).expect(name));
    let names = [Package::DOMAIN, Package::PROBLEM, Package::SCRIPT, Package::CASES];
    Rc::new(check(&Package::from_files(names.map(read))).value.expect("the story has no errors"))
}

/// The same seed gives the same players, whatever the manager.
fn play(
    story: &Rc<Story>,
    (manager, cases): (&str, Rc<Cases>),
    (kind, seed): (PlayerKind, u64),
    count: usize,
) -> Vec<Play> {
    let mut stage = stage_with_cases(story.clone(), Some(manager), 0, cases).expect("it fits");
    let mut simulation = Simulation::new(kind, seed, TURNS);
    let run = |_| {
        let playthrough = simulation.run(&mut stage);
        let recap = Recap::of(&mut stage, &playthrough);
        let tastes = simulation.tastes().expect("the story has plot points");
        Play {
            enjoyment: tastes.enjoyment(story, &recap),
            length: recap.choices.len() as f64,
            lost: tastes.lost_choices(&recap).into(),
            deeds: recap.deeds.len() as f64,
            is_finished: playthrough.outcome(&stage) == Outcome::Finished,
        }
    };
    (0..count).map(run).collect()
}

fn train(story: &Rc<Story>, seed: u64, count: usize) -> Rc<Cases> {
    let mut stage = plotwright_managers::stage(story.clone(), Some(TRAINER), 0).expect("it fits");
    let (mut simulation, mut cases) =
        (Simulation::new(PlayerKind::Mixed, seed, TURNS), Cases::default());
    for _ in 0..count {
        let playthrough = simulation.run(&mut stage);
        simulation.teach(&mut stage, &playthrough, &mut cases);
    }
    Rc::new(cases)
}

fn mean(values: impl Iterator<Item = f64>) -> Mean {
    values.collect::<Sample>().mean().expect("there are values")
}

fn write(Mean { value, low, high }: Mean, places: usize) -> String {
    format!("{value:.places$} ({low:.places$} to {high:.places$})")
}

/// Each of the rivals with no cases, `none` first, and then `drama` with the shipped ones.
fn compare(kind: PlayerKind, seed: u64, rivals: &[&str]) {
    let story = &load();
    println!("{PLAYERS} simulated `{}` players\n", kind.name());
    println!(
        "| Manager | True enjoyment | Gain on `none` | Choices | Lost | Levers seen | Finished |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut enjoyments: Vec<Vec<f64>> = Vec::new();
    let rivals = rivals.iter().map(|&manager| (manager, Rc::default()));
    for (manager, cases) in rivals.chain([("drama", story.cases.clone())]) {
        let note = format!(", {} cases", cases.cases.len());
        let plays = play(story, (manager, cases), (kind, seed), PLAYERS);
        enjoyments.push(plays.iter().map(|it| it.enjoyment).collect());
        let of = |measure: fn(&Play) -> f64| mean(plays.iter().map(measure));
        println!(
            "| `{manager}`{} | {} | {} | {} | {:.1} | {:.1} | {} |",
            if manager == "drama" { &note } else { "" },
            write(of(|it| it.enjoyment), 3),
            write(gain(&enjoyments[enjoyments.len() - 1], &enjoyments[0]), 3),
            write(of(|it| it.length), 1),
            of(|it| it.lost).value,
            of(|it| it.deeds).value,
            plays.iter().filter(|it| it.is_finished).count(),
        );
    }
    if let [_, .., before, last] = &enjoyments[..] {
        println!("\nThe last row's gain on the one before: {}", write(gain(last, before), 3));
    }
    println!();
}

/// Player by player.
fn gain(these: &[f64], those: &[f64]) -> Mean {
    mean(these.iter().zip(those).map(|(this, that)| this - that))
}

/// For each size of one training set, the mean gain on `none` of players of its own.
fn gains_by_size(story: &Rc<Story>, seed: u64) -> [f64; SIZES.len()] {
    let mut seeds = fastrand::Rng::with_seed(seed);
    let (training, players) = (seeds.u64(..), (PlayerKind::Mixed, seeds.u64(..)));
    let enjoyment = |manager, cases| {
        let plays = play(story, (manager, cases), players, PLAYERS / SETS);
        mean(plays.iter().map(|it| it.enjoyment)).value
    };
    let unmanaged = enjoyment("none", Rc::default());
    SIZES.map(|size| enjoyment("drama", train(story, training, size)) - unmanaged)
}

/// The intervals are over the training sets.
fn learning_curve(seed: u64) -> Chart {
    let half = |first: usize| {
        let (story, sets) = (load(), (first..SETS).step_by(2));
        sets.map(|set| gains_by_size(&story, seed + set as u64)).collect::<Vec<_>>()
    };
    let sets = std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        [half(0), odd.join().expect("it ran")].concat()
    });
    let gains: [Sample; SIZES.len()] =
        std::array::from_fn(|size| sets.iter().map(|set| set[size]).collect());
    let gains = gains.map(|sample| {
        let (value, margin) = (sample.mean().expect("it ran").value, T * sample.standard_error());
        Mean { value, low: value - margin, high: value + margin }
    });
    println!("| Cases | Gain on `none`, over {SETS} training sets |\n|---|---|");
    SIZES.iter().zip(gains).for_each(|(size, gain)| println!("| {size} | {} |", write(gain, 3)));
    let lines = Lines {
        positions: SIZES.map(|size| size as f64).into(),
        series: vec![Series::new(
            "drama",
            gains.map(|it| Value::within(it.value, it.low, it.high)),
        )],
    };
    Chart {
        key: Axis::new("Cases", Unit::Count),
        value: Axis::new("Gain in true enjoyment on no manager, with 95% interval", Unit::Number),
        ..Chart::new("What the drama manager learns from simulated players", Plot::Lines(lines))
    }
}
