//! Splits prose for self-paced reading. Unicode's own rules would add large tables to a
//! participant's download, and would still break after "Mr.".

const STOPS: [char; 7] = ['.', '!', '?', '…', '؟', '।', '۔'];
/// These need no space after them.
const WIDE_STOPS: [char; 3] = ['。', '！', '？'];
const CLOSERS: [char; 10] = ['"', '\'', '”', '’', '»', '“', ')', ']', '」', '』'];
const TITLES: [&str; 14] =
    ["Mr", "Mrs", "Ms", "Mx", "Dr", "St", "Mt", "Prof", "Capt", "Sgt", "Lt", "Col", "Rev", "vs"];

pub fn sentences(text: &str) -> Vec<String> {
    let mut sentences = Vec::new();
    let (mut start, mut position) = (0, 0);
    let is_stop = |it: char| STOPS.contains(&it) || WIDE_STOPS.contains(&it);
    while let Some(offset) = text[position..].find(is_stop) {
        let stop = position + offset;
        let rest = text[stop..].trim_start_matches(is_stop).trim_start_matches(CLOSERS);
        position = text.len() - rest.len();
        if ends_sentence(&text[start..stop], &text[stop..position], rest) {
            sentences.push(text[start..position].trim().to_owned());
            start = position;
        }
    }
    sentences.push(text[start..].trim().to_owned());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

fn ends_sentence(before: &str, marks: &str, after: &str) -> bool {
    if marks.starts_with(WIDE_STOPS) {
        return true;
    }
    if !after.starts_with(' ') || after.trim_start().starts_with(char::is_lowercase) {
        return false;
    }
    let word = before.rsplit(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
    let is_initial =
        word.chars().count() == 1 && word != "I" && word.starts_with(char::is_uppercase);
    marks != "." || !(is_initial || TITLES.contains(&word))
}

#[cfg(test)]
mod tests {
    #[test]
    fn splits_only_between_sentences() {
        let cases = [
            "It rains.|You wait!|Why?",
            "Dr. Okafor pays 2.50 to J. Marsh.|So do I.|Then we leave.",
            "\"Stop!\" she says.|\"Now.\"|You stop.",
            "You wait... and wait.|Élodie comes",
            "Идёт дождь.|Вы ждёте.",
        ];
        for case in cases {
            assert_eq!(super::sentences(&case.replace('|', " ")).join("|"), case);
        }
        assert_eq!(super::sentences("雨だ。「待て！」彼は行く。").len(), 3);
        assert!(super::sentences(" ").is_empty());
    }
}
