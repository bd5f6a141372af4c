//! The map's icons: strokes in a square of 24 units, and the words that suggest each.

use crate::legend::words;

/// Its name, other words for it, and its SVG path.
const ICONS: [(&str, &str, &str); 30] = [
    ("person", "", "M12 4a3.5 3.5 0 1 0 .01 0M5 21v-1a7 6 0 0 1 14 0v1"),
    (
        "guard",
        "soldier sentry sergeant watchman police officer knight sheriff warden",
        "M6 9a6 6 0 0 1 12 0M4 9h16M8 9v1a4 4 0 0 0 8 0V9M4 21a8 5 0 0 1 16 0",
    ),
    ("crown", "king queen prince princess emperor", "M4 18 3 7l5 4 4-7 4 7 5-4-1 11zM5 21h14"),
    (
        "animal",
        "dog cat wolf horse pig goat rat bear lion",
        "M12 12c-3 0-7 7-3 8l3-1 3 1c4-1 0-8-3-8M4 10v2M9 5v3M15 5v3M20 10v2",
    ),
    ("thing", "", "M12 3l8 9-8 9-8-9z"),
    ("key", "keycard card pass", "M7 8a4 4 0 1 0 .01 0M11 12h10v4M17 12v3"),
    ("door", "gate hatch entrance trapdoor", "M6 21V3h12v18M3 21h18M14.5 12v1"),
    ("lock", "padlock", "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2"),
    ("stairs", "ladder staircase steps", "M3 20h5v-5h4v-5h4V5h5"),
    (
        "box",
        "chest crate case trunk safe coffin cupboard bag",
        "M3 9l2-4h14l2 4v11H3zM3 11h18M12 10v4",
    ),
    (
        "book",
        "ledger diary notebook almanac",
        "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    ),
    ("paper", "letter note map ticket scroll document", "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7"),
    ("sword", "knife dagger blade axe weapon", "M20 4h-4L8 13l3 3 9-8zM6 11l7 7M9 15l-5 5"),
    ("gun", "pistol rifle revolver", "M3 7h18v4h-9l-2 8H5l2-8H3zM12 14h3v-3"),
    ("tool", "hammer wrench crowbar spanner shovel", "M13 3l8 8-3 3-8-8zM13 10l-9 10"),
    (
        "lamp",
        "lantern torch candle light",
        "M9 6a3 3 0 0 1 6 0M7 7h10l1 13H6zM12 11c-3 4-1 5 0 5s3-1 0-5",
    ),
    ("coin", "money gold penny coins treasure", "M12 3a9 9 0 1 0 .01 0M12 7a5 5 0 1 0 .01 0"),
    ("gem", "jewel diamond ring amulet", "M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11"),
    (
        "food",
        "bread pie cake apple meat cheese",
        "M3 14a9 7 0 0 1 18 0zM5 14l2 5h10l2-5M10 10v1M14 10v1",
    ),
    (
        "bottle",
        "potion wine water medicine flask drink",
        "M9 3h6M10 3v5l-3 4v9h10v-9l-3-4V3M7 15h10",
    ),
    (
        "clothes",
        "coat tailcoat cloak uniform shirt hat",
        "M9 4 3 7l2 5 2-1v9h10v-9l2 1 2-5-6-3a3 3 0 0 1-6 0",
    ),
    ("computer", "screen terminal console radio phone", "M3 4h18v12H3zM8 20h8M12 16v4"),
    ("bell", "alarm cymbals", "M4 17c3-2 1-13 8-13s5 11 8 13zM10 20h4"),
    ("dial", "clock watch barometer compass", "M12 3a9 9 0 1 0 .01 0M12 7v5l4 2"),
    ("boat", "ship ferry raft", "M3 16h18l-3 5H6zM12 16V3l7 10h-7"),
    (
        "vehicle",
        "car truck cart van wagon bus",
        "M2 16V7h12v9M14 10h5l3 6H2M7 16a2 2 0 1 0 .01 0M17 16a2 2 0 1 0 .01 0",
    ),
    ("room", "", "M4 21V10l8-7 8 7v11zM10 21v-6h4v6"),
    ("tree", "woods wood forest garden park orchard outside", "M12 3l5 7h-3l5 7H5l5-7H7zM12 17v4"),
    (
        "waves",
        "river sea lake quay pier harbour shore",
        "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0",
    ),
    ("bars", "cell jail prison cage dungeon", "M4 4h16v16H4zM8 4v16M12 4v16M16 4v16"),
];

/// What `icon` may be in `story.xml`.
pub const NAMES: [&str; ICONS.len()] = {
    let (mut names, mut index) = ([""; ICONS.len()], 0);
    while index < names.len() {
        names[index] = ICONS[index].0;
        index += 1;
    }
    names
};

pub fn path(name: &str) -> &'static str {
    ICONS.iter().find(|icon| icon.0 == name).map_or("", |icon| icon.2)
}

/// The last word counts most: a door key is a key, and so is the key of the door.
pub(super) fn suggested_by(text: &str) -> Option<&'static str> {
    let words = words(text);
    words.split(|word| word == "of").next()?.iter().rev().find_map(|word| {
        let fits = |name, others: &str| word == name || others.split(' ').any(|it| it == word);
        ICONS.iter().find(|(name, others, _)| fits(*name, others)).map(|icon| icon.0)
    })
}
