//! Answers requests, keeping the last story and its turns so that the next answer is quick.

use std::rc::Rc;

use plotwright_protocol::{Played, Reply, Request, Setup};
use plotwright_story::drawing::Drawing;
use plotwright_story::{ChoiceGraph, Package, Playthrough, Stage, Story};

/// A choice made while the graph grows waits for the end of the slice.
const SLICE_MS: f64 = 8.0;
const REDRAW_MS: f64 = 400.0;

#[derive(Default)]
pub struct Engine {
    checked: Option<(Package, Rc<Story>)>,
    staged: Option<Staged>,
}

struct Staged {
    setup: Setup,
    title: String,
    stage: Stage,
    graph: Option<ChoiceGraph>,
    drawn_at: Option<f64>,
}

impl Engine {
    /// `now` is in milliseconds. It decides how work is sliced, and never its result.
    pub fn answer(&mut self, request: Request, now: impl Fn() -> f64) -> Reply {
        match request {
            Request::Check(package) => Ok(self.check(package)),
            Request::Play { setup, choices } => self.stage(setup).map(|it| it.play(&choices)),
            Request::Grow { setup, choices, nodes } => {
                self.stage(setup).map(|it| it.grow(&choices, nodes, now))
            }
        }
        .unwrap_or_else(Reply::Refused)
    }

    fn check(&mut self, package: Package) -> Reply {
        let checked = plotwright_managers::check(&package);
        self.checked = checked.value.map(|story| (package, Rc::new(story)));
        Reply::Checked { diagnostics: checked.diagnostics, is_sound: self.checked.is_some() }
    }

    fn stage(&mut self, setup: Setup) -> Result<&mut Staged, String> {
        if let Some(staged) = self.staged.take_if(|staged| staged.setup == setup) {
            return Ok(self.staged.insert(staged));
        }
        if self.checked.as_ref().is_none_or(|(package, _)| *package != setup.package) {
            self.check(setup.package.clone());
        }
        let (_, story) = self.checked.as_ref().ok_or("The story has errors.")?;
        let title = story.title().to_owned();
        let stage =
            plotwright_managers::stage(story.clone(), setup.manager.as_deref(), setup.seed.into())?;
        Ok(self.staged.insert(Staged { setup, title, stage, graph: None, drawn_at: None }))
    }
}

impl Staged {
    fn play(&mut self, choices: &[String]) -> Reply {
        let playthrough = Playthrough::replay(&mut self.stage, choices);
        Reply::Played(Played {
            title: self.title.clone(),
            manager: self.stage.manager_name().to_owned(),
            choices: playthrough.choices(&self.stage),
            page: playthrough.page(&self.stage),
        })
    }

    fn grow(&mut self, choices: &[String], target: usize, now: impl Fn() -> f64) -> Reply {
        let deadline = now() + SLICE_MS;
        let stage = &mut self.stage;
        let graph = self.graph.get_or_insert_with(|| ChoiceGraph::new(stage));
        let playthrough = Playthrough::replay(stage, choices);
        graph.include(stage, &playthrough);

        let is_done = loop {
            if graph.len() >= target || graph.grow(stage, 1) {
                break true;
            }
            if now() >= deadline {
                break false;
            }
        };
        let is_due = self.drawn_at.is_none_or(|at| is_done || now() - at >= REDRAW_MS);
        let drawing = is_due.then(|| Drawing::of(graph, stage));
        if is_due {
            self.drawn_at = Some(now());
        }
        Reply::Grown { nodes: graph.len(), is_done, drawing }
    }
}
