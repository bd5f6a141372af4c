//! The question at the foot of a chapter, and the ways to read on.

use plotwright_pddl::model::Step;

use super::Teller;
use crate::coverage::Wording;
use crate::prose::english::join;
use crate::prose::{CHOICES, Select, Writer};
use crate::saga::Reading;
use crate::script::{ActionRule, Form};
use crate::{Choice, Move, Role};

impl Writer {
    /// What follows "to": "bribe the guard".
    pub(super) fn predicate(&self, step: &Step) -> String {
        let clause = &self.clauses[step.schema.index()];
        join(&[clause.verb.clone(), clause.complement(&self.nouns, &step.arguments)])
    }
}

impl Teller<'_> {
    /// Writes the question too, if there is one.
    pub(super) fn choices(&mut self, moves: &[Move]) -> Vec<Choice> {
        let asked = self.chapter.question.as_ref().map(|(action, state)| {
            self.look(state, state);
            self.step(*action)
        });
        if let Some(step) = asked {
            let authored = self.action_prose(step, |rule| &rule.questions);
            let paragraphs = authored.map(|prose| prose.paragraphs).unwrap_or_else(|| {
                self.sheet.note(Wording::GeneratedChoice(step.schema));
                let doer = self.sheet.writer.doer(step, false);
                let does = if doer.takes_plural(Form::Definite) { "Do" } else { "Does" };
                vec![format!("{does} {} {}?", doer.name(), self.sheet.writer.predicate(step))]
            });
            self.sheet.end_paragraph();
            self.sheet.add_prose(
                Role::Situation,
                paragraphs,
                vec![self.story.model.step_text(step)],
            );
        }
        let answer = |select: Select<ActionRule>, usual: &str| {
            let authored = asked.and_then(|step| self.action_prose(step, select));
            let words = authored.map(|prose| prose.paragraphs.join(" "));
            words.filter(|words| !words.is_empty()).unwrap_or_else(|| usual.to_string())
        };
        self.links(moves, |reading| match (reading, self.chapter.next) {
            (Reading::Yes, _) => answer(CHOICES, "Yes"),
            (Reading::No, _) => answer(|rule| &rule.refusals, "No"),
            (_, Some(next)) => format!("Read on: {}", self.saga.levels[next].title),
            (_, None) => "Read on".to_string(),
        })
    }

    pub(super) fn asides(&self, moves: &[Move]) -> Vec<Choice> {
        self.links(moves, |reading| match reading {
            Reading::Follow(Some(who)) => format!("Follow {}", self.story.writer.name(who)),
            _ => "Follow everyone".to_string(),
        })
    }

    fn links(&self, moves: &[Move], words: impl Fn(Reading) -> String) -> Vec<Choice> {
        let link = |&it| {
            Some(Choice { action: self.story.move_text(it), text: words(self.story.reading(it)?) })
        };
        moves.iter().filter_map(link).collect()
    }
}
