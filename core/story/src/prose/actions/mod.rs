//! Guessing how to say an action: a verb from its name, then each parameter by its role.

mod name;

use plotwright_pddl::model::{Schema, Term};

use super::clause::{Clause, Part};
use super::lexicon::{self, Class, is};
use super::nouns::Kind;
use super::roles::{Journey, Parameter, Roles};

pub fn guess(schema: &Schema, roles: &Roles, has_player: bool) -> Clause {
    let words = lexicon::phrase(&schema.name);
    let subject = roles.parameters.first().filter(|first| {
        has_player
            || schema.agents.is_some()
            || first.kind == Some(Kind::Person)
            || first.is(Class::Machine)
            || words.iter().any(|word| is(word, Class::Involuntary))
    });
    let (verb, rest) = name::split_verb(&words, subject);
    let subject = subject.map(|parameter| parameter.term);
    let mut draft = Draft {
        roles,
        verb,
        subject,
        journeys: roles.journeys(),
        used: subject.into_iter().collect(),
        named: Vec::new(),
        object: None,
        particle: None,
        before_object: Vec::new(),
        after_object: Vec::new(),
    };
    draft.set_places_aside();
    draft.read_name(rest);
    draft.choose_object();
    draft.finish()
}

/// The preposition that a verb takes for a parameter with no plainer role.
fn usual_preposition(verb: &str) -> Option<&'static str> {
    Some(match verb {
        "ask" | "tell" | "talk" | "speak" | "warn" | "question" | "lie" => "about",
        "link" | "connect" | "attach" | "show" | "offer" | "give" | "send" | "sell" | "pay"
        | "report" | "communicate" | "introduce" | "appear" | "seem" => "to",
        "use" | "cast" | "apply" => "on",
        "accuse" | "die" | "convince" => "of",
        "buy" | "steal" | "borrow" | "learn" => "from",
        "combine" | "mix" | "fill" | "swap" => "with",
        _ => return None,
    })
}

struct Draft<'r> {
    roles: &'r Roles<'r>,
    verb: String,
    subject: Option<Term>,
    journeys: Vec<Journey>,
    /// The parameters that are said already, or go without saying.
    used: Vec<Term>,
    /// The parameters that the name refers to by a noun, as in `open-door`.
    named: Vec<Term>,
    /// The direct object. Words of the name can take its place, as in `make-peace`.
    object: Option<Part>,
    particle: Option<&'r str>,
    before_object: Vec<Part>,
    after_object: Vec<Part>,
}

fn words(text: &str) -> Part {
    Part::Words(text.to_string())
}

impl<'r> Draft<'r> {
    fn own_journey(&self) -> Option<Journey> {
        self.journeys.iter().find(|journey| journey.mover == self.subject).copied()
    }

    fn is_free(&self, term: Term) -> bool {
        !self.used.contains(&term)
    }

    fn find_free(&self, test: impl Fn(&Parameter) -> bool) -> Option<Term> {
        let mut free = self.roles.parameters.iter().filter(|p| self.is_free(p.term));
        free.find(|parameter| test(parameter)).map(|parameter| parameter.term)
    }

    /// Adds a preposition and a name, unless the name has been used.
    fn add(&mut self, preposition: &str, term: Term) {
        if self.is_free(term) {
            self.used.push(term);
            match preposition {
                "at" => self.after_object.push(Part::Site(term)),
                _ => self.after_object.extend([words(preposition), Part::Name(term)]),
            }
        }
    }

    /// Where the actor is goes without saying, and journeys are told last.
    fn set_places_aside(&mut self) {
        self.used.extend(self.subject.and_then(|subject| self.roles.whereabouts(subject)));
        self.used.extend(self.journeys.iter().flat_map(|journey| [journey.from, journey.to]));
    }

    fn choose_object(&mut self) {
        if self.object.is_some() {
            return;
        }
        let roles = self.roles;
        let free = |term: &Term| self.is_free(*term) && matches!(term, Term::Variable(_));
        let is_tool = |p: &Parameter| roles.must_hold(self.subject, p.term);
        // In `load-truck`, the name gives the place, and what is put there is the object.
        let named = self.named.first().map(|&named| {
            let mut placed = roles.placements(true).chain(roles.placements(false));
            placed.find(|(thing, _, place)| *place == named && free(thing)).map_or(named, |p| p.0)
        });
        let moved = || self.journeys.iter().filter_map(|journey| journey.mover).find(free);
        let passed = || {
            let lost = |thing: &Term| roles.possessions(false).any(|(_, lost)| lost == *thing);
            roles.possessions(true).map(|(_, thing)| thing).filter(lost).find(free)
        };
        let other = || {
            (self.find_free(|p| roles.is_affected(p.term)))
                .or_else(|| roles.possessions(true).map(|(_, thing)| thing).find(free))
                .or_else(|| self.find_free(|p| p.kind == Some(Kind::Person)))
                .or_else(|| self.find_free(|p| p.kind != Some(Kind::Place) && !is_tool(p)))
                .or_else(|| self.find_free(|_| true))
        };
        let travels = self.own_journey().is_some();
        let object = match named {
            _ if is(&self.verb, Class::Involuntary) && self.before_object.is_empty() => None,
            _ if travels && is(&self.verb, Class::Motion) => moved(),
            Some(named) => Some(named),
            None if travels => moved(),
            None => passed().or_else(moved).or_else(other),
        };
        let Some(object) = object else { return };
        self.used.push(object);
        let is_site = is(&self.verb, Class::Stationary)
            && self.before_object.is_empty()
            && roles.kind(object) == Some(Kind::Place);
        self.object = Some(if is_site { Part::Site(object) } else { Part::Name(object) });
    }

    /// Says where the object comes from and goes to.
    fn follow(&mut self, object: Term) {
        let roles = self.roles;
        let holders = |gained| roles.possessions(gained).filter(move |held| held.1 == object);
        let places = |adds| roles.placements(adds).filter(move |placed| placed.0 == object);
        // Where a thing was lying matters less than what it is put into.
        let is_put = places(true).any(|placed| placed.1 != "at");
        let sources = places(false).filter(|placed| !(is_put && placed.1 == "at"));
        for source in holders(false).map(|held| held.0).chain(sources.map(|placed| placed.2)) {
            self.add("from", source);
        }
        for (_, preposition, place) in places(true) {
            self.add(if preposition == "in" { "into" } else { preposition }, place);
        }
        for (holder, _) in holders(true) {
            self.add("to", holder);
        }
        if holders(true).any(|(holder, _)| Some(holder) != self.subject) {
            let subject = self.subject;
            for (_, price) in roles.possessions(true).filter(|held| Some(held.0) == subject) {
                self.add("for", price);
            }
        }
    }

    fn add_others(&mut self) {
        let (roles, subject) = (self.roles, self.subject);
        let is_tool = |p: &Parameter| roles.must_hold(subject, p.term);
        let usual = usual_preposition(&self.verb);
        let is_literal = matches!(self.object, Some(Part::Words(_)));
        if let Some(person) =
            self.find_free(|p| p.kind == Some(Kind::Person)).filter(|_| is_literal)
        {
            self.add(usual.filter(|usual| *usual != "about").unwrap_or("with"), person);
        } else if let Some(patient) = self
            .find_free(|p| roles.is_affected(p.term))
            .filter(|_| is_literal && subject.is_none())
        {
            self.add("for", patient);
        } else if let Some(preposition) = usual
            && let Some(other) = self.find_free(|p| p.kind != Some(Kind::Place) && !is_tool(p))
            && (preposition != "on" || self.verb != "cast" || roles.is_affected(other))
        {
            self.add(preposition, other);
        }
        if self.journeys.is_empty() {
            let free = roles.parameters.iter().filter(|p| self.is_free(p.term));
            let tools = free.filter(|p| is_tool(p) || self.named.contains(&p.term));
            let tools: Vec<Term> = tools.map(|parameter| parameter.term).collect();
            if !tools.is_empty() {
                self.after_object.extend([words("with"), Part::Names(tools)]);
            }
        }
    }

    fn add_journey(&mut self, journey: Journey) {
        let is_own = self.subject.is_some() && journey.mover == self.subject;
        if !is_own {
            self.after_object.extend([words("from"), Part::Name(journey.from)]);
        }
        let alone = self.object.is_none() && self.particle.is_none();
        let destination = match self.verb.as_str() {
            "enter" | "board" | "reach" | "visit" if alone => vec![Part::Name(journey.to)],
            "leave" | "exit" if alone => vec![words("for"), Part::Name(journey.to)],
            _ if is_own && self.object.is_some() && self.journeys.len() == 1 => {
                vec![words("to reach"), Part::Name(journey.to)]
            }
            _ => vec![Part::Destination(journey.to)],
        };
        self.after_object.extend(destination);
        if let Some(portal) = self.find_free(|parameter| parameter.is(Class::Portal)) {
            self.add("through", portal);
        }
    }

    fn finish(mut self) -> Clause {
        let object = match self.object {
            Some(Part::Name(term) | Part::New(term)) => Some(term),
            _ => None,
        };
        if let Some(object) = object {
            self.follow(object);
        }
        self.add_others();
        let moved = self
            .journeys
            .iter()
            .find(|journey| object.is_some() && journey.mover == object)
            .copied();
        let own = self.own_journey();
        if let Some(journey) = own.or(moved) {
            self.add_journey(journey);
        }
        let trip = own.filter(|_| self.object.is_none() && self.subject.is_some());
        if trip.is_some() && self.verb == "move" {
            self.verb = "go".to_string();
        }
        // "Pick up the key", but "tie you up".
        let is_person = object.is_some_and(|term| self.roles.kind(term) == Some(Kind::Person));
        let mut particle = self.particle.map(words);
        let mut parts = Vec::new();
        parts.extend(particle.take_if(|_| !is_person && moved.is_none()));
        parts.append(&mut self.before_object);
        parts.extend(self.object);
        parts.extend(particle);
        parts.append(&mut self.after_object);
        if !self.roles.objectives.is_empty() {
            parts.extend([words("to see that"), Part::Names(self.roles.objectives.clone())]);
        }
        Clause { subject: self.subject, verb: self.verb, parts, trip }
    }
}
