use std::collections::BTreeSet;

use plotwright_story::{Outcome, Role};

use crate::{DOMAIN, PROBLEM, Sketch, World, model, text};

const QUAY: &str = "(at wren quay) (alive wren) (at odo quay) (alive odo)";

#[test]
fn a_situation_is_grouped_into_sentences() {
    let page = World::ferry("").page(Sketch {
        facts: "(at wren quay) (alive wren) (has wren mp5) (has wren bread) (has wren lamp)
                (lit lamp) (at odo quay) (alive odo) (asleep odo) (at ferryman quay) (alive ferryman)
                (at oar quay) (at coins quay) (at crate1 quay) (path quay ferry) (path quay upstairs)",
        ..Sketch::default()
    });
    assert_eq!(page.heading.as_deref(), Some("The quay"));
    assert_eq!(text(&page, Role::Opening), "You are Wren.");
    assert_eq!(
        text(&page, Role::Situation),
        "You are on the quay. Odo and the ferryman are here. You can see an oar, some coins and \
         crate 1. Odo is asleep. Ways lead upstairs and to the ferry.\n\
         You are carrying an MP5, some bread and a lamp. The lamp is lit."
    );
    let about = &page.paragraphs[1].passages[1].about;
    assert_eq!(about, &["(at odo quay)", "(at ferryman quay)"]);
}

#[test]
fn parameters_take_their_roles_from_effects() {
    let choices = World::ferry("").choices(
        "(move-location wren cellar quay) (move-location wren upstairs quay) (pickup wren quay oar)
         (hand wren odo lamp) (strike-person wren oar odo) (strike-person wren oar wren) (wait)",
    );
    let expected = [
        "Go to the cellar",
        "Go upstairs",
        "Pick up the oar",
        "Hand the lamp to Odo",
        "Strike Odo with the oar",
        "Strike yourself with the oar",
        "Wait",
    ];
    assert_eq!(choices, expected);
}

#[test]
fn outcomes_follow_their_actions_unless_obvious() {
    let page = World::ferry("").page(Sketch {
        before: Some(&format!("{QUAY} (at oar quay) (has odo lamp)")),
        chose: "(pickup wren quay oar)",
        events: "(move-location ferryman quay ferry) (strike-person ferryman mp5 odo)",
        facts: "(at wren quay) (alive wren) (has wren oar) (at odo quay) (has odo lamp) (lit lamp)
                (at ferryman quay) (alive ferryman)",
        ..Sketch::default()
    });
    assert_eq!(
        text(&page, Role::Happened),
        "You pick up the oar.\nThe ferryman arrives from the ferry. The ferryman strikes Odo with \
         the MP5. Odo is now dead. The lamp is now lit."
    );
    assert_eq!(page.events.len(), 2);
}

#[test]
fn what_goes_out_of_sight_has_not_changed() {
    let page = World::ferry("").page(Sketch {
        before: Some(QUAY),
        chose: "(move-location wren cellar quay)",
        facts: "(at wren cellar) (alive wren) (at lamp cellar) (lit lamp)",
        ..Sketch::default()
    });
    assert_eq!(text(&page, Role::Happened), "You go to the cellar.");
    assert_eq!(text(&page, Role::Situation), "You can see a lamp. The lamp is lit.");
}

#[test]
fn only_those_who_could_be_alive_are_called_dead() {
    let domain = DOMAIN.replace("(:types person", "(:types animal person");
    let problem = PROBLEM.replace("(:objects", "(:objects goat - animal");
    let world = World::new(model(&domain, &problem), "<story player='wren'/>");
    let facts = "(at wren quay) (alive wren) (at odo quay) (at goat quay)";
    let page = world.page(Sketch { facts, ..Sketch::default() });
    assert_eq!(
        text(&page, Role::Situation),
        "You are on the quay. Odo and the goat are here. Odo is dead."
    );
}

#[test]
fn choices_that_clash_are_told_apart() {
    let choices = World::ferry("").choices("(rummage wren lamp oar) (rummage wren lamp crate2)");
    assert_eq!(choices, ["Rummage the lamp (oar)", "Rummage the lamp (crate 2)"]);

    let twins = World::ferry("<object id='crate1' name='box'/><object id='crate2' name='box'/>");
    let choices = twins.choices("(pickup wren quay crate1) (pickup wren quay crate2)");
    assert_ne!(choices[0], choices[1]);
}

#[test]
fn closing_pages_have_default_prose() {
    for (outcome, title) in [(Outcome::Finished, "The end"), (Outcome::DeadEnd, "A dead end")] {
        let page = World::ferry("").page(Sketch {
            before: Some(QUAY),
            chose: "(wait)",
            facts: QUAY,
            closing: Some((outcome, None)),
            ..Sketch::default()
        });
        assert!(text(&page, Role::Ending).contains("its end"));
        assert_eq!(page.ending.map(|e| (e.outcome, e.title)), Some((outcome, title.to_string())));
    }
}

#[test]
fn with_no_player_actions_are_commands() {
    let domain = "(define (domain shelves) (:predicates (on ?x ?y) (holding ?x) (onfloor ?x))
        (:action pile :parameters (?x ?y) :precondition (holding ?x)
          :effect (and (not (holding ?x)) (on ?x ?y))))";
    let problem =
        "(define (problem p) (:domain shelves) (:objects a b c) (:init) (:goal (on a b)))";
    let shelves = World::new(model(domain, problem), "<story/>");
    let facts = "(holding a) (onfloor b) (onfloor c)";
    let page = shelves.page(Sketch { facts, choices: "(pile a b)", ..Sketch::default() });
    assert_eq!(text(&page, Role::Situation), "B and C are on the floor.\nYou are holding A.");
    assert_eq!(page.choices[0].text, "Pile A on B");

    let ferry = World::new(model(DOMAIN, PROBLEM), "<story/>");
    assert_eq!(ferry.choices("(hand odo wren oar)"), ["Have Odo hand the oar to Wren"]);
}

#[test]
fn backstage_sentences_need_no_scene() {
    let world = World::ferry("");
    let World { model, script, writer } = &world;
    let fact = |text, holds| writer.tell_fact(model, script, &world.facts(text)[0], holds);
    assert_eq!(fact("(trusts odo wren)", true), "Odo trusts you.");
    assert_eq!(fact("(trusts wren odo)", false), "You do not trust Odo.");
    assert_eq!(fact("(at coins cellar)", false), "The coins are not in the cellar.");
    assert_eq!(fact("(alive odo)", false), "Odo is dead.");
    let step = world.steps("(move-location odo ferry quay)").remove(0).unwrap();
    assert_eq!(writer.tell_step(model, script, &step), "Odo goes to the ferry.");
    assert_eq!(writer.title(), "Night ferry");
}

#[test]
fn prose_does_not_depend_on_the_initial_state_or_goal() {
    let other = PROBLEM.replace("(at wren quay)", "(asleep odo) (has odo lamp) (path quay cellar)");
    let other = other.replace("(at wren ferry)", "(not (alive odo))");
    let other = World::new(model(DOMAIN, &other), "<story player='wren'/>");
    let sketch = Sketch { facts: QUAY, choices: "(hand wren odo lamp)", ..Sketch::default() };
    assert_eq!(other.page(sketch), World::ferry("").page(sketch));
}

#[test]
fn any_names_give_whole_sentences_and_distinct_choices() {
    let words = "at has is a the of to in up no do can é 日本 x 1 1st s ed move cast spell door \
                 alive locked friends holding path type people outside";
    let words: Vec<&str> = words.split_whitespace().collect();
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..1500 {
        let mut names = BTreeSet::new();
        while names.len() < 7 {
            let parts: Vec<&str> =
                (0..random.usize(1..4)).map(|_| words[random.usize(..words.len())]).collect();
            let name = parts.join(["-", "_", ""][random.usize(..3)]);
            names.extend((!name.starts_with('1')).then_some(name));
        }
        let mut names = Vec::from_iter(names);
        random.shuffle(&mut names);
        let [p, q, r, act, a, b, c] = &names[..] else { unreachable!() };
        let domain = format!(
            "(define (domain d) (:predicates ({p}) ({p} ?x) ({q} ?x ?y) ({r} ?x ?y ?z))
               (:action {act} :parameters (?x ?y ?z) :precondition (and ({q} ?x ?y) ({r} ?x ?y ?z))
                 :effect (and ({p}) ({p} ?z) (not ({q} ?x ?y)) ({q} ?x ?z))))"
        );
        let problem = format!(
            "(define (problem p) (:domain d) (:objects {a} {b} {c}) (:init) (:goal ({p})))"
        );
        let xml = if random.bool() { format!("<story player='{a}'/>") } else { "<story/>".into() };
        let page = World::new(model(&domain, &problem), &xml).page(Sketch {
            before: Some(&format!("({q} {a} {b}) ({r} {a} {b} {c})")),
            chose: &format!("({act} {a} {b} {c})"),
            facts: &format!("({p}) ({p} {c}) ({q} {a} {c}) ({r} {a} {b} {c}) ({r} {c} {a} {b})"),
            choices: &format!("({act} {a} {b} {c}) ({act} {a} {c} {c}) ({act} {a} {b} {b})"),
            ..Sketch::default()
        });
        for passage in page.paragraphs.iter().flat_map(|paragraph| &paragraph.passages) {
            let text = &passage.text;
            assert!(text.ends_with('.') && !text.starts_with(char::is_lowercase), "{text}");
            assert!(!text.contains("  ") && !text.contains(" ."), "{text} from {domain}");
            assert!(!passage.about.is_empty(), "{text}");
        }
        assert_eq!(BTreeSet::from_iter(page.choices.iter().map(|choice| &choice.text)).len(), 3);
    }
}
