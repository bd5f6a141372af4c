//! The way through one trial: a pause, the story, its situations again, and questions.

use std::collections::BTreeMap;

use plotwright_story::cases::Recap;
use plotwright_story::{Outcome, Page, Paragraph, Role, Standing};

use super::agenda::Planned;
use super::form::Sheet;
use super::prompt::{Line, Prompt};
use super::{Due, TrialPage, generated, rating, scripted};
use crate::definition::{Reading, Revisit, Study, Telling};
use crate::record::What;

#[derive(Clone, Debug, Default)]
pub struct Progress {
    has_begun: bool,
    pub choices: Vec<String>,
    /// The lines read since the last choice.
    read: usize,
    forms_answered: usize,
    events: u32,
    /// The generated pages supplied so far, by the number of choices before them.
    pub pages: BTreeMap<usize, TrialPage>,
}

/// All that comes between two choices, in a trial of either kind.
#[derive(Default)]
pub struct Scene {
    pub page: Page,
    /// The page's sentences.
    pub lines: Vec<Line>,
    /// Introduces the choices.
    pub prompt: String,
    pub score: Option<f64>,
    pub attributes: Vec<(String, Standing)>,
}

impl Progress {
    pub fn follow(&mut self, what: &What) -> Option<()> {
        match (self.has_begun, what) {
            (false, What::Continued { .. }) => self.has_begun = true,
            (true, What::Read { .. }) => self.read += 1,
            (true, What::Chose { action, .. }) => {
                self.choices.push(action.clone());
                self.read = 0;
            }
            (true, What::Answered { .. }) => self.forms_answered += 1,
            _ => return None,
        }
        self.events += 1;
        Some(())
    }

    /// A guess at how much is done, from 0 towards 1, since a story's length is not known.
    pub fn share(&self) -> f32 {
        self.events as f32 / (self.events + 12) as f32
    }

    pub fn due(&self, study: &Study, planned: &Planned) -> Due<'static> {
        if !self.has_begun {
            let title = planned.source(study).1.title.clone();
            let paragraphs =
                title.into_iter().chain(["Go on when you are ready.".into()]).collect();
            return Due::Prompt(Prompt::Ready { title: planned.heading.clone(), paragraphs });
        }
        self.in_story(study, planned).unwrap_or_else(|turn| {
            Due::Page(planned.play.clone().expect("only a generated trial lacks pages"), turn)
        })
    }

    /// An error is the turn whose page is needed first.
    fn in_story(&self, study: &Study, planned: &Planned) -> Result<Due<'static>, usize> {
        let (block, item) = planned.source(study);
        let scene = self.scene(study, planned, self.choices.len())?;
        let is_over = scene.page.choices.is_empty();
        let prompt = match block.reading {
            Reading::Sentence if self.read < scene.lines.len() => {
                Prompt::Sentence(scene.lines[self.read].clone())
            }
            Reading::Sentence if !is_over => {
                Prompt::Choice { prompt: scene.prompt, choices: scene.page.choices }
            }
            Reading::Page if !is_over || (self.read == 0 && !scene.lines.is_empty()) => {
                let unread = (self.read == 0).then(|| whole(&scene.lines));
                Prompt::Page { page: scene.page, unread }
            }
            _ => {
                let forms = (item.forms.iter())
                    .filter_map(|form| Sheet::of(study, form, &planned.levels, &[]));
                let last = self.pages.get(&self.choices.len()).filter(|_| item.is_rated);
                let recap = last.and_then(|page| page.recap.as_ref());
                let ratings = recap.into_iter().flat_map(rating::sheets);
                let mut sheets = ratings.chain(self.revisits(study, planned)?).chain(forms);
                match sheets.nth(self.forms_answered) {
                    Some(sheet) => Prompt::Form(sheet),
                    None => return Ok(Due::Event(ended(scene, planned, recap))),
                }
            }
        };
        Ok(Due::Prompt(prompt))
    }

    fn scene(&self, study: &Study, planned: &Planned, turn: usize) -> Result<Scene, usize> {
        Ok(match &planned.source(study).1.telling {
            Telling::Scripted(beats) => {
                scripted::scene(beats, &planned.levels, &self.choices[..turn])
            }
            Telling::Generated(story) => {
                generated::scene(story, self.pages.get(&turn).ok_or(turn)?, turn)
            }
        })
    }

    fn revisits(&self, study: &Study, planned: &Planned) -> Result<Vec<Sheet>, usize> {
        let mut waiting: Vec<&Revisit> = planned.source(study).1.revisits.iter().collect();
        let mut sheets = Vec::new();
        for (turn, action) in self.choices.iter().enumerate() {
            if waiting.is_empty() {
                break;
            }
            let before = self.scene(study, planned, turn)?.page;
            let after = self.scene(study, planned, turn + 1)?.page;
            waiting.retain(|revisit| {
                if !fits(revisit, &before, action) {
                    return true;
                }
                if let Some(mut sheet) = Sheet::of(study, &revisit.form, &planned.levels, &[]) {
                    let outcome = revisit.shows_outcome.then_some((action.as_str(), &after));
                    sheet.context.extend(retell(&before, outcome));
                    sheet.about = revisit.id.clone().or_else(|| Some(format!("turn {}", turn + 1)));
                    sheets.push(sheet);
                }
                revisit.id.is_none()
            });
        }
        Ok(sheets)
    }
}

fn whole(lines: &[Line]) -> Line {
    Line {
        text: lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" "),
        is_target: lines.iter().any(|line| line.is_target),
        shows_revision: lines.iter().any(|line| line.shows_revision),
    }
}

fn ended(scene: Scene, planned: &Planned, recap: Option<&Recap>) -> What {
    // A generated story that stops with no ending has met its turn limit.
    let usual = if planned.play.is_some() { Outcome::OnTrack } else { Outcome::Finished };
    let outcome = scene.page.ending.as_ref().map_or(usual, |ending| ending.outcome);
    let Scene { page, score, attributes, .. } = scene;
    let (ending, recap) = (page.ending.map(|it| it.title), recap.cloned().map(Box::new));
    What::TrialEnded { outcome, ending, score, attributes, recap }
}

fn fits(revisit: &Revisit, page: &Page, action: &str) -> bool {
    revisit.facts.iter().all(|pattern| page.facts.iter().any(|fact| pattern.matches(fact)))
        && (revisit.chose.is_empty() || revisit.chose.iter().any(|it| it.matches(action)))
}

/// A situation, and then either its choices or the one made and what came of it.
fn retell(page: &Page, outcome: Option<(&str, &Page)>) -> Vec<String> {
    let mut text: Vec<String> = page.paragraphs.iter().map(Paragraph::text).collect();
    let Some((action, after)) = outcome else {
        text.push("Your choices were:".into());
        text.extend(page.choices.iter().map(|choice| format!("• {}", choice.text)));
        return text;
    };
    let chosen = page.choices.iter().filter(|choice| choice.action == action);
    text.extend(chosen.map(|choice| format!("You chose: {}", choice.text)));
    let results = after.paragraphs.iter().filter(|paragraph| paragraph.role != Role::Situation);
    text.extend(results.map(Paragraph::text));
    text
}
