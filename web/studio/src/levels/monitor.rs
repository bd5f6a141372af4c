//! The evaluation monitor's reports, for the story and for the level that is shown.

use std::sync::Arc;

use leptos::prelude::*;
use plotwright_managers::compare::report::Table;
use plotwright_managers::monitor::{Report, Sheet};
use plotwright_story::drawing::counted;
use plotwright_ui::download;

use crate::compare::TableView;
use crate::project::Library;
use crate::study::menu;

pub fn view(report: Signal<Arc<Report>>, level: Memo<usize>, library: Library) -> AnyView {
    let (is_of_level, picked) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let sheet = Memo::new(move |_| match (report.get(), is_of_level.get()) {
        (report, true) => {
            report.levels.get(level.get()).map(|it| it.sheet.clone()).unwrap_or_default()
        }
        (report, false) => report.story.clone(),
    });
    let agent = move || picked.get().filter(|it| sheet.read().agents.contains_key(it));
    let scopes = || vec![(false, "The whole story".into()), (true, "This level".into())];
    let agents = move || {
        let named = sheet.get().agents.into_keys().map(|it| (Some(it.clone()), it));
        [(None, "Everyone".into())].into_iter().chain(named).collect()
    };
    let about = move || {
        let (report, level) = (report.get(), level.get());
        let runs = counted(report.runs as usize, "simulated run");
        match report.levels.get(level).filter(|_| is_of_level.get()) {
            Some(level) => format!(
                "{} was played in {} of {runs}. Counts are for one play.",
                level.title, level.plays
            ),
            None => format!("Over {runs}. Counts are for one run."),
        }
    };
    let on_download = move |_| {
        let json = serde_json::to_vec(&**report.read_untracked()).expect("a report is plain data");
        download(&format!("{}-monitor.json", library.file_stem()), "application/json", &json);
    };
    let folded = move |label: &'static str, table: Signal<Table>| {
        view! { <details><summary>{label}</summary><TableView label table /></details> }
    };
    view! {
        <section class="monitor" aria-label="Monitor">
            <header>
                <h2>"Monitor"</h2>
                {menu("Report on", scopes, move || is_of_level.get(), move |it| is_of_level.set(it))}
                {menu("Character", agents, agent, move |it| picked.set(it))}
                <button class="button" disabled=move || report.read().runs == 0 on:click=on_download>
                    "Download JSON"
                </button>
            </header>
            <p>{about}" Times are this browser’s, and include planning."</p>
            <TableView label="Measures" table=Signal::derive(move || sheet.read().table(agent().as_deref())) />
            {folded("Means for each character", Signal::derive(move || sheet.with(Sheet::agent_table)))}
            {folded("Means for each level", Signal::derive(move || report.read().level_table()))}
            {folded("Each branch", Signal::derive(move || report.read().branch_table()))}
        </section>
    }
    .into_any()
}
