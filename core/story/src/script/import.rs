//! Restates parts of another model in the ids of the story's own.

use plotwright_pddl::model::{
    Atom, Attitude, Cost, Effect, Fact, Formula, FunctionId, Model, ObjectId, Objective, Predicate,
    PredicateId, Query, Term, Type, TypeId, Variable,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// A message and its hint.
pub type Mismatch = (String, &'static str);

/// By the other model's ids: the story's.
pub struct Import {
    objects: Vec<ObjectId>,
    types: Vec<TypeId>,
    predicates: Vec<PredicateId>,
    functions: Vec<FunctionId>,
}

/// For each key of `other`, its index in `own`, to which it is added if it is new.
fn merge<T: Clone, K: Eq + std::hash::Hash>(
    own: &mut Vec<T>,
    other: &[T],
    key: impl Fn(&T) -> K,
) -> Vec<usize> {
    let known: FxHashMap<K, usize> = own.iter().map(&key).zip(0..).collect();
    let indices = other.iter().map(|item| {
        known.get(&key(item)).copied().unwrap_or_else(|| {
            own.push(item.clone());
            own.len() - 1
        })
    });
    indices.collect()
}

impl Import {
    /// Adds to `own` the types, predicates and functions that only `other` has.
    pub fn new(own: &mut Model, other: &Model) -> Result<Self, Mismatch> {
        let objects = same_objects(own, other)?;
        let mut types = other.types.clone();
        for members in types.iter_mut().map(|declared| &mut declared.members) {
            members.iter_mut().for_each(|member| *member = objects[member.index()]);
            members.sort_unstable();
        }
        let types = merge(&mut own.types, &types, |it| (it.name.clone(), it.members.clone()));
        Self::with(own, other, objects, types)
    }

    /// Adds to `own` every name that only `other` has, objects too. Types gain its members.
    pub fn joining(own: &mut Model, other: &Model) -> Result<Self, Mismatch> {
        let bare = other.types.iter().map(|it| Type { name: it.name.clone(), members: Vec::new() });
        let types = merge(&mut own.types, &bare.collect::<Vec<_>>(), |it| it.name.clone());
        let mut objects = other.objects.clone();
        let declared = objects.iter_mut().flat_map(|object| &mut object.types);
        declared.for_each(|id| *id = TypeId::new(types[id.index()]));
        let objects = merge(&mut own.objects, &objects, |it| it.name.clone());
        let objects: Vec<ObjectId> = objects.into_iter().map(ObjectId::new).collect();
        for (&index, theirs) in types.iter().zip(&other.types) {
            let members = &mut own.types[index].members;
            members.extend(theirs.members.iter().map(|member| objects[member.index()]));
            members.sort_unstable();
            members.dedup();
        }
        Self::with(own, other, objects, types)
    }

    fn with(
        own: &mut Model,
        other: &Model,
        objects: Vec<ObjectId>,
        types: Vec<usize>,
    ) -> Result<Self, Mismatch> {
        let functions =
            merge(&mut own.functions, &other.functions, |it| (it.name.clone(), it.arity));
        let predicates =
            merge(&mut own.predicates, &other.predicates, |it| (it.name.clone(), it.arity));
        for (&index, theirs) in predicates.iter().zip(&other.predicates) {
            let ours = &mut own.predicates[index];
            if ours.stratum.is_some() != theirs.stratum.is_some() {
                let message = format!("`{}` is derived in one domain but not another", ours.name);
                return Err((message, "give it a `:derived` rule in each, or rename it in one"));
            }
            ours.stratum = ours.stratum.max(theirs.stratum);
        }
        Ok(Self {
            objects,
            types: types.into_iter().map(TypeId::new).collect(),
            predicates: predicates.into_iter().map(PredicateId::new).collect(),
            functions: functions.into_iter().map(FunctionId::new).collect(),
        })
    }

    /// The first of the other model's types that has other members in the story's own.
    pub fn changed_type<'m>(&self, other: &'m Model) -> Option<&'m str> {
        let mut types = self.types.iter().zip(&other.types).enumerate();
        types.find(|(index, (id, _))| id.index() != *index).map(|(_, (_, it))| it.name.as_str())
    }

    /// Restates the schemas, derived rules and axioms.
    pub fn rules(&self, model: &mut Model) {
        for schema in &mut model.schemas {
            self.variables(&mut schema.variables);
            self.formula(&mut schema.precondition);
            self.effect(&mut schema.effect);
            self.terms(schema.agents.iter_mut().flatten());
        }
        for rule in &mut model.rules {
            self.variables(&mut rule.variables);
            self.atom(&mut rule.head);
            self.formula(&mut rule.body);
        }
        for axiom in &mut model.axioms {
            self.variables(&mut axiom.variables);
            self.formula(&mut axiom.context);
            self.effect(&mut axiom.implies);
        }
    }

    /// Restates a whole model but for its goal. Its types keep only their own members.
    pub fn whole(&self, own: &Model, mut other: Model) -> Model {
        self.rules(&mut other);
        other.intentions.iter_mut().for_each(|attitude| self.attitude(attitude));
        for value in &mut other.function_values {
            value.function = self.functions[value.function.index()];
            value.arguments.iter_mut().for_each(|it| *it = self.objects[it.index()]);
        }
        let init = other.init.iter().map(|fact| self.fact(fact)).collect();
        let types = std::mem::take(&mut other.types);
        let predicates = std::mem::take(&mut other.predicates);
        let mut model = Model { init, goal: Query::default(), ..other };
        widen(&mut model, own);
        for (id, theirs) in self.types.iter().zip(types) {
            let members = &mut model.types[id.index()].members;
            members.extend(theirs.members.iter().map(|it| self.objects[it.index()]));
            members.sort_unstable();
        }
        for (id, theirs) in self.predicates.iter().zip(predicates) {
            model.predicates[id.index()].stratum = theirs.stratum;
        }
        model
    }

    pub fn fact(&self, fact: &Fact) -> Fact {
        let arguments = fact.arguments.iter().map(|object| self.objects[object.index()]).collect();
        Fact { predicate: self.predicates[fact.predicate.index()], arguments }
    }

    pub fn variables(&self, variables: &mut [Variable]) {
        let types = variables.iter_mut().flat_map(|variable| &mut variable.types);
        types.for_each(|id| *id = self.types[id.index()]);
    }

    pub fn terms<'t>(&self, terms: impl IntoIterator<Item = &'t mut Term>) {
        for term in terms {
            if let Term::Object(object) = term {
                *object = self.objects[object.index()];
            }
        }
    }

    pub fn atom(&self, atom: &mut Atom) {
        atom.predicate = self.predicates[atom.predicate.index()];
        self.terms(&mut atom.terms);
    }

    pub fn formula(&self, formula: &mut Formula) {
        match formula {
            Formula::Atom(atom) => self.atom(atom),
            Formula::Equal(left, right) => self.terms([left, right]),
            Formula::And(parts) | Formula::Or(parts) => {
                parts.iter_mut().for_each(|part| self.formula(part));
            }
            Formula::Not(inner) | Formula::Exists(_, inner) | Formula::Forall(_, inner) => {
                self.formula(inner);
            }
        }
    }

    pub fn effect(&self, effect: &mut Effect) {
        match effect {
            Effect::Add(atom) | Effect::Delete(atom) => self.atom(atom),
            Effect::And(parts) => parts.iter_mut().for_each(|part| self.effect(part)),
            Effect::When(condition, inner, _) => {
                self.formula(condition);
                self.effect(inner);
            }
            Effect::Forall(_, inner) => self.effect(inner),
            Effect::Cost(Cost::Constant(_)) => {}
            Effect::Cost(Cost::Function(function, terms)) => {
                *function = self.functions[function.index()];
                self.terms(terms);
            }
            Effect::Adopt(attitude) | Effect::Abandon(attitude) => self.attitude(attitude),
        }
    }

    fn attitude(&self, Attitude { holder, goal, delegate }: &mut Attitude) {
        self.terms([holder].into_iter().chain(delegate));
        if let Objective::Formula(goal) = goal {
            self.formula(goal);
        }
    }
}

/// Gives a restated model the names that the story has gained since: types with no members, and
/// predicates that it does not derive.
pub fn widen(model: &mut Model, own: &Model) {
    let types = own.types[model.types.len()..].iter();
    model.types.extend(types.map(|it| Type { name: it.name.clone(), members: Vec::new() }));
    let predicates = own.predicates[model.predicates.len()..].iter();
    model.predicates.extend(predicates.map(|it| Predicate { stratum: None, ..it.clone() }));
    model.objects.clone_from(&own.objects);
    model.functions.clone_from(&own.functions);
}

fn same_objects(own: &Model, other: &Model) -> Result<Vec<ObjectId>, Mismatch> {
    let hint = "every world of a story has the same objects; declare it in both";
    let known: FxHashMap<&str, usize> = own.objects.iter().map(|it| &*it.name).zip(0..).collect();
    let objects = other.objects.iter().map(|object| {
        let found = known.get(&*object.name).map(|&index| ObjectId::new(index));
        found.ok_or_else(|| (format!("`{}` is not one of the story's objects", object.name), hint))
    });
    let objects = objects.collect::<Result<Vec<ObjectId>, Mismatch>>()?;
    // A label exists only by being named in an initial state, so another may do without it.
    let shared: FxHashSet<usize> = objects.iter().map(|object| object.index()).collect();
    let mut declared = own.objects.iter().enumerate().filter(|(_, it)| !it.types.is_empty());
    match declared.find(|(index, _)| !shared.contains(index)) {
        Some((_, it)) => Err((format!("the story's object `{}` is missing", it.name), hint)),
        None => Ok(objects),
    }
}
