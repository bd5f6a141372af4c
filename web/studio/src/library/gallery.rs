//! Examples or templates, as tiles.

use leptos::prelude::*;

use crate::project::Example;

pub fn gallery(examples: &'static [Example], pick: impl Fn(&Example) + Copy + 'static) -> AnyView {
    let tile = |example: &'static Example| {
        view! {
            <li class="volume">
                <h3><button on:click=move |_| pick(example)>{example.title}</button></h3>
                <p>{example.summary}</p>
                <footer>
                    {example.manager.map(|manager| view! {
                        <span class="label"><span class="visually-hidden">"Manager: "</span>{manager}</span>
                    })}
                    {example.has_study().then(|| view! { <span class="label has-study">"study"</span> })}
                </footer>
            </li>
        }
    };
    view! { <ul class="gallery">{examples.iter().map(tile).collect_view()}</ul> }.into_any()
}
