//! Random stories on the quay, which mix every rule.

use fastrand::Rng;

use super::replay::replay;
use super::*;

const CAST: [&str; 3] = ["ada", "bo", "cy"];
const PLACES: [&str; 4] = ["inn", "lane", "quay", "tower"];
const MEETINGS: [&str; 4] = ["greet", "hire", "spar", "slay"];

/// Whoever is refused, or finds the other dead, is snubbed and no longer rested. Sparring is a duel.
pub struct Random {
    rng: Rng,
    script: String,
    /// The names of the actions that interrupt.
    pub interrupting: Vec<&'static str>,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut it =
            Self { rng: Rng::with_seed(seed), script: String::new(), interrupting: Vec::new() };
        let (goals, replan) = (it.pick(&["one", "all"]), it.pick(&["repair", "repair", "scratch"]));
        it.script = format!(
            r#"<ensemble goals="{goals}" replan="{replan}" max-turns="40"/>
               <army name="watch" size="60" strength="3"/><army name="pirates" size="50" strength="4"/>
               <idle goal="(sang ?agent)">a song</idle>"#
        );
        MEETINGS.into_iter().for_each(|name| it.add_meeting(name));
        CAST.into_iter().for_each(|who| it.add_character(who));
        (0..it.rng.u32(2..8)).for_each(|_| it.add_inspiration());
        let count = it.rng.usize(1..6);
        (0..count).for_each(|index| it.add_level(index, count));
        it
    }

    pub fn story(&self) -> Rc<Story> {
        quay("(lies key lane) (lies lamp tower)", &self.script)
    }

    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.rng.usize(..options.len())]
    }

    /// A fact that someone could bring about.
    fn fact(&mut self, who: &str) -> String {
        let others: Vec<_> = CAST.into_iter().filter(|&it| it != who).collect();
        let other = self.pick(&others);
        match self.rng.u32(..12) {
            0..3 => format!("(at {who} {})", self.pick(&PLACES)),
            3..5 => format!("(has {who} {})", self.pick(&["key", "lamp"])),
            5..7 => format!("({} {who})", self.pick(&["rested", "sang"])),
            7 => format!("(dead {other})"),
            _ => format!("({} {who} {other})", self.pick(&["greeted", "hired", "sparred"])),
        }
    }

    fn add_meeting(&mut self, name: &'static str) {
        let decider = self.pick(&["", r#"decided-by="player""#, r#"decided-by="oracle""#]);
        let chance = self.pick(&["", "", r#"chance="50""#]);
        let duel = if name == "spar" { r#"duel="yes""# } else { "" };
        let interrupts = self.pick(&["no", "no", "yes"]);
        self.interrupting.extend((interrupts == "yes").then_some(name));
        self.script += &format!(
            r#"<action is="({name} ?a ?b ?p)" takes="4" interrupts="{interrupts}" {decider} {chance} {duel}>
                 <otherwise with="(snubbed ?a)" without="(rested ?a)"/></action>"#
        );
    }

    fn add_character(&mut self, who: &str) {
        let (side, idles) = (self.pick(&["town", "raiders"]), self.pick(&["yes", "no"]));
        let time = self.pick(&["", "", r#"time="7""#]);
        self.script +=
            &format!(r#"<object id="{who}" side="{side}" strength="9" idles="{idles}" {time}/>"#);
    }

    fn add_inspiration(&mut self) {
        let (doer, who) = (self.pick(&CAST), self.pick(&CAST));
        let causes = [
            self.fact(doer),
            self.fact(doer),
            format!("(snubbed {doer})"),
            format!("(won-duel {doer} ?b)"),
        ];
        let (cause, goal) = (&causes[self.rng.usize(..4)], self.fact(who));
        self.script += &inspires(cause, who, &goal, self.rng.i32(40..60));
    }

    fn add_level(&mut self, index: usize, count: usize) {
        let next = (0..count).filter(|&other| other == index + 1 || self.rng.u32(..3) == 0);
        let next = next.map(|other| format!("l{other}")).collect::<Vec<_>>().join(" ");
        let next = if next.is_empty() { next } else { format!(r#"next="{next}""#) };
        let with = CAST.map(|who| format!("(at {who} {})", self.pick(&PLACES))).concat();
        let mut body = String::from(r#"<milestone is="(sang ?a)"/><milestone is="(snubbed ?a)"/>"#);
        for who in CAST {
            let goals: Vec<String> = (0..self.rng.u32(..4)).map(|_| self.fact(who)).collect();
            body += &wants(who, "", &goals.iter().map(String::as_str).collect::<Vec<_>>());
        }
        if index > 0 {
            body += self.pick(&[
                "",
                "",
                r#"<trigger if="(sang ada)"/>"#,
                r#"<trigger if="(not (dead bo))"/>"#,
            ]);
            body += self.pick(&[
                "",
                r#"<excludes group="g" priority="1"/>"#,
                r#"<excludes group="g" priority="2"/>"#,
            ]);
        }
        if self.rng.u32(..3) == 0 {
            body += r#"<battle field="quay" interrupts="30">
                <side is="town" retreat="10"><troops of="watch" count="40"/></side>
                <side is="raiders" retreat="0"><troops of="pirates" count="40"/></side></battle>"#;
        }
        self.script += &format!(r#"<level name="l{index}" {next} with="{with}">{body}</level>"#);
    }
}

#[test]
fn the_reference_accepts_every_chronicle() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..150 {
        let random = Random::new(seed);
        let story = random.story();
        for answer in [None, Some(true), Some(false)] {
            let run = Told::new(&story, seed, answer);
            replay(&run, &random.interrupting, seed);
            kinds.extend(run.events().map(|event| std::mem::discriminant(&event.what)));
        }
    }
    assert_eq!(kinds.len(), 14, "every kind of event is met");
}

#[test]
fn equal_seeds_give_equal_runs_whatever_was_planned_before() {
    let mut differing = 0;
    for seed in 0..60 {
        let (story, mut planners) = (Random::new(seed).story(), Planners::default());
        let other = Told::with(&story, seed + 1, None, &mut planners);
        let run = Told::with(&story, seed, None, &mut planners);
        let afresh = Told::new(&Random::new(seed).story(), seed, None);
        assert_eq!(run.run.events(), afresh.run.events(), "seed {seed}");
        differing += usize::from(run.run.events() != other.run.events());
    }
    assert!(differing > 30, "{differing}");
}
