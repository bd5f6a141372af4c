//! The rooms met so far. Once a room has a cell it keeps it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::sight::Sight;
use super::{Heading, Point};

#[derive(Clone)]
pub struct Site {
    pub name: String,
    pub icon: String,
    pub floor: i32,
    pub cell: Point,
    pub is_visited: bool,
}

/// The room and the slot of each thing and person in sight.
pub type Standing = BTreeMap<String, (String, usize)>;

#[derive(Default)]
pub struct Atlas {
    pub sites: BTreeMap<String, Site>,
    /// Each pair is in order.
    pub ways: BTreeSet<(String, String)>,
    pub standing: Standing,
    pub here: Option<String>,
    taken: BTreeSet<(i32, Point)>,
}

pub fn pair(a: &str, b: &str) -> (String, String) {
    (a.min(b).to_owned(), a.max(b).to_owned())
}

impl Atlas {
    /// Returns where everything stood before.
    pub fn learn(&mut self, sight: &Sight) -> Standing {
        let left = std::mem::replace(&mut self.here, sight.here.map(str::to_owned));
        let mut neighbours: BTreeMap<&str, Vec<_>> = BTreeMap::new();
        for link in &sight.links {
            self.ways.insert(pair(link.from, link.to));
            neighbours.entry(link.from).or_default().push((link.to, link.heading));
            let back = link.heading.map(Heading::opposite);
            neighbours.entry(link.to).or_default().push((link.from, back));
        }
        // Those with a heading get first pick of the cells.
        neighbours.values_mut().for_each(|it| it.sort_by_key(|(_, heading)| heading.is_none()));
        if let Some((left, here)) = left.as_deref().zip(sight.here)
            && !self.sites.contains_key(here)
        {
            self.settle(here, Some(left), None, sight);
            self.ways.insert(pair(left, here));
        }
        let mut done = BTreeSet::new();
        for start in sight.here.into_iter().chain(sight.rooms.iter().copied()) {
            self.settle(start, sight.here, None, sight);
            let mut queue = VecDeque::from([start]);
            while let Some(room) = queue.pop_front() {
                for &(next, heading) in neighbours.get(room).into_iter().flatten() {
                    self.settle(next, Some(room), heading, sight);
                    queue.extend(done.insert(next).then_some(next));
                }
                neighbours.remove(room);
            }
        }
        if let Some(here) = sight.here
            && let Some(site) = self.sites.get_mut(here)
        {
            site.is_visited = true;
            site.icon = sight.icon(here).unwrap_or("room").to_owned();
        }
        self.stand(sight)
    }

    /// Gives a new room the free cell that is nearest to where it is said to be.
    fn settle(&mut self, id: &str, by: Option<&str>, heading: Option<Heading>, sight: &Sight) {
        if self.sites.contains_key(id) {
            return;
        }
        let by = by.and_then(|by| self.sites.get(by));
        let (floor, origin) = by.map_or((0, (0, 0)), |site| (site.floor, site.cell));
        // With no player to follow, there would be no way to see another floor.
        let floor = match heading.filter(|_| sight.here.is_some()) {
            Some(Heading::Up) => floor + 1,
            Some(Heading::Down) => floor - 1,
            _ => floor,
        };
        let wanted = heading.map_or(origin, |heading| heading.step(origin));
        let sides = Heading::COMPASS.map(|heading| heading.step(wanted));
        let rings = (1..).flat_map(|reach: i32| {
            let edges = (-reach..=reach).rev();
            edges.flat_map(move |at| [(reach, at), (at, reach), (-reach, at), (at, -reach)])
        });
        let rings = rings.map(|(x, y)| (wanted.0 + x, wanted.1 + y));
        let mut cells = [wanted].into_iter().chain(sides).chain(rings);
        let cell = cells.find(|&cell| self.taken.insert((floor, cell))).unwrap_or(wanted);
        let name = sight.page.mention(id).map_or(id, |it| &it.name).to_owned();
        let icon = sight.icon(id).unwrap_or("room").to_owned();
        self.sites.insert(id.to_owned(), Site { name, icon, floor, cell, is_visited: false });
    }

    /// The rooms on other floors that the player's room leads to.
    pub fn stairs<'p>(&self, sight: &Sight<'p>) -> BTreeSet<&'p str> {
        let exits = sight.links.iter().filter(|link| Some(link.from) == sight.here);
        let floor = |id: &str| self.sites[id].floor;
        exits.filter(|link| floor(link.from) != floor(link.to)).map(|link| link.to).collect()
    }

    /// Whatever stays in a room keeps its slot there.
    fn stand(&mut self, sight: &Sight) -> Standing {
        let before = std::mem::take(&mut self.standing);
        let stairs = self.stairs(sight).into_iter().filter_map(|id| Some((id, sight.here?)));
        let all = sight.placed.iter().map(|(&id, &room)| (id, room)).chain(stairs);
        let kept = |id: &str, room: &str| before.get(id).filter(|it| it.0 == room).map(|it| it.1);
        let mut all: Vec<_> = all.map(|(id, room)| (id, room, kept(id, room))).collect();
        all.sort_by_key(|(_, _, slot)| slot.is_none());
        let mut taken = BTreeSet::new();
        for (id, room, slot) in all {
            let slot = slot.into_iter().chain(0..).find(|&slot| taken.insert((room, slot)));
            self.standing.insert(id.to_owned(), (room.to_owned(), slot.unwrap_or_default()));
        }
        before
    }
}
