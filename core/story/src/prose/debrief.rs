//! What a closing page tells a trainee of how they did.

use super::{Scene, Writer};
use crate::script::{AttributeRule, Disclosure, Script};
use crate::{Debrief, Remark, Score, Standing};

impl Writer {
    pub(super) fn debrief(&self, script: &Script, scene: &Scene) -> Option<Box<Debrief>> {
        let earned = scene.ending.and_then(|index| script.endings.get(index)?.score);
        let score = earned.filter(|_| script.debrief != Disclosure::None).map(|earned| {
            let best = script.endings.iter().filter_map(|it| it.score).fold(earned, f64::max);
            Score { earned: earned.to_string(), best: best.to_string() }
        });
        let remark = |(rule, &standing): (&AttributeRule, &Standing)| {
            let paragraphs = rule.text(standing).map(|text| self.fill(text, &[], None));
            let text = paragraphs.unwrap_or_default().join(" ");
            Remark { attribute: rule.name.clone(), standing, text }
        };
        let told = if script.debrief == Disclosure::Full { scene.standings } else { &[] };
        let remarks: Vec<_> = script.attributes.iter().zip(told).map(remark).collect();
        (score.is_some() || !remarks.is_empty()).then(|| Box::new(Debrief { score, remarks }))
    }
}
