//! The mapping files: how the engine plays an action, and what a fact lets the player do.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use plotwright_pddl::model::Schema;
use serde::Deserialize;
use serde_json::Value;

use super::catalogue::{Call, Catalogue};

/// Placeholders, such as `?who` or `$param1$`, and what they stand for.
pub struct Substitution(Vec<(String, String)>);

impl Substitution {
    /// `created` is the new entity of an action that makes one.
    pub fn for_action(schema: &Schema, arguments: &[&str], created: Option<&str>) -> Self {
        let names = schema.variables.iter().map(|variable| format!("?{}", variable.name));
        let mut pairs: Vec<_> =
            created.map(|name| ("?name".into(), name.into())).into_iter().collect();
        pairs.extend(names.zip(arguments.iter().map(|&argument| String::from(argument))));
        // So that `?item` is not taken for `?i`.
        pairs.sort_by_key(|(name, _): &(String, String)| Reverse(name.len()));
        Self(pairs)
    }

    pub fn for_fact(arguments: &[String], player: &str) -> Self {
        let names = ["$param1$", "$param3$"].map(String::from).into_iter();
        let player = ("$param2$".into(), player.into());
        Self(names.zip(arguments.iter().cloned()).chain([player]).collect())
    }

    pub fn fill(&self, template: &str) -> String {
        self.0.iter().fold(template.into(), |text, (name, value)| text.replace(name, value))
    }
}

#[derive(Deserialize)]
pub struct Template {
    #[serde(rename = "action_name")]
    pub name: String,
    #[serde(default, rename = "action_args")]
    pub arguments: Vec<String>,
    #[serde(default)]
    wait: Value,
}

impl Template {
    /// Whether the next command waits for this one to finish.
    pub fn waits(&self) -> bool {
        self.wait != false && !self.wait.as_str().is_some_and(|w| w.eq_ignore_ascii_case("false"))
    }

    pub fn call(&self, catalogue: &Catalogue, values: &Substitution) -> Result<Call, String> {
        let arguments: Vec<String> = self.arguments.iter().map(|text| values.fill(text)).collect();
        let is_unfilled = |text: &&String| text.starts_with('?') || text.contains("$param");
        match arguments.iter().find(is_unfilled) {
            Some(text) => Err(format!("`{text}` in `{}` names no parameter", self.name)),
            None => catalogue.call(&self.name, &arguments),
        }
    }
}

#[derive(Deserialize)]
pub struct ActionMapping {
    pub commands: Vec<Template>,
}

#[derive(Deserialize)]
pub struct PredicateMapping {
    #[serde(default)]
    pub declaration: Vec<Template>,
    #[serde(default)]
    input: BTreeMap<String, String>,
    #[serde(default)]
    pub response: Vec<Template>,
}

impl PredicateMapping {
    /// The engine's line that calls for the response. An open end of a street has no door to
    /// click, so the player leaves by arriving there.
    pub fn input(&self, subject: &str) -> Option<&str> {
        let part = subject.rsplit('.').next().unwrap_or(subject);
        let exit = if part.to_lowercase().contains("end") { "end" } else { "door" };
        self.input.get("message").or(self.input.get(exit)).map(String::as_str)
    }
}
