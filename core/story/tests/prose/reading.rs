use plotwright_pddl::model::Model;
use plotwright_pddl::{Diagnostic, Source, TokenKind};
use plotwright_story::{Package, Role, Script, highlight_xml};

use crate::{DOMAIN, PROBLEM, Sketch, World, model, text};

fn diagnose(xml: &str, model: Option<&Model>) -> Vec<Diagnostic> {
    let checked = Script::read(
        Source { name: "story.xml", text: xml },
        model.cloned().as_mut(),
        &Package::default(),
    );
    let is_sound = model.is_some() && !checked.diagnostics.iter().any(Diagnostic::is_error);
    assert_eq!(checked.value.is_some(), is_sound);
    checked.diagnostics
}

/// The elements, the text that is marked, and part of the message or hint.
const MISTAKES: [[&str; 3]; 22] = [
    ["<objcet id='odo'/>", "objcet", "did you mean `object`?"],
    ["<object id='odo' nmae='O'/>", "nmae", "did you mean `name`?"],
    ["<object name='O'/>", "object", "needs the attribute `id`"],
    ["<object id='odo' pronoun='xe'/>", "xe", "`he`, `she`, `it` or `they`"],
    ["<object id='oddo'/>", "oddo", "did you mean `odo`?"],
    ["<object id='odo'/><object id='ODO'/>", "ODO", "already has"],
    ["<object id='odo'> Tall. </object>", "Tall.", "put it in `text`"],
    ["<opening>A <b>bell</b></opening>", "b", "plain text"],
    ["<fact is='(litt ?x)'/>", "litt", "did you mean `lit`?"],
    ["<fact is='lit'/>", "lit", "in parentheses"],
    ["<action is='(hand ?a ?b)'/>", "(hand ?a ?b)", "takes 3 arguments, not 2"],
    ["<action is='(hand ?a\r\n ?b lmap)'/>", "lmap", "did you mean `lamp`?"],
    ["<action is='(wait)'><choice/></action>", "choice", "cannot be empty"],
    ["<fact is='(lit ?it)'><text>é &amp;\r\n{?ti}</text></fact>", "?ti", "did you mean `?it`?"],
    ["<opening><![CDATA[a & b]]><!-- c --> {@lmap}</opening>", "lmap", "did you mean `lamp`?"],
    ["<opening>{odo}</opening>", "{odo}", "did you mean `{@odo}`?"],
    ["<opening>{walk}</opening>", "{walk}", "as it follows \"she\""],
    ["<opening>a { b</opening>", "{", "write `{{`"],
    ["<ending if='(and\r\n(lit&#32;lmap))'/>", "lmap", "did you mean `lamp`?"],
    ["<opening if='(foggy)'/>", "(foggy)", "can never see"],
    ["<ending/><ending if='(lit lamp)'/>", "ending", "never used"],
    ["<opening>salt & tar</opening>", "&", "write `&amp;`"],
];

#[test]
fn each_mistake_is_marked_and_explained() {
    let model = model(DOMAIN, PROBLEM);
    for start in ["", "\u{feff}\r\n<?xml version='1.0'?>\r\n"] {
        for [elements, marked, advice] in MISTAKES {
            let xml = format!("{start}<story player='wren'>{elements}</story>");
            let found = diagnose(&xml, Some(&model));
            let [Diagnostic { span, message, hint, .. }] = &found[..] else {
                panic!("{elements}: {found:?}")
            };
            assert_eq!(&xml[span.range()], marked, "{elements}");
            let said = format!("{message} {}", hint.as_deref().unwrap_or_default());
            assert!(said.contains(advice), "{elements}: {said}");
        }
    }
}

#[test]
fn mistakes_are_found_without_a_model() {
    let xml =
        "<story titel='x'><fact is='(a ?b)'><text if='(and (c)'>{?z} {@d}</text></fact></story>";
    let marked: Vec<&str> = diagnose(xml, None).iter().map(|d| &xml[d.span.range()]).collect();
    assert_eq!(marked, ["titel", "(and", "?z"]);
}

#[test]
fn malformed_and_oversized_files_are_refused() {
    let model = model(DOMAIN, PROBLEM);
    let attributes: String = (0..100).map(|index| format!(" a{index}=''")).collect();
    let variables: String = (0..9).map(|index| format!(" ?v{index}")).collect();
    for (xml, cause) in [
        (String::new(), "no XML element"),
        ("<study/>".to_string(), "must be <story>"),
        ("<story version='2'/>".to_string(), "`version` cannot be `2`"),
        ("<story><opening>".to_string(), "before <opening> is closed"),
        ("<story><opening></story>".to_string(), "<opening> is still open"),
        ("<!DOCTYPE s [<!ENTITY a 'b'>]><story>&a;</story>".to_string(), "DTD"),
        ("<a>".repeat(100_000), "nested"),
        (format!("<story{attributes}/>"), "attributes"),
        (" ".repeat(9 << 20), "8 MB"),
        (format!("<story><opening if='(forall ({variables}) (foggy))'/></story>"), "more than"),
    ] {
        let found = diagnose(&xml, Some(&model));
        assert!(found.iter().any(|d| d.message.contains(cause)), "{cause}: {found:?}");
    }
    let flood = format!("<story>{}</story>", "<opening>{?a}</opening><x/>".repeat(5000));
    assert!(diagnose(&flood, Some(&model)).len() < 300);
}

#[test]
fn files_read_the_same_however_they_are_saved() {
    let clean =
        "<story player='wren'>\n<opening>Ночь.\nRain.\n\n{@odo} {waits}.</opening>\n</story>";
    let saved = format!("\u{feff}\n\n{clean}\n").replace('\n', "\r\n").replace("wren", "WREN");
    for xml in [clean, &saved, &clean.replace('\n', "\r")] {
        let page = World::new(model(DOMAIN, PROBLEM), xml).page(Sketch::default());
        assert_eq!(text(&page, Role::Opening), "Ночь. Rain.\nOdo waits.");
    }
}

#[test]
fn highlighting_lights_up_pddl_and_placeholders() {
    use TokenKind::*;
    let xml = "<!--c--><text if=\"(not (at ?x quay))\">{{a}} {a ?x} b</text";
    let tokens = highlight_xml(xml).into_iter().filter(|(_, kind)| *kind != Paren);
    let tokens: Vec<_> = tokens.map(|(span, kind)| (&xml[span.range()], kind)).collect();
    let expected = [
        ("<!--c-->", Comment),
        ("text", Keyword),
        ("if", Type),
        ("not", Operator),
        ("at", Predicate),
        ("?x", Variable),
        ("quay", Object),
        ("a", Operator),
        ("?x", Variable),
        ("text", Keyword),
    ];
    assert_eq!(tokens, expected);
}

#[test]
fn half_written_files_give_spans_within_the_text() {
    let model = model(DOMAIN, PROBLEM);
    let whole = "<story player='wren'><!-- é --><fact is=\"(lit ?it)\"><text if='(lit ?it)'>{?it's} \
                 &lt;日&#33;\r\n<![CDATA[{is}]]></text></fact><ending title='é'>{@odo}</ending></story>";
    assert_eq!(diagnose(whole, Some(&model)), []);
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        let mut characters: Vec<char> = whole.chars().collect();
        for _ in 0..random.usize(1..4) {
            let (at, from) = (random.usize(..characters.len()), random.usize(..characters.len()));
            match random.u8(..8) {
                0 => characters.truncate(at + 4),
                1..4 => drop(characters.remove(at)),
                _ => characters.insert(at, characters[from]),
            }
        }
        let xml = String::from_iter(characters);
        for diagnostic in diagnose(&xml, Some(&model)) {
            assert!(xml.get(diagnostic.span.range()).is_some(), "{xml}: {diagnostic:?}");
        }
        let tokens = highlight_xml(&xml);
        assert!(tokens.iter().all(|(span, _)| xml.get(span.range()).is_some()), "{xml}");
        assert!(tokens.is_sorted_by(|a, b| a.0.end <= b.0.start), "{xml}");
    }
}
