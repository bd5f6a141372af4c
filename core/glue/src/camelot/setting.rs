//! The user's folder, read and checked before the engine is told anything.

use std::collections::BTreeMap;

use plotwright_pddl::{Diagnostic, LineIndex, Source};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::catalogue::Catalogue;
use super::mapping::{ActionMapping, PredicateMapping, Substitution};
use super::yarn::Script;
use crate::dialect;
use crate::ledger::Ledger;
use crate::wire::{self, Command, Encounter};

const ACTIONS: &str = "pddl_actions_to_camelot.json";
const PREDICATES: &str = "pddl_predicates_to_camelot.json";
const CAST: &str = "cast.json";
/// The start of the name of an action that makes an item.
pub const INSTANTIATE: &str = "instantiate_";

/// Text by path, with `/` between folders.
pub type Files = BTreeMap<String, String>;

/// Whether a file of this name can be part of a setting.
pub fn takes(path: &str) -> bool {
    [".pddl", ".json", ".yarn"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

pub struct Setting {
    pub catalogue: Catalogue,
    pub actions: BTreeMap<String, ActionMapping>,
    pub predicates: BTreeMap<String, PredicateMapping>,
    pub cast: BTreeMap<String, Appearance>,
    pub encounters: Vec<Scene>,
    /// By the file's stem, in lower case.
    pub conversations: BTreeMap<String, Script>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appearance {
    pub body: Option<String>,
    pub outfit: Option<String>,
}

/// An encounter, with the instructions that its manager never sees.
pub struct Scene {
    pub path: String,
    pub offer: Encounter,
    pub cues: Vec<Cue>,
}

pub enum Cue {
    Engine { name: String, arguments: Vec<String> },
    Order(Command),
}

#[derive(Deserialize)]
struct EncounterFile {
    #[serde(flatten)]
    offer: Encounter,
    instructions: Vec<Instruction>,
}

#[derive(Deserialize)]
#[serde(tag = "type", content = "commands")]
enum Instruction {
    Camelot(Vec<String>),
    #[serde(rename = "PDDL")]
    Pddl(Vec<String>),
}

/// A file's folder and name, in lower case.
fn place_of(path: &str) -> (String, String) {
    let mut steps = path.rsplit('/').map(str::to_lowercase);
    let name = steps.next().unwrap_or_default();
    (steps.next().unwrap_or_default(), name)
}

fn sources(files: &Files) -> impl Iterator<Item = Source<'_>> {
    files.iter().map(|(name, text)| Source { name, text: text.trim_start_matches('\u{feff}') })
}

/// The one file, in whichever sub-folder, that is called `name` or `*_name`.
fn find<'a>(files: &'a Files, name: &str) -> Result<Option<Source<'a>>, String> {
    let wanted = format!("_{}", name.to_lowercase());
    let is_wanted = |file: &Source| format!("_{}", place_of(file.name).1).ends_with(&wanted);
    let mut found = sources(files).filter(is_wanted);
    match (found.next(), found.next()) {
        (Some(one), Some(other)) => {
            Err(format!("both {} and {} could be {name}; keep one", one.name, other.name))
        }
        (one, _) => Ok(one),
    }
}

fn require<'a>(files: &'a Files, name: &str) -> Result<Source<'a>, String> {
    find(files, name)?.ok_or_else(|| format!("the folder has no {name}"))
}

fn json<T: DeserializeOwned>(file: Source) -> Result<T, String> {
    serde_json::from_str(file.text).map_err(|error| format!("{}: {error}", file.name))
}

fn by_lower_case_name<T: DeserializeOwned>(file: Source) -> Result<BTreeMap<String, T>, String> {
    let entries: BTreeMap<String, T> = json(file)?;
    Ok(entries.into_iter().map(|(name, entry)| (name.to_lowercase(), entry)).collect())
}

/// The world, and any warnings about its PDDL.
pub fn read_world(files: &Files) -> Result<(Ledger, Vec<String>), String> {
    let (domain, problem) = (require(files, "domain.pddl")?, require(files, "problem.pddl")?);
    let checked = dialect::read(domain, problem);
    let indexes = [domain, problem].map(|file| LineIndex::new(file.text));
    let describe = |found: &Diagnostic| {
        let at = indexes[usize::from(found.file == problem.name)].position(found.span.start);
        let hint = found.hint.as_ref().map(|hint| format!("; {hint}")).unwrap_or_default();
        format!("{}:{}:{}: {}{hint}", found.file, at.line, at.column, found.message)
    };
    let all = checked.diagnostics.iter();
    match checked.value {
        Some(ledger) => Ok((ledger, all.map(describe).collect())),
        None => Err(all.filter(|it| it.is_error()).map(describe).collect::<Vec<_>>().join("\n")),
    }
}

impl Scene {
    fn read(file: Source) -> Result<Self, String> {
        let EncounterFile { offer, instructions } = json(file)?;
        let engine = |text: &String| {
            wire::call(text).map(|(name, arguments)| Cue::Engine { name, arguments })
        };
        let cues = instructions.iter().flat_map(|instruction| match instruction {
            Instruction::Camelot(texts) => texts.iter().map(engine).collect::<Vec<_>>(),
            Instruction::Pddl(texts) => {
                texts.iter().map(|text| Command::parse(text).map(Cue::Order)).collect()
            }
        });
        let cues = cues.collect::<Result<_, _>>().map_err(|why| format!("{}: {why}", file.name))?;
        Ok(Self { path: file.name.into(), offer, cues })
    }
}

impl Setting {
    pub fn read(files: &Files) -> Result<Self, String> {
        let (mut encounters, mut conversations) = (Vec::new(), BTreeMap::new());
        for file in sources(files) {
            let (folder, name) = place_of(file.name);
            if let Some(stem) = name.strip_suffix(".yarn") {
                let script = Script::parse(file.text)
                    .map_err(|(line, message)| format!("{}:{line}: {message}", file.name))?;
                if conversations.insert(stem.into(), script).is_some() {
                    return Err(format!("{}: another conversation has this name", file.name));
                }
            } else if folder == "encounters" && name.ends_with(".json") {
                encounters.push(Scene::read(file)?);
            }
        }
        Ok(Self {
            catalogue: Catalogue {
                commands: json(require(files, "Actionlist.json")?)?,
                places: json(require(files, "places.json")?)?,
                items: json(require(files, "items.json")?)?,
                looks: json(require(files, "characterlist.json")?)?,
            },
            actions: by_lower_case_name(require(files, ACTIONS)?)?,
            predicates: by_lower_case_name(require(files, PREDICATES)?)?,
            cast: find(files, CAST)?.map(by_lower_case_name).transpose()?.unwrap_or_default(),
            encounters,
            conversations,
        })
    }

    pub fn encounter(&self, name: &str) -> Result<&Scene, String> {
        let found = self.encounters.iter().find(|scene| scene.offer.name == name);
        found.ok_or_else(|| format!("unknown encounter `{}`", wire::excerpt(name)))
    }

    pub fn conversation(&self, name: &str) -> Result<&Script, String> {
        let found = self.conversations.get(&name.to_lowercase());
        found.ok_or_else(|| format!("there is no file {}.yarn", wire::excerpt(name)))
    }

    pub fn action(&self, name: &str) -> Result<&ActionMapping, String> {
        let found = self.actions.get(&name.to_lowercase());
        found.ok_or_else(|| format!("the action `{name}` is not in {ACTIONS}"))
    }

    /// Checks that the files agree with each other and with the furnished world.
    pub fn check(&self, ledger: &Ledger) -> Result<(), String> {
        // One set of mapping files serves many domains, so entries for other names are no fault.
        for schema in &ledger.model().schemas {
            let created = schema.name.starts_with(INSTANTIATE).then_some("");
            let values = Substitution::for_action(schema, &vec![""; schema.arity], created);
            for template in self.actions.get(&schema.name).iter().flat_map(|it| &it.commands) {
                let call = template.call(&self.catalogue, &values);
                call.map_err(|why| format!("{ACTIONS}: `{}`: {why}", schema.name))?;
            }
        }
        for predicate in &ledger.model().predicates {
            let Some(mapping) = self.predicates.get(&predicate.name) else { continue };
            let values = Substitution::for_fact(&vec![String::new(); predicate.arity], "");
            for template in mapping.declaration.iter().chain(&mapping.response) {
                let call = template.call(&self.catalogue, &values);
                call.map_err(|why| format!("{PREDICATES}: `{}`: {why}", predicate.name))?;
            }
        }
        for name in self.cast.keys() {
            ledger.entity(name).map_err(|why| format!("{CAST}: {why}"))?;
        }
        self.encounters.iter().try_for_each(|scene| {
            self.check_scene(scene, ledger).map_err(|why| format!("{}: {why}", scene.path))
        })
    }

    fn check_scene(&self, scene: &Scene, ledger: &Ledger) -> Result<(), String> {
        let first = self.encounter(&scene.offer.name)?;
        if first.path != scene.path {
            return Err(format!("the encounter in {} has the same name", first.path));
        }
        ledger.satisfies(&scene.offer.preconditions)?;
        scene.cues.iter().try_for_each(|cue| match cue {
            Cue::Engine { name, arguments } => self.catalogue.call(name, arguments).map(drop),
            Cue::Order(Command::Act { name, arguments }) if !name.starts_with(INSTANTIATE) => {
                ledger.step(name, arguments).and(self.action(name)).map(drop)
            }
            Cue::Order(Command::Act { name, .. }) => self.action(name).map(drop),
            Cue::Order(Command::StartEncounter(name)) => self.encounter(name).map(drop),
            Cue::Order(Command::StartConversation { character, conversation }) => {
                ledger.entity(character).and(self.conversation(conversation)).map(drop)
            }
        })
    }
}
