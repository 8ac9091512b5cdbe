//! Exporting and importing all that a browser keeps, which has no data folder to copy.

mod browser;
mod notices;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use tengen_storage::{fs, usual_data_folder};
use tengen_text::{Phrase, phrase};

use self::browser::StorageState;
use crate::{
    gui::{
        app::UpdateSystems,
        ui::{
            ConfirmDialog, Gui, GuiCommand, UiContext,
            widgets::{ButtonStyle, caption, legend},
        },
    },
    page,
    profile::Backup,
};

enum BackupCommand {
    AskToExport,
    Export {
        has_secrets: bool,
    },
    /// What the import with this number replaced.
    AskToExportReplaced(u32),
    ExportReplaced(u32),
    ChooseFile,
    /// The chosen file, or the browser's reason for not reading it.
    AskToImport(Result<Vec<u8>, String>),
    Import(Backup),
    ImportFailed(StorageState),
}

impl GuiCommand for BackupCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(notices::plugin);
    app.add_systems(Update, take_answers.in_set(UpdateSystems::Tasks));
}

pub fn show(ui: &mut Ui, cx: &mut UiContext) {
    legend(ui, cx.say(phrase!("backup")));
    caption(ui, cx.say(phrase!("backup-explained")));
    let export = cx.button(ButtonStyle::Plain, phrase!("library-export"));
    let import = cx.button(ButtonStyle::Plain, phrase!("import"));
    cx.show_row(ui, [(export, BackupCommand::AskToExport), (import, BackupCommand::ChooseFile)]);
    for number in imports_so_far() {
        let button = cx.button(ButtonStyle::Plain, phrase!("backup-replaced", number = number));
        cx.show(ui, button, BackupCommand::AskToExportReplaced(number));
    }
}

fn take_answers(mut gui: Gui) {
    for command in browser::take_answers() {
        gui.send(command);
        gui.redraw.request();
    }
}

fn handle(In(command): In<BackupCommand>, mut gui: Gui) {
    if let Err(why) = run(command, &mut gui) {
        gui.fail(why);
    }
}

fn run(command: BackupCommand, gui: &mut Gui) -> Result<(), Phrase> {
    match command {
        BackupCommand::AskToExport => {
            let export = |has_secrets: bool| BackupCommand::Export { has_secrets };
            let dialog = export_dialog()
                .choice(phrase!("backup-export-without-identity"), export(false))
                .confirm(phrase!("backup-export"), export(true));
            gui.ask(dialog);
        }
        BackupCommand::Export { has_secrets } => {
            let backup = present_data()?;
            let backup = if has_secrets { backup } else { backup.without_secrets() };
            let bytes = backup.encode();
            browser::download("tengen-backup.json", &bytes);
            if bytes.len() > Backup::MAX_BYTES {
                gui.warn(phrase!("backup-too-large", size = Backup::MAX_BYTES >> 20));
            }
        }
        BackupCommand::AskToExportReplaced(number) => {
            let export = BackupCommand::ExportReplaced(number);
            gui.ask(export_dialog().confirm(phrase!("backup-export"), export));
        }
        BackupCommand::ExportReplaced(number) => {
            let bytes = fs::read(&replaced_path(number)).map_err(unreadable)?;
            browser::download(&format!("tengen-before-import-{number}.json"), &bytes);
        }
        BackupCommand::ChooseFile => browser::choose_file(&gui.waker),
        BackupCommand::AskToImport(bytes) => gui.ask(import_dialog(&bytes.map_err(unreadable)?)?),
        BackupCommand::Import(backup) => {
            let replaced = present_data()?.encode();
            let number = imports_so_far().count() as u32 + 1;
            let imported = backup.files().map(|(name, bytes)| (folder().join(name), bytes));
            let files = imported.chain([(replaced_path(number), replaced.as_slice())]);
            browser::import(files, &gui.waker);
        }
        BackupCommand::ImportFailed(state) => {
            let why = state.fault().unwrap_or_else(|| phrase!("browser-storage-refused"));
            return Err(phrase!("backup-not-imported", why = why));
        }
    }
    Ok(())
}

fn export_dialog() -> ConfirmDialog {
    ConfirmDialog::new(phrase!("ask-backup-export")).line(phrase!("backup-holds-identity"))
}

fn import_dialog(bytes: &[u8]) -> Result<ConfirmDialog, Phrase> {
    let mut backup = Backup::decode(bytes)?;
    // Whoever serves a page can read all that it keeps.
    let is_hosted = page::serving_host().is_some();
    if is_hosted {
        backup = backup.without_secrets();
    }
    backup.check(&folder().join("import"))?;
    let identity = if backup.has_identity() {
        phrase!("backup-replaces-identity")
    } else if is_hosted {
        phrase!("backup-hosted")
    } else {
        phrase!("backup-keeps-identity")
    };
    Ok(ConfirmDialog::new(phrase!("ask-backup-import"))
        .lines([phrase!("ask-backup-import-explained"), identity])
        .confirm(phrase!("import-start"), BackupCommand::Import(backup)))
}

fn folder() -> PathBuf {
    usual_data_folder().unwrap_or_default()
}

fn present_data() -> Result<Backup, Phrase> {
    Backup::of_folder(&folder()).map_err(unreadable)
}

/// Each import keeps what was there before it, as an export.
fn replaced_path(number: u32) -> PathBuf {
    folder().join(format!("before-import-{number}.json"))
}

fn imports_so_far() -> impl Iterator<Item = u32> {
    (1..u32::MAX).take_while(|&number| fs::exists(&replaced_path(number)))
}

fn unreadable(cause: impl ToString) -> Phrase {
    phrase!("backup-unreadable", cause = cause.to_string())
}
