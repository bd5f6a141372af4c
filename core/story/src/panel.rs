//! A manager's own thoughts, in a form that Backstage can show without knowing the manager.

use serde::{Deserialize, Serialize};

/// One card in Backstage. See [`Manager::panels`](crate::Manager::panels).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub title: String,
    /// A sentence or two on how to read it.
    pub note: String,
    pub groups: Vec<Group>,
}

/// Rows whose bars share a scale.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// It may be empty.
    pub title: String,
    pub rows: Vec<Row>,
    /// The least and the most that the scale must hold, besides the rows.
    pub span: [f64; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub label: String,
    pub detail: Option<String>,
    /// Drawn as a bar from zero, to the left if it is negative.
    pub value: Option<f64>,
    pub mark: Option<Mark>,
}

/// A word or two beside a row, such as "chosen".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// What the manager picked, or is at work on.
    Chosen,
    Done,
    Wrong,
    /// What is out of play for now.
    Idle,
}

impl Panel {
    pub fn new(title: impl Into<String>, note: impl Into<String>) -> Self {
        Self { title: title.into(), note: note.into(), groups: Vec::new() }
    }

    /// Adds a group, unless it has no rows.
    pub fn with(mut self, title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        let group = Group { title: title.into(), rows: rows.into_iter().collect(), span: [0.0; 2] };
        self.groups.extend((!group.rows.is_empty()).then_some(group));
        self
    }

    /// Gives all of its groups one scale, so that their bars can be compared.
    pub fn spanning(mut self, span: [f64; 2]) -> Self {
        self.groups.iter_mut().for_each(|group| group.span = span);
        self
    }
}

impl Group {
    /// Where a value's bar starts and ends, as shares of a scale that holds zero and every row.
    pub fn bar(&self, value: f64) -> [f64; 2] {
        let values = self
            .rows
            .iter()
            .filter_map(|row| row.value)
            .chain(self.span)
            .filter(|it| it.is_finite());
        let (least, most) = values.fold((0.0, 0.0), |(low, high), it| (it.min(low), it.max(high)));
        if least == most || value.is_nan() {
            return [0.0; 2];
        }
        [value.min(0.0), value.max(0.0)].map(|end| ((end - least) / (most - least)).clamp(0.0, 1.0))
    }
}

impl Row {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn detailed(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn valued(self, value: f64) -> Self {
        Self { value: Some(value), ..self }
    }

    pub fn marked(self, tone: Tone, text: impl Into<String>) -> Self {
        Self { mark: Some(Mark { tone, text: text.into() }), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bars(values: &[f64]) -> Vec<[f64; 2]> {
        let panel = Panel::new("", "").with("", values.iter().map(|&it| Row::new("").valued(it)));
        values.iter().map(|&value| panel.groups[0].bar(value)).collect()
    }

    #[test]
    fn bars_grow_both_ways_from_one_zero() {
        assert_eq!(bars(&[-1.0, 3.0, 1.0]), [[0.0, 0.25], [0.25, 1.0], [0.25, 0.5]]);
        assert_eq!(bars(&[0.0]), [[0.0, 0.0]]);
        assert_eq!(bars(&[2.0, f64::INFINITY, f64::NAN]), [[0.0, 1.0], [0.0, 1.0], [0.0, 0.0]]);
    }
}
