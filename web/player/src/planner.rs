//! The page's end of the worker that writes pages.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures_channel::oneshot;
use plotwright_protocol::Setup;
use plotwright_protocol::player::{Reply, Request};
use plotwright_story::map::Map;
use plotwright_story::{Package, Page};
use plotwright_study::{Study, TrialPage};
use plotwright_ui::WorkerClient;

const SCRIPT: &str = "player/worker.js";
const LOST: &str = "The story could not be loaded. Check your connection.";

/// Who is waiting for a reply, in order; `None` once the worker has crashed.
type Askers = Rc<RefCell<Option<VecDeque<oneshot::Sender<Reply>>>>>;

/// Nothing is downloaded until it is first needed.
#[derive(Clone, Default)]
pub struct Planner(Rc<RefCell<Option<(WorkerClient, Askers)>>>);

impl Planner {
    /// Starts the worker, unless it is running.
    pub fn warm_up(&self) {
        if self.0.borrow().as_ref().is_some_and(|(_, askers)| askers.borrow().is_some()) {
            return;
        }
        let askers: Askers = Rc::new(RefCell::new(Some(VecDeque::new())));
        let (to_answer, to_drop) = (askers.clone(), askers.clone());
        let on_reply = move |reply| {
            if let Some(asker) = to_answer.borrow_mut().as_mut().and_then(VecDeque::pop_front) {
                _ = asker.send(reply);
            }
        };
        let client = WorkerClient::start_script(SCRIPT, on_reply, move || drop(to_drop.take()));
        self.0.replace(client.ok().map(|client| (client, askers)));
    }

    /// The page after as many of the choices as are on offer, and those choices.
    pub async fn play(
        &self,
        setup: Setup,
        choices: Vec<String>,
    ) -> Result<(TrialPage, Vec<String>), String> {
        match self.ask(&Request::Play { setup, choices }).await {
            Some(Reply::Played { choices, page }) => Ok((page, choices)),
            other => Err(failure(other)),
        }
    }

    /// The same outside a study, with the page's map.
    pub async fn read(
        &self,
        setup: Setup,
        choices: Vec<String>,
    ) -> Result<((Page, Map), Vec<String>), String> {
        match self.ask(&Request::Read { setup, choices }).await {
            Some(Reply::Read { choices, page, map }) => Ok(((page, map), choices)),
            other => Err(failure(other)),
        }
    }

    pub async fn read_study(&self, package: Package) -> Result<Study, String> {
        match self.ask(&Request::ReadStudy(package)).await {
            Some(Reply::Study(study)) => Ok(study),
            other => Err(failure(other)),
        }
    }

    async fn ask(&self, request: &Request) -> Option<Reply> {
        self.warm_up();
        let (sender, receiver) = oneshot::channel();
        {
            let running = self.0.borrow();
            let (client, askers) = running.as_ref()?;
            askers.borrow_mut().as_mut()?.push_back(sender);
            client.ask(request);
        }
        receiver.await.ok()
    }
}

fn failure(reply: Option<Reply>) -> String {
    if let Some(Reply::Refused(why)) = reply { why } else { LOST.to_owned() }
}
