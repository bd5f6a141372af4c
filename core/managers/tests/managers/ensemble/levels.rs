//! The record, and which level comes next.

use super::*;

/// In the first level Ada sings and kills Cy, and nobody rests.
fn after_the_first(next: &str, levels: &str) -> Told {
    let first = format!(
        r#"<level name="first" next="{next}">{}
             <milestone is="(sang ?a)"/><milestone is="(rested ada)"/>
             <milestone is="(famous)" if="(and (sang ada) (dead cy))"/>
             <milestone is="(calm)" if="(and (sang ada) (rested ada))"/>
           </level>"#,
        wants("ada", "", &["(sang ada)", "(dead cy)"])
    );
    told(AT_THE_INN, &[&first, levels])
}

/// The levels after the first, each with its layer.
fn route(next: &str, levels: &str) -> String {
    let run = after_the_first(next, levels);
    let stops = run.events().filter_map(|event| match event.what {
        What::LevelBegan { layer, .. } => {
            Some(format!("{}{layer}", run.run.saga().levels[event.level].name))
        }
        _ => None,
    });
    stops.skip(1).collect::<Vec<_>>().join(" ")
}

const FIRES: &str = r#"<trigger if="(sang ada)"/>"#;
const SILENT: &str = r#"<trigger if="(rested ada)"/>"#;

#[test]
fn triggers_must_fire_as_the_level_needs() {
    let important = |trigger: &str| trigger.replace("/>", r#" important="yes"/>"#);
    let cases = [
        ("any", String::new(), true),
        ("any", SILENT.into(), false),
        ("any", [FIRES, SILENT].concat(), true),
        ("all", [FIRES, SILENT].concat(), false),
        ("all", FIRES.to_owned() + r#"<trigger if="(not (rested ada))"/>"#, true),
        ("important", important(FIRES) + SILENT, true),
        ("important", important(SILENT) + FIRES, false),
        ("any", r#"<trigger if="(famous)"/>"#.into(), true),
        ("any", r#"<trigger if="(calm)"/>"#.into(), false),
    ];
    for (needs, triggers, is_played) in cases {
        let level = format!(r#"<level name="a" needs="{needs}">{triggers}</level>"#);
        assert_eq!(route("a", &level) == "a1", is_played, "{level}");
    }
}

#[test]
fn a_layer_is_played_out_by_fired_triggers_and_then_file_order() {
    let levels = format!(
        r#"<level name="a" next="d"/><level name="b" next="d"/>
           <level name="c" next="d">{FIRES}</level><level name="d"/>"#
    );
    assert_eq!(route("b c a", &levels), "c1 a1 b1 d2");
}

#[test]
fn no_level_is_played_twice() {
    assert_eq!(
        route("a b", r#"<level name="a" next="first a b"/><level name="b" next="a"/>"#),
        "a1 b1"
    );
}

fn member(name: &str, next: &str, groups: &[(&str, i32)]) -> String {
    let group = |(group, priority): &(&str, i32)| {
        format!(r#"<excludes group="{group}" priority="{priority}"/>"#)
    };
    let next = if next.is_empty() { String::new() } else { format!(r#"next="{next}""#) };
    format!(
        r#"<level name="{name}" {next}>{}</level>"#,
        groups.iter().map(group).collect::<String>()
    )
}

#[test]
fn the_highest_priority_in_a_group_displaces_the_rest_from_that_layer_only() {
    let levels = |next| {
        [member("a", "", &[("g", 1)]), member("b", next, &[("g", 2)]), member("c", "", &[])]
            .concat()
    };
    assert_eq!(route("a b c", &levels("")), "b1 c1");
    assert_eq!(route("a b c", &levels("a")), "b1 c1 a2");
}

#[test]
fn a_level_in_two_groups_gives_way_in_either() {
    let levels = [
        member("a", "", &[("g", 1)]),
        member("b", "", &[("g", 2), ("h", 1)]),
        member("c", "", &[("h", 2)]),
    ];
    assert_eq!(route("a b c", &levels.concat()), "c1 a1");
}

#[test]
fn groups_that_contradict_each_other_still_let_one_level_play() {
    let levels = [member("a", "", &[("g", 1), ("h", 2)]), member("b", "", &[("g", 2), ("h", 1)])];
    assert_eq!(route("a b", &levels.concat()).len(), 2);
}

#[test]
fn the_dead_and_those_whose_condition_fails_do_not_join() {
    let cast = |joins: &str| {
        let level = format!(r#"<level name="a"><object id="bo" joins="{joins}"/></level>"#);
        let run = after_the_first("a", &level);
        let event = run.events().find(|event| event.level == 1).unwrap();
        let What::LevelBegan { cast, .. } = &event.what else { panic!("{event:?}") };
        cast.iter().map(|&agent| run.name(event, agent)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([cast("(famous)"), cast("(calm)")], ["ada bo", "ada"]);
}

#[test]
fn milestones_and_carried_facts_hold_in_the_next_level() {
    let run = after_the_first(
        "a",
        r#"<level name="a"><carry if="(famous)" with="(has ada key) (at ada lane)" without="(at ada inn)"/>
             <carry if="(calm)" with="(has ada lamp)"/></level>"#,
    );
    let facts = ["(sang ada)", "(has ada key)", "(at ada lane)", "(at ada inn)", "(has ada lamp)"];
    assert_eq!(facts.map(|fact| run.ends_with(fact)), [true, true, true, false, false]);
}
