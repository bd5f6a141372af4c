//! Builds and prunes a story's graph a slice at a time, and keeps it to draw parts of it.

use std::rc::Rc;

use plotwright_managers::pruning::{Exhibit, Progress, Pruner};
use plotwright_protocol::pruning::{Answer, Pruned, Reply, Request};
use plotwright_story::drawing::counted;
use plotwright_story::{Latitude, Package, PruningStage};

/// No page waits behind this work, so its slices can be long.
const SLICE_MS: f64 = 100.0;
/// A browser tab can be relied on for no more.
const MOST_STATES: usize = 2_000_000;
const MOST_MEGABYTES: usize = 800;
/// How many states there are is not known until all are found, so the bar is half way through
/// building at this many, and never gets to the end of it.
const USUAL_STATES: f64 = 50_000.0;
const BUILDING_SHARE: f64 = 0.4;

#[derive(Default)]
pub struct Gardener {
    plot: Option<Plot>,
}

struct Plot {
    package: Package,
    own: Vec<PruningStage>,
    stages: Vec<PruningStage>,
    growth: Growth,
}

enum Growth {
    Pruning(Box<Pruner>),
    Done(Box<Exhibit>),
}

impl Gardener {
    pub fn answer(&mut self, request: Request, now: &dyn Fn() -> f64) -> Result<Reply, String> {
        let deadline = now() + SLICE_MS;
        let done = |answer| Ok(Reply { progress: None, answer });
        let is_wanted = |plot: &Plot| {
            plot.package == request.package
                && plot.stages == *request.stages.as_ref().unwrap_or(&plot.own)
        };
        let mut plot = match self.plot.take().filter(is_wanted) {
            Some(plot) => plot,
            None => match Plot::new(request.package, request.stages)? {
                Some(plot) => plot,
                None => return done(Answer::NoGoals),
            },
        };
        let mut exhibit = match plot.growth {
            Growth::Done(exhibit) => exhibit,
            Growth::Pruning(pruner) if pruner.is_done() => Box::new(Exhibit::new(pruner.finish())),
            Growth::Pruning(ref mut pruner) => {
                while !pruner.is_done() && now() < deadline {
                    pruner.step();
                    if let Some(excess) = excess(pruner) {
                        return done(Answer::TooLarge(excess));
                    }
                }
                let reply = report(pruner, &plot.stages);
                self.plot = Some(plot);
                return Ok(reply);
            }
        };
        let excerpt = exhibit.excerpt(&request.opened);
        let pruned = Pruned { own: plot.own.clone(), steps: exhibit.steps.clone(), excerpt };
        self.plot = Some(Plot { growth: Growth::Done(exhibit), ..plot });
        done(Answer::Pruned(Box::new(pruned)))
    }
}

impl Plot {
    /// `None` if no character has a goal.
    fn new(package: Package, stages: Option<Vec<PruningStage>>) -> Result<Option<Self>, String> {
        let story = plotwright_managers::check(&package).value;
        let story = Rc::new(story.ok_or("There is no story at the top of this project to prune.")?);
        if story.saga.is_some() {
            return Err(
                "A story with levels has no one graph to prune: its characters plan as they go."
                    .into(),
            );
        }
        let story = story.varied(Latitude { minds: true, ..Latitude::default() });
        let story =
            story.map_err(|error| format!("The story cannot be pruned: {}.", error.message))?;
        if story.minds.iter().all(|minds| minds.motives.desires.is_empty()) {
            return Ok(None);
        }
        let own = story.script.pruning.stages.clone();
        let stages = stages.unwrap_or_else(|| own.clone());
        let growth = Growth::Pruning(Box::new(Pruner::new(story, &stages, 0)));
        Ok(Some(Self { package, own, stages, growth }))
    }
}

fn excess(pruner: &Pruner) -> Option<String> {
    if pruner.progress().states > MOST_STATES {
        return Some(format!("It has more than {}.", counted(MOST_STATES, "state")));
    }
    (pruner.bytes() > MOST_MEGABYTES << 20)
        .then(|| format!("It needs more than {MOST_MEGABYTES} MB."))
}

fn report(pruner: &Pruner, stages: &[PruningStage]) -> Reply {
    let Progress { stage, states, .. } = pruner.progress();
    let (progress, doing) = match stages.iter().position(|&it| Some(it) == stage) {
        Some(index) => {
            let share = index as f64 / stages.len() as f64;
            (BUILDING_SHARE + (1.0 - BUILDING_SHARE) * share, stages[index].title())
        }
        None if pruner.is_done() => (1.0, "Drawing"),
        None => (BUILDING_SHARE * states as f64 / (states as f64 + USUAL_STATES), "Building"),
    };
    let words = format!("{doing}: {}", counted(states, "state"));
    Reply { progress: Some(progress), answer: Answer::Working(words) }
}
