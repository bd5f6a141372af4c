//! The list of stages: which to look at, which to run, and in what order.

use leptos::prelude::*;
use plotwright_managers::pruning::Step;
use plotwright_story::Package;
use plotwright_story::PruningStage;
use plotwright_story::drawing::counted;
use plotwright_story::editor::with_pruning_stages;
use wasm_bindgen::JsCast;

use super::Shears;
use crate::project::Project;

const BARE_SCRIPT: &str = "<story version=\"1\"/>\n";
const CONTROL: [PruningStage; 1] = [PruningStage::Random];

#[derive(Clone, Copy)]
struct List {
    shears: Shears,
    /// The stages that are switched on.
    active: Memo<Vec<PruningStage>>,
    /// Those that are off keep their places among them.
    order: Memo<Vec<PruningStage>>,
    arranged: RwSignal<Vec<PruningStage>>,
}

impl List {
    fn toggle(self, stage: PruningStage) {
        let (mut stages, active) = (self.order.get(), self.active.get());
        self.arranged.set(stages.clone());
        stages.retain(|it| active.contains(it) != (*it == stage));
        self.shears.stages.set(Some(stages));
    }

    /// Swaps a stage with its neighbour.
    fn shift(self, stage: PruningStage, by: isize) {
        let (mut stages, active) = (self.order.get(), self.active.get());
        let Some(from) = stages.iter().position(|&it| it == stage) else { return };
        let to = from.saturating_add_signed(by).min(stages.len() - 1);
        stages.swap(from, to);
        self.arranged.set(stages.clone());
        stages.retain(|it| active.contains(it));
        self.shears.stages.set(Some(stages));
    }

    fn reset(self, stages: Option<Vec<PruningStage>>) {
        self.arranged.set(usual_order());
        self.shears.stages.set(stages);
    }
}

fn usual_order() -> Vec<PruningStage> {
    PruningStage::ALL.into_iter().chain(CONTROL).collect()
}

pub fn view(shears: Shears, project: Project) -> AnyView {
    let own = Memo::new(move |_| shears.pruned.get().map(|it| it.own.clone()).unwrap_or_default());
    let active = Memo::new(move |_| shears.stages.get().unwrap_or_else(|| own.get()));
    let arranged = RwSignal::new(usual_order());
    let order = Memo::new(move |_| {
        let active = active.get();
        let mut next = active.iter().copied();
        let place = |stage| if active.contains(&stage) { next.next() } else { Some(stage) };
        arranged.get().into_iter().filter_map(place).collect()
    });
    let list = List { shears, active, order, arranged };
    let is_own = move || active.get() == own.get();

    let script = move || {
        let files = project.files.read();
        let source = files.source(Package::SCRIPT);
        let (name, text) = source.map_or((Package::SCRIPT, BARE_SCRIPT), |it| (it.name, it.text));
        let names: Vec<&str> = active.get().into_iter().map(PruningStage::name).collect();
        let names = if names.is_empty() { vec!["none"] } else { names };
        Some((name.to_owned(), with_pruning_stages(text, &names)?))
    };
    let write = move |_| {
        if let Some((name, text)) = script() {
            project.edit(name, text);
        }
    };
    // Once the story asks for the same, the list follows the story again.
    Effect::watch(
        move || own.get(),
        move |own, _, _| {
            if shears.stages.read_untracked().as_ref() == Some(own) {
                shears.stages.set(None);
            }
        },
        false,
    );

    view! {
        <section class="stages" aria-label="Stages">
            <ol>
                <li>{choice(shears, None)}</li>
                <For each=move || order.get() key=|stage| stage.name() children=move |stage| row(list, stage) />
            </ol>
            <div class="stage-actions">
                <button class="button" disabled=is_own on:click=move |_| list.reset(None)>"Story’s own"</button>
                <button
                    class="button"
                    title="Prune at random, with no regard for reasons"
                    disabled=move || active.get() == CONTROL
                    on:click=move |_| list.reset(Some(CONTROL.into()))
                >
                    "Random control"
                </button>
                <button class="button" disabled=move || is_own() || script().is_none() on:click=write>
                    "Write to story.xml"
                </button>
            </div>
        </section>
    }
    .into_any()
}

fn row(list: List, stage: PruningStage) -> AnyView {
    let mover = move |sign: &'static str, way: &'static str, by: isize| {
        let shift = move |event: web_sys::MouseEvent| {
            list.shift(stage, by);
            // An element that is moved loses the focus.
            let button = event.target().and_then(|it| it.dyn_into::<web_sys::HtmlElement>().ok());
            request_animation_frame(move || _ = button.map(|it| it.focus()));
        };
        let label = format!("Move {} {way}", stage.title());
        view! { <button class="button quiet" title=label.clone() aria-label=label.clone() on:click=shift>{sign}</button> }
    };
    view! {
        <li>
            {choice(list.shears, Some(stage))}
            {mover("↑", "earlier", -1)}
            {mover("↓", "later", 1)}
            <input
                type="checkbox"
                title="Run this stage"
                aria-label=format!("Run {}", stage.title())
                prop:checked=move || list.active.read().contains(&stage)
                on:change=move |_| list.toggle(stage)
            />
        </li>
    }
    .into_any()
}

/// The radio button that shows the graph as a stage leaves it.
fn choice(shears: Shears, stage: Option<PruningStage>) -> AnyView {
    let found = Memo::new(move |_| {
        let steps = &shears.pruned.get()?.steps;
        let index = steps.iter().position(|step| step.stage == stage)?;
        let Step { states, edges, .. } = steps[index];
        Some((index, format!("{} · {}", counted(states, "state"), counted(edges, "edge"))))
    });
    let index = move || found.get().map(|(index, _)| index);
    view! {
        <label>
            <input
                type="radio"
                name="stage"
                class="visually-hidden"
                disabled=move || index().is_none()
                prop:checked=move || index() == Some(shears.step.get())
                on:change=move |_| shears.wanted_step.set(index().unwrap_or_default())
            />
            <strong>{Step::title(stage)}</strong>
            <span>{move || found.get().map_or("Off".into(), |(_, size)| size)}</span>
        </label>
    }
    .into_any()
}
