//! Keeps the browser's copy of the record, and the collector's, in step with the flow.

use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_protocol::player::PilotNews;
use plotwright_study::Flow;
use plotwright_study::publish::Address;
use plotwright_study::record::{Exit, What};
use plotwright_study::wire::Upload;

use super::collector::{self, Trouble};
use super::session::{Delivery, Session, Shown};
use crate::pilot;

/// How long a participant who has finished waits for the collector before they are offered a way
/// round it.
const PATIENCE_MS: u32 = 8000;

impl Session {
    /// Passes any new events on to wherever they are kept.
    pub fn save(self) {
        let state = &mut *self.state.write_value();
        let Some(record) = state.flow.as_ref().map(Flow::record) else { return };
        state.journal.extend(&record.events);
        if state.visitor.is_none() {
            pilot::tell(&PilotNews::Record(Box::new(record.clone())));
        }
        if state.collector.is_none() || state.acknowledged >= record.events.len() {
            return;
        }
        if self.delivery.get_untracked() == Delivery::Stored {
            self.delivery.set(Delivery::Sending);
        }
        if !std::mem::replace(&mut state.is_uploading, true) {
            spawn_local(self.upload());
        }
        if record.exit().is_some() {
            // A request can hang for much longer than this.
            spawn_local(async move {
                TimeoutFuture::new(PATIENCE_MS).await;
                if self.delivery.get_untracked() == Delivery::Sending {
                    self.delivery.set(Delivery::Overdue);
                }
            });
        }
    }

    /// Sends the backlog, one request at a time, until there is none.
    async fn upload(self) {
        let mut failures = 0;
        let mut is_conflict = false;
        while !is_conflict && let Some((address, upload)) = self.next_upload() {
            match collector::upload(&address, &upload).await {
                // A withdrawal, which is sent next, outranks whatever the collector holds.
                Ok(stored) if stored.is_conflict => {
                    is_conflict = is_withdrawal(&upload) || !self.has_withdrawn();
                }
                Ok(stored) => {
                    failures = 0;
                    self.acknowledge(&upload, stored.count);
                }
                Err(trouble) => {
                    let is_refused = matches!(trouble, Trouble::Refused(_));
                    if (is_refused || failures >= 2)
                        && self.delivery.get_untracked() != Delivery::Overdue
                    {
                        self.delivery.set(Delivery::Overdue);
                    }
                    if is_refused {
                        break;
                    }
                    collector::pause(failures).await;
                    failures += 1;
                }
            }
        }
        self.state.write_value().is_uploading = false;
        // The session has gone on somewhere else, and the collector's record is the one that counts.
        if is_conflict && !self.yield_to_other_tab() {
            self.state.write_value().flow = None;
            self.shown.set(Shown::Waiting);
            self.delivery.set(Delivery::Stored);
            Box::pin(self.begin(self.join().await)).await;
        }
    }

    fn has_withdrawn(self) -> bool {
        self.with_flow(|flow| flow.record().exit()).flatten() == Some(Exit::Withdrew)
    }

    fn next_upload(self) -> Option<(Address, Upload)> {
        let state = self.state.read_value();
        let first = state.acknowledged;
        let events = collector::batch(state.flow.as_ref()?.record().events.get(first..)?);
        let upload = Upload { key: state.cover.key.clone().unwrap_or_default(), first, events };
        state.collector.clone().filter(|_| !upload.events.is_empty()).zip(Some(upload))
    }

    fn acknowledge(self, upload: &Upload, count: usize) {
        let sent = upload.first + upload.events.len();
        let is_withdrawal = is_withdrawal(upload);
        // A withdrawal renumbers the events, so a count from before it means nothing.
        if is_withdrawal != self.has_withdrawn() || self.yield_to_other_tab() {
            return;
        }
        let count = if is_withdrawal { sent } else { count.min(sent) };
        self.state.update_value(|state| {
            state.acknowledged = count;
            state.journal.acknowledge(count);
        });
        if self.with_flow(|flow| flow.record().events.len()) == Some(count) {
            self.delivery.set(Delivery::Stored);
        }
    }
}

fn is_withdrawal(upload: &Upload) -> bool {
    upload.events.iter().any(|event| event.what == What::Exited(Exit::Withdrew))
}
