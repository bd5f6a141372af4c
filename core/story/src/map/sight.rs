//! What one page says of rooms, the ways between them, and what is in them.

use std::collections::{BTreeMap, BTreeSet};

use super::{Heading, icons};
use crate::legend::{GOING, holding, placing, terms, words};
use crate::{Figure, Page};

/// Words in the names of facts that join two places.
const JOINING: &str = "connected connects connection conn adjacent adj way path road link linked \
    leads next neighbor neighbour route passage exit door doorway between stairs";
/// The facts about one object that are worth a note on the map.
const STATES: [&str; 7] = ["locked", "open", "closed", "tied", "asleep", "dead", "lit"];
/// Boxes in boxes are followed this deep, which also ends a circle of them.
const DEPTH: usize = 16;

pub struct Link<'p> {
    pub from: &'p str,
    pub to: &'p str,
    pub heading: Option<Heading>,
    pub door: Option<&'p str>,
    /// The choice that takes it, if it was read from one.
    pub choice: Option<usize>,
}

pub struct Sight<'p> {
    pub page: &'p Page,
    pub here: Option<&'p str>,
    pub rooms: BTreeSet<&'p str>,
    pub links: Vec<Link<'p>>,
    /// The room of each thing and person that is seen in one. What the player has is left out.
    pub placed: BTreeMap<&'p str, &'p str>,
    /// What each is at, in, on or with, and that word.
    pub holders: BTreeMap<&'p str, (&'p str, &'p str)>,
    /// What facts such as `(tied x)` and `(type x soldier)` say of each object.
    qualities: BTreeMap<&'p str, Vec<&'p str>>,
    /// The choices that name each object.
    choices: BTreeMap<&'p str, Vec<usize>>,
}

impl<'p> Sight<'p> {
    pub fn of(page: &'p Page, is_known_room: impl Fn(&str) -> bool) -> Self {
        let here = page.place().map(|place| place.id.as_str());
        let mut sight = Self {
            page,
            here,
            rooms: here.into_iter().collect(),
            links: Vec::new(),
            placed: BTreeMap::new(),
            holders: BTreeMap::new(),
            qualities: BTreeMap::new(),
            choices: BTreeMap::new(),
        };
        let facts: Vec<Vec<&str>> = page.facts.iter().map(|fact| terms(fact)).collect();
        facts.iter().for_each(|fact| sight.note(fact));
        sight.place_everything();
        if sight.rooms.is_empty() {
            return sight;
        }
        facts.iter().for_each(|fact| sight.join(fact, &is_known_room));
        for (index, choice) in page.choices.iter().enumerate() {
            sight.offer(index, &terms(&choice.action), &is_known_room);
        }
        for door in sight.links.iter().filter(|it| Some(it.from) == here).filter_map(|it| it.door) {
            sight.placed.remove(door);
        }
        sight
    }

    pub fn kind(&self, id: &str) -> Figure {
        match self.page.mention(id).map_or(Figure::Thing, |it| it.kind) {
            Figure::Player => Figure::Player,
            _ if self.qualities(id).any(|it| matches!(it, "character" | "person")) => {
                Figure::Person
            }
            _ if self.qualities(id).any(|it| matches!(it, "thing" | "item")) => Figure::Thing,
            kind => kind,
        }
    }

    /// The author's, or else one that its name or a seen fact suggests.
    pub fn icon(&self, id: &str) -> Option<&'p str> {
        let mention = self.page.mention(id)?;
        let qualities = self.qualities(id).filter(|it| !matches!(*it, "thing" | "person" | "room"));
        let mut hints = [mention.name.as_str()].into_iter().chain(qualities);
        mention.icon.as_deref().or_else(|| hints.find_map(icons::suggested_by))
    }

    pub fn states(&self, id: &str) -> impl Iterator<Item = &'p str> {
        self.qualities(id).filter(|it| STATES.contains(it))
    }

    pub fn choices(&self, id: &str) -> Vec<usize> {
        self.choices.get(id).cloned().unwrap_or_default()
    }

    fn qualities(&self, id: &str) -> impl Iterator<Item = &'p str> {
        self.qualities.get(id).into_iter().flatten().copied()
    }

    fn note(&mut self, fact: &[&'p str]) {
        if let Some((holder, thing)) = holding(fact) {
            self.holders.insert(thing, ("with", holder));
        } else if let Some((thing, site)) = placing(fact) {
            let word = if matches!(fact[0], "in" | "on" | "inside") { fact[0] } else { "at" };
            self.holders.entry(thing).or_insert((word, site));
        } else if let [quality, id] | ["type", id, quality] = *fact {
            self.qualities.entry(id).or_default().push(quality);
        }
    }

    fn place_everything(&mut self) {
        let placed = self.holders.keys().filter_map(|&id| Some((id, self.room_of(id)?)));
        self.placed = placed.collect();
        self.rooms.extend(self.placed.values());
        self.placed.retain(|id, _| !self.rooms.contains(id));
    }

    fn room_of(&self, mut id: &'p str) -> Option<&'p str> {
        if self.kind(id) == Figure::Player {
            return self.here;
        }
        for _ in 0..DEPTH {
            let &(word, holder) = self.holders.get(id).filter(|_| Some(id) != self.here)?;
            let kind = self.kind(holder);
            if kind == Figure::Player {
                return None;
            }
            if Some(holder) == self.here || !self.holders.contains_key(holder) {
                let is_room = word == "at" || (word != "with" && kind == Figure::Place);
                return is_room.then_some(holder);
            }
            id = holder;
        }
        None
    }

    fn is_door(&self, id: &str) -> bool {
        !self.rooms.contains(id) && self.icon(id) == Some("door")
    }

    /// Whether it is neither in a room nor carried, and so could be a room itself.
    fn is_loose(&self, id: &str) -> bool {
        self.rooms.contains(id) || !self.holders.contains_key(id)
    }

    fn join(&mut self, fact: &[&'p str], is_known_room: &impl Fn(&str) -> bool) {
        let [name, arguments @ ..] = fact else { return };
        let name = words(name);
        let named = name.iter().find_map(|word| Heading::named(word));
        let joins = name.iter().any(|word| JOINING.split(' ').any(|it| it == word));
        if arguments.len() < 2 || (named.is_none() && !joins) {
            return;
        }
        let mut ends = arguments.to_vec();
        let mut take_third = |is_it: &dyn Fn(&str) -> bool| {
            let index = ends.iter().position(|id| is_it(id)).filter(|_| ends.len() > 2)?;
            Some(ends.remove(index))
        };
        let given = take_third(&|id| Heading::named(id).is_some()).and_then(Heading::named);
        let is_room = |id: &str| self.rooms.contains(id) || is_known_room(id);
        let door = take_third(&|id| self.is_door(id))
            .or_else(|| take_third(&|id| !is_room(id) && self.kind(id) != Figure::Place));
        let [from, to] = ends[..] else { return };
        let could_be_room = |id: &str| is_room(id) || (self.is_loose(id) && !self.is_door(id));
        let is_place = |id: &str| is_room(id) || self.kind(id) == Figure::Place;
        if from == to
            || ![from, to].into_iter().all(could_be_room)
            || !(is_place(from) || is_place(to))
        {
            return;
        }
        // `(north-of a b)` says where a is, and `(north a b)` where b is.
        let is_of = name.iter().any(|word| word == "of");
        let heading = given.or(named.map(|it| if is_of { it.opposite() } else { it }));
        self.link(Link { from, to, heading, door, choice: None });
    }

    fn offer(&mut self, index: usize, action: &[&'p str], is_known_room: &impl Fn(&str) -> bool) {
        let [verb, arguments @ ..] = action else { return };
        for id in BTreeSet::from_iter(arguments) {
            self.choices.entry(id).or_default().push(index);
        }
        let Some(from) = self.here else { return };
        let is_going = words(verb).iter().any(|word| GOING.contains(&word.as_str()));
        let heading = arguments.iter().find_map(|id| Heading::named(id));
        let is_room = |id: &str| self.rooms.contains(id) || is_known_room(id);
        let door = arguments.iter().copied().find(|id| self.is_door(id));
        let others = arguments.iter().copied().filter(|&id| {
            let is_heading = Heading::named(id).is_some() && !is_room(id);
            id != from && Some(id) != door && !is_heading && self.kind(id) != Figure::Player
        });
        let others: Vec<&str> = others.collect();
        let is_new_place = |id: &str| self.is_loose(id) && self.kind(id) == Figure::Place;
        let to = others.iter().rfind(|id| is_room(id) || (is_going && is_new_place(id)));
        // Whatever its verb, an action that names only this room and another is taken to go there.
        let is_bare = others.len() == 1 && arguments.contains(&from) && door.is_none();
        if let Some(&to) = to.filter(|_| is_going || is_bare) {
            self.link(Link { from, to, heading, door, choice: Some(index) });
        }
    }

    fn link(&mut self, mut link: Link<'p>) {
        if Some(link.to) == self.here {
            let heading = link.heading.map(Heading::opposite);
            link = Link { from: link.to, to: link.from, heading, ..link };
        }
        self.rooms.extend([link.from, link.to]);
        self.links.push(link);
    }
}
