//! What the engine offers: its commands, places, items and characters' looks.

use serde::Deserialize;

use crate::wire::excerpt;

pub struct Catalogue {
    pub commands: Vec<Signature>,
    pub places: Vec<Place>,
    pub items: Items,
    pub looks: Looks,
}

#[derive(Deserialize)]
pub struct Signature {
    name: String,
    #[serde(default, rename = "param")]
    pub parameters: Vec<Parameter>,
}

#[derive(Deserialize)]
pub struct Parameter {
    #[serde(rename = "type")]
    pub kind: String,
}

#[derive(Deserialize)]
pub struct Place {
    pub name: String,
    #[serde(default, rename = "room_components")]
    pub parts: Vec<Part>,
}

#[derive(Deserialize)]
pub struct Part {
    pub name: String,
    #[serde(default, rename = "attribute")]
    pub attributes: Vec<String>,
    #[serde(default, rename = "position")]
    pub positions: Vec<String>,
}

#[derive(Deserialize)]
pub struct Items {
    items: Vec<String>,
}

#[derive(Deserialize)]
pub struct Looks {
    #[serde(rename = "body_type")]
    pub bodies: Vec<Look>,
    #[serde(rename = "outfit")]
    pub outfits: Vec<Look>,
}

#[derive(Deserialize)]
pub struct Look {
    pub name: String,
    #[serde(rename = "Compatibility")]
    bodies: Option<String>,
}

impl Look {
    pub fn fits(&self, body: &str) -> bool {
        let names = |bodies: &str| bodies.split(',').any(|name| name.trim() == body);
        self.bodies.as_deref().is_none_or(|bodies| bodies == "all" || names(bodies))
    }
}

/// A command for the engine.
#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub arguments: Vec<String>,
    /// As it is sent, and as the engine repeats it.
    pub text: String,
}

/// Whether an entity is named after a kind, as `sword` and `Sword2` are after `Sword`.
fn is_named_after(entity: &str, kind: &str) -> bool {
    let stem = entity.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
    entity.eq_ignore_ascii_case(kind) || stem.eq_ignore_ascii_case(kind)
}

impl Catalogue {
    pub fn place(&self, entity: &str) -> Result<&Place, String> {
        let found = self.places.iter().find(|place| is_named_after(entity, &place.name));
        found.ok_or_else(|| format!("`{entity}` is not named after a place in places.json"))
    }

    pub fn item(&self, entity: &str) -> Result<&str, String> {
        let found = self.items.items.iter().find(|kind| is_named_after(entity, kind));
        let missing = || format!("`{}` is not named after an item in items.json", excerpt(entity));
        found.map(String::as_str).ok_or_else(missing)
    }

    pub fn signature(&self, name: &str) -> Result<&Signature, String> {
        let found = self.commands.iter().find(|command| command.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("`{name}` is not a command in Actionlist.json"))
    }

    pub fn call(&self, name: &str, arguments: &[impl AsRef<str>]) -> Result<Call, String> {
        let Signature { name, parameters } = self.signature(name)?;
        if arguments.len() > parameters.len() {
            return Err(format!("`{name}` takes at most {} argument(s)", parameters.len()));
        }
        // The protocol has no escapes, so a quote or a line break would end the text early.
        let clean = |text: &str| text.replace('"', "'").replace(char::is_control, " ");
        let arguments: Vec<String> = arguments.iter().map(|text| clean(text.as_ref())).collect();
        let write = |(argument, parameter): (&String, &Parameter)| match (
            parameter.kind.as_str(),
            argument.as_str(),
        ) {
            ("String", _) => format!("\"{argument}\""),
            ("Boolean", "TRUE" | "FALSE") => argument.to_lowercase(),
            _ => argument.clone(),
        };
        let written: Vec<String> = arguments.iter().zip(parameters).map(write).collect();
        Ok(Call { name: name.clone(), arguments, text: format!("{name}({})", written.join(", ")) })
    }
}
