//! A seeded generator of small stories whose characters have goals and beliefs.

use fastrand::Rng;

pub struct Motivated {
    pub domain: String,
    pub problem: String,
    /// What goes inside `<story>`.
    pub script: String,
    /// The goals that the script alone gives: holder, goal, and when it is held.
    pub given: Vec<[String; 3]>,
    /// Whether beliefs cover `at`. They cover nothing else.
    pub has_beliefs: bool,
}

const CHARACTERS: [&str; 3] = ["you", "ann", "bob"];
const PLACES: [&str; 3] = ["inn", "lane", "mill"];

const WALK: &str = "(:action walk :parameters (?who - person ?from ?to - place) :agents (?who)
    :precondition (and (at ?who ?from) (path ?from ?to) (not (bound ?who)))
    :effect (and (not (at ?who ?from)) (at ?who ?to)))
  (:action take :parameters (?who - person ?place - place) :agents (?who)
    :precondition (and (at ?who ?place) (at key ?place))
    :effect (and (not (at key ?place)) (has ?who key)))";

/// Each story has about half of these.
const OPTIONAL: [&str; 11] = [
    "(:action give :parameters (?who ?other - person ?place - place) :agents (?who ?other)
       :precondition (and (at ?who ?place) (at ?other ?place) (has ?who key) (not (= ?who ?other)))
       :effect (and (not (has ?who key)) (has ?other key)))",
    "(:action rob :parameters (?who ?other - person ?place - place) :agents (?who)
       :precondition (and (bold ?who) (at ?who ?place) (at ?other ?place) (has ?other key) (not (= ?who ?other)))
       :effect (and (not (has ?other key)) (has ?who key) (intends ?other (has ?other key))))",
    "(:action bind :parameters (?who ?other - person ?place - place) :agents (?who)
       :precondition (and (bold ?who) (at ?who ?place) (at ?other ?place) (not (bound ?other)) (not (= ?who ?other)))
       :effect (and (bound ?other) (when (has ?other key) (and (not (has ?other key)) (at key ?place)))))",
    "(:action push :parameters (?who - person) :agents (?who) :precondition (and (at ?who mill) (not (open)))
       :effect (and (when (has ?who key) (open)) (when (not (has ?who key)) (alarm))))",
    "(:action ring :parameters (?who - person) :agents (?who)
       :precondition (and (not (alarm)) (or (at ?who inn) (has ?who key))) :effect (alarm))",
    "(:action ask :parameters (?who - person ?place - place) :agents (?who)
       :precondition (and (at ?who ?place) (at bob ?place) (not (= ?who bob)) (not (lit)))
       :effect (intends bob (lit)))",
    "(:action hush :parameters (?who - person) :agents (?who) :precondition (and (alarm) (at ?who lane))
       :effect (and (not (alarm)) (not (intends bob (lit))) (not (intends ann (has ann key)))))",
    "(:action gust :precondition (and (lit) (not (open))) :effect (and (not (lit)) (intends ann (at ann inn))))",
    "(:axiom :vars (?who - person) :context (and (alarm) (bold ?who)) :implies (intends ?who (at ?who inn)))",
    "(:axiom :vars (?who - person) :context (and (lit) (has ?who key) (not (open))) :implies (open))",
    "(:action enter :parameters (?who - person) :agents (?who) :precondition (and (ready ?who) (not (open)))
       :effect (open))",
];

const KINDLE: &str = "(:derived (ready ?who - person) (and (has ?who key) (at ?who lane)))
  (:action kindle :parameters (?who - person ?place - place) :agents (?who)
    :precondition (and (at ?who ?place) (hearth ?place) (not (lit)) (not (bound ?who))) :effect (lit))";

/// A player, `you`, and two others, who contend for a key, a door, a fire and a bell.
pub fn motivated_world(seed: u64) -> Motivated {
    let rng = &mut Rng::with_seed(seed);
    let optional: Vec<&str> = OPTIONAL.into_iter().filter(|_| rng.bool()).collect();
    let domain = format!(
        "(define (domain hamlet) (:requirements :adl :intentionality :domain-axioms :derived-predicates)
           (:types person place thing) (:constants you ann bob - person inn lane mill - place key - thing)
           (:predicates (player ?who) (at ?x ?place) (has ?who ?thing) (path ?from ?to) (hearth ?place)
             (bold ?who) (bound ?who) (ready ?who) (open) (lit) (alarm))
           {WALK} {KINDLE} {})",
        optional.join("\n")
    );

    let mut init = format!("(player you) (hearth {}) (bold {})", place(rng), character(rng));
    init += "(path inn lane) (path lane mill)";
    for path in ["(path lane inn)", "(path mill lane)", "(path mill inn)"] {
        init += if rng.u32(..3) > 0 { path } else { "" };
    }
    for object in CHARACTERS.iter().chain(&["key"]) {
        init += &format!("(at {object} {})", place(rng));
    }

    let (has_beliefs, player_has_goal) = (rng.u32(..3) == 0, rng.u32(..3) == 0);
    let (mut script, mut given) = (String::new(), Vec::new());
    if has_beliefs {
        script += r#"<fact is="(at ?x ?place)" believed="yes"/>"#;
    }
    for who in CHARACTERS.into_iter().filter(|&who| who != "you" || player_has_goal) {
        script += &format!(r#"<object id="{who}">"#);
        let mut goals = vec![wish(rng, who), wish(rng, who)];
        goals.dedup();
        for goal in goals {
            let priority = rng.u32(..3);
            if rng.u32(..4) > 0 {
                init += &format!("(intends {who} {goal})");
                script += &format!(r#"<goal is="{goal}" priority="{priority}" dormant="yes"/>"#);
            } else {
                let held = ["(not (alarm))", "(lit)", "(not (open))"][rng.u32(..3) as usize];
                script += &format!(r#"<goal is="{goal}" priority="{priority}" if="{held}"/>"#);
                given.push([who.to_owned(), goal, held.to_owned()]);
            }
        }
        if has_beliefs && who != "you" {
            script += &format!(r#"<believes that="(at key {})"/>"#, place(rng));
        }
        script += "</object>";
    }

    let endings = [
        format!("(and (has {} key) (at you {}))", character(rng), place(rng)),
        format!("(and (lit) (at {} {}))", character(rng), place(rng)),
        "(and (open) (not (alarm)))".to_owned(),
    ];
    for (number, ending) in endings.iter().enumerate() {
        script += &format!(r#"<ending title="Ending {number}" if="{ending}">It ends.</ending>"#);
    }
    script += r#"<attribute name="Caution" known="(has you key)" not-known="(alarm)"/>"#;
    let problem = format!(
        "(define (problem hamlet) (:domain hamlet) (:init {init}) (:goal (or {})))",
        endings.concat()
    );
    Motivated { domain, problem, script, given, has_beliefs }
}

fn character(rng: &mut Rng) -> &'static str {
    CHARACTERS[rng.u32(..3) as usize]
}

fn place(rng: &mut Rng) -> &'static str {
    PLACES[rng.u32(..3) as usize]
}

fn wish(rng: &mut Rng, who: &str) -> String {
    match rng.u32(..9) {
        0 | 1 => format!("(has {who} key)"),
        2 => format!("(has {} key)", character(rng)),
        3 => format!("(at {who} {})", place(rng)),
        4 => format!("(and (has {who} key) (at {who} {}))", place(rng)),
        5 => format!("(or (alarm) (bound {}))", character(rng)),
        6 => format!("(not (at key {}))", place(rng)),
        7 => "(open)".to_owned(),
        _ => "(lit)".to_owned(),
    }
}
