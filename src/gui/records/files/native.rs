//! Files on the desktop: drops, and the system's dialog, or our own where that cannot appear.

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{prelude::*, tasks::block_on};
use rfd::{AsyncFileDialog, FileHandle};
pub use tengen_records::load;
use web_time::Instant;

use super::{FileRequest, dialog, open_file};
use crate::gui::{
    app::GuiSystems,
    ui::{Gui, GuiCommand, Navigation, PendingCommands},
};

/// `rfd` reports a dialog that failed to start as cancelled. Nobody cancels one as soon as this.
const MIN_TIME_TO_CANCEL: Duration = Duration::from_millis(400);

/// The answer of our own dialog.
#[derive(Debug, PartialEq)]
pub struct FilePicked(pub PathBuf);

impl GuiCommand for FilePicked {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(take_own_answer, *self);
    }
}

/// The folder of the file that was chosen last.
#[derive(Resource, Default)]
pub struct LastFolder(Option<PathBuf>);

struct SystemAnswer {
    request: FileRequest,
    path: Option<PathBuf>,
    waited: Duration,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LastFolder>().add_plugins(dialog::plugin);
    app.add_systems(PreUpdate, read_drops.in_set(GuiSystems::Input));
}

/// Whether a file that has been read is worth trying again.
pub fn can_reread(_path: &Path) -> bool {
    true
}

fn read_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    navigation: Res<Navigation>,
    mut pending: ResMut<PendingCommands>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !navigation.has_dialog()
        {
            pending.send(open_file(path_buf.clone()));
        }
    }
}

pub fn choose(In(mut request): In<FileRequest>, mut gui: Gui, last: Res<LastFolder>) {
    request.folder = request.folder.or(last.0.clone());
    gui.spawn_blocking(move || (request, has_system_dialog()), ask);
}

/// macOS wants a dialog made on the main thread, where commands run. It can then be awaited on any.
fn ask(In((request, has_system_dialog)): In<(FileRequest, bool)>, mut gui: Gui) {
    if !has_system_dialog {
        return ask_in_window(&mut gui, request);
    }
    let mut dialog = AsyncFileDialog::new();
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    let Some(name) = request.name.clone() else {
        return await_system(&mut gui, dialog.pick_file(), request);
    };
    let extension = name.rsplit('.').next().unwrap_or_default();
    let dialog = dialog.add_filter(extension, &[extension]).set_file_name(name.as_str());
    await_system(&mut gui, dialog.save_file(), request);
}

fn await_system(
    gui: &mut Gui,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
    request: FileRequest,
) {
    let start = Instant::now();
    let wait = move || SystemAnswer {
        request,
        path: block_on(dialog).map(PathBuf::from),
        waited: start.elapsed(),
    };
    gui.spawn_blocking(wait, take_system_answer);
}

fn take_system_answer(In(answer): In<SystemAnswer>, mut gui: Gui, mut last: ResMut<LastFolder>) {
    match answer.path {
        Some(path) => finish(&mut gui, &mut last, answer.request, path),
        None if answer.waited < MIN_TIME_TO_CANCEL => ask_in_window(&mut gui, answer.request),
        None => {}
    }
}

fn ask_in_window(gui: &mut Gui, mut request: FileRequest) {
    if !gui.navigation.has_dialog() {
        request.folder = request.folder.filter(|folder| folder.is_dir()).or_else(env::home_dir);
        gui.navigation.open_dialog(request);
    }
}

fn take_own_answer(
    In(FilePicked(path)): In<FilePicked>,
    mut gui: Gui,
    mut last: ResMut<LastFolder>,
) {
    if let Some(request) = gui.navigation.close::<FileRequest>() {
        finish(&mut gui, &mut last, request, path);
    }
}

fn finish(gui: &mut Gui, last: &mut LastFolder, request: FileRequest, path: PathBuf) {
    last.0 = path.parent().map(Path::to_owned);
    (request.then)(path).queue(&mut gui.commands);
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
    const TIMEOUT: Duration = Duration::from_secs(3);
    let bus = zbus::connection::Builder::session()?.method_timeout(TIMEOUT).build().await?;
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
