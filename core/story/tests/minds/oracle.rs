//! Beliefs on random walks, against sets of facts kept by the naive interpreter.

use std::collections::BTreeSet;

use plotwright_pddl::model::{Fact, Model, ObjectId};
use plotwright_planner::{Outlook, true_facts};
use plotwright_story::Beliefs;
use plotwright_testkit::reference::{Facts, Reference};

use super::*;

const COVERED: [&str; 6] =
    ["(at ?a ?b)", "(has ?a ?b)", "(in ?a ?b)", "(open ?a)", "(caught ?a)", "(wanted ?a)"];
const FAR_SIGHT: &str = "<perception present='(exists (?p - place)
    (and (near ?observer ?p) (at ?thing ?p)))'/>";

struct Mind<'m> {
    model: &'m Model,
    who: ObjectId,
    sees_far: bool,
    /// Every covered fact that anything in the test could make true.
    covered: &'m [Fact],
    believed: BTreeSet<Fact>,
}

impl Mind<'_> {
    fn is_present(&self, world: &Facts, thing: ObjectId) -> bool {
        let named = |name, arity| self.model.predicate_named(name, arity).unwrap();
        let holds = |name, arguments: &[ObjectId]| {
            world.contains(&Fact {
                predicate: named(name, arguments.len()),
                arguments: arguments.into(),
            })
        };
        let mut others = (0..self.model.objects.len()).map(ObjectId::new);
        thing == self.who
            || others.any(|it| match self.sees_far {
                true => holds("near", &[self.who, it]) && holds("at", &[thing, it]),
                false => {
                    (holds("at", &[self.who, it]) && holds("at", &[thing, it]))
                        || ((holds("has", &[it, thing])
                            || (holds("in", &[thing, it]) && holds("open", &[it])))
                            && self.is_present(world, it))
                }
            })
    }

    fn sees(&self, world: &Facts, fact: &Fact) -> bool {
        // Only the observer's own place changes what is near, and that is always seen.
        let mut supposed = world.clone();
        supposed.insert(fact.clone());
        self.is_present(&supposed, fact.arguments[0])
    }

    fn learn(&mut self, world: &Facts, is_learnt: impl Fn(&Self, &Fact) -> bool) {
        for fact in self.covered {
            match (is_learnt(self, fact), world.contains(fact)) {
                (true, true) => _ = self.believed.insert(fact.clone()),
                (true, false) => _ = self.believed.remove(fact),
                _ => {}
            }
        }
    }

    fn hear(&mut self, world: &Facts, name: &str, topic: ObjectId) {
        let (bandit, at) = (
            self.model.object_named("bandit").unwrap(),
            self.model.predicate_named("at", 2).unwrap(),
        );
        if name == "report" {
            return self.learn(world, |_, fact| fact.arguments[0] == topic);
        }
        let claim = Fact { predicate: at, arguments: [bandit, topic].into() };
        if world.contains(&claim) || !self.sees(world, &claim) {
            self.believed.retain(|fact| fact.predicate != at || fact.arguments[0] != bandit);
            self.believed.insert(claim);
            self.learn(world, |mind, fact| mind.sees(world, fact));
        }
    }
}

#[test]
fn beliefs_are_what_was_seen_and_told() {
    let (mut mistakes, mut widest) = (0, 0);
    for seed in 0..24 {
        let mut random = fastrand::Rng::with_seed(seed);
        let patterns = COVERED.iter().filter(|it| it.starts_with("(at") || random.bool());
        let mut elements: String =
            patterns.map(|it| format!("<fact is='{it}' believed='yes'/>")).collect();
        let sees_far = seed % 3 == 0;
        elements += if sees_far { FAR_SIGHT } else { "" };
        // Enough things, in some, for facts and beliefs to span several words.
        let gems: Vec<String> = (0..seed % 4 * 5).map(|index| format!("gem{index}")).collect();
        let stowed: String = gems.iter().map(|gem| format!("(in {gem} box)")).collect();
        let problem = (PROBLEM.replace("ring -", &format!("ring {} -", gems.join(" "))))
            .replace("(in coin box)", &format!("(in coin box) {stowed}"));
        let authored = load(&package(DOMAIN, &problem, &(elements + NEWS)));
        let story = authored.varied(MINDS).unwrap();
        let (model, task, reference) = (&authored.model, &story.task, Reference(&authored.model));
        let is_covered = |fact: &Fact| story.script.is_believed(fact);
        let covered: Vec<Fact> = task.facts.iter().filter(|it| is_covered(it)).cloned().collect();
        assert!(!task.constants.iter().any(is_covered));

        let (mut beliefs, mut world) = (Beliefs::new(&story), reference.start());
        let mut state = beliefs.start(task, &task.starts[0]);
        widest = widest.max(state.len() - task.width());
        let mut minds = ["guard", "bandit"].map(|name| {
            let who = model.object_named(name).unwrap();
            let mut mind =
                Mind { model, who, sees_far, covered: &covered, believed: BTreeSet::new() };
            mind.learn(&world, |mind, fact| mind.sees(&world, fact));
            mind
        });
        for _ in 0..40 {
            // A schema first, or talk would crowd out everything else.
            let mut enabled = task.enabled(&state[..task.width()]);
            let schema = random
                .choice(BTreeSet::from_iter(enabled.iter().map(|&it| task.action(it).step.schema)));
            enabled.retain(|&it| Some(task.action(it).step.schema) == schema);
            let action = random.choice(enabled).unwrap();
            let step = &task.action(action).step;
            let after = reference.apply(step, &world).0;
            beliefs.apply_into(task, action, &state.clone(), &mut state);
            for mind in &mut minds {
                mind.learn(&after, |mind, fact| mind.sees(&world, fact) || mind.sees(&after, fact));
                let name = &*model.schemas[step.schema.index()].name;
                if matches!(name, "report" | "mislead") && step.arguments[1] == mind.who {
                    mind.hear(&after, name, step.arguments[2]);
                }
                let known = after.iter().filter(|fact| !is_covered(fact));
                let known =
                    known.filter(|fact| model.predicates[fact.predicate.index()].stratum.is_none());
                let expected = reference.settled(known.chain(&mind.believed).cloned().collect());
                let mut believed = task.starts[0].clone();
                beliefs.believed_into(task, mind.who, &state, &mut believed);
                let facts = true_facts(&believed).map(|id| &task.facts[id.index()]);
                let facts: Facts = facts.chain(&task.constants).cloned().collect();
                assert_eq!(facts, expected, "seed {seed}, {}", story.action_text(action));
                mistakes += usize::from(mind.believed.iter().any(|fact| !after.contains(fact)));
            }
            world = after;
        }
    }
    assert!(mistakes > 100 && widest > 1, "{mistakes} {widest}");
}
