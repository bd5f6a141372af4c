//! `accommodate` for an outside environment, which reports states rather than actions.
//!
//! A change that one action explains is reported to the manager as that action, so that it keeps
//! its plan. An engine may set any fact, and after any other change the manager starts afresh.

use std::collections::BTreeSet;

use plotwright_managers::live::Live;
use plotwright_pddl::model::{Fact, ObjectId};
use plotwright_pddl::{Source, syntax};
use plotwright_planner::{FactId, Literal, true_facts};
use plotwright_story::Package;

use super::load;
use crate::dialect::section;
use crate::ledger::Ledger;
use crate::platform::World;
use crate::wire::Command;

pub(super) const MANAGER: &str = "accommodate";

pub(super) struct Planning {
    world: World,
    /// The first entities' names as the PDDL has them, hyphens and all.
    names: Vec<String>,
    live: Live,
    /// The instructions that were sent and still stand.
    sent: Vec<String>,
}

fn start(domain: &str, problem: &str, ledger: &Ledger) -> Result<Live, String> {
    let mut files = vec![(Package::DOMAIN, domain.to_owned()), (Package::PROBLEM, problem.into())];
    // Environments mark the player by a type, where a story would by a name or a fact.
    let mut entities = (0..ledger.model().objects.len()).map(ObjectId::new);
    if let Some(player) = entities.find(|&entity| ledger.is_a(entity, "player")) {
        let name = &ledger.model().objects[player.index()].name;
        files.push((Package::SCRIPT, format!(r#"<story version="1" player="{name}"/>"#)));
    }
    let story = load(&Package::from_files(files))?;
    if story.cast.player.is_none() {
        return Err(format!("`{MANAGER}` needs an object named `player`, or one of that type"));
    }
    Live::new(story, Some(MANAGER), 0)
}

impl Planning {
    pub fn new(world: &World, ledger: &Ledger) -> Result<Self, String> {
        let live = start(&world.domain, &world.problem, ledger)?;
        let names = live.story().model.objects.iter().map(|it| it.name.clone()).collect();
        Ok(Self { world: world.clone(), names, live, sent: Vec::new() })
    }

    /// The instructions that are new, now that the world is as the ledger says.
    pub fn decide(&mut self, ledger: &Ledger) -> Result<Vec<Command>, String> {
        if !self.catch_up(ledger) {
            self.live = start(&self.world.domain, &self.problem(ledger), ledger)?;
        }
        let standing = self.live.instructions().into_iter().map(|it| it.action).collect();
        let sent = std::mem::replace(&mut self.sent, standing);
        let command = |action: &String| {
            let mut words = action.trim_matches(['(', ')']).split(' ');
            let name = words.next().unwrap_or_default().into();
            let spelt = |word: &str| match word.contains('-') {
                true => Ok(word.into()),
                false => ledger.entity(word).map(|entity| ledger.name(entity).into()),
            };
            Ok(Command::Act { name, arguments: words.map(spelt).collect::<Result<_, String>>()? })
        };
        self.sent.iter().filter(|action| !sent.contains(action)).map(command).collect()
    }

    /// Whether the manager's world is now the ledger's.
    fn catch_up(&mut self, ledger: &Ledger) -> bool {
        let story = self.live.story().clone();
        let (model, task) = (&story.model, &story.task);
        let in_ledger = |fact: &Fact| {
            let names = fact.arguments.iter().map(|it| &model.objects[it.index()].name);
            ledger.fact(&model.predicates[fact.predicate.index()].name, &Vec::from_iter(names)).ok()
        };
        let stated = (0..task.facts.len()).map(FactId::new).filter(|&id| !task.is_derived(id));
        let holds =
            |id: FactId| in_ledger(&task.facts[id.index()]).is_some_and(|it| ledger.holds(&it));
        let before = self.live.world().to_vec();
        let after = task.making(&before, stated.map(|id| Literal::new(id, holds(id))));

        let changeable = true_facts(&after).filter(|&id| !task.is_derived(id));
        let known = changeable.map(|id| &task.facts[id.index()]).chain(&task.constants);
        let known: BTreeSet<Fact> = known.filter_map(in_ledger).collect();
        if model.objects.len() != ledger.model().objects.len()
            || !known.iter().eq(BTreeSet::from_iter(ledger.true_facts()))
        {
            return false;
        }
        if *after == *before {
            return true;
        }
        let causes =
            task.enabled(&before).into_iter().filter(|&it| task.apply(it, &before) == after);
        let cause = causes.map(|it| story.action_text(it)).max_by_key(|it| self.sent.contains(it));
        cause.is_some_and(|cause| self.live.report(&cause).is_ok())
    }

    /// The environment's problem, with the ledger's entities and facts.
    fn problem(&self, ledger: &Ledger) -> String {
        let (text, model) = (&self.world.problem, ledger.model());
        let (tree, _) = syntax::parse(Source { name: Package::PROBLEM, text });
        let copy = |keyword| {
            section(&tree, keyword)
                .map(|it| format!(" {}", &text[it.span.range()]))
                .collect::<String>()
        };
        let name =
            |id: ObjectId| self.names.get(id.index()).unwrap_or(&model.objects[id.index()].name);
        let mut objects = String::new();
        for object in model.objects.iter().skip(self.names.len()) {
            for kind in &object.types {
                objects += &format!(" {} - {}", object.name, model.types[kind.index()].name);
            }
        }
        let fact = |fact: &Fact| {
            let arguments = fact.arguments.iter().map(|&id| format!(" {}", name(id)));
            format!(
                " ({}{})",
                model.predicates[fact.predicate.index()].name,
                String::from_iter(arguments)
            )
        };
        format!(
            "(define (problem now) (:domain {}) (:objects{objects}{}) (:init{}) (:goal{}))",
            model.domain_name,
            copy(":objects"),
            String::from_iter(ledger.true_facts().map(fact)),
            copy(":goal"),
        )
    }
}
