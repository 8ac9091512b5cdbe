//! The line on show as a plain list, below the moves that go on from here.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use tengen_records::NodeId;
use tengen_rules::{Color, Move};

use super::{
    next_moves,
    panes::{Pane, PaneAppExt, PaneCanvas},
};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        open_record::OpenRecord,
    },
    ui::{UiContext, move_list, page, theme},
};

/// The most of the pane that the next moves take before they scroll.
const NEXT_MOVES_SHARE: f32 = 0.45;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Moves, draw);
}

fn draw(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    canvas.fixed(Pane::Moves, |ui, cx| {
        let mut rest = ui.max_rect().shrink2(vec2(theme::MARGIN.into(), 4.0));
        if open.tree().is_fork(open.node) {
            let height = next_moves::height(ui, open, rest.width());
            let height = height.min(NEXT_MOVES_SHARE * rest.height());
            let upper = rest.with_max_y(rest.top() + height);
            next_moves::show(&mut page::child(ui, "next moves", upper), cx, open);
            rest.min.y = upper.bottom() + 4.0;
        }
        list(&mut page::child(ui, "list", rest), cx, open);
    });
}

fn list(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let tree = open.tree();
    let plays = open.line.iter().filter_map(|&node| {
        tree.play(node).map(|(color, played)| (node, (color, open.shown_move(played))))
    });
    let (nodes, plays): (Vec<NodeId>, Vec<(Color, Move)>) = plays.unzip();
    let so_far = &open.line[..=open.place_in_line()];
    let shown = so_far.iter().filter(|&&node| tree.play(node).is_some()).count();
    let forks = |index: usize| tree.parent(nodes[index]).is_some_and(|above| tree.is_fork(above));
    if let Some(number) = move_list::show(ui, cx, &plays, shown, forks) {
        cx.send(RecordCommand::Go(nodes[number - 1]));
    }
}
