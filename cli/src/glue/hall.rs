//! All the playthroughs, by name.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use plotwright_glue::platform::{Phase, Refusal};
use plotwright_glue::seats::Policy;
use plotwright_story::Package;

use super::logbook::Logbook;
use super::room::Room;
use super::seats;

/// The playthrough at the root, which is where the original clients look.
pub const MAIN: &str = "main";
const MAX_ROOMS: usize = 128;
const MAX_NAME_BYTES: usize = 64;
/// How long a playthrough must go without a request before another may have its place.
const ABANDONED_IN_HANDSHAKE: Duration = Duration::from_secs(60);
const ABANDONED_IN_PLAY: Duration = Duration::from_secs(3600);

pub struct Settings {
    /// The story of every playthrough, and the most choices that its simulated player makes.
    pub simulated: Option<(Package, u32)>,
    pub manager: Option<Policy>,
    pub seed: u64,
    pub pause: Duration,
    pub one_per_poll: bool,
    pub logs: Option<PathBuf>,
}

/// Each with the time of its last request.
type Rooms = HashMap<String, (Arc<Room>, Instant)>;

pub struct Hall {
    pub settings: Arc<Settings>,
    rooms: Mutex<Rooms>,
}

impl Hall {
    pub fn new(settings: Settings) -> Self {
        Self { settings: Arc::new(settings), rooms: Mutex::default() }
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A playthrough begins with the first request that names it.
    pub fn room(&self, name: &str) -> Result<Arc<Room>, Refusal> {
        let mut rooms = self.rooms();
        if let Some((room, last_used)) = rooms.get_mut(name) {
            *last_used = Instant::now();
            return Ok(room.clone());
        }
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !(1..=MAX_NAME_BYTES).contains(&name.len()) || !name.bytes().all(is_plain) {
            return Err(Refusal::Invalid(format!(
                "a playthrough's name is up to {MAX_NAME_BYTES} ASCII letters, digits, - and _"
            )));
        }
        if rooms.len() >= MAX_ROOMS {
            let abandoned = rooms.extract_if(|_, (room, used)| is_abandoned(room, *used));
            abandoned.for_each(|(_, (room, _))| room.close());
        }
        if rooms.len() >= MAX_ROOMS {
            let advice = format!("there are {MAX_ROOMS} playthroughs already; end one with DELETE");
            return Err(Refusal::Full(advice));
        }
        let room = Arc::new(Room::new(name, Logbook::new(name, self.settings.logs.clone())));
        seats::fill(&room, &self.settings)?;
        rooms.insert(name.into(), (room.clone(), Instant::now()));
        Ok(room)
    }

    /// Ends a playthrough, and frees its name for another.
    pub fn close(&self, room: &Arc<Room>) {
        self.rooms().retain(|_, (other, _)| !Arc::ptr_eq(other, room));
        room.close();
    }

    /// Counts a socket's frame as a request.
    pub fn touch(&self, room: &Room) {
        self.rooms().get_mut(&room.name).into_iter().for_each(|entry| entry.1 = Instant::now());
    }
}

fn is_abandoned(room: &Room, last_used: Instant) -> bool {
    let is_in_play = room.with(|relay, _| relay.phase() == Phase::Done);
    let patience = if is_in_play { ABANDONED_IN_PLAY } else { ABANDONED_IN_HANDSHAKE };
    room.name != MAIN && last_used.elapsed() > patience
}
