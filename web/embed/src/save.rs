//! A saved game: what was asked for at the start, and each action since.

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    Turns,
    Continuous,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    version: u32,
    timing: Timing,
    pub manager: Option<String>,
    pub seed: u32,
    pub actions: Vec<String>,
}

impl Save {
    pub fn write(
        timing: Timing,
        manager: &Option<String>,
        seed: u32,
        actions: Vec<String>,
    ) -> String {
        let save = Self { version: VERSION, timing, manager: manager.clone(), seed, actions };
        serde_json::to_string(&save).expect("a save is plain data")
    }

    pub fn read(text: &str, timing: Timing) -> Result<Self, String> {
        let save: Self = serde_json::from_str(text)
            .map_err(|error| format!("this is not a saved game: {error}"))?;
        match save.timing {
            _ if save.version > VERSION => Err("this game was saved by a newer Plotwright".into()),
            own if own == timing => Ok(save),
            Timing::Turns => Err("this game goes by turns, so open it with `restore`".into()),
            Timing::Continuous => {
                Err("this game is in continuous time, so open it with `restoreLive`".into())
            }
        }
    }
}

pub fn replay<E: std::fmt::Display>(
    actions: &[String],
    mut take: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), String> {
    (1..).zip(actions).try_for_each(|(number, action)| {
        take(action).map_err(|error| {
            format!("the save no longer fits the story, at action {number}: {error}")
        })
    })
}
