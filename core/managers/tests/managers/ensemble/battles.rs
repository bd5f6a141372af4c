//! Armies, and the characters who stand among them.

use super::*;

/// Each army is a size and a strength.
fn armies([watch, pirates]: [(u32, u32); 2]) -> String {
    let army = |name, (size, strength)| {
        format!(r#"<army name="{name}" size="{size}" strength="{strength}"/>"#)
    };
    army("watch", watch) + &army("pirates", pirates)
}

/// On the quay, with up to 1,000 soldiers a side, who retreat at a quarter.
fn battle(attributes: &str) -> String {
    format!(
        r#"<battle field="quay" {attributes}>
             <side is="town" retreat="25"><troops of="watch" count="1000"/></side>
             <side is="raiders" retreat="25"><troops of="pirates" count="1000"/></side>
           </battle>"#
    )
}

fn raid(init: &str, sizes: [(u32, u32); 2], attributes: &str, script: &str) -> Rc<Story> {
    quay(
        init,
        &format!(r#"{}{script}<level name="raid">{}</level>"#, armies(sizes), battle(attributes)),
    )
}

/// The fallen and those left after each round of a level.
fn rounds(run: &Told, level: usize) -> Vec<([u32; 2], [u32; 2])> {
    let round = |event: &Event| match event.what {
        What::Round { fallen, left } if event.level == level => Some((fallen, left)),
        _ => None,
    };
    run.events().filter_map(round).collect()
}

fn fielded(run: &Told, level: usize) -> [u32; 2] {
    let (fallen, left) = rounds(run, level)[0];
    [0, 1].map(|side| fallen[side] + left[side])
}

#[test]
fn soldiers_pair_off_and_fall_by_strength_until_a_side_retreats() {
    let run = Told::new(&raid(AT_THE_INN, [(5000, 3), (800, 1)], "", ""), 0, None);
    let rounds = rounds(&run, 0);
    let ([ours, theirs], _) = rounds[0];
    assert_eq!((fielded(&run, 0), ours + theirs), ([1000, 800], 800));
    assert!((160..240).contains(&ours), "{ours}");
    let (last, earlier) = rounds.split_last().unwrap();
    assert!(last.1[1] <= 200 && earlier.iter().all(|(_, left)| left[1] > 200), "{rounds:?}");
    assert!(run.ends_with("(retreated raiders)") && !run.ends_with("(retreated town)"));
}

#[test]
fn the_outnumbered_can_fight_on_until_every_enemy_has_fought() {
    let fights = |attributes| {
        let run = Told::new(&raid(AT_THE_INN, [(100, 50), (400, 1)], attributes, ""), 0, None);
        rounds(&run, 0)[0].0.iter().sum::<u32>()
    };
    assert_eq!([fights(r#"outnumbered="wait""#), fights(r#"outnumbered="fight""#)], [100, 400]);
}

#[test]
fn losses_last_and_troops_join_only_on_their_condition() {
    let allies = r#"<troops of="guard" count="7" if="(retreated raiders)"/>
                    <troops of="guard" count="50" if="(not (retreated raiders))"/></side>"#;
    let script = format!(
        r#"{}<army name="guard" size="90" strength="1"/>
           <level name="a" next="b">{}<milestone is="(retreated raiders)"/></level>
           <level name="b">{}</level>"#,
        armies([(1000, 2), (1000, 1)]),
        battle(""),
        battle("").replacen("</side>", allies, 1),
    );
    let run = told(AT_THE_INN, &[&script]);
    let [watch, pirates] = rounds(&run, 0).last().unwrap().1;
    assert_eq!(fielded(&run, 1), [watch + 7, pirates]);
}

#[test]
fn a_side_with_nobody_retreats_at_once_and_that_inspires() {
    let script = inspires("(retreated town)", "ada", "(sang ada)", 0);
    let absent = battle("").replacen(r#"count="1000""#, r#"count="1000" if="(dead bo)""#, 1);
    let run = told(
        AT_THE_INN,
        &[&armies([(9, 1), (9, 1)]), &script, r#"<level name="a">"#, &absent, "</level>"],
    );
    assert!(rounds(&run, 0).is_empty());
    assert_eq!(run.log(), ["1 (sing ada)"]);
}

#[test]
fn an_idle_character_on_the_field_fights_once_a_turn_and_can_die() {
    let script =
        r#"<object id="ada" side="town" strength="3"/><object id="bo" side="town" strength="3"/>"#;
    let story = raid("(at ada quay) (at bo inn) (at cy quay)", [(1000, 1), (1000, 1)], "", script);
    let falls_at_once = percentage(&story, |run| {
        let fights = run.events().filter(|event| matches!(event.what, What::Fought { .. }));
        let fights: Vec<&Event> = fights.collect();
        assert!(
            fights
                .iter()
                .zip(1..)
                .all(|(it, turn)| it.turn == turn && run.name(it, it.agent.unwrap()) == "ada")
        );
        let has_lost = matches!(fights.last().unwrap().what, What::Fought { has_won: false, .. });
        assert_eq!(
            [run.ends_with("(dead ada)"), run.ends_with("(slain ada raiders)")],
            [has_lost; 2]
        );
        has_lost && fights.len() == 1
    });
    assert!((17..33).contains(&falls_at_once), "{falls_at_once}");
}

#[test]
fn a_battle_interrupts_those_on_the_field() {
    let ada = wants("ada", r#"side="town" strength="1000""#, &["(sang ada)"]);
    let story = raid("(at ada quay)", [(100, 1), (100, 1)], r#"interrupts="30""#, &ada);
    let undisturbed = percentage(&story, |run| run.log() == ["1 (sing ada)"]);
    assert!((62..78).contains(&undisturbed), "{undisturbed}");
}
