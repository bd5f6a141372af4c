//! Components for any page that plays a story.

mod chart;
mod clock;
mod download;
mod page;
mod worker;

pub use chart::ChartView;
pub use download::download;
pub use page::PageView;
pub use worker::WorkerClient;
