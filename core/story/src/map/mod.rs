//! A top-down map, worked out from the pages so far and from nothing else.
//!
//! `sight` reads one page, `atlas` remembers the rooms and where they were put, and `draw` turns
//! both into a [`Map`] with the measures of `geometry`.

mod atlas;
mod draw;
mod geometry;
pub mod icons;
mod sight;

use serde::{Deserialize, Serialize};

use crate::{Figure, Page, Playthrough, Stage};
use atlas::Atlas;
pub use geometry::{Heading, Point, ROOM};
use sight::Sight;

/// Why a map can have no rooms.
pub const NO_PLACES: &str = "There is no map, because this page does not say where anyone or \
    anything is. A map is drawn from facts such as (at player hall).";

/// One floor, in pixels. Choices are indices into the page's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    pub size: Point,
    /// Where to look.
    pub focus: Point,
    pub rooms: Vec<Room>,
    pub ways: Vec<Way>,
    pub tokens: Vec<Token>,
    pub carried: Vec<Item>,
}

/// Anything on the map that can be picked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub id: String,
    pub name: String,
    pub icon: String,
    /// Such as "locked", or "with the guard".
    pub notes: Vec<String>,
    /// The choices that involve it.
    pub choices: Vec<usize>,
    /// The one among them that leads there or through it, if there is just one.
    pub travel: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub item: Item,
    pub centre: Point,
    pub light: Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Light {
    Here,
    /// Someone or something there is seen.
    Seen,
    Visited,
    /// Only the way to it has been seen.
    Unvisited,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// From wall to wall.
    pub path: Vec<Point>,
    /// Set for a way out of the player's room.
    pub exit: Option<Exit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exit {
    /// The door, or with none the room beyond.
    pub item: Item,
    pub is_door: bool,
    /// Whether any choice leads through it.
    pub is_open: bool,
    pub spot: Point,
    pub heading: Heading,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub item: Item,
    /// A place is a way to another floor.
    pub kind: Figure,
    /// The way that it has just walked. It stands at the last point.
    pub route: Vec<Point>,
    /// Below 100 in a crowded room.
    pub percent: i32,
    /// Whether it was seen to walk out of sight.
    pub is_leaving: bool,
}

impl Map {
    /// The map beside the last of the pages.
    pub fn of(pages: &[Page]) -> Self {
        let mut atlas = Atlas::default();
        pages.iter().fold(Self::default(), |_, page| atlas.turn_to(page))
    }
}

impl Atlas {
    fn turn_to(&mut self, page: &Page) -> Map {
        let sight = Sight::of(page, |id| self.sites.contains_key(id));
        let before = self.learn(&sight);
        draw::map(self, &sight, &before)
    }
}

/// Gives what [`Map::of`] does, but reads each page once while play goes forward on one stage.
#[derive(Default)]
pub struct Mapper {
    /// The choices that led to `map`.
    choices: Option<Vec<String>>,
    atlas: Atlas,
    map: Map,
}

impl Mapper {
    pub fn map(&mut self, stage: &Stage, playthrough: &Playthrough) -> Map {
        let choices = playthrough.choices(stage);
        let known = self.choices.take().filter(|known| choices.starts_with(known));
        if known.is_none() {
            self.atlas = Atlas::default();
        }
        let turns = playthrough.arrivals().zip(playthrough.turns());
        for (previous, turn) in turns.skip(known.map_or(0, |known| known.len() + 1)) {
            self.map = self.atlas.turn_to(&stage.page(previous, turn));
        }
        self.choices = Some(choices);
        self.map.clone()
    }
}
