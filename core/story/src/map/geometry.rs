//! Rooms stand on a grid, and the ways between them run in its gutters.

use serde::{Deserialize, Serialize};

/// Across, then down.
pub type Point = (i32, i32);

pub const ROOM: Point = (204, 156);
const GUTTER: i32 = 40;
const TITLE: i32 = 26;
/// How far from the middle of a wall a winding way starts, to leave room for a straight one.
const ASIDE: i32 = 46;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    East,
    South,
    West,
    North,
    Up,
    Down,
}

impl Heading {
    pub(super) const COMPASS: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    pub(super) fn named(word: &str) -> Option<Self> {
        Some(match word {
            "east" => Self::East,
            "south" => Self::South,
            "west" => Self::West,
            "north" => Self::North,
            "up" | "upstairs" => Self::Up,
            "down" | "downstairs" => Self::Down,
            _ => return None,
        })
    }

    pub(super) fn opposite(self) -> Self {
        match self {
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::North => Self::South,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub(super) fn step(self, (x, y): Point) -> Point {
        match self {
            Self::East => (x + 1, y),
            Self::South => (x, y + 1),
            Self::West => (x - 1, y),
            Self::North => (x, y - 1),
            Self::Up | Self::Down => (x, y),
        }
    }

    pub(super) fn between(from: Point, to: Point) -> Self {
        match (to.0 - from.0, to.1 - from.1) {
            (1.., _) => Self::East,
            (..=-1, _) => Self::West,
            (_, 1..) => Self::South,
            _ => Self::North,
        }
    }
}

pub fn centre((column, row): Point) -> Point {
    (
        GUTTER + ROOM.0 / 2 + column * (ROOM.0 + GUTTER),
        GUTTER + ROOM.1 / 2 + row * (ROOM.1 + GUTTER),
    )
}

/// The size of a map whose last column and row are these.
pub fn size(last: Point) -> Point {
    let (x, y) = centre(last);
    (x + ROOM.0 / 2 + GUTTER, y + ROOM.1 / 2 + GUTTER)
}

/// From the wall of one cell's room to the wall of another's, through no room.
pub fn way(from: Point, to: Point) -> Vec<Point> {
    if from > to {
        return way(to, from).into_iter().rev().collect();
    }
    let ((ax, ay), (bx, by)) = (centre(from), centre(to));
    let (wall_x, wall_y) = (ROOM.0 / 2, ROOM.1 / 2);
    let (lane_x, lane_y) = (ax + wall_x + GUTTER / 2, wall_y + GUTTER / 2);
    match (to.0 - from.0, to.1 - from.1) {
        (1, 0) => vec![(ax + wall_x, ay), (bx - wall_x, by)],
        (0, 1) => vec![(ax, ay + wall_y), (bx, by - wall_y)],
        (0, _) => {
            let (top, bottom) = (ay + ASIDE, by - ASIDE);
            vec![(ax + wall_x, top), (lane_x, top), (lane_x, bottom), (bx + wall_x, bottom)]
        }
        (_, 0) => {
            let (left, right, lane) = (ax + ASIDE, bx - ASIDE, ay + lane_y);
            vec![(left, ay + wall_y), (left, lane), (right, lane), (right, by + wall_y)]
        }
        (_, rows) => {
            let down = rows.signum();
            let (start, lane, end) = (ay + down * ASIDE, by - down * lane_y, bx - ASIDE);
            let last = (end, by - down * wall_y);
            vec![(ax + wall_x, start), (lane_x, start), (lane_x, lane), (end, lane), last]
        }
    }
}

/// Where one of a room's `count` slots is, and the size of what stands there, in percent.
pub fn slot(cell: Point, index: usize, count: usize) -> (Point, i32) {
    let rows = (2..).find(|rows| rows * (rows * 3 / 2) >= count as i32).unwrap_or(2);
    let (columns, index) = (rows * 3 / 2, index as i32);
    let (width, height) = (ROOM.0 - 12, ROOM.1 - TITLE - 6);
    let (x, y) = centre(cell);
    // The middle fills first, as a narrow screen cuts off the sides of the rooms next door.
    let across = (2 * ((index + columns / 2) % columns) + 1) * width / (2 * columns);
    let down = (2 * (index / columns) + 1) * height / (2 * rows);
    ((x - width / 2 + across, y - ROOM.1 / 2 + TITLE + down), 200 / rows)
}
