//! Components for any page that plays a story.

mod chart;
mod clock;
mod download;
mod keys;
mod page;
mod presentation;
mod views;
mod worker;

pub use chart::ChartView;
pub use clock::{Attendance, ReadingClock};
pub use download::download;
pub use keys::{Shortcuts, is_typing, pressed};
pub use page::PageView;
pub use views::{PlayMode, PlayViews, Rewind};
pub use worker::WorkerClient;
