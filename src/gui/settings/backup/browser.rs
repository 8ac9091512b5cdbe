//! What a backup asks of the page: a file to read, a file to save, and storage to change.

use std::{cell::RefCell, path::PathBuf};

use js_sys::{Map, Reflect, Uint8Array};
use tengen_text::{Phrase, phrase};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

use super::BackupCommand;
use crate::{profile::Backup, runtime::Waker};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn download_backup(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFiles)]
    async fn choose_backup(accept: &str, max_bytes: usize) -> JsValue;
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = storageState)]
    fn storage_state() -> String;
    #[wasm_bindgen(js_name = onStorageChange)]
    fn on_storage_change(callback: &JsValue);
    #[wasm_bindgen(js_name = importFiles)]
    async fn import_files(files: JsValue) -> JsValue;
}

thread_local! {
    /// What the page has answered since the last frame.
    static ANSWERS: RefCell<Vec<BackupCommand>> = const { RefCell::new(Vec::new()) };
}

/// Whether this tab's changes are being stored, and if not, why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StorageState {
    #[default]
    Saving,
    SecondTab,
    Full,
    Refused,
    /// There is stored data that the game had to start without.
    Unread,
}

impl StorageState {
    pub fn now() -> StorageState {
        StorageState::named(&storage_state())
    }

    fn named(name: &str) -> StorageState {
        match name {
            "saving" => StorageState::Saving,
            "second-tab" => StorageState::SecondTab,
            "full" => StorageState::Full,
            "unread" => StorageState::Unread,
            _ => StorageState::Refused,
        }
    }

    /// Why nothing is stored, and what the player can do about it.
    pub fn fault(self) -> Option<Phrase> {
        match self {
            StorageState::Saving => None,
            StorageState::SecondTab => Some(phrase!("browser-storage-second-tab")),
            StorageState::Full => Some(phrase!("browser-storage-full")),
            StorageState::Refused => Some(phrase!("browser-storage-refused")),
            StorageState::Unread => Some(phrase!("browser-storage-unread")),
        }
    }
}

/// Wakes the window whenever the `StorageState` changes.
pub fn watch_storage(waker: Waker) {
    on_storage_change(&Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
}

pub fn download(name: &str, bytes: &[u8]) {
    download_backup(name, bytes);
}

/// Answers with `AskToImport`, unless the player cancels.
pub fn choose_file(waker: &Waker) {
    let waker = waker.clone();
    spawn_local(async move {
        let uploads = choose_backup(".json,application/json", Backup::MAX_BYTES).await;
        let upload = field(&uploads, "0");
        let Ok(bytes) = field(&upload, "bytes").dyn_into::<Uint8Array>() else { return };
        let read = match field(&upload, "error").as_string() {
            Some(cause) => Err(cause),
            None => Ok(bytes.to_vec()),
        };
        answer(BackupCommand::AskToImport(read), &waker);
    });
}

/// Stores all of these files and loads the page again, or else answers with `ImportFailed`.
pub fn import<'a>(files: impl Iterator<Item = (PathBuf, &'a [u8])>, waker: &Waker) {
    let map = Map::new();
    for (path, bytes) in files {
        let name = JsValue::from_str(&path.to_string_lossy());
        map.set(&name, &JsValue::from(Uint8Array::from(bytes)));
    }
    let waker = waker.clone();
    spawn_local(async move {
        let outcome = import_files(JsValue::from(map)).await.as_string().unwrap_or_default();
        let state = StorageState::named(&outcome);
        if state != StorageState::Saving {
            answer(BackupCommand::ImportFailed(state), &waker);
        }
    });
}

pub(super) fn take_answers() -> Vec<BackupCommand> {
    ANSWERS.take()
}

fn answer(command: BackupCommand, waker: &Waker) {
    ANSWERS.with_borrow_mut(|answers| answers.push(command));
    waker.wake();
}

/// Anything that is missing gives `undefined`.
fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &JsValue::from_str(name)).unwrap_or(JsValue::UNDEFINED)
}
