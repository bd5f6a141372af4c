//! A long piece of work on a worker of its own, so that it never holds up a page.

use leptos::prelude::*;
use plotwright_protocol::compare::{self, Answer};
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

#[derive(Clone, Copy)]
pub struct Job {
    request: Memo<Option<compare::Request>>,
    on_answer: Callback<Option<Answer>>,
    state: RwSignal<State>,
    progress: RwSignal<f64>,
    worker: StoredValue<Option<WorkerClient>, LocalStorage>,
}

impl Job {
    /// Starts afresh whenever the request changes. `on_answer` gets `None` at each start.
    pub fn new(
        request: impl Fn() -> Option<compare::Request> + Send + Sync + 'static,
        on_answer: impl Fn(Option<Answer>) + Send + Sync + 'static,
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

    fn start(self) {
        self.on_answer.run(None);
        self.end(State::Idle);
        if self.request.read_untracked().is_none() {
            return;
        }
        let on_crash = move || self.end(State::Stopped(CRASHED.into()));
        let Ok(worker) = WorkerClient::start(move |reply| self.receive(reply), on_crash) else {
            return on_crash();
        };
        self.worker.set_value(Some(worker));
        self.state.set(State::Running);
        self.ask(0.0);
    }

    fn ask(self, progress: f64) {
        self.progress.set(progress);
        if let (Some(worker), Some(request)) =
            (&*self.worker.read_value(), self.request.get_untracked())
        {
            worker.ask(&Request::Compare(request));
        }
    }

    fn receive(self, reply: Reply) {
        match reply {
            Reply::Compared(compare::Reply { progress, answer }) => {
                self.on_answer.run(Some(answer));
                match progress {
                    Some(progress) => self.ask(progress),
                    None => self.end(State::Idle),
                }
            }
            Reply::Refused(reason) => self.end(State::Stopped(reason)),
            _ => unreachable!("each request has its own reply"),
        }
    }

    fn end(self, state: State) {
        self.worker.set_value(None);
        self.state.set(state);
    }
}

#[component]
pub fn JobStatus(job: Job, label: &'static str) -> impl IntoView {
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
