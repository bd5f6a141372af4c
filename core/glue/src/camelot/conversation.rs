//! Showing a Yarn conversation in the engine's dialog box.

use super::yarn::Links;
use super::{Job, Output, Wrapper};
use crate::wire::EnvMessage;

pub struct Conversation {
    script: String,
    partner: String,
    /// Each link on show, and where it leads; nowhere, for the end.
    links: Vec<(String, Option<usize>)>,
}

impl Wrapper {
    pub(super) fn start_conversation(&mut self, with: &str, script: &str) -> Result<(), String> {
        let partner = self.ledger.entity(with)?;
        if !self.ledger.is_a(partner, "character") {
            return Err(format!("`{with}` is not a character"));
        }
        let start = self.setting.conversation(script)?.start();
        let partner = self.ledger.name(partner).to_owned();
        let mut jobs = vec![
            self.command("SetLeft", &[self.ledger.name(self.player)])?,
            self.command("SetRight", &[&partner])?,
        ];
        let mut conversation = Conversation { script: script.into(), partner, links: Vec::new() };
        jobs.extend(self.show(&mut conversation, start)?);
        if !conversation.links.is_empty() {
            jobs.extend([self.command("ShowDialog", &[])?, Job::Listen(conversation)]);
            self.interpose(None, jobs);
        }
        Ok(())
    }

    /// Follows a link. One that is not on show, as after a double click, does nothing.
    pub(super) fn answer(&mut self, link: &str) -> Result<(), String> {
        let mut target = None;
        let offers_link = |(_, job): &mut (_, Job)| {
            let Job::Listen(Conversation { links, .. }) = job else { return false };
            let found = links.iter().find(|(name, _)| name == link);
            found.inspect(|(_, leads_to)| target = *leads_to).is_some()
        };
        let Some((_, Job::Listen(mut conversation))) = self.jobs.pop_front_if(offers_link) else {
            return Ok(());
        };
        conversation.links.clear();
        let shown = target.map(|at| self.show(&mut conversation, at)).transpose();
        let jobs = match shown {
            Ok(Some(mut jobs)) if !conversation.links.is_empty() => {
                jobs.insert(0, self.command("ClearDialog", &[])?);
                jobs.push(Job::Listen(conversation));
                jobs
            }
            _ => {
                self.outputs.extend(shown.err().map(Output::Error));
                let closing = ["HideDialog", "EnableInput", "ClearDialog"];
                closing.into_iter().map(|name| self.command(name, &[])).collect::<Result<_, _>>()?
            }
        };
        self.interpose(None, jobs);
        Ok(())
    }

    /// The commands that write the next line and its links. It sets no links if nothing is left.
    fn show(&mut self, conversation: &mut Conversation, at: usize) -> Result<Vec<Job>, String> {
        let beat = self.setting.conversation(&conversation.script)?.beat(at)?;
        let updates = beat.updates.into_iter().map(EnvMessage::PlayerModel);
        self.outputs.extend(updates.map(Output::Manager));

        let word = |text| worded(text, self.ledger.name(self.player), &conversation.partner);
        let mut texts = Vec::from_iter(beat.line.map(word));
        match beat.links {
            Links::End if texts.is_empty() => {}
            Links::End => {
                texts.push("[end|End Dialog] ".into());
                conversation.links.push(("end".into(), None));
            }
            Links::Next(next) => {
                texts.push("[next|Next line] ".into());
                conversation.links.push(("next".into(), Some(next)));
            }
            Links::Options(options) => {
                for (index, (text, body)) in options.iter().enumerate() {
                    texts.push(format!(" [{index}|{}] ", word(text)));
                    conversation.links.push((index.to_string(), Some(*body)));
                }
            }
        }
        texts.iter().map(|text| self.command("SetDialog", &[text])).collect()
    }
}

/// A line with the speakers' names filled in, and nothing that the engine would take for a link.
fn worded(line: &str, player: &str, partner: &str) -> String {
    let line = line.replace("<FirstName>", "Player").replace('[', "(").replace(']', ")");
    let is_break = |character: char| !character.is_alphanumeric();
    let mut text = String::new();
    for piece in line.replace('|', "/").split_inclusive(is_break) {
        let word = piece.trim_end_matches(is_break);
        text += match word {
            "Player" => player,
            "Companion" => partner,
            _ => word,
        };
        text += &piece[word.len()..];
    }
    text
}
