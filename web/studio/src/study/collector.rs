//! The researcher's side of a collector's API.

use gloo_net::http::{Request, RequestBuilder, Response};
use leptos::prelude::*;
use plotwright_story::Package;
use plotwright_study::publish::Address;
use plotwright_study::wire::{Listing, Refusal, Registered};
use serde::de::DeserializeOwned;

use crate::project::Project;

/// What the researcher has typed. The address is saved with the project; the token never is.
#[derive(Clone, Copy)]
pub struct Collector {
    project: Project,
    token: RwSignal<String>,
}

/// A checked address, with the token that was meant for it.
#[derive(Clone, PartialEq)]
pub struct Connection {
    address: String,
    token: String,
}

impl Collector {
    pub fn new(project: Project) -> Self {
        Self { project, token: RwSignal::default() }
    }

    /// `None` if the field is empty.
    pub fn address(self) -> Result<Option<Address>, String> {
        let typed = self.project.collector.get();
        let address = (!typed.trim().is_empty()).then(|| typed.parse()).transpose();
        address.map_err(|why| format!("The collector’s address will not do: {why}."))
    }

    pub fn connect(self) -> Result<Connection, String> {
        let address = untrack(|| self.address())?.ok_or("Give the collector’s address.")?;
        let token = self.token.get_untracked().trim().to_owned();
        if token.is_empty() || !token.chars().all(|it| it.is_ascii_graphic()) {
            return Err("Give the token that “plotwright serve” printed when it first ran.".into());
        }
        Ok(Connection { address: address.to_string().trim_end_matches('/').to_owned(), token })
    }
}

impl Connection {
    /// Where the collector serves a study to participants.
    pub fn site(&self, study: &str) -> String {
        format!("{}/studies/{study}/", self.address)
    }

    pub async fn register(&self, package: &Package) -> Result<Registered, String> {
        let zip = js_sys::Uint8Array::from(package.to_zip().as_slice());
        json(self.send(self.request(Request::post, "").body(zip)).await?).await
    }

    pub async fn listing(&self, study: &str) -> Result<Listing, String> {
        let all: Vec<Listing> = json(self.get("").await?).await?;
        let missing =
            || format!("The collector has no study “{study}”. Send it from the Study view.");
        all.into_iter().find(|listing| listing.study == study).ok_or_else(missing)
    }

    /// `path` is below the study's own.
    pub async fn text(&self, study: &str, path: &str) -> Result<String, String> {
        let text = self.get(&format!("/{study}/{path}")).await?.text().await;
        text.map_err(|_| "The collector’s answer was cut short.".into())
    }

    async fn get(&self, path: &str) -> Result<Response, String> {
        self.send(self.request(Request::get, path).build()).await
    }

    fn request(&self, method: fn(&str) -> RequestBuilder, path: &str) -> RequestBuilder {
        method(&format!("{}/api/studies{path}", self.address))
            .header("Authorization", &format!("Bearer {}", self.token))
    }

    async fn send(&self, request: Result<Request, gloo_net::Error>) -> Result<Response, String> {
        let unreachable = |_| format!("No collector answers at {}.", self.address);
        let response = request.map_err(unreachable)?.send().await.map_err(unreachable)?;
        if response.ok() {
            return Ok(response);
        }
        let Refusal { error } = json(response).await?;
        Err(format!("The collector refused: {error}."))
    }
}

async fn json<T: DeserializeOwned>(response: Response) -> Result<T, String> {
    let status = response.status();
    let value = serde_json::from_str(&response.text().await.unwrap_or_default());
    value
        .map_err(|_| format!("That address does not answer as a collector does (status {status})."))
}

#[component]
pub fn CollectorFields(collector: Collector) -> impl IntoView {
    let Collector { project, token } = collector;
    view! {
        <label class="field wide">
            "Collector address"
            <input
                inputmode="url"
                spellcheck="false"
                placeholder="https://study.example.org"
                prop:value=move || project.collector.get()
                on:input=move |event| project.set_collector(event_target_value(&event))
            />
        </label>
        <label class="field wide">
            "Researcher token"
            <input
                type="password"
                autocomplete="off"
                placeholder="Never saved or published"
                prop:value=move || token.get()
                on:input=move |event| token.set(event_target_value(&event))
            />
        </label>
    }
    .into_any()
}
