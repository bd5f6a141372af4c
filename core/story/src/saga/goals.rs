//! Gathers a level's goals: first ones, inspired ones and idle ones.

use plotwright_pddl::model::{ObjectId, Objective, Query};
use plotwright_pddl::{Diagnostic, Span};
use plotwright_planner::{Condition, FactId, Grounder};
use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::{Draft, trait_of};
use super::{Agent, Goal};
use crate::minds::wish_words;
use crate::script::conduct::Aim;
use crate::{Script, Story};

type Inspirations = FxHashMap<FactId, Vec<usize>>;

pub struct Goals<'a, 'm> {
    story: &'a Story,
    draft: &'a Draft,
    grounder: &'a mut Grounder<'m>,
    attainable: &'a mut FxHashSet<Span>,
    list: Vec<Goal>,
    places: FxHashMap<(usize, Condition), usize>,
    /// How many of the list have been settled by a part of the script that takes precedence.
    settled: usize,
}

/// One mention of a goal.
struct Mention<'a> {
    who: ObjectId,
    query: &'a Query,
    held: Option<&'a Query>,
    binding: &'a [ObjectId],
    priority: i32,
}

fn include(list: &mut Vec<usize>, goal: usize) {
    if !list.contains(&goal) {
        list.push(goal);
    }
}

impl<'a, 'm> Goals<'a, 'm> {
    pub fn new(
        story: &'a Story,
        draft: &'a Draft,
        grounder: &'a mut Grounder<'m>,
        attainable: &'a mut FxHashSet<Span>,
    ) -> Self {
        let (list, places) = Default::default();
        Self { story, draft, grounder, attainable, list, places, settled: 0 }
    }

    /// `scripts` are the level's, then the story's.
    pub fn gather(
        mut self,
        scripts: [&Script; 2],
        agents: &mut [Agent],
    ) -> Result<(Vec<Goal>, Inspirations), Diagnostic> {
        let mut inspirations = Inspirations::default();
        for script in scripts {
            for goal in &script.goals {
                let (query, held, priority) = (&goal.query, goal.condition.as_ref(), goal.priority);
                let mention = Mention { who: goal.holder, query, held, binding: &[], priority };
                let found = self.add(mention, |_| goal.words.clone())?;
                if let Some(index) = found.filter(|_| !goal.is_dormant) {
                    include(&mut agents[self.list[index].agent].goals, index);
                }
            }
            self.inspire(script, &mut inspirations)?;
            self.settled = self.list.len();
        }
        for intention in self.draft.model.intentions.iter().filter(|it| it.delegate.is_none()) {
            let Objective::Formula(formula) = &intention.goal else { continue };
            let query = &Query { formula: formula.clone(), ..Query::default() };
            let who = intention.holder.resolve(&[]);
            let mention = Mention { who, query, held: None, binding: &[], priority: 0 };
            if let Some(index) = self.add(mention, |_| None)? {
                include(&mut agents[self.list[index].agent].goals, index);
            }
        }
        for aims in scripts.map(|script| &script.conduct.idle) {
            for agent in agents
                .iter_mut()
                .filter(|it| trait_of(scripts, it.who, |it| it.idles) == Some(true))
            {
                for aim in aims {
                    if let Some(index) = self.aim(aim, agent.who, &[agent.who])? {
                        include(&mut agent.idle_goals, index);
                    }
                }
            }
            self.settled = self.list.len();
        }
        Ok((self.list, inspirations))
    }

    fn inspire(
        &mut self,
        script: &Script,
        inspirations: &mut Inspirations,
    ) -> Result<(), Diagnostic> {
        for (id, fact) in self.draft.task.facts.iter().enumerate() {
            for rule in script.conduct.inspirations.get(&fact.predicate).into_iter().flatten() {
                let Some(binding) = rule.pattern.bind(&fact.arguments) else { continue };
                if let Some(index) = self.aim(&rule.aim, rule.who.resolve(&binding), &binding)? {
                    include(inspirations.entry(FactId::new(id)).or_default(), index);
                }
            }
        }
        Ok(())
    }

    fn aim(
        &mut self,
        aim: &Aim,
        who: ObjectId,
        binding: &[ObjectId],
    ) -> Result<Option<usize>, Diagnostic> {
        let (query, held, priority) = (&aim.query, aim.held.as_ref(), aim.priority);
        self.add(Mention { who, query, held, binding, priority }, |story| {
            (!aim.words.is_empty()).then(|| story.writer.phrase(&aim.words, binding, who))
        })
    }

    /// `None` if the goal's holder is not in the level, or can never hold it or meet it.
    fn add(
        &mut self,
        Mention { who, query, held, binding, priority }: Mention,
        words: impl FnOnce(&Story) -> Option<String>,
    ) -> Result<Option<usize>, Diagnostic> {
        let Ok(agent) = self.draft.agents.binary_search(&who) else { return Ok(None) };
        let Some(condition) = self.grounder.one(query, binding)? else { return Ok(None) };
        let held = held.map_or(Ok(Some(Condition::default())), |it| self.grounder.one(it, binding));
        let Some(held) = held? else { return Ok(None) };
        self.attainable.insert(query.location.span);
        let index = *self.places.entry((agent, condition.clone())).or_insert(self.list.len());
        match self.list.get_mut(index) {
            Some(_) if index < self.settled => {}
            Some(same) => {
                same.priority = same.priority.max(priority);
                if same.held != held {
                    same.held = Condition::any(vec![std::mem::take(&mut same.held), held]);
                }
            }
            None => {
                let words = words(self.story).unwrap_or_else(|| {
                    let task = &self.draft.task;
                    wish_words(self.story, task, who, &query.formula, binding, Some(&condition))
                });
                self.list.push(Goal { agent, condition, held, priority, words });
            }
        }
        Ok(Some(index))
    }
}
