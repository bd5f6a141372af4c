//! The classes of the JavaScript package. `docs/embedding.md` is their manual.

mod save;

use std::collections::BTreeMap;
use std::rc::Rc;

use plotwright_managers::{live, managers_for};
use plotwright_pddl::{Diagnostic, LineIndex};
use plotwright_story::{Package, Playthrough, Stage};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use self::save::{Save, Timing};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { Instruction, Options, Page } from "./types.js";"#;

type Result<T = ()> = std::result::Result<T, JsError>;

fn refuse(message: impl std::fmt::Display) -> JsError {
    JsError::new(&message.to_string())
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(refuse)
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    manager: Option<String>,
    seed: Option<u32>,
}

impl Options {
    fn read(options: JsValue) -> Result<(Option<String>, u32)> {
        let options = serde_wasm_bindgen::from_value::<Option<Self>>(options);
        let wrong = |_| refuse("`manager` must be a name, and `seed` a whole number below 2^32");
        let Self { manager, seed } = options.map_err(wrong)?.unwrap_or_default();
        Ok((manager, seed.unwrap_or(0)))
    }
}

/// A checked story. Any number of games can be played from one.
#[wasm_bindgen]
pub struct Story {
    story: Rc<plotwright_story::Story>,
    warnings: Vec<String>,
}

#[wasm_bindgen]
impl Story {
    #[wasm_bindgen(js_name = fromFiles)]
    pub fn from_files(
        #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] files: JsValue,
    ) -> Result<Story> {
        let wrong = |_| refuse("a story is an object of each file's text by its path, or a zip");
        let files: BTreeMap<String, String> =
            serde_wasm_bindgen::from_value(files).map_err(wrong)?;
        let bytes: u64 = files.values().map(|text| text.len() as u64).sum();
        if bytes > Package::MAX_BYTES || files.len() > Package::MAX_FILES {
            return Err(refuse(Package::too_large().message));
        }
        Self::load(&Package { files }.unwrapped())
    }

    #[wasm_bindgen(js_name = fromZip)]
    pub fn from_zip(zip: &[u8]) -> Result<Story> {
        Self::load(&Package::from_zip(zip).map_err(|error| refuse(error.message))?)
    }

    fn load(package: &Package) -> Result<Story> {
        let checked = plotwright_managers::check(package);
        let (errors, warnings) = checked.diagnostics.iter().partition(|it| it.is_error());
        let lines = |all: Vec<&Diagnostic>| {
            all.into_iter().map(|it| describe(package, it)).collect::<Vec<_>>()
        };
        let story = checked.value.ok_or_else(|| refuse(lines(errors).join("\n")))?;
        Ok(Self { story: Rc::new(story), warnings: lines(warnings) })
    }

    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        self.story.title().to_owned()
    }

    #[wasm_bindgen(getter)]
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }

    /// Those that can run it by turns.
    #[wasm_bindgen(getter)]
    pub fn managers(&self) -> Vec<String> {
        managers_for(&self.story).map(|entry| entry.name.to_owned()).collect()
    }

    /// Starts a game that goes by turns.
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Play> {
        let (manager, seed) = Options::read(options)?;
        self.play_with(manager, seed)
    }

    /// Goes on from `Play.save`.
    pub fn restore(&self, saved: &str) -> Result<Play> {
        let Save { manager, seed, actions, .. } =
            Save::read(saved, Timing::Turns).map_err(refuse)?;
        let mut play = self.play_with(manager, seed)?;
        save::replay(&actions, |it| play.playthrough.choose(&mut play.stage, it))
            .map_err(refuse)?;
        Ok(play)
    }

    /// Starts a game in continuous time.
    pub fn live(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Live> {
        let (manager, seed) = Options::read(options)?;
        self.live_with(manager, seed)
    }

    /// Goes on from `Live.save`.
    #[wasm_bindgen(js_name = restoreLive)]
    pub fn restore_live(&self, saved: &str) -> Result<Live> {
        let Save { manager, seed, actions, .. } =
            Save::read(saved, Timing::Continuous).map_err(refuse)?;
        let mut game = self.live_with(manager, seed)?;
        save::replay(&actions, |action| game.live.report(action)).map_err(refuse)?;
        Ok(game)
    }

    fn play_with(&self, manager: Option<String>, seed: u32) -> Result<Play> {
        let stage = plotwright_managers::stage(self.story.clone(), manager.as_deref(), seed.into());
        let mut stage = stage.map_err(refuse)?;
        Ok(Play { playthrough: Playthrough::new(&mut stage), stage, manager, seed })
    }

    fn live_with(&self, manager: Option<String>, seed: u32) -> Result<Live> {
        let live = live::Live::new(self.story.clone(), manager.as_deref(), seed.into());
        Ok(Live { live: live.map_err(refuse)?, manager, seed })
    }
}

fn describe(package: &Package, diagnostic: &Diagnostic) -> String {
    let Diagnostic { file, span, message, hint, .. } = diagnostic;
    let place = package.source(file).map(|source| LineIndex::new(source.text).position(span.start));
    let place = place.map(|it| format!("{file}:{}:{}: ", it.line, it.column));
    let hint = hint.as_ref().map(|hint| format!(" ({hint})"));
    format!("{}{message}{}", place.unwrap_or_default(), hint.unwrap_or_default())
}

/// A domain's mistake that shows only in play makes the page meaningless.
fn check_fault(story: &plotwright_story::Story) -> Result {
    story.task.fault().map_or(Ok(()), |fault| Err(refuse(fault.message)))
}

/// One game, by turns.
#[wasm_bindgen]
pub struct Play {
    stage: Stage,
    playthrough: Playthrough,
    /// As it was asked for, since naming a manager lets it change more.
    manager: Option<String>,
    seed: u32,
}

#[wasm_bindgen]
impl Play {
    #[wasm_bindgen(getter, unchecked_return_type = "Page")]
    pub fn page(&self) -> Result<JsValue> {
        check_fault(self.stage.story())?;
        to_js(&self.playthrough.page(&self.stage))
    }

    /// Takes the `action` of one of the page's choices or asides.
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] action: JsValue,
    ) -> Result {
        self.playthrough.choose(&mut self.stage, &text_of(&action)?).map_err(refuse)
    }

    /// Returns false if there was no choice to take back.
    pub fn undo(&mut self) -> bool {
        self.playthrough.undo()
    }

    pub fn save(&self) -> String {
        Save::write(Timing::Turns, &self.manager, self.seed, self.playthrough.choices(&self.stage))
    }
}

fn text_of(action: &JsValue) -> Result<String> {
    action.as_string().ok_or_else(|| refuse("an action is a string, such as \"(go wren quay)\""))
}

/// One game, in continuous time.
#[wasm_bindgen]
pub struct Live {
    live: live::Live,
    manager: Option<String>,
    seed: u32,
}

#[wasm_bindgen]
impl Live {
    /// Tells the player's last action, and all that they have witnessed since.
    #[wasm_bindgen(getter, unchecked_return_type = "Page")]
    pub fn page(&mut self) -> Result<JsValue> {
        check_fault(self.live.story())?;
        to_js(&self.live.page())
    }

    /// What the manager wants done now. One that is no longer listed has been withdrawn.
    #[wasm_bindgen(getter, unchecked_return_type = "Instruction[]")]
    pub fn instructions(&self) -> Result<JsValue> {
        to_js(&self.live.instructions())
    }

    /// Tells the manager of any character's action. It throws if that cannot have happened.
    pub fn report(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] action: JsValue,
    ) -> Result {
        self.live.report(&text_of(&action)?).map_err(refuse)
    }

    /// Tells the manager that an instruction has been carried out.
    pub fn confirm(&mut self, id: u32) -> Result {
        self.live.confirm(id).map_err(refuse)
    }

    pub fn save(&self) -> String {
        Save::write(Timing::Continuous, &self.manager, self.seed, self.live.history())
    }
}
