//! What characters want, whose consent each action needs, and what each character believes.

mod beliefs;
mod believers;
mod desires;
mod doubts;
mod expressions;
mod lowering;
mod reasons;

use std::collections::BTreeSet;
use std::sync::Arc;

use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Fact, ObjectId};
use plotwright_planner::{ActionId, Motives};
use rustc_hash::FxHashMap;

pub use self::beliefs::{Belief, Beliefs};
use self::believers::Believers;
use self::desires::Desires;
pub(crate) use self::desires::generated as wish_words;
pub(crate) use self::expressions::is_expression;
pub(crate) use self::lowering::Lowering;
pub(crate) use self::lowering::fact_of;
use crate::{Actor, Cast, Story};

pub struct Minds {
    pub motives: Motives,
    /// By the script's goals: the desire that each became, unless it can never be held or met.
    pub desires_of_goals: Vec<Option<usize>>,
    /// By desire: what follows "wants".
    words: Vec<String>,
    /// The same, for each intention fact.
    intentions: FxHashMap<Fact, String>,
    believers: Arc<Believers>,
}

impl Story {
    /// Empty unless the story was varied to have minds.
    pub fn motives(&self) -> &Motives {
        static NONE: Motives = Motives { desires: Vec::new(), consent: Vec::new(), player: None };
        self.minds.as_ref().map_or(&NONE, |minds| &minds.motives)
    }

    /// Gives minds to a story whose task was ground from a lowered model.
    pub(crate) fn awaken(&mut self, lowering: &Lowering) -> Result<(), Diagnostic> {
        for it in &lowering.expressions {
            self.writer.name_expression(&self.model, it.object, &it.fact, it.holds);
        }
        let has_agents = self.model.schemas.iter().any(|schema| schema.agents.is_some());
        let actions = (0..self.task.actions.len()).map(ActionId::new);
        let consent: Vec<_> = actions.map(|action| self.consent(action, has_agents)).collect();
        let player = self.cast.player;
        if has_agents {
            self.cast = Cast::by_consent(player, &consent);
        }
        let Desires { list, words, of_goals, intentions } = Desires::new(self, &lowering.shapes)?;
        let motives = Motives { desires: list, consent, player };
        let believers = Arc::new(Believers::new(self, &motives)?);
        self.minds =
            Some(Minds { motives, desires_of_goals: of_goals, words, intentions, believers });
        Ok(())
    }

    fn consent(&self, action: ActionId, has_agents: bool) -> Box<[ObjectId]> {
        let step = &self.task.action(action).step;
        let mut consent = Vec::new();
        match self.cast.actor(action) {
            _ if self.script.is_directors(step) => {}
            _ if has_agents => {
                for term in self.model.schemas[step.schema.index()].agents.iter().flatten() {
                    let agent = term.resolve(&step.arguments);
                    if !consent.contains(&agent) {
                        consent.push(agent);
                    }
                }
            }
            Actor::Director => {}
            Actor::Character(character) => consent.push(character),
            Actor::Player => consent.extend(self.cast.player),
        }
        consent.into()
    }

    /// Warnings of goals that come to nothing, and of characters who have no reason ever to act.
    pub(crate) fn idle_minds(&self) -> Vec<Diagnostic> {
        let (Some(minds), Some((_, at))) = (&self.minds, &self.script.manager) else {
            return Vec::new();
        };
        let Motives { desires, consent, player } = &minds.motives;
        let unasked = consent.iter().filter(|all| !player.is_some_and(|it| all.contains(&it)));
        let mut aimless: BTreeSet<ObjectId> = unasked.flatten().copied().collect();
        for desire in desires {
            aimless.remove(&desire.holder);
        }
        let characters = aimless.into_iter().map(|character| {
            let name = &self.model.objects[character.index()].name;
            let message =
                format!("`{name}` has actions but can never have a goal, so has no reason to act");
            let hint = format!(
                "add a <goal> to <object id=\"{name}\">, or give the actions `by=\"director\"`"
            );
            Diagnostic::warning(at, message).with_hint(hint)
        });
        let goals = self.script.goals.iter().zip(&minds.desires_of_goals);
        let goals = goals.filter(|(_, desire)| desire.is_none()).map(|(goal, _)| {
            let hint = match (goal.is_dormant, &goal.condition) {
                (true, _) => {
                    "either no `intends` gives it to this character, or it can never be true"
                }
                (_, Some(_)) => "either it or its `if` can never be true",
                _ => "no action can make it true",
            };
            Diagnostic::warning(&goal.query.location, "this goal is never pursued").with_hint(hint)
        });
        characters.chain(goals).take(crate::xml::MAX_DIAGNOSTICS / 2).collect()
    }
}
