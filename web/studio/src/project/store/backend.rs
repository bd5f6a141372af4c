//! Where records are kept: in IndexedDB, or failing that in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;

use idb::builder::ObjectStoreBuilder;
use idb::{Database, ObjectStore, Request, TransactionMode};
use js_sys::{Array, JSON, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const DATABASE: &str = "plotwright";
const RECORDS: &str = "records";

/// A key, with its text if it has any.
pub type Slot = (String, Option<String>);
/// Fails with the browser's own words.
type Answer<'a, T> = Pin<Box<dyn Future<Output = Result<T, String>> + 'a>>;

/// Requests take effect, and are answered, in the order in which they are first polled.
pub trait Backend {
    fn load(&self) -> Answer<'_, BTreeMap<String, String>>;

    fn get<'a>(&'a self, keys: &'a [String]) -> Answer<'a, Vec<Option<String>>>;

    /// Makes all of the changes or none, and gives what each key held just before.
    fn swap<'a>(&'a self, changes: &'a [Slot]) -> Answer<'a, Vec<Option<String>>>;
}

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, String>>);

impl Backend for Memory {
    fn load(&self) -> Answer<'_, BTreeMap<String, String>> {
        Box::pin(async { Ok(self.0.borrow().clone()) })
    }

    fn get<'a>(&'a self, keys: &'a [String]) -> Answer<'a, Vec<Option<String>>> {
        Box::pin(async { Ok(keys.iter().map(|key| self.0.borrow().get(key).cloned()).collect()) })
    }

    fn swap<'a>(&'a self, changes: &'a [Slot]) -> Answer<'a, Vec<Option<String>>> {
        let swap = |(key, text): &Slot| match text {
            Some(text) => self.0.borrow_mut().insert(key.clone(), text.clone()),
            None => self.0.borrow_mut().remove(key),
        };
        Box::pin(async move { Ok(changes.iter().map(swap).collect()) })
    }
}

pub struct IndexedDb(Database);

impl IndexedDb {
    pub async fn open() -> Result<Self, String> {
        let builder = Database::builder(DATABASE).version(1);
        let database = builder.add_object_store(ObjectStoreBuilder::new(RECORDS)).build().await;
        database.map(Self).map_err(|error| error.to_string())
    }

    /// Makes every request at once and commits, so that the page may close straight afterwards.
    async fn transact<T>(
        &self,
        mode: TransactionMode,
        ask: impl FnOnce(&ObjectStore) -> Result<T, idb::Error>,
    ) -> Result<T, String> {
        let begin = || {
            let transaction = self.0.transaction(&[RECORDS], mode)?;
            match ask(&transaction.object_store(RECORDS)?) {
                Ok(requests) => Ok((transaction.commit()?, requests)),
                Err(error) => transaction.abort().and(Err(error)),
            }
        };
        let (mut transaction, requests) = begin().map_err(|error| error.to_string())?;
        // The crate's own future ends at the first failed request, and frees handlers that the
        // browser has yet to call.
        let ended = Promise::new(&mut |resolve, reject| {
            transaction.on_complete(move |_| _ = resolve.call0(&JsValue::NULL));
            transaction.on_abort(move |_| _ = reject.call0(&JsValue::NULL));
        });
        let outcome = JsFuture::from(ended).await;
        let cause = |_| transaction.error().map_or("AbortError".to_owned(), |error| error.name());
        outcome.map(|_| requests).map_err(cause)
    }
}

impl Backend for IndexedDb {
    fn load(&self) -> Answer<'_, BTreeMap<String, String>> {
        Box::pin(async {
            let ask = |records: &ObjectStore| {
                Ok((records.get_all_keys(None, None)?, records.get_all(None, None)?))
            };
            let (keys, values) = self.transact(TransactionMode::ReadOnly, ask).await?;
            let records =
                Array::from(&result(&keys)?).into_iter().zip(Array::from(&result(&values)?));
            Ok(records.filter_map(|(key, value)| Some((key.as_string()?, text(value)))).collect())
        })
    }

    fn get<'a>(&'a self, keys: &'a [String]) -> Answer<'a, Vec<Option<String>>> {
        Box::pin(async {
            let ask = |records: &ObjectStore| {
                keys.iter().map(|key| records.get(JsValue::from(key))).collect()
            };
            texts(self.transact(TransactionMode::ReadOnly, ask).await?)
        })
    }

    fn swap<'a>(&'a self, changes: &'a [Slot]) -> Answer<'a, Vec<Option<String>>> {
        Box::pin(async {
            let ask = |records: &ObjectStore| {
                let swap = |(key, text): &Slot| {
                    let key = JsValue::from(key);
                    let before = records.get(key.clone())?;
                    match text {
                        Some(text) => drop(records.put(&text.into(), Some(&key))?),
                        None => drop(records.delete(key)?),
                    }
                    Ok(before)
                };
                changes.iter().map(swap).collect()
            };
            texts(self.transact(TransactionMode::ReadWrite, ask).await?)
        })
    }
}

fn result(request: &impl Request) -> Result<JsValue, String> {
    request.result().map_err(|error| error.to_string())
}

fn texts(requests: Vec<idb::request::GetStoreRequest>) -> Result<Vec<Option<String>>, String> {
    let found = |value: JsValue| (!value.is_undefined()).then(|| text(value));
    requests.iter().map(|request| result(request).map(found)).collect()
}

/// A value that is not text was not written by this release, but can still be handed back.
fn text(value: JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(&value).ok()?.as_string()).unwrap_or_default()
}
