//! Who gets which conditions, and in what order.
//!
//! A cell is a number in mixed radix: a digit for each between-participant factor, one for the
//! list and one for the order of the within-participant conditions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Study;
use crate::record::{self, Assignment, Header, Origin, Recruit};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Factor {
    pub id: String,
    pub assign: Assign,
    /// No two factors share a level's name.
    pub levels: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assign {
    /// A participant meets one level.
    Between,
    /// A participant meets each story at one level, and the lists form a Latin square.
    Lists,
    /// A participant meets each story at every level.
    Within,
}

impl Factor {
    /// The factor whose levels are managers.
    pub const MANAGER: &str = "manager";
    /// The names, among a header's factors, of the list and of the order of conditions.
    pub const LIST: &str = "list";
    pub const ORDER: &str = "order";
}

/// A number that depends on the words alone, and is the same on every platform.
pub(crate) fn draw(words: &[&str]) -> u32 {
    let digest = Sha256::digest(words.join("\0"));
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

impl Study {
    /// How many different assignments there are, apart from seeds. At least 1.
    pub fn cells(&self) -> u32 {
        self.crossed(Assign::Between) * self.crossed(Assign::Lists) * self.orders()
    }

    /// What a cell stands for: each between-participant factor's level, and the list and the order
    /// if there are several.
    pub fn factors(&self, cell: u32) -> BTreeMap<String, String> {
        let between = self.assigned(Assign::Between).map(|factor| factor.id.clone());
        let mut factors: BTreeMap<_, _> = between.zip(self.between(cell)).collect();
        if self.crossed(Assign::Lists) > 1 {
            factors.insert(Factor::LIST.into(), (self.list(cell) + 1).to_string());
        }
        if self.orders() > 1 {
            let rounds: Vec<String> = self.rounds(cell).iter().map(|it| it.join("+")).collect();
            factors.insert(Factor::ORDER.into(), rounds.join(", "));
        }
        factors
    }

    /// The cell for a participant's id, where no collector balances them. The seed must not come
    /// from the id too: it is exported, so anyone who knew an id could find that person's record.
    pub fn cell_for(&self, participant: &str) -> u32 {
        draw(&["cell", &self.id, participant]) % self.cells()
    }

    pub fn header(
        &self,
        pseudonym: String,
        origin: Origin,
        assignment: Assignment,
        recruit: Option<Recruit>,
    ) -> record::Header {
        let (study, revision) = (self.id.clone(), self.revision.clone());
        let factors = self.factors(assignment.cell);
        Header { study, revision, pseudonym, origin, assignment, factors, recruit }
    }

    /// Every combination of the within-participant levels, in a fixed order. A preference is
    /// between these.
    pub(crate) fn versions(&self) -> Vec<Vec<String>> {
        (0..self.crossed(Assign::Within)).map(|it| self.levels(Assign::Within, it)).collect()
    }

    pub(crate) fn between(&self, cell: u32) -> Vec<String> {
        self.levels(Assign::Between, cell)
    }

    /// The levels that the cell's list gives to the story at this place in the Latin square.
    pub(crate) fn listed(&self, cell: u32, place: u32) -> Vec<String> {
        self.levels(Assign::Lists, self.list(cell) + place)
    }

    /// The versions in the cell's order: a row of a Williams square, in which each version comes
    /// equally often in each place and straight after each other version.
    pub(crate) fn rounds(&self, cell: u32) -> Vec<Vec<String>> {
        let count = self.crossed(Assign::Within);
        let row =
            cell / self.crossed(Assign::Between) / self.crossed(Assign::Lists) % self.orders();
        let zigzag =
            |place: u32| if place % 2 == 1 { place.div_ceil(2) } else { count - place / 2 };
        let mut rounds: Vec<_> =
            (0..count).map(|place| self.levels(Assign::Within, zigzag(place) + row)).collect();
        if row >= count {
            rounds.reverse();
        }
        rounds
    }

    /// How many combinations there are of the levels of the factors that are assigned this way.
    pub(crate) fn crossed(&self, assign: Assign) -> u32 {
        self.assigned(assign).map(|factor| factor.levels.len() as u32).product()
    }

    fn assigned(&self, assign: Assign) -> impl Iterator<Item = &Factor> {
        self.design.iter().filter(move |factor| factor.assign == assign)
    }

    /// One of those combinations. The numbers wrap round.
    fn levels(&self, assign: Assign, mut combination: u32) -> Vec<String> {
        let level = |factor: &Factor| {
            let count = factor.levels.len() as u32;
            let digit = combination % count;
            combination /= count;
            factor.levels[digit as usize].clone()
        };
        self.assigned(assign).map(level).collect()
    }

    fn list(&self, cell: u32) -> u32 {
        cell / self.crossed(Assign::Between) % self.crossed(Assign::Lists)
    }

    /// A square of odd size is balanced only together with its mirror image.
    fn orders(&self) -> u32 {
        match self.crossed(Assign::Within) {
            count if count > 1 && count % 2 == 1 => 2 * count,
            count => count,
        }
    }
}
