//! A domain and problem after checking: every name is resolved to an index, and in lower case.

use crate::Location;

/// Declares an index into one table, so that it cannot be used on another by accident.
#[macro_export]
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            #[inline]
            pub fn new(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id_type!(TypeId);
id_type!(ObjectId);
id_type!(PredicateId);
id_type!(FunctionId);
id_type!(SchemaId);
id_type!(
    /// An index into the `variables` of the enclosing schema, rule, axiom or query.
    VariableId
);

#[derive(Clone, Debug, Default)]
pub struct Model {
    pub domain_name: String,
    pub problem_name: String,
    /// The first is `object`, every other type's ancestor.
    pub types: Vec<Type>,
    /// Constants, then the problem's objects, in the order declared; then labels.
    pub objects: Vec<Object>,
    /// Declarations with the same name and argument count are one predicate.
    pub predicates: Vec<Predicate>,
    /// Static functions that give action costs.
    pub functions: Vec<Function>,
    pub schemas: Vec<Schema>,
    pub rules: Vec<DerivedRule>,
    pub axioms: Vec<Axiom>,
    pub init: Vec<Fact>,
    pub function_values: Vec<FunctionValue>,
    pub intentions: Vec<Attitude>,
    pub goal: Query,
    /// Whether the problem minimises `total-cost`. If not, every action costs 1.
    pub has_costs: bool,
}

#[derive(Clone, Debug)]
pub struct Type {
    pub name: String,
    /// The objects of this type or of any subtype, in order.
    pub members: Vec<ObjectId>,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    /// The types that it was declared with. A label has none, so no parameter ranges over it.
    pub types: Vec<TypeId>,
}

#[derive(Clone, Debug)]
pub struct Predicate {
    pub name: String,
    pub arity: usize,
    /// Set for a derived predicate: rules negate only predicates of lower strata.
    pub stratum: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub arity: usize,
}

#[derive(Clone, Debug)]
pub struct FunctionValue {
    pub function: FunctionId,
    pub arguments: Vec<ObjectId>,
    pub value: f64,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// Without the question mark.
    pub name: String,
    /// More than one for `(either ...)`.
    pub types: Vec<TypeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Object(ObjectId),
    Variable(VariableId),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Atom {
    pub predicate: PredicateId,
    pub terms: Vec<Term>,
}

/// An atom without variables.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    pub predicate: PredicateId,
    pub arguments: Box<[ObjectId]>,
}

/// An action schema with its arguments filled in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub schema: SchemaId,
    pub arguments: Box<[ObjectId]>,
}

/// `(imply a b)` is stored as `(or (not a) b)`.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Atom(Atom),
    Equal(Term, Term),
    Not(Box<Formula>),
    And(Vec<Formula>),
    Or(Vec<Formula>),
    Exists(Vec<VariableId>, Box<Formula>),
    Forall(Vec<VariableId>, Box<Formula>),
}

impl Default for Formula {
    fn default() -> Self {
        Self::And(Vec::new())
    }
}

/// A formula that stands alone, such as the goal.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Any free variables come first. Each quantifier has entries of its own.
    pub variables: Vec<Variable>,
    pub formula: Formula,
    pub location: Location,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Add(Atom),
    Delete(Atom),
    And(Vec<Effect>),
    /// The location is that of the whole `(when ...)` clause.
    When(Formula, Box<Effect>, Location),
    Forall(Vec<VariableId>, Box<Effect>),
    /// `(increase (total-cost) ...)`; never under `when` or `forall`.
    Cost(Cost),
    Adopt(Attitude),
    Abandon(Attitude),
}

#[derive(Clone, Debug)]
pub enum Cost {
    Constant(f64),
    Function(FunctionId, Vec<Term>),
}

/// `(intends holder goal)`, or `(delegated holder goal delegate)`.
#[derive(Clone, Debug)]
pub struct Attitude {
    pub holder: Term,
    pub goal: Objective,
    pub delegate: Option<Term>,
}

#[derive(Clone, Debug)]
pub enum Objective {
    Formula(Formula),
    /// A parameter of type `expression`.
    Variable(VariableId),
}

#[derive(Clone, Debug)]
pub struct Schema {
    pub name: String,
    /// The parameters come first. Each quantifier has entries of its own.
    pub variables: Vec<Variable>,
    pub arity: usize,
    pub precondition: Formula,
    pub effect: Effect,
    /// Who must consent, if the action has `:agents`.
    pub agents: Option<Vec<Term>>,
    /// Of the action's name.
    pub location: Location,
}

/// `(:derived head body)`. The head's terms are the first variables, in order.
#[derive(Clone, Debug)]
pub struct DerivedRule {
    pub head: Atom,
    pub variables: Vec<Variable>,
    pub body: Formula,
    pub location: Location,
}

/// Glaive's `:axiom`: an effect that happens by itself whenever its context holds.
#[derive(Clone, Debug)]
pub struct Axiom {
    /// Those of `:vars` come first.
    pub variables: Vec<Variable>,
    pub arity: usize,
    pub context: Formula,
    pub implies: Effect,
    pub location: Location,
}

impl Term {
    /// The object that the term stands for, given each variable's value.
    #[inline]
    pub fn resolve(self, binding: &[ObjectId]) -> ObjectId {
        match self {
            Self::Object(object) => object,
            Self::Variable(variable) => binding[variable.index()],
        }
    }
}

impl Model {
    pub fn object_named(&self, name: &str) -> Option<ObjectId> {
        self.objects.iter().position(|object| object.name == name).map(ObjectId::new)
    }

    pub fn predicate_named(&self, name: &str, arity: usize) -> Option<PredicateId> {
        let same = |predicate: &Predicate| predicate.name == name && predicate.arity == arity;
        self.predicates.iter().position(same).map(PredicateId::new)
    }

    /// The objects that a variable ranges over, in order.
    pub fn range_of(&self, variable: &Variable) -> Vec<ObjectId> {
        let members = variable.types.iter().flat_map(|id| &self.types[id.index()].members);
        let mut range: Vec<ObjectId> = members.copied().collect();
        range.sort();
        range.dedup();
        range
    }

    /// Writes a fact as `(name arg arg)`.
    pub fn fact_text(&self, fact: &Fact) -> String {
        self.application(&self.predicates[fact.predicate.index()].name, &fact.arguments)
    }

    /// Writes a step as `(name arg arg)`.
    pub fn step_text(&self, step: &Step) -> String {
        self.application(&self.schemas[step.schema.index()].name, &step.arguments)
    }

    fn application(&self, name: &str, arguments: &[ObjectId]) -> String {
        let mut text = format!("({name}");
        for argument in arguments {
            text.push(' ');
            text.push_str(&self.objects[argument.index()].name);
        }
        text.push(')');
        text
    }
}
