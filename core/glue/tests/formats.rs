//! The messages, the PDDL dialect and the ledger.

use plotwright_glue::dialect;
use plotwright_glue::ledger::Ledger;
use plotwright_glue::wire::{Command, Encounter, EnvMessage};
use plotwright_pddl::Source;
use plotwright_testkit::random::{plain_task, tangled_task};
use plotwright_testkit::reference::{Facts, Reference};

const DOMAIN: &str = "(define (domain post) (:types sealed-letter - mail mail clerk)
  (:predicates (held ?m - mail ?c - clerk) (late ?m - mail) (route ?a ?b ?c))
  (:action take :parameters (?c -clerk ?the-mail - mail)
    :precondition (not (exists (?other - clerk) (held ?the-mail ?other))) :effect (held ?the-mail ?c))
  (:action delay :parameters (?m - mail) :effect (when (late ?m) (not (late ?m)))))";
const PROBLEM: &str = "(define (problem monday) (:domain post)
  (:objects Night-Clerk - clerk bill - mail) (:init (not late bill)) (:goal))";

fn read(domain: &str, problem: &str) -> Ledger {
    let checked =
        dialect::read(Source { name: "d", text: domain }, Source { name: "p", text: problem });
    checked.value.unwrap_or_else(|| panic!("{:?}\n{domain}\n{problem}", checked.diagnostics))
}

#[test]
fn messages_are_written_as_they_are_read() {
    for text in [
        "[]",
        r#"[{"py/tuple": ["new_entity", "Key7 - item"]}, {"py/tuple": ["new", "(not in a b)"]}]"#,
        r#"[{"py/tuple": ["changed_value", "(raining)"]}]"#,
        r#"{"py/tuple": ["update_player_model", "('0', '-40', '0', '0', '100')"]}"#,
    ] {
        assert_eq!(EnvMessage::parse(text).unwrap().to_string(), text);
    }
    for text in ["", "[1]", r#"[{"py/tuple": ["new", "()"]}]"#, r#"{"py/tuple": ["new", "(a)"]}"#] {
        assert!(EnvMessage::parse(text).is_err(), "{text}");
    }
    for text in ["wait()", "give(a, b.C)", "start_encounter(A-2)", "start_conversation(a, b)"] {
        assert_eq!(Command::parse(&text.replace(' ', "  ")).unwrap().to_string(), text);
    }
    let weights = [1.0, 0.0, 0.5, 0.0, 8.0];
    let data = Encounter::write_all(&[Encounter::new("Duel", "", weights, "(and)")]);
    assert_eq!(Encounter::parse_all(&data).unwrap()[0].weights(), weights);
}

#[test]
fn a_world_is_written_within_the_dialect() {
    let mut ledger = read(DOMAIN, PROBLEM);
    ledger.record_negatives();
    let world = dialect::write(&ledger, |_| true);
    assert!(world.domain.contains("mail - any_entity\n    sealed_letter - mail\n"), "{world:?}");
    assert!(world.problem.contains("Night_Clerk - clerk\n"));
    assert!(world.problem.contains("(not held bill Night_Clerk)"));
    assert!(world.left_out[0].starts_with("predicate `route`"));
    assert_eq!(world.left_out[1], "action `delay`: it uses `when`");

    let mut copy = read(&world.domain, &world.problem);
    let take = copy.step("take", &["night-clerk", "BILL"]).unwrap();
    assert!(copy.apply(&take).is_ok() && copy.apply(&take).is_err());
}

#[test]
fn no_type_is_written_as_its_own_parent() {
    let domain = "(define (domain d) (:types thing\n tool - thing))";
    let world = dialect::write(&read(domain, "(define (problem p) (:domain d))"), |_| true);
    assert!(world.domain.contains("thing - any_entity\n    tool - thing\n"), "{world:?}");
}

#[test]
fn a_new_entity_inherits_its_types() {
    let mut ledger = read(DOMAIN, PROBLEM);
    ledger.add_entity("Writ1", "sealed_letter").unwrap();
    let updates = ledger.apply(&ledger.step("take", &["night_clerk", "writ1"]).unwrap()).unwrap();
    assert_eq!(updates[0].to_string(), r#"{"py/tuple": ["new", "(held Writ1 Night_Clerk)"]}"#);
    assert_eq!(ledger.satisfies("(exists (?m - mail) (held ?m Night-Clerk))"), Ok(true));
    assert_eq!(ledger.satisfies("(held bill night_clerk)"), Ok(false));
    assert!(ledger.add_entity("two words", "mail").is_err());
}

#[test]
fn the_ledger_agrees_with_the_reference_on_random_walks() {
    let (mut taken, mut refused) = (0, 0);
    for seed in 0..60 {
        let (domain, problem) = if seed % 2 == 0 { tangled_task(seed) } else { plain_task(seed) };
        let mut ledger = read(&domain, &problem);
        let model = ledger.snapshot();
        let (reference, mut rng) = (Reference(&model), fastrand::Rng::with_seed(seed));
        let mut state = reference.start();
        let mut known = Vec::new();
        for _ in 0..8 {
            known.extend(reference.enabled(&state));
            let Some(step) = rng.choice(&known) else { break };
            let is_allowed = reference.allows(step, &state);
            assert_eq!(ledger.apply(step).is_ok(), is_allowed, "seed {seed}");
            if !is_allowed {
                refused += 1;
                continue;
            }
            taken += 1;
            state = reference.apply(step, &state).0;
            let stated =
                state.iter().filter(|it| model.predicates[it.predicate.index()].stratum.is_none());
            let facts: Facts = ledger.true_facts().cloned().collect();
            assert_eq!(facts, stated.cloned().collect(), "seed {seed}");
        }
    }
    assert!(taken > 100 && refused > 10, "{taken} taken, {refused} refused");
}
