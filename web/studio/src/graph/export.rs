//! Saves the graph as it is drawn, or the story for Twine.

use gloo::events::EventListener;
use gloo::file::{Blob, ObjectUrl};
use leptos::html;
use leptos::prelude::*;
use plotwright_protocol::graph::{Answer, File, Question};
use plotwright_story::export::Format;
use plotwright_ui::download;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::instrument::Instrument;

/// A format's name, what it is for, and its media type.
fn about(format: Format) -> [&'static str; 3] {
    match format {
        Format::Svg => ["SVG", "A picture that stays sharp at any size", "image/svg+xml"],
        Format::Png => ["PNG", "A picture for slides and documents", "image/png"],
        Format::Dot => ["DOT", "For Graphviz", "text/vnd.graphviz"],
        Format::GraphMl => ["GraphML", "For Gephi, yEd and NetworkX", "application/graphml+xml"],
        Format::Twee => ["Twee", "The playable story, for Twine", "text/plain"],
    }
}

#[component]
pub fn ExportMenu(instrument: Instrument) -> impl IntoView {
    let session = instrument.session;
    let menu = NodeRef::<html::Div>::new();
    let warning = RwSignal::new(None::<String>);
    let entry = move |format: Format| {
        let [name, purpose, media_type] = about(format);
        let receive = Callback::new(move |answer| {
            let Answer::File(File { bytes, pixels, shortfall }) = answer else {
                return warning.set(Some("The story changed meanwhile. Export it again.".into()));
            };
            let title = session.shown.get_untracked().map(|it| it.played.title).unwrap_or_default();
            let file = format!("{title}.{}", format.extensions()[0]);
            warning.set(shortfall);
            if format != Format::Png {
                return download(&file, media_type, &bytes);
            }
            rasterise(&bytes, pixels, move |png| match png {
                Some(png) => download(&file, media_type, &png),
                None => {
                    _ = warning
                        .try_set(Some("This browser could not make the PNG. Try SVG.".into()))
                }
            });
        });
        let export = move |_| {
            menu.get_untracked().map(|menu| menu.hide_popover());
            session.ask(Question::Export(format), receive);
        };
        view! { <button on:click=export><strong>{name}</strong>" "<span>{purpose}</span></button> }
    };
    let notice = move |text: String| {
        view! {
            <p class="graph-warning" role="alert">
                <span>{text}</span>
                <button class="button" on:click=move |_| warning.set(None)>"Dismiss"</button>
            </p>
        }
    };
    view! {
        <div id="graph-export" popover="auto" role="group" aria-label="Export" node_ref=menu>
            {Format::ALL.map(entry)}
        </div>
        {move || warning.get().map(notice)}
    }
}

fn rasterise(svg: &[u8], [width, height]: [u32; 2], done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let url = ObjectUrl::from(Blob::new_with_options(svg, Some(about(Format::Svg)[2])));
    let Ok(image) = HtmlImageElement::new() else { return done(None) };
    image.set_src(&url);
    let on_blob = Closure::once_into_js(move |blob: Option<web_sys::Blob>| {
        drop(url);
        let Some(blob) = blob else { return done(None) };
        leptos::task::spawn_local(async move {
            done(gloo::file::futures::read_as_bytes(&blob.into()).await.ok());
        });
    });
    let loaded = image.clone();
    let draw = move || -> Option<()> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let [width, height] = [width, height].map(f64::from);
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&loaded, 0.0, 0.0, width, height)
            .ok()?;
        canvas.to_blob(on_blob.unchecked_ref()).ok()
    };
    EventListener::once(&image, "load", move |_| _ = draw()).forget();
}
