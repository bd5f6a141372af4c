//! The parts of `study.xml` that are not screens: factors, exits and exclusions.

use std::collections::BTreeMap;

use plotwright_managers::MANAGERS;
use plotwright_pddl::Location;
use plotwright_story::xml::{Element, nearest};

use super::{Reader, named};
use crate::definition::vocabulary::EXITS;
use crate::definition::{Assign, Completion, Exclusions, Factor, Study, draw};
use crate::record::Exit;

const MAX_FACTORS: usize = 8;
const MAX_COMBINATIONS: usize = 1000;
const MAX_VERSIONS: usize = 16;

impl Reader {
    /// Fills in the design, and gives the element of each of its factors.
    pub(super) fn factors<'d>(&mut self, root: Element<'d>) -> Vec<Element<'d>> {
        let mut elements = Vec::new();
        for element in named(root, "factor") {
            let Some(factor) = self.factor(element) else { continue };
            self.design.push(factor);
            let size = |factor: &Factor| factor.levels.len();
            let within = self.design.iter().filter(|factor| factor.assign == Assign::Within);
            if self.design.len() > MAX_FACTORS
                || self.design.iter().map(size).product::<usize>() > MAX_COMBINATIONS
                || within.map(size).product::<usize>() > MAX_VERSIONS
            {
                let hint = format!(
                    "the limits are {MAX_FACTORS} factors, {MAX_COMBINATIONS} combinations of \
                     levels and {MAX_VERSIONS} `within` versions"
                );
                self.error(&element.location(), "the design is too large", &hint);
                self.design.pop();
                break;
            }
            elements.push(element);
        }
        elements
    }

    fn factor(&mut self, element: Element) -> Option<Factor> {
        let (id, text) = (self.name(element, "id")?, element.attribute("levels")?);
        if [Factor::LIST, Factor::ORDER].contains(&id.as_str())
            || self.design.iter().any(|factor| factor.id == id)
        {
            let hint = "give each factor its own `id`, other than `list` and `order`";
            self.error(&element.location(), format!("the name `{id}` is taken"), hint);
        }
        let mut levels = Vec::new();
        for word in text.as_str().split_whitespace().take(MAX_COMBINATIONS + 1) {
            let (level, at) = (self.slug(&text, word), text.locate_slice(word));
            if id == Factor::MANAGER {
                self.check_manager(&level, &at);
            }
            if self.design.iter().flat_map(|it| &it.levels).chain(&levels).any(|it| *it == level) {
                let hint = "give every level in the study a name of its own";
                self.error(&at, format!("there is already a level `{level}`"), hint);
            }
            levels.push(level);
        }
        if levels.len() < 2 {
            let hint = "separate them with spaces: levels=\"short long\"";
            self.error(&text.location(), "a factor needs at least two levels", hint);
            return None;
        }
        let ways = [("between", Assign::Between), ("within", Assign::Within)];
        let way = ways.into_iter().find(|(word, _)| element.has("assign", word));
        Some(Factor { id, assign: way.map_or(Assign::Lists, |(_, assign)| assign), levels })
    }

    pub(super) fn check_manager(&mut self, name: &str, at: &Location) {
        let names: Vec<&str> = MANAGERS.iter().map(|entry| entry.name).collect();
        if !names.contains(&name) {
            self.error(at, format!("there is no manager called `{name}`"), &nearest(name, &names));
        }
    }

    pub(super) fn review_design(&mut self, study: &Study, elements: &[Element]) {
        let lists = study.crossed(Assign::Lists) as usize;
        for (index, (factor, element)) in study.design.iter().zip(elements).enumerate() {
            let (id, at) = (&factor.id, element.location());
            let blocks = study.blocks().filter(|block| block.factors.contains(&index));
            let stories: usize = blocks.map(|block| block.items.len()).sum();
            if !self.felt.contains(&index) {
                let hint = format!("mark what differs with if=\"{}\"", factor.levels[0]);
                self.warn(&at, format!("the factor `{id}` makes no difference"), &hint);
            } else if factor.assign == Assign::Lists
                && !stories.is_multiple_of(lists)
                && !element.has("uneven", "yes")
            {
                let message = format!(
                    "the lists are unbalanced: the stories ({stories}) cannot be shared equally \
                     among {lists} conditions"
                );
                let hint = format!("have a multiple of {lists}, or accept it with uneven=\"yes\"");
                self.warn(&at, message, &hint);
            }
        }
    }

    pub(super) fn completions(&mut self, root: Element, id: &str) -> BTreeMap<Exit, Completion> {
        let exits = [Exit::Finished, Exit::FailedCheck, Exit::NoConsent, Exit::Withdrew];
        let exits = || exits.into_iter().zip(EXITS);
        let mut completions = BTreeMap::<Exit, Completion>::new();
        for element in named(root, "completion") {
            let exit = exits().find(|(_, name)| element.has("exit", name));
            let Some(((exit, name), text)) = exit.zip(element.attribute("code")) else { continue };
            let (code, at) = (text.collapsed(), text.location());
            self.slug(&text, text.as_str().trim());
            if completions.values().any(|other| other.code.eq_ignore_ascii_case(&code)) {
                let hint = "give each exit its own, so that you can tell them apart";
                self.error(&at, format!("another exit has the code `{code}`"), hint);
            }
            let url = self.completion_url(element, &code);
            if completions.insert(exit, Completion { code, url }).is_some() {
                let message = format!("`{name}` already has a <completion>");
                self.error(&element.location(), message, "remove one");
            }
        }
        for (exit, name) in exits() {
            let code = format!("{}{:08X}", name[..2].to_uppercase(), draw(&["code", id, name]));
            completions.entry(exit).or_insert(Completion { code, url: None });
        }
        completions
    }

    fn completion_url(&mut self, element: Element, code: &str) -> Option<String> {
        let text = element.attribute("url")?;
        let (url, at) = (text.collapsed(), text.location());
        let host = url.strip_prefix("http://").and_then(|rest| rest.split('/').next());
        let host = host.map(|host| host.trim_end_matches(|it: char| it.is_ascii_digit()));
        if !url.starts_with("https://") && !matches!(host, Some("localhost:" | "127.0.0.1:")) {
            self.error(&at, "the address must start with `https://`", "paste it whole");
        } else if !url.contains(code) {
            let message = format!("the address does not hold the code `{code}`");
            self.warn(&at, message, "check that both are for the same exit");
        }
        Some(url)
    }

    pub(super) fn exclusions(&mut self, root: Element) -> Exclusions {
        let usual = Exclusions::default();
        let mut elements = named(root, "analysis");
        let Some(element) = elements.next() else { return usual };
        if let Some(second) = elements.next() {
            self.error(&second.location(), "the study already has an <analysis>", "merge the two");
        }
        let percent = self.number(element, "min-comprehension", 0.0..=100.0);
        if percent.is_some_and(|percent| percent > 0.0 && percent < 1.0) {
            let message = "`min-comprehension` is under one per cent".to_owned();
            self.warn(&element.location(), message, "write a half as `50`");
        }
        let checks = self.count(element, "max-failed-checks", 0..=1000);
        let deviations = self.number(element, "max-deviations", 1.0..=1000.0);
        Exclusions {
            min_comprehension: percent.map_or(usual.min_comprehension, |percent| percent / 100.0),
            max_failed_checks: checks.unwrap_or(usual.max_failed_checks),
            max_deviations: deviations.unwrap_or(usual.max_deviations),
        }
    }
}
