//! The fixed lists of words in which a story describes its direction.

use serde::{Deserialize, Serialize};

/// An enum whose values have names, as written in `story.xml`.
macro_rules! words {
    ($(#[$doc:meta])* $list:ident { $($(#[$each:meta])* $value:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum $list { $($(#[$each])* #[serde(rename = $name)] $value,)* }

        impl $list {
            pub const NAMES: &[&str] = &[$($name),*];
            pub const ALL: [Self; Self::NAMES.len()] = [$(Self::$value),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()))
            }
        }
    };
}

words!(
    /// What kind of thing the player does.
    ActionClass {
        Movement = "movement",
        Conversation = "conversation",
        Taking = "taking",
        Using = "using",
        NoEffect = "no-effect",
    }
);

words!(
    /// What a lever does to the story.
    Steering {
        Hint = "hint",
        Cause = "cause",
        Deny = "deny",
        /// Denies until it is restored.
        Delay = "delay",
        Restore = "restore",
        Encounter = "encounter",
    }
);

words!(
    /// How used the player says they are to games.
    Experience { Novice = "novice", Regular = "regular", Expert = "expert", }
);

words!(
    /// A group of measures by which traces are compared.
    Feature {
        Actions = "actions",
        FirstVisits = "first-visits",
        Director = "director",
        Topics = "topics",
        Styles = "styles",
        Experience = "experience",
    }
);

words!(
    /// Whether hints come unasked, when asked for, or both.
    Hints { Given = "given", Offered = "offered", Both = "both", }
);
