//! One board on the projector: its stones, its number, and each player with a clock or a result.

use bevy_egui::egui::{Align, Color32, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use tengen_rules::{Color, Reason, Seat};
use tengen_text::phrase;
use tengen_tournament::{Board, ResultSource, Tournament};

use super::{text::Typesetter, wall::Slot};
use crate::{
    client::Followed,
    gui::{
        board::Thumbnail,
        ui::{UiContext, clock, theme, widgets},
    },
    protocol::{LiveBoard, Participant, name_key},
};

/// A card's width, in the size of its type.
const WIDTH: f32 = 12.4;

/// A player's clock, or their result.
struct Figure {
    text: String,
    ink: Color32,
    fill: Color32,
}

pub fn show(
    text: Typesetter,
    cx: &mut UiContext,
    rect: Rect,
    followed: &Followed,
    slot: &Slot,
    live: Option<&LiveBoard>,
    is_held: bool,
) {
    let em = rect.width() / WIDTH;
    let outline = Stroke::new(1.0, cx.colors.outline);
    text.painter().rect(rect, 0.35 * em, cx.colors.card, outline, StrokeKind::Inside);
    let room = rect.shrink(0.2 * em);
    let square = Rect::from_min_size(room.min, Vec2::splat(room.width()));
    let stones = live.map_or_else(Vec::new, |live| live.game.board.stones());
    let five = live.and_then(|live| match live.outcome?.reason {
        Reason::Five(from, to) => Some([from, to]),
        _ => None,
    });
    let size = live.map_or(followed.terms.rules.size, |live| live.game.board.size());
    let picture =
        Thumbnail { size, stones: &stones, last: live.and_then(|it| it.game.board.last()) };
    picture.paint_large(text.painter(), square, cx.settings.board, five);
    if live.is_none() && is_real(&slot.board) {
        let plate = Rect::from_center_size(square.center(), em * vec2(10.5, 3.4));
        text.painter().rect_filled(plate, 0.35 * em, cx.colors.card);
        let words = cx.say(phrase!("projector-real-board"));
        text.paragraph(plate.shrink(0.3 * em), &words, em, cx.colors.text);
    }

    let below = room.with_min_y(square.bottom() + 0.15 * em);
    let number = slot.number.to_string();
    let edge = below.left() + em * (0.7 + 0.65 * number.len() as f32);
    let (margin, lines) = below.split_left_right_at_x(edge);
    text.line(margin, Align::Center, &number, em, cx.colors.muted);
    let lines: [Rect; 2] = lines.split_top_bottom_at_fraction(0.5).into();
    let black = black_seat(&followed.tournament, &slot.board, live);
    let [first, second] = Color::BOTH.map(|color| {
        let seat = if color == Color::Black { black } else { black.other() };
        let name = followed.tournament.name(slot.board.players[seat as usize]);
        let is_running = !is_held && live.is_some_and(|live| live.running == Some(color));
        let figure = figure(cx, slot, seat, color, is_running);
        let line = lines[color as usize];
        widgets::paint_stone(
            text.painter(),
            pos2(line.left() + 0.4 * em, line.center().y),
            0.4 * em,
            color,
        );
        let end = figure.as_ref().map_or(line.right(), |it| paint_figure(text, line, em, it));
        let place = line.with_min_x(line.left() + 1.1 * em).with_max_x(end - 0.2 * em);
        text.line(place, Align::Min, name, em, cx.colors.text);
        figure.map_or_else(|| name.to_owned(), |figure| format!("{name} {}", figure.text))
    });
    let count = stones.len();
    let whole = phrase!(
        "projector-game",
        number = slot.number,
        first = first,
        second = second,
        count = count
    );
    text.describe(rect, &cx.say(whole));
}

/// Whether its stones are on a table in the hall.
pub fn is_real(board: &Board) -> bool {
    board.source == ResultSource::RealBoard || (board.game.is_none() && board.result.is_none())
}

/// The log knows only who opens, and an opening may swap the colours.
fn black_seat(tournament: &Tournament, board: &Board, live: Option<&LiveBoard>) -> Seat {
    let second = tournament.name(board.players[Seat::Second as usize]);
    match live.map(|live| &live.game.players[Color::Black as usize]) {
        Some(Participant::Named(black)) if name_key(black) == name_key(second) => Seat::Second,
        _ => Seat::First,
    }
}

fn figure(
    cx: &mut UiContext,
    slot: &Slot,
    seat: Seat,
    color: Color,
    is_running: bool,
) -> Option<Figure> {
    let colors = cx.colors;
    if let Some(result) = slot.board.result {
        let (ink, fill) = if result.winner() == Some(seat) {
            (colors.card, colors.good)
        } else {
            (colors.text, colors.raised)
        };
        return Some(Figure { text: result.sign(seat).to_owned(), ink, fill });
    }
    let seconds = cx.seconds(slot.clocks?[color as usize], is_running);
    let (ink, fill) = match seconds {
        _ if !is_running => (colors.text, Color32::TRANSPARENT),
        0..=clock::SHORT_SECONDS => (Color32::WHITE, theme::VERMILION),
        _ => (theme::ON_HONEY, theme::HONEY),
    };
    Some(Figure { text: clock::face(seconds), ink, fill })
}

/// Paints it at the end of a line, and returns where it begins. Its width goes by the number of
/// its signs, so that the name beside it holds still.
fn paint_figure(text: Typesetter, line: Rect, em: f32, figure: &Figure) -> f32 {
    let width = em * (0.6 + 0.62 * figure.text.chars().count() as f32).max(1.7);
    let place = line.with_min_x(line.right() - width).shrink2(vec2(0.0, 0.06 * em));
    text.painter().rect_filled(place, 0.25 * em, figure.fill);
    text.line(place, Align::Center, &figure.text, 1.15 * em, figure.ink);
    place.left()
}
