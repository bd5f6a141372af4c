//! How many worlds remain, page by page.

use leptos::prelude::*;
use plotwright_story::backstage::Backstage;

use super::Card;

/// As many of the latest pages as have room for their figures.
const PAGES_SHOWN: usize = 10;

pub fn card(backstage: &Backstage) -> impl IntoView + use<> {
    let counts = &backstage.worlds;
    let first = counts.len().saturating_sub(PAGES_SHOWN);
    let most = counts[first..].iter().copied().max().unwrap_or(1);
    let bar = |(page, &count): (usize, &usize)| {
        let is_revised = backstage.revisions.iter().any(|revision| revision.page == page);
        let revised = if is_revised { ", after a revision" } else { "" };
        view! {
            <li class:revised=is_revised aria-label=format!("Page {}: {count}{revised}", page + 1)>
                <span>{count}</span>
                <span class="bar" style=format!("--share: {}", count as f64 / most as f64)></span>
                <span class="page-number">{page + 1}</span>
            </li>
        }
    };
    let bars = counts.iter().enumerate().skip(first).map(bar).collect_view();

    let count = counts.last().copied().unwrap_or_default();
    let noun = match (backstage.has_all_worlds, count) {
        (false, _) => "sampled, of more worlds",
        (true, 1) => "world",
        (true, _) => "worlds",
    };
    let chance = backstage.chance.map(|chance| {
        view! {
            <p><strong>{format!("{:.0}%", 100.0 * chance)}</strong>" chance that a random player finishes"</p>
        }
    });
    let has_world = backstage.plan.is_some() || !backstage.choices.is_empty();
    let (verdict, reason) = match backstage.is_exact {
        true => ("Exact. ", "The manager has weighed everything open to it."),
        false => ("Not exact. ", "There is too much to weigh, so the manager works to a budget."),
    };
    view! {
        <Card
            title="Worlds"
            caption="A world is one account of all that has happened, seen or not. The manager may move between those that explain every page and can still be finished. Unseen events add worlds; looking rules them out."
        >
            <div class="figures" hidden=!has_world>
                <p class="world-count"><strong>{count}</strong>" "{noun}</p>
                {chance}
            </div>
            <ol class="world-bars" aria-label="Worlds on each page">{bars}</ol>
            <p class="axis">"Worlds on each page. A diamond marks a revision."</p>
            <p class="exactness"><strong>{verdict}</strong>{reason}</p>
        </Card>
    }
}
