//! The open record's comment and moves.

use bevy::prelude::*;
use bevy_egui::egui::{Id, Ui};
use tengen_library::Edit;
use tengen_records::NodeId;
use tengen_rules::{Color, Move};
use tengen_text::phrase;

use super::{
    long_text::{self, excerpt},
    panes::{Pane, PaneAppExt, PaneCanvas},
};
use crate::gui::{
    records::{
        commands::{RecordCommand, Records},
        open_record::OpenRecord,
    },
    ui::{
        UiContext, clock, move_list, sidebar,
        widgets::{self, Button, ButtonStyle},
    },
};

const MAX_VARIATIONS: usize = 12;
const COMMENT_HEIGHT: f32 = 84.0;
const MAX_TITLE_CHARS: usize = 300;

pub fn plugin(app: &mut App) {
    app.add_pane(Pane::Tree, draw_tree).add_pane(Pane::Moves, draw_moves);
}

fn draw_tree(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    canvas.scrolling(Pane::Tree, |ui, cx| comment(ui, cx, open));
}

fn draw_moves(mut canvas: PaneCanvas, records: Res<Records>) {
    let Some(open) = &records.open else { return };
    canvas.fixed(Pane::Moves, |ui, cx| moves(ui, cx, open));
}

fn comment(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let notes = open.tree().notes(open.node);
    if let Some(notes) = notes.filter(|notes| !notes.title.is_empty()) {
        sidebar::paragraph(ui, excerpt(&notes.title, MAX_TITLE_CHARS));
    }
    if let Some(left) = notes.and_then(|notes| notes.clock_ms) {
        widgets::caption(
            ui,
            cx.say(phrase!("record-clock", time = clock::face(left.div_ceil(1000).into()))),
        );
    }
    let field = long_text::LongTextField {
        name: "comment",
        owner: Id::new((open.id, open.document.current(), open.node)),
        hint: cx.say(phrase!("record-comment")),
        height: COMMENT_HEIGHT,
    };
    if let Some((range, typed)) = field.show(ui, cx, notes.map_or("", |notes| &notes.comment)) {
        cx.send(RecordCommand::Edit(Edit::CommentPart(range, typed)));
    }
}

fn moves(ui: &mut Ui, cx: &mut UiContext, open: &OpenRecord) {
    let tree = open.tree();
    let next: Vec<(NodeId, Move)> =
        tree.children(open.node).filter_map(|it| Some((it, tree.play(it)?.1))).collect();
    if next.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [4.0, 4.0].into();
            for &(node, played) in next.iter().take(MAX_VARIATIONS) {
                cx.show(
                    ui,
                    Button::new(ButtonStyle::Small, move_list::name(cx, open.shown_move(played))),
                    RecordCommand::Go(node),
                );
            }
        });
    }
    let plays = open.line.iter().filter_map(|&node| {
        tree.play(node).map(|(color, played)| (node, (color, open.shown_move(played))))
    });
    let (nodes, plays): (Vec<NodeId>, Vec<(Color, Move)>) = plays.unzip();
    let shown = open.line[..=open.place_in_line()]
        .iter()
        .filter(|&&node| tree.play(node).is_some())
        .count();
    let forks = |index: usize| {
        tree.parent(nodes[index]).is_some_and(|parent| tree.children(parent).nth(1).is_some())
    };
    if let Some(number) = move_list::show(ui, cx, &plays, shown, forks) {
        cx.send(RecordCommand::Go(nodes[number - 1]));
    }
}
