//! The last screen. The code is held back until the data is safe, or in the participant's hands.

use std::time::Duration;

use leptos::prelude::*;
use plotwright_study::data::form_fields;
use plotwright_study::record::{Exit, Origin, Platform, Record};
use plotwright_study::recruit::{Handover, PILOT, Visitor};
use plotwright_ui::download;

use super::screens::{contact, sheet};
use super::session::{Delivery, Session};
use crate::browser::{random_hex, to_json};

/// Long enough to see that all is well.
const REDIRECT_DELAY: Duration = Duration::from_secs(3);

pub fn view(session: Session, exit: Exit) -> impl IntoView {
    let delivery = Memo::new(move |_| session.delivery.get());
    move || screen(session, exit, delivery.get())
}

fn screen(session: Session, exit: Exit, delivery: Delivery) -> AnyView {
    let (code, handover, has_just_left) = session.state.with_value(|state| {
        let study = &state.cover.study;
        let handover = state.visitor.as_ref().map(|visitor| visitor.handover(study, exit));
        (study.completion(exit).code.clone(), handover, !state.is_fresh)
    });
    let undelivered = session.with_flow(|flow| flow.record().clone());
    let undelivered = undelivered.filter(|_| delivery != Delivery::Stored);
    let has_answers = matches!(exit, Exit::Finished | Exit::FailedCheck);
    let page = |kind, title: &str, text: &str, rest: AnyView| {
        sheet(
            kind,
            title.into(),
            vec![text.into()],
            (rest, contact(session), another_run(session)).into_any(),
        )
    };
    let (title, text) = match (exit, delivery) {
        (Exit::NoConsent, _) => {
            ("You have chosen not to take part", "Thank you for considering it.")
        }
        (Exit::Withdrew, Delivery::Overdue) => (
            "You have withdrawn",
            "The study’s server cannot be reached, so the answers that it holds are not deleted \
             yet. This page keeps trying. If you have to leave, ask the researcher to delete them.",
        ),
        (Exit::Withdrew, Delivery::ByHand) => (
            "You have withdrawn",
            "Your answers have been deleted from this browser. If you have sent them to the \
             researcher already, ask for that copy to be deleted too.",
        ),
        (Exit::Withdrew, _) => ("You have withdrawn", "Your answers have been deleted."),
        _ => ("Thank you", "You have finished, and your answers have been saved."),
    };

    match (handover, undelivered) {
        _ if delivery == Delivery::Sending => {
            page("saving", "Saving…", "Please keep this page open for a moment.", ().into_any())
        }
        (None, _) => {
            let text = "The studio has the record. A participant would now get their code.";
            page("done", "The pilot is over", text, completion(code, Handover::Code))
        }
        (Some(Handover::Form { action, fields }), record) => {
            let data = record.as_ref().map(form_fields).unwrap_or_default();
            let fields = fields.into_iter().map(|(name, value)| (name.to_owned(), value));
            let form = form(session, action, fields.chain(data).collect());
            if has_answers && record.is_some() {
                page("submit", "One last step", "Submit the HIT to send your answers.", form)
            } else {
                page("done", title, text, (completion(code, Handover::Code), form).into_any())
            }
        }
        (Some(handover), Some(record)) if has_answers => {
            let text = if delivery == Delivery::ByHand {
                "Please download your answers and send the file to the researcher. Your \
                 completion code will then appear."
            } else {
                "The study’s server has not taken your answers. This page keeps trying. If you \
                 cannot wait, download them and send the file to the researcher. Your completion \
                 code will then appear."
            };
            page("download", "One last step", text, by_hand(session, &record, code, handover))
        }
        (Some(handover), _) => {
            if let Handover::Redirect(url) = handover.clone()
                && has_just_left
                && delivery == Delivery::Stored
            {
                redirect_soon(url);
            }
            page("done", title, text, completion(code, handover))
        }
    }
}

/// A researcher who is trying the study out would otherwise be shown this screen for ever.
fn another_run(session: Session) -> Option<impl IntoView> {
    let Visitor { recruit, origin, .. } = session.state.read_value().visitor.clone()?;
    let link = format!("?{PILOT}&participant={}", random_hex(16));
    (origin == Origin::Pilot && recruit.platform == Platform::Link).then(
        || view! { <p class="aside">"This was a pilot. "<a href=link>"Start another"</a></p> },
    )
}

fn redirect_soon(url: String) {
    let go = move || {
        // Someone who is thinking of withdrawing is left to decide.
        if document().query_selector("dialog[open]") == Ok(None) {
            _ = window().location().assign(&url);
        }
    };
    if let Ok(timer) = set_timeout_with_handle(go, REDIRECT_DELAY) {
        on_cleanup(move || timer.clear());
    }
}

fn completion(code: String, handover: Handover) -> AnyView {
    let link = if let Handover::Redirect(url) = handover { Some(url) } else { None };
    view! {
        <p class="code">"Your completion code "<strong>{code}</strong></p>
        {link.map(|url| view! {
            <div class="actions"><a class="action primary" href=url>"Return to Prolific"</a></div>
        })}
    }
    .into_any()
}

fn form(session: Session, action: String, fields: Vec<(String, String)>) -> AnyView {
    let field =
        |(name, value): (String, String)| view! { <input type="hidden" name=name value=value /> };
    let on_submit = move |_| session.state.write_value().is_handed_over = true;
    view! {
        <form class="actions" method="post" action=action on:submit=on_submit>
            {fields.into_iter().map(field).collect_view()}
            <button class="action primary">"Submit the HIT"</button>
        </form>
    }
    .into_any()
}

/// A sandboxed frame may block downloads, so the data can be copied too.
fn by_hand(session: Session, record: &Record, code: String, handover: Handover) -> AnyView {
    let name = format!("{}-{}.json", record.header.study, record.header.pseudonym);
    let json = StoredValue::new(to_json(record));
    let is_taken = RwSignal::new(false);
    let take = move || {
        session.state.write_value().is_handed_over = true;
        is_taken.set(true);
    };
    let save = move |_| {
        take();
        download(&name, "application/json", json.read_value().as_bytes());
    };
    view! {
        <div class="actions">
            <button class="action primary" on:click=save>"Download my answers"</button>
        </div>
        <details class="aside">
            <summary>"If the download does not work"</summary>
            <label>
                "Copy all of this text, and send it instead."
                <textarea readonly rows="4" prop:value=json.get_value() on:copy=move |_| take() />
            </label>
        </details>
        <div role="status">
            {move || is_taken.get().then(|| completion(code.clone(), handover.clone()))}
        </div>
    }
    .into_any()
}
