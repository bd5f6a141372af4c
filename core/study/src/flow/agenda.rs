//! Lays a study out as the tasks of one participant.

use super::form::Sheet;
use crate::definition::{Assign, Block, Factor, Item, Part, Reading, Study, Telling, draw, shown};
use crate::record::{Assignment, Play, Trial};
use crate::screen::Screen;

#[derive(Clone, Debug)]
pub enum Task {
    /// Consent, or a screen of which only the time is recorded.
    Plain {
        name: String,
        screen: Screen,
    },
    Form(Sheet),
    Trial(Planned),
    /// The offer of another play. Declining it skips to `end`.
    Again {
        end: usize,
    },
}

impl Task {
    /// Roughly how long it takes.
    pub fn weight(&self) -> f32 {
        match self {
            Self::Again { .. } => 0.0,
            Self::Plain { .. } => 1.0,
            Self::Form(_) => 3.0,
            Self::Trial(Planned { play: None, .. }) => 8.0,
            Self::Trial(_) => 24.0,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Planned {
    block: usize,
    item: usize,
    /// Every level in force.
    pub levels: Vec<String>,
    condition: String,
    repeat: u32,
    pub play: Option<Play>,
    /// The title of the pause before it, which never names a condition.
    pub heading: String,
}

impl Planned {
    pub fn source<'a>(&self, study: &'a Study) -> (&'a Block, &'a Item) {
        let block = study.blocks().nth(self.block).expect("it was planned from this study");
        (block, &block.items[self.item])
    }

    pub fn label(&self, study: &Study, index: u32) -> Trial {
        let (block, item) = self.source(study);
        Trial {
            index,
            item: item.id.clone(),
            condition: self.condition.clone(),
            is_practice: block.is_practice,
            repeat: self.repeat,
            play: self.play.clone(),
        }
    }
}

/// How a participant knows the version that they met in this round.
pub fn version_name(round: usize) -> String {
    format!("Version {}", round + 1)
}

pub fn of(study: &Study, assignment: Assignment) -> Vec<Task> {
    let mut layout = Layout { study, assignment, tasks: Vec::new(), blocks: 0, listed: 0 };
    let levels = study.between(assignment.cell);
    for part in &study.parts {
        match part {
            Part::Consent(notice) | Part::Notice(notice) => {
                let title = notice.title.clone();
                let paragraphs = shown(&notice.paragraphs, &levels).cloned().collect();
                let screen = match part {
                    Part::Consent(_) => Screen::Consent { title, paragraphs },
                    _ => Screen::Text { title, paragraphs },
                };
                layout.tasks.push(Task::Plain { name: notice.name.clone(), screen });
            }
            Part::Tutorial => {
                let task = |screen| Task::Plain { name: "tutorial".into(), screen };
                layout.tasks.extend(tutorial(study).into_iter().map(task));
            }
            Part::Form(form) => {
                let sheet = Sheet::of(study, form, &levels, &study.rounds(assignment.cell));
                layout.tasks.extend(sheet.map(Task::Form));
            }
            Part::Block(block) => layout.block(block),
        }
    }
    layout.tasks
}

struct Layout<'a> {
    study: &'a Study,
    assignment: Assignment,
    tasks: Vec<Task>,
    blocks: usize,
    /// The stories so far in the Latin square, which runs on from block to block.
    listed: u32,
}

impl Layout<'_> {
    fn block(&mut self, block: &Block) {
        let (study, cell) = (self.study, self.assignment.cell);
        let factors = || block.factors.iter().map(|&factor| &study.design[factor]);
        let varied = |mut levels: Vec<String>| {
            levels.retain(|level| factors().any(|factor| factor.levels.contains(level)));
            levels
        };
        let mut rounds = Vec::new();
        for round in study.rounds(cell).into_iter().map(varied) {
            if !rounds.contains(&round) {
                rounds.push(round);
            }
        }
        for (round, within) in rounds.iter().enumerate() {
            for (place, item) in self.order(block, round).into_iter().enumerate() {
                let listed = varied(study.listed(cell, self.listed + item as u32));
                let levels = [study.between(cell), listed, within.clone()].concat();
                let level_of = |factor: &Factor| {
                    factor.levels.iter().find(|level| levels.contains(level)).cloned()
                };
                let condition: Vec<String> = factors().filter_map(level_of).collect();
                let manager = factors().find(|it| it.id == Factor::MANAGER).and_then(level_of);
                let version = (rounds.len() > 1).then(|| version_name(round));
                let planned = Planned {
                    block: self.blocks,
                    item,
                    levels,
                    condition: condition.join("+"),
                    repeat: 0,
                    play: None,
                    heading: heading(block, place, version),
                };
                self.plays(&block.items[item], &planned, manager);
            }
        }
        if factors().any(|factor| factor.assign == Assign::Lists) {
            self.listed += block.items.len() as u32;
        }
        self.blocks += 1;
    }

    fn order(&self, block: &Block, round: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..block.items.len()).collect();
        if block.is_shuffled {
            order.sort_by_cached_key(|&item| self.draw("order", &block.items[item], round as u32));
        }
        order
    }

    fn plays(&mut self, item: &Item, first: &Planned, manager: Option<String>) {
        let end = self.tasks.len() + (2 * item.max_plays - item.min_plays) as usize;
        for repeat in 0..item.max_plays {
            if repeat >= item.min_plays {
                self.tasks.push(Task::Again { end });
            }
            let mut planned = Planned { repeat, ..first.clone() };
            if item.max_plays > 1 {
                planned.heading += &format!(", play {}", repeat + 1);
            }
            if let Telling::Generated(generated) = &item.telling {
                planned.play = Some(Play {
                    folder: generated.folder.clone(),
                    manager: generated.manager.clone().or(manager.clone()),
                    seed: self.draw("play", item, repeat),
                });
            }
            self.tasks.push(Task::Trial(planned));
        }
    }

    fn draw(&self, purpose: &str, item: &Item, number: u32) -> u32 {
        draw(&[purpose, &self.assignment.seed.to_string(), &item.id, &number.to_string()])
    }
}

fn heading(block: &Block, place: usize, version: Option<String>) -> String {
    let noun = if block.is_practice { "Practice story" } else { "Story" };
    let story = format!("{noun} {} of {}", place + 1, block.items.len());
    match (version, block.items.len()) {
        (Some(version), 1) => version,
        (Some(version), _) => format!("{version}: {story}"),
        (None, 1) if block.is_practice => noun.to_owned(),
        (None, 1) => "The story".to_owned(),
        (None, _) => story,
    }
}

fn tutorial(study: &Study) -> Vec<Screen> {
    let text = |paragraphs: &[&str]| Screen::Text {
        title: "How to take part".into(),
        paragraphs: paragraphs.iter().map(|&paragraph| paragraph.into()).collect(),
    };
    let choice = |prompt: &str| Screen::Choice {
        prompt: prompt.into(),
        options: vec!["The first option".into(), "The second option".into()],
    };
    let touch = "On a touch screen, tap instead of pressing keys.";
    if study.blocks().all(|block| block.reading == Reading::Page) {
        let keys = "Read each page, then choose what to do. When there are two options, F takes \
                    the first and J the second. When there are more, use the number keys.";
        return vec![text(&[keys, touch]), choice("Try it now, and take either option.")];
    }
    vec![
        text(&["Rest your thumbs on the space bar, and your index fingers on F and J.", touch]),
        Screen::Sentence("You will read one sentence at a time: press Space for the next.".into()),
        Screen::Sentence("You cannot go back, so read each one at your usual pace.".into()),
        choice("F takes the first option, and J the second. Try F now."),
        choice("Now try J."),
    ]
}
