//! Replays a random story's chronicle on the reference interpreter, which has its own reading of
//! the domain. Only each level's first state is taken from the run.

use std::collections::BTreeSet;

use plotwright_pddl::model::{Fact, Model};
use plotwright_story::saga::Setback;
use plotwright_testkit::reference::{Facts, Reference};
use plotwright_testkit::{model, step};

use super::*;

fn words(text: &str) -> Vec<&str> {
    text.trim_matches(['(', ')']).split(' ').collect()
}

struct Referee<'a> {
    model: &'a Model,
    state: Facts,
    /// Who has taken part in an action in this turn, and whose action it was.
    busy: Vec<(String, String)>,
    refused: BTreeSet<String>,
}

impl Referee<'_> {
    fn fact(&self, text: &str) -> Fact {
        let words = words(text);
        let arguments = words[1..].iter().map(|word| self.model.object_named(word).unwrap());
        let predicate = self.model.predicate_named(words[0], words.len() - 1).unwrap();
        Fact { predicate, arguments: arguments.collect() }
    }

    fn facts(&self, texts: &[String]) -> Facts {
        texts.iter().map(|text| self.fact(text)).collect()
    }

    fn add(&mut self, text: &str) {
        self.state.insert(self.fact(text));
    }

    fn is_dead(&self, who: &str) -> bool {
        self.state.contains(&self.fact(&format!("(dead {who})")))
    }

    /// `None` if some action is not applicable.
    fn after<'t>(
        &self,
        state: &Facts,
        mut actions: impl Iterator<Item = &'t String>,
    ) -> Option<Facts> {
        let reference = Reference(self.model);
        actions.try_fold(state.clone(), |state, action| {
            let step = step(self.model, action);
            reference.allows(&step, &state).then(|| reference.apply(&step, &state).0)
        })
    }

    fn act(
        &mut self,
        who: &str,
        action: &String,
        interrupting: &[&str],
    ) -> Result<(), &'static str> {
        let words = words(action);
        let other = words.get(2).copied().filter(|it| ["ada", "bo", "cy"].contains(it));
        let is_busy = |one: &str| self.busy.iter().any(|it| it.0 == one);
        let faults = [
            (words[1] != who, "it is another's action"),
            (self.is_dead(who) || other.is_some_and(|it| self.is_dead(it)), "someone is dead"),
            (self.busy.iter().any(|it| it.0 == who && it.1 != who), "its agent is busy"),
            (other.is_some_and(is_busy) && !interrupting.contains(&words[0]), "the other is busy"),
            (self.refused.contains(action), "it was refused"),
        ];
        faults.into_iter().find(|it| it.0).map_or(Ok(()), |it| Err(it.1))?;
        self.state = self.after(&self.state, [action].into_iter()).ok_or("it is not applicable")?;
        self.busy.extend(other.into_iter().chain([who]).map(|one| (one.into(), who.into())));
        Ok(())
    }

    /// Each set can be taken in either order, with the same result.
    fn follow(&self, plan: &[Vec<String>]) -> Option<Facts> {
        plan.iter().try_fold(self.state.clone(), |state, set| {
            let forwards = self.after(&state, set.iter())?;
            (self.after(&state, set.iter().rev())? == forwards).then_some(forwards)
        })
    }
}

pub fn replay(run: &Told, interrupting: &[&str], seed: u64) {
    let model = model(QUAY, "(define (problem any) (:domain quay) (:init) (:goal (sang ada)))");
    let mut it =
        Referee { model: &model, state: Facts::new(), busy: Vec::new(), refused: BTreeSet::new() };
    let (mut turn, mut levels, mut dead) = (0, BTreeSet::new(), BTreeSet::new());
    for event in run.events() {
        let place =
            format!("seed {seed}, level {}, turn {}, {:?}", event.level, event.turn, event.what);
        if std::mem::replace(&mut turn, event.turn) != event.turn {
            it.busy.clear();
        }
        let who = event.agent.map_or("", |agent| run.name(event, agent));
        let facts = it.facts(&run.facts(event));
        match &event.what {
            What::LevelBegan { cast, .. } => {
                assert!(levels.insert(event.level), "{place}");
                assert!(
                    cast.iter().all(|&agent| !dead.contains(run.name(event, agent))),
                    "{place}"
                );
                assert_eq!(cast.len() + dead.len(), 3, "{place}");
                it.state = facts.clone();
                it.refused.clear();
            }
            What::LevelEnded { .. } => {
                dead.extend(["ada", "bo", "cy"].into_iter().filter(|who| it.is_dead(who)))
            }
            &What::Acted { action } => {
                assert_eq!(it.act(who, &run.text(event, action), interrupting), Ok(()), "{place}");
            }
            &What::Failed { action, why: Setback::Impossible } => {
                assert!(it.after(&it.state, [run.text(event, action)].iter()).is_none(), "{place}");
            }
            &What::Failed { action, why: Setback::Dead | Setback::Refused } => {
                assert!(it.refused.insert(run.text(event, action)), "{place}");
                it.add(&format!("(snubbed {who})"));
                it.state.remove(&it.fact(&format!("(rested {who})")));
            }
            What::Planned {
                goals,
                plan: Some(plan),
                method: Method::First | Method::Again,
                ..
            } => {
                let texts =
                    |set: &Vec<ActionId>| set.iter().map(|&it| run.text(event, it)).collect();
                let end = it.follow(&plan.iter().map(texts).collect::<Vec<_>>()).expect(&place);
                // A starting goal's words are its fact.
                let goals = goals.iter().map(|&goal| &run.world(event).goals[goal].words);
                assert!(
                    goals.filter(|it| it.starts_with('(')).all(|goal| end.contains(&it.fact(goal))),
                    "{place}"
                );
            }
            &What::WonDuel { loser } => {
                it.add(&format!("(won-duel {who} {})", run.name(event, loser)))
            }
            &What::Fought { army, has_won } => {
                assert!(
                    !it.is_dead(who) && it.state.contains(&it.fact(&format!("(at {who} quay)"))),
                    "{place}"
                );
                if !has_won {
                    it.add(&format!("(dead {who})"));
                    it.add(&format!("(slain {who} {})", ["town", "raiders"][army]));
                }
            }
            &What::Retreated { side } => {
                it.add(&format!("(retreated {})", ["town", "raiders"][side]))
            }
            _ => {}
        }
        let differences: Vec<_> =
            it.state.symmetric_difference(&facts).map(|it| model.fact_text(it)).collect();
        assert!(differences.is_empty(), "{place}: {differences:?}");
    }
}
