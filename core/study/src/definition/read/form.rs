//! Questions, and the screens that hold them.

use std::rc::Rc;

use plotwright_story::Story;
use plotwright_story::xml::{Element, nearest};

use super::Reader;
use super::play::Subject;
use crate::definition::{Form, Query, Revisit, When};
use crate::record::QuestionKind;

const AGREEMENT: &str =
    "Strongly disagree|Disagree|Neither agree nor disagree|Agree|Strongly agree";
const MAX_OPTIONS: usize = 300;

impl Reader {
    /// `item` is the story that the questions follow, if any.
    pub(super) fn form(&mut self, element: Element, item: Option<&str>) -> Form {
        let queries: Vec<_> = element.children().filter_map(|it| self.query(it, item)).collect();
        if queries.is_empty() {
            self.lacks(element, "questions", "add one, such as a <likert>");
        }
        let mut keys: Vec<_> = queries.iter().map(|it| (&it.then.id, &it.levels)).collect();
        keys.sort();
        if let Some(pair) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
            let message = format!("this screen asks `{}` twice", pair[0].0);
            self.error(&element.location(), message, "give each question its own `id`");
        }
        let title = self.attribute_words(element, "title").unwrap_or_else(|| "Questions".into());
        Form { title, paragraphs: self.paragraphs(element), queries, is_keyed: false }
    }

    pub(super) fn item_forms(&mut self, parent: Element, item: &str) -> Vec<Form> {
        let form = |element: Element| match element.name() {
            "questions" => Some(self.form(element, Some(item))),
            "comprehension" => {
                let queries = vec![self.query(element, Some(item))?];
                Some(Form { title: String::new(), paragraphs: Vec::new(), queries, is_keyed: true })
            }
            _ => None,
        };
        parent.children().filter_map(form).collect()
    }

    /// `worlds` are a generated story under each of its managers.
    pub(super) fn revisit(
        &mut self,
        element: Element,
        item: &str,
        worlds: Option<&[Rc<Story>]>,
    ) -> Revisit {
        let mut patterns = |name, subject| match (element.attribute(name), worlds) {
            (Some(text), Some(worlds)) => self.patterns(&text, subject, worlds),
            (Some(text), None) => {
                let message = format!("`{name}` is only for a generated story");
                self.error(&text.location(), message, "remove it");
                Vec::new()
            }
            (None, _) => Vec::new(),
        };
        Revisit {
            facts: patterns("where", Subject::Fact),
            chose: patterns("chose", Subject::Action),
            id: self.name(element, "id"),
            shows_outcome: element.has("show", "outcome"),
            form: self.form(element, Some(item)),
        }
    }

    fn query(&mut self, element: Element, item: Option<&str>) -> Option<When<Query>> {
        let (kind, usual_options) = match element.name() {
            "likert" => (QuestionKind::Likert, AGREEMENT),
            "attention" => (QuestionKind::Attention, AGREEMENT),
            "comprehension" => (QuestionKind::Comprehension, "Yes|No"),
            "select" => (QuestionKind::Choice, ""),
            "preference" => (QuestionKind::Preference, ""),
            "free-text" => (QuestionKind::Text, ""),
            _ => return None,
        };
        if kind == QuestionKind::Preference && !self.has_met_versions {
            let hint = "ask it after a block that varies every factor with assign=\"within\"";
            self.error(&element.location(), "there are no versions to prefer here", hint);
        } else if kind == QuestionKind::Preference && item.is_some() {
            let hint = "put it in <questions> after the block";
            self.error(&element.location(), "a <preference> cannot be part of a story", hint);
        }
        let options = self.options(element, usual_options);
        let is_text = kind == QuestionKind::Text;
        let query = Query {
            id: self.name(element, "id").unwrap_or_else(|| self.unused_id(item)),
            text: self.words(element),
            kind,
            correct: self.correct(element, &options),
            options,
            is_required: element.has("required", "yes")
                || !(is_text || element.has("required", "no")),
        };
        let first = self.queries.entry(query.id.clone()).or_insert_with(|| query.clone());
        if (first.kind, &first.options) != (kind, &query.options) {
            let message = format!("an earlier question `{}` has other answers", query.id);
            let hint = "questions with one `id` are analysed together, so rename this one";
            self.error(&element.location(), message, hint);
        }
        Some(When { levels: self.levels(element), then: query })
    }

    /// A dot keeps it apart from any name that an author can give.
    fn unused_id(&self, item: Option<&str>) -> String {
        let stem = format!("{}.", item.unwrap_or("question"));
        let taken = self.queries.range(stem.clone()..).take_while(|it| it.0.starts_with(&stem));
        format!("{stem}{}", taken.count() + 1)
    }

    fn options(&mut self, element: Element, usual: &str) -> Vec<String> {
        let split = |text: &str| text.split_terminator('|').map(|it| it.trim().into()).collect();
        let Some(text) = element.attribute("options") else { return split(usual) };
        let options: Vec<String> = split(&text.collapsed());
        if !(2..=MAX_OPTIONS).contains(&options.len()) || options.iter().any(String::is_empty) {
            let message = format!("a question needs from 2 to {MAX_OPTIONS} options, none empty");
            self.error(&text.location(), message, "write options=\"Never|Sometimes|Often\"");
        }
        options
    }

    fn correct(&mut self, element: Element, options: &[String]) -> Option<usize> {
        let text = element.attribute("answer")?;
        let answer = text.collapsed();
        let index = options.iter().position(|it| it.to_lowercase() == answer.to_lowercase());
        if index.is_none() && !self.is_full() {
            let options: Vec<&str> = options.iter().take(MAX_OPTIONS).map(String::as_str).collect();
            let message = format!("`{answer}` is not one of the options");
            self.error(&text.location(), message, &nearest(&answer, &options));
        }
        index
    }
}
