//! What the original platform lacks.

use std::io::Write;
use std::net::TcpStream;

use plotwright_glue::platform::log::Replay;
use serde_json::json;

use crate::platform::{ASK_WORLD, HELLO, Platform, texts, world};

#[test]
fn a_socket_is_pushed_messages_and_gets_back_what_it_never_acknowledged() {
    let platform = Platform::start("", &[]);
    let client = &platform.main;
    client.join_as_both();
    let (mut manager, mut environment) =
        (client.socket("/socket?role=EM"), client.socket("/socket?role=ENV"));
    for (id, text) in [(11, "wave(ada)"), (12, "bow(ada)")] {
        manager.send(json!({ "post": { "text": text, "to_user_role": "ENV" } }));
        assert_eq!(manager.next(), json!({ "event": "accepted", "id_message": id }));
        assert_eq!(environment.next()["text"], text);
    }
    environment.send(json!({ "acknowledge": { "id_message": 11, "failure": "no hands" } }));
    assert_eq!(
        manager.next(),
        json!({ "event": "acknowledged", "id_message": 11, "failure": "no hands" })
    );
    drop(environment);
    assert_eq!(client.socket("/socket?role=ENV").next()["text"], "bow(ada)");
}

#[test]
fn a_polling_client_can_resume_and_take_one_message_at_a_time() {
    let platform = Platform::start("--one-per-poll", &[]);
    let client = &platform.main;
    client.join_as_both();
    for text in ["a()", "b()", "c()"] {
        client.command(text);
    }
    assert_eq!(texts(&client.get("/get_messages_for_env")), ["a()"]);
    assert_eq!(texts(&client.get("/get_messages_for_env")), ["b()"]);
    client.post("/acknowledge", &json!({ "id_message": 11 }));
    assert_eq!(client.post("/resume?role=ENV", &json!({}))["domain"], "d");
    assert_eq!(texts(&client.get("/get_messages_for_env?limit=9")), ["b()", "c()"]);
}

#[test]
fn a_mismatch_is_explained_to_both_sides() {
    let platform = Platform::start("", &[]);
    let client = &platform.main;
    client.get(&format!(
        "/inizialization_em?text={HELLO}&needs=player-actions,action:bow,action:wave"
    ));
    let domain = "(define (domain d) (:predicates (p)) (:action wave :parameters () :effect (p)))";
    let world = world(domain, "(define (problem p) (:domain d) (:init) (:goal))", "");
    let detail = "the manager needs `player-actions`, which the environment does not offer; \
                  the manager needs `action:bow`, which the environment does not offer";
    let refusal = (409, json!({ "detail": detail }));
    assert_eq!(client.join_as_environment(&world), refusal);
    assert_eq!(
        client.call("GET", &format!("/inizialization_em?text={ASK_WORLD}"), &[], ""),
        refusal
    );
    assert_eq!(client.call("DELETE", "/", &[], "").0, 200);
    client.join_as_both();
}

#[test]
fn rubbish_and_dead_clients_harm_no_other_playthrough() {
    let platform = Platform::start("--no-logs", &[]);
    let (calm, wild) = (platform.playthrough("calm"), platform.playthrough("wild"));
    calm.join_as_both();
    wild.join_as_both();
    calm.command("before()");

    let connect = || TcpStream::connect(platform.main.url.trim_start_matches("http://")).unwrap();
    connect().write_all(b"\xff\x00 not HTTP\r\n\r\n").unwrap();
    let mut stalled = connect();
    stalled
        .write_all(b"POST /p/wild/add_EM_message HTTP/1.1\r\nContent-Length: 99\r\n\r\n{")
        .unwrap();
    for body in ["", "{", "[]", r#"{"text": 7}"#, &"[".repeat(100_000)] {
        assert_eq!(wild.call("POST", "/add_env_message", &[], body).0, 422);
    }
    let mut socket = wild.socket("/socket?role=EM");
    socket.send("}{");
    assert_eq!(socket.next()["event"], "refused");
    drop(socket);
    let mut socket = platform.playthrough("story").socket("/play");
    socket.send(json!({ "files": { "domain.pddl": "((", "problem.pddl": "" } }));
    assert_eq!(socket.next()["event"], "refused");
    let large = json!({ "text": "x".repeat(15 << 20), "to_user_role": "EM", "old_message_id": 1 })
        .to_string();
    let mut flood = wild.socket("/socket?role=ENV");
    let mut post = || {
        flood.send(format!(r#"{{"post": {large}}}"#));
        flood.next()
    };
    assert!((0..4).all(|_| post()["event"] == "accepted"));
    assert_eq!(post()["detail"], "a playthrough holds 64 MB at most");
    assert_eq!(platform.playthrough("a.b").call("GET", "/protocol_phase", &[], "").0, 400);

    assert_eq!(calm.command("after()")["id_message"], 12);
    assert_eq!(texts(&calm.get("/get_messages_for_env")), ["before()", "after()"]);
    assert_eq!(platform.main.get("/protocol_phase"), "PHASE_1");
}

#[test]
fn web_pages_are_kept_out_unless_allowed() {
    let platform = Platform::start("--allow-origin http://Studio.test:80/ --allow-host lab", &[]);
    let hello = format!("/inizialization_em?text={HELLO}");
    for header in [
        ("Origin", "http://other.test"),
        ("Origin", "null"),
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Fetch-Site", "same-site"),
        ("User-Agent", "Mozilla/5.0"),
        ("Host", "rebound.test:8080"),
    ] {
        assert_eq!(platform.main.call("GET", &hello, &[header], "").0, 403, "{header:?}");
        assert_eq!(
            platform.main.call("POST", "/add_error_message", &[header], r#"{"text":""}"#).0,
            403
        );
        assert_eq!(platform.main.call("GET", "/socket?role=EM", &[header], "").0, 403);
    }
    for header in [("Origin", "http://studio.test"), ("Host", "lab:8080"), ("Host", "[::1]:8080")] {
        assert_eq!(
            platform.main.call("GET", "/protocol_phase", &[header], ""),
            (200, json!("PHASE_1"))
        );
    }
}

#[test]
fn the_log_holds_every_message_in_order_and_replays() {
    let platform = Platform::start("-m none", &[]);
    let problem = "(define (problem p) (:domain d) (:objects Ada) (:init (asleep Ada)) (:goal))";
    let world = world("(define (domain d) (:predicates (asleep ?x) (awake ?x)))", problem, "");
    platform.main.join_as_environment(&world);
    platform.main.answer_to(
        r#"[{"py/tuple": ["changed_value", "(not asleep ada)"]}, {"py/tuple": ["new", "(awake Ada)"]}]"#,
    );
    let file = platform.folder.path().join("glue-logs").read_dir().unwrap().next().unwrap();
    let log = std::fs::read_to_string(file.unwrap().path()).unwrap();
    let events = log.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let ids =
        events.filter(|it| it["event"] == "message").map(|it| it["id_message"].as_u64().unwrap());
    assert!(ids.eq(1..=11));

    let replay = Replay::read(&format!("\u{feff}{}", log.replace('\n', "\r\n\r\n"))).unwrap();
    assert_eq!([replay.facts(0), replay.facts(1)], [["(asleep ada)"], ["(awake ada)"]]);
    assert!(Replay::read(&log[..log.len() - 5]).unwrap().is_cut_short);
    assert!(
        Replay::read(&log.replacen(r#""version":1"#, r#""version":2"#, 1))
            .unwrap_err()
            .contains("newer")
    );
}
