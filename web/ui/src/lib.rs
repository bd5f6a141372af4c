//! Components for any page that plays a story.

mod chart;
mod clock;
mod download;
mod keys;
mod page;
mod presentation;
mod worker;

pub use chart::ChartView;
pub use clock::{Attendance, ReadingClock};
pub use download::download;
pub use keys::{Shortcuts, is_typing, pressed};
pub use page::PageView;
pub use worker::WorkerClient;
