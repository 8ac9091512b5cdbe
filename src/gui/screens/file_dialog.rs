//! The file dialog for systems that have none of their own.

use std::sync::{Arc, Mutex, PoisonError};

use bevy_egui::egui::{Align2, Color32, Context, Id, LayerId, Order, Vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels};
use tengen_text::phrase;

use super::Page;
use crate::gui::{
    desk::Intent,
    study::{FileRequest, Wish},
};

/// Room for the dialog's frame and title, and a margin round them.
const SURROUND: Vec2 = Vec2::new(40.0, 80.0);

pub fn show(context: &Context, page: &mut Page, request: &FileRequest) {
    let slot = Id::new("file dialog");
    let dialog = match context.data(|data| data.get_temp::<(u64, Arc<Mutex<FileDialog>>)>(slot)) {
        Some((id, dialog)) if id == request.id => dialog,
        _ => {
            let dialog = Arc::new(Mutex::new(open(page, request)));
            context.data_mut(|data| _ = data.insert_temp(slot, (request.id, Arc::clone(&dialog))));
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
        page.intents.push(Intent::Study(Wish::Pick(path)));
    } else if was_open && matches!(dialog.state(), DialogState::Cancelled) {
        page.intents.push(Intent::Study(Wish::Answer(false)));
    }
}

fn open(page: &Page, request: &FileRequest) -> FileDialog {
    let mut dialog = FileDialog::new()
        .labels(labels(page))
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
fn labels(page: &Page) -> FileDialogLabels {
    FileDialogLabels {
        title_select_file: page.say(phrase!("files-title")),
        title_save_file: page.say(phrase!("save-as")),
        cancel: page.say(phrase!("cancel")),
        overwrite: page.say(phrase!("files-replace")),
        reload: page.say(phrase!("files-reload")),
        show_hidden: page.say(phrase!("files-show-hidden")),
        heading_places: page.say(phrase!("files-places")),
        heading_devices: page.say(phrase!("files-devices")),
        heading_removable_devices: page.say(phrase!("files-removable")),
        home_dir: page.say(phrase!("files-home")),
        desktop_dir: page.say(phrase!("files-desktop")),
        documents_dir: page.say(phrase!("files-documents")),
        downloads_dir: page.say(phrase!("files-downloads")),
        audio_dir: page.say(phrase!("files-music")),
        pictures_dir: page.say(phrase!("files-pictures")),
        videos_dir: page.say(phrase!("files-videos")),
        selected_file: page.say(phrase!("files-name")),
        file_name: page.say(phrase!("files-name")),
        open_button: page.say(phrase!("files-open")),
        save_button: page.say(phrase!("save")),
        cancel_button: page.say(phrase!("cancel")),
        overwrite_file_modal_text: page.say(phrase!("files-ask-replace")),
        err_empty_folder_name: page.say(phrase!("files-no-name")),
        err_empty_file_name: page.say(phrase!("files-no-name")),
        err_directory_exists: page.say(phrase!("files-name-taken")),
        err_file_exists: page.say(phrase!("files-name-taken")),
        ..FileDialogLabels::default()
    }
}
