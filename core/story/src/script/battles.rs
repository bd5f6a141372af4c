//! Reads `<army>` and `<battle>`.

use plotwright_pddl::model::{ObjectId, Query};

use super::conduct::{MAX_STRENGTH, USUAL_STRENGTH};
use super::drama::is_same_name;
use super::pattern::unknown;
use super::read::Reader;
use crate::saga::Army;
use crate::xml::Element;

const MAX_ARMIES: usize = 100;
const MAX_SOLDIERS: u32 = 1_000_000;

#[derive(Clone, Debug)]
pub struct BattleRule {
    pub field: Option<ObjectId>,
    pub interruption: u32,
    pub fights_on: bool,
    pub sides: [SideRule; 2],
}

#[derive(Clone, Debug)]
pub struct SideRule {
    pub object: ObjectId,
    pub retreat: u32,
    /// An army, how many of it, and the condition on the record under which they join.
    pub troops: Vec<(usize, u32, Query)>,
}

impl Reader<'_> {
    pub fn army(&mut self, element: Element) {
        if self.script.conduct.armies.len() == MAX_ARMIES {
            let message = format!("a story may have at most {MAX_ARMIES} <army> elements");
            return self.error(&element.location(), message, "merge some of them");
        }
        let name = self.new_name(element, |reader, name| {
            reader.script.conduct.armies.iter().any(|it| is_same_name(&it.name, name))
        });
        let leader = self.object_in(element, "leader");
        let size = self.whole(element, "size", 1..=MAX_SOLDIERS).unwrap_or(MAX_SOLDIERS);
        let strength = self.whole(element, "strength", 1..=MAX_STRENGTH).unwrap_or(USUAL_STRENGTH);
        self.script.conduct.armies.extend(name.map(|name| Army { name, leader, size, strength }));
    }

    pub fn battle(&mut self, level: Element) -> Option<BattleRule> {
        let element = level.named("battle").next()?;
        if let Some(extra) = level.named("battle").nth(1) {
            let message = "this level already has a <battle>".to_string();
            self.error(&extra.location(), message, "give the second a level of its own");
        }
        let field = self.object_in(element, "field");
        if field.is_some() && self.model.is_some_and(|it| it.predicate_named("at", 2).is_none()) {
            let message = "no domain has `(at ?who ?where)`, so nobody can be on the field".into();
            self.error(&element.location(), message, "declare it, or remove `field`");
        }
        let interruption = self.whole(element, "interrupts", 0..=100).unwrap_or(0);
        let sides: Vec<_> = element.named("side").take(3).map(|it| self.side(it)).collect();
        let Ok([first, second]) = <[_; 2]>::try_from(sides) else {
            let hint = "write <side is=\"...\"> for each, with its <troops>";
            self.error(&element.location(), "a <battle> has exactly two sides".into(), hint);
            return None;
        };
        let sides = [first?, second?];
        if self.model.is_some() && sides[0].object == sides[1].object {
            let message = "both sides of this <battle> are the same".to_string();
            self.error(&element.location(), message, "declare an object for each side");
        }
        Some(BattleRule {
            field,
            interruption,
            fights_on: element.has("outnumbered", "fight"),
            sides,
        })
    }

    fn side(&mut self, element: Element) -> Option<SideRule> {
        let retreat = self.whole(element, "retreat", 0..=100).unwrap_or(0);
        if let Some(extra) = element.named("troops").nth(MAX_ARMIES) {
            let message = format!("a <side> may have at most {MAX_ARMIES} <troops> elements");
            self.error(&extra.location(), message, "merge some of them");
        }
        let troops =
            element.named("troops").take(MAX_ARMIES).filter_map(|it| self.troops(it)).collect();
        Some(SideRule { object: self.object_in(element, "is")?, retreat, troops })
    }

    fn troops(&mut self, element: Element) -> Option<(usize, u32, Query)> {
        let count = self.whole(element, "count", 1..=MAX_SOLDIERS);
        let joins = self.query_in(element, "if").unwrap_or_default();
        let (of, armies) = (element.attribute("of")?, &self.script.conduct.armies);
        let found = armies.iter().position(|it| is_same_name(&it.name, &of.collapsed()));
        let army = found.ok_or_else(|| {
            let names = armies.iter().map(|it| it.name.as_str());
            unknown("army", of.as_str().trim(), &of, names, "declare it with <army>")
        });
        let army = self.report(army)?;
        Some((army, count.unwrap_or(self.script.conduct.armies[army].size), joins))
    }
}
