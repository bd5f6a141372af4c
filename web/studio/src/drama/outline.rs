//! The plot points by topic. The selected one opens to say what it needs and which levers it has.

use leptos::html::Li;
use leptos::prelude::*;
use plotwright_story::direction::{Plot, Pull};

use super::Board;
use crate::graph::topic_hue;

pub fn view(board: Board) -> AnyView {
    let topics = move || {
        let plot = board.plot.get();
        let topics = (0..plot.topics.len()).map(Some).chain([None]);
        topics.filter_map(|it| topic(board, &plot, it)).collect_view()
    };
    let loose = move || {
        let plot = board.plot.read();
        let loose = levers(plot.levers.iter().filter(|lever| lever.points.is_empty()))?;
        Some(view! { <h3>"Levers that bear on no plot point"</h3>{loose} })
    };
    view! { <section class="drama-outline" aria-label="Plot points" tabindex="0">{topics}{loose}</section> }
        .into_any()
}

fn topic(board: Board, plot: &Plot, topic: Option<usize>) -> Option<AnyView> {
    let points = (0..plot.points.len()).filter(|&it| plot.points[it].topic == topic);
    let rows: Vec<_> = points.map(|it| row(board, plot, it)).collect();
    let title = topic.map_or("No topic".to_owned(), |topic| plot.topics[topic].clone());
    let hue = format!("--hue: {}", topic_hue(topic));
    (!rows.is_empty()).then(|| {
        view! { <h3 class="topic" style=hue>{title}</h3><ul class="points">{rows}</ul> }.into_any()
    })
}

fn row(board: Board, plot: &Plot, point: usize) -> AnyView {
    let is_open = Memo::new(move |_| board.selected.get() == Some(point));
    let is_met = move || board.met.read().contains(&point);
    let item = NodeRef::<Li>::new();
    // Only the list scrolls, so that the graph stays under the pointer.
    Effect::new(move || {
        let Some(item) = item.get().filter(|_| is_open.get()) else { return };
        let Some(list) = item.offset_parent() else { return };
        let (top, bottom) = (item.offset_top() - 8, item.offset_top() + item.offset_height() + 8);
        list.set_scroll_top(list.scroll_top().max(bottom - list.client_height()).min(top));
    });
    view! {
        <li node_ref=item>
            <button
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| board.select((!is_open.get_untracked()).then_some(point))
            >
                <span>{plot.points[point].name.clone()}</span>
                {move || is_met().then(|| view! { <span class="met">"met"</span> })}
            </button>
            <div class="needs" hidden=move || !is_open.get()>
                <p>{plot.explain(point).join(" ")}</p>
                {levers(plot.levers_at(point))}
            </div>
        </li>
    }
    .into_any()
}

/// `None` if there are none.
fn levers<'p>(levers: impl Iterator<Item = &'p Pull>) -> Option<AnyView> {
    let row = |lever: &Pull| view! { <li><b>{lever.kind.name()}</b><code>{lever.action.clone()}</code></li> };
    let rows: Vec<_> = levers.map(row).collect();
    (!rows.is_empty()).then(|| view! { <ul class="levers">{rows}</ul> }.into_any())
}
