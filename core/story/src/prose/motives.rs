//! Saying what a character wants and believes.

use plotwright_pddl::model::{Fact, Model, ObjectId, Step};

use super::Writer;
use super::english::{join, list, sentence, singular_verb};
use super::nouns::Noun;
use super::predicates::Sense;
use super::statements::{Mood, Statement, verb_phrase};
use crate::script::Form;

/// Longer lists of wishes are cut short.
const MAX_PARTS: usize = 4;

/// A goal, ready to be put into words.
pub enum Wish {
    Fact(Fact, bool),
    All(Vec<Wish>),
    Any(Vec<Wish>),
}

impl Writer {
    /// A fact or its absence, to go inside a sentence: "the bandit is in the camp".
    pub(crate) fn claim(&self, model: &Model, fact: &Fact, holds: bool) -> String {
        let Statement { subject, verb, mood, link, object, .. } = self.plainly(model, fact, holds);
        let complement = join(&[link, object.unwrap_or_default()]);
        join(&[subject.text, verb_phrase(&verb, subject.plural, mood, &complement), complement])
    }

    fn plainly(&self, model: &Model, fact: &Fact, holds: bool) -> Statement {
        self.state(model, fact, Mood::of(holds), None)
    }

    /// Makes an object that stands for a literal read as that literal.
    pub(crate) fn name_expression(
        &mut self,
        model: &Model,
        object: ObjectId,
        fact: &Fact,
        holds: bool,
    ) {
        let claim = self.claim(model, fact, holds);
        self.nouns.replace(object, Noun::verbatim(claim));
    }

    /// What follows "wants": "the bandit to be dead", "to have the tonic".
    pub(crate) fn wish(&self, model: &Model, holder: ObjectId, wish: &Wish) -> String {
        let (parts, conjunction) = match wish {
            Wish::Fact(fact, holds) => return self.infinitive(model, holder, fact, *holds),
            Wish::All(parts) if parts.is_empty() => return "things to stay as they are".into(),
            Wish::Any(parts) if parts.is_empty() => return "something that cannot be".into(),
            Wish::All(parts) => (parts, "and"),
            Wish::Any(parts) => (parts, "or"),
        };
        let said = if parts.len() > MAX_PARTS { MAX_PARTS - 1 } else { parts.len() };
        let mut words: Vec<_> =
            parts[..said].iter().map(|it| self.wish(model, holder, it)).collect();
        words.extend((said < parts.len()).then(|| format!("{} other things", parts.len() - said)));
        let either = if conjunction == "or" && parts.len() > 1 { "either" } else { "" };
        join(&[either, &list(&words, conjunction)])
    }

    fn infinitive(&self, model: &Model, holder: ObjectId, fact: &Fact, holds: bool) -> String {
        let Statement { subject, mut verb, mood, mut link, mut object, .. } =
            self.plainly(model, fact, holds);
        if self.senses[fact.predicate.index()] == Sense::Possession {
            (verb, link) = ("have".to_string(), String::new());
            object = Some(self.nouns.of(fact.arguments[1]).form(Form::Definite));
        }
        let holder = self.nouns.of(holder);
        let name = holder.form(Form::Definite);
        let subject = if subject.text == name { "" } else { &subject.text };
        let object = object.map(|it| if it == name { holder.form(Form::Them) } else { it });
        let verb = match verb.as_str() {
            "are" => "be",
            "can" => "be able to",
            verb => verb,
        };
        let to = if mood == Mood::Fails { "not to" } else { "to" };
        join(&[subject, to, verb, &link, &object.unwrap_or_default()])
    }

    pub(crate) fn tell_want(&self, holder: ObjectId, wish: &str, holds: bool) -> String {
        let (subject, mood) = (self.subject(Some(holder)), Mood::of(holds));
        sentence(&[&*subject.text, &verb_phrase("want", subject.plural, mood, wish), wish])
    }

    /// `right` and `wrong` are claims that the holder believes.
    pub(crate) fn tell_reason(
        &self,
        step: &Step,
        holder: ObjectId,
        wish: &str,
        right: &[String],
        wrong: &[String],
    ) -> String {
        let doer = self.clauses[step.schema.index()].subject.map(|it| it.resolve(&step.arguments));
        let form = if doer == Some(holder) { Form::They } else { Form::Definite };
        let noun = self.nouns.of(holder);
        let agree =
            |verb: &str| if noun.takes_plural(form) { verb.into() } else { singular_verb(verb) };
        let mut reasons = vec![join(&[&*agree("want"), wish])];
        for (manner, claims) in
            [("", right), ("wrongly", wrong)].iter().filter(|it| !it.1.is_empty())
        {
            reasons.push(join(&[*manner, &agree("believe"), "that", &list(claims, "and")]));
        }
        let deed = self.narrate(step, false);
        sentence(&[
            deed.strip_suffix('.').unwrap_or(&deed),
            "because",
            &noun.form(form),
            &list(&reasons, "and"),
        ])
    }
}
