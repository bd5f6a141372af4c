//! The page's end of the worker.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use plotwright_protocol::Reply;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

const SCRIPT: &str = "./plotwright-worker_loader.js";

/// A worker that is asked one thing at a time. Dropping it stops the work at once.
pub struct WorkerClient {
    worker: Worker,
    /// Requests made while the worker was loading; `None` once it is ready.
    waiting: Rc<RefCell<Option<Vec<JsValue>>>>,
    _listeners: [EventListener; 2],
}

impl WorkerClient {
    /// After `on_crash`, the worker is of no more use.
    pub fn start(
        on_reply: impl Fn(Reply) + 'static,
        on_crash: impl Fn() + 'static,
    ) -> Result<Self, JsValue> {
        Self::start_script(SCRIPT, on_reply, on_crash)
    }

    /// The same for another script. A worker's first message says only that it is ready.
    pub fn start_script<R: DeserializeOwned>(
        script: &str,
        on_reply: impl Fn(R) + 'static,
        on_crash: impl Fn() + 'static,
    ) -> Result<Self, JsValue> {
        let worker = Worker::new(script)?;
        let waiting = Rc::new(RefCell::new(Some(Vec::new())));
        let on_message = {
            let (worker, waiting) = (worker.clone(), waiting.clone());
            move |event: &web_sys::Event| {
                if let Some(requests) = waiting.take() {
                    return requests.iter().for_each(|request| post(&worker, request));
                }
                let reply = event.unchecked_ref::<MessageEvent>().data();
                on_reply(serde_wasm_bindgen::from_value(reply).expect("the worker sends replies"));
            }
        };
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| on_crash()),
        ];
        Ok(Self { worker, waiting, _listeners })
    }

    pub fn ask(&self, request: &impl Serialize) {
        let message = serde_wasm_bindgen::to_value(request).expect("a request is plain data");
        match self.waiting.borrow_mut().as_mut() {
            Some(waiting) => waiting.push(message),
            None => post(&self.worker, &message),
        }
    }
}

impl Drop for WorkerClient {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn post(worker: &Worker, message: &JsValue) {
    worker.post_message(message).expect("plain data can be posted");
}
