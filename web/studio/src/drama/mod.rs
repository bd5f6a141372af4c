//! The Drama view: how the plot points depend on one another, and what the cases show.

mod map;
mod outline;

use leptos::prelude::*;
use plotwright_protocol::drama::{self, Findings};
use plotwright_protocol::study::Section;
use plotwright_protocol::{Reply, Request, Setup};
use plotwright_story::direction::Plot;
use plotwright_story::drawing::Drawing;

use crate::graph::Viewer;
use crate::job::{Job, JobStatus, Work};
use crate::notice::{Notice, Tone};
use crate::session::Session;
use crate::views::{View, Views};

const FIRST_POINT: &str = r#"<plot-point name="The key turns up" is="(found key)" topic="theft"/>"#;

impl Work for drama::Request {
    type Answer = drama::Reply;
    const KEEPS_WORKER: bool = true;

    fn request(self) -> Request {
        Request::Drama(self)
    }

    fn read(reply: Reply) -> Option<(Option<f64>, drama::Reply)> {
        let Reply::Drama(reply) = reply else { return None };
        Some((reply.findings.is_none().then_some(0.5), reply))
    }
}

/// What the parts of the view share.
#[derive(Clone, Copy)]
struct Board {
    viewer: Viewer,
    plot: Memo<Plot>,
    met: Memo<Vec<usize>>,
    /// A point's index.
    selected: Memo<Option<usize>>,
}

impl Board {
    fn new(reply: RwSignal<Option<drama::Reply>>) -> Self {
        let viewer = Viewer::new();
        let plot = Memo::new(move |_| reply.get().map(|it| it.plot).unwrap_or_default());
        let met = Memo::new(move |_| reply.get().map(|it| it.met).unwrap_or_default());
        Effect::new(move || {
            let drawing = Drawing::of_plot(&plot.read(), &met.read()).into();
            viewer.change(|scene| {
                let is_first = scene.drawing.nodes.len() <= 1;
                scene.show(drawing, &[]);
                (scene.cursor, scene.is_pinned) = (0, true);
                if is_first {
                    scene.fit();
                }
            });
        });
        let selected = Memo::new(move |_| {
            viewer.scene.with(|scene| scene.drawing.point(scene.cursor).map(|mark| mark.point))
        });
        Self { viewer, plot, met, selected }
    }

    fn select(self, point: Option<usize>) {
        self.viewer.change(|scene| {
            let mut nodes = 0..scene.drawing.nodes.len() as u32;
            let found = nodes.find(|&node| scene.drawing.point(node).map(|it| it.point) == point);
            match point {
                Some(_) => scene.select(found.unwrap_or_default()),
                None => scene.cursor = 0,
            }
        });
    }
}

#[component]
pub fn DramaView(session: Session, views: Views) -> impl IntoView {
    // Edits and choices start no work here until this view is shown again.
    let request = Memo::new(move |last: Option<&Option<_>>| {
        if !views.shows(View::Drama) {
            return last.cloned().flatten();
        }
        let manager = session.project.route.read().manager.clone();
        let setup = Setup { manager, ..session.project.playable.get()?.into() };
        Some(drama::Request { setup, choices: session.followed() })
    });
    let reply = RwSignal::new(None);
    let job = Job::new(
        move || request.get(),
        move |answer| {
            if answer.is_some() {
                reply.set(answer);
            }
        },
    );
    let board = Board::new(reply);
    let findings = Memo::new(move |_| reply.get().and_then(|it| it.findings));
    let has_points = Memo::new(move |_| !board.plot.read().points.is_empty());
    let has_plot = Memo::new(move |_| has_points.get() || !board.plot.read().levers.is_empty());

    view! {
        <Show when=move || session.is_stale.get()>
            <Notice tone=Tone::Warn>
                <span>{move || match request.read().is_some() {
                    true => "The story has errors, so this shows the last version that ran.",
                    false => "The story has errors. Correct them to see its plot.",
                }}</span>
            </Notice>
        </Show>
        <main class="drama" aria-busy=move || job.is_running().to_string()>
            <header>
                <h2>"Drama"</h2>
                <p>"What each plot point needs, and where the director can step in. Below, what players’ ratings show."</p>
                <JobStatus job label="Working out the plot" />
            </header>
            <div class="drama-panes" hidden=move || !has_plot.get()>
                <Show when=move || !has_points.get()>{no_points()}</Show>
                <section class="drama-map" aria-label="Graph" hidden=move || !has_points.get()>{map::view(board)}</section>
                {outline::view(board)}
            </div>
            <Show when=move || reply.read().is_some() && !has_plot.get()>{no_points()}</Show>
            {move || findings.get().filter(|_| has_plot.get()).map(report)}
        </main>
    }
}

fn no_points() -> impl IntoView {
    view! {
        <section class="obstacle">
            <h3>"This story has no plot points yet"</h3>
            <p>"A plot point is something that may happen, and that players rate. Add one to story.xml, with a fact from your story:"</p>
            <pre>{FIRST_POINT}</pre>
            <p><a href="#write">"Go to the editor"</a>", or "<a href="#library">"open an example"</a>"."</p>
        </section>
    }
}

fn report(Findings { warning, sections }: Findings) -> impl IntoView {
    let lack = sections.is_empty().then(|| view! {
        <h2>"Do players who play alike rate alike?"</h2>
        <p class="prose">"To find out takes at least three cases, and a few dozen to be of use. Each play that is finished and rated makes one."</p>
    });
    let warning = warning.filter(|_| lack.is_none());
    let section = |Section { title, html }| view! { <section><h2>{title}</h2><div inner_html=html></div></section> };
    view! {
        <article class="report">
            {warning.map(|text| view! { <p class="warning">{text}</p> })}
            {lack}
            {sections.into_iter().map(section).collect_view()}
        </article>
    }
}
