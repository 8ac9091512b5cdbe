//! Asking the player for a file: by the system's dialog, or by our own where that cannot appear.

use std::{
    env,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};
use tengen_library::Origin;

use super::{
    Doubt, Study, errands,
    files::{document, file_name},
};

/// `rfd` reports a dialog that failed to start as cancelled. Nobody cancels one as soon as this.
const MIN_TIME_TO_CANCEL: Duration = Duration::from_millis(400);

type Sequel = Box<dyn FnOnce(&mut World, PathBuf) + Send + Sync>;

/// What a file dialog starts with.
#[derive(Clone, Debug, PartialEq)]
pub struct FileRequest {
    /// Tells this dialog from the one before.
    pub id: u64,
    pub folder: Option<PathBuf>,
    /// The name that is proposed for a file to write. With `None`, a file is chosen to read.
    pub name: Option<String>,
}

#[derive(Default)]
pub(super) struct Dialogs {
    /// Of the file that was chosen last.
    folder: Option<PathBuf>,
    /// What waits for the answer to `Doubt::File`.
    waiting: Option<Sequel>,
}

pub(super) fn choose_file(world: &mut World, then: fn(&mut World, PathBuf)) {
    let folder = world.resource::<Study>().dialogs.folder.clone();
    ask(world, FileRequest { id: fastrand::u64(..), folder, name: None }, Box::new(then));
}

/// The dialog starts beside the record's file, with its name.
pub(super) fn choose_target(
    world: &mut World,
    extension: &str,
    then: impl FnOnce(&mut World, PathBuf) + Send + Sync + 'static,
) {
    let mut folder = world.resource::<Study>().dialogs.folder.clone();
    let mut name = PathBuf::from("game");
    if let Some(Origin::File { path, .. }) = document(world).map(|open| open.origin()) {
        folder = path.parent().map(Path::to_owned);
        name = file_name(path).into();
    }
    let name = Some(file_name(&name.with_extension(extension)));
    ask(world, FileRequest { id: fastrand::u64(..), folder, name }, Box::new(then));
}

fn ask(world: &mut World, request: FileRequest, then: Sequel) {
    errands::send(world, has_system_dialog, move |world, has_one| {
        if has_one {
            ask_by_system(world, request, then);
        } else {
            ask_in_window(world, request, then);
        }
    });
}

fn ask_by_system(world: &mut World, request: FileRequest, then: Sequel) {
    let mut dialog = AsyncFileDialog::new();
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    let Some(name) = request.name.clone() else {
        return await_system(world, dialog.pick_file(), request, then);
    };
    let extension = name.rsplit('.').next().unwrap_or_default();
    let dialog = dialog.add_filter(extension, &[extension]).set_file_name(name.as_str());
    await_system(world, dialog.save_file(), request, then);
}

/// macOS wants a dialog made on the main thread; it can then be awaited on any.
fn await_system(
    world: &mut World,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    request: FileRequest,
    then: Sequel,
) {
    let start = Instant::now();
    let wait = move || (block_on(dialog).map(PathBuf::from), start.elapsed());
    errands::send(world, wait, move |world, (path, waited)| match path {
        Some(path) => chosen(world, path, then),
        None if waited < MIN_TIME_TO_CANCEL => ask_in_window(world, request, then),
        None => {}
    });
}

fn ask_in_window(world: &mut World, mut request: FileRequest, then: Sequel) {
    let mut study = world.resource_mut::<Study>();
    if study.query.is_none() {
        request.folder = request.folder.filter(|folder| folder.is_dir()).or_else(env::home_dir);
        study.query = Some(Doubt::File(request));
        study.dialogs.waiting = Some(then);
    }
}

pub(super) fn answer(world: &mut World, path: PathBuf) {
    let study = world.resource_mut::<Study>().into_inner();
    if study.query.take_if(|doubt| matches!(doubt, Doubt::File(_))).is_some()
        && let Some(then) = study.dialogs.waiting.take()
    {
        chosen(world, path, then);
    }
}

fn chosen(world: &mut World, path: PathBuf, then: Sequel) {
    world.resource_mut::<Study>().dialogs.folder = path.parent().map(Path::to_owned);
    then(world, path);
}

#[cfg(not(target_os = "linux"))]
fn has_system_dialog() -> bool {
    true
}

/// Whether there is either of the two that `rfd` tries.
#[cfg(target_os = "linux")]
fn has_system_dialog() -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    let has_zenity = env::split_paths(&folders).any(|folder| folder.join("zenity").is_file());
    has_zenity || block_on(find_portal()).is_ok()
}

/// A desktop portal may run and still have no file chooser, so that is asked for its version.
#[cfg(target_os = "linux")]
async fn find_portal() -> zbus::Result<()> {
    const PATIENCE: Duration = Duration::from_secs(3);
    let bus = zbus::connection::Builder::session()?.method_timeout(PATIENCE).build().await?;
    bus.call_method(
        Some("org.freedesktop.portal.Desktop"),
        "/org/freedesktop/portal/desktop",
        Some("org.freedesktop.DBus.Properties"),
        "Get",
        &("org.freedesktop.portal.FileChooser", "version"),
    )
    .await?;
    Ok(())
}
