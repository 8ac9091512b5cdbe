//! The file dialog for systems that have none of their own.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Context, Id, LayerId, Order, Vec2},
};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use tengen_text::phrase;

use super::{FileRequest, native::FilePicked};
use crate::gui::{
    app::DrawSystems,
    ui::{Canvas, Navigate, Navigation, UiContext},
};

/// Room for the dialog's frame and title, and a margin round them.
const SURROUND: Vec2 = Vec2::new(40.0, 80.0);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawSystems::Dialogs));
}

fn draw(mut canvas: Canvas, navigation: Res<Navigation>) {
    if let Some(state) = navigation.dialog::<FileRequest>() {
        canvas.window(|context, cx| show(context, cx, state));
    }
}

fn show(context: &Context, cx: &mut UiContext, request: &FileRequest) {
    let slot = Id::new("file dialog");
    let dialog = match context.data(|data| data.get_temp::<(u64, Arc<Mutex<FileDialog>>)>(slot)) {
        Some((id, dialog)) if id == request.id => dialog,
        _ => {
            let dialog = Arc::new(Mutex::new(open(cx, request)));
            context.data_mut(|data| data.insert_temp(slot, (request.id, Arc::clone(&dialog))));
            dialog
        }
    };
    let mut dialog = dialog.lock().unwrap_or_else(PoisonError::into_inner);
    let was_open = matches!(dialog.state(), DialogState::Open);
    dialog.config_mut().max_size = Some(context.content_rect().size() - SURROUND);
    dialog.update(context);
    // Its backdrop stops only the pointer. This keeps the keyboard's focus in it too.
    let layer = LayerId::new(Order::Middle, dialog.get_window_id());
    context.memory_mut(|memory| memory.set_modal_layer(layer));
    if let Some(path) = dialog.take_picked() {
        cx.send(FilePicked(path));
    } else if was_open && matches!(dialog.state(), DialogState::Cancelled) {
        cx.send(Navigate::CloseDialog);
    }
}

fn open(cx: &UiContext, request: &FileRequest) -> FileDialog {
    let mut dialog = FileDialog::new()
        .labels(labels(cx))
        .id("file dialog window")
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size([680.0, 420.0])
        .modal_overlay_color(Color32::from_black_alpha(150))
        .show_pinned_folders(false)
        .show_working_directory_button(false)
        .show_select_all_button(false)
        .show_system_files_option(false);
    if let Some(folder) = &request.folder {
        dialog = dialog.initial_directory(folder.clone());
    }
    match &request.name {
        Some(name) => {
            dialog = dialog.default_file_name(name);
            dialog.save_file();
        }
        None => dialog.pick_file(),
    }
    dialog
}

/// Those that keep their English belong to parts that are switched off.
fn labels(cx: &UiContext) -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: cx.say(phrase!("files-title")),
        title_save_file: cx.say(phrase!("save-as")),
        cancel: cx.say(phrase!("cancel")),
        overwrite: cx.say(phrase!("files-replace")),
        reload: cx.say(phrase!("files-reload")),
        show_hidden: cx.say(phrase!("files-show-hidden")),
        heading_places: cx.say(phrase!("files-places")),
        heading_devices: cx.say(phrase!("files-devices")),
        heading_removable_devices: cx.say(phrase!("files-removable")),
        home_dir: cx.say(phrase!("files-home")),
        desktop_dir: cx.say(phrase!("files-desktop")),
        documents_dir: cx.say(phrase!("files-documents")),
        downloads_dir: cx.say(phrase!("files-downloads")),
        audio_dir: cx.say(phrase!("files-music")),
        pictures_dir: cx.say(phrase!("files-pictures")),
        videos_dir: cx.say(phrase!("files-videos")),
        selected_file: cx.say(phrase!("files-name")),
        file_name: cx.say(phrase!("files-name")),
        open_button: cx.say(phrase!("files-open")),
        save_button: cx.say(phrase!("save")),
        cancel_button: cx.say(phrase!("cancel")),
        overwrite_file_modal_text: cx.say(phrase!("files-ask-replace")),
        err_empty_folder_name: cx.say(phrase!("files-no-name")),
        err_empty_file_name: cx.say(phrase!("files-no-name")),
        err_directory_exists: cx.say(phrase!("files-name-taken")),
        err_file_exists: cx.say(phrase!("files-name-taken")),
        ..FileDialogLabels::default()
    }
}
