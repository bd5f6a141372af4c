//! Who plays a story that is the environment.

use std::io::BufRead;

use plotwright_glue::seats::Environment;
use plotwright_story::Page;
use tokio::sync::mpsc;

use crate::commands::play;
use crate::report;

pub trait Player {
    async fn show(&mut self, page: &Page);

    /// A choice as `(name arg arg)`, or `None` to stop. If it is dropped unfinished, as when the
    /// manager acts first, no input may be lost.
    async fn choose(&mut self) -> Option<String>;

    /// Lets a simulated player make up its mind.
    fn consider(&mut self, _environment: &mut Environment) {}

    /// Ends if the player leaves before there is a page.
    async fn leave_early(&mut self) {
        std::future::pending().await
    }
}

pub struct Simulated {
    turns_left: u32,
    choice: Option<String>,
}

impl Simulated {
    pub fn new(turns: u32) -> Self {
        Self { turns_left: turns, choice: None }
    }
}

impl Player for Simulated {
    async fn show(&mut self, _: &Page) {}

    fn consider(&mut self, environment: &mut Environment) {
        self.choice = environment.random_choice();
    }

    async fn choose(&mut self) -> Option<String> {
        self.turns_left = self.turns_left.checked_sub(1)?;
        self.choice.take()
    }
}

pub struct Terminal {
    lines: mpsc::Receiver<String>,
    page: Page,
    json: bool,
}

impl Terminal {
    pub fn new(json: bool) -> Self {
        let (sender, lines) = mpsc::channel(1);
        std::thread::spawn(move || {
            let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.blocking_send(String::from_utf8_lossy(&line).into()))
        });
        report::note("The story begins when a manager has joined.");
        Self { lines, page: Page::default(), json }
    }
}

impl Player for Terminal {
    async fn show(&mut self, page: &Page) {
        // The manager's playthrough goes on even if nobody reads the output.
        _ = if self.json { report::json(page) } else { report::text(&play::render(page)) };
        self.page = page.clone();
    }

    async fn choose(&mut self) -> Option<String> {
        loop {
            let line = self.lines.recv().await?.trim().to_lowercase();
            let mut choices = (1_usize..).zip(&self.page.choices);
            match choices.find(|(number, it)| line.parse() == Ok(*number) || line == it.action) {
                Some((_, choice)) => return Some(choice.action.clone()),
                None if ["quit", "q", "exit"].contains(&line.as_str()) => return None,
                None => report::note("Type a choice's number or its (action), or quit."),
            }
        }
    }
}
