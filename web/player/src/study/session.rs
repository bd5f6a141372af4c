//! A participant's flow, and what is on the screen because of it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_protocol::Setup;
use plotwright_story::reading::{Absence, to_tenths};
use plotwright_study::publish::Address;
use plotwright_study::record::{Exit, Play, Timing, What};
use plotwright_study::recruit::Visitor;
use plotwright_study::screen::{Reaction, Screen};
use plotwright_study::{Flow, FlowError, Step};

use super::journal::{Cover, Journal, Saved};
use crate::browser::frame_ms;
use crate::planner::Planner;

#[derive(Clone)]
pub enum Shown {
    Waiting,
    Screen(Screen),
    /// The collector has the whole session, and this page has none of it.
    Ended(Exit),
    Halted(Halt),
}

/// Why the study cannot go on.
#[derive(Clone)]
pub enum Halt {
    Preview,
    BadLink(String),
    Repeat,
    Offline,
    Refused(String),
    OtherTab,
    Expired,
    /// The next page could not be written.
    Stalled(String),
}

impl From<Halt> for Shown {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

/// Where the data has got to.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    /// There is no collector.
    ByHand,
    Sending,
    /// The collector has not answered for some time, or has refused the data.
    Overdue,
    Stored,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub state: StoredValue<State, LocalStorage>,
    /// Each notification is a new showing, with a new clock.
    pub shown: RwSignal<Shown>,
    pub delivery: RwSignal<Delivery>,
    /// Whether a dialog is in front of the screen, which then counts as hidden.
    pub is_covered: RwSignal<bool>,
}

pub struct State {
    pub cover: Cover,
    pub collector: Option<Address>,
    /// `None` in the studio's pilot.
    pub visitor: Option<Visitor>,
    pub journal: Journal,
    pub planner: Planner,
    pub flow: Option<Flow>,
    /// Whether the participant has yet to answer a screen since the page was loaded.
    pub is_fresh: bool,
    is_resumed: bool,
    /// How many events the collector holds.
    pub acknowledged: usize,
    pub is_uploading: bool,
    /// Whether the participant has downloaded the record, or is submitting it in a form.
    pub is_handed_over: bool,
}

impl Session {
    pub fn new(cover: Cover, collector: Option<Address>) -> Self {
        let delivery = if collector.is_some() { Delivery::Stored } else { Delivery::ByHand };
        let state = State {
            cover,
            collector,
            visitor: None,
            journal: Journal::default(),
            planner: Planner::default(),
            flow: None,
            is_fresh: true,
            is_resumed: false,
            acknowledged: 0,
            is_uploading: false,
            is_handed_over: false,
        };
        Self {
            state: StoredValue::new_local(state),
            shown: RwSignal::new(Shown::Waiting),
            delivery: RwSignal::new(delivery),
            is_covered: RwSignal::new(false),
        }
    }

    pub fn with_flow<T>(self, read: impl FnOnce(&Flow) -> T) -> Option<T> {
        self.state.read_value().flow.as_ref().map(read)
    }

    /// Goes on from a saved session, or else shows why not.
    pub async fn begin(self, found: Result<Saved, Shown>) {
        let Saved { cover, record, acknowledged } = match found {
            Ok(saved) => saved,
            Err(shown) => return self.shown.set(shown),
        };
        let frame_ms = to_tenths(frame_ms().await);
        let is_resumed = !record.events.is_empty();
        let idle_ms = record.events.last().map_or(0.0, |event| js_sys::Date::now() - event.at);
        let mut flow = match Flow::resume(cover.study.clone(), record) {
            Ok(flow) => flow,
            Err(error) => return self.shown.set(Halt::Refused(error.to_string()).into()),
        };
        let is_under_way = flow.can_withdraw() && flow.record().exit().is_none();
        let is_expired = is_under_way && idle_ms > cover.study.resume_hours * 3_600_000.0;
        if !is_expired {
            let has_touch = window().match_media("(any-pointer: coarse)").ok().flatten();
            let has_touch = has_touch.is_some_and(|query| query.matches());
            flow.note(What::Loaded { frame_ms, has_touch }, js_sys::Date::now());
        }
        if self.yield_to_other_tab() {
            return;
        }
        self.state.update_value(|state| {
            state.journal.rewrite(&cover, flow.record(), acknowledged);
            (state.cover, state.flow, state.acknowledged) = (cover, Some(flow), acknowledged);
            (state.is_fresh, state.is_resumed) = (true, is_resumed);
        });
        self.save();
        if is_expired {
            return self.shown.set(Halt::Expired.into());
        }
        self.advance();
        spawn_local(self.prefetch());
    }

    /// The planner loads behind the first screen, once that has been painted.
    async fn prefetch(self) {
        frame_ms().await;
        let state = self.state.read_value();
        if !state.cover.study.story_folders().is_empty() {
            state.planner.warm_up();
        }
    }

    pub fn react(self, reaction: Reaction, timing: Timing) -> Result<(), FlowError> {
        if self.yield_to_other_tab() {
            return Ok(());
        }
        {
            let state = &mut *self.state.write_value();
            let flow = state.flow.as_mut().ok_or(FlowError::Unfit)?;
            let timing = Timing { is_after_reload: state.is_fresh && state.is_resumed, ..timing };
            flow.react(reaction, timing, js_sys::Date::now())?;
            state.is_fresh = false;
            if flow.record().exit() == Some(Exit::Withdrew) {
                let mut record = flow.record().clone();
                record.events.drain(..record.events.len() - 1);
                state.journal.rewrite(&state.cover, &record, 0);
                state.acknowledged = 0;
                *flow = Flow::resume(state.cover.study.clone(), record)?;
            }
        }
        self.save();
        self.advance();
        Ok(())
    }

    pub fn note_absence(self, Absence { is_hidden, from, to }: Absence) {
        let is_halted = matches!(*self.shown.read_untracked(), Shown::Halted(_));
        if is_halted || self.yield_to_other_tab() {
            return;
        }
        if let Some(flow) = self.state.write_value().flow.as_mut() {
            flow.note(What::Away { is_hidden, ms: to_tenths(to - from) }, js_sys::Date::now());
        }
        self.save();
    }

    /// Stops for good, if another tab has opened the session since this one did.
    pub fn yield_to_other_tab(self) -> bool {
        let is_taken_over = self.state.read_value().journal.is_taken_over();
        if is_taken_over && !matches!(*self.shown.read_untracked(), Shown::Halted(Halt::OtherTab)) {
            self.state.write_value().flow = None;
            self.shown.set(Halt::OtherTab.into());
        }
        is_taken_over
    }

    /// Whether closing the page now would lose answers that are kept nowhere else.
    pub fn is_at_risk(self) -> bool {
        let is_sent = matches!(self.delivery.get_untracked(), Delivery::Stored | Delivery::Sending);
        let state = self.state.read_value();
        let is_unsaved = |flow: &Flow| {
            let is_held = state.is_handed_over || state.journal.holds(flow.record().events.len());
            flow.can_withdraw() && !is_held
        };
        !is_sent && state.visitor.is_some() && state.flow.as_ref().is_some_and(is_unsaved)
    }

    /// Shows whatever comes next. No clock runs while a page is being written.
    pub fn advance(self) {
        match self.with_flow(Flow::next) {
            Some(Step::Show(screen)) => self.shown.set(Shown::Screen(screen)),
            Some(Step::NeedPage { play, choices }) => {
                self.shown.set(Shown::Waiting);
                spawn_local(self.write_page(play, choices));
            }
            None => {}
        }
    }

    async fn write_page(self, play: Play, choices: Vec<String>) {
        let (planner, package) =
            self.state.with_value(|it| (it.planner.clone(), it.cover.package.folder(&play.folder)));
        let setup = Setup { package, manager: play.manager.clone(), seed: play.seed };
        let played = planner.play(setup, choices.clone()).await;
        // The participant may have withdrawn meanwhile.
        if self.with_flow(Flow::next) != Some(Step::NeedPage { play, choices }) {
            return;
        }
        match played {
            Ok((page, _)) => {
                self.state.write_value().flow.iter_mut().for_each(|flow| flow.supply(page.clone()));
                self.save();
                self.advance();
            }
            Err(why) => self.shown.set(Halt::Stalled(why).into()),
        }
    }
}
