use super::*;

fn assert_one(script: &str, is_error: bool, place: &str, words: &str) {
    let checked = Story::load(&lodge(script));
    let is_right = matches!(&checked.diagnostics[..], [it] if it.is_error() == is_error
        && script[it.span.range()].contains(place) && it.message.contains(words) && it.hint.is_some());
    assert!(is_right, "{words}: {:?}", checked.diagnostics);
    assert_eq!(checked.value.is_none(), is_error, "{words}");
}

#[test]
fn each_misuse_is_one_error_in_its_place() {
    let point = |name| format!("<plot-point name='{name}' is='(found key)'/>");
    let many: String = (0..257).map(|it: u32| point(it.to_string())).collect();
    let twice = point("A key".into()) + &point("a  KEY".into());
    for (elements, place, words) in [
        ("<drama plies='16'/>", "16", "whole number from 1 to 15"),
        ("<drama/><drama/>", "drama", "already"),
        ("<drama features='action'/>", "action", "no feature"),
        ("<drama features=' '/>", "", "names nothing"),
        ("<drama manipulation='-1'/>", "-1", "from 0 to 1000"),
        (&many, "plot-point", "at most 256"),
        (&twice, "KEY", "already a <plot-point>"),
        (&point(" ".into()), "", "needs a name"),
        ("<plot-point name='a' is='(found key)' place='hal'/>", "hal", "unknown object"),
        ("<style name='a'/><style name='A'/>", "A", "already a <style>"),
        (
            "<style name='sleuth'/><action is='(moan)'><suits style='fighter' by='1'/></action>",
            "fighter",
            "unknown style",
        ),
        (
            "<action is='(dig ?a)'><shows style='fighter' by='lots'/></action>",
            "lots",
            "whole number",
        ),
        (
            "<action is='(moan)'><suits style='fighter' by='1'/><suits style='Fighter' by='1'/></action>",
            "Fighter",
            "already suits",
        ),
        ("<action is='(moan)' does='cause' class='using'/>", "using", "for the player's"),
        (
            "<action is='(dig ?a)'><choice>Dig</choice><suits style='fighter' by='1'/></action>",
            "choice",
            "never a <choice>",
        ),
        ("<action is='(moan)' does='hnt' obvious='yes'/>", "hnt", "cannot be"),
        ("<action is='(moan)' does='cause' turns='2'/>", "2", "only a delay"),
        (
            "<action is='(moan)' does='hint'><text>Oh.</text></action>",
            "(moan)",
            "points to nothing",
        ),
        (
            "<action is='(moan)' does='hint'><points-to action='(dug ?a)'/></action>",
            "dug",
            "unknown action",
        ),
        ("<action is='(wait)' class='using'/>", "(wait)", "built-in wait"),
        ("<action is='(bar ?p)' does='delay'/>", "(bar ?p)", "nothing ever lifts"),
        ("<action is='(bar ?p)' does='delay' until='(unbar ?p)'/>", "(bar ?p)", "not a restore"),
        ("<action is='(bar ?p)' does='delay' until='(unbar key)'/>", "(bar ?p)", "never be taken"),
    ] {
        assert_one(&format!("<story>{elements}</story>"), true, place, words);
    }
}

#[test]
fn what_cannot_work_as_meant_is_one_warning() {
    let hint = |target, text| {
        format!("<action is='(moan)' does='hint'><points-to action='{target}'/>{text}</action>")
    };
    for (elements, place, words) in [
        ("<plot-point name='a' is='(lit hall)'/>", "(lit hall)", "never be met"),
        ("<plot-point name='a' is='(lies key hall)'/>", "(lies", "before the story starts"),
        ("<plot-point name='a' is='(at player study)'/>", "(at", "`(go player study hall)` undoes"),
        (&hint("(dig ?a)", ""), "(moan)", "no words"),
        (&hint("(burn)", "<text>Oh.</text>"), "(moan)", "the player can ever do"),
        ("<action is='(unbar ?p)' does='restore'/>", "(unbar", "lifts no delay"),
        ("<action is='(creak ?t)' does='deny'/>", "(creak", "changes nothing"),
        ("<action is='(dig clerk)' does='cause'/>", "(dig", "never be taken"),
        ("<action is='(moan)' class='using'/>", "(moan)", "player never takes"),
    ] {
        assert_one(&format!("<story>{elements}</story>"), false, place, words);
    }
    assert_one("<story manager='drama'/>", false, "drama", "no plot points");
    let point = "<plot-point name='a' is='(found key)'/>";
    assert_one(&format!("<story manager='Drama'>{point}</story>"), false, "Drama", "no levers");
    assert_one("<story manager='passage'/>", false, "passage", "no encounters");
}
