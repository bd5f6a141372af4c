//! Publishing: a zip of the static site, or the study sent straight to a collector.

use gloo_net::http::Request as Http;
use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_protocol::study::{Reply, Request};
use plotwright_story::zip_files;
use plotwright_study::publish::{NEEDS_COLLECTOR, PLAYER_FILES};
use plotwright_ui::download;

use super::links::Links;
use super::{Collector, CollectorFields, ErrandStatus, Errands, Sound};
use crate::session::Session;

#[component]
pub fn Publish(
    session: Session,
    sound: Memo<Option<Sound>>,
    is_study: Memo<bool>,
    collector: Collector,
) -> impl IntoView {
    let project = session.project;
    let errands = Errands::new();
    let done = RwSignal::new(String::new());
    let site = RwSignal::new(String::new());
    let finish = move |result: Result<String, String>| {
        _ = errands.failure.try_set(result.clone().err());
        _ = done.try_set(result.unwrap_or_default());
    };

    let on_download = move |_| {
        let address =
            if is_study.get_untracked() { untrack(|| collector.address()) } else { Ok(None) };
        let collector = match address {
            Ok(collector) => collector,
            Err(why) => return finish(Err(why)),
        };
        let name = format!("{}-site.zip", project.library.file_stem());
        let reminder = collector.as_ref().map_or(
            "",
            |_| " Send this revision to the collector too, or it will turn participants away.",
        );
        let request = Request::Publish { package: project.files.get_untracked(), collector };
        done.set("Packing the site…".into());
        errands.ask(request, move |reply| {
            let Reply::Files(own) = reply else { return };
            spawn_local(async move {
                finish(pack(own).await.map(|zip| {
                    download(&name, "application/zip", &zip);
                    format!("Unpack {name} on any static host.{reminder}")
                }));
            });
        });
    };
    let on_send = move |_| {
        let Some(Sound { package, .. }) = sound.get_untracked() else { return };
        let connection = collector.connect();
        finish(Ok("Sending…".into()));
        spawn_local(async move {
            let send = async {
                let connection = connection?;
                let registered = connection.register(&package).await?;
                _ = site.try_set(connection.site(&registered.study));
                Ok(format!("The collector now runs revision {}.", registered.revision))
            };
            finish(send.await);
        });
    };
    let is_unsound = move || match is_study.get() {
        true => sound.read().is_none(),
        false => session.is_stale.get(),
    };
    view! {
        <section class="publish">
            <h2>"Publish"</h2>
            <p>{move || match is_study.get() {
                true => "A collector (“plotwright serve”) stores the data, and can host the study too. Leave its address empty to do without one.",
                false => "The site plays this story on any static host, with no editor and no backstage.",
            }}</p>
            <div class="row" hidden=move || !is_study.get()><CollectorFields collector /></div>
            <div class="row">
                <button class="button primary" disabled=is_unsound on:click=on_download>"Download the site"</button>
                <button class="button" hidden=move || !is_study.get() disabled=is_unsound on:click=on_send>
                    "Send to the collector"
                </button>
            </div>
            <ErrandStatus errands label="Publishing" />
            <p class="done" role="status">{move || errands.failure.read().is_none().then(|| done.get())}</p>
            <aside hidden=move || !is_study.get() || collector.address() != Ok(None)>
                <strong>"These need a collector"</strong>
                <ul>{NEEDS_COLLECTOR.map(|text| view! { <li>{text}</li> })}</ul>
            </aside>
        </section>
        {move || is_study.get().then(|| view! { <Links sound site /> })}
    }
    .into_any()
}

/// Zips a site's own files with the player, which the studio is served beside.
async fn pack(own: Vec<(String, String)>) -> Result<Vec<u8>, String> {
    let mut files: Vec<_> = own.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    for path in PLAYER_FILES {
        let missing = || format!("Could not fetch {path}. Check your connection, and try again.");
        let response =
            Http::get(path).send().await.ok().filter(|it| it.ok()).ok_or_else(missing)?;
        files.push((path.to_owned(), response.binary().await.map_err(|_| missing())?));
    }
    Ok(zip_files(files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))))
}
