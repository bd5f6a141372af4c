use plotwright_planner::{Literal, true_facts};
use plotwright_story::{Actor, Move, PruningRules, PruningStage};

use super::*;

const COURT: &str = "(define (domain court)
  (:requirements :adl :intentionality :delegation :expression-variables)
  (:types person item)
  (:predicates (has ?w - person ?i - item) (alive ?w - person) (friends ?a ?b - person)
    (loyal ?a ?b - person) (dusty ?i - item))
  (:action order :parameters (?lord ?servant - person ?aim - expression)
    :precondition (loyal ?servant ?lord)
    :effect (and (intends ?servant ?aim) (delegated ?lord ?aim ?servant)) :agents (?lord))
  (:action steal :parameters (?thief ?owner - person ?i - item)
    :precondition (and (has ?owner ?i) (alive ?thief) (not (= ?thief ?owner)))
    :effect (and (has ?thief ?i) (not (has ?owner ?i)) (dusty ?i)
      (when (alive ?owner) (intends ?owner (has ?owner ?i))))
    :agents (?thief))
  (:action befriend :parameters (?a ?b - person)
    :effect (and (friends ?a ?b) (not (intends ?a (not (alive ?b))))) :agents (?a ?b))
  (:action die :parameters (?who - person) :effect (not (alive ?who))))";

const FEUD: &str = "(define (problem feud) (:domain court)
  (:objects king knight witch - person crown - item)
  (:init (alive king) (alive knight) (alive witch) (has king crown) (loyal knight king)
    (intends king (not (alive witch))) (intends witch (has witch crown))
    (intends witch (loyal king witch)))
  (:goal (friends king witch)))";

fn court(elements: &str) -> Rc<Story> {
    load(&package(COURT, FEUD, elements)).varied(MINDS).unwrap()
}

/// The goals held after some steps.
fn held(story: &Story, steps: &[&str]) -> Vec<String> {
    let start = story.task.starts[0].clone();
    let state =
        steps.iter().fold(start, |state, text| story.task.apply(action(story, text), &state));
    let desires = story.minds.as_ref().unwrap().motives.desires.iter().enumerate();
    let held = desires.filter(|(_, desire)| desire.held.holds(&state));
    let mut words: Vec<String> = held.map(|(index, _)| story.tell_desire(index)).collect();
    words.sort();
    words
}

const KING: &str = "The king wants the witch to be dead.";
const WITCH: &str = "The witch wants to have the crown.";

#[test]
fn intentions_come_and_go_and_the_impossible_is_left_out() {
    let story = court("");
    assert_eq!(held(&story, &[]), [KING, WITCH]);
    assert_eq!(held(&story, &["(befriend king witch)"]), [WITCH]);
    let robbed = "The king wants to have the crown.";
    assert_eq!(held(&story, &["(steal witch king crown)"]), [KING, robbed, WITCH]);
    assert_eq!(held(&story, &["(die king)", "(steal witch king crown)"]), [KING, WITCH]);
}

#[test]
fn an_expression_is_a_literal_that_can_be_made_true_and_is_read() {
    let story = court("");
    let texts = (0..story.task.actions.len()).map(|it| story.action_text(ActionId::new(it)));
    let aims: Vec<_> =
        texts.filter_map(|it| Some(it.strip_prefix("(order king knight ")?.to_owned())).collect();
    assert_eq!(
        aims.join(" "),
        "(has king crown)) (has knight crown)) (has witch crown)) (not (alive witch))) (friends king witch))"
    );
    let order = "(order king knight (not (alive witch)))";
    assert_eq!(held(&story, &[order]), [KING, "The knight wants the witch to be dead.", WITCH]);
    assert_eq!(
        story.tell_action(action(&story, order)),
        "The king orders the knight to see that the witch is dead."
    );
}

#[test]
fn only_a_story_with_minds_has_intentions_and_nobody_sees_them() {
    let authored = load(&package(COURT, FEUD, ""));
    assert!(Rc::ptr_eq(&authored, &authored.varied(Latitude::default()).unwrap()));
    let story = authored.varied(MINDS).unwrap();
    let look = |story: &Story| story.observe(&story.task.starts[0], Vec::new(), false);
    let [plain, minded] = [&authored, &story].map(|story| story.page(None, &look(story)));
    assert_eq!((plain.facts, plain.paragraphs), (minded.facts, minded.paragraphs));
    let last = true_facts(&story.task.starts[0]).last().unwrap();
    assert_eq!(story.tell_literal(Literal::new(last, true)), KING);
    assert_eq!(
        story.tell_literal(Literal::new(last, false)),
        "The king does not want the witch to be dead."
    );
}

#[test]
fn goal_elements_merge_with_intentions() {
    let story = court(
        "<object id='king'>
           <goal is='(and (has king crown))' dormant='yes' priority='3'>his crown back</goal>
           <goal is='(friends king knight)' dormant='yes'/>
         </object>
         <object id='witch'>
           <goal is='(has witch crown)' priority='-1'/>
           <goal is='(exists (?x - person) (friends ?x witch))' if='(not (alive king))'/>
         </object>",
    );
    let minds = story.minds.as_ref().unwrap();
    let priorities =
        minds.desires_of_goals.iter().map(|it| Some(minds.motives.desires[(*it)?].priority));
    assert_eq!(priorities.collect::<Vec<_>>(), [Some(3), None, Some(-1), Some(0)]);
    assert_eq!(held(&story, &[]), [KING, WITCH]);
    assert_eq!(held(&story, &["(steal witch king crown)"])[0], "The king wants his crown back.");
    let lonely = &held(&story, &["(die king)"])[1];
    assert!(
        lonely.starts_with("The witch wants either the king to be friends with them,"),
        "{lonely}"
    );
}

#[test]
fn intentions_combine_with_other_worlds() {
    let library = COURT.replace("(has ?owner ?i))))", "(not (alive ?thief)))))");
    let mut files = package(
        COURT,
        FEUD,
        "<start without='(alive knight)'/><library file='b.pddl'/><fallback goal='(dusty crown)'/>",
    );
    files.files.insert("b.pddl".into(), library);
    let all = Latitude {
        starts: true,
        libraries: true,
        clauses: true,
        fallbacks: true,
        minds: true,
        ensemble: false,
    };
    let story = load(&files).varied(all).unwrap();
    let desires = &story.minds.as_ref().unwrap().motives.desires;
    let theft = story.label(action(&story, "(steal knight king crown)"));
    let mut grudges = std::collections::BTreeSet::new();
    for root in &story.variety.roots {
        assert_eq!(desires.iter().filter(|it| it.held.holds(root)).count(), 2);
        if story.task.action(story.resolve(root, theft)).precondition.holds(root) {
            let after = story.after(root, Move::Act(theft));
            let new = desires.iter().position(|it| it.held.holds(&after) && !it.held.holds(root));
            grudges.insert(new.map(|desire| story.tell_desire(desire)).unwrap_or_default());
        }
    }
    let expected =
        ["", "The king wants the knight to be dead.", "The king wants to have the crown."];
    assert_eq!(Vec::from_iter(grudges), expected);
}

#[test]
fn the_cast_follows_consent() {
    let check = |story: &Story, text: &str, actor: &str, consent: &[&str]| {
        let (action, object) =
            (action(story, text), |name| story.model.object_named(name).unwrap());
        let actor = match actor {
            "director" => Actor::Director,
            "reader" => Actor::Player,
            name => Actor::Character(object(name)),
        };
        assert_eq!(story.cast.actor(action), actor, "{text}");
        let consent: Vec<_> = consent.iter().copied().map(object).collect();
        assert_eq!(
            *story.minds.as_ref().unwrap().motives.consent[action.index()],
            consent,
            "{text}"
        );
    };
    let story = court("<action is='(steal knight ?owner ?i)' by='director'/>");
    check(&story, "(befriend king witch)", "king", &["king", "witch"]);
    check(&story, "(befriend king king)", "king", &["king"]);
    check(&story, "(die king)", "director", &[]);
    check(&story, "(steal knight king crown)", "director", &[]);
    assert_eq!(story.choices(&story.task.starts[0]), [Move::Wait]);

    let played = load(&package(COURT, &FEUD.replace("witch", "player"), "")).varied(MINDS).unwrap();
    check(&played, "(befriend king player)", "reader", &["king", "player"]);
    check(&played, "(die player)", "director", &[]);

    check(&road(""), "(walk guard market crossroads)", "guard", &["guard"]);
    check(&road(""), "(walk player market crossroads)", "reader", &["player"]);
    let unplayed =
        load(&package(DOMAIN, &PROBLEM.replace("player", "wren"), "")).varied(MINDS).unwrap();
    check(&unplayed, "(walk guard market crossroads)", "reader", &[]);
}

#[test]
fn pruning_has_defaults_and_takes_any_order() {
    assert_eq!(road("<pruning/>").script.pruning, PruningRules::default());
    let story =
        road("<pruning stages='Cycles, random\nintentionality' horizon='3' rescue='perceptual'/>");
    let stages = vec![PruningStage::Cycles, PruningStage::Random, PruningStage::Intentionality];
    assert_eq!(
        story.script.pruning,
        PruningRules { stages, horizon: 3, planning_horizon: 12, rescue: true }
    );
    assert_eq!(PruningStage::parse_list("none"), Ok(Vec::new()));
    for stage in PruningStage::ALL {
        assert_eq!(serde_json::to_value(stage).unwrap(), stage.name());
    }
}

#[test]
fn glaives_solutions_are_made_of_our_steps() {
    let Some(corpus) = plotwright_testkit::corpus() else { return };
    for (folder, problem, solution) in [
        ("aladdin", "problem", "solution"),
        ("ark", "problem", "solution"),
        ("blp", "problem-win", "win-solution"),
        ("blp", "problem-die", "die-solution"),
        ("space", "problem", "solution"),
        ("western", "problem", "solution"),
    ] {
        let read = |name: &str| {
            std::fs::read_to_string(corpus.join(format!("glaive/{folder}/{folder}-{name}.pddl")))
                .unwrap()
        };
        let authored = load(&package(&read("domain"), &read(problem), ""));
        let story = authored.varied(MINDS).unwrap();
        let text = read(solution);
        let lines = text.lines().map(|line| line.trim().trim_start_matches("(:steps").trim());
        let steps = lines.filter(|line| {
            story.model.schemas.iter().any(|it| line.starts_with(&format!("({} ", it.name)))
        });
        let mut state = story.task.starts[0].clone();
        for line in steps {
            let surplus = line.matches(')').count() - line.matches('(').count();
            let step = action(&story, &line[..line.len() - surplus]);
            assert!(story.task.action(step).precondition.holds(&state), "{line}");
            state = story.task.apply(step, &state);
        }
        assert!(story.task.goal.holds(&state), "{folder} {problem}");
    }
}
