//! How the collector starts, whom it lets in, and the files that it serves.

use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use plotwright_story::Package;
use plotwright_study::publish::{Content, PLAYER_FILES, Work};
use tempfile::TempDir;

use crate::collector_harness::{Browser, Collector, STUDY, arrival, parse};

#[test]
fn it_is_private_by_default() {
    let folder = TempDir::new().unwrap();
    let collector = Collector::start(folder.path(), "--database données%20#1?.db");
    assert!(collector.url.starts_with("http://127.0.0.1:"));
    for file in ["données%20#1?.db", "données%20#1?.db-wal"] {
        let mode = folder.path().join(file).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[test]
fn a_failure_to_start_names_its_cause() {
    let folder = TempDir::new().unwrap();
    let running = Collector::start(folder.path(), "");
    let port = running.url.trim_end_matches('/').rsplit(':').next().unwrap();
    std::fs::create_dir(folder.path().join("empty")).unwrap();
    for (options, cause) in [
        (&*format!("--port {port}"), "cannot listen on 127.0.0.1"),
        ("--port 0 --database study.xml", "not a database"),
        ("--port 0 --database missing/data.db", "cannot open missing/data.db"),
        ("--port 0 --database mysql://", "`mysql` databases are not supported"),
        ("--port 0 empty", "study.xml"),
    ] {
        let mut command = Command::new(crate::binary());
        let output =
            command.arg("serve").args(options.split(' ')).current_dir(&folder).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && said.contains(cause), "{options}: {said}");
    }
}

#[test]
fn other_origins_may_call_without_cookies() {
    let folder = TempDir::new().unwrap();
    let collector = Collector::start(folder.path(), "");
    let headers = [("origin", "https://lab.example"), ("access-control-request-method", "POST")];
    for (method, path, status) in [
        ("OPTIONS", "sessions/events", 200),
        ("POST", "sessions/events", 400),
        ("GET", "studies", 401),
    ] {
        let url = format!("{}api/{path}", collector.url);
        let response = Browser::default().send(method, &url, &headers, b"").unwrap();
        assert_eq!(response.status(), status);
        assert_eq!(response.headers()["access-control-allow-origin"], "*");
        assert!(!response.headers().contains_key("access-control-allow-credentials"));
    }
}

#[test]
fn the_rate_limit_believes_only_the_proxy() {
    let statuses = |options: &str, forwarded: [&str; 2]| {
        let folder = TempDir::new().unwrap();
        let collector = Collector::start(folder.path(), &format!("--rate 1 {options}"));
        let url = format!("{}api/studies/ferry/join", collector.url);
        let join = serde_json::to_vec(&arrival(&collector.revision, "a")).unwrap();
        forwarded.map(|addresses| {
            let headers = [("x-forwarded-for", addresses)];
            Browser::default().send("POST", &url, &headers, &join).unwrap().status().as_u16()
        })
    };
    assert_eq!(statuses("", ["192.0.2.1", "192.0.2.2"]), [200, 429]);
    assert_eq!(statuses("--proxies 1", ["192.0.2.1", "192.0.2.2:5000"]), [200, 200]);
    assert_eq!(statuses("--proxies 1", ["192.0.2.1", "192.0.2.9, 192.0.2.1"]), [200, 429]);
    assert_eq!(statuses("--proxies 1", ["2001:db8::1", "2001:db8::2"]), [200, 429]);
    assert_eq!(
        statuses("--proxies 2", ["192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9"]),
        [200, 200]
    );
}

#[test]
fn the_studio_is_served_if_it_was_built() {
    let folder = TempDir::new().unwrap();
    let collector = Collector::start(folder.path(), "");
    let get = |path: &str, headers: &[(&str, &str)]| {
        Browser::default().send("GET", &format!("{}{path}", collector.url), headers, b"").unwrap()
    };
    assert_eq!(get("plotwright.db", &[]).status(), 404);
    let dist = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("dist");
    let Ok(index) = std::fs::read(dist.join("index.html")) else {
        assert!(String::from_utf8_lossy(get("", &[]).body()).contains("./x build"));
        return;
    };
    let plain = get("", &[]);
    assert_eq!(plain.body(), &index);
    assert_eq!(plain.headers()["content-type"], "text/html; charset=utf-8");
    assert_eq!(
        get("", &[("if-none-match", plain.headers()["etag"].to_str().unwrap())]).status(),
        304
    );

    let packed = get("plotwright-worker_bg.wasm", &[("accept-encoding", "gzip, deflate, br")]);
    assert_eq!(packed.headers()["content-type"], "application/wasm");
    assert_eq!(packed.headers()["content-encoding"], "gzip");
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&packed.body()[..]).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == std::fs::read(dist.join("plotwright-worker_bg.wasm")).unwrap());
}

#[test]
fn a_study_is_served_at_its_current_revision() {
    let folder = TempDir::new().unwrap();
    let collector = Collector::start(folder.path(), "");
    let get = |path: &str| collector.ask("", "GET", &format!("studies/{path}"), b"");
    assert_eq!(
        get("ferry?workerId=A&hitId=B").headers()["location"],
        "./ferry/?workerId=A&hitId=B"
    );
    assert_eq!(get("canoe/").status(), 404);
    let dist = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("dist");
    if !dist.join("index.html").exists() {
        assert!(String::from_utf8_lossy(get("ferry/").body()).contains("./x build"));
        return;
    }
    assert!(String::from_utf8_lossy(get("ferry/").body()).contains("<title>The ferry</title>"));
    for file in PLAYER_FILES {
        assert!(*get(&format!("ferry/{file}")).body() == std::fs::read(dist.join(file)).unwrap());
    }

    let other = Collector::start(folder.path(), "");
    let zip = Package::from_files([("study.xml", STUDY.replace("The ferry", "The raft"))]).to_zip();
    other.ask(collector.token.as_ref().unwrap(), "POST", "api/studies", &zip);
    let Content { work, collector, .. } = parse(&get("ferry/plotwright.json"));
    assert!(matches!(work, Work::Study(study) if study.title == "The raft"));
    assert_eq!(collector.unwrap().to_string(), "./../../");
}
