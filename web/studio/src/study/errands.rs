//! Requests about a study, answered in turn by a worker of their own.

use std::collections::VecDeque;
use std::mem::discriminant;

use leptos::prelude::*;
use plotwright_protocol::{Reply, Request, study};
use plotwright_ui::WorkerClient;

const CRASHED: &str = "The work stopped unexpectedly; it may have run out of memory.";

struct Errand {
    request: Request,
    /// `None` once a newer request has made this one pointless.
    on_reply: Option<Box<dyn FnOnce(study::Reply)>>,
}

#[derive(Clone, Copy)]
pub struct Errands {
    worker: StoredValue<Option<WorkerClient>, LocalStorage>,
    /// The worker has the first.
    queue: StoredValue<VecDeque<Errand>, LocalStorage>,
    pub is_busy: RwSignal<bool>,
    progress: RwSignal<Option<f64>>,
    pub failure: RwSignal<Option<String>>,
}

impl Errands {
    pub fn new() -> Self {
        Self {
            worker: StoredValue::new_local(None),
            queue: StoredValue::new_local(VecDeque::new()),
            is_busy: RwSignal::default(),
            progress: RwSignal::default(),
            failure: RwSignal::default(),
        }
    }

    /// Replaces any unanswered request of the same kind, except that every export is made.
    pub fn ask(self, request: study::Request, on_reply: impl FnOnce(study::Reply) + 'static) {
        self.failure.set(None);
        if !matches!(request, study::Request::Export { .. }) {
            self.forget(|older| discriminant(older) == discriminant(&request));
        }
        let errand =
            Errand { request: Request::Study(request), on_reply: Some(Box::new(on_reply)) };
        self.queue.write_value().push_back(errand);
        if !self.is_busy.get_untracked() {
            self.send();
        }
    }

    /// Leaves these requests unanswered.
    pub fn forget(self, is_pointless: impl Fn(&study::Request) -> bool) {
        for errand in self.queue.write_value().iter_mut() {
            if matches!(&errand.request, Request::Study(request) if is_pointless(request)) {
                errand.on_reply = None;
            }
        }
    }

    fn send(self) {
        self.queue.write_value().retain(|errand| errand.on_reply.is_some());
        self.is_busy.set(!self.queue.read_value().is_empty());
        if self.worker.read_value().is_none() {
            let on_crash = move || self.stop(CRASHED);
            match WorkerClient::start(move |reply| self.receive(reply), on_crash) {
                Ok(worker) => self.worker.set_value(Some(worker)),
                Err(_) => return on_crash(),
            }
        }
        if let (Some(worker), Some(errand)) =
            (&*self.worker.read_value(), self.queue.read_value().front())
        {
            worker.ask(&errand.request);
        }
    }

    fn receive(self, reply: Reply) {
        if let Reply::Study(study::Reply::Working(done)) = reply {
            self.progress.set(Some(done));
            return self.send();
        }
        self.progress.set(None);
        let on_reply = self.queue.write_value().pop_front().and_then(|errand| errand.on_reply);
        self.send();
        match (reply, on_reply) {
            (_, None) => {}
            (Reply::Study(reply), Some(on_reply)) => on_reply(reply),
            (Reply::Refused(reason), _) => self.failure.set(Some(reason)),
            _ => unreachable!("each request has its own reply"),
        }
    }

    fn stop(self, reason: &str) {
        self.worker.set_value(None);
        self.queue.write_value().clear();
        self.is_busy.set(false);
        self.progress.set(None);
        self.failure.set(Some(reason.to_owned()));
    }
}

#[component]
pub fn ErrandStatus(errands: Errands, label: &'static str) -> impl IntoView {
    view! {
        <div class="job errand" hidden=move || !errands.is_busy.get()>
            <progress aria-label=label value=move || errands.progress.get()></progress>
            <button class="button" on:click=move |_| errands.stop("Cancelled.")>"Cancel"</button>
        </div>
        {move || errands.failure.get().map(|reason| view! { <p class="failure" role="alert">{reason}</p> })}
    }
}
