//! Each revision: what was true before, what is true now, and why the player cannot tell.

use leptos::prelude::*;
use plotwright_story::backstage::{Backstage, RevisionKind, RevisionNote};

use super::{Card, items};

pub fn card(backstage: &Backstage) -> impl IntoView + use<> {
    let body = match backstage.revisions.split_last() {
        None => {
            view! { <p class="absent">"None so far. Try a fatal choice when one comes up."</p> }
                .into_any()
        }
        Some((newest, earlier)) => {
            let fold = |note: &RevisionNote| {
                view! { <details class="revision"><summary>{heading(note)}</summary>{account(note)}</details> }
            };
            view! {
                <div class="revision newest" class:fresh=newest.page + 1 == backstage.worlds.len()>
                    <h4>{heading(newest)}</h4>
                    {account(newest)}
                </div>
                {earlier.iter().rev().map(fold).collect_view()}
            }
            .into_any()
        }
    };
    view! {
        <Card
            title="Revisions"
            caption="The player knows only the pages they have read. So to keep the story alive, a manager may swap the world for another that would have shown the very same pages."
        >
            {body}
        </Card>
    }
}

fn heading(note: &RevisionNote) -> impl IntoView + use<> {
    let cause = note.choice.clone().map(|choice| view! { ", after "<q>{choice}</q> });
    view! {
        <strong>{note.kind.title()}</strong>
        <span class="when">" for page "{note.page + 1}{cause}</span>
    }
}

fn account(note: &RevisionNote) -> impl IntoView + use<> {
    let why = match note.kind {
        RevisionKind::Cancelled | RevisionKind::Withheld => "Why the player may notice",
        _ => "Why the player cannot tell",
    };
    view! {
        <dl>
            <div class="before"><dt>"Before"</dt><dd><ul>{items(&note.before)}</ul></dd></div>
            <div class="now"><dt>"Now"</dt><dd><ul>{items(&note.now)}</ul></dd></div>
            <div class="why"><dt>{why}</dt><dd>{note.why.clone()}</dd></div>
        </dl>
    }
}
