//! Where participants come from, and how they are handed back.
//!
//! All that differs between platforms is here: the link to give one ([`Platform::link`]), what it
//! adds to that link ([`Visit::read`]), and what it wants at the end ([`Visitor::handover`]).

use plotwright_story::chart::escape;

use crate::Study;
use crate::record::{Exit, Origin, Platform, Recruit};

const MTURK: &str = "https://www.mturk.com";
const MTURK_SANDBOX: &str = "https://workersandbox.mturk.com";
const MTURK_PREVIEW: &str = "ASSIGNMENT_ID_NOT_AVAILABLE";
const MTURK_SCHEMA: &str = "http://mechanicalturk.amazonaws.com/AWSMechanicalTurkDataSchemas/2006-07-14/ExternalQuestion.xsd";
const PROLIFIC_COMPLETION: &str = "https://app.prolific.com/submissions/complete?cc=";
const MAX_ID_CHARS: usize = 128;

/// In a link, this makes a visit a pilot, whose data is kept apart.
pub const PILOT: &str = "pilot";

#[derive(Clone, Debug, PartialEq)]
pub enum Visit {
    /// Someone is looking at a HIT that they have not accepted. Nothing may be recorded.
    Preview,
    Participant(Visitor),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Visitor {
    pub recruit: Recruit,
    pub origin: Origin,
    is_sandbox: bool,
}

/// What has to happen for a participant to be paid.
#[derive(Clone, Debug, PartialEq)]
pub enum Handover {
    /// The page itself must post these fields. They can carry the data too.
    Form {
        action: String,
        fields: Vec<(&'static str, String)>,
    },
    Redirect(String),
    /// They copy the code.
    Code,
}

impl Platform {
    pub const ALL: [Self; 3] = [Self::Link, Self::Prolific, Self::Mturk];

    pub fn title(self) -> &'static str {
        match self {
            Self::Link => "Plain link",
            Self::Prolific => "Prolific",
            Self::Mturk => "Mechanical Turk",
        }
    }

    /// What to give the platform, for a study that is published at `url`.
    pub fn link(self, url: &str) -> String {
        match self {
            Self::Link | Self::Mturk => url.to_owned(),
            Self::Prolific => {
                let placeholder = |name| format!("{name}={{{{%{name}%}}}}");
                let query = ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID"].map(placeholder);
                format!("{url}?{}", query.join("&"))
            }
        }
    }
}

/// The question of a HIT that shows the study at `url`, in a frame that fits the window.
pub fn external_question(url: &str) -> String {
    let url = escape(url);
    format!(
        "<ExternalQuestion xmlns=\"{MTURK_SCHEMA}\">\n  <ExternalURL>{url}</ExternalURL>\n  \
         <FrameHeight>0</FrameHeight>\n</ExternalQuestion>"
    )
}

impl Visit {
    /// `query` gives the link's parameters. A plain link has no ids of its own, so `made_up` is
    /// asked for a random participant's and submission's. An error is worded for the participant.
    pub fn read(
        query: impl Fn(&str) -> Option<String>,
        made_up: impl FnOnce() -> (String, String),
    ) -> Result<Self, String> {
        let id = |name| query(name).map(|value| checked_id(name, &value)).transpose();
        let required = |name| id(name)?.ok_or_else(|| format!("The link has no {name}."));
        let mut is_sandbox = false;
        let (platform, participant, submission, batch) = if let Some(task) = id("assignmentId")? {
            if task == MTURK_PREVIEW {
                return Ok(Self::Preview);
            }
            is_sandbox = names_sandbox(&query("turkSubmitTo").unwrap_or_default())?;
            (Platform::Mturk, required("workerId")?, Some(task), id("hitId")?)
        } else if let Some(participant) = id("PROLIFIC_PID")? {
            (Platform::Prolific, participant, id("SESSION_ID")?, id("STUDY_ID")?)
        } else {
            let (participant, submission) = made_up();
            (Platform::Link, id("participant")?.unwrap_or(participant), Some(submission), None)
        };
        let is_pilot = is_sandbox || query(PILOT).is_some();
        Ok(Self::Participant(Visitor {
            recruit: Recruit { platform, participant, submission, batch },
            origin: if is_pilot { Origin::Pilot } else { Origin::Participant },
            is_sandbox,
        }))
    }
}

impl Visitor {
    pub fn handover(&self, study: &Study, exit: Exit) -> Handover {
        let completion = study.completion(exit);
        match self.recruit.platform {
            Platform::Mturk => {
                let site = if self.is_sandbox { MTURK_SANDBOX } else { MTURK };
                let task = self.recruit.submission.clone().unwrap_or_default();
                Handover::Form {
                    action: format!("{site}/mturk/externalSubmit"),
                    fields: vec![("assignmentId", task), ("code", completion.code.clone())],
                }
            }
            Platform::Prolific => {
                let usual = || format!("{PROLIFIC_COMPLETION}{}", completion.code);
                Handover::Redirect(completion.url.clone().unwrap_or_else(usual))
            }
            Platform::Link => Handover::Code,
        }
    }
}

fn checked_id(name: &str, value: &str) -> Result<String, String> {
    let value = value.trim();
    if value.is_empty() || value.contains(['{', '}', '%']) {
        Err(format!("The link’s {name} was not filled in."))
    } else if value.chars().count() > MAX_ID_CHARS || value.contains(char::is_control) {
        Err(format!("The link’s {name} is not an id."))
    } else {
        Ok(value.to_owned())
    }
}

/// Anyone can write a link, so the form only ever goes to one of the two known sites.
fn names_sandbox(submit_to: &str) -> Result<bool, String> {
    match submit_to.trim().trim_end_matches('/').to_ascii_lowercase().as_str() {
        MTURK => Ok(false),
        MTURK_SANDBOX => Ok(true),
        _ => Err("The link’s turkSubmitTo does not name Mechanical Turk.".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Result<Visit, String> {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let get = |name: &str| pairs().find(|it| it.0 == name).map(|it| it.1.to_owned());
        Visit::read(get, || ("someone".into(), "secret".into()))
    }

    fn visitor(query: &str) -> Visitor {
        match read(query) {
            Ok(Visit::Participant(visitor)) => visitor,
            other => panic!("{query} gave {other:?}"),
        }
    }

    const HIT: &str = "assignmentId=A1&hitId=H1&workerId=W1&turkSubmitTo=";

    #[test]
    fn a_preview_needs_no_worker() {
        assert_eq!(read("assignmentId=ASSIGNMENT_ID_NOT_AVAILABLE&hitId=H"), Ok(Visit::Preview));
        assert!(read(&format!("assignmentId=A&turkSubmitTo={MTURK}")).is_err());
    }

    #[test]
    fn only_the_two_mturk_sites_are_taken_and_the_sandbox_is_a_pilot() {
        let live = visitor(&format!("{HIT}https://WWW.mturk.com/"));
        assert_eq!((live.origin, live.recruit.participant.as_str()), (Origin::Participant, "W1"));
        assert_eq!(visitor(&format!("{HIT}{MTURK_SANDBOX}")).origin, Origin::Pilot);
        for site in ["", "http://www.mturk.com", "https://www.mturk.com.example", "javascript:1"] {
            assert!(read(&format!("{HIT}{site}")).unwrap_err().contains("turkSubmitTo"), "{site}");
        }
    }

    #[test]
    fn prolifics_link_is_refused_until_it_is_filled_in() {
        let link = Platform::Prolific.link("https://example.org/");
        let query = link.split_once('?').unwrap().1;
        assert!(query.starts_with("PROLIFIC_PID={{%PROLIFIC_PID%}}&STUDY_ID={{%STUDY_ID%}}&"));
        assert!(read(query).unwrap_err().contains("PROLIFIC_PID was not filled in"));
        let recruit = visitor(&query.replace("{{%", "my-").replace("%}}", "")).recruit;
        assert_eq!(recruit.participant, "my-PROLIFIC_PID");
        assert_eq!(recruit.submission.as_deref(), Some("my-SESSION_ID"));
    }

    #[test]
    fn a_plain_link_may_name_its_participant() {
        assert_eq!(visitor("").recruit.participant, "someone");
        let Visitor { recruit, origin, .. } = visitor("participant=Ж7&pilot=");
        assert_eq!((recruit.participant.as_str(), origin), ("Ж7", Origin::Pilot));
        assert!(read(&format!("participant={}", "x".repeat(200))).is_err());
    }

    #[test]
    fn the_question_escapes_its_url() {
        assert!(external_question("https://a.example/x&y/").contains("a.example/x&amp;y/<"));
    }
}
