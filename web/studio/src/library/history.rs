//! A story's snapshots, to restore or to copy.

use std::collections::BTreeSet;

use leptos::prelude::*;
use plotwright_story::Package;

use super::moment;
use crate::project::{Library, Occasion, Snapshot};

pub fn history(library: Library, id: String, close: Callback<()>) -> AnyView {
    let id = StoredValue::new(id);
    let changed = library.store.changed;
    let take = move |_| {
        let id = id.get_value();
        library.take_snapshot(&id, library.files(&id), Occasion::Asked);
        changed.notify();
    };
    let row = move |key: String, snapshot: Snapshot, now: &Package| {
        let is_same = snapshot.package == *now;
        let detail =
            format!("{} · {}", occasion(snapshot.occasion), contrast(&snapshot.package, now));
        let package = StoredValue::new(snapshot.package);
        let restore = move |_| {
            library.restore(&id.get_value(), package.get_value());
            close.run(());
        };
        let copy = move |_| {
            library.select(&library.duplicate(&id.get_value(), package.get_value()));
            close.run(());
        };
        let erase = move |_| {
            if window().confirm_with_message("Erase this snapshot?") == Ok(true) {
                library.store.remove(&key);
                changed.notify();
            }
        };
        view! {
            <li>
                <div><strong>{moment(snapshot.taken, "medium")}</strong><p>{detail}</p></div>
                <div class="story-actions">
                    <button class="button" disabled=is_same on:click=restore>"Restore"</button>
                    <button class="button quiet" on:click=copy>"Open a copy"</button>
                    <button class="button quiet" on:click=erase>"Erase"</button>
                </div>
            </li>
        }
    };
    let rows = move || {
        changed.track();
        let id = id.get_value();
        let now = library.files(&id);
        library.snapshots(&id).into_iter().map(|(key, it)| row(key, it, &now)).collect_view()
    };
    view! {
        <div class="line">
            <p>"One is taken when you start editing, every five minutes after that, and before a large deletion. Restoring keeps the present version too."</p>
            <button class="button" autofocus on:click=take>"Take a snapshot"</button>
        </div>
        <ul class="shelf">{rows}</ul>
    }
    .into_any()
}

fn occasion(occasion: Occasion) -> &'static str {
    match occasion {
        Occasion::Automatic => "Automatic",
        Occasion::Asked => "Taken by you",
        Occasion::BeforeRestoring => "Before restoring",
        Occasion::OtherTab => "From another tab",
    }
}

/// Names the files that differ, and says how their lengths do.
fn contrast(then: &Package, now: &Package) -> String {
    let names: BTreeSet<_> = then.files.keys().chain(now.files.keys()).collect();
    let differences = names.into_iter().filter_map(|name| {
        let (then, now) = match (then.files.get(name), now.files.get(name)) {
            (then, now) if then == now => return None,
            (Some(then), Some(now)) => (then.lines().count(), now.lines().count()),
            (None, _) => return Some(format!("no {name}")),
            (_, None) => return Some(format!("has {name}")),
        };
        Some(match then == now {
            true => format!("{name} differs"),
            false => format!("{name} has {then} lines, now {now}"),
        })
    });
    let differences: Vec<_> = differences.collect();
    if differences.is_empty() { "the same as now".to_owned() } else { differences.join("; ") }
}
