//! The scenes of a story that `study.xml` spells out.

use plotwright_story::{Choice, Paragraph, Passage, Role};

use super::prompt::Line;
use super::trial::Scene;
use crate::definition::{Beat, When, shown};

/// What follows the choices, up to the next fork or the end.
pub fn scene(beats: &[When<Beat>], levels: &[String], choices: &[String]) -> Scene {
    let mut scene = Scene::default();
    let mut choices = choices.iter();
    let mut open = vec![shown(beats, levels)];
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            None => drop(open.pop()),
            Some(Beat::Prose(sentences)) => scene.tell(sentences, false),
            Some(Beat::Target(sentence)) => scene.tell(std::slice::from_ref(sentence), true),
            Some(Beat::Fork { prompt, branches }) => {
                let mut branches = shown(branches, levels);
                let Some(chosen) = choices.next() else {
                    scene.prompt.clone_from(prompt);
                    scene.page.paragraphs.push(paragraph(Role::Situation, prompt.clone()));
                    scene.page.choices = branches
                        .map(|branch| Choice {
                            action: branch.id.clone(),
                            text: branch.text.clone(),
                        })
                        .collect();
                    break;
                };
                scene = Scene::default();
                let taken = branches.find(|branch| branch.id == *chosen);
                open.extend(taken.map(|branch| shown(&branch.beats, levels)));
            }
        }
    }
    scene
}

impl Scene {
    fn tell(&mut self, sentences: &[String], is_target: bool) {
        let line = |text: &String| Line { text: text.clone(), is_target, shows_revision: false };
        self.lines.extend(sentences.iter().map(line));
        self.page.paragraphs.push(paragraph(Role::Happened, sentences.join(" ")));
    }
}

fn paragraph(role: Role, text: String) -> Paragraph {
    Paragraph { role, passages: vec![Passage { text, about: Vec::new() }] }
}
