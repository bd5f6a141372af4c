//! `plotwright glue`, with clients that speak to it as the original ones do.

mod additions;
mod corpus;
mod platform;
mod seats;
