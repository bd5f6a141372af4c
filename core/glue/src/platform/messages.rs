//! The platform's requests and replies. Additions to the original's are left out when unused.

use plotwright_story::Page;
use serde::{Deserialize, Serialize};

use super::Capabilities;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Phase {
    #[default]
    #[serde(rename = "PHASE_1")]
    AwaitingManager,
    #[serde(rename = "PHASE_2")]
    AwaitingEnvironment,
    #[serde(rename = "PHASE_3")]
    SharingWorld,
    #[serde(rename = "PHASE_4")]
    SharingLinks,
    #[serde(rename = "DONE")]
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Platform = 1,
    Manager = 2,
    Environment = 3,
}

impl Role {
    pub const ALL: [Self; 3] = [Self::Platform, Self::Manager, Self::Environment];

    pub fn name(self) -> &'static str {
        match self {
            Self::Platform => "PLATFORM",
            Self::Manager => "EM",
            Self::Environment => "ENV",
        }
    }

    pub fn named(name: &str) -> Result<Self, Refusal> {
        let role = Self::ALL.into_iter().find(|role| role.name() == name);
        role.ok_or_else(|| Refusal::Invalid("Invalid user role".into()))
    }

    /// As in a message's `from_user` and `to_user`.
    pub fn user(self) -> u8 {
        self as u8
    }

    /// The paths at which a client adds and gets its messages.
    pub fn links(self) -> [&'static str; 2] {
        match self {
            Self::Manager => ["/add_EM_message", "/get_messages_for_EM"],
            _ => ["/add_env_message", "/get_messages_for_env"],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The request belongs to another phase.
    OutOfTurn,
    Invalid(String),
    /// The manager and the environment cannot work together.
    Mismatch(String),
    Full(String),
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::OutOfTurn => "Not Found",
            Self::Invalid(why) | Self::Mismatch(why) | Self::Full(why) => why,
        })
    }
}

/// A step of the handshake.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Init {
    pub text: String,
    pub domain: Option<String>,
    pub problem: Option<String>,
    pub additional_data: Option<String>,
    pub add_message_url: Option<String>,
    pub get_message_url: Option<String>,
    #[serde(flatten, skip_serializing)]
    pub capabilities: Capabilities,
}

impl Init {
    pub fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn with_world(self, world: World) -> Self {
        let World { domain, problem, additional_data } = world;
        let additional_data = Some(additional_data);
        Self { domain: Some(domain), problem: Some(problem), additional_data, ..self }
    }

    pub fn with_links(self, role: Role) -> Self {
        let [add_message_url, get_message_url] = role.links().map(|link| Some(link.into()));
        Self { add_message_url, get_message_url, ..self }
    }
}

/// What an environment tells of itself in the handshake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub domain: String,
    pub problem: String,
    pub additional_data: String,
}

/// A message, as its sender gives it.
#[derive(Clone, Debug, Deserialize)]
pub struct Post {
    pub text: String,
    pub to_user_role: String,
    pub old_message_id: Option<i64>,
    pub player_action: Option<String>,
}

impl Post {
    pub fn to(role: Role, text: impl ToString) -> Self {
        let (text, to_user_role) = (text.to_string(), role.name().into());
        Self { text, to_user_role, old_message_id: None, player_action: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub text: String,
    pub id_message: usize,
    pub sent: bool,
    pub created: String,
    pub last_updated: String,
    pub from_user: u8,
    pub to_user: u8,
    /// What the player did to cause the changes in `text`, as `name(arg, arg)`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_action: Option<String>,
}

/// An error, as its sender gives it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct NewFault {
    pub text: String,
    pub error_type: Option<String>,
    pub source_message_id: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub text: String,
    pub id: usize,
    pub error_type: String,
    pub sent: bool,
    pub created: String,
    pub last_updated: String,
    /// -1 for none.
    pub source_message_id: i64,
}

/// The recipient's word that it has dealt with a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acknowledgement {
    pub id_message: usize,
    /// Why it could not do as it was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
}

/// Something that happened in a playthrough.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    World(World),
    Message {
        #[serde(flatten)]
        message: Message,
        #[serde(skip_serializing_if = "Option::is_none")]
        old_message_id: Option<usize>,
    },
    Error(Fault),
    Acknowledged(Acknowledgement),
    /// What the player was shown, if the environment is one of our stories.
    Page(Box<Page>),
}
