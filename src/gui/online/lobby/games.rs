//! The games in play, as a wall of small boards. A click on one watches it.

use bevy_egui::egui::{Align2, Rect, RichText, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use tengen_rules::Color;
use tengen_text::{Phrase, phrase};

use crate::{
    client::Session,
    gui::{
        board::Thumbnail,
        ui::{UiContext, clock, lists, page, terms, theme, widgets},
    },
    protocol::{ClientMessage, LiveGame, MAX_LIVE_GAMES},
};

/// The widths between which a game's card is easy to read.
const NARROWEST: f32 = 156.0;
const WIDEST: f32 = 460.0;
const PADDING: f32 = 6.0;
const LINE: f32 = 21.0;
/// What a card has besides its board: a line for each player, and one for the terms.
const TEXT_HEIGHT: f32 = 3.0 * LINE;

pub fn show(ui: &mut Ui, cx: &mut UiContext, session: &Session) {
    let games = &session.live_games;
    let in_play = session.lobby.games;
    widgets::name_group(ui, &cx.say(phrase!("lobby-games")));
    if games.is_empty() && in_play == 0 {
        return lists::empty(ui, cx, icon::EYE, phrase!("lobby-no-games"));
    }
    if in_play as usize > MAX_LIVE_GAMES {
        let more = phrase!("lobby-more-games", shown = MAX_LIVE_GAMES, count = in_play);
        widgets::caption(ui, cx.say(more));
    }
    let (columns, width) = arrange(games.len(), ui.available_size() - vec2(0.0, 2.0));
    let size = vec2(width, width + TEXT_HEIGHT);
    let taken = columns as f32 * (width + theme::GAP) - theme::GAP;
    let indent = ((ui.available_width() - taken) / 2.0).max(0.0).floor();
    lists::column(ui, "games", |ui, _| {
        for row in games.chunks(columns) {
            let (_, strip) = ui.allocate_space(vec2(ui.available_width(), size.y));
            for (index, game) in row.iter().enumerate() {
                let corner = strip.min + vec2(indent + index as f32 * (width + theme::GAP), 0.0);
                card(ui, cx, Rect::from_min_size(corner, size), game);
            }
        }
    });
}

/// The number of columns, and the width of a card: as large as lets all be seen without scrolling.
fn arrange(count: usize, room: Vec2) -> (usize, f32) {
    let share =
        |whole: f32, parts: usize| ((whole + theme::GAP) / parts as f32 - theme::GAP).floor();
    let most = (((room.x + theme::GAP) / (NARROWEST + theme::GAP)) as usize).max(1);
    let mut best = (most, 0.0);
    for columns in 1..=most {
        let rows = count.div_ceil(columns).max(1);
        let width = share(room.x, columns).min(share(room.y, rows) - TEXT_HEIGHT).min(WIDEST);
        if width > best.1 {
            best = (columns, width);
        }
    }
    if best.1 < NARROWEST { (most, share(room.x, most)) } else { best }
}

fn card(ui: &mut Ui, cx: &mut UiContext, rect: Rect, game: &LiveGame) {
    let [black, white] = [0, 1].map(|index| player(game, index));
    let players = phrase!("record-players", black = black, white = white);
    let name = cx.say(phrase!("pair", first = phrase!("watch"), second = players));
    ui.painter().rect_filled(rect, theme::RADIUS - 3, cx.colors.card);
    let mut inside = page::child(ui, &game.game.0.to_string(), rect);
    let response = widgets::list_row(&mut inside, rect.height(), &name, false);
    cx.send_if(response.clicked(), ClientMessage::Sit(game.game));
    if !ui.is_rect_visible(rect) {
        return;
    }

    let room = rect.shrink(PADDING);
    let square = Rect::from_min_size(room.min, Vec2::splat(room.width()));
    let board = &game.board;
    let picture = Thumbnail { size: board.size(), stones: &board.stones(), last: board.last() };
    picture.paint(ui.painter(), square, cx.settings.board);

    let line = |index: usize| {
        let top = square.bottom() + 3.0 + index as f32 * LINE;
        room.with_min_y(top).with_max_y(top + LINE)
    };
    // Returns the width that the text has taken.
    let write = |room: Rect, align: Align2, text: RichText| {
        let text = widgets::fitted(ui, text, room.width());
        let place = align.align_size_within_rect(text.size(), room);
        ui.painter().galley(place.min, text, cx.colors.text);
        place.width()
    };
    for (index, color) in Color::BOTH.into_iter().enumerate() {
        let line = line(index);
        widgets::paint_stone(ui.painter(), line.left_center() + vec2(6.0, 0.0), 6.0, color);
        let rating = game.ratings[index].map_or(String::new(), terms::rating);
        let taken = write(line, Align2::RIGHT_CENTER, widgets::muted(rating));
        let rest = line.with_min_x(line.left() + 17.0).with_max_x(line.right() - taken - 4.0);
        let name = cx.say(terms::participant_name(&game.players[index]));
        write(rest, Align2::LEFT_CENTER, widgets::strong(name, theme::SMALL));
    }
    let rule = phrase!(game.terms.rules.rule);
    let mut details = phrase!("pair", first = rule, second = clock::name(game.terms.clock));
    if game.terms.rated && room.width() > 1.5 * NARROWEST {
        details = phrase!("pair", first = details, second = phrase!("rated"));
    }
    write(line(2), Align2::LEFT_CENTER, widgets::muted(cx.say(details)));
}

/// Black is 0, and White 1.
fn player(game: &LiveGame, index: usize) -> Phrase {
    let name = terms::participant_name(&game.players[index]);
    match game.ratings[index] {
        Some(rating) => phrase!("player-rated", name = name, rating = terms::rating(rating)),
        None => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_as_large_as_lets_all_be_seen_and_scroll_only_when_too_small_to_read() {
        let desktop = vec2(520.0, 780.0);
        assert_eq!(arrange(1, desktop), (1, WIDEST));
        assert_eq!(arrange(4, desktop), (2, 256.0));
        assert_eq!(arrange(9, desktop), (3, 168.0));
        assert_eq!(arrange(12, desktop), (3, 168.0));
        assert_eq!(arrange(12, vec2(328.0, 500.0)), (2, 160.0));
    }
}
