//! `plotwright camelot`, between a stand-in engine and a platform that each test starts.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use plotwright_testkit::corpus;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{entries, run};

const PATIENCE: Duration = Duration::from_secs(60);

fn example() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/camelot-example")
}

struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    fn start(words: &str, path: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_plotwright"));
        command.args(words.split(' ')).arg(path).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

struct Game {
    wrapper: Process,
    _platform: Process,
    url: String,
    logs: TempDir,
}

impl Game {
    fn start(folder: &Path, platform_options: &str) -> Self {
        let logs = TempDir::new().unwrap();
        let words = format!("glue --port 0 {platform_options} --logs");
        let platform = Process::start(&words, logs.path());
        let banner = platform.lines.recv_timeout(PATIENCE).unwrap();
        let url = banner.strip_prefix("Listening on ").unwrap().to_owned();
        let wrapper = Process::start(&format!("camelot --platform {url}"), folder);
        Self { wrapper, _platform: platform, url, logs }
    }

    fn say(&mut self, line: &str) {
        writeln!(self.wrapper.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// Acknowledges commands up to one that is wanted, and gives that one.
    fn until(&mut self, is_wanted: impl Fn(&str) -> bool) -> String {
        loop {
            let line = self.wrapper.lines.recv_timeout(PATIENCE).unwrap();
            let command = line.strip_prefix("start ").unwrap();
            self.say(&format!("started {command}\nsucceeded {command}"));
            if is_wanted(command) {
                return command.into();
            }
        }
    }

    fn arrive(&mut self, who: &str, position: &str) {
        self.say(&format!("input arrived {who} position {position}"));
        self.until(|command| command == "DisableInput()");
    }

    /// Closes the engine, and gives the messages in the platform's log.
    fn finish(mut self) -> Vec<String> {
        self.say("input Quit");
        assert!(self.wrapper.child.wait().unwrap().success());
        let log = std::fs::read_to_string(&entries(self.logs.path())[0]).unwrap();
        let events = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let messages = events.filter(|event| event["event"] == "message");
        messages.map(|event| event["text"].as_str().unwrap().to_owned()).collect()
    }

    fn get(&self, path: &str) -> Value {
        let mut reply = ureq::get(format!("{}{path}", self.url)).call().unwrap();
        serde_json::from_str(&reply.body_mut().read_to_string().unwrap()).unwrap()
    }
}

fn encounters(log: &[String]) -> Vec<&str> {
    log.iter().filter_map(|text| text.strip_prefix("start_encounter(")?.strip_suffix(')')).collect()
}

#[test]
fn an_outside_manager_directs_the_example() {
    let mut game = Game::start(&example(), "--seed 0");
    game.get("inizialization_em?text=start%20of%20communication.%20name:test");
    game.until(|command| command == "ShowMenu()");
    let world = game.get("inizialization_em?text=request%20domain%20and%20problem");
    assert!(world["problem"].as_str().unwrap().contains("(in carter tavern)"));
    let links = "received domain and problem. request links for communication";
    game.get(&format!("inizialization_em?text={}", links.replace(' ', "%20")));

    game.wrapper.child.stdin.as_mut().unwrap().write_all(b"\xff\xfe\n").unwrap();
    let orders = [
        "fly()",
        "walk(carter, tavern.Table, tavern)",
        "walk(smith, blacksmith.Chest, blacksmith)",
    ];
    for text in orders {
        let body = json!({ "text": text, "to_user_role": "ENV" }).to_string();
        let request = ureq::post(format!("{}add_EM_message", game.url));
        request.content_type("application/json").send(body).unwrap();
    }
    assert_eq!(game.until(|_| true), "WalkTo(carter, tavern.Table)");
    assert_eq!(game.until(|_| true), "WalkTo(smith, blacksmith.Chest)");
    game.say("input Quit");
    assert!(game.wrapper.child.wait().unwrap().success());
    let updates = game.get("get_messages_for_EM");
    assert_eq!(updates[0]["text"], "[]");
    assert_eq!(updates[2]["text"], r#"[{"py/tuple": ["new", "(at smith blacksmith.Chest)"]}]"#);
    let errors = game.get("get_error_messages").to_string();
    assert!(errors.contains("unknown action `fly`") && errors.contains("not understood"));
}

#[test]
fn passage_starts_the_examples_encounter() {
    let mut game = Game::start(&example(), "--manager passage");
    game.until(|command| command == "ShowMenu()");
    game.arrive("apprentice", "tavern.Door");
    assert_eq!(encounters(&game.finish()), ["Bill"]);
}

#[test]
fn a_folder_is_checked_and_a_server_that_is_no_platform_is_named() {
    assert_eq!(run("camelot --check", &[&example()]).status, 0);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || drop(listener.accept()));
    let mut wrapper = Process::start(&format!("camelot --platform {url}"), &example());
    // The engine is still there, so its input stays open.
    let _input = wrapper.child.stdin.take();
    assert_eq!(wrapper.child.wait().unwrap().code(), Some(2));
    assert!(wrapper.lines.recv().is_err());
}

/// The playthrough of Mori 2023, section 6.4, with the original dialogue.
fn published_playthrough(folder: &Path, platform_options: &str) -> Vec<String> {
    let mut game = Game::start(folder, platform_options);
    game.until(|command| command == "ShowMenu()");
    game.say("input Selected Start\ninput exited annara position alchemyshop.Door");
    game.arrive("annara", "tavern.BackDoor");
    let mut choices = ["1", "0", "0", "0", "1"].into_iter();
    let mut answer = None;
    loop {
        let command = game.until(|_| true);
        match command.split(['[', '|']).nth(1) {
            Some("0") => answer = choices.next(),
            Some("next") => answer = Some("next"),
            Some("end") => answer = Some("end"),
            None if command.starts_with("WalkTo(father") => break,
            None if command != "ShowDialog()" => answer = None,
            _ => {}
        }
        // Nothing marks the last option, so answer after each: only the last answer counts.
        if let Some(answer) = answer {
            game.say(&format!("input Selected {answer}"));
        }
    }
    game.arrive("annara", "city.GreenHouseDoor");
    game.finish()
}

#[test]
fn passage_chooses_the_published_encounter() {
    let Some(corpus) = corpus() else { return };
    let log = published_playthrough(&corpus.join("em-glue"), "--manager passage");
    let model = |amounts| format!(r#"{{"py/tuple": ["update_player_model", "({amounts})"]}}"#);
    let expected = [
        "(not at annara alchemyshop.Door)".into(),
        "(in annara tavern)".into(),
        "start_encounter(First)".into(),
        "[]".into(),
        model("'0', '40', '0', '0', '0'"),
        model("'0', '0', '0', '0', '40'"),
        model("'0', '0', '100', '0', '0'"),
        model("'0', '0', '0', '0', '100'"),
        "(at father tavern.Fireplace)".into(),
        "(in annara city)".into(),
        "start_encounter(Second-2)".into(),
    ];
    let play = &log[log.iter().position(|text| text.starts_with('[')).unwrap()..];
    assert!(play.iter().zip(&expected).all(|(text, part)| text.contains(part)), "{play:#?}");
    assert_eq!(encounters(&log), ["First", "Second-2"]);
}

#[test]
fn the_random_manager_chooses_either_encounter() {
    let Some(corpus) = corpus() else { return };
    let mut chosen = BTreeSet::new();
    for seed in 0..8 {
        let options = format!("--manager random --seed {seed}");
        let log = published_playthrough(&corpus.join("em-glue"), &options);
        let ["First", second] = encounters(&log)[..] else { panic!("{log:#?}") };
        chosen.insert(second.to_owned());
    }
    assert_eq!(Vec::from_iter(chosen), ["Second", "Second-2"]);
}

#[test]
fn a_model_of_zeros_still_selects_an_encounter() {
    let Some(corpus) = corpus() else { return };
    let mut game = Game::start(&corpus.join("em-glue"), "--manager passage");
    game.until(|command| command == "ShowMenu()");
    game.arrive("annara", "city.GreenHouseDoor");
    assert_eq!(encounters(&game.finish()), ["Second-2"]);
}
