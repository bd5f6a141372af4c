//! Small random stories with plot points and every kind of lever.

use fastrand::Rng;

const PLACES: u32 = 3;
const DEEDS: u32 = 6;

/// A domain, a problem and a story.xml. The player, `you`, walks a ring of places and does deeds,
/// some of which need others, and can always finish unaided. Many deniers and causers would be
/// fatal. Each lever's name starts with its kind.
pub fn levered_story(seed: u64) -> [String; 3] {
    let mut rng = Rng::with_seed(seed);
    let (mut actions, mut script, mut facts) = (String::new(), String::new(), String::new());
    let mut act = |name: String, parameters: &str, needs: String, effect: String| {
        actions += &format!(
            "(:action {name} :parameters ({parameters}) :precondition (and {needs}) :effect (and {effect}))\n"
        );
    };
    for place in 0..PLACES {
        let next = (place + 1) % PLACES;
        let effect = format!("(not (at ?who p{place})) (at ?who p{next})");
        act(format!("leave{place}"), "?who - person", format!("(at ?who p{place})"), effect);
    }
    for n in 0..DEEDS {
        let (place, topic) = (rng.u32(..PLACES), rng.u32(..3));
        let earlier =
            if n > 0 && rng.bool() { format!("(done{})", rng.u32(..n)) } else { String::new() };
        facts += &format!("(done{n}) (shut{n}) (held{n}) ");
        let needs =
            format!("(at ?who p{place}) {earlier} (not (done{n})) (not (shut{n})) (not (held{n}))");
        act(format!("do{n}"), "?who - person", needs, format!("(done{n})"));
        script += &format!(
            r#"<plot-point name="Deed {n}" is="(done{n})" topic="t{topic}" place="p{place}"/>"#
        );

        let mut lever = |kind: &str, more: String, needs: String, effect: String| {
            act(format!("{kind}{n}"), "", needs, effect);
            script += &format!(
                r#"<action is="({kind}{n})" does="{kind}"{more}<text>So.</text></action>"#
            );
        };
        let somewhere = format!("(at you p{}) (not (done{n}))", rng.u32(..PLACES));
        match rng.u32(..4) {
            0 => lever("deny", ">".into(), somewhere, format!("(shut{n})")),
            1 => {
                let more = format!(r#"><suits style="fighter" by="{}"/>"#, rng.u32(1..5));
                lever("cause", more, somewhere, format!("(done{n}) (shut{})", rng.u32(..DEEDS)));
            }
            2 => {
                let more = format!(r#" until="(restore{n})" turns="{}">"#, rng.u32(1..50));
                lever("delay", more, format!("{somewhere} (not (held{n}))"), format!("(held{n})"));
                lever("restore", ">".into(), format!("(held{n})"), format!("(not (held{n}))"));
            }
            _ => {}
        }
        if rng.bool() {
            let more = format!(r#"><points-to action="(do{n} you)"/>"#);
            lever("hint", more, format!("(not (done{n}))"), String::new());
        }
    }
    let mut ending = || format!("(and (done{}) (done{}))", rng.u32(..DEEDS), rng.u32(3..DEEDS));
    let places: String = (0..PLACES).map(|place| format!("p{place} ")).collect();
    [
        format!(
            "(define (domain deeds) (:requirements :adl) (:types person place)
               (:constants you - person {places}- place)
               (:predicates (at ?who - person ?where - place) {facts})\n{actions})"
        ),
        format!(
            "(define (problem deeds) (:domain deeds) (:init (at you p0)) (:goal (or {} {})))",
            ending(),
            ending()
        ),
        format!(r#"<story player="you" manager="drama"><drama lost-after="2"/>{script}</story>"#),
    ]
}
