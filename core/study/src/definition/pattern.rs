use serde::{Deserialize, Serialize};

/// An action or a fact in lower case, in which `?anything` stands for any object. A name alone
/// matches whatever the arguments are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern {
    pub words: Vec<String>,
}

impl Pattern {
    /// Whether it matches text written `(name arg arg)`.
    pub fn matches(&self, text: &str) -> bool {
        let found: Vec<&str> = text.trim_matches(['(', ')']).split(' ').collect();
        let fits = |(word, found): (&String, &&str)| word.starts_with('?') || word == found;
        (self.words.len() == 1 || self.words.len() == found.len())
            && self.words.iter().zip(&found).all(fits)
    }
}
