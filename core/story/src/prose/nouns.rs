//! What to call each object: the author's name for it, or a guess from its name and types.

use plotwright_pddl::model::{Model, ObjectId, Term};
use rustc_hash::FxHashMap;

use super::english::{capital, indefinite_article, join, singular_verb};
use super::lexicon::{self, Class, PLACES, is, is_any, is_noun, is_plural, singular};
use crate::script::{Form, ObjectRule, Pronoun, Script};

const ACRONYMS: [&str; 8] = ["cia", "fbi", "hq", "tv", "uk", "ufo", "usa", "ussr"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Person,
    Place,
    Thing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Article {
    Never,
    AlwaysThe,
    /// "the", or this when it is first met.
    Common(&'static str),
}

#[derive(Clone, Debug)]
pub struct Noun {
    bare: String,
    article: Article,
    plural: bool,
    pronoun: Pronoun,
    pub kind: Kind,
    /// The preposition for being there; empty for places such as "upstairs".
    preposition: &'static str,
}

impl Noun {
    /// The reader, in a story with no player.
    pub fn reader() -> Self {
        Self { pronoun: Pronoun::You, ..Self::role("you") }
    }

    pub fn role(name: &str) -> Self {
        let (article, pronoun, kind) = (Article::AlwaysThe, Pronoun::They, Kind::Person);
        Self { bare: name.to_string(), article, plural: false, pronoun, kind, preposition: "with" }
    }

    /// Words that stand in the place of a name, just as they are.
    pub fn verbatim(words: String) -> Self {
        let (article, pronoun, kind) = (Article::Never, Pronoun::It, Kind::Thing);
        Self { bare: words, article, plural: false, pronoun, kind, preposition: "with" }
    }

    pub fn is_you(&self) -> bool {
        self.pronoun == Pronoun::You
    }

    /// With its article, even for the player.
    pub fn name(&self) -> String {
        match self.article {
            Article::Never => self.bare.clone(),
            _ => format!("the {}", self.bare),
        }
    }

    pub fn form(&self, form: Form) -> String {
        let pronouns = match self.pronoun {
            Pronoun::You => ["you", "you", "your", "yours", "yourself"],
            Pronoun::He => ["he", "him", "his", "his", "himself"],
            Pronoun::She => ["she", "her", "her", "hers", "herself"],
            Pronoun::It => ["it", "it", "its", "its", "itself"],
            Pronoun::They => ["they", "them", "their", "theirs", "themselves"],
        };
        match (form, self.article) {
            (Form::Bare, _) => self.bare.clone(),
            (Form::They, _) => pronouns[0].to_string(),
            (Form::Them, _) => pronouns[1].to_string(),
            (Form::Their, _) => pronouns[2].to_string(),
            (Form::Theirs, _) => pronouns[3].to_string(),
            (Form::Themselves, _) => pronouns[4].to_string(),
            (Form::Possessive, _) if self.is_you() => "your".to_string(),
            (Form::Possessive, _) if self.plural && self.bare.ends_with('s') => self.name() + "'",
            (Form::Possessive, _) => self.name() + "'s",
            _ if self.is_you() => "you".to_string(),
            (Form::Indefinite, Article::Common(article)) => format!("{article} {}", self.bare),
            _ => self.name(),
        }
    }

    /// Whether a verb after this form of the noun is as after "they".
    pub fn takes_plural(&self, form: Form) -> bool {
        match form {
            Form::They => matches!(self.pronoun, Pronoun::You | Pronoun::They),
            Form::Bare => self.plural,
            _ => self.plural || self.is_you(),
        }
    }

    /// A verb, given as after "they", made to agree with the name.
    pub fn agree(&self, verb: &str) -> String {
        if self.takes_plural(Form::Definite) { verb.to_string() } else { singular_verb(verb) }
    }

    /// "in the cellar", "on the roof", "upstairs".
    pub fn site(&self) -> String {
        join(&[self.preposition, &self.form(Form::Definite)])
    }

    /// "to the cellar", "upstairs".
    pub fn destination(&self) -> String {
        join(&[if self.preposition.is_empty() { "" } else { "to" }, &self.form(Form::Definite)])
    }

    fn rename(&mut self, rule: &ObjectRule) {
        if let Some(name) = &rule.name {
            let (first, rest) = name.split_once(' ').unwrap_or(("", name));
            let last = name.rsplit(' ').next().unwrap_or_default().to_lowercase();
            let head = name.split(" of ").next().and_then(|head| head.rsplit(' ').next());
            let head = head.map_or(last, str::to_lowercase);
            let is_proper = !name.starts_with(char::is_lowercase);
            let is_singular = matches!(first, "a" | "an") || (is_proper && first != "The");
            self.plural = rule.plural.unwrap_or(!is_singular && is_plural(&head));
            self.preposition = preposition(&head).unwrap_or("at");
            let (article, bare) = match first {
                _ if rule.proper == Some(true) => (Article::Never, name.as_str()),
                "the" | "The" => (Article::AlwaysThe, rest),
                "a" => (Article::Common("a"), rest),
                "an" => (Article::Common("an"), rest),
                "some" => (Article::Common("some"), rest),
                "my" | "your" | "his" | "her" | "their" | "our" => (Article::Never, name.as_str()),
                _ if is_proper && rule.proper.is_none() => (Article::Never, name.as_str()),
                _ => (common(name, &head, self.plural), name.as_str()),
            };
            (self.article, self.bare) = (article, bare.to_string());
        } else if rule.plural.is_some() || rule.proper.is_some() {
            self.plural = rule.plural.unwrap_or(self.plural);
            if rule.proper.unwrap_or(self.article == Article::Never) {
                (self.article, self.bare) = (Article::Never, capital(&self.bare));
            } else {
                self.bare = self.bare.to_lowercase();
                self.article = common(&self.bare, &self.bare, self.plural);
            }
        }
        if matches!(rule.pronoun, Some(Pronoun::He | Pronoun::She)) {
            self.kind = Kind::Person;
        }
        self.pronoun = rule.pronoun.unwrap_or(usual_pronoun(self.kind, self.plural));
    }
}

/// The noun for each object of a model.
#[derive(Clone, Debug)]
pub struct Nouns(Vec<Noun>);

impl Nouns {
    pub fn new(model: &Model, script: &Script, player: Option<ObjectId>) -> Self {
        let kinds = declared_kinds(model, player);
        let mut codes: FxHashMap<_, usize> = FxHashMap::default();
        for object in model.objects.iter().filter(|object| letters(&object.name).len() <= 2) {
            *codes.entry(object.types.first()).or_default() += 1;
        }
        let nouns = model.objects.iter().enumerate().map(|(index, object)| {
            let id = ObjectId::new(index);
            let declared = object.types.first().filter(|id| id.index() != 0);
            let type_name = declared.map(|id| model.types[id.index()].name.as_str());
            let in_series = codes.get(&object.types.first()).is_some_and(|&count| count > 1);
            let mut noun = guess(&object.name, type_name, kinds[index], in_series);
            if let Some(rule) = script.objects.get(&id) {
                noun.rename(rule);
            }
            if player == Some(id) {
                (noun.pronoun, noun.kind) = (Pronoun::You, Kind::Person);
            }
            noun
        });
        Self(nouns.collect())
    }

    /// `None` if the rules change no name.
    pub fn renamed(&self, rules: &FxHashMap<ObjectId, ObjectRule>) -> Option<Self> {
        let mut renamed = None;
        for (object, rule) in rules {
            if rule.name.is_some()
                || rule.pronoun.is_some()
                || rule.plural.or(rule.proper).is_some()
            {
                let noun = &mut renamed.get_or_insert_with(|| self.clone()).0[object.index()];
                let pronoun = rule.pronoun.or(rule.plural.is_none().then_some(noun.pronoun));
                noun.rename(&ObjectRule { pronoun, ..rule.clone() });
            }
        }
        renamed
    }

    pub fn replace(&mut self, object: ObjectId, noun: Noun) {
        self.0[object.index()] = noun;
    }

    pub fn of(&self, object: ObjectId) -> &Noun {
        &self.0[object.index()]
    }
}

/// What a word says of whatever it names.
pub fn kind_of(word: &str) -> Option<Kind> {
    match singular(word) {
        word if is_any(word, &[Class::Person, Class::Nation]) => Some(Kind::Person),
        word if is_any(word, PLACES) => Some(Kind::Place),
        word => is_noun(word).then_some(Kind::Thing),
    }
}

/// What each object's types say of it; nothing if it has none.
fn declared_kinds(model: &Model, player: Option<ObjectId>) -> Vec<Option<Kind>> {
    let head = |name| lexicon::parts(name).pop().and_then(kind_of).unwrap_or(Kind::Thing);
    let mut types: Vec<Kind> = model.types.iter().map(|declared| head(&declared.name)).collect();
    let players = player.iter().flat_map(|player| &model.objects[player.index()].types);
    let agents = model.schemas.iter().flat_map(|schema| {
        schema.agents.iter().flatten().flat_map(|agent| match agent {
            Term::Variable(variable) => &schema.variables[variable.index()].types[..],
            Term::Object(_) => &[],
        })
    });
    for id in players.chain(agents) {
        types[id.index()] = Kind::Person;
    }
    let mut kinds = vec![None; model.objects.len()];
    for kind in [Kind::Thing, Kind::Place, Kind::Person] {
        let declared = model.types.iter().zip(&types).skip(1).filter(|(_, of)| **of == kind);
        for member in declared.flat_map(|(declared, _)| &declared.members) {
            kinds[member.index()] = Some(kind);
        }
    }
    kinds
}

/// A name without its final number.
fn letters(name: &str) -> &str {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-' || c == '_')
}

fn guess(name: &str, type_name: Option<&str>, declared: Option<Kind>, in_series: bool) -> Noun {
    let words = words(name, declared);
    let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let before_of = words.split(|word| *word == "of").next().unwrap_or_default();
    let head = before_of.iter().rfind(|word| !is_number(word)).copied().unwrap_or_default();
    let type_head = type_name.and_then(|name| lexicon::parts(name).pop()).unwrap_or_default();
    let plural = is_plural(head) && !words.iter().any(is_number);
    let titled = || words.iter().map(|word| title(word)).collect::<Vec<_>>().join(" ");
    let stem = letters(name);
    let mut kind = declared.or(kind_of(head)).unwrap_or(Kind::Thing);

    let is_quality = declared == Some(Kind::Thing) && is(head, Class::Adjective) && !is_noun(head);
    let mut is_named = ACRONYMS.contains(&name);

    let (bare, article) = if is_named {
        (name.to_uppercase(), Article::AlwaysThe)
    } else if stem.len() <= 2
        && stem.is_ascii()
        && (kind != Kind::Person || stem.len() < 2 || stem != name)
    {
        // A code, such as `b`, `p1` or `mp5`.
        let (code, number) = (name.to_uppercase(), name[stem.len()..].trim_matches(['-', '_']));
        match type_name {
            Some(_) if number.is_empty() => (format!("{type_head} {code}"), Article::Never),
            Some(_) if type_head.starts_with(stem) => {
                (format!("{type_head} {number}"), Article::Never)
            }
            Some(_) if kind == Kind::Thing && !in_series => {
                (code.clone(), common(&code, "", false))
            }
            _ => (code, Article::Never),
        }
    } else if words.first().is_some_and(is_number) {
        (titled(), Article::Never)
    } else if words.iter().any(is_number) {
        let numbers = words.chunk_by(|a, b| is_number(a) && is_number(b)).map(|run| run.join("-"));
        (numbers.collect::<Vec<_>>().join(" "), Article::Never)
    } else if words.len() == 1 && (is(head, Class::Adverb) || is_quality) {
        (head.to_string(), Article::Never)
    } else if is(singular(head), Class::Nation) {
        (titled(), Article::AlwaysThe)
    } else if let ["the", rest @ ..] = &words[..]
        && !rest.is_empty()
    {
        (rest.join(" "), Article::AlwaysThe)
    } else {
        let is_common = match declared {
            Some(Kind::Person) => kind_of(head) == Some(Kind::Person) || head == type_head,
            Some(Kind::Thing) => true,
            _ => is_noun(head) || head == type_head,
        };
        if is_common {
            (words.join(" "), common(&words.join(" "), head, plural))
        } else {
            (kind, is_named) = (declared.unwrap_or(Kind::Person), true);
            (titled(), Article::Never)
        }
    };
    let plural = plural && article != Article::Never;
    let preposition = match preposition(head) {
        Some("") if words.len() > 1 => "at",
        None if is_named && kind == Kind::Place && preposition(type_head) != Some("on") => "in",
        known => known.or(preposition(type_head)).unwrap_or("at"),
    };
    Noun { bare, article, plural, pronoun: usual_pronoun(kind, plural), kind, preposition }
}

/// The words and numbers of an object's name.
fn words(name: &str, declared: Option<Kind>) -> Vec<&str> {
    let fits = |first: &str, second: &str| {
        let known = is_any(second, lexicon::NOUNS) && !is(second, Class::Person);
        declared != Some(Kind::Person) && known && first.len() > 2 && second.len() > 3
    };
    let mut words = Vec::new();
    for mut rest in lexicon::parts(name) {
        while !rest.is_empty() {
            let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
            let mut end =
                rest.find(|c: char| c.is_ascii_digit() != is_number).unwrap_or(rest.len());
            let is_ordinal = |ending: &str| ["st", "nd", "rd", "th"].contains(&ending);
            if is_number && words.is_empty() && rest.get(end..end + 2).is_some_and(is_ordinal) {
                end += 2;
            }
            let mut parts = lexicon::split_compound(&rest[..end], |a, b| is_noun(a) && fits(a, b));
            if parts.len() == 1 {
                parts = lexicon::split_compound(&rest[..end], fits);
            }
            words.extend(parts);
            rest = &rest[end..];
        }
    }
    words
}

fn title(word: &str) -> String {
    if matches!(word, "of" | "the") { word.to_string() } else { capital(word) }
}

fn common(name: &str, head: &str, plural: bool) -> Article {
    let uncounted = plural || (is(head, Class::Mass) && !name.contains(" of "));
    Article::Common(if uncounted { "some" } else { indefinite_article(name) })
}

fn preposition(head: &str) -> Option<&'static str> {
    let classes = [(Class::Adverb, ""), (Class::On, "on"), (Class::In, "in"), (Class::At, "at")];
    classes.into_iter().find(|(class, _)| is(singular(head), *class)).map(|(_, word)| word)
}

fn usual_pronoun(kind: Kind, plural: bool) -> Pronoun {
    if plural || kind == Kind::Person { Pronoun::They } else { Pronoun::It }
}
