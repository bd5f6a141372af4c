//! Finding the name that an author meant to type.

/// Comparing two names takes quadratic time, so longer ones get no suggestion.
const LONGEST: usize = 64;

/// The first of the candidates nearest to `name`, if it is near enough to be a slip of the hand.
pub fn suggest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let length = name.chars().count();
    if length > LONGEST {
        return None;
    }
    let tolerance = ((length + 1) / 3).min(3);
    let lower = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, candidate)| distance <= tolerance && candidate != name)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// The hint "did you mean `x`?", if [`suggest`] finds an `x`.
pub fn did_you_mean<'a>(
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    suggest(name, candidates).map(|meant| format!("did you mean `{meant}`?"))
}
