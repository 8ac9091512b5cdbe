//! One game at a glance: its last position, its details, and what can be done with it. It stands
//! beside the table, or in a dialog where there is no room for that.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Rect, ScrollArea, Ui, vec2},
};
use egui_phosphor::regular as icon;
use tengen_library::LibraryId;
use tengen_rules::{Color, Point};
use tengen_text::phrase;

use super::{LibraryCommand, LibraryState, bulk::BulkCommand, list, listing::Preview};
use crate::gui::{
    app::DrawSystems,
    board::Thumbnail,
    records::{
        files::{FileCommand, RecordSource},
        screen,
    },
    ui::{
        Canvas, GuiCommand, Navigate, Navigation, UiContext, show_beside_cancel, show_dialog,
        theme,
        widgets::{self, ButtonStyle},
    },
};

/// What the names, the details and the buttons take below the board.
const TEXT_HEIGHT: f32 = 215.0;
/// A dialog has its margins too.
const DIALOG_TEXT_HEIGHT: f32 = 310.0;
const MIN_BOARD: f32 = 120.0;

/// As a command, it opens the dialog. It is also that dialog's state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShowPreview(pub LibraryId);

impl GuiCommand for ShowPreview {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(open_dialog, *self);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_dialog.in_set(DrawSystems::Dialogs));
}

fn open_dialog(
    In(shown): In<ShowPreview>,
    mut navigation: ResMut<Navigation>,
    mut library: ResMut<LibraryState>,
) {
    library.listing.pointed = Some(shown.0);
    navigation.open_dialog(shown);
}

fn draw_dialog(mut canvas: Canvas, navigation: Res<Navigation>, library: Res<LibraryState>) {
    let Some(&ShowPreview(id)) = navigation.dialog::<ShowPreview>() else { return };
    let preview = library.listing.preview.as_ref().filter(|it| it.game.id == id);
    let title = preview.map_or(phrase!("record-reading"), |preview| {
        screen::players(&preview.game.black, &preview.game.white)
    });
    canvas.window(|context, cx| {
        show_dialog(context, cx, title, |ui, cx| {
            if let Some(preview) = preview {
                board(ui, cx, preview, context.content_rect().height() - DIALOG_TEXT_HEIGHT);
                details(ui, cx, preview);
                other_actions(ui, cx, preview, true);
            }
            let open = cx.button(ButtonStyle::Primary, phrase!("files-open"));
            show_beside_cancel(ui, cx, open, OpenFromPreview(id));
        });
    });
}

/// Closes the dialog, which would hide any reason why the game cannot be opened.
struct OpenFromPreview(LibraryId);

impl GuiCommand for OpenFromPreview {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        Box::new(Navigate::CloseDialog).queue(commands);
        Box::new(FileCommand::Open(RecordSource::Library(self.0))).queue(commands);
    }
}

/// Fills the aside of the page.
pub fn show(ui: &mut Ui, cx: &mut UiContext, preview: &Preview) {
    let room = ui.available_height() - TEXT_HEIGHT;
    ScrollArea::vertical().id_salt("preview").auto_shrink(false).show(ui, |ui| {
        let game = &preview.game;
        board(ui, cx, preview, room);
        let players = cx.say(screen::players(&game.black, &game.white));
        widgets::line(ui, widgets::strong(players, theme::HEADING));
        details(ui, cx, preview);
        let open = cx.button(ButtonStyle::Primary, phrase!("files-open"));
        cx.show(ui, open, FileCommand::Open(RecordSource::Library(game.id)));
        other_actions(ui, cx, preview, false);
        widgets::follow_focus(ui);
    });
}

fn board(ui: &mut Ui, cx: &UiContext, preview: &Preview, max_side: f32) {
    let end = match &preview.end {
        Ok(end) => end,
        Err(why) => return widgets::caption(ui, cx.say(why.clone())),
    };
    let stones: Vec<(Point, Color)> = end.stones.iter().map(|it| (it.point, it.color)).collect();
    let thumbnail = Thumbnail { size: end.size, stones: &stones, last: end.last };
    centred_board(ui, cx, &thumbnail, max_side.max(MIN_BOARD));
}

/// As wide as there is room for, up to `max_side`.
pub fn centred_board(ui: &mut Ui, cx: &UiContext, thumbnail: &Thumbnail, max_side: f32) {
    let side = ui.available_width().min(max_side);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), side));
    let square = Rect::from_center_size(row.center(), vec2(side, side));
    thumbnail.paint(ui.painter(), square, cx.settings.board);
}

fn details(ui: &mut Ui, cx: &UiContext, preview: &Preview) {
    let game = &preview.game;
    widgets::caption(ui, list::details(cx.language, game));
    let lines = game.size.lines();
    let mut parts: Vec<String> =
        vec![cx.say(phrase!("library-move-count", count = game.moves)), format!("{lines}×{lines}")];
    if !game.event.is_empty() {
        parts.push(list::cell(&game.event));
    }
    widgets::caption(ui, parts.join(" · "));
}

fn other_actions(ui: &mut Ui, cx: &mut UiContext, preview: &Preview, is_in_dialog: bool) {
    let game = &preview.game;
    let export = cx.button(ButtonStyle::Plain, phrase!("library-export")).icon(icon::EXPORT);
    let delete = cx.button(ButtonStyle::Plain, phrase!("delete")).icon(icon::TRASH);
    let (exports, deletes) =
        ui.columns_const(|[left, right]| (export.show(left), delete.show(right)));
    cx.send_if(is_in_dialog && (exports || deletes), Navigate::CloseDialog);
    cx.send_if(exports, BulkCommand::ExportOne(game.id));
    if deletes {
        cx.send(LibraryCommand::AskToDelete(Box::new(game.clone())));
    }
}
