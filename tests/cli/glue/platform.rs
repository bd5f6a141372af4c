//! A running platform, and a client of one of its playthroughs.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::Request;

const PATIENCE: Duration = Duration::from_secs(60);
pub const HELLO: &str = "start of communication. name: Test";
pub const ASK_WORLD: &str = "request domain and problem";
pub const ASK_LINKS: &str = "received domain and problem. request links for communication";

pub struct Platform {
    pub child: Child,
    pub output: BufReader<ChildStdout>,
    pub folder: TempDir,
    pub main: Client,
}

impl Platform {
    pub fn start(words: &str, paths: &[&Path]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_plotwright"));
        command.args(["glue", "--json", "--port", "0"]).args(words.split_whitespace()).args(paths);
        command.current_dir(&folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let url = line_of(&mut output)["url"].as_str().unwrap().trim_end_matches('/').into();
        Self { child, output, folder, main: Client { url } }
    }

    pub fn playthrough(&self, name: &str) -> Client {
        Client { url: format!("{}/p/{name}", self.main.url) }
    }
}

impl Drop for Platform {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn line_of(output: &mut impl BufRead) -> Value {
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    serde_json::from_str(&line).unwrap()
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(result) => return result,
            None => assert!(start.elapsed() < PATIENCE, "it never happened"),
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn world(domain: &str, problem: &str, data: &str) -> Value {
    json!({ "text": "domain and problem", "domain": domain, "problem": problem, "additional_data": data })
}

pub fn texts(messages: &Value) -> Vec<&str> {
    messages.as_array().unwrap().iter().map(|it| it["text"].as_str().unwrap()).collect()
}

#[derive(Clone)]
pub struct Client {
    pub url: String,
}

impl Client {
    /// Sends no Content-Type.
    pub fn call(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> (u16, Value) {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
        let request = Request::builder().method(method).uri(format!(
            "{}{}",
            self.url,
            path.replace(' ', "%20")
        ));
        let request = headers.iter().fold(request, |it, (name, value)| it.header(*name, *value));
        let mut response = match method {
            "POST" => agent.run(request.body(body).unwrap()).unwrap(),
            _ => agent.run(request.body(()).unwrap()).unwrap(),
        };
        let text = response.body_mut().read_to_string().unwrap();
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or(text.into()))
    }

    pub fn get(&self, path: &str) -> Value {
        let (status, reply) = self.call("GET", path, &[], "");
        assert_eq!(status, 200, "{path}: {reply}");
        reply
    }

    pub fn try_post(&self, path: &str, body: &Value) -> (u16, Value) {
        self.call("POST", path, &[], &body.to_string())
    }

    pub fn post(&self, path: &str, body: &Value) -> Value {
        let (status, reply) = self.try_post(path, body);
        assert_eq!(status, 200, "{path}: {reply}");
        reply
    }

    fn reach(&self, phase: &str) {
        eventually(|| (self.get("/protocol_phase") == phase).then_some(()));
    }

    /// Gives the environment's world.
    pub fn join_as_manager(&self) -> Value {
        self.get(&format!("/inizialization_em?text={HELLO}"));
        self.reach("PHASE_3");
        let world = self.get(&format!("/inizialization_em?text={ASK_WORLD}"));
        self.get(&format!("/inizialization_em?text={ASK_LINKS}"));
        world
    }

    pub fn join_as_environment(&self, world: &Value) -> (u16, Value) {
        self.reach("PHASE_2");
        self.post("/inizialization_env", &json!({ "text": HELLO }));
        self.try_post("/inizialization_env", world)
    }

    pub fn join_as_both(&self) {
        std::thread::scope(|scope| {
            scope.spawn(|| self.join_as_manager());
            assert_eq!(self.join_as_environment(&world("d", "p", "")).0, 200);
        });
    }

    pub fn command(&self, text: &str) -> Value {
        self.post("/add_EM_message", &json!({ "text": text, "to_user_role": "ENV" }))
    }

    pub fn update(&self, text: &str) -> Value {
        self.post("/add_env_message", &json!({ "text": text, "to_user_role": "EM" }))
    }

    /// Waits until a message has been dealt with, and gives the reason if that failed.
    pub fn failure_of(&self, message: &Value) -> Option<String> {
        let is_word = |it: &&Value| {
            it["event"] == "acknowledged" && it["id_message"] == message["id_message"]
        };
        let word = eventually(|| self.get("/events").as_array()?.iter().find(is_word).cloned());
        word["failure"].as_str().map(String::from)
    }

    /// The commands with which the platform's own manager answers an update.
    pub fn answer_to(&self, update: &str) -> Vec<String> {
        assert_eq!(self.failure_of(&self.update(update)), None);
        texts(&self.get("/get_messages_for_env")).into_iter().map(String::from).collect()
    }

    pub fn socket(&self, path: &str) -> Socket {
        let url = format!("{}{path}", self.url.replace("http:", "ws:"));
        let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Socket(tungstenite::client(url, stream).unwrap().0)
    }
}

pub struct Socket(tungstenite::WebSocket<TcpStream>);

impl Socket {
    pub fn send(&mut self, text: impl ToString) {
        self.0.send(text.to_string().into()).unwrap();
    }

    pub fn next(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }
}
