//! Whether a manager and an environment have what each needs of the other.

use plotwright_pddl::model::Formula;
use plotwright_pddl::{Diagnostic, Source};
use serde::Deserialize;

use super::World;
use crate::dialect;
use crate::ledger::Ledger;
use crate::wire::{Encounter, excerpt};

/// Two lists of words, with commas between them. The original clients give neither.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Capabilities {
    pub offers: Option<String>,
    pub needs: Option<String>,
}

fn words(list: Option<&str>) -> impl Iterator<Item = &str> {
    list.unwrap_or_default().split(',').map(str::trim).filter(|word| !word.is_empty())
}

impl Capabilities {
    /// A client that lists nothing is taken to do what the original ones do.
    fn has(&self, need: &str) -> bool {
        let offers = self.offers.as_deref().unwrap_or("player-model");
        words(Some(offers)).any(|offer| offer.eq_ignore_ascii_case(need))
    }
}

impl World {
    pub fn ledger(&self) -> Result<Ledger, String> {
        let domain = Source { name: "domain", text: &self.domain };
        let checked = dialect::read(domain, Source { name: "problem", text: &self.problem });
        checked.value.ok_or_else(|| {
            let first = checked.diagnostics.into_iter().find(Diagnostic::is_error);
            let cause = first.map(|error| error.message).unwrap_or_default();
            format!("the environment's PDDL cannot be read: {cause}")
        })
    }
}

/// Says what is missing, if anything is. What the world itself shows need not be offered.
pub(super) fn check(
    manager: &Capabilities,
    environment: &Capabilities,
    world: &World,
) -> Result<(), String> {
    let ledger = std::cell::LazyCell::new(|| world.ledger());
    let has_encounters = std::cell::LazyCell::new(|| {
        Encounter::parse_all(&world.additional_data).map(|all| !all.is_empty())
    });
    let mut lacking = Vec::new();
    for need in words(manager.needs.as_deref()) {
        let is_met = match need.to_lowercase().as_str() {
            "encounters" => has_encounters.clone()?,
            "goal" => ledger.as_ref()?.model().goal.formula != Formula::default(),
            other => match other.strip_prefix("action:") {
                Some(action) => ledger.as_ref()?.schema(action).is_ok(),
                None => environment.has(need),
            },
        };
        lacking.extend((!is_met).then_some(("manager", need, "environment")));
    }
    let unmet = words(environment.needs.as_deref()).filter(|need| !manager.has(need));
    lacking.extend(unmet.map(|need| ("environment", need, "manager")));
    let sentences = lacking.iter().map(|(one, need, other)| {
        format!("the {one} needs `{}`, which the {other} does not offer", excerpt(need))
    });
    if lacking.is_empty() { Ok(()) } else { Err(sentences.collect::<Vec<_>>().join("; ")) }
}
