//! EM-Glue, the protocol between an experience manager and an environment.

pub mod camelot;
pub mod dialect;
pub mod ledger;
pub mod platform;
pub mod seats;
pub mod wire;
