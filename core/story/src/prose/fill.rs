//! Choosing among an author's prose, and filling in its placeholders.

use plotwright_pddl::model::{ObjectId, Term};

use super::english::capital;
use super::nouns::{Noun, Nouns};
use crate::script::{Form, Piece, Seen, Template, Variant};

/// The facts that conditions are judged on.
#[derive(Default)]
pub struct Sight<'a> {
    pub now: Seen<'a>,
    pub before: Seen<'a>,
}

impl Sight<'_> {
    /// The first variant whose conditions hold.
    pub fn pick<'v>(&self, variants: &'v [Variant], binding: &[ObjectId]) -> Option<&'v Variant> {
        variants.iter().find(|variant| {
            variant.now.as_ref().is_none_or(|now| now.holds(&self.now, binding))
                && variant.before.as_ref().is_none_or(|before| before.holds(&self.before, binding))
        })
    }
}

/// Prose to be filled in, with what it refers to.
pub struct Filling<'a> {
    pub nouns: &'a Nouns,
    pub binding: &'a [ObjectId],
    /// What a placeholder that names nothing stands for.
    pub topic: &'a Noun,
}

impl Filling<'_> {
    pub fn paragraphs(&self, template: &Template) -> Vec<String> {
        template.paragraphs.iter().map(|pieces| self.paragraph(pieces, "")).collect()
    }

    /// With no capital at its start, and no full stop.
    pub fn phrase(&self, template: &Template) -> String {
        const LEAD: &str = "wants ";
        let text = self.paragraph(&template.paragraphs.concat(), LEAD);
        text[LEAD.len()..].trim_end_matches('.').to_string()
    }

    fn noun(&self, term: Option<Term>) -> &Noun {
        term.map_or(self.topic, |term| self.nouns.of(term.resolve(self.binding)))
    }

    fn paragraph(&self, pieces: &[Piece], lead: &str) -> String {
        let mut text = lead.to_string();
        // Whether each takes a plural verb: the sentence's subject, and the noun just written.
        let (mut subject, mut adjacent) = (None, None);
        for piece in pieces {
            let (word, wants_capital) = match piece {
                Piece::Words(words) => {
                    if words != " " {
                        adjacent = None;
                    }
                    if words.match_indices(' ').any(|(at, _)| ends_sentence(&words[..at])) {
                        subject = None;
                    }
                    text.push_str(words);
                    continue;
                }
                Piece::Noun { form, term, capital } => {
                    let noun = self.noun(*term);
                    let can_be_subject =
                        matches!(form, Form::Definite | Form::Indefinite | Form::Bare | Form::They);
                    adjacent = can_be_subject.then(|| noun.takes_plural(*form));
                    subject = subject.or(adjacent);
                    (noun.form(*form), *capital)
                }
                Piece::Verb { singular, plural, term } => {
                    let implied = adjacent.take().or(subject).filter(|_| term.is_none());
                    let is_plural =
                        implied.unwrap_or_else(|| self.noun(*term).takes_plural(Form::Definite));
                    subject = Some(is_plural);
                    (if is_plural { plural } else { singular }.clone(), false)
                }
            };
            let wants_capital = wants_capital || starts_sentence(&text);
            text.push_str(&if wants_capital { capital(&word) } else { word });
        }
        text
    }
}

const CLOSERS: [char; 6] = ['"', '\'', '”', '’', ')', '»'];
const OPENERS: [char; 6] = ['"', '\'', '“', '‘', '(', '«'];

fn ends_sentence(text: &str) -> bool {
    let inner = text.trim_end_matches(CLOSERS);
    let abbreviation =
        ["Mr.", "Mrs.", "Ms.", "Dr.", "St.", "..."].iter().any(|a| inner.ends_with(a));
    inner.ends_with(['.', '!', '?']) && !abbreviation
}

/// Whether whatever comes next starts a sentence. After quoted speech that ends in `!` or `?` it
/// does not, as in `"Who goes there?" you ask`.
fn starts_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(OPENERS);
    let Some(before) = text.strip_suffix(' ') else { return text.is_empty() };
    let tagged =
        before.ends_with(CLOSERS) && before.trim_end_matches(CLOSERS).ends_with(['!', '?']);
    ends_sentence(before) && !tagged
}
