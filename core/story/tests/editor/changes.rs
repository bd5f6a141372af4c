use plotwright_pddl::Source;
use plotwright_story::Story;
use plotwright_story::editor::Analysis;

use super::*;

fn rename(marked: &str, name: &str) -> Result<Package, String> {
    let ((package, file, offset), language) = (at(marked), language());
    let index = Analysis::new(&language, &package).index;
    Ok(applied(&package, &index.rename(index.word_at(&file, offset).unwrap(), name)?))
}

#[test]
fn a_rename_respects_scope_case_and_prose() {
    let inner = edited("(?from - thing) (lit ?from)", "(?it - thing) (lit ?it)").0;
    assert_eq!(rename("(lit ?fr‸om)", "it"), Ok(inner));

    let script = &rename("(go ?w‸ho", "?Hero").unwrap().files[Package::SCRIPT];
    assert!(script.contains("(at ?Hero bank)\">So {?Hero} {walks}, {@wren's} way, {{?who}}"));
    assert!(script.contains("<text>{?who} glows"));

    let renamed = rename("wr‸en - pilot", "Жанна").unwrap();
    assert!(renamed.files[Package::PROBLEM].contains("(has Жанна lamp)"));
    assert!(renamed.files[Package::SCRIPT].contains("id=\"Жанна\" name=\"wren\""));
    assert!(renamed.files[Package::SCRIPT].contains("{@жанна's}"));
    assert_eq!(Story::proofread(&renamed), []);
}

#[test]
fn a_rename_reaches_plot_points_and_levers() {
    let levers = r#"<plot-point name="Across" is="(at wren bank)" place="bank"/>
      <action until="(go ?x bank quay)" is="(light ?x lamp)" does="delay"/>
      <action is="(light ?y ?what)" does="hint"><points-to action="(go ?y ?any bank)"/></action>
      </story>"#;
    let (package, language) = (edited("</story>", levers).0, language());
    let index = Analysis::new(&language, &package).index;
    for (marker, name, count) in [
        ("bank\"/>", "shore", 5),
        ("go ?y", "row", 3),
        ("?x lamp", "?one", 2),
        ("?y ?what", "?two", 2),
    ] {
        let offset = package.files[Package::SCRIPT].find(marker).unwrap() as u32 + 1;
        let word = index.word_at(Package::SCRIPT, offset).unwrap();
        let renamed = applied(&package, &index.rename(word, name).unwrap());
        assert_eq!(renamed.files[Package::SCRIPT].matches(name).count(), count, "{name}");
        assert_eq!(Story::proofread(&renamed), []);
    }
}

#[test]
fn a_rename_reaches_goals_beliefs_and_news() {
    let minds = r#"<fact is="(at ?a ?b)" believed="yes"/>
      <object id="lamp"><goal is="(at wren bank)"/><believes that="(at wren bank)"/></object>
      <action is="(light ?who ?what)">
        <tells who="?what" about="wren"/><tells who="wren" that="(at ?who bank)"/>
      </action></story>"#;
    let (package, language) = (edited("</story>", minds).0, language());
    let index = Analysis::new(&language, &package).index;
    for (marker, name, count) in [
        ("bank)\"/><believes", "shore", 4),
        ("wren\"/><tells", "ada", 7),
        ("?what\" about", "?lit", 2),
    ] {
        let offset = package.files[Package::SCRIPT].find(marker).unwrap() as u32 + 1;
        let word = index.word_at(Package::SCRIPT, offset).unwrap();
        let renamed = applied(&package, &index.rename(word, name).unwrap());
        assert_eq!(renamed.files[Package::SCRIPT].matches(name).count(), count);
        assert_eq!(Story::proofread(&renamed), []);
    }
}

#[test]
fn a_rename_that_would_change_the_meaning_is_refused() {
    let cases = [
        ("wr‸en - pilot", "QUAY", "already on line 5 of domain.pddl"),
        ("(lit ?fr‸om)", "who", ""),
        ("?t‸o - place", "?who", "already on line 12"),
        ("(li‸t ?what - thing)", "has", "already"),
        ("(li‸t ?what - thing)", "not", "part of the language"),
        ("(li‸t ?what - thing)", "go", ""),
        (":eff‸ect", "result", "part of the language"),
        ("wr‸en - pilot", "two words", "one word"),
        ("wr‸en - pilot", "a\"b", "one word"),
        ("wr‸en - pilot", "", "one word"),
    ];
    for (marked, name, expected) in cases {
        let reason = rename(marked, name).err().unwrap_or_default();
        assert!(
            reason.contains(expected) && reason.is_empty() == expected.is_empty(),
            "{name}: {reason}"
        );
    }
}

#[test]
fn each_fix_leaves_a_story_without_problems() {
    let cases = [
        ("(has Wren lamp)", "(has Wren lmap)", "Change to `lamp`"),
        (":effect (lit", ":efect (lit", "Change to `:effect`"),
        ("(lit ?what)))", "(holds ?who ?what)))", "Declare `(holds ?who - pilot ?what - thing)`"),
        ("(at wren bank)", "(at wren island)", "Declare `island - place`"),
        ("(at ?who quay)", "(at ?who island)", "Declare `island - place`"),
        ("lamp - thing", "lamp - thing eel - animal", "Declare `animal`"),
        ("(at ?who quay)", "(at ?who ?spot)", "Add the parameter `?spot - place`"),
        ("(at ?who quay)", "(not (lit ?what))", "Add the requirement `:negative-preconditions`"),
        (
            "(:requirements :typing :existential-preconditions)",
            "(:requirements :typing)",
            "Add the requirement `:existential-preconditions`",
        ),
        ("(at ?who bank)", "(at ?who bnak)", "Change to `bank`"),
        ("(at ?who bank)", "(soaked ?who)", "Declare `(soaked ?who - person)`"),
        ("{?to}", "{?frmo}", "Change to `?from`"),
        ("{?to}", "{to}", "Change to `{?to}`"),
        ("{@wren's}", "{@wrne's}", "Change to `wren`"),
        ("name=", "nmae=", "Change to `name`"),
        ("<text>{?who} glows.</text>", "<txet>It glows.</txet>", "Change to `text`"),
    ];
    assert_eq!(Story::proofread(&ferry()), []);
    for (old, new, title) in cases {
        let (package, language) = (edited(old, new).0, language());
        let fixes = Analysis::new(&language, &package).fixes(&Story::proofread(&package)[0]);
        assert_eq!(fixes.first().map(|fix| &*fix.title), Some(title), "{new}");
        assert_eq!(Story::proofread(&applied(&package, &fixes[0])), [], "{new}");
    }
}

#[test]
fn snippets_go_where_they_belong() {
    let (language, package) = (language(), edited("</story>", "<ending>Over.</ending></story>").0);
    let snippets = Analysis::new(&language, &package).snippets(Package::DOMAIN);
    let cases = [
        ("An action", "", "(:action name\n\t\t:parameters (?who - person)"),
        ("A character", "", "lamp - thing\n    name - person)"),
        ("A place", "", "name - place)"),
        ("An ending", "lit lamp", "</fact>\n\n\t<ending title=\"Title\" if=\"(lit lamp)\">"),
    ];
    for (title, blank, expected) in cases {
        let mut edit = snippets.iter().find(|it| it.title == title).unwrap().edit.clone();
        edit.text = edit.text.replace("${}", blank).replace("${", "").replace('}', "");
        let filled = applied(&package, &Change { title: title.into(), edits: vec![edit] });
        assert!(filled.files.values().any(|text| text.contains(expected)), "{filled:?}");
        assert_eq!(Story::proofread(&filled), [], "{title}");
    }
}

#[test]
fn formatting_lays_out_sections_and_elements_and_refuses_broken_text() {
    let format =
        |name, text| language().format(Source { name, text }).map(|it| it.apply(name, text));
    assert_eq!(
        format("a.pddl", "( define (domain d) (:action a ; why\n:effect (and (p)\n\n\n(q ) )))")
            .unwrap(),
        "(define (domain d)\n  (:action a ; why\n    :effect (and (p)\n\n                 (q))))\n"
    );
    assert_eq!(
        format("story.xml", "<story><!-- a --><fact is='x'><text> a\n b </text></fact></story>")
            .unwrap(),
        "<story> <!-- a -->\n  <fact is='x'>\n    <text> a\n b </text>\n  </fact>\n</story>\n"
    );
    assert!(format("a.pddl", "(define (domain d)").is_err());
    assert!(format("story.xml", "<story>").is_err());
}
