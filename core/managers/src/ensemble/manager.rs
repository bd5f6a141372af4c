//! Turns a run into pages: one at each of the reader's questions, and one at the end of a level.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use plotwright_pddl::model::ObjectId;
use plotwright_story::panel::Panel;
use plotwright_story::saga::{Chapter, Event, Reading};
use plotwright_story::{Bearing, Insight, Manager, Move, Response, Story, Turn};

use super::{Pause, Planners, Run, panels};

pub(crate) struct Ensemble {
    story: Rc<Story>,
    planners: Planners,
}

/// The seed and the moves decide the rest, so only they are compared.
#[derive(Clone)]
pub(crate) struct Bookmark {
    seed: u64,
    moves: Vec<Move>,
    vantage: Option<ObjectId>,
    run: Run,
    pause: Pause,
}

impl PartialEq for Bookmark {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, &self.moves) == (other.seed, &other.moves)
    }
}

impl Eq for Bookmark {}

impl Hash for Bookmark {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.seed, &self.moves).hash(hasher);
    }
}

impl Bookmark {
    /// Whether the pause is one for the character being followed.
    fn is_for_reader(&self) -> bool {
        let (Some(vantage), Some(scene)) = (self.vantage, &self.run.scene) else { return true };
        let world = &self.run.saga().levels[scene.level].world;
        let Some(agent) = world.agents.iter().position(|agent| agent.who == vantage) else {
            return self.pause == Pause::StoryEnded;
        };
        match self.pause {
            Pause::Question(action) => {
                let deed = &world.deeds[action.index()];
                deed.agent == Some(agent) || deed.involved.contains(&agent)
            }
            Pause::LevelEnded(_) => scene.agents[agent].has_joined,
            Pause::StoryEnded => true,
        }
    }
}

impl Ensemble {
    pub fn new(story: Rc<Story>) -> Self {
        Self { story, planners: Planners::default() }
    }

    fn read_on(&mut self, mut bookmark: Bookmark, mut answer: Option<bool>) -> Response<Bookmark> {
        let first = bookmark.run.events().len();
        loop {
            bookmark.run.answer(answer.take());
            bookmark.pause = bookmark.run.advance(&mut self.planners);
            if bookmark.is_for_reader() {
                return self.page(bookmark, Some(first));
            }
        }
    }

    /// Tells the events from the `first` on, or else the whole story so far.
    fn page(&self, bookmark: Bookmark, first: Option<usize>) -> Response<Bookmark> {
        let Bookmark { run, pause, vantage, .. } = &bookmark;
        let question = match (pause, &run.scene) {
            (&Pause::Question(action), Some(scene)) if bookmark.is_for_reader() => {
                Some((action, scene.state.clone()))
            }
            _ => None,
        };
        let level = run.scene.as_ref().map_or(0, |scene| scene.level);
        let chapter = Chapter {
            vantage: *vantage,
            is_recap: first.is_none(),
            events: run.events()[first.unwrap_or(0)..].to_vec(),
            level,
            question,
            // The next level may be one that the character has no part in.
            next: match *pause {
                Pause::LevelEnded(next) if vantage.is_none() => Some(next),
                _ => None,
            },
        };
        let is_over = *pause == Pause::StoryEnded;
        let observation = self.story.observe_chapter(chapter, run.record(), is_over);
        // Every way leads to an ending, since levels are finite and none is played twice.
        let steps_left = if is_over { 0 } else { 1 + run.levels_ahead() };
        Response {
            turn: Turn { observation, steps_left: Some(steps_left), memory: bookmark },
            revision: None,
        }
    }
}

impl Manager for Ensemble {
    type Memory = Bookmark;

    const IS_RANDOM: bool = true;

    fn open(&mut self, seed: u64) -> Response<Bookmark> {
        let run = Run::new(self.story.clone(), seed).expect("the registry gives it an ensemble");
        self.read_on(
            Bookmark { seed, moves: Vec::new(), vantage: None, run, pause: Pause::LevelEnded(0) },
            None,
        )
    }

    fn respond(&mut self, turn: &Turn<Bookmark>, choice: Move) -> Response<Bookmark> {
        let mut bookmark = turn.memory.clone();
        bookmark.moves.push(choice);
        match self.story.reading(choice) {
            Some(Reading::Follow(vantage)) => self.page(Bookmark { vantage, ..bookmark }, None),
            Some(Reading::Yes) => self.read_on(bookmark, Some(true)),
            Some(Reading::No) => self.read_on(bookmark, Some(false)),
            Some(Reading::ReadOn) | None => self.read_on(bookmark, None),
        }
    }

    fn bearings(&mut self, turn: &Turn<Bookmark>) -> Vec<Bearing> {
        vec![Bearing::Constituent; turn.observation.choices.len()]
    }

    fn insight(&mut self, turn: &Turn<Bookmark>) -> Insight {
        let state = turn.memory.run.record();
        Insight {
            state: state.into(),
            plan: None,
            worlds: vec![state.into()],
            has_all_worlds: true,
            is_exact: true,
            chance: None,
        }
    }

    fn panels(&mut self, turn: &Turn<Bookmark>, _: Option<(&Turn<Bookmark>, Move)>) -> Vec<Panel> {
        panels::of(&self.story, &turn.memory.run)
    }

    fn chronicle(bookmark: &Bookmark) -> &[Rc<Event>] {
        bookmark.run.events()
    }

    fn work(&self) -> u64 {
        self.planners.work
    }

    fn bytes(bookmark: &Bookmark) -> usize {
        // The events themselves are shared between turns; this counts a page's worth as new.
        4096 + size_of_val(bookmark.run.events()) + size_of_val(&*bookmark.moves)
    }
}
