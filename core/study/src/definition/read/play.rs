//! Generated trials, checked against their stories.

use std::collections::BTreeSet;
use std::rc::Rc;

use plotwright_pddl::{Location, did_you_mean};
use plotwright_story::xml::{Element, Text};
use plotwright_story::{Move, Package, Story};

use super::Reader;
use crate::definition::load::{Stories, holds_story};
use crate::definition::{Factor, Generated, Pattern};

const USUAL_TURNS: u32 = 50;
const MAX_TURNS: u32 = 1000;

#[derive(Clone, Copy)]
pub enum Subject {
    Action,
    Fact,
}

impl Reader {
    /// Also gives the story as each of its managers has it, unless it has errors.
    pub(super) fn play(
        &mut self,
        element: Element,
        stories: &mut Stories,
    ) -> (Generated, Vec<Rc<Story>>) {
        let named = element.attribute("story");
        let at = named.as_ref().map_or_else(|| element.location(), Text::location);
        let path = named.map(|text| text.as_str().trim().replace('\\', "/")).unwrap_or_default();
        let steps: Vec<&str> = path.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
        let folder = steps.join("/");
        let manager = element.attribute("manager").map(|text| {
            let name = text.collapsed().to_lowercase();
            self.check_manager(&name, &text.location());
            name
        });
        let managers = self.managers(manager.clone());
        let mut worlds = Vec::new();
        match self.has_story(stories.package, &folder, &at).then(|| stories.get(&folder)).flatten()
        {
            Some(story) => {
                for manager in managers {
                    match plotwright_managers::stage(story.clone(), manager.as_deref(), 0) {
                        Ok(stage) => worlds.push(stage.story().clone()),
                        Err(message) => self.error(&at, message, "choose another manager"),
                    }
                }
            }
            None => self.has_broken_story = true,
        }
        let targets = element.attribute("targets");
        let generated = Generated {
            folder,
            manager,
            max_turns: self.count(element, "turns", 1..=MAX_TURNS).unwrap_or(USUAL_TURNS),
            targets: targets.map_or(Vec::new(), |it| self.patterns(&it, Subject::Action, &worlds)),
        };
        (generated, worlds)
    }

    /// Those that a play can run under. Unknown ones have been reported where they were named.
    fn managers(&mut self, named: Option<String>) -> Vec<Option<String>> {
        let factor = self.varied.iter().copied().find(|&it| self.design[it].id == Factor::MANAGER);
        let names = match (named, factor) {
            (Some(name), _) => vec![name],
            (None, Some(factor)) => {
                self.feel(factor);
                self.design[factor].levels.clone()
            }
            (None, None) => return vec![None],
        };
        let exists = |name: &String| plotwright_managers::MANAGERS.iter().any(|it| it.name == name);
        names.into_iter().filter(exists).map(Some).collect()
    }

    fn has_story(&mut self, package: &Package, folder: &str, at: &Location) -> bool {
        if holds_story(&package.folder(folder)) {
            return true;
        }
        let files = package.files.keys().filter_map(|path| path.rsplit_once('/'));
        let domains = files.filter(|(_, file)| file.eq_ignore_ascii_case(Package::DOMAIN));
        let hint = did_you_mean(folder, domains.map(|(folder, _)| folder)).unwrap_or_else(|| {
            "`story` names a sub-folder that holds `domain.pddl` and `problem.pddl`".into()
        });
        let place =
            if folder.is_empty() { "the study's own folder" } else { &format!("`{folder}`") };
        self.error(at, format!("there is no story in {place}"), &hint);
        false
    }

    /// Reads `(name arg ?any) (name)`. Each must match something in one of the worlds.
    pub(super) fn patterns(
        &mut self,
        text: &Text,
        subject: Subject,
        worlds: &[Rc<Story>],
    ) -> Vec<Pattern> {
        let known: BTreeSet<String> = worlds.iter().flat_map(|it| subject.all_in(it)).collect();
        let mut patterns = Vec::new();
        for written in text.as_str().trim().split_inclusive(')').map(str::trim) {
            let at = text.locate_slice(written);
            let inside = written.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
            let Some(inside) = inside.filter(|it| !it.contains('(') && !it.trim().is_empty())
            else {
                let message = format!("expected {} in brackets", subject.noun());
                self.error(&at, message, "write it like `(open ?who gate)`");
                break;
            };
            let pattern =
                Pattern { words: inside.split_whitespace().map(str::to_lowercase).collect() };
            if !self.is_full() && !worlds.is_empty() && !known.iter().any(|it| pattern.matches(it))
            {
                let message =
                    format!("`{written}` is not {} that this story can have", subject.noun());
                self.error(&at, message, &advise(&pattern, &known));
            }
            patterns.push(pattern);
        }
        patterns
    }
}

impl Subject {
    fn noun(self) -> &'static str {
        match self {
            Self::Action => "an action",
            Self::Fact => "a fact",
        }
    }

    fn all_in(self, story: &Story) -> Vec<String> {
        let Story { task, model, .. } = story;
        match self {
            Self::Action => (task.actions.iter().map(|action| model.step_text(&action.step)))
                .chain([story.move_text(Move::Wait)])
                .collect(),
            Self::Fact => {
                task.facts.iter().chain(&task.constants).map(|it| model.fact_text(it)).collect()
            }
        }
    }
}

fn advise(pattern: &Pattern, known: &BTreeSet<String>) -> String {
    let by_name = Pattern { words: pattern.words[..1].to_vec() };
    if let Some(example) = known.iter().find(|text| by_name.matches(text)) {
        return format!("one that it can have is `{example}`");
    }
    let names: BTreeSet<&str> =
        known.iter().filter_map(|text| text.trim_matches(['(', ')']).split(' ').next()).collect();
    did_you_mean(&pattern.words[0], names).unwrap_or_else(|| "check its name in the domain".into())
}
