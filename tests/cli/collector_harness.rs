//! Starts collectors and databases, and calls them as a browser would.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use plotwright_study::record::{Event, Origin, Platform, Record, Recruit, Timing, What};
use plotwright_study::wire::{Join, Registered};
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use ureq::http::{Request, Response};

pub const STUDY: &str = r#"<study id="ferry" title="The ferry">
  <factor id="river" levels="calm rough frozen" assign="between"/>
  <consent><p>You will read a short story.</p></consent>
  <block>
    <trial id="crossing">
      <p if="calm">You drift across.</p>
      <p if="rough">You bail all the way.</p>
      <p if="frozen">You walk.</p>
    </trial>
  </block>
</study>"#;

/// A running `plotwright serve`, which is killed without warning when dropped.
pub struct Collector {
    process: Child,
    pub url: String,
    pub token: Option<String>,
    pub revision: String,
}

impl Collector {
    /// Serves [`STUDY`] from `folder`, where the default database is too.
    pub fn start(folder: &Path, options: &str) -> Self {
        std::fs::write(folder.join("study.xml"), STUDY).unwrap();
        let mut process = Command::new(crate::binary())
            .args(["serve", ".", "--json", "--port", "0"])
            .args(options.split_whitespace())
            .current_dir(folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let (url, token, mut studies): (_, _, Vec<Registered>) = {
            let said: serde_json::Value = serde_json::from_str(&line).expect("it did not start");
            serde_json::from_value(serde_json::json!([said["url"], said["token"], said["studies"]]))
                .unwrap()
        };
        Self { process, url, token, revision: studies.remove(0).revision }
    }

    /// Makes a request with the researcher token.
    pub fn ask(&self, token: &str, method: &str, path: &str, body: &[u8]) -> Response<Vec<u8>> {
        let bearer = format!("Bearer {token}");
        let url = format!("{}{path}", self.url);
        Browser::default().send(method, &url, &[("authorization", &bearer)], body).unwrap()
    }

    pub fn records(&self, token: &str) -> Vec<Record> {
        let lines = self.ask(token, "GET", "api/studies/ferry/records", b"").into_body();
        serde_json::Deserializer::from_slice(&lines).into_iter().map(Result::unwrap).collect()
    }
}

impl Drop for Collector {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Keeps its own connection open.
pub struct Browser(ureq::Agent);

impl Default for Browser {
    fn default() -> Self {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_recv_response(Some(Duration::from_secs(60)))
            .timeout_recv_body(Some(Duration::from_secs(60)));
        Self(config.build().into())
    }
}

impl Browser {
    pub fn send(
        &self,
        method: &str,
        url: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Result<Response<Vec<u8>>, ureq::Error> {
        let request = Request::builder().method(method).uri(url);
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let (head, mut body) = self.0.run(request.body(body)?)?.into_parts();
        Ok(Response::from_parts(head, body.with_config().read_to_vec()?))
    }
}

pub fn parse<T: DeserializeOwned>(response: &Response<Vec<u8>>) -> T {
    serde_json::from_slice(response.body())
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(response.body())))
}

pub fn arrival(revision: &str, worker: &str) -> Join {
    let recruit = Recruit {
        platform: Platform::Mturk,
        participant: format!("WORKER-{worker}"),
        submission: Some(format!("ASSIGNMENT-{worker}")),
        batch: Some("HIT".into()),
    };
    Join { revision: revision.into(), origin: Origin::Participant, recruit, key: None }
}

pub fn event(what: What) -> Event {
    Event { at: 1_800_000_000_000.0, trial: None, what }
}

pub fn reading(text: &str) -> Event {
    let timing = Timing { ms: 1_843.699_999_988_079, ..Timing::default() };
    event(What::Read { text: text.into(), is_target: false, shows_revision: false, timing })
}

/// A PostgreSQL server of the test's own.
pub struct Postgres {
    programs: PathBuf,
    folder: TempDir,
    pub url: String,
}

impl Postgres {
    pub fn start() -> Option<Self> {
        // Debian keeps the server's programs off the PATH.
        let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
        let path = std::env::var_os("PATH").unwrap_or_default();
        let mut places =
            std::env::split_paths(&path).chain(versions.map(|entry| entry.path().join("bin")));
        let Some(programs) = places.find(|place| place.join("initdb").is_file()) else {
            // Not `eprintln!`, which the test runner would swallow.
            let _ = std::io::Write::write_all(
                &mut std::io::stderr(),
                b"skipped: PostgreSQL is not installed\n",
            );
            return None;
        };
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let url = format!("postgres://collector@127.0.0.1:{port}/postgres");
        let server = Self { programs, folder: TempDir::new().unwrap(), url };
        std::os::unix::fs::chown(server.folder.path(), server.stand_in(), None).unwrap();
        let options = format!("-p {port} -h 127.0.0.1 -k ''");
        for (program, arguments) in [
            (
                "initdb",
                &[
                    "--username=collector",
                    "--auth=trust",
                    "--encoding=UTF8",
                    "--no-locale",
                    "--no-sync",
                ][..],
            ),
            ("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]),
        ] {
            let output = server.command(program).args(arguments).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        }
        Some(server)
    }

    /// PostgreSQL does not run as root, so root runs it as `nobody`.
    fn stand_in(&self) -> Option<u32> {
        const NOBODY: u32 = 65534;
        let owner = std::os::unix::fs::MetadataExt::uid(&self.folder.path().metadata().unwrap());
        [0, NOBODY].contains(&owner).then_some(NOBODY)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.programs.join(program));
        command.current_dir(self.folder.path()).env("PGDATA", self.folder.path().join("data"));
        if let Some(user) = self.stand_in() {
            command.uid(user).gid(user);
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.command("pg_ctl").args(["stop", "--mode=immediate"]).output();
    }
}
