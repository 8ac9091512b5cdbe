//! A player's last games: a table, and the final position of the one that is pointed at.

use bevy_egui::egui::{RichText, Ui, Vec2};
use egui_phosphor::regular as icon;
use tengen_rules::{Color, Reason};
use tengen_text::phrase;

use crate::{
    gui::{
        board::Thumbnail,
        ui::{
            UiContext, clock, lists, terms, theme,
            widgets::{self, Column, Row, Sort, Table},
        },
    },
    protocol::{ClientMessage, GameId, Participant, PastGame, name_key},
};

const NEWEST_FIRST: Sort = Sort { column: 5, is_descending: true };
/// The room for the two lines below the preview.
const PREVIEW_TEXT: f32 = 70.0;
const MIN_PREVIEW: f32 = 120.0;

/// How the player is looking at the table.
#[derive(Default)]
pub struct HistoryState {
    sort: Option<Sort>,
    /// The game that was last pointed at.
    previewed: Option<GameId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum GameResult {
    Win,
    Draw,
    Loss,
}

/// A game from the side of the player whose page it is on.
struct Entry<'a> {
    game: &'a PastGame,
    result: GameResult,
    opponent: String,
}

impl<'a> Entry<'a> {
    fn of(cx: &UiContext, game: &'a PastGame, key: &str) -> Entry<'a> {
        let black = &game.setup.players[game.black as usize];
        let is_black = matches!(black, Participant::Named(name) if name_key(name) == key);
        let (own, other) =
            if is_black { (Color::Black, game.black.other()) } else { (Color::White, game.black) };
        let result = match game.outcome.winner {
            Some(winner) if winner == own => GameResult::Win,
            Some(_) => GameResult::Loss,
            None if game.outcome.reason == Reason::DoubleForfeit => GameResult::Loss,
            None => GameResult::Draw,
        };
        let opponent = cx.say(terms::participant_name(&game.setup.players[other as usize]));
        Entry { game, result, opponent }
    }

    fn row(&self, cx: &UiContext, is_highlighted: bool) -> Row {
        let (ink, result) = match self.result {
            GameResult::Win => (cx.colors.good, phrase!("history-win")),
            GameResult::Draw => (cx.colors.muted, phrase!("result-draw")),
            GameResult::Loss => (cx.colors.danger, phrase!("history-loss")),
        };
        let mode = if self.game.setup.rated { phrase!("rated") } else { phrase!("unrated") };
        let cells = vec![
            lists::strong_cell(cx.say(result)).color(ink),
            lists::strong_cell(&self.opponent),
            RichText::new(cx.say(self.game.setup.rules.rule)),
            RichText::new(cx.say(mode)),
            RichText::new(self.game.moves.to_string()),
            RichText::new(clock::local_time(self.game.played_at).unwrap_or_default()).weak(),
        ];
        Row { cells, is_highlighted, is_ticked: false }
    }
}

impl HistoryState {
    /// The games of the name with this key. It takes all the room that is left.
    pub fn table(&mut self, ui: &mut Ui, cx: &mut UiContext, games: &[PastGame], key: &str) {
        if games.is_empty() {
            return lists::empty(ui, cx, icon::CLOCK_COUNTER_CLOCKWISE, phrase!("history-none"));
        }
        let mut entries: Vec<Entry> = games.iter().map(|game| Entry::of(cx, game, key)).collect();
        let sort = self.sort.unwrap_or(NEWEST_FIRST);
        lists::sort_rows(&mut entries, sort, |column, first, second| match column {
            0 => first.result.cmp(&second.result),
            1 => first.opponent.to_lowercase().cmp(&second.opponent.to_lowercase()),
            2 => first.game.setup.rules.rule.cmp(&second.game.setup.rules.rule),
            3 => first.game.setup.rated.cmp(&second.game.setup.rated),
            4 => first.game.moves.cmp(&second.game.moves),
            _ => first.game.played_at.cmp(&second.game.played_at),
        });
        let columns = [
            Column::new(cx.say(phrase!("lobby-column-result")), 104.0).grow(0.3),
            Column::new(cx.say(phrase!("lobby-column-opponent")), 110.0).grow(2.0),
            Column::new(cx.say(phrase!("rule")), 100.0).optional(1),
            Column::new(cx.say(phrase!("lobby-column-mode")), 110.0).optional(4),
            Column::new(cx.say(phrase!("lobby-column-moves")), 76.0).numeric().optional(3),
            Column::new(cx.say(phrase!("lobby-column-date")), 140.0).numeric().optional(2),
        ];
        let rows = entries.len();
        let table =
            Table { name: "history", columns: &columns, rows, sort: Some(sort), ticks: None };
        let done = table.show(ui, |index| {
            entries[index].row(cx, self.previewed == Some(entries[index].game.game))
        });
        self.sort = done.sorted.or(self.sort);
        if let Some(index) = done.pointed {
            self.previewed = Some(entries[index].game.game);
        }
        if let Some(index) = done.clicked {
            cx.send(ClientMessage::Sit(entries[index].game.game));
        }
    }

    /// The game that was last pointed at, or else the newest. It keeps above `bottom` if it can.
    pub fn preview(&self, ui: &mut Ui, cx: &UiContext, games: &[PastGame], bottom: f32) {
        let pointed = games.iter().find(|game| Some(game.game) == self.previewed);
        let Some(game) = pointed.or(games.first()) else { return };
        let room = bottom - ui.cursor().top() - PREVIEW_TEXT;
        let side = ui.available_width().min(room.max(MIN_PREVIEW));
        let (_, square) = ui.allocate_space(Vec2::splat(side));
        let board = &game.board;
        let picture = Thumbnail { size: board.size(), stones: &board.stones(), last: board.last() };
        picture.paint(ui.painter(), square, cx.settings.board);

        let [black, white] = [game.black, game.black.other()]
            .map(|seat| terms::participant_name(&game.setup.players[seat as usize]));
        let players = phrase!("record-players", black = black, white = white);
        widgets::line(ui, widgets::strong(cx.say(players), theme::BODY));
        widgets::caption(ui, cx.say(game.outcome));
    }
}
