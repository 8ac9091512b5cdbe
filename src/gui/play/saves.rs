//! The suspended games, to resume or delete.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;
use tengen_text::{Phrase, phrase};

use crate::{
    gui::{
        app::UpdateSystems,
        board::{DisplayedBoard, show_empty_board},
        session::{FromLink, Hosts},
        ui::{
            Canvas, ConfirmDialog, Gui, GuiCommand, Screen, ScreenAppExt, UiContext, clock,
            sidebar, terms, theme,
            widgets::{self, ButtonStyle, icon_button},
        },
    },
    link::{HostCommand, HostEvent, SavedGame, Unreadable},
    protocol::GameId,
};

#[derive(Resource, Default)]
pub struct SavedGames {
    /// Newest first.
    all: Vec<(GameId, Result<SavedGame, Unreadable>)>,
    pointed_at: Option<GameId>,
}

impl SavedGames {
    /// A damaged game counts too, as the list is where it is explained.
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Newest first.
    pub fn readable(&self) -> impl Iterator<Item = (GameId, &SavedGame)> {
        self.all.iter().filter_map(|(id, save)| Some((*id, save.as_ref().ok()?)))
    }

    /// The one last pointed at, or else the latest.
    fn previewed(&self) -> Option<(GameId, &SavedGame)> {
        let pointed_at = self.readable().find(|(id, _)| Some(*id) == self.pointed_at);
        pointed_at.or_else(|| self.readable().next())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SavesCommand {
    /// Shows the game on the board.
    Preview(GameId),
    AskToDelete(GameId),
    Delete(GameId),
}

impl GuiCommand for SavesCommand {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(handle, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>().add_screen(Screen::Saves, draw).add_observer(take_list);
    app.add_systems(OnEnter(Screen::Menu), ask_for_list)
        .add_systems(OnEnter(Screen::Saves), ask_for_list);
    let backdrop = (show_empty_board, show_preview).chain().in_set(UpdateSystems::ChooseBoard);
    app.add_systems(Update, backdrop.run_if(in_state(Screen::Saves)));
}

fn ask_for_list(hosts: Res<Hosts>) {
    hosts.command(HostCommand::ListSaves);
}

fn take_list(event: On<FromLink>, mut saves: ResMut<SavedGames>, mut gui: Gui) {
    match &**event {
        HostEvent::Saves(all) => saves.all.clone_from(all),
        HostEvent::CannotResume(why) => gui.fail(*why),
        _ => {}
    }
}

fn handle(In(command): In<SavesCommand>, mut saves: ResMut<SavedGames>, mut gui: Gui) {
    match command {
        SavesCommand::Preview(id) => saves.pointed_at = Some(id),
        SavesCommand::AskToDelete(id) => {
            let save = saves.all.iter().find(|(other, _)| *other == id);
            let dialog = ConfirmDialog::new(phrase!("ask-delete"))
                .lines(save.map(|(_, save)| describe(save)))
                .line(phrase!("ask-delete-explained"));
            gui.ask(dialog.confirm(phrase!("delete"), SavesCommand::Delete(id)));
        }
        SavesCommand::Delete(id) => {
            gui.send(HostCommand::Delete(id));
            gui.send(HostCommand::ListSaves);
        }
    }
}

fn describe(save: &Result<SavedGame, Unreadable>) -> Phrase {
    match save {
        Ok(save) => {
            let game = phrase!(
                "pair",
                first = terms::rules_name(save.setup.rules),
                second = progress(save)
            );
            phrase!(
                "pair",
                first = game,
                second = clock::local_time(save.played_at).unwrap_or_default()
            )
        }
        Err(why) => phrase!(*why),
    }
}

fn show_preview(saves: Res<SavedGames>, mut displayed: ResMut<DisplayedBoard>) {
    if let Some((_, save)) = saves.previewed() {
        displayed.show_log(save.log.clone());
    }
}

fn draw(mut canvas: Canvas, saves: Res<SavedGames>) {
    canvas.sidebar(|ui, cx| show(ui, cx, &saves));
}

fn show(ui: &mut Ui, cx: &mut UiContext, saves: &SavedGames) {
    sidebar::header(ui, cx, Some(cx.say(phrase!("saved-games"))));
    sidebar::body(ui, cx, "saves", |ui, cx| {
        if saves.is_empty() {
            widgets::caption(ui, cx.say(phrase!("saves-none")));
        }
        let previewed = saves.previewed().map(|(id, _)| id);
        for (id, save) in &saves.all {
            let is_previewed = previewed == Some(*id);
            let outline = is_previewed.then_some(cx.colors.accent);
            let card = ui.scope(|ui| widgets::card(ui, outline, |ui| entry(ui, cx, *id, save)));
            let is_pointed_at = match widgets::focused_rect(ui) {
                Some(focused) => card.response.rect.contains_rect(focused),
                None => ui.rect_contains_pointer(card.response.rect),
            };
            cx.send_if(is_pointed_at && !is_previewed && save.is_ok(), SavesCommand::Preview(*id));
        }
    });
}

/// The opponent, and how far the game has come.
pub fn progress(save: &SavedGame) -> Phrase {
    let computer = save.setup.players.iter().find(|player| player.is_computer());
    let opponent = computer.map_or(phrase!("two-players"), terms::participant_name);
    phrase!("pair", first = opponent, second = phrase!("move-count", count = save.moves))
}

fn entry(ui: &mut Ui, cx: &mut UiContext, id: GameId, save: &Result<SavedGame, Unreadable>) {
    let mut played_at = String::new();
    match save {
        Ok(save) => {
            let title = widgets::strong(cx.say(terms::rules_name(save.setup.rules)), theme::BODY);
            widgets::two_lines(ui, title, widgets::muted(cx.say(progress(save))));
            played_at = clock::local_time(save.played_at).unwrap_or_default();
        }
        Err(why) => widgets::caption(ui, cx.say(*why)),
    }
    // A newer version's game is that version's to delete.
    if *save != Err(Unreadable::Newer) {
        let when = |ui: &mut Ui| widgets::line(ui, widgets::muted(played_at));
        widgets::row(ui, 30.0, when, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if save.is_ok() {
                cx.show(
                    ui,
                    cx.button(ButtonStyle::Small, phrase!("resume")),
                    HostCommand::Resume(id),
                );
            }
            let deletes = icon_button(ui, icon::TRASH, cx.say(phrase!("delete")));
            cx.send_if(deletes, SavesCommand::AskToDelete(id));
        });
    }
}
