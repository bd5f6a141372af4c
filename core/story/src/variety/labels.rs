//! Which actions of different libraries are one and the same to the player.

use plotwright_pddl::model::Model;
use plotwright_planner::{ActionId, Task};
use rustc_hash::FxHashMap;

/// Empty without libraries.
#[derive(Default)]
pub struct Labels {
    /// By action: an index into `groups`.
    group_of: Vec<u32>,
    /// The variants of each action, in order. The first is their label.
    groups: Vec<Vec<ActionId>>,
}

impl Labels {
    /// `sizes` are the numbers of schemas in the domain and in each library.
    pub fn new(model: &Model, sizes: &[usize], task: &Task) -> Self {
        let mut labels = Self::default();
        if sizes.len() == 1 {
            return labels;
        }
        // A domain may use a name twice. Its second use then matches the second in a library.
        let mut schemas = model.schemas.iter();
        let mut names = Vec::new();
        for &size in sizes {
            let mut uses = FxHashMap::<_, u32>::default();
            for schema in schemas.by_ref().take(size) {
                let uses = uses.entry((&schema.name, schema.arity)).or_default();
                *uses += 1;
                names.push((&schema.name, *uses));
            }
        }
        let mut known = FxHashMap::default();
        for (index, action) in task.actions.iter().enumerate() {
            let key = (names[action.step.schema.index()], &action.step.arguments);
            let group = *known.entry(key).or_insert_with(|| {
                labels.groups.push(Vec::new());
                labels.groups.len() - 1
            });
            labels.groups[group].push(ActionId::new(index));
            labels.group_of.push(group as u32);
        }
        labels
    }

    #[inline]
    pub fn of(&self, action: ActionId) -> ActionId {
        self.variants(action).first().copied().unwrap_or(action)
    }

    #[inline]
    pub fn variants(&self, action: ActionId) -> &[ActionId] {
        self.group_of.get(action.index()).map_or(&[], |&group| &self.groups[group as usize])
    }
}
