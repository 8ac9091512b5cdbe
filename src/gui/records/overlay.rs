//! The open record on the board: its stones, its next moves, its marks and its labels.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Color32};
use tengen_records::{Mark, NodeId, Tree};
use tengen_rules::{Color, FoulPolicy, Point, Position, Rules};

use super::{
    commands::Records,
    explorer::Explorer,
    open_record::{MAX_CHILDREN, OpenRecord, Tool},
};
use crate::gui::{
    app::{DrawSystems, UpdateSystems},
    board::{BoardCanvas, BoardMode, BoardPainter, DisplayedBoard, STONE_HEIGHT, StaticBoard},
    ui::{Screen, theme},
};

const MAX_LABEL_LENGTH: usize = 4;
const MARK_RADIUS: f32 = 0.39;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_board.in_set(UpdateSystems::ChooseBoard).run_if(in_state(Screen::Record)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(DrawSystems::BoardNotes).run_if(in_state(Screen::Record)),
    );
}

fn show_board(records: Res<Records>, mut displayed: ResMut<DisplayedBoard>) {
    let Some(open) = &records.open else { return };
    let shows_ghost = records.tool_in_use() == Tool::Move && !records.is_board_lent;
    let mode = BoardMode { is_interactive: true, shows_ghost, wheel_steps: true, ..default() };
    displayed
        .show_position(open.revision, open.snapshot.moves as usize, mode, || static_board(open));
}

/// The stones as they lie on screen.
fn static_board(open: &OpenRecord) -> StaticBoard {
    let stones = &open.snapshot.stones;
    let [black, white]: [Vec<Point>; 2] = Color::BOTH.map(|color| {
        stones
            .iter()
            .filter(|stone| stone.color == color)
            .map(|stone| open.shown(stone.point))
            .collect()
    });
    let rules = Rules { fouls: FoulPolicy::Lose, ..open.rules() };
    let position = Position::from_stones(rules, &black, &white, open.snapshot.to_move);
    let numbered =
        stones.iter().map(|it| (open.shown(it.point), it.color, it.number.unwrap_or(0) as usize));
    StaticBoard {
        position: position.unwrap_or_else(|| Position::new(rules)),
        stones: numbered.collect(),
    }
}

fn draw(mut canvas: BoardCanvas, records: Res<Records>, explorer: Res<Explorer>) {
    if let Some(open) = &records.open {
        notes(&canvas.painter(), open, &explorer.shares());
    }
}

/// `explored` are further next moves, each with its share of the games.
fn notes(painter: &BoardPainter, open: &OpenRecord, explored: &[(Point, f32)]) {
    let tree = open.tree();
    let board = open.snapshot.board();
    let marks = open.tree().marks_at(open.node);
    let locate = |point: Point| painter.projection.locate(open.shown(point));
    for &(point, share) in explored {
        painter.disc(locate(point), 0.16 + 0.28 * share.sqrt(), theme::JADE.gamma_multiply(0.7));
    }
    let is_marked = |point: Point| marks.iter().any(|mark| mark.0 == point);
    let next: Vec<(Point, Color, NodeId)> = tree
        .children(open.node)
        .take(MAX_CHILDREN)
        .filter_map(|child| {
            let (color, played) = tree.play(child)?;
            Some((played.point()?, color, child))
        })
        .collect();
    for (rank, &(point, color, _)) in next.iter().enumerate().filter(|it| !is_marked(it.1.0)) {
        let radius = if rank == 0 { 0.19 } else { 0.14 };
        painter.disc(locate(point), radius, dot_color(color));
        painter.ring(locate(point), radius, 0.025, painter.ink);
    }
    for (point, mark) in &marks {
        let place = locate(*point);
        let (place, color) = match board.get(*point) {
            Some(Color::Black) => (place.with_z(STONE_HEIGHT * 0.85), theme::ON_SLATE),
            Some(Color::White) => (place.with_z(STONE_HEIGHT * 0.85), theme::ON_HONEY),
            None => {
                // It hides the lines, which would cross the mark.
                painter.disc(place, MARK_RADIUS, theme::UNDER_MARK);
                (place, theme::ON_HONEY)
            }
        };
        draw_mark(painter, place, mark, color);
    }
    for &(point, _, child) in next.iter().filter(|it| is_marked(it.0)) {
        painter.ring(locate(point), MARK_RADIUS, rim_width(tree, child), theme::ON_HONEY);
    }
    for twin in &open.known.twins {
        let place = locate(twin.point);
        let label = tree.notes(twin.node).map_or("", |notes| &notes.label);
        if !is_marked(twin.point) {
            if label.is_empty() {
                painter.disc(place, 0.12, dot_color(open.snapshot.to_move));
                painter.ring(place, 0.19, 0.05, theme::INDIGO);
                continue;
            }
            painter.disc(place, MARK_RADIUS, theme::UNDER_MARK);
            draw_label(painter, place, label, theme::INDIGO);
        }
        painter.ring(place, MARK_RADIUS, rim_width(tree, twin.node), theme::INDIGO);
    }
}

fn dot_color(mover: Color) -> Color32 {
    if mover == Color::Black { theme::ON_HONEY } else { Color32::WHITE }
}

/// A marked point has a bold rim if a line goes on from its move, and a fine one if that is all.
fn rim_width(tree: &Tree, node: NodeId) -> f32 {
    if tree.children(node).next().is_some() { 0.08 } else { 0.025 }
}

fn draw_mark(painter: &BoardPainter, place: Vec3, mark: &Mark, color: Color32) {
    match mark {
        Mark::Triangle => painter.polygon(place, 0.27, 3, 0.055, color),
        Mark::Square => painter.polygon(place, 0.27, 4, 0.055, color),
        Mark::Circle => painter.ring(place, 0.23, 0.055, color),
        Mark::Cross => {
            for lean in [0.18, -0.18] {
                let arm = Vec3::new(0.18, lean, 0.0);
                painter.stroke(place - arm, place + arm, 0.06, color);
            }
        }
        Mark::Label(text) => draw_label(painter, place, text, color),
    }
}

fn draw_label(painter: &BoardPainter, place: Vec3, text: &str, color: Color32) {
    let text: String = text.chars().take(MAX_LABEL_LENGTH).collect();
    let width: f32 = text.chars().map(|c| if c.is_ascii() { 0.62 } else { 1.0 }).sum();
    painter.label(place, &text, (0.7 / width).min(0.44), color);
}
