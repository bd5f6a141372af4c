//! A long piece of work on a worker of its own, so that it never holds up a page.

use leptos::prelude::*;
use plotwright_protocol::{Reply, Request};
use plotwright_ui::WorkerClient;

const CRASHED: &str = "The planner stopped unexpectedly; it may have run out of memory.";

#[derive(Clone, PartialEq)]
enum State {
    Idle,
    Running,
    /// With the reason.
    Stopped(String),
}

/// A request that is made again and again, until its reply says that the work is done.
pub trait Work: Clone + PartialEq + Send + Sync + 'static {
    type Answer: 'static;
    /// Whether a worker that has finished is kept, with its caches, for the next request.
    const KEEPS_WORKER: bool;

    fn request(self) -> Request;

    /// The progress, which is `None` once the work is done, and what is known so far.
    fn read(reply: Reply) -> Option<(Option<f64>, Self::Answer)>;
}

pub struct Job<W: Work> {
    request: Memo<Option<W>>,
    on_answer: Callback<Option<W::Answer>>,
    state: RwSignal<State>,
    progress: RwSignal<f64>,
    worker: StoredValue<Option<WorkerClient>, LocalStorage>,
}

impl<W: Work> Clone for Job<W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W: Work> Copy for Job<W> {}

impl<W: Work> Job<W> {
    /// Starts afresh whenever the request changes. `on_answer` gets `None` at each start.
    pub fn new(
        request: impl Fn() -> Option<W> + Send + Sync + 'static,
        on_answer: impl Fn(Option<W::Answer>) + Send + Sync + 'static,
    ) -> Self {
        let job = Self {
            request: Memo::new(move |_| request()),
            on_answer: Callback::new(on_answer),
            state: RwSignal::new(State::Idle),
            progress: RwSignal::default(),
            worker: StoredValue::new_local(None),
        };
        Effect::watch(move || job.request.track(), move |_, _, _| job.start(), true);
        job
    }

    pub fn is_idle(self) -> bool {
        self.state.get() == State::Idle
    }

    pub fn is_running(self) -> bool {
        self.state.get() == State::Running
    }

    fn start(self) {
        self.on_answer.run(None);
        if self.request.read_untracked().is_none() {
            return self.end(State::Idle);
        }
        if self.state.get_untracked() != State::Idle || self.worker.read_value().is_none() {
            let on_crash = move || self.end(State::Stopped(CRASHED.into()));
            let Ok(worker) = WorkerClient::start(move |reply| self.receive(reply), on_crash) else {
                return on_crash();
            };
            self.worker.set_value(Some(worker));
        }
        self.state.set(State::Running);
        self.ask(0.0);
    }

    fn ask(self, progress: f64) {
        self.progress.set(progress);
        if let (Some(worker), Some(request)) =
            (&*self.worker.read_value(), self.request.get_untracked())
        {
            worker.ask(&request.request());
        }
    }

    fn receive(self, reply: Reply) {
        if let Reply::Refused(reason) = reply {
            return self.end(State::Stopped(reason));
        }
        let (progress, answer) = W::read(reply).expect("each request has its own reply");
        self.on_answer.run(Some(answer));
        match progress {
            Some(progress) => self.ask(progress),
            None if W::KEEPS_WORKER => self.state.set(State::Idle),
            None => self.end(State::Idle),
        }
    }

    fn end(self, state: State) {
        self.worker.set_value(None);
        self.state.set(state);
    }
}

#[component]
pub fn JobStatus<W: Work>(job: Job<W>, label: &'static str) -> impl IntoView {
    let status = move || match job.state.get() {
        State::Idle => ().into_any(),
        State::Running => view! {
            <progress aria-label=label value=move || job.progress.get()></progress>
            <button class="button" on:click=move |_| job.end(State::Stopped("Cancelled.".into()))>
                "Cancel"
            </button>
        }
        .into_any(),
        State::Stopped(reason) => view! {
            <span role="status">{reason}</span>
            <button class="button" on:click=move |_| job.start()>"Start again"</button>
        }
        .into_any(),
    };
    view! { <div class="job">{status}</div> }
}
