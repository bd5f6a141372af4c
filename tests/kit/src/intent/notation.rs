//! Reads steps, goals and Glaive's solution files. Anything malformed is a mistake in a test.

use plotwright_pddl::model::{Fact, Model, ObjectId, SchemaId, Step, VariableId};

use super::claim::Matter;
use super::{Act, Claim};

/// A plan in Glaive's format.
pub struct Solution {
    pub executed: Vec<Act>,
    /// Those steps, with the `non-executed` ones in their places.
    pub listed: Vec<Act>,
}

enum Node {
    Word(String),
    List(Vec<Node>),
}

/// Reads `(name arg (goal arg))`.
pub fn act(model: &Model, text: &str) -> Act {
    Node::read(text).act(model)
}

/// Reads a formula of `and`, `or`, `not` and facts.
pub fn claim(model: &Model, text: &str) -> Claim {
    Node::read(text).claim(model)
}

impl Solution {
    pub fn read(model: &Model, text: &str) -> Self {
        let plan = Node::read(text);
        let steps = plan.split().1.iter().map(Node::split).find(|(head, _)| *head == ":steps");
        let (mut executed, mut listed) = (Vec::new(), Vec::new());
        for step in steps.expect("a plan has steps").1 {
            if let ("non-executed", [imagined]) = step.split() {
                listed.push(imagined.act(model));
            } else {
                listed.push(step.act(model));
                executed.push(step.act(model));
            }
        }
        Self { executed, listed }
    }
}

impl Node {
    fn read(text: &str) -> Self {
        let mut open = vec![Vec::new()];
        for word in text.to_lowercase().replace('(', " ( ").replace(')', " ) ").split_whitespace() {
            let node = match word {
                "(" => {
                    open.push(Vec::new());
                    continue;
                }
                ")" => Self::List(open.pop().unwrap()),
                _ => Self::Word(word.to_owned()),
            };
            open.last_mut().unwrap().push(node);
        }
        open.remove(0).remove(0)
    }

    /// The first word, and what follows it.
    fn split(&self) -> (&str, &[Self]) {
        match self {
            Self::Word(word) => (word, &[]),
            Self::List(items) => (items[0].split().0, &items[1..]),
        }
    }

    fn object(&self, model: &Model) -> ObjectId {
        let name = self.split().0;
        model.object_named(name).unwrap_or_else(|| panic!("there is no object called {name}"))
    }

    fn act(&self, model: &Model) -> Act {
        let (name, arguments) = self.split();
        let schema = model.schemas.iter().position(|schema| schema.name == name).unwrap();
        assert_eq!(arguments.len(), model.schemas[schema].arity, "the arguments of {name}");
        let blanks = vec![ObjectId::default(); arguments.len()].into();
        let mut act = Act::from(Step { schema: SchemaId::new(schema), arguments: blanks });
        for (index, argument) in arguments.iter().enumerate() {
            if let Self::Word(_) = argument {
                act.step.arguments[index] = argument.object(model);
            } else {
                act.expressions.insert(VariableId::new(index), argument.claim(model));
            }
        }
        act
    }

    fn claim(&self, model: &Model) -> Claim {
        match self.split() {
            ("not", [inner]) => inner.claim(model).negated(),
            ("and", parts) => Claim::all(parts.iter().map(|part| part.claim(model))),
            ("or", parts) => Claim::any(parts.iter().map(|part| part.claim(model))),
            (name, arguments) => {
                let predicate = model.predicate_named(name, arguments.len()).unwrap();
                let arguments = arguments.iter().map(|argument| argument.object(model)).collect();
                Claim::Is(Matter::Fact(Fact { predicate, arguments }), true)
            }
        }
    }
}
