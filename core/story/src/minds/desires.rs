//! Gathers intentions and `<goal>` elements into one desire for each holder and ground condition.

use indexmap::IndexMap;
use plotwright_pddl::Diagnostic;
use plotwright_pddl::model::{Fact, Formula, ObjectId, PredicateId, Query};
use plotwright_planner::{Condition, Desire, FactId, Literal, Task, ground_each};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::lowering::{Shape, fact_of};
use crate::Story;
use crate::prose::Wish;

#[derive(Default)]
pub struct Desires {
    pub list: Vec<Desire>,
    /// By desire: what follows "wants".
    pub words: Vec<String>,
    /// By `<goal>`: the desire that it became, unless it can never be held or never be met.
    pub of_goals: Vec<Option<usize>>,
    /// What follows "wants", for each intention fact.
    pub intentions: FxHashMap<Fact, String>,
}

#[derive(Default)]
struct Draft {
    /// The ways to have the goal.
    held: Vec<Condition>,
    /// Indices into the script's goals.
    goals: Vec<usize>,
    generated: Option<String>,
}

impl Desires {
    pub fn new(story: &Story, shapes: &[Shape]) -> Result<Self, Diagnostic> {
        let Story { model, script, task, .. } = story;
        let closed =
            |query: &Query| ground_each(model, task, query, &[[]]).map(|mut it| it.remove(0));
        let mut drafts = IndexMap::<(ObjectId, Condition), Draft, FxBuildHasher>::default();
        for (index, goal) in script.goals.iter().enumerate() {
            let Some(condition) = closed(&goal.query)? else { continue };
            let words =
                generated(story, task, goal.holder, &goal.query.formula, &[], Some(&condition));
            let draft = drafts.entry((goal.holder, condition)).or_default();
            draft.goals.push(index);
            draft.generated.get_or_insert(words);
            if !goal.is_dormant {
                draft.held.extend(
                    goal.condition.as_ref().map_or(Ok(Some(Condition::default())), closed)?,
                );
            }
        }

        let mut by_predicate = FxHashMap::<PredicateId, Vec<(&Fact, Option<FactId>)>>::default();
        let changeable = task.facts.iter().zip((0..).map(|id| Some(FactId(id))));
        for (fact, id) in changeable.chain(task.constants.iter().map(|fact| (fact, None))) {
            by_predicate.entry(fact.predicate).or_default().push((fact, id));
        }
        let mut desires = Self { of_goals: vec![None; script.goals.len()], ..Self::default() };
        for shape in shapes {
            let facts = by_predicate.remove(&shape.predicate).unwrap_or_default();
            let bindings: Vec<_> = facts.iter().map(|(fact, _)| shape.binding(fact)).collect();
            let conditions = ground_each(model, task, &shape.query, &bindings)?;
            for (((fact, id), binding), condition) in
                facts.into_iter().zip(&bindings).zip(conditions)
            {
                let holder = fact.arguments[0];
                let mut words = generated(
                    story,
                    task,
                    holder,
                    &shape.query.formula,
                    binding,
                    condition.as_ref(),
                );
                if let Some(condition) = condition {
                    let draft = drafts.entry((holder, condition)).or_default();
                    let literals = id.map(|id| Literal::new(id, true)).into_iter().collect();
                    draft.held.push(Condition { literals, ..Condition::default() });
                    draft.generated.get_or_insert_with(|| words.clone());
                    words = draft.authored(story).unwrap_or(words);
                }
                desires.intentions.insert(fact.clone(), words);
            }
        }

        for ((holder, condition), draft) in drafts.into_iter().filter(|it| !it.1.held.is_empty()) {
            draft.goals.iter().for_each(|&goal| desires.of_goals[goal] = Some(desires.list.len()));
            let priority =
                draft.goals.iter().map(|&goal| script.goals[goal].priority).max().unwrap_or(0);
            desires.words.push(draft.authored(story).or(draft.generated).unwrap_or_default());
            desires.list.push(Desire {
                holder,
                condition,
                held: Condition::any(draft.held),
                priority,
            });
        }
        Ok(desires)
    }
}

impl Draft {
    fn authored(&self, story: &Story) -> Option<String> {
        self.goals.iter().find_map(|&goal| story.script.goals[goal].words.clone())
    }
}

/// Follows the goal as written, unless it has quantifiers, which the ground condition has not.
pub fn generated(
    story: &Story,
    task: &Task,
    holder: ObjectId,
    formula: &Formula,
    binding: &[ObjectId],
    condition: Option<&Condition>,
) -> String {
    let wish = as_written(formula, true, binding).or_else(|| Some(as_ground(task, condition?)));
    story.writer.wish(&story.model, holder, &wish.unwrap_or(Wish::Any(Vec::new())))
}

fn as_written(formula: &Formula, holds: bool, binding: &[ObjectId]) -> Option<Wish> {
    match formula {
        Formula::Atom(atom) => Some(Wish::Fact(fact_of(atom, binding), holds)),
        Formula::Not(inner) => as_written(inner, !holds, binding),
        Formula::And(parts) | Formula::Or(parts) => {
            let parts = parts.iter().map(|part| as_written(part, holds, binding));
            let join =
                if matches!(formula, Formula::And(_)) == holds { Wish::All } else { Wish::Any };
            parts.collect::<Option<_>>().map(join)
        }
        Formula::Equal(..) | Formula::Exists(..) | Formula::Forall(..) => None,
    }
}

fn as_ground(task: &Task, condition: &Condition) -> Wish {
    let fact = |it: &Literal| Wish::Fact(task.facts[it.fact().index()].clone(), it.is_positive());
    let any = |options: &Vec<Condition>| {
        Wish::Any(options.iter().map(|it| as_ground(task, it)).collect())
    };
    Wish::All(
        condition.literals.iter().map(fact).chain(condition.disjunctions.iter().map(any)).collect(),
    )
}
