//! Lays out the player's floor.

use std::collections::BTreeMap;

use super::atlas::{Atlas, Site, Standing, pair};
use super::sight::Sight;
use super::{Exit, Heading, Item, Light, Map, Point, Room, Token, Way, geometry};
use crate::Figure;
use crate::legend::terms;
use crate::prose::capital;

struct Sheet<'a> {
    atlas: &'a Atlas,
    sight: &'a Sight<'a>,
    before: &'a Standing,
    /// Of the rooms on this floor, counted from its top left.
    cells: BTreeMap<&'a str, Point>,
    /// How many slots each room needs for what is seen there.
    crowds: BTreeMap<&'a str, usize>,
}

pub fn map(atlas: &Atlas, sight: &Sight, before: &Standing) -> Map {
    let Some(focus) = sight.here.or(sight.rooms.first().copied()) else { return Map::default() };
    let sites = || atlas.sites.iter().filter(|(_, site)| site.floor == atlas.sites[focus].floor);
    let corner = |pick: fn(i32, i32) -> i32| {
        let cells = sites().map(|(_, site)| site.cell);
        cells.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default()
    };
    let first = corner(i32::min);
    let shifted = |(x, y): Point| (x - first.0, y - first.1);
    let cells = sites().map(|(id, site)| (id.as_str(), shifted(site.cell))).collect();
    let mut crowds = BTreeMap::new();
    for (room, slot) in atlas.standing.values() {
        let crowd = crowds.entry(room.as_str()).or_insert(0);
        *crowd = (slot + 1).max(*crowd);
    }
    let sheet = Sheet { atlas, sight, before, cells, crowds };
    let standing = atlas.standing.iter().filter_map(|(id, at)| sheet.token(id, &at.0, at.1));
    Map {
        size: geometry::size(shifted(corner(i32::max))),
        focus: geometry::centre(sheet.cells[focus]),
        rooms: sites().map(|(id, site)| sheet.room(id, site)).collect(),
        ways: atlas.ways.iter().filter_map(|(a, b)| sheet.way(a, b)).collect(),
        tokens: standing.chain(before.keys().filter_map(|id| sheet.leaver(id))).collect(),
        carried: sight.page.carried().iter().map(|it| sheet.item(&it.id, "thing")).collect(),
    }
}

fn label(name: &str) -> String {
    capital(name.strip_prefix("the ").unwrap_or(name))
}

impl Sheet<'_> {
    fn item(&self, id: &str, usual_icon: &str) -> Item {
        let sight = self.sight;
        Item {
            id: id.to_owned(),
            name: label(sight.page.mention(id).map_or(id, |it| &it.name)),
            icon: sight.icon(id).unwrap_or(usual_icon).to_owned(),
            notes: sight.states(id).map(str::to_owned).collect(),
            choices: sight.choices(id),
            travel: None,
        }
    }

    fn travels(&self, to: &str) -> Vec<usize> {
        self.sight.links.iter().filter(|link| link.to == to).filter_map(|it| it.choice).collect()
    }

    fn place(&self, id: &str, site: &Site) -> Item {
        let travel = if let [only] = self.travels(id)[..] { Some(only) } else { None };
        Item { name: label(&site.name), icon: site.icon.clone(), travel, ..self.item(id, "room") }
    }

    fn room(&self, id: &str, site: &Site) -> Room {
        let light = match self.sight.here {
            Some(here) if here == id => Light::Here,
            _ if self.crowds.contains_key(id) => Light::Seen,
            _ if site.is_visited => Light::Visited,
            _ => Light::Unvisited,
        };
        Room { item: self.place(id, site), centre: geometry::centre(self.cells[id]), light }
    }

    fn path(&self, from: &str, to: &str) -> Option<Vec<Point>> {
        let path = geometry::way(*self.cells.get(from)?, *self.cells.get(to)?);
        self.atlas.ways.contains(&pair(from, to)).then_some(path)
    }

    fn way(&self, a: &str, b: &str) -> Option<Way> {
        let (from, to) = if self.sight.here == Some(b) { (b, a) } else { (a, b) };
        let path = self.path(from, to)?;
        let exit = (self.sight.here == Some(from)).then(|| {
            let beyond = self.place(to, &self.atlas.sites[to]);
            let links = self.sight.links.iter().filter(|link| (link.from, link.to) == (from, to));
            let door = links.filter_map(|link| link.door).next();
            let door = door.map(|id| Item { travel: beyond.travel, ..self.item(id, "door") });
            Exit {
                is_door: door.is_some(),
                item: door.unwrap_or(beyond),
                is_open: !self.travels(to).is_empty(),
                spot: ((path[0].0 + path[1].0) / 2, (path[0].1 + path[1].1) / 2),
                heading: Heading::between(path[0], path[1]),
            }
        });
        Some(Way { path, exit })
    }

    fn spot(&self, room: &str, slot: usize) -> Option<(Point, i32)> {
        let crowd = self.crowds.get(room).map_or(0, |&crowd| crowd).max(slot + 1);
        Some(geometry::slot(*self.cells.get(room)?, slot, crowd))
    }

    /// The room next to this one that the last witnessed action of someone's names.
    fn other_room(&self, id: &str, room: &str) -> Option<&str> {
        let events = self.sight.page.events.iter().rev().map(|event| terms(event));
        let mut named = events.filter(|event| event.get(1) == Some(&id)).flatten();
        named.find(|other| self.atlas.ways.contains(&pair(room, other)))
    }

    fn token(&self, id: &str, room: &str, slot: usize) -> Option<Token> {
        let (spot, percent) = self.spot(room, slot)?;
        let token = |item, kind, route| Token { item, kind, route, percent, is_leaving: false };
        if !self.sight.placed.contains_key(id) {
            let site = &self.atlas.sites[id];
            let way = if site.floor > self.atlas.sites[room].floor { "up" } else { "down" };
            let (icon, notes) = ("stairs".to_owned(), vec![way.to_owned()]);
            let item = Item { icon, notes, ..self.place(id, site) };
            return Some(token(item, Figure::Place, vec![spot]));
        }
        let kind = Some(self.sight.kind(id)).filter(|&kind| kind != Figure::Place);
        let kind = kind.unwrap_or(Figure::Thing);
        let mut item = self.item(id, if kind == Figure::Thing { "thing" } else { "person" });
        if kind == Figure::Player {
            item.name = "You".to_owned();
        }
        if let Some((word, holder)) = self.sight.holders.get(id).filter(|it| it.1 != room) {
            let holder = self.sight.page.mention(holder);
            item.notes.extend(holder.map(|holder| format!("{word} {}", holder.name)));
        }
        let walked = match self.before.get(id) {
            Some((from, slot)) => self
                .spot(from, *slot)
                .zip(self.path(from, room))
                .map(|((start, _), path)| [vec![start], path].concat()),
            None => self.other_room(id, room).and_then(|from| self.path(from, room)),
        };
        Some(token(item, kind, [walked.unwrap_or_default(), vec![spot]].concat()))
    }

    fn leaver(&self, id: &str) -> Option<Token> {
        let (room, slot) = self.before.get(id).filter(|_| !self.atlas.standing.contains_key(id))?;
        let room = Some(room.as_str()).filter(|&room| self.sight.here == Some(room))?;
        let (start, percent) = self.spot(room, *slot)?;
        let route = [vec![start], self.path(room, self.other_room(id, room)?)?].concat();
        let item = self.item(id, "person");
        Some(Token { item, kind: Figure::Person, route, percent, is_leaving: true })
    }
}
