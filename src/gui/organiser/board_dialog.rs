//! What can be done at one board: set its result, add time, or enter its game from a real board.

use bevy_egui::egui::{Label, Rect, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use tengen_records::read_position;
use tengen_rules::{Color, Point, Position, Rules, Seat};
use tengen_text::{Phrase, phrase};
use tengen_tournament::{Board, GameResult};

use super::{
    drafts::{BoardDraft, BoardTask},
    view::DeskView,
};
use crate::{
    gui::{
        board::Thumbnail,
        ui::{
            UiContext, clock, sidebar,
            widgets::{self, ButtonStyle},
        },
    },
    protocol::{ClientMessage, GameId, RealBoardGame, TournamentAct, result_text},
};

const ADDED_SECONDS: [u32; 9] = [15, 30, 60, 120, 180, 300, 600, 900, 1800];
const PREVIEW_SIDE: f32 = 180.0;

/// Returns the name of the dialog's main button, and its act once the draft makes one.
pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    view: DeskView,
    board: &Board,
    draft: &mut BoardDraft,
) -> (Phrase, Option<TournamentAct>) {
    let names = board.players.map(|player| view.tournament.name(player));
    let [first, second] = names;
    let score = board.result.map_or("–".to_owned(), result_text);
    let game = phrase!("tournament-game", first = first, score = score, second = second);
    sidebar::paragraph(ui, cx.say(game));
    // A player cannot look at another game without leaving their own.
    if let Some(game) = board.game.filter(|_| !view.is_playing) {
        let watch = cx.button(ButtonStyle::Small, phrase!("desk-open-game")).icon(icon::EYE);
        cx.show(ui, watch, ClientMessage::Sit(GameId(game)));
    }

    let is_in_play = board.result.is_none() && board.game.is_some();
    let mut tasks = vec![(BoardTask::Result, cx.say(phrase!("lobby-column-result")))];
    // If the game ends meanwhile, the button must not turn into another under the pointer.
    if is_in_play || draft.task == BoardTask::Time {
        tasks.push((BoardTask::Time, cx.say(phrase!("clock"))));
    }
    tasks.push((BoardTask::RealBoard, cx.say(phrase!("desk-scoresheet"))));
    widgets::choice(ui, &mut draft.task, &tasks);

    match draft.task {
        BoardTask::Result => {
            edit_result(ui, cx, board, names, &mut draft.result);
            let changed = draft.result.filter(|&result| Some(result) != board.result);
            (phrase!("save"), changed.map(|result| TournamentAct::SetResult(draft.id, result)))
        }
        BoardTask::Time => {
            let act = edit_time(ui, cx, names, draft);
            if !is_in_play {
                widgets::caption(ui, cx.say(phrase!("tournament-not-in-play")));
            }
            (phrase!("desk-add-time"), is_in_play.then_some(act))
        }
        BoardTask::RealBoard => {
            edit_result(ui, cx, board, names, &mut draft.result);
            let position = edit_moves(ui, cx, view.terms.rules, names, draft);
            // A blank scoresheet must not take the place of a game that was played.
            let position = position.filter(|it| board.game.is_none() || !it.moves().is_empty());
            let game = draft.result.zip(position).map(|(result, position)| RealBoardGame {
                board: draft.id,
                result,
                black: draft.black,
                moves: position.moves().to_vec(),
            });
            (phrase!("save"), game.map(TournamentAct::EnterGame))
        }
    }
}

fn edit_result(
    ui: &mut Ui,
    cx: &UiContext,
    board: &Board,
    [first, second]: [&str; 2],
    chosen: &mut Option<GameResult>,
) {
    let options = [
        (GameResult::Won(Seat::First), phrase!("desk-wins", name = first)),
        (GameResult::Won(Seat::Second), phrase!("desk-wins", name = second)),
        (GameResult::WonByForfeit(Seat::Second), phrase!("desk-absent", name = first)),
        (GameResult::WonByForfeit(Seat::First), phrase!("desk-absent", name = second)),
        (GameResult::Drawn, phrase!("result-draw")),
        (GameResult::DoubleForfeit, phrase!("desk-both-absent")),
    ];
    let options = options.map(|(result, name)| (Some(result), [cx.say(name), result_text(result)]));
    widgets::tiles(ui, chosen, &options, 2);
    match (board.result, board.game) {
        (Some(_), _) => widgets::caption(ui, cx.say(phrase!("desk-correction-explained"))),
        (None, Some(_)) => widgets::caption(ui, cx.say(phrase!("desk-ends-game"))),
        (None, None) => {}
    }
}

fn edit_time(
    ui: &mut Ui,
    cx: &UiContext,
    [first, second]: [&str; 2],
    draft: &mut BoardDraft,
) -> TournamentAct {
    let options = [
        (None, cx.say(phrase!("desk-both-clocks"))),
        (Some(Seat::First), first.to_owned()),
        (Some(Seat::Second), second.to_owned()),
    ];
    widgets::grid(ui, &mut draft.seat, &options, 1);
    draft.seconds =
        clock::step_time(ui, cx.language, phrase!("desk-time"), draft.seconds, &ADDED_SECONDS);
    TournamentAct::AddTime { board: draft.id, seat: draft.seat, seconds: draft.seconds }
}

/// Returns where the moves lead, unless they cannot be played.
fn edit_moves(
    ui: &mut Ui,
    cx: &UiContext,
    rules: Rules,
    names: [&str; 2],
    draft: &mut BoardDraft,
) -> Option<Position> {
    let name = cx.say(phrase!("desk-moves"));
    widgets::long_field(ui, &mut draft.moves, name, "h8 i9 j10".to_owned());
    let position = match read_moves(&draft.moves, rules) {
        Ok(position) => position,
        Err(why) => {
            ui.add(Label::new(widgets::muted(cx.say(why)).color(cx.colors.danger)).wrap());
            return None;
        }
    };
    if !position.moves().is_empty() {
        widgets::legend(ui, cx.say(phrase!("desk-who-had-black")));
        let options = Seat::BOTH.map(|seat| (seat, names[seat as usize].to_owned()));
        widgets::choice(ui, &mut draft.black, &options);
        preview(ui, cx, &position);
    }
    Some(position)
}

/// A scoresheet has no swaps or offers, but the host holds its stones to the opening's zones.
fn read_moves(text: &str, rules: Rules) -> Result<Position, Phrase> {
    let position = read_position(text, rules)?;
    let played = position.moves().iter().filter_map(|played| played.point()).count();
    if position.rules().size != rules.size || played != position.board().stone_count() {
        return Err(phrase!("desk-moves-unfit", lines = rules.size.lines()));
    }
    Ok(position)
}

/// To hold against the real board.
fn preview(ui: &mut Ui, cx: &UiContext, position: &Position) {
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), PREVIEW_SIDE));
    let stones: Vec<(Point, Color)> = position.board().stones().collect();
    let last = position.moves().last().and_then(|played| played.point());
    let square = Rect::from_center_size(room.center(), Vec2::splat(PREVIEW_SIDE));
    let thumbnail = Thumbnail { size: position.rules().size, stones: &stones, last };
    thumbnail.paint(ui.painter(), square, cx.settings.board);
}

#[cfg(test)]
mod tests {
    use tengen_rules::Opening;

    use super::*;

    #[test]
    fn a_scoresheet_is_moves_on_the_tournaments_board_and_may_be_blank() {
        let count = |text| read_moves(text, Rules::default()).ok().map(|it| it.moves().len());
        assert_eq!(count("1. h8 j9 2. c2"), Some(3));
        assert_eq!(count(""), Some(0));
        for unfit in ["h8 h8", "black:h8 white:h9", "(;GM[4]SZ[19];B[jj])"] {
            assert_eq!(count(unfit), None, "{unfit}");
        }
    }

    #[test]
    fn a_stone_that_the_opening_forbids_is_pointed_out_as_it_is_typed() {
        let rules = Rules { opening: Opening::Pro, ..Rules::default() };
        assert!(read_moves("h8 h9 h12", rules).is_ok());
        assert!(read_moves("h8 h9 i9", rules).is_err());
    }
}
