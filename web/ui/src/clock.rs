//! Times one page, from its paint to the reader's response.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use plotwright_story::reading::Timing;

pub struct ReadingClock {
    onset: Rc<Cell<f64>>,
    hidden_spans: Vec<(f64, f64)>,
    hidden_since: Option<f64>,
    // A frame request is cancelled when it is dropped.
    _first_frame: AnimationFrame,
    _second_frame: Rc<RefCell<Option<AnimationFrame>>>,
}

impl ReadingClock {
    /// Call this in the task that changes the text. The coming frame paints the text, so the
    /// timestamp of the frame after it is when the text is on the screen.
    pub fn start(is_hidden: bool) -> Self {
        let onset = Rc::new(Cell::new(now()));
        let second_frame = Rc::new(RefCell::new(None));
        let _first_frame = request_animation_frame({
            let (onset, second_frame) = (onset.clone(), second_frame.clone());
            move |_| {
                second_frame.replace(Some(request_animation_frame(move |time| onset.set(time))));
            }
        });
        let hidden_since = is_hidden.then(now);
        Self {
            onset,
            hidden_spans: Vec::new(),
            hidden_since,
            _first_frame,
            _second_frame: second_frame,
        }
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        if is_hidden {
            self.hidden_since.get_or_insert_with(now);
        } else if let Some(since) = self.hidden_since.take() {
            self.hidden_spans.push((since, now()));
        }
    }

    /// The event's own timestamp is used, so that a busy main thread adds nothing.
    pub fn stop(self, response: &web_sys::Event) -> Timing {
        let still_hidden = self.hidden_since.map(|since| (since, f64::INFINITY));
        let hidden = self.hidden_spans.into_iter().chain(still_hidden);
        Timing::between(self.onset.get(), response.time_stamp(), hidden)
    }
}

fn now() -> f64 {
    gloo::utils::window().performance().expect("every browser has a clock").now()
}
