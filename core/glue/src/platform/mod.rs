//! The platform, which relays messages between one manager and one environment.

mod capabilities;
pub mod log;
mod messages;
mod relay;

pub use capabilities::Capabilities;
pub use messages::{
    Acknowledgement, Event, Fault, Init, Message, NewFault, Phase, Post, Refusal, Role, World,
};
pub use relay::{Greeting, Relay};
