//! Files in a browser: uploads, which are held in memory under made-up paths, and downloads.

use std::{
    cell::RefCell,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use tengen_records::{Cause, MAX_BYTES, ReadError, set_downloader};
use wasm_bindgen::{JsCast, JsValue, closure::Closure, prelude::wasm_bindgen};

use super::{FileRequest, file_name, open_file};
use crate::{
    gui::{
        app::GuiSystems,
        records::commands::Records,
        ui::{BoxedCommand, Gui, GuiCommand, Navigation, PendingCommands},
    },
    runtime::Waker,
};

/// The open record's file, and those that the player has since tried in vain or thought better of.
const MAX_HELD_UPLOADS: usize = 3;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn download_bytes(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFiles)]
    async fn choose_files(accept: &str, max_bytes: usize) -> JsValue;
    #[wasm_bindgen(js_name = onDrop)]
    fn on_drop(max_bytes: usize, callback: &JsValue);
    #[wasm_bindgen(js_name = setUnsavedEdits)]
    fn set_unsaved_edits(are_there: bool);
}

#[wasm_bindgen]
extern "C" {
    type Upload;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Upload) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Upload) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Upload) -> Option<String>;
}

struct HeldUpload {
    path: PathBuf,
    bytes: Result<Vec<u8>, Cause>,
}

thread_local! {
    /// Oldest first.
    static HELD: RefCell<Vec<HeldUpload>> = const { RefCell::new(Vec::new()) };
    /// What is to be done with the uploads that have come since the last frame.
    static ARRIVED: RefCell<Vec<BoxedCommand>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    set_downloader(download);
    let waker = app.world().resource::<Waker>().clone();
    let take_drop = Closure::<dyn FnMut(JsValue)>::new(move |upload: JsValue| {
        let path = hold(fastrand::u64(..), upload);
        deliver(Box::new(open_file(path)), &waker);
    });
    on_drop(MAX_BYTES, &take_drop.into_js_value());
    app.add_systems(PreUpdate, take_arrivals.in_set(GuiSystems::Input));
    app.add_systems(Last, guard_edits);
}

/// A file to write needs no dialog: the browser asks where it goes, or decides.
pub fn choose(In(request): In<FileRequest>, mut gui: Gui) {
    let FileRequest { id, folder, name, then } = request;
    if let Some(name) = name {
        return GuiCommand::queue(then(folder.unwrap_or_default().join(name)), &mut gui.commands);
    }
    let waker = Waker::clone(&gui.waker);
    wasm_bindgen_futures::spawn_local(async move {
        // Any file is offered, as its content decides its format.
        let uploads = js_sys::Array::from(&choose_files("", MAX_BYTES).await);
        if let Some(upload) = uploads.iter().next() {
            deliver(then(hold(id, upload)), &waker);
        }
    });
}

/// An upload's bytes. One that is too long has been cut just past the limit, and its reader says so.
pub fn load(path: &Path) -> Result<Vec<u8>, ReadError> {
    let found = HELD.with_borrow(|held| {
        held.iter().find(|upload| upload.path == path).map(|upload| upload.bytes.clone())
    });
    let missing = || Err(Cause::Unreadable(ErrorKind::NotFound.to_string()));
    found.unwrap_or_else(missing).map_err(ReadError::from)
}

/// Whether a file that has been read is worth trying again. A reload forgets all uploads.
pub fn can_reread(path: &Path) -> bool {
    HELD.with_borrow(|held| held.iter().any(|upload| upload.path == path))
}

/// `id` names a folder for it, as two uploads may have one name.
fn hold(id: u64, upload: JsValue) -> PathBuf {
    let upload: Upload = upload.unchecked_into();
    let path = Path::new(&id.to_string()).join(upload.name());
    let bytes = match upload.error() {
        Some(cause) => Err(Cause::Unreadable(cause)),
        None => Ok(upload.bytes()),
    };
    HELD.with_borrow_mut(|held| {
        if held.len() == MAX_HELD_UPLOADS {
            held.remove(0);
        }
        held.push(HeldUpload { path: path.clone(), bytes });
    });
    path
}

fn deliver(command: BoxedCommand, waker: &Waker) {
    ARRIVED.with_borrow_mut(|arrived| arrived.push(command));
    waker.wake();
}

fn take_arrivals(navigation: Res<Navigation>, mut pending: ResMut<PendingCommands>) {
    let arrived = ARRIVED.take();
    if !navigation.has_dialog() {
        pending.0.extend(arrived);
    }
}

fn download(path: &Path, bytes: &[u8]) {
    // Reading the upload again would take back the edits that have just been saved.
    HELD.with_borrow_mut(|held| held.retain(|upload| upload.path != path));
    download_bytes(&file_name(path), bytes);
}

/// The page warns before it is left, if their journal cannot be stored.
fn guard_edits(records: Res<Records>) {
    set_unsaved_edits(records.open.as_ref().is_some_and(|open| open.document.is_modified()));
}
