//! Records from a collector, fetched again whenever its counts change.

use std::time::Duration;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use plotwright_study::data::name_of;
use plotwright_study::record::Origin;
use plotwright_study::wire::Group;

use crate::study::{Collector, CollectorFields, Connection, Sound, menu};

const POLL: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Live {
    study: Memo<Option<String>>,
    pub connection: RwSignal<Option<Connection>>,
    pub origin: RwSignal<Origin>,
    /// JSON Lines.
    pub records: RwSignal<String>,
    /// The counts as they were when the records were fetched.
    groups: RwSignal<Option<Vec<Group>>>,
    failure: RwSignal<Option<String>>,
    /// The number of the latest fetch, and whether it is under way.
    fetch: StoredValue<(u32, bool)>,
}

impl Live {
    pub fn new(sound: Memo<Option<Sound>>, is_watched: Signal<bool>) -> Self {
        let live = Self {
            study: Memo::new(move |_| sound.read().as_ref().map(|it| it.study.id.clone())),
            connection: RwSignal::default(),
            origin: RwSignal::new(Origin::Participant),
            records: RwSignal::default(),
            groups: RwSignal::default(),
            failure: RwSignal::default(),
            fetch: StoredValue::new((0, false)),
        };
        let subject =
            Memo::new(move |_| (live.connection.get(), live.study.get(), live.origin.get()));
        let start_over = move |_: &(), _: Option<&()>, _: Option<()>| {
            live.records.set(String::new());
            live.groups.set(None);
            live.refresh(None);
        };
        Effect::watch(move || subject.track(), start_over, false);
        let poll = move || {
            if is_watched.get_untracked() && !document().hidden() && !live.fetch.get_value().1 {
                live.refresh(live.groups.get_untracked());
            }
        };
        if let Ok(timer) = set_interval_with_handle(poll, POLL) {
            on_cleanup(move || timer.clear());
        }
        live
    }

    /// Fetches the records, unless the collector's counts are still the `known` ones.
    fn refresh(self, known: Option<Vec<Group>>) {
        let number = self.fetch.get_value().0 + 1;
        let subject = self.connection.get_untracked().zip(self.study.get_untracked());
        self.fetch.set_value((number, subject.is_some()));
        let Some((connection, study)) = subject else { return };
        let origin = self.origin.get_untracked();
        let fetch = async move {
            let mut groups = connection.listing(&study).await?.groups;
            groups.retain(|group| group.origin == origin);
            if known.as_ref() == Some(&groups) {
                return Ok(None);
            }
            let path = format!("records?origin={}", name_of(origin));
            Ok::<_, String>(Some((groups, connection.text(&study, &path).await?)))
        };
        spawn_local(async move {
            let fetched = fetch.await;
            if self.fetch.try_get_value() != Some((number, true)) {
                return;
            }
            self.fetch.set_value((number, false));
            self.failure.set(fetched.as_ref().err().cloned());
            if let Ok(Some((groups, records))) = fetched {
                self.groups.set(Some(groups));
                self.records.set(records);
            }
        });
    }

    pub fn view(self, collector: Collector) -> AnyView {
        let on_submit = move |event: SubmitEvent| {
            event.prevent_default();
            let connection = collector.connect();
            self.failure.set(connection.as_ref().err().cloned());
            if connection.clone().ok() == self.connection.get_untracked() {
                self.refresh(None);
            } else {
                self.connection.set(connection.ok());
            }
        };
        let origins = || {
            vec![
                (Origin::Participant, "Participants".into()),
                (Origin::Pilot, "Pilots and sandbox runs".into()),
            ]
        };
        let counts = |groups: Vec<Group>| {
            let sum = |count: fn(&Group) -> u32| groups.iter().map(count).sum::<u32>();
            let (active, silent) = (sum(|it| it.active), sum(|it| it.dropped_out));
            let ended = sum(|it| it.exits.values().sum());
            format!("Live: {active} at work, {ended} ended, {silent} dropped out.")
        };
        view! {
            <form on:submit=on_submit>
                <CollectorFields collector />
                {menu("Sessions", origins, move || self.origin.get(), move |origin| self.origin.set(origin))}
                <button class="button primary" disabled=move || self.study.read().is_none()>
                    {move || if self.groups.read().is_some() { "Refresh" } else { "Connect" }}
                </button>
            </form>
            <p hidden=move || self.study.read().is_some()>"Open the study that the collector runs."</p>
            <p class="done" role="status">{move || self.groups.get().filter(|_| self.failure.read().is_none()).map(counts)}</p>
            {move || self.failure.get().map(|why| view! { <p class="failure" role="alert">{why}</p> })}
        }
        .into_any()
    }
}
