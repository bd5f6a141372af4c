//! The ways in which a command can end badly, and their exit statuses.

use std::io;
use std::path::Path;
use std::process::ExitCode;

pub enum Failure {
    Unsolvable,
    /// No plan has a reason for every step, within this horizon.
    Unexplained(u8),
    BadInput(String),
    /// Bad input whose diagnostics are already printed.
    Reported,
    OutOfBudget(String),
    /// Whoever was reading the output has stopped, as `head` does.
    ReaderLeft,
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl Failure {
    pub fn file(path: &Path, error: impl std::fmt::Display) -> Self {
        Self::BadInput(format!("{}: {error}", path.display()))
    }

    pub fn exit(self) -> ExitCode {
        let (status, message) = match self {
            Self::ReaderLeft => (0, None),
            Self::Unsolvable => {
                (1, Some("Unsolvable: no sequence of actions reaches the goal.".to_owned()))
            }
            Self::Unexplained(horizon) => {
                let message = format!(
                    "Unsolvable: no plan has a reason for every step, when characters look \
                     {horizon} steps ahead. Leave out --intentional to see whether there is a \
                     plan at all."
                );
                (1, Some(message))
            }
            Self::BadInput(message) => (2, Some(format!("error: {message}"))),
            Self::Reported => (2, None),
            Self::OutOfBudget(message) => (3, Some(format!("Out of budget: {message}"))),
        };
        if let Some(message) = message {
            crate::report::note(&message);
        }
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ReaderLeft,
            _ => Self::BadInput(error.to_string()),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        io::Error::from(error).into()
    }
}
