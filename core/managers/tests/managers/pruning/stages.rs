//! The behaviours that Garcia's thesis (2019) gives for its stages, with each stage and without.

use plotwright_story::PruningStage::{self, *};

use crate::support::{stage, story};

struct Scene {
    actions: &'static str,
    init: &'static str,
    goal: &'static str,
    script: &'static str,
}

impl Scene {
    /// What `other` does while the player makes these choices, or at each `(wait)` lets time pass.
    fn events(&self, without: &[PruningStage], choices: &[&str]) -> Vec<String> {
        let domain = format!(
            "(define (domain scene) (:requirements :adl :intentionality)
               (:constants player other gate road fair) {})",
            self.actions
        );
        let Self { init, goal, script, .. } = self;
        let problem =
            format!("(define (problem scene) (:domain scene) (:init {init}) (:goal {goal}))");
        let stages = PruningStage::ALL.iter().filter(|stage| !without.contains(stage));
        let stages = stages.map(|stage| stage.name()).collect::<Vec<_>>().join(" ");
        let script = format!(r#"wait="always"><pruning stages="{stages}"/>{script}"#);
        let mut stage = stage(&story(&domain, &problem, &script), "pruned");

        let mut turns = vec![stage.opening()];
        for choice in choices {
            let turn = turns[turns.len() - 1];
            let mut indices = 0..stage.observation(turn).choices.len();
            let index = indices.find(|&index| stage.choice_text(turn, index) == *choice).unwrap();
            turns.push(stage.respond(turn, index));
        }
        let (story, events) =
            (stage.story(), turns.iter().flat_map(|&it| &stage.observation(it).events));
        events.map(|&event| story.model.step_text(&story.task.action(event).step)).collect()
    }
}

const NOTHING: [&str; 0] = [];

#[test]
fn table_2_nobody_gives_in_before_they_have_a_reason() {
    let scene = Scene {
        actions: "(:action yield :parameters (?who) :agents (?who) :precondition (= ?who other) :effect (calm))
          (:action reassure :parameters (?who) :agents (?who) :precondition (= ?who player)
            :effect (intends other (calm)))",
        init: "",
        goal: "(calm)",
        script: "",
    };
    assert_eq!(scene.events(&[], &["(wait)"]), NOTHING);
    assert_eq!(scene.events(&[], &["(reassure player)"]), ["(yield other)"]);
    assert_eq!(scene.events(&[Intentionality], &[]), ["(yield other)"]);
}

#[test]
fn table_3_nobody_fetches_a_tool_that_they_can_do_without() {
    let scene = Scene {
        actions: "(:action fetch-axe :parameters (?who) :agents (?who) :precondition (= ?who other) :effect (axe))
          (:action hew :parameters (?who) :agents (?who) :precondition (and (= ?who other) (axe)) :effect (open))
          (:action unlatch :parameters (?who) :agents (?who) :precondition (= ?who other) :effect (open))",
        init: "(intends other (open))",
        goal: "(open)",
        script: "",
    };
    assert_eq!(scene.events(&[], &[]), ["(unlatch other)"]);
    assert_eq!(scene.events(&[ShorterPlan], &["(wait)"]), ["(fetch-axe other)", "(hew other)"]);
}

#[test]
fn table_4_a_seller_waits_for_the_player_to_come() {
    let scene = Scene {
        actions: "(:action walk :parameters (?who ?from ?to) :agents (?who)
            :precondition (and (near ?who ?from) (path ?from ?to))
            :effect (and (not (near ?who ?from)) (near ?who ?to)))
          (:action buy :parameters (?who ?place) :agents (?who other)
            :precondition (and (= ?who player) (near player ?place) (near other ?place)) :effect (paid))",
        init: "(near player gate) (near other fair) (intends other (paid))
          (path gate road) (path road gate) (path road fair) (path fair road)",
        goal: "(paid)",
        script: "",
    };
    let errand = ["(walk player gate road)", "(walk player road fair)", "(buy player fair)"];
    assert_eq!(scene.events(&[], &errand), NOTHING);
    assert_eq!(
        scene.events(&[LazyNpc], &["(wait)"]),
        ["(walk other fair road)", "(walk other road gate)"]
    );
}

#[test]
fn table_5_a_thief_leaves_the_most_endings_open() {
    let scene = Scene {
        actions: "(:action waylay :parameters (?who) :agents (?who) :precondition (= ?who other)
            :effect (and (rich) (hurt)))
          (:action pilfer :parameters (?who) :agents (?who) :precondition (= ?who other) :effect (rich))
          (:action leave :parameters (?who) :agents (?who) :precondition (= ?who player) :effect (home))
          (:action brawl :parameters (?who) :agents (?who) :precondition (= ?who player) :effect (hurt))",
        init: "(intends other (rich))",
        goal: "(or (hurt) (home))",
        script: r#"<ending title="Hurt" if="(hurt)">Ouch.</ending><ending title="Home">Safe.</ending>"#,
    };
    assert_eq!(scene.events(&[], &[]), ["(pilfer other)"]);
    assert_eq!(scene.events(&[UniqueEndings], &[]), ["(waylay other)"]);
}

const PATROL: Scene = Scene {
    actions: "(:action walk :parameters (?who ?from ?to) :agents (?who)
        :precondition (and (near ?who ?from) (path ?from ?to))
        :effect (and (not (near ?who ?from)) (near ?who ?to)))
      (:action douse :parameters (?who) :agents (?who) :precondition (near ?who road) :effect (safe))
      (:action warn :parameters (?who) :agents (?who) :precondition (= ?who player) :effect (intends other (safe)))
      (:action leave :parameters (?who) :agents (?who) :precondition (= ?who player) :effect (home))",
    init: "(near other gate) (path gate road) (path road gate) (intends other (near other gate))",
    goal: "(home)",
    script: r#"<object id="other"><goal is="(safe)" priority="1" dormant="yes"/></object>"#,
};
const ALARM: [&str; 4] = ["(warn player)", "(wait)", "(wait)", "(wait)"];
const OUT: &str = "(walk other gate road)";
const BACK: &str = "(walk other road gate)";

#[test]
fn table_6_a_watchman_sees_to_the_higher_goal_before_going_back() {
    // Breaking cycles would end the dithering too.
    assert_eq!(PATROL.events(&[Cycles], &ALARM), [OUT, "(douse other)", BACK]);
    assert_eq!(PATROL.events(&[Cycles, GoalPriority], &ALARM), [OUT, BACK, OUT, BACK]);
}

#[test]
fn a_cycle_is_broken_where_there_is_something_else_to_do() {
    assert_eq!(PATROL.events(&[GoalPriority], &ALARM), [OUT, "(douse other)", BACK]);
}

#[test]
fn a_character_prefers_what_puts_the_trainee_to_the_test() {
    let scene = Scene {
        actions: "(:action mutter :parameters (?who) :agents (?who) :precondition (= ?who other) :effect (heard))
          (:action shout :parameters (?who) :agents (?who) :precondition (= ?who other) :effect (and (heard) (loud)))
          (:action soothe :parameters (?who) :agents (?who) :precondition (and (= ?who player) (loud)) :effect (calm))
          (:action leave :parameters (?who) :agents (?who) :precondition (= ?who player) :effect (home))",
        init: "(intends other (heard))",
        goal: "(home)",
        script: r#"<attribute name="Soothes" known="(calm)"/>"#,
    };
    assert_eq!(scene.events(&[], &[]), ["(shout other)"]);
    assert_eq!(scene.events(&[PlayerKnowledge], &[]), ["(mutter other)"]);
}
