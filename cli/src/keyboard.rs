//! Lines of input: edited, completed and remembered at a terminal, and plain from a pipe.

use std::io::{self, BufRead, IsTerminal, Split, StdinLock};

use plotwright_story::Page;
use plotwright_story::console::Completion;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{Behavior, CompletionType, Config, Context, Editor, Helper};

pub enum Keyboard {
    Terminal(Box<Editor<Words, DefaultHistory>>),
    Pipe(Split<StdinLock<'static>>),
}

/// Completes from a page.
pub struct Words(Page);

impl Keyboard {
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe(io::stdin().lock().split(b'\n')));
        }
        // The prompt goes to the terminal itself, so that it stays out of redirected pages.
        let config = Config::builder()
            .behavior(Behavior::PreferTerm)
            .completion_type(CompletionType::List)
            .auto_add_history(true);
        let editor = Editor::with_config(config.build()).map_err(io::Error::other)?;
        Ok(Self::Terminal(Box::new(editor)))
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self, Self::Terminal(_))
    }

    pub fn complete_from(&mut self, page: Option<&Page>) {
        if let Self::Terminal(editor) = self {
            editor.set_helper(page.cloned().map(Words));
        }
    }
}

impl Iterator for Keyboard {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Pipe(lines) => lines.next(),
            Self::Terminal(editor) => match editor.readline("\n> ") {
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
                line => Some(line.map(String::into_bytes).map_err(io::Error::other)),
            },
        }
    }
}

impl Completer for Words {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let Completion { start, words } = Completion::of(&line[..cursor], &self.0);
        Ok((start, words.into_iter().map(|word| word + " ").collect()))
    }
}

impl Hinter for Words {
    type Hint = String;
}

impl Highlighter for Words {}
impl Validator for Words {}
impl Helper for Words {}
