//! Warns of levels that can never be reached, and of goals and milestones that can never be met.

use plotwright_pddl::{Diagnostic, Location};
use plotwright_planner::Condition;

use super::draft::Draft;
use super::layers::Layers;
use super::world::Finisher;
use super::{Level, Needs};
use crate::script::levels::LevelRule;
use crate::xml::MAX_DIAGNOSTICS;

impl Finisher<'_> {
    fn warn(&mut self, at: &Location, message: &str, hint: &str) {
        if self.warnings.len() < MAX_DIAGNOSTICS / 2 {
            self.warnings.push(Diagnostic::warning(at, message).with_hint(hint));
        }
    }

    pub fn warn_of_milestones(&mut self, rule: &LevelRule, draft: &Draft) {
        for milestone in &rule.milestones {
            let can_hold = draft.stored.iter().any(|(fact, when)| {
                let fits = || milestone.pattern.bind(&fact.arguments).is_some();
                when.is_some() && fact.predicate == milestone.predicate && fits()
            });
            if let Some(at) = milestone.location.as_ref().filter(|_| !can_hold) {
                let hint =
                    "it does not hold at the level's start, and no action there makes it true";
                self.warn(at, "this milestone can never hold", hint);
            }
        }
    }

    pub fn advice(mut self, levels: &[Level], layers: &Layers) -> Vec<Diagnostic> {
        let script = &self.story.script;
        let reach = Reach::of(levels, layers, self.story.task.facts.len());
        for (index, (rule, level)) in script.levels.iter().zip(levels).enumerate() {
            let is_called = reach.parents(index).next().is_some();
            let hint = match reach.displacer(index) {
                _ if index == 0 => None,
                _ if layers.earliest[index].is_none() => Some(
                    "no path leads here from the first level; name it in another level's `next`"
                        .into(),
                ),
                _ if !is_called => Some("it follows only levels that can never be reached".into()),
                _ if !reach.is_reached[index] => {
                    Some("the triggers that it needs can never fire".into())
                }
                Some(other) => Some(format!(
                    "`{}` always excludes it; give that level a <trigger>",
                    other.name
                )),
                None => None,
            };
            if let Some(hint) = hint {
                self.warn(
                    &rule.location,
                    &format!("the level `{}` can never be reached", rule.name),
                    &hint,
                );
            }
            for ((query, _), trigger) in rule.triggers.iter().zip(&level.triggers) {
                if index == 0 {
                    let hint = "the first level starts the story, whatever its triggers say";
                    self.warn(&query.location, "this trigger is never judged", hint);
                } else if is_called && !reach.can_fire(&trigger.condition, index) {
                    let hint =
                        "no level that can come before this one stores what it asks for as true";
                    self.warn(&query.location, "this trigger can never fire", hint);
                }
            }
        }
        for part in script.levels.iter().map(|level| &level.script).chain([script]) {
            let inspired = part.conduct.inspirations.values().flatten().map(|it| &it.aim);
            let aims = inspired.chain(&part.conduct.idle).map(|aim| &aim.query);
            for query in part.goals.iter().map(|goal| &goal.query).chain(aims) {
                if !self.attainable.contains(&query.location.span) {
                    let hint =
                        "nobody in the level can come to hold it, or no actions there make it true";
                    self.warn(&query.location, "this goal can never be met", hint);
                }
            }
        }
        self.warnings.sort_by_key(|warning| warning.span);
        self.warnings
    }
}

/// An overestimate of which levels can be played.
struct Reach<'a> {
    levels: &'a [Level],
    layers: &'a Layers,
    is_reached: Vec<bool>,
    /// By fact of the record: the reached levels that can store it as true.
    storers: Vec<Vec<usize>>,
}

impl<'a> Reach<'a> {
    fn of(levels: &'a [Level], layers: &'a Layers, facts: usize) -> Self {
        let (is_reached, storers) = (vec![false; levels.len()], vec![Vec::new(); facts]);
        let mut reach = Self { levels, layers, is_reached, storers };
        let (mut next, mut is_called) = (Some(0), vec![false; levels.len()]);
        while let Some(level) = next {
            reach.is_reached[level] = true;
            levels[level].next.iter().for_each(|&it| is_called[it] = true);
            for (fact, _) in levels[level].world.links.stored.iter().filter(|it| it.1.is_some()) {
                reach.storers[fact.index()].push(level);
            }
            next = (0..levels.len())
                .find(|&it| is_called[it] && !reach.is_reached[it] && reach.can_qualify(it));
        }
        reach
    }

    fn parents(&self, level: usize) -> impl Iterator<Item = &Level> {
        let reached = self.levels.iter().zip(&self.is_reached).filter(|it| *it.1).map(|it| it.0);
        reached.filter(move |parent| parent.next.contains(&level))
    }

    fn can_fire(&self, condition: &Condition, level: usize) -> bool {
        let mut needed = condition.literals.iter().filter(|literal| literal.is_positive());
        let is_earlier = |&by: &usize| self.layers.may_precede(by, level);
        let has_option = |options: &Vec<_>| options.iter().any(|it| self.can_fire(it, level));
        needed.all(|literal| self.storers[literal.fact().index()].iter().any(is_earlier))
            && condition.disjunctions.iter().all(has_option)
    }

    fn can_qualify(&self, index: usize) -> bool {
        let Level { triggers, needs, .. } = &self.levels[index];
        let mut needed = triggers.iter().filter(|trigger| match needs {
            Needs::Any => false,
            Needs::All => true,
            Needs::Important => trigger.is_important,
        });
        needed.all(|it| self.can_fire(&it.condition, index))
            && (triggers.is_empty()
                || triggers.iter().any(|it| self.can_fire(&it.condition, index)))
    }

    /// A level that outranks this one in a group, and is in its layer whenever it is.
    fn displacer(&self, index: usize) -> Option<&Level> {
        let displaces = |&(place, other): &(usize, &Level)| {
            let &[(group, priority)] = &other.groups[..] else { return false };
            self.levels[index].groups.iter().any(|own| own.0 == group && own.1 < priority)
                && other.triggers.is_empty()
                && self.layers.earliest[place] == Some(self.layers.latest[place])
                && self.parents(index).all(|parent| parent.next.contains(&place))
        };
        self.levels.iter().enumerate().find(displaces).map(|it| it.1)
    }
}
