//! Our own manager and story, each of which takes part in a playthrough as any client would.

use std::pin::pin;
use std::sync::Arc;

use futures_util::future::{Either, select};
use plotwright_glue::platform::{
    Acknowledgement, Init, Message, NewFault, Phase, Post, Refusal, Relay, Role,
};
use plotwright_glue::seats::{Director, Environment, Policy};
use plotwright_glue::wire::{EnvMessage, handshake};
use tokio::time::{Instant, timeout_at};

use super::hall::Settings;
use super::players::{Player, Simulated};
use super::room::Room;
use crate::commands::play::wrapped;
use crate::report;

/// As much as the main thread has, since the same stories are loaded.
const STACK_BYTES: usize = 8 << 20;

/// A story cannot move between threads, and its planning must not hold up other playthroughs.
pub fn in_own_thread(seat: impl AsyncFnOnce() + Send + 'static) -> Result<(), Refusal> {
    let runtime = tokio::runtime::Handle::current();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    let started = thread.spawn(move || runtime.block_on(seat()));
    started.map(drop).map_err(|error| Refusal::Full(format!("cannot start a seat: {error}")))
}

/// Tells whoever started the platform.
pub fn tell(room: &Room, news: &str) {
    report::note(&wrapped(&format!("{}: {news}", room.name), "  "));
}

/// Takes the seats that the settings ask for in a new playthrough.
pub fn fill(room: &Arc<Room>, settings: &Arc<Settings>) -> Result<(), Refusal> {
    if let Some(policy) = settings.manager {
        // At once, so that an environment's first request finds the manager there.
        room.with(|relay, now| relay.greet(Role::Manager, policy.hello(), now))?;
        let (room, seed) = (room.clone(), settings.seed);
        in_own_thread(async move || {
            let Err(refusal) = manage(&room, policy, seed).await;
            tell(&room, &format!("the manager has left: {refusal}"));
        })?;
    }
    if settings.simulated.is_some() && room.admit_story() {
        let (room, settings) = (room.clone(), settings.clone());
        in_own_thread(async move || {
            let Some((story, turns)) = &settings.simulated else { return };
            let played = async {
                let environment =
                    Environment::new(story, settings.seed).map_err(Refusal::Invalid)?;
                play(&room, environment, Simulated::new(*turns), &settings).await
            };
            match played.await {
                Ok(()) => tell(&room, "the simulated player has stopped"),
                Err(refusal) => tell(&room, &refusal.to_string()),
            }
        })?;
    }
    Ok(())
}

async fn reach(room: &Room, phase: Phase) -> Result<(), Refusal> {
    room.when(|relay, _| (relay.phase() >= phase).then_some(())).await
}

fn inbox(relay: &mut Relay, role: Role, now: &str) -> Option<Vec<Message>> {
    relay.deliver(role, usize::MAX, now).ok().filter(|batch| !batch.is_empty())
}

/// A failure is an error too, since the original clients know nothing of acknowledgements.
fn acknowledge(
    relay: &mut Relay,
    word: Acknowledgement,
    now: &str,
) -> Result<Acknowledgement, Refusal> {
    if let Some(text) = word.failure.clone() {
        let source_message_id = Some(word.id_message as i64);
        relay.report(NewFault { text, source_message_id, ..NewFault::default() }, now)?;
    }
    relay.acknowledge(word)
}

async fn manage(
    room: &Room,
    policy: Policy,
    seed: u64,
) -> Result<std::convert::Infallible, Refusal> {
    reach(room, Phase::SharingWorld).await?;
    room.greet(Role::Manager, Init::saying(handshake::REQUEST_WORLD)).await?;
    let world = room.when(|relay, _| relay.world().cloned()).await?;
    let mut director = Director::new(policy, seed, &world).map_err(|reason| {
        room.with(|relay, now| relay.refuse(reason.clone(), now));
        Refusal::Mismatch(reason)
    })?;
    director.doubts().iter().for_each(|doubt| tell(room, doubt));
    room.greet(Role::Manager, Init::saying(handshake::REQUEST_LINKS)).await?;
    let mut words = Vec::new();
    loop {
        let commands = director.decide();
        room.with(|relay, now| {
            if let Err(text) = commands.clone() {
                relay.report(NewFault { text, ..NewFault::default() }, now)?;
            }
            // Commands come first, so that an acknowledgement means that no more will follow.
            for command in commands.iter().flatten() {
                relay.post(Role::Manager, Post::to(Role::Environment, command), now)?;
            }
            words.into_iter().try_for_each(|word| acknowledge(relay, word, now).map(drop))
        })?;
        let batch = room.when(|relay, now| inbox(relay, Role::Manager, now)).await?;
        let hear = |message: &Message| Acknowledgement {
            id_message: message.id_message,
            failure: director.hear(message).err(),
        };
        words = batch.iter().map(hear).collect();
    }
}

/// Makes a story the environment, until it ends or its player stops.
pub async fn play(
    room: &Room,
    mut environment: Environment,
    mut player: impl Player,
    settings: &Settings,
) -> Result<(), Refusal> {
    match select(pin!(join(room, &environment)), pin!(player.leave_early())).await {
        Either::Left((joined, _)) => joined?,
        Either::Right(_) => return Ok(()),
    }
    let mut shown = None;
    loop {
        let page = environment.page();
        if shown.as_ref() != Some(&page) {
            room.with(|relay, _| relay.show(&page))?;
            player.show(&page).await;
        }
        if page.ending.is_some() {
            return Ok(());
        }
        shown = Some(page);
        player.consider(&mut environment);
        let commands = room.when(|relay, now| inbox(relay, Role::Environment, now));
        let choice = match select(pin!(commands), pin!(player.choose())).await {
            Either::Left((commands, _)) => {
                obey(room, &mut environment, &commands?)?;
                continue;
            }
            Either::Right((choice, _)) => choice,
        };
        let Some(choice) = choice else { return Ok(()) };
        // A choice that the manager has just taken away gets the page again.
        shown = None;
        if let Ok(posts) = environment.choose(&choice) {
            // Together, so that the manager gets them in one batch.
            let last = room.with(|relay, now| {
                let mut posts = posts.into_iter();
                posts.try_fold(0, |_, post| {
                    relay.post(Role::Environment, post, now).map(|message| message.id_message)
                })
            })?;
            settle(room, &mut environment, last, Instant::now() + settings.pause).await?;
        }
    }
}

async fn join(room: &Room, environment: &Environment) -> Result<(), Refusal> {
    reach(room, Phase::AwaitingEnvironment).await?;
    room.greet(Role::Environment, environment.hello()).await?;
    let world = Init::saying(handshake::WORLD).with_world(environment.world().0);
    room.greet(Role::Environment, world).await.map(drop)
}

/// Obeys the manager until it has acknowledged the last message, or its time is up.
async fn settle(
    room: &Room,
    environment: &mut Environment,
    mut last: usize,
    deadline: Instant,
) -> Result<(), Refusal> {
    while Instant::now() < deadline {
        let commands = room.when(|relay, now| {
            inbox(relay, Role::Environment, now).or(relay.is_acknowledged(last).then(Vec::new))
        });
        let Ok(commands) = timeout_at(deadline, commands).await else { break };
        let Some(answer) = obey(room, environment, &commands?)? else { break };
        last = answer;
    }
    Ok(())
}

/// Gives the id of the last message sent in answer.
fn obey(
    room: &Room,
    environment: &mut Environment,
    commands: &[Message],
) -> Result<Option<usize>, Refusal> {
    let results: Vec<_> = commands.iter().map(|command| environment.obey(&command.text)).collect();
    room.with(|relay, now| {
        commands.iter().zip(results).try_fold(None, |_, (command, result)| {
            let (id_message, failure) = (command.id_message, result.clone().err());
            let changes =
                Post::to(Role::Manager, result.unwrap_or(EnvMessage::Changes(Vec::new())));
            let changes = Post { old_message_id: Some(id_message as i64), ..changes };
            let answer = relay.post(Role::Environment, changes, now)?;
            acknowledge(relay, Acknowledgement { id_message, failure }, now)?;
            Ok(Some(answer.id_message))
        })
    })
}
