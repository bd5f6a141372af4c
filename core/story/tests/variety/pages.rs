use plotwright_planner::{ActionId, FactId, true_facts};
use plotwright_story::{Observation, Perception, Role, Story};

use crate::{choice, look, root_where, seen, varied};

const CUT: &str = "(cut-rope player knife)";
const PROSE: &str = "<action is='(cut-rope ?who ?what)'>
    <text>The rope parts.</text><failure>{?what} {is} too blunt for {?who}.</failure></action>";

/// What the page says has happened, after the player's choice and then others' actions.
fn happened(story: &Story, state: &[u64], steps: &[&str], is_cancelled: bool) -> String {
    let chosen = choice(story, state, steps[0]);
    let mut now = if is_cancelled { state.into() } else { story.after(state, chosen) };
    let mut events: Vec<ActionId> = Vec::new();
    for step in &steps[1..] {
        let mut enabled = story.task.enabled(&now).into_iter();
        let action = enabled.find(|&action| story.action_text(action) == *step).unwrap();
        now = story.task.apply(action, &now);
        events.push(action);
    }
    let observation = Observation { is_cancelled, ..story.observe(&now, events, false) };
    let page = story.page(Some((&look(story, state), chosen)), &observation);
    let paragraphs = page.paragraphs.iter().filter(|paragraph| paragraph.role == Role::Happened);
    paragraphs.map(|paragraph| paragraph.text()).collect::<Vec<_>>().join(" ")
}

#[test]
fn generated_prose_claims_no_success_that_the_page_contradicts() {
    let story = varied("");
    let (own, blunt) = (&story.variety.roots[0], &root_where(&story, "cut-rope"));
    let failed = "You try to cut the rope with the knife, but it does not work.";
    assert_eq!(
        happened(&story, own, &[CUT], false),
        "You cut the rope with the knife. You are no longer tied."
    );
    assert_eq!(happened(&story, blunt, &[CUT], false), failed);
    assert_eq!(happened(&story, own, &[CUT], true), failed);
    // What a prayer does is out of sight, which is not a failure.
    assert_eq!(
        happened(&story, own, &["(pray player)", "(cut-rope odo knife)"], false),
        "You pray. Odo tries to cut the rope with the knife, but it does not work."
    );
}

#[test]
fn the_authors_failure_replaces_their_text() {
    let story = varied(PROSE);
    let (own, blunt) = (&story.variety.roots[0], &root_where(&story, "cut-rope"));
    assert_eq!(happened(&story, blunt, &[CUT], false), "The knife is too blunt for you.");
    assert_eq!(happened(&story, own, &[CUT], true), "The knife is too blunt for you.");
    assert_eq!(
        happened(&story, own, &[CUT, "(cut-rope odo knife)"], false),
        "The rope parts. The knife is too blunt for Odo."
    );
    let story = varied("<action is='(cut-rope ?a ?b)'><text>Snip.</text></action>");
    assert!(happened(&story, &story.variety.roots[0], &[CUT], true).starts_with("You try to"));
}

#[test]
fn a_success_that_someone_undoes_is_no_failure() {
    let tie = "(:action tie :parameters (?who ?whom - person) :effect (tied ?whom)) (:action pray";
    let domain = crate::DOMAIN.replace("(:action pray", tie);
    let story = crate::load(&crate::package(PROSE, &[("domain.pddl", &domain)]));
    let told = happened(&story, &story.task.starts[0], &[CUT, "(tie odo player)"], false);
    assert_eq!(told, "The rope parts. Odo ties you.");
}

#[test]
fn a_librarys_own_actions_and_facts_take_prose() {
    let story = varied(
        "<action is='(wriggle ?who)'><text>You squirm free.</text></action>
         <fact is='(sore ?who)'><begins>It stings.</begins></fact><library file='loose.pddl'/>",
    );
    let told = happened(&story, &root_where(&story, "loose"), &["(wriggle player)"], false);
    assert_eq!(told, "You squirm free. It stings.");
}

#[test]
fn facts_can_be_shown_or_hidden_whatever_is_present() {
    let story = varied(
        "<fact is='(raining)' seen='always'/><fact is='(alive player)' seen='always'/>
         <fact is='(alive ?who)' seen='never'/><fact is='(path ?a ?b)' seen='never'/>",
    );
    let start = &story.variety.roots[0];
    let facts = seen(&story, start).concat();
    assert!(facts.contains("(alive player)") && !facts.contains("(alive odo)"), "{facts}");
    assert!(!facts.contains("path"), "{facts}");
    assert_eq!(happened(&story, start, &["(pray player)"], false), "You pray. It is now raining.");
    let page = story.page(None, &look(&story, start));
    assert!(page.paragraphs.iter().all(|paragraph| !paragraph.text().contains("dead")));
    let mask = story.perception.mask(&story.perception.presence(start));
    let text = |id: FactId| story.model.fact_text(&story.task.facts[id.index()]);
    assert!(true_facts(&mask).any(|id| text(id) == "(raining)"));
}

#[test]
fn the_rule_of_presence_can_be_replaced() {
    let story = varied(
        "<fixed/><start with='(at odo yard)' without='(at odo cell)'/>
         <start with='(at odo tower)' without='(at odo cell)'/>
         <perception present='(exists (?p - place)
           (and (near ?observer ?p) (or (= ?thing ?p) (at ?thing ?p))))'/>",
    );
    let present = |perception: &Perception, root: usize| {
        let presence = perception.presence(&story.variety.roots[root]);
        let names = presence.objects().map(|it| story.model.objects[it.index()].name.clone());
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(present(&story.perception, 1), "player odo cell yard");
    assert_eq!(present(&story.perception, 2), "player cell yard");
    let odo = story.model.object_named("odo");
    let odos = Perception::new(&story.model, &story.script, &story.task, odo);
    assert_eq!(present(&odos.unwrap(), 1), "odo yard");
}
