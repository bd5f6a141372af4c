//! Typed commands, for the terminal and the browser alike. They are read against the page alone.

mod matching;

use crate::legend::words;
use crate::prose::list;
use crate::{Choice, Page};

pub const HELP: &str = "Type a choice's number, or a few of its words, such as \"take lamp\". \
    There are also look, inventory, undo, restart, help and quit. Tab completes a word, and the \
    up arrow brings back a command.";

pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";

const COMMANDS: [&str; 6] = ["help", "inventory", "look", "quit", "restart", "undo"];

/// What the host is to do about a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Choose(Choice),
    /// Show the page again.
    Look,
    Undo,
    Restart,
    Quit,
    /// Show these lines, and read another command.
    Say(Vec<String>),
}

/// Remembers the question that it last asked back.
#[derive(Clone, Debug, Default)]
pub struct Console {
    /// The actions that the last line could have meant.
    candidates: Vec<String>,
}

/// The ways to finish the last word of a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Completion {
    /// The byte at which that word starts.
    pub start: usize,
    /// Sorted.
    pub words: Vec<String>,
}

/// What can be typed for, each with its number.
fn offers(page: &Page) -> impl Iterator<Item = (usize, &Choice)> {
    (1..).zip(page.choices.iter().chain(&page.asides))
}

impl Console {
    pub fn read(&mut self, line: &str, page: &Page) -> Order {
        let candidates = std::mem::take(&mut self.candidates);
        let line = line.trim().to_lowercase();
        // An aside's number is shown only in a question.
        let mut shown = offers(page).filter(|(number, choice)| {
            *number <= page.choices.len() || candidates.contains(&choice.action)
        });
        let numbered = shown.find(|(number, _)| line.parse() == Ok(*number));
        let spelt = || offers(page).find(|(_, choice)| matching::is_spelt_out(&line, choice));
        if let Some((_, choice)) = numbered.or_else(spelt) {
            return Order::Choose(choice.clone());
        }
        match line.as_str() {
            "quit" | "q" | "exit" => return Order::Quit,
            "look" | "l" => return Order::Look,
            "undo" => return Order::Undo,
            "restart" => return Order::Restart,
            "inventory" | "inv" | "i" => return Order::Say(vec![inventory(page)]),
            "" | "help" | "?" => return Order::Say(vec![HELP.to_owned()]),
            _ => {}
        }
        let typed = words(&line);
        let asked = offers(page).filter(|(_, choice)| candidates.contains(&choice.action));
        let mut meant = matching::best(&typed, asked, page);
        if meant.is_empty() {
            meant = matching::best(&typed, offers(page), page);
        }
        let is_following = typed.first().is_some_and(|word| word == "follow");
        match meant[..] {
            [] if is_following && !page.asides.is_empty() => {
                let names = page.asides.iter().map(|it| it.text.trim_start_matches("Follow "));
                Order::Say(vec![format!("You can follow: {}.", Vec::from_iter(names).join(", "))])
            }
            // A mistyped number must not pick the choice that has it among its words.
            _ if meant.is_empty() || (candidates.is_empty() && line.parse::<usize>().is_ok()) => {
                Order::Say(vec!["That is not one of the choices. Type help for help.".to_owned()])
            }
            [(_, choice)] => Order::Choose(choice.clone()),
            _ => {
                self.candidates = meant.iter().map(|(_, choice)| choice.action.clone()).collect();
                let options = meant.iter().map(|(n, choice)| format!("{n:>3}. {}", choice.text));
                Order::Say(["Which do you mean?".to_owned()].into_iter().chain(options).collect())
            }
        }
    }
}

fn inventory(page: &Page) -> String {
    let names: Vec<String> = page.carried().iter().map(|it| it.name.clone()).collect();
    format!(
        "You are carrying {}.",
        if names.is_empty() { "nothing".into() } else { list(&names, "and") }
    )
}

impl Completion {
    /// It offers only words that the reader can see, since an action's own may give things away.
    pub fn of(line: &str, page: &Page) -> Self {
        let before = line.trim_end_matches(char::is_alphanumeric);
        let (typed, stem) = (words(before), line[before.len()..].to_lowercase());
        let fitting = match typed.is_empty() {
            true => offers(page).collect(),
            false => matching::best(&typed, offers(page), page),
        };
        let is_verb = typed.is_empty() && stem.is_empty();
        let shown = fitting.iter().flat_map(|(_, choice)| {
            words(&choice.text).into_iter().take(if is_verb { 1 } else { usize::MAX })
        });
        let commands = COMMANDS.iter().filter(|_| typed.is_empty()).map(|&word| word.to_owned());
        let is_new = |word: &String| !matching::is_filler(word) && !typed.contains(word);
        let mut words: Vec<String> =
            shown.chain(commands).filter(|word| word.starts_with(&stem) && is_new(word)).collect();
        words.sort();
        words.dedup();
        Self { start: before.len(), words }
    }

    /// The line, with as much added as all the words agree on.
    pub fn extend(&self, line: &str) -> String {
        let before = &line[..self.start];
        match &self.words[..] {
            [] => line.to_owned(),
            [word] => format!("{before}{word} "),
            [first, .., last] => {
                let shared = first.chars().zip(last.chars()).take_while(|(a, b)| a == b);
                before.chars().chain(shared.map(|(letter, _)| letter)).collect()
            }
        }
    }
}
