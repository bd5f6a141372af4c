//! Managers, tested through the stage as any host would use them.

mod accommodate;
mod rules;
mod support;
