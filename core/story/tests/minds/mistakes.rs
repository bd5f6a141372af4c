use super::*;

fn diagnostics(package: &Package) -> Vec<(bool, String, String)> {
    let all = Story::load(package).diagnostics.into_iter();
    all.map(|it| (it.is_error(), package.files[&*it.file][it.span.range()].to_string(), it.message))
        .collect()
}

#[test]
fn each_misuse_is_one_error_in_its_place() {
    let guard = |inside: &str| format!("<object id='guard'>{inside}</object>");
    let report = |inside: &str| {
        format!(
            "<fact is='(at ?a ?b)' believed='yes'/><action is='(report ?a ?b ?c ?d)'>{inside}</action>"
        )
    };
    let cases = [
        (guard("<goal is='(caught bandt)'/>"), "bandt", "unknown object"),
        (guard("<goal is='(caught ?who)'/>"), "?who", "?who"),
        (guard("<goal is='(caught bandit)' priority='high'/>"), "high", "whole number"),
        (
            guard("<goal is='(caught bandit)' dormant='yes' if='(open box)'/>"),
            "(open box)",
            "dormant",
        ),
        (
            guard("<goal is='(caught bandit)'>{@bandit} caught</goal>"),
            "{@bandit}",
            "no placeholders",
        ),
        (guard(&"<goal is='(open box)'/>".repeat(1003)), "goal", "at most 1000"),
        (guard("<believes that='(at bandit camp)'/>"), "(at bandit camp)", "do not cover"),
        (guard("<believes that='(not (open box))'/>"), "(not (open box))", "plain facts"),
        ("<object id='player'><believes that='(open box)'/></object>".into(), "believes", "player"),
        ("<fact is='(near ?a ?b)' believed='yes'/>".into(), "yes", "derived"),
        (report("<tells who='?b'/>"), "tells", "either `about` or `that`"),
        (report("<tells who='?b' about='?c' that='(at ?c ?d)'/>"), "tells", "either"),
        (report("<tells who='?z' about='?c'/>"), "?z", "unknown variable"),
        (report("<tells who='?b' about='nobody'/>"), "nobody", "unknown object"),
        (report("<tells who='?b' that='(or (at ?c ?d))'/>"), "(or", "one fact"),
        (report("<tells who='?b' that='(wanted ?c)'/>"), "(wanted ?c)", "do not cover"),
        (report("<tells who='?b' about='?c'/>").replace("yes", "no"), "tells", "nothing to tell"),
        (
            report("<tells who='guard' about='box'/>").replace("report ?a ?b ?c ?d", "wait"),
            "tells",
            "wait",
        ),
        ("<pruning stages='cycle'/>".into(), "cycle", "no stage called"),
        ("<pruning stages='cycles cycles'/>".into(), "cycles", "twice"),
        ("<pruning horizon='17'/>".into(), "17", "from 1 to 16"),
        ("<pruning planning-horizon='0'/>".into(), "0", "from 1 to 16"),
        ("<pruning/><pruning/>".into(), "pruning", "already"),
    ];
    for (elements, place, words) in cases {
        let found = diagnostics(&package(DOMAIN, PROBLEM, &elements));
        let is_right = matches!(&found[..], [(true, at, message)] if at.contains(place) && message.contains(words));
        assert!(is_right, "{words}: {found:?}");
    }
}

#[test]
fn a_pruned_story_is_warned_of_idle_characters_and_goals() {
    let goals = "<object id='guard'><goal is='(caught bandit)'/></object>
        <object id='bandit'><goal is='(at bandit moon)'/></object>";
    let mut files = package(DOMAIN, PROBLEM, goals);
    assert_eq!(diagnostics(&files), []);
    files.files.insert("story.xml".into(), format!("<story manager='Pruned'>{goals}</story>"));
    let found = diagnostics(&files);
    let [(false, _, character), (false, goal, _)] = &found[..] else { panic!("{found:?}") };
    assert!(character.starts_with("`bandit` has actions but can never have a goal"));
    assert_eq!(goal, "(at bandit moon)");
}

#[test]
fn too_many_expressions_are_refused() {
    let domain =
        "(define (domain d) (:requirements :typing :intentionality) (:predicates (met ?a ?b))
      (:action meet :parameters (?a ?b) :effect (met ?a ?b))
      (:action order :parameters (?a - object ?aim - expression)
        :precondition (met ?a ?a) :effect (intends ?a ?aim)))";
    let objects: String = (0..40).map(|index| format!(" o{index}")).collect();
    let problem =
        format!("(define (problem p) (:domain d) (:objects{objects}) (:init) (:goal (met o1 o2)))");
    let error = load(&package(domain, &problem, "")).varied(MINDS).err().unwrap();
    assert!(error.message.contains("1600 goals, and the limit is 1000"), "{}", error.message);
}
