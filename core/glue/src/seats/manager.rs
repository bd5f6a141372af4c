//! One of our managers, for an outside environment.

use fastrand::Rng;

use super::encounters::{Pick, Picker};
use super::planning::{self, Planning};
use crate::ledger::Ledger;
use crate::platform::{Capabilities, Init, Message, World};
use crate::wire::{Command, Encounter, EnvMessage, handshake};

/// A manager that can take the seat.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    name: &'static str,
    method: Method,
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Pick(Pick),
    Plan,
    Idle,
}

impl Policy {
    const ALL: [Self; 5] = [
        Self { name: "passage", method: Method::Pick(Pick::BestSuited) },
        Self { name: "random", method: Method::Pick(Pick::Random) },
        Self { name: "first", method: Method::Pick(Pick::First) },
        Self { name: "none", method: Method::Idle },
        Self { name: planning::MANAGER, method: Method::Plan },
    ];

    /// The first message of the handshake.
    pub fn hello(self) -> Init {
        let capabilities = Capabilities {
            offers: Some("player-model,player-actions,acknowledgements".into()),
            needs: match self.method {
                Method::Pick(_) => Some("encounters".into()),
                Method::Plan => Some("goal".into()),
                Method::Idle => None,
            },
        };
        Init {
            capabilities,
            ..Init::saying(format!("{}Plotwright {}", handshake::HELLO, self.name))
        }
    }
}

impl std::str::FromStr for Policy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| it.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            let names = Self::ALL.map(|it| it.name).join(", ");
            format!("the managers that can steer an outside environment are {names}; the others need a story.xml, or to revise a world that is not theirs")
        })
    }
}

pub struct Director {
    ledger: Ledger,
    /// By style.
    model: [i64; 5],
    has_heard: bool,
    mind: Mind,
}

enum Mind {
    Picker(Picker),
    Planning(Box<Planning>),
    Idle,
}

impl Director {
    pub fn new(policy: Policy, seed: u64, world: &World) -> Result<Self, String> {
        let ledger = world.ledger()?;
        let mind = match policy.method {
            Method::Pick(pick) => {
                let waiting = Encounter::parse_all(&world.additional_data)?;
                Mind::Picker(Picker { pick, rng: Rng::with_seed(seed), waiting })
            }
            Method::Plan => Mind::Planning(Box::new(Planning::new(world, &ledger)?)),
            Method::Idle => Mind::Idle,
        };
        Ok(Self { ledger, model: [0; 5], has_heard: false, mind })
    }

    /// Each encounter whose condition cannot be judged as the world stands, and why.
    pub fn doubts(&self) -> Vec<String> {
        let doubt = |it: &Encounter| {
            let why = self.ledger.satisfies(&it.preconditions).err()?;
            Some(format!("the encounter `{}` cannot start: {why}", it.name))
        };
        let Mind::Picker(picker) = &self.mind else { return Vec::new() };
        picker.waiting.iter().filter_map(doubt).collect()
    }

    /// Follows as much of a message as makes sense, and tells of the first part that does not.
    pub fn hear(&mut self, message: &Message) -> Result<(), String> {
        self.has_heard = true;
        match EnvMessage::parse(&message.text)? {
            EnvMessage::PlayerModel(amounts) => {
                for (total, amount) in self.model.iter_mut().zip(amounts) {
                    *total = total.saturating_add(amount);
                }
                Ok(())
            }
            EnvMessage::Changes(updates) => {
                let results: Vec<_> = updates.iter().map(|it| self.ledger.absorb(it)).collect();
                results.into_iter().collect()
            }
        }
    }

    /// What to do, at the start or after a batch of messages. No encounter opens a playthrough.
    pub fn decide(&mut self) -> Result<Vec<Command>, String> {
        match &mut self.mind {
            Mind::Picker(picker) if self.has_heard => {
                Ok(picker.decide(&self.ledger, &self.model).into_iter().collect())
            }
            Mind::Planning(planning) => planning.decide(&self.ledger),
            _ => Ok(Vec::new()),
        }
    }
}
