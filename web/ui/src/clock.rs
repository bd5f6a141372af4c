//! Times one text, from its paint to the reader's response, and notes when the reader is away.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::{document, window};
use plotwright_story::reading::{Absence, Timing};

use crate::presentation::Presentation;

pub struct ReadingClock {
    onset: Rc<Cell<f64>>,
    presentation: Presentation,
    absences: Rc<RefCell<Vec<Absence>>>,
    attendance: Attendance,
    // A frame request is cancelled when it is dropped.
    _first_frame: AnimationFrame,
    _second_frame: Rc<RefCell<Option<AnimationFrame>>>,
}

impl ReadingClock {
    /// Call this in the task that changes the text. The coming frame paints the text, so the
    /// timestamp of the frame after it is when the text is on the screen. Where the browser says
    /// when it presented the frame, that is used instead.
    pub fn start() -> Self {
        let onset = Rc::new(Cell::new(now()));
        let presentation = Presentation::after(onset.get());
        let second_frame = Rc::new(RefCell::new(None));
        let _first_frame = request_animation_frame({
            let (onset, second_frame) = (onset.clone(), second_frame.clone());
            move |_| {
                second_frame.replace(Some(request_animation_frame(move |time| onset.set(time))));
            }
        });
        let absences = Rc::new(RefCell::new(Vec::new()));
        let attendance = Attendance::watch({
            let absences = absences.clone();
            move |absence| absences.borrow_mut().push(absence)
        });
        Self {
            onset,
            presentation,
            absences,
            attendance,
            _first_frame,
            _second_frame: second_frame,
        }
    }

    /// Text that the host has put out of sight counts as hidden.
    pub fn set_covered(&self, is_covered: bool) {
        self.attendance.state.is_covered.set(is_covered);
        self.attendance.state.update();
    }

    /// The event's own timestamp is used, so that a busy main thread adds nothing.
    pub fn timing(&self, response: &web_sys::Event) -> Timing {
        let mut absences = self.absences.borrow().clone();
        absences.extend(self.attendance.state.current.get());
        let onset = self.presentation.time().unwrap_or(self.onset.get());
        Timing::between(onset, response.time_stamp(), &absences)
    }
}

/// Watches for the page being hidden or losing the focus, until it is dropped.
pub struct Attendance {
    state: Rc<State>,
    _listeners: [EventListener; 3],
}

struct State {
    is_covered: Cell<bool>,
    /// It has no end yet.
    current: Cell<Option<Absence>>,
    on_return: Box<dyn Fn(Absence)>,
}

impl Attendance {
    /// `on_return` is given each absence as it ends. They never overlap.
    pub fn watch(on_return: impl Fn(Absence) + 'static) -> Self {
        let on_return = Box::new(on_return);
        let state = Rc::new(State { is_covered: false.into(), current: None.into(), on_return });
        state.update();
        let listen = |target: &web_sys::EventTarget, name| {
            let state = state.clone();
            EventListener::new(target, name, move |_| state.update())
        };
        let _listeners = [
            listen(&document(), "visibilitychange"),
            listen(&window(), "blur"),
            listen(&window(), "focus"),
        ];
        Self { state, _listeners }
    }
}

impl State {
    fn update(&self) {
        let is_hidden = self.is_covered.get() || document().hidden();
        let is_away = is_hidden || document().has_focus() == Ok(false);
        let next = is_away.then(|| Absence { is_hidden, from: now(), to: f64::INFINITY });
        let kind = |absence: Option<Absence>| absence.map(|absence| absence.is_hidden);
        if kind(next) != kind(self.current.get())
            && let Some(ended) = self.current.replace(next)
        {
            (self.on_return)(Absence { to: next.map_or_else(now, |next| next.from), ..ended });
        }
    }
}

fn now() -> f64 {
    window().performance().expect("every browser has a clock").now()
}
