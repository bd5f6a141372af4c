//! Managers, tested through the stage as any host would use them.

mod corpus;
mod debrief;
mod director;
mod ensemble;
mod exhibit;
mod guarantee;
mod live;
mod pairing;
mod players;
mod pruning;
mod report;
mod revision;
mod rules;
mod superposition;
mod support;
