//! Two sides, whose soldiers fight one to one.

use plotwright_story::saga::{Army, Battle};

use super::oracle::Oracle;

#[derive(Clone, Copy)]
struct Company {
    army: usize,
    strength: u32,
    soldiers: u32,
}

#[derive(Clone)]
pub(super) struct Field {
    sides: [Vec<Company>; 2],
    at_start: [u32; 2],
    pub is_over: bool,
}

fn total(companies: &[Company]) -> u32 {
    companies.iter().fold(0, |sum, it| sum.saturating_add(it.soldiers))
}

/// Takes one soldier, from any company in proportion to its size.
fn call_up(companies: &mut [Company], oracle: &mut Oracle) -> usize {
    let index = match companies {
        [_] => 0,
        _ => oracle.pick_weighted(companies.iter().map(|it| it.soldiers)),
    };
    companies[index].soldiers -= 1;
    index
}

impl Field {
    /// Soldiers leave `reserves`, which are by army, until [`Self::disband`].
    pub fn muster(battle: &Battle, armies: &[Army], reserves: &mut [u32], record: &[u64]) -> Self {
        let sides = battle.sides.each_ref().map(|side| {
            let joining = side.troops.iter().filter(|troops| troops.joins.holds(record));
            let companies = joining.map(|troops| {
                let soldiers = troops.count.min(reserves[troops.army]);
                reserves[troops.army] -= soldiers;
                Company { army: troops.army, strength: armies[troops.army].strength, soldiers }
            });
            companies.collect::<Vec<_>>()
        });
        Self { at_start: sides.each_ref().map(|side| total(side)), sides, is_over: false }
    }

    pub fn disband(self, reserves: &mut [u32]) {
        self.sides.iter().flatten().for_each(|company| reserves[company.army] += company.soldiers);
    }

    pub fn left(&self) -> [u32; 2] {
        self.sides.each_ref().map(|side| total(side))
    }

    /// If both would, the one with the smaller share left does.
    pub fn retreating(&self, battle: &Battle) -> Option<usize> {
        let (left, at_start) = (self.left().map(u64::from), self.at_start.map(u64::from));
        let is_broken = |&side: &usize| {
            100 * left[side] <= at_start[side] * u64::from(battle.sides[side].retreat)
        };
        (0..2)
            .filter(is_broken)
            .min_by_key(|&side| (left[side] > 0, left[side] * at_start[1 - side]))
    }

    /// Returns each side's losses.
    pub fn fight_round(&mut self, battle: &Battle, oracle: &mut Oracle) -> [u32; 2] {
        let before = self.left();
        let smaller = usize::from(before[1] < before[0]);
        let (mut waiting, mut counts) = (self.sides.clone(), before);
        loop {
            for _ in 0..counts[0].min(counts[1]) {
                let pair = waiting.each_mut().map(|side| call_up(side, oracle));
                let [first, second] = [0, 1].map(|side| self.sides[side][pair[side]].strength);
                let loser = usize::from(oracle.favours(first, second));
                self.sides[loser][pair[loser]].soldiers -= 1;
            }
            waiting[smaller].clone_from(&self.sides[smaller]);
            counts = waiting.each_ref().map(|side| total(side));
            if !battle.fights_on || counts.contains(&0) {
                break;
            }
        }
        let left = self.left();
        [0, 1].map(|side| before[side] - left[side])
    }

    /// A fight with one of a side's soldiers, if it has any: that soldier's army, and whether the
    /// challenger won.
    pub fn challenge(
        &mut self,
        side: usize,
        strength: u32,
        oracle: &mut Oracle,
    ) -> Option<(usize, bool)> {
        let companies = Some(&mut self.sides[side]).filter(|side| total(side) > 0)?;
        let index = call_up(companies, oracle);
        let has_won = oracle.favours(strength, companies[index].strength);
        companies[index].soldiers += u32::from(!has_won);
        Some((companies[index].army, has_won))
    }
}
