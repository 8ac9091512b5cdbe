//! The menu of the current move. It is a dialog, so that neither the board nor Esc acts beneath it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align2, Area, Color32, FontId, Frame, Id, Modal, Order, Pos2, RichText, Sense, Stroke, Ui,
        UiKind, vec2,
    },
};
use egui_phosphor::regular as icon;
use tengen_library::Edit;
use tengen_records::NodeId;
use tengen_text::{Phrase, phrase};

use crate::gui::{
    app::DrawSystems,
    records::{
        commands::{RecordCommand, Records},
        files::FileCommand,
        open_record::OpenRecord,
    },
    ui::{Canvas, GuiCommand, Navigate, Navigation, UiContext, fonts, theme, widgets},
};

const WIDTH: f32 = 250.0;
const TEXT_START: f32 = 36.0;

/// Opens the menu at a place in the window.
pub struct OpenMenu(pub Pos2);

struct Menu {
    place: Pos2,
}

impl GuiCommand for OpenMenu {
    fn queue(self: Box<Self>, commands: &mut Commands) {
        commands.run_system_cached_with(open_menu, self.0);
    }
}

fn open_menu(In(place): In<Pos2>, mut navigation: ResMut<Navigation>) {
    navigation.open_dialog(Menu { place });
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(DrawSystems::Dialogs));
}

fn draw(mut canvas: Canvas, navigation: Res<Navigation>, records: Res<Records>) {
    let (Some(menu), Some(open)) = (navigation.dialog::<Menu>(), &records.open) else { return };
    canvas.window(|context, cx| {
        let id = Id::new("tree menu");
        let area = Area::new(id).kind(UiKind::Modal).sense(Sense::hover()).order(Order::Foreground);
        let frame = Frame::new()
            .fill(cx.colors.card)
            .stroke(Stroke::new(1.0, cx.colors.hovered.blend(cx.colors.outline)))
            .corner_radius(theme::RADIUS)
            .inner_margin(5);
        let modal = Modal::new(id).area(area.fixed_pos(menu.place)).frame(frame);
        let shown = modal.backdrop_color(Color32::TRANSPARENT).show(context, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 0.0;
            entries(ui, cx, open);
        });
        let outside = shown.backdrop_response;
        cx.send_if(outside.clicked() || outside.secondary_clicked(), Navigate::CloseDialog);
    });
}

fn entries(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let tree = open.tree();
    let steps = || open.line[..=open.place_in_line()].windows(2);
    let is_turn = |step: &[NodeId]| tree.children(step[0]).next() != Some(step[1]);
    let last_fork = steps().rfind(|step| tree.is_fork(step[0]));
    let can_promote = steps().any(is_turn) || open.line[0] != tree.root();
    let can_move_up = last_fork.is_some_and(is_turn);
    let can_move_down = last_fork.is_some_and(|step| tree.next_sibling(step[1]).is_some());
    let is_move = open.node != tree.root();
    let goes_on = open.line.last() != Some(&open.node);
    let edits = [
        (icon::ARROW_FAT_LINE_UP, phrase!("record-promote"), can_promote, Edit::Promote),
        (icon::ARROW_UP, phrase!("tree-move-up"), can_move_up, Edit::MoveUp),
        (icon::ARROW_DOWN, phrase!("tree-move-down"), can_move_down, Edit::MoveDown),
        (icon::TRASH, phrase!("record-delete"), is_move, Edit::Delete),
    ];
    for (icon, name, is_enabled, edit) in edits {
        entry(ui, cx, icon, name, is_enabled, RecordCommand::Edit(edit));
    }
    let can_undo = open.document.can_undo();
    entry(ui, cx, icon::ARROW_U_UP_LEFT, phrase!("undo-edit"), can_undo, RecordCommand::Undo);
    ui.separator();
    entry(ui, cx, icon::COPY, phrase!("tree-copy"), true, FileCommand::Copy);
    let previous = phrase!("tree-previous-fork");
    entry(ui, cx, icon::CARET_DOUBLE_LEFT, previous, is_move, RecordCommand::PreviousFork);
    let next = phrase!("tree-next-fork");
    entry(ui, cx, icon::CARET_DOUBLE_RIGHT, next, goes_on, RecordCommand::NextFork);
}

fn entry(
    ui: &mut Ui,
    cx: &mut UiContext,
    icon: &str,
    name: Phrase,
    is_enabled: bool,
    command: impl GuiCommand,
) {
    let name = cx.say(name);
    let colors = cx.colors;
    let row = ui.add_enabled_ui(is_enabled, |ui| {
        let height = theme::target(ui);
        let response = widgets::list_row(ui, height, &name, false);
        let left = response.rect.left_center();
        let font = FontId::new(theme::HEADING, fonts::icons());
        ui.painter().text(left + vec2(18.0, 0.0), Align2::CENTER_CENTER, icon, font, colors.muted);
        let text = widgets::fitted(ui, RichText::new(&name), WIDTH - TEXT_START - 6.0);
        ui.painter().galley(left + vec2(TEXT_START, -text.size().y / 2.0), text, colors.text);
        response.clicked()
    });
    if row.inner {
        cx.send(Navigate::CloseDialog);
        cx.send(command);
    }
}
