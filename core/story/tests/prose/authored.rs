use plotwright_story::{Outcome, Role};

use crate::{DOMAIN, PROBLEM, Sketch, World, model, text};

/// What an action's text gives when `who` hands the lamp to the ferryman.
fn told(objects: &str, who: &str, prose: &str) -> String {
    let action = format!("<action is='(hand ?who ?whom ?what)'><text>{prose}</text></action>");
    let events = format!("(hand {who} ferryman lamp)");
    let world = World::ferry(&format!("{objects}{action}"));
    text(&world.page(Sketch { events: &events, ..Sketch::default() }), Role::Happened)
}

#[test]
fn placeholders_agree_with_their_objects() {
    let prose = "{?who} {hands} {?whom} {a ?what} and {dries} {their} hands. {They} {is} \
                 pleased with {themselves}; {?what} {isn't} {theirs}, for all {?who's} care.";
    assert_eq!(
        told("", "wren", prose),
        "You hand the ferryman a lamp and dry your hands. You are pleased with yourself; the lamp \
         isn't yours, for all your care."
    );
    assert_eq!(
        told("<object id='odo' pronoun='he'/>", "odo", prose),
        "Odo hands the ferryman a lamp and dries his hands. He is pleased with himself; the lamp \
         isn't his, for all Odo's care."
    );
    let singular_they = "{?who} {nods}. {they} {goes}, and {@wren} {watches} {them}.";
    assert_eq!(told("", "odo", singular_they), "Odo nods. They go, and you watch them.");
}

#[test]
fn capitals_braces_and_paragraphs() {
    let prose =
        "\"Who's there?\" {?who} {asks}. \"{?what}!\" {{sic}}: {?Whom}\n  {waits}.\n \n {?what}.";
    assert_eq!(
        told("", "wren", prose),
        "\"Who's there?\" you ask. \"The lamp!\" {sic}: The ferryman waits.\nThe lamp."
    );
}

#[test]
fn names_carry_their_articles() {
    for (attributes, expected) in [
        ("name='storm lamp'", "the storm lamp, a storm lamp, storm lamp, is"),
        ("name='Old Faithful'", "Old Faithful, Old Faithful, Old Faithful, is"),
        ("name='the Pole Star'", "the Pole Star, the Pole Star, Pole Star, is"),
        ("name='an LED'", "the LED, an LED, LED, is"),
        ("name='some fire'", "the fire, some fire, fire, is"),
        ("name='embers' plural='yes'", "the embers, some embers, embers, are"),
        ("name='daylight' proper='yes'", "daylight, daylight, daylight, is"),
    ] {
        let object = format!("<object id='lamp' {attributes}/>");
        let prose = "So {?what}, {a ?what}, {name ?what}, {is ?what}";
        assert_eq!(told(&object, "wren", prose), format!("So {expected}"));
    }
}

#[test]
fn the_first_match_whose_conditions_hold_wins() {
    let world = World::ferry(
        "<action is='(hand ?who ?who ?what)'><choice>Keep it</choice></action>
         <action is='(hand ?who odo ?what)'>
           <choice if='(exists (?i - item) (and (has ?who ?i) (lit ?i)))'>Light his way</choice>
         </action>
         <action is='(hand ?a ?b ?c)'><choice>Offer {?b} {?c}</choice></action>
         <action is='(wait)'><choice>Listen</choice></action>",
    );
    let choices = "(hand wren wren oar) (hand wren odo oar) (wait)";
    assert_eq!(world.choices(choices), ["Keep it", "Offer Odo the oar", "Listen"]);
    let facts = "(has wren lamp) (lit lamp)";
    let page = world.page(Sketch { facts, choices, ..Sketch::default() });
    assert_eq!(page.choices[1].text, "Light his way");
}

#[test]
fn descriptions_can_ask_about_the_previous_page() {
    let world = World::ferry(
        "<object id='oar'><text>An oar leans on a post.</text></object>
         <object id='quay'><text was='(at wren quay)'>Still raining.</text><text>Rain.</text></object>",
    );
    let first = Sketch { facts: "(at wren quay) (alive wren) (at oar quay)", ..Sketch::default() };
    assert_eq!(text(&world.page(first), Role::Situation), "Rain.\nAn oar leans on a post.");
    let again = world.page(Sketch { before: Some(first.facts), chose: "(wait)", ..first });
    assert!(text(&again, Role::Situation).starts_with("Still raining."));
}

#[test]
fn facts_can_be_told_or_silenced() {
    let world = World::ferry(
        "<fact is='(lit ?it)'><text>{?it} {glows}.</text><begins>{?it} {catches}.</begins></fact>
         <fact is='(has ?who ?what)'/> <fact is='(alive ?who)'/>
         <action is='(rummage ?a ?b ?c)'><text>You fumble.</text></action>",
    );
    let page = world.page(Sketch {
        before: Some("(has wren lamp)"),
        chose: "(rummage wren lamp oar)",
        facts: "(has wren lamp) (lit lamp)",
        ..Sketch::default()
    });
    assert_eq!(text(&page, Role::Happened), "You fumble. The lamp catches.");
    assert_eq!(text(&page, Role::Situation), "The lamp glows.");
    assert_eq!(page.paragraphs[1].passages[0].about, ["(lit lamp)"]);

    let terse = World::new(model(DOMAIN, PROBLEM), "<story player='wren' describe='authored'/>");
    let page = terse.page(Sketch { facts: "(at wren quay) (lit lamp)", ..Sketch::default() });
    assert_eq!(text(&page, Role::Situation), "");
}

#[test]
fn the_director_is_heard_only_through_prose() {
    let world = World::ferry(
        "<action is='(rummage odo ?a ?b)' by='director'><text/></action>
         <action is='(rummage ?who ?a ?b)'><text>A clatter.</text></action>",
    );
    let steps = world.steps("(rummage odo lamp oar) (rummage ferryman lamp oar)");
    let script = &world.script;
    let answers = steps.iter().flatten().map(|s| (script.is_directors(s), script.has_prose(s)));
    assert_eq!(Vec::from_iter(answers), [(true, false), (false, true)]);
}

#[test]
fn openings_and_endings_are_the_authors() {
    let world = World::ferry(
        "<opening>Dusk.\n\n{@odo} {is} late.</opening>
         <ending title='Across' if='(lit lamp)'>You land.</ending> <dead-end>It has gone.</dead-end>",
    );
    let closing = Some((Outcome::DeadEnd, Some(1)));
    let page = world.page(Sketch { closing, ..Sketch::default() });
    assert_eq!(text(&page, Role::Opening), "Dusk.\nOdo is late.");
    assert_eq!(text(&page, Role::Ending), "It has gone.");
    assert_eq!(page.ending.unwrap().title, "A dead end");
    assert!(world.script.endings[0].condition.is_some());
}
