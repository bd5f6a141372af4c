//! Seeded generators of PDDL, each giving a domain and a problem.

use fastrand::Rng;

/// A tiny task that mixes every supported feature, with no regard for sense.
pub fn tangled_task(seed: u64) -> (String, String) {
    let mut tangle = Tangle { rng: Rng::with_seed(seed), fresh: 0 };
    let mut domain = String::from(
        "(define (domain tangle) (:requirements :adl :derived-predicates :action-costs :domain-axioms)
         (:types red blue - thing) (:constants a - red b - blue c - blue)
         (:predicates (flag) (p ?x) (q ?x) (r ?x ?y) (fixed ?x ?y) (latch ?x) (low ?x) (high ?x))
         (:functions (total-cost) (weight ?x))\n",
    );
    let x = ["?x".to_owned()];
    domain += &format!(
        "(:derived (low ?x - thing) (or {} (exists (?y - thing) (and (r ?x ?y) (low ?y)))))
         (:derived (high ?x - thing) {})\n",
        tangle.formula(&x, 2, BASIC),
        tangle.formula(&x, 2, BASIC + 1),
    );
    if tangle.rng.u32(..3) == 0 {
        // It only ever adds, so it settles.
        domain += &format!(
            "(:axiom :vars (?x - thing) :context {} :implies (latch ?x))\n",
            tangle.formula(&x, 1, ALL)
        );
    }
    for action in 0..tangle.rng.u32(2..6) {
        let (mut scope, mut parameters) = (Vec::new(), String::new());
        for _ in 0..tangle.rng.u32(..3) {
            parameters += &tangle.declare(&mut scope);
        }
        let cost = match tangle.rng.u32(..4) {
            0 => format!("(weight {})", tangle.term(&scope)),
            cost => format!("{}", f64::from(cost - 1) * 1.5),
        };
        domain += &format!(
            "(:action act{action} :parameters ({parameters}) :precondition (and {} {})
               :effect (and {} {} (increase (total-cost) {cost})))\n",
            tangle.formula(&scope, 0, ALL),
            tangle.formula(&scope, 2, ALL),
            tangle.effect(&scope, 0),
            tangle.effect(&scope, 3),
        );
    }
    let init: String = (0..8).map(|_| tangle.atom(&[], CHANGEABLE + 1)).collect();
    let goal = tangle.formula(&[], 0, ALL) + &tangle.formula(&[], 2, ALL);
    let metric = if tangle.rng.bool() { "(:metric minimize (total-cost))" } else { "" };
    let problem = format!(
        "(define (problem tangle) (:domain tangle)
           (:init {init} (= (weight a) 1) (= (weight b) 4) (= (weight c) 0)) (:goal (and {goal})) {metric})"
    );
    (domain + ")", problem)
}

/// A small task with plain conjunctions only, whose actions are often independent.
pub fn plain_task(seed: u64) -> (String, String) {
    let mut rng = Rng::with_seed(seed);
    let literals = |rng: &mut Rng, count: u32| -> String {
        let literal = |_| {
            if rng.u32(..4) == 0 { "(not (f#))" } else { "(f#)" }
                .replace('#', &rng.u32(..7).to_string())
        };
        (0..count).map(literal).collect()
    };
    let action = |number| {
        let (needs, results, cost) = (rng.u32(..3), rng.u32(1..4), rng.u32(..5));
        let (needs, results) = (literals(&mut rng, needs), literals(&mut rng, results));
        format!(
            "(:action act{number} :precondition (and {needs}) :effect (and {results} (increase (total-cost) {cost})))"
        )
    };
    let actions: String = (0..9).map(action).collect();
    let domain = format!(
        "(define (domain plain) (:predicates (f0) (f1) (f2) (f3) (f4) (f5) (f6)) (:functions (total-cost)) {actions})"
    );
    let goal = literals(&mut rng, 4);
    (
        domain,
        format!(
            "(define (problem plain) (:domain plain) (:init (f0)) (:goal (and {goal})) (:metric minimize (total-cost)))"
        ),
    )
}

/// Each constant below counts the predicates, from the first, that may be used in some place.
const PREDICATES: [(&str, usize); 8] = [
    ("flag", 0),
    ("p", 1),
    ("q", 1),
    ("r", 2),
    ("fixed", 2),
    ("latch", 1),
    ("low", 1),
    ("high", 1),
];
const CHANGEABLE: u32 = 4;
const BASIC: u32 = 6;
const ALL: u32 = 8;

struct Tangle {
    rng: Rng,
    fresh: u32,
}

impl Tangle {
    fn declare(&mut self, scope: &mut Vec<String>) -> String {
        self.fresh += 1;
        scope.push(format!("?v{}", self.fresh));
        let kind = ["red", "blue", "thing", "(either red blue)"][self.rng.u32(..4) as usize];
        format!("?v{} - {kind} ", self.fresh)
    }

    fn term(&mut self, scope: &[String]) -> String {
        if scope.is_empty() || self.rng.u32(..4) == 0 {
            return ["a", "b", "c"][self.rng.u32(..3) as usize].to_owned();
        }
        scope[self.rng.u32(..scope.len() as u32) as usize].clone()
    }

    fn atom(&mut self, scope: &[String], predicates: u32) -> String {
        let (name, arity) = PREDICATES[self.rng.u32(..predicates) as usize];
        format!(
            "({name}{})",
            (0..arity).map(|_| format!(" {}", self.term(scope))).collect::<String>()
        )
    }

    fn formula(&mut self, scope: &[String], depth: u32, predicates: u32) -> String {
        let mut inner = scope.to_vec();
        match self.rng.u32(..if depth == 0 { 3 } else { 10 }) {
            0 | 1 => self.atom(scope, predicates),
            2 => format!("(not {})", self.atom(scope, predicates)),
            3 => format!("(= {} {})", self.term(scope), self.term(scope)),
            4 => format!("(not {})", self.formula(scope, depth - 1, predicates)),
            kind @ 5..8 => {
                let connective = ["and", "or", "imply"][kind as usize - 5];
                let [a, b] = [(); 2].map(|()| self.formula(scope, depth - 1, predicates));
                format!("({connective} {a} {b})")
            }
            kind => {
                let (quantifier, declared) =
                    (["exists", "forall"][kind as usize - 8], self.declare(&mut inner));
                format!(
                    "({quantifier} ({declared}) {})",
                    self.formula(&inner, depth - 1, predicates)
                )
            }
        }
    }

    fn effect(&mut self, scope: &[String], depth: u32) -> String {
        let mut inner = scope.to_vec();
        match self.rng.u32(..if depth == 0 { 2 } else { 6 }) {
            0 => self.atom(scope, CHANGEABLE),
            1 => format!("(not {})", self.atom(scope, CHANGEABLE)),
            2 | 3 => {
                format!("(and {} {})", self.effect(scope, depth - 1), self.effect(scope, depth - 1))
            }
            4 => {
                format!("(when {} {})", self.formula(scope, 1, ALL), self.effect(scope, depth - 1))
            }
            _ => format!(
                "(forall ({}) {})",
                self.declare(&mut inner),
                self.effect(&inner, depth - 1)
            ),
        }
    }
}

/// How large a generated story world is.
#[derive(Clone, Copy)]
pub struct Size {
    pub characters: u32,
    pub places: u32,
    pub things: u32,
}

/// A story world of connected places, in which `c0` is the player. Characters walk, take, drop,
/// give and break things, and rest; the goal is to get some things to certain people or places.
pub fn story_world(seed: u64, size: Size) -> (String, String) {
    const DOMAIN: &str = "(define (domain errands) (:requirements :adl) (:types character place thing)
      (:predicates (player ?c) (at ?x ?p) (has ?c ?t) (path ?a ?b) (fragile ?t) (broken ?t) (heavy ?t) (tired ?c))
      (:action walk :parameters (?who - character ?from ?to - place)
        :precondition (and (at ?who ?from) (path ?from ?to) (not (tired ?who)))
        :effect (and (not (at ?who ?from)) (at ?who ?to)))
      (:action take :parameters (?who - character ?thing - thing ?place - place)
        :precondition (and (at ?who ?place) (at ?thing ?place))
        :effect (and (not (at ?thing ?place)) (has ?who ?thing) (when (heavy ?thing) (tired ?who))))
      (:action drop :parameters (?who - character ?thing - thing ?place - place)
        :precondition (and (at ?who ?place) (has ?who ?thing))
        :effect (and (not (has ?who ?thing)) (at ?thing ?place) (when (fragile ?thing) (broken ?thing))))
      (:action give :parameters (?who - character ?thing - thing ?other - character ?place - place)
        :precondition (and (at ?who ?place) (at ?other ?place) (has ?who ?thing) (not (= ?who ?other)))
        :effect (and (not (has ?who ?thing)) (has ?other ?thing)))
      (:action smash :parameters (?who - character ?thing - thing)
        :precondition (and (has ?who ?thing) (fragile ?thing) (not (broken ?thing)))
        :effect (broken ?thing))
      (:action rest :parameters (?who - character) :precondition (tired ?who) :effect (not (tired ?who))))";

    let mut rng = Rng::with_seed(seed);
    let names =
        |prefix: char, count: u32| (0..count).map(|n| format!("{prefix}{n} ")).collect::<String>();
    let mut init = String::from("(player c0) ");
    for place in 1..size.places {
        let earlier = rng.u32(place.saturating_sub(3)..place);
        init += &format!("(path p{earlier} p{place}) ");
        if rng.u32(..5) > 0 {
            init += &format!("(path p{place} p{earlier}) ");
        }
    }
    for character in 0..size.characters {
        init += &format!("(at c{character} p{}) ", rng.u32(..size.places));
    }
    for thing in 0..size.things {
        init += &format!("(at t{thing} p{}) ", rng.u32(..size.places));
        init += &["(fragile t#) ", "(fragile t#) ", "(heavy t#) ", ""][rng.u32(..4) as usize]
            .replace('#', &thing.to_string());
    }
    let mut goal = String::new();
    for thing in 0..size.things.div_ceil(6).max(size.things.min(2)) {
        goal += &format!("(has c{} t{thing}) (not (broken t{thing})) ", rng.u32(..size.characters));
    }
    let problem = format!(
        "(define (problem errands) (:domain errands) (:objects {}- character {}- place {}- thing)
           (:init {init}) (:goal (and {goal} (at c0 p{}))))",
        names('c', size.characters),
        names('p', size.places),
        names('t', size.things),
        size.places - 1,
    );
    (DOMAIN.to_owned(), problem)
}
