//! Finishes a level: ties its task to the record, and says who does what.

use std::collections::BTreeSet;

use plotwright_pddl::model::{Fact, ObjectId, Query, Step};
use plotwright_pddl::{Diagnostic, Span};
use plotwright_planner::{Condition, FactId, Grounder, Literal};
use rustc_hash::FxHashSet;

use super::draft::{Draft, trait_of};
use super::goals::Goals;
use super::level::Links;
use super::{Agent, Battle, Deed, Fate, FateNames, Level, Side, Trigger, Troops, World, fact};
use crate::minds::fact_of;
use crate::prose::capital;
use crate::script::conduct::{DeedRule, USUAL_STRENGTH};
use crate::script::levels::{BattleRule, LevelRule};
use crate::{Script, Story};

pub struct Finisher<'s> {
    pub story: &'s Story,
    pub names: FateNames,
    pub everyone: &'s BTreeSet<ObjectId>,
    pub record: Grounder<'s>,
    /// The goals, by their place in the script, that someone can hold and meet in some level.
    pub attainable: FxHashSet<Span>,
    pub warnings: Vec<Diagnostic>,
}

impl Finisher<'_> {
    pub fn level(&mut self, rule: &LevelRule, draft: Draft) -> Result<Level, Diagnostic> {
        let scripts = [&rule.script, &self.story.script];
        let mut grounder = Grounder::new(&draft.model, &draft.task);
        let agents = draft.agents.iter().map(|&who| self.agent(rule, &draft, &grounder, who));
        let mut agents: Vec<Agent> = agents.collect::<Result<_, _>>()?;
        let deeds = draft.task.actions.iter();
        let deeds: Vec<Deed> =
            deeds.map(|it| self.deed(scripts, &draft, &grounder, &it.step)).collect();
        let links = self.links(rule, &draft, &grounder, &deeds)?;
        let goals = Goals::new(self.story, &draft, &mut grounder, &mut self.attainable);
        let (goals, inspirations) = goals.gather(scripts, &mut agents)?;
        self.warn_of_milestones(rule, &draft);

        let triggers = rule.triggers.iter().map(|(query, is_important)| {
            Ok(Trigger { condition: self.on_record(query)?, is_important: *is_important })
        });
        Ok(Level {
            triggers: triggers.collect::<Result<_, Diagnostic>>()?,
            name: rule.name.clone(),
            title: rule
                .script
                .title
                .clone()
                .unwrap_or_else(|| capital(&rule.name.replace(['-', '_'], " "))),
            summary: rule.script.summary.clone(),
            next: rule.next.clone(),
            needs: rule.needs,
            groups: rule.groups.clone(),
            battle: rule.battle.as_ref().map(|it| self.battle(it)).transpose()?,
            world: World { task: draft.task, agents, deeds, goals, inspirations, links },
        })
    }

    fn on_record(&mut self, query: &Query) -> Result<Condition, Diagnostic> {
        Ok(self.record.one(query, &[])?.unwrap_or_else(|| Condition::any(Vec::new())))
    }

    fn battle(&mut self, rule: &BattleRule) -> Result<Battle, Diagnostic> {
        let [first, second] = rule.sides.each_ref().map(|side| {
            let troops = side.troops.iter().map(|(army, count, joins)| {
                Ok(Troops { army: *army, count: *count, joins: self.on_record(joins)? })
            });
            let troops = troops.collect::<Result<_, Diagnostic>>();
            troops.map(|troops| Side { object: side.object, retreat: side.retreat, troops })
        });
        Ok(Battle {
            sides: [first?, second?],
            interruption: rule.interruption,
            fights_on: rule.fights_on,
        })
    }

    fn agent(
        &mut self,
        rule: &LevelRule,
        draft: &Draft,
        grounder: &Grounder,
        who: ObjectId,
    ) -> Result<Agent, Diagnostic> {
        let scripts = [&rule.script, &self.story.script];
        let dead = fact(self.names.dead, &[who]);
        let joins = trait_of(scripts, who, |it| it.joins.as_ref()).map(|it| self.on_record(it));
        let mut joins = joins.transpose()?.unwrap_or_default();
        joins.literals.extend(self.record.find(&dead).map(|it| Literal::new(it, false)));
        let (battle, side) = (rule.battle.as_ref(), trait_of(scripts, who, |it| it.side));
        let on_field = battle.and_then(|battle| {
            let there = fact(draft.model.predicate_named("at", 2)?, &[who, battle.field?]);
            let literals = Vec::from_iter(grounder.find(&there).map(|it| Literal::new(it, true)));
            let is_possible = !literals.is_empty() || draft.task.constants.contains(&there);
            is_possible.then_some(Condition { literals, ..Condition::default() })
        });
        Ok(Agent {
            who,
            joins,
            goals: Vec::new(),
            idle_goals: Vec::new(),
            time: trait_of(scripts, who, |it| it.time),
            side: battle.and_then(|it| it.sides.iter().position(|it| Some(it.object) == side)),
            strength: trait_of(scripts, who, |it| it.strength).unwrap_or(USUAL_STRENGTH),
            on_field,
            dead: grounder.find(&dead),
        })
    }

    fn deed(&self, scripts: [&Script; 2], draft: &Draft, grounder: &Grounder, step: &Step) -> Deed {
        let [own, storys] = scripts.map(|script| {
            let rules = script.conduct.deeds.get(&step.schema).into_iter().flatten();
            Vec::from_iter(rules.filter_map(|it| Some((it, it.pattern.bind(&step.arguments)?))))
        });
        let rules = || own.iter().chain(&storys);
        let number = |select: fn(&DeedRule) -> Option<u32>| rules().find_map(|it| select(it.0));
        let is = |select: fn(&DeedRule) -> Option<bool>| {
            rules().find_map(|it| select(it.0)) == Some(true)
        };

        let consenting = self.story.model.schemas[step.schema.index()].agents.iter().flatten();
        let consenting = consenting.map(|term| term.resolve(&step.arguments));
        let characters = consenting
            .chain(step.arguments.iter().copied().filter(|it| self.everyone.contains(it)));
        let place = |who: ObjectId| draft.agents.binary_search(&who).ok();
        let agent = characters.clone().next().and_then(place);
        let named = rules().find_map(|(rule, binding)| {
            Some(rule.involves.as_ref()?.iter().map(|term| term.resolve(binding)).collect())
        });
        let mut involved = Vec::new();
        for other in
            named.unwrap_or_else(|| Vec::from_iter(characters)).into_iter().filter_map(place)
        {
            if Some(other) != agent && !involved.contains(&other) {
                involved.push(other);
            }
        }
        let fallbacks =
            if own.iter().any(|it| !it.0.otherwise.is_empty()) { &own } else { &storys };
        let otherwise = fallbacks.iter().flat_map(|(rule, binding)| {
            let changes = rule.otherwise.iter();
            changes
                .filter_map(|(atom, holds)| Some((grounder.find(&fact_of(atom, binding))?, *holds)))
        });
        Deed {
            agent,
            seconds: number(|it| it.seconds).unwrap_or(0),
            interrupts: is(|it| it.interrupts),
            is_duel: is(|it| it.is_duel) && !involved.is_empty(),
            chance: number(|it| it.chance).filter(|&chance| chance < 100),
            decider: rules().find_map(|it| it.0.decider),
            otherwise: otherwise.collect(),
            involved,
        }
    }

    fn links(
        &mut self,
        rule: &LevelRule,
        draft: &Draft,
        grounder: &Grounder,
        deeds: &[Deed],
    ) -> Result<Links, Diagnostic> {
        let find = |fact: &Fact| grounder.find(fact);
        let record = self.story.task.facts.iter().enumerate();
        let stored = draft.stored.iter();
        let mut links = Links {
            initial: draft.model.init.iter().filter_map(find).collect(),
            inherited: record.filter_map(|(id, it)| Some((FactId::new(id), find(it)?))).collect(),
            personal: vec![Vec::new(); draft.agents.len()],
            stored: stored
                .filter_map(|(fact, when)| Some((self.record.find(fact)?, when.clone())))
                .collect(),
            ..Links::default()
        };
        for fact in &draft.personal {
            if let Ok(agent) = draft.agents.binary_search(&fact.arguments[0]) {
                links.personal[agent].extend(find(fact));
            }
        }
        for (query, changes) in &rule.carries {
            let changes = changes.iter().filter_map(|(fact, holds)| Some((find(fact)?, *holds)));
            links.carried.push((self.on_record(query)?, changes.collect()));
        }

        let FateNames { dead, slain, won_duel, retreated } = self.names;
        let mut add = |fate, facts: &[Fact]| {
            links.fates.insert(fate, facts.iter().filter_map(find).collect())
        };
        for deed in deeds.iter().filter(|deed| deed.is_duel) {
            let Some(agent) = deed.agent else { continue };
            for (winner, loser) in [(agent, deed.involved[0]), (deed.involved[0], agent)] {
                let won = fact(won_duel, &[draft.agents[winner], draft.agents[loser]]);
                add(Fate::WonDuel { winner, loser }, &[won]);
            }
        }
        for (side, rule) in rule.battle.iter().flat_map(|it| &it.sides).enumerate() {
            add(Fate::Retreated { side }, &[fact(retreated, &[rule.object])]);
            for (agent, &who) in draft.agents.iter().enumerate() {
                let facts = [fact(dead, &[who]), fact(slain, &[who, rule.object])];
                add(Fate::Fell { agent, by_side: side }, &facts);
            }
        }
        Ok(links)
    }
}
