//! Who plays a story that is the environment.

use std::io::BufRead;

use plotwright_glue::seats::Environment;
use plotwright_story::Page;
use plotwright_story::console::{Console, Order};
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
    console: Console,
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
        Self { lines, console: Console::default(), page: Page::default(), json }
    }

    fn print(&self) {
        // The manager's playthrough goes on even if nobody reads the output.
        _ = if self.json {
            report::json(&self.page)
        } else {
            report::text(&play::render(&self.page))
        };
    }
}

impl Player for Terminal {
    async fn show(&mut self, page: &Page) {
        self.page = page.clone();
        self.print();
    }

    async fn choose(&mut self) -> Option<String> {
        loop {
            let line = self.lines.recv().await?;
            match self.console.read(&line, &self.page) {
                Order::Choose(choice) => return Some(choice.action),
                Order::Quit => return None,
                Order::Look => self.print(),
                Order::Undo | Order::Restart => {
                    report::note("The manager has been told, so that cannot be taken back.")
                }
                Order::Say(lines) => report::note(&lines.join("\n")),
            }
        }
    }
}
