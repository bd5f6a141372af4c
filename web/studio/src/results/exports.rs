//! The downloads. Each one's name says which study and origin it is of.

use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_protocol::study::{Export, Reply, Request};
use plotwright_story::Package;
use plotwright_study::data::name_of;
use plotwright_ui::download;

use super::Results;
use crate::study::{Connection, Sound};

/// `collector` is set while the records are from one. Its exports hold no platform ids, so the
/// payment list has to come from the collector itself.
pub fn view(
    results: Results,
    collector: Signal<Option<Connection>>,
    sound: Memo<Option<Sound>>,
) -> AnyView {
    let export = move |what: Export| {
        let Some(data) = untrack(|| results.data()) else { return };
        let stem = untrack(|| results.with(|it| format!("{}-{}", it.study, name_of(it.origin))));
        results.errands.ask(Request::Export { data, what }, move |reply| match reply {
            Reply::Files(files) if what == Export::Tables => {
                let zip = Package::from_files(files).to_zip();
                download(&format!("{stem}-tables.zip"), "application/zip", &zip);
            }
            Reply::Files(files) => files.iter().for_each(|(name, text)| save(&stem, name, text)),
            _ => {}
        });
    };
    let on_payments = move |_| match collector.get_untracked().zip(sound.get_untracked()) {
        None => export(Export::Payments),
        Some((connection, Sound { study, .. })) => spawn_local(async move {
            match connection.text(&study.id, "payments").await {
                Ok(list) => save(&study.id, "payments.csv", &list),
                Err(why) => _ = results.errands.failure.try_set(Some(why)),
            }
        }),
    };
    // Until the worker is done, the findings on show are not of the settings on show.
    let is_unready = move || results.shown.read().is_none() || results.errands.is_busy.get();
    let button = move |(what, name): (Export, &'static str)| {
        view! { <button class="button" disabled=is_unready on:click=move |_| export(what)>{name}</button> }
    };
    let exports = [
        (Export::Report, "HTML report"),
        (Export::Tables, "Tidy CSV and codebook"),
        (Export::Records, "Records"),
    ];
    let has_payees = move || collector.read().is_some() || results.with(|it| it.has_payees);
    view! {
        <section>
            <h2>"Downloads"</h2>
            <div class="row">
                {exports.map(button)}
                <button class="button" disabled=move || !has_payees() on:click=on_payments>"Payment list"</button>
            </div>
            <p>"Only the payment list holds platform ids. Exclusions never take anyone off it."</p>
        </section>
    }
    .into_any()
}

fn save(stem: &str, name: &str, text: &str) {
    download(&format!("{stem}-{name}"), "application/octet-stream", text.as_bytes());
}
