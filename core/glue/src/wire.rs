//! The texts that a manager and an environment send each other.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The handshake's texts, from message 1 to message 10. Clients compare them exactly, so the
/// misspellings stay.
pub mod handshake {
    /// Messages 1 and 3, followed by the sender's name.
    pub const HELLO: &str = "start of communication. name:";
    /// Message 2.
    pub const MANAGER_WELCOME: &str = "inizialization completed. wait preparation environment.";
    /// Message 4.
    pub const ENVIRONMENT_WELCOME: &str =
        "inizialization completed. Request for initial state of environment.";
    /// Message 5.
    pub const REQUEST_WORLD: &str = "request domain and problem";
    /// Messages 6 and 7.
    pub const WORLD: &str = "domain and problem";
    /// Message 8.
    pub const REQUEST_LINKS: &str = "received domain and problem. request links for communication";
    /// Message 9.
    pub const ENVIRONMENT_LINKS: &str = "receved. start communication on links";
    /// Message 10.
    pub const MANAGER_LINKS: &str = "links";
}

/// The play styles, in the order of a player model's numbers.
pub const STYLES: [&str; 5] =
    ["fighter", "method_actor", "storyteller", "tactician", "power_gamer"];

/// The start of a text that came from outside, short enough for an error message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 200;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// A fact or its negation, which is flat: `(not in ada hall)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    pub holds: bool,
    pub predicate: String,
    pub arguments: Vec<String>,
}

impl Literal {
    /// Takes the nested `(not (in ada hall))` as well.
    pub fn parse(text: &str) -> Result<Self, String> {
        let refusal = || format!("`{}` is not a fact such as `(in ada hall)`", excerpt(text));
        let inner = text.trim().strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        let inner = inner.ok_or_else(refusal)?.replace(['(', ')'], " ");
        let mut words = inner.split_whitespace().peekable();
        let holds = words.next_if(|word| word.eq_ignore_ascii_case("not")).is_none();
        let predicate = words.next().ok_or_else(refusal)?.into();
        Ok(Self { holds, predicate, arguments: words.map(String::from).collect() })
    }
}

impl Display for Literal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}{}", if self.holds { "" } else { "not " }, self.predicate)?;
        self.arguments.iter().try_for_each(|argument| write!(out, " {argument}"))?;
        write!(out, ")")
    }
}

/// One change to the environment's state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// A fact never recorded before, true or false.
    New(Literal),
    /// A recorded fact, perhaps with the same value as before.
    Changed(Literal),
    NewEntity {
        name: String,
        kind: String,
    },
}

/// Python's pair, as jsonpickle writes it.
#[derive(Deserialize)]
struct Pair {
    #[serde(rename = "py/tuple")]
    parts: (String, String),
}

fn write_pair(out: &mut fmt::Formatter, tag: &str, text: &str) -> fmt::Result {
    write!(out, "{{\"py/tuple\": [\"{tag}\", {}]}}", Value::from(text))
}

impl Update {
    pub fn parse(tag: &str, text: &str) -> Result<Self, String> {
        match tag {
            "new" => Literal::parse(text).map(Self::New),
            "changed_value" => Literal::parse(text).map(Self::Changed),
            "new_entity" => match text.split_whitespace().collect::<Vec<_>>()[..] {
                [name, "-", kind] => Ok(Self::NewEntity { name: name.into(), kind: kind.into() }),
                _ => Err(format!("`{}` is not an entity such as `key7 - item`", excerpt(text))),
            },
            _ => Err(format!("`{}` is not `new`, `changed_value` or `new_entity`", excerpt(tag))),
        }
    }
}

impl Display for Update {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::New(literal) => write_pair(out, "new", &literal.to_string()),
            Self::Changed(literal) => write_pair(out, "changed_value", &literal.to_string()),
            Self::NewEntity { name, kind } => {
                write_pair(out, "new_entity", &format!("{name} - {kind}"))
            }
        }
    }
}

/// What an environment tells its manager.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EnvMessage {
    /// To be applied in order. There may be none.
    Changes(Vec<Update>),
    /// Amounts to add to the [`STYLES`].
    PlayerModel([i64; 5]),
}

impl EnvMessage {
    pub fn parse(text: &str) -> Result<Self, String> {
        let unreadable = |error| format!("`{}` is not an update: {error}", excerpt(text));
        if text.trim_start().starts_with('[') {
            let pairs: Vec<Pair> = serde_json::from_str(text).map_err(unreadable)?;
            let updates = pairs.iter().map(|Pair { parts }| Update::parse(&parts.0, &parts.1));
            return updates.collect::<Result<_, _>>().map(Self::Changes);
        }
        let Pair { parts: (tag, amounts) } = serde_json::from_str(text).map_err(unreadable)?;
        if tag != "update_player_model" {
            return Err(format!("`{}` is not `update_player_model`", excerpt(&tag)));
        }
        let bare = amounts.replace(['(', ')', '[', ']', '\'', '"'], "");
        player_model(bare.split(',')).map(Self::PlayerModel)
    }
}

/// Reads one amount for each of the [`STYLES`].
pub fn player_model<'a>(amounts: impl Iterator<Item = &'a str>) -> Result<[i64; 5], String> {
    let amounts: Option<Vec<i64>> = amounts.map(|amount| amount.trim().parse().ok()).collect();
    let amounts = amounts.and_then(|amounts| amounts.try_into().ok());
    amounts.ok_or_else(|| "`update_player_model` takes five whole numbers".into())
}

impl Display for EnvMessage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Changes(updates) => {
                let updates: Vec<String> = updates.iter().map(Update::to_string).collect();
                write!(out, "[{}]", updates.join(", "))
            }
            Self::PlayerModel(amounts) => {
                let amounts = amounts.map(|amount| format!("'{amount}'")).join(", ");
                write_pair(out, "update_player_model", &format!("({amounts})"))
            }
        }
    }
}

/// What a manager tells its environment to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act { name: String, arguments: Vec<String> },
    StartEncounter(String),
    StartConversation { character: String, conversation: String },
}

impl Command {
    pub const START_ENCOUNTER: &str = "start_encounter";
    pub const START_CONVERSATION: &str = "start_conversation";

    /// Whether the action of this name is one that the environment handles itself.
    pub fn is_special(name: &str) -> bool {
        [Self::START_ENCOUNTER, Self::START_CONVERSATION].contains(&name)
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let (name, arguments) = call(text)?;
        match (name.as_str(), &arguments[..]) {
            (Self::START_ENCOUNTER, [name]) => Ok(Self::StartEncounter(name.clone())),
            (Self::START_ENCOUNTER, _) => Err(format!("write `{name}(Name)`")),
            (Self::START_CONVERSATION, [character, conversation]) => Ok(Self::StartConversation {
                character: character.clone(),
                conversation: conversation.clone(),
            }),
            (Self::START_CONVERSATION, _) => Err(format!("write `{name}(character, file)`")),
            _ => Ok(Self::Act { name, arguments }),
        }
    }
}

impl Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Act { name, arguments } => write!(out, "{name}({})", arguments.join(", ")),
            Self::StartEncounter(name) => write!(out, "{}({name})", Self::START_ENCOUNTER),
            Self::StartConversation { character, conversation } => {
                write!(out, "{}({character}, {conversation})", Self::START_CONVERSATION)
            }
        }
    }
}

/// Splits `name(argument, "an argument, quoted")`, and drops the quotes.
pub fn call(text: &str) -> Result<(String, Vec<String>), String> {
    let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
    let Some((name, list)) = parts.filter(|(name, _)| !name.trim().is_empty()) else {
        return Err(format!("`{}` is not of the form `name(argument, argument)`", excerpt(text)));
    };
    let mut is_quoted = false;
    let arguments = list.split(|character| {
        is_quoted ^= character == '"';
        character == ',' && !is_quoted
    });
    let arguments = arguments.map(|argument| argument.trim().trim_matches('"').into());
    let arguments = if list.trim().is_empty() { Vec::new() } else { arguments.collect() };
    Ok((name.trim().into(), arguments))
}

/// A scene that an environment offers its manager.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub name: String,
    #[serde(default)]
    pub description: String,
    /// Passed on as it is; see [`Self::weights`].
    #[serde(default)]
    pub metadata: serde_json::Map<String, Value>,
    /// A PDDL condition.
    pub preconditions: String,
}

#[derive(Serialize, Deserialize)]
struct AdditionalData {
    #[serde(default)]
    encounters: Vec<Encounter>,
}

impl Encounter {
    const TARGET: &str = "target-model";

    pub fn new(name: &str, description: &str, weights: [f64; 5], preconditions: &str) -> Self {
        let number = |weight: f64| match weight.fract() == 0.0 {
            true => Value::from(weight as i64),
            false => Value::from(weight),
        };
        let target: Value = STYLES.into_iter().zip(weights.map(number)).collect();
        Self {
            name: name.into(),
            description: description.into(),
            metadata: [(Self::TARGET.into(), target)].into_iter().collect(),
            preconditions: preconditions.into(),
        }
    }

    /// How well it suits each of the [`STYLES`]. A style without a number counts as 0.
    pub fn weights(&self) -> [f64; 5] {
        let weight = |style| self.metadata.get(Self::TARGET)?.get(style)?.as_f64();
        STYLES.map(|style| weight(style).unwrap_or(0.0))
    }

    /// Reads the handshake's `additional_data`, which may be empty.
    pub fn parse_all(additional_data: &str) -> Result<Vec<Self>, String> {
        if additional_data.trim().is_empty() {
            return Ok(Vec::new());
        }
        let data = serde_json::from_str::<AdditionalData>(additional_data);
        data.map(|data| data.encounters).map_err(|error| format!("`additional_data`: {error}"))
    }

    /// Writes the handshake's `additional_data`.
    pub fn write_all(encounters: &[Self]) -> String {
        serde_json::json!({ "encounters": encounters }).to_string()
    }
}
