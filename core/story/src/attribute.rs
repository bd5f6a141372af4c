//! Knowledge attributes: what a trainee's actions have shown that they know.

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Model, Query};
use plotwright_planner::{Condition, Task, ground_each};
use serde::{Deserialize, Serialize};

use crate::Script;

pub struct Attribute {
    pub name: String,
    /// `None` if it can never hold.
    known: Option<Condition>,
    not_known: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// Nothing so far has put it to the test.
    Unobserved,
    Known,
    NotKnown,
}

impl Attribute {
    /// The script's attributes, in its order.
    pub(crate) fn all(
        model: &Model,
        script: &Script,
        task: &Task,
    ) -> Result<Vec<Self>, Diagnostic> {
        let ground = |query: &Option<Query>| match query {
            Some(query) => Ok(ground_each(model, task, query, &[[]])?.pop().flatten()),
            None => Ok::<_, Diagnostic>(None),
        };
        let attributes = script.attributes.iter().map(|rule| {
            let (known, not_known) = (ground(&rule.known)?, ground(&rule.not_known)?);
            Ok(Self { name: rule.name.clone(), known, not_known })
        });
        attributes.collect()
    }

    /// One lapse outweighs any success, so where both conditions hold it is not known.
    #[inline]
    pub fn standing(&self, world: &[u64]) -> Standing {
        let holds = |it: &Option<Condition>| it.as_ref().is_some_and(|it| it.holds(world));
        if holds(&self.not_known) {
            Standing::NotKnown
        } else if holds(&self.known) {
            Standing::Known
        } else {
            Standing::Unobserved
        }
    }
}

impl Standing {
    /// As the trainee is told it. One play shows what they did, not what is in their head.
    pub fn verdict(self) -> &'static str {
        match self {
            Self::Unobserved => "Not tested",
            Self::Known => "Shown",
            Self::NotKnown => "Missed",
        }
    }

    /// The share known, among the attributes that were observed.
    pub fn share_known(standings: impl IntoIterator<Item = Self>) -> Option<f64> {
        let (mut known, mut observed) = (0u32, 0u32);
        for standing in standings {
            known += u32::from(standing == Self::Known);
            observed += u32::from(standing != Self::Unobserved);
        }
        (observed > 0).then(|| f64::from(known) / f64::from(observed))
    }
}
