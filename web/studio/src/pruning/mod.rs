//! The Pruning view: the story's graph, stage by stage, and why each edge stays or goes.

mod chart;
mod inspector;
mod map;
mod stages;

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_protocol::pruning::{self, Answer, Pruned};
use plotwright_protocol::{Reply, Request};
use plotwright_story::PruningStage;
use plotwright_story::drawing::{Route, Trail};
use plotwright_ui::ChartView;

use crate::graph::Viewer;
use crate::job::{Job, JobStatus, Work};
use crate::notice::{Notice, Tone};
use crate::session::Session;
use crate::views::{View, Views};

const FIRST_GOAL: &str = r#"<object id="guard">
  <goal is="(caught bandit)">the bandit caught</goal>
</object>"#;

impl Work for pruning::Request {
    type Answer = Answer;
    const KEEPS_WORKER: bool = true;

    fn request(self) -> Request {
        Request::Pruning(self)
    }

    fn read(reply: Reply) -> Option<(Option<f64>, Answer)> {
        let Reply::Pruning(reply) = reply else { return None };
        Some((reply.progress, reply.answer))
    }
}

/// Why there is no graph to show.
#[derive(Clone, PartialEq)]
enum Obstacle {
    NoGoals,
    TooLarge(String),
}

/// Where to go once it has been drawn.
#[derive(Clone)]
enum Destination {
    State(Route),
    /// The last edge of the route.
    Edge(Route),
}

/// What the parts of the view share.
#[derive(Clone, Copy)]
struct Shears {
    viewer: Viewer,
    /// The last result, which stays up while another is worked out.
    pruned: RwSignal<Option<Arc<Pruned>>>,
    /// `None` for the story's own.
    stages: RwSignal<Option<Vec<PruningStage>>>,
    /// How many of the stages have been applied to what is shown.
    step: Memo<usize>,
    wanted_step: RwSignal<usize>,
    opened: RwSignal<Vec<Route>>,
    destination: RwSignal<Option<Destination>>,
}

impl Shears {
    fn new() -> Self {
        let (pruned, wanted_step) = (RwSignal::new(None::<Arc<Pruned>>), RwSignal::new(0));
        let last = move || pruned.read().as_ref().map_or(0, |it| it.steps.len() - 1);
        let shears = Self {
            viewer: Viewer::new(),
            pruned,
            stages: RwSignal::default(),
            step: Memo::new(move |_| wanted_step.get().min(last())),
            wanted_step,
            opened: RwSignal::default(),
            destination: RwSignal::default(),
        };
        Effect::new(move || shears.draw());
        shears
    }

    fn draw(self) {
        let Some(pruned) = self.pruned.get() else { return };
        let drawing = Arc::new(pruned.excerpt.after(self.step.get()));
        let destination = self.destination.get();
        self.viewer.change(|scene| {
            let is_first = scene.drawing.nodes.is_empty();
            let picked = scene.picked_edge.map(|edge| scene.drawing.edge(edge).action);
            let picked = picked.map(|action| scene.drawing.text(action).to_owned());
            scene.show(drawing.clone(), &[]);
            scene.is_pinned = true;
            scene.picked_edge = (drawing.edges_from(scene.cursor))
                .find(|&edge| Some(drawing.text(drawing.edge(edge).action)) == picked.as_deref());
            if is_first {
                scene.find_player();
            }
            let Some(to @ (Destination::State(route) | Destination::Edge(route))) = &destination
            else {
                return;
            };
            let trail = Trail::of(&drawing, route);
            let edge = trail.edges.last().copied().filter(|_| matches!(to, Destination::Edge(_)));
            let node = edge.map_or(trail.end, |edge| drawing.edge(edge).from);
            if trail.beyond == 0 && pruned.excerpt.states[node as usize].is_open {
                scene.go_to(node);
                scene.pick_edge(edge);
                *self.destination.write_untracked() = None;
            }
        });
    }

    /// Draws the way there, if it is not drawn yet, and selects it.
    fn visit(self, destination: Destination) {
        let route = match &destination {
            Destination::State(route) => &route[..],
            Destination::Edge(route) => &route[..route.len() - 1],
        };
        if !self.opened.read_untracked().iter().any(|it| it.starts_with(route)) {
            self.opened.write().push(route.to_vec());
        }
        self.destination.set(Some(destination));
    }

    fn open(self, node: u32) {
        let route = self.viewer.scene.with_untracked(|it| it.trail.choices_to(&it.drawing, node));
        self.viewer.change(|scene| scene.select(node));
        self.visit(Destination::State(route));
    }

    fn pick_edge(self, edge: u32) {
        self.viewer.change(|scene| scene.pick_edge(Some(edge)));
    }

    fn step_by(self, change: isize) {
        self.wanted_step.set(self.step.get_untracked().saturating_add_signed(change));
    }
}

#[component]
pub fn PruningView(session: Session, views: Views) -> impl IntoView {
    // Edits start no work here until this view is shown again.
    let package = Memo::new(move |last: Option<&Option<_>>| match views.shows(View::Pruning) {
        true => session.project.playable.get(),
        false => last.cloned().flatten(),
    });
    let shears = Shears::new();
    let (obstacle, work) = (RwSignal::new(None), RwSignal::new(String::new()));
    let opened = RwSignal::new(Vec::new());
    let request = move || {
        let (package, stages) = (package.get()?, shears.stages.get());
        Some(pruning::Request { package, stages, opened: opened.get() })
    };
    let is_current = RwSignal::new(false);
    let job = Job::new(request, move |answer| {
        is_current.set(matches!(answer, Some(Answer::Pruned(_))));
        match answer {
            None => work.set(String::new()),
            Some(Answer::Working(words)) => {
                work.set(words);
                obstacle.set(None);
            }
            Some(Answer::NoGoals) => obstacle.set(Some(Obstacle::NoGoals)),
            Some(Answer::TooLarge(why)) => obstacle.set(Some(Obstacle::TooLarge(why))),
            Some(Answer::Pruned(pruned)) => {
                obstacle.set(None);
                shears.pruned.set(Some(pruned.into()));
            }
        }
    });
    // To change the request of a job that is running would end its worker, and lose the graph.
    Effect::new(move || {
        if job.is_idle() {
            opened.set(shears.opened.get());
        }
    });
    let has_graph = Memo::new(move |_| shears.pruned.read().is_some() && obstacle.read().is_none());
    let chart =
        Memo::new(move |_| chart::of(shears.pruned.read().as_ref().map_or(&[], |it| &it.steps)));
    let obstacle = Memo::new(move |_| obstacle.get());

    view! {
        <Show when=move || session.is_stale.get()>
            <Notice tone=Tone::Warn>
                <span>{move || match package.read().is_some() {
                    true => "The story has errors, so this prunes the last version that ran.",
                    false => "The story has errors. Correct them to prune its graph.",
                }}</span>
            </Notice>
        </Show>
        <main class="pruning" aria-busy=move || job.is_running().to_string()>
            <header>
                <h2>"Pruning"</h2>
                <p>"Each stage takes away things that characters could do, until one is left to each. The player’s actions all stay."</p>
                <span class="work">{move || job.is_running().then(|| work.get())}</span>
                <JobStatus job label="Pruning the story’s graph" />
            </header>
            {move || obstacle.get().map(explain)}
            <div class="pruning-panes" class:stale=move || !is_current.get() hidden=move || !has_graph.get()>
                {stages::view(shears, session.project)}
                {map::view(shears)}
                {inspector::view(shears)}
                <ChartView chart />
            </div>
        </main>
    }
}

fn explain(obstacle: Obstacle) -> AnyView {
    match obstacle {
        Obstacle::NoGoals => view! {
            <section class="obstacle">
                <h3>"No character has a goal yet"</h3>
                <p>"Pruning keeps the actions that characters have a reason to take. Give one of them a goal in story.xml, with names from your story:"</p>
                <pre>{FIRST_GOAL}</pre>
                <p>"An "<code>"(intends …)"</code>" fact in the problem does the same. Then set "<code>"manager=\"pruned\""</code>" on the story to play it that way."</p>
                <p><a href="#write">"Go to the editor"</a>", or "<a href="#library">"open an example"</a>"."</p>
            </section>
        }
        .into_any(),
        Obstacle::TooLarge(why) => view! {
            <section class="obstacle" role="status">
                <h3>"This graph is too large to prune in a browser"</h3>
                <p>{why}" The command line can prune far larger ones. Download the story, then run:"</p>
                <pre>"plotwright graph STORY --prune"</pre>
                <p>"The story can still be played and published: the manager then looks a few steps ahead as it goes."</p>
            </section>
        }
        .into_any(),
    }
}
