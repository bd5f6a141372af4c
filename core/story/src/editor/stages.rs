//! Writes a list of pruning stages into `story.xml`.

use super::tags::Tags;

/// Sets `<pruning stages>`, and leaves all else as it is. `None` if the text has no `<story>`.
pub fn with_pruning_stages(text: &str, names: &[&str]) -> Option<String> {
    let (tags, list) = (Tags::read(text), names.join(" "));
    let story = tags.all.first().filter(|tag| tag.name == "story")?;
    let (range, new) = match tags.all.iter().find(|tag| tag.name == "pruning") {
        Some(tag) => match tag.attributes.iter().find(|pair| pair.name == "stages") {
            Some(pair) => (pair.value?.range(), list),
            None => {
                let end = tag.name_span.range().end;
                (end..end, format!(" stages=\"{list}\""))
            }
        },
        None => {
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            let element = format!("{line_end}  <pruning stages=\"{list}\"/>");
            // An attribute's value may hold a `>`.
            let last = story.attributes.last().and_then(|pair| pair.value);
            let from = last.unwrap_or(story.name_span).range().end;
            let end = from + text[from..].find('>')?;
            match text[..end].ends_with('/') {
                true => (end - 1..end + 1, format!(">{element}{line_end}</story>")),
                false => (end + 1..end + 1, element),
            }
        }
    };
    Some([&text[..range.start], &new, &text[range.end..]].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_list_changes() {
        let cases = [
            ("<story/>", "<story>\n  <pruning stages=\"a b\"/>\n</story>"),
            (
                "<story title='a > b'>\r\n<!-- <pruning/> --></story>",
                "<story title='a > b'>\r\n  <pruning stages=\"a b\"/>\r\n<!-- <pruning/> --></story>",
            ),
            (
                "<story><pruning horizon='3'/></story>",
                "<story><pruning stages=\"a b\" horizon='3'/></story>",
            ),
            ("<story><pruning stages='c'/></story>", "<story><pruning stages='a b'/></story>"),
        ];
        for (before, after) in cases {
            assert_eq!(with_pruning_stages(before, &["a", "b"]).as_deref(), Some(after));
        }
        assert_eq!(with_pruning_stages("no XML", &[]), None);
    }
}
