//! Tells a battle by its toll, not round by round.

use std::collections::BTreeMap;

use super::Teller;
use crate::prose::english::sentence;
use crate::saga::{Event, What};

/// What has happened in a battle since it was last told.
#[derive(Default)]
pub struct Toll {
    fallen: [u32; 2],
    /// By agent.
    kills: BTreeMap<usize, u32>,
}

impl Teller<'_> {
    pub(super) fn battle(&mut self, event: &Event) {
        let Some(battle) = &self.saga.levels[self.level].battle else { return };
        let sides = battle.sides.each_ref().map(|side| side.object);
        let writer = self.sheet.writer;
        match (&event.what, event.agent) {
            (What::Round { fallen, .. }, _) => {
                if event.turn == 1 && !self.story.script.authored_only {
                    let [first, second] = sides.map(|side| writer.name(side));
                    self.say(None, sentence(&[&*first, "and", &second, "join battle"]), Vec::new());
                }
                self.toll.fallen = [0, 1].map(|side| self.toll.fallen[side] + fallen[side]);
            }
            (What::Fought { has_won: true, .. }, Some(agent)) => {
                *self.toll.kills.entry(agent).or_default() += 1;
            }
            (What::Fought { .. }, Some(agent)) => {
                let known = &self.world().agents[agent];
                self.tell_kills(agent);
                if !self.outcomes(event) {
                    let enemy = writer.name(sides[usize::from(known.side == Some(0))]);
                    self.say_of(event.agent, known.who, "die", &format!("fighting {enemy}"));
                }
            }
            (&What::Retreated { side }, _) => {
                self.tell_toll();
                if !self.outcomes(event) {
                    self.say_of(None, sides[side], "give", "up the field");
                }
            }
            _ => {}
        }
    }

    pub(super) fn tell_toll(&mut self) {
        while let Some(&agent) = self.toll.kills.keys().next() {
            self.tell_kills(agent);
        }
        let fallen = std::mem::take(&mut self.toll.fallen);
        let Some(battle) =
            self.saga.levels[self.level].battle.as_ref().filter(|_| fallen != [0, 0])
        else {
            return;
        };
        let [first, second] = battle.sides.each_ref().map(|side| side.object);
        let (other, unit) =
            (self.sheet.writer.name(second), if fallen[0] == 1 { "soldier" } else { "soldiers" });
        let others = if fallen[1] == 0 { "none".to_string() } else { number(fallen[1]) };
        self.say_of(
            None,
            first,
            "lose",
            &format!("{} {unit}, and {other} {others}", number(fallen[0])),
        );
    }

    fn tell_kills(&mut self, agent: usize) {
        let Some(kills) = self.toll.kills.remove(&agent) else { return };
        let who = self.world().agents[agent].who;
        self.say_of(None, who, "cut", &format!("down {} of the enemy", number(kills)));
    }
}

fn number(count: u32) -> String {
    const SMALL: [&str; 11] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    match SMALL.get(count as usize) {
        Some(word) => word.to_string(),
        None if count < 1000 => count.to_string(),
        None if count < 11_000 => format!("{},{:03}", count / 1000, count % 1000),
        None => format!("{},{:03}", number(count / 1000), count % 1000),
    }
}
