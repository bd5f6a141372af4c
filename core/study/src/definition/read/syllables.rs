//! Estimates the syllables in English text from its spelling.

/// Vowels side by side that are usually two syllables, as in "lion" and "going".
const SPLIT: [&str; 8] = ["ia", "io", "iu", "ua", "iet", "oing", "eing", "ying"];
/// Where they are one after all, as in "nation" and "guard".
const JOINED: [&str; 9] = ["cia", "tia", "tio", "sio", "cio", "gio", "llio", "qua", "gua"];
/// Endings before which an `e` stays silent, as in "lonely". The first that fits counts.
const SUFFIXES: [&str; 6] = ["fully", "ly", "ful", "less", "ness", "ment"];

pub fn syllables(text: &str) -> u32 {
    let text = text.to_lowercase().replace(['\'', '’'], "");
    text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).map(in_word).sum()
}

fn is_vowel(letter: char) -> bool {
    "aeiouyàáâäèéêëìíîïòóôöùúûü".contains(letter)
}

fn in_word(word: &str) -> u32 {
    let runs = word.split(|letter| !is_vowel(letter)).filter(|run| !run.is_empty()).count();
    let found = |spellings: &[&str]| spellings.iter().filter(|it| word.contains(**it)).count();
    let stem = SUFFIXES.iter().filter_map(|it| word.strip_suffix(it)).find(|it| it.len() > 3);
    let silent = usize::from(has_silent_e(stem.unwrap_or(word)));
    (runs + found(&SPLIT)).saturating_sub(found(&JOINED) + silent).max(1) as u32
}

fn has_silent_e(word: &str) -> bool {
    let (before, is_sounded) = if let Some(before) = word.strip_suffix("ed") {
        (before, before.ends_with(['t', 'd']))
    } else if let Some(before) = word.strip_suffix("es") {
        let hisses = ["s", "x", "z", "c", "g", "ch", "sh"];
        (before, hisses.iter().any(|hiss| before.ends_with(hiss)))
    } else if let Some(before) = word.strip_suffix('e') {
        (before, false)
    } else {
        return false;
    };
    // As in "table" and "acre".
    let stem = before.strip_suffix(['l', 'r']);
    let is_own_syllable =
        stem.is_some_and(|stem| !stem.ends_with(|it| is_vowel(it) || "lrw".contains(it)));
    before.contains(is_vowel) && !before.ends_with(is_vowel) && !is_sounded && !is_own_syllable
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_common_spellings() {
        let words = [
            "the stone walked hopes you're eye called",
            "table wanted boxes lonely lion nation going bottles",
            "carefully elephant radio",
        ];
        for (count, words) in (1..).zip(words) {
            for word in words.split(' ') {
                assert_eq!(super::syllables(word), count, "{word}");
            }
        }
    }
}
