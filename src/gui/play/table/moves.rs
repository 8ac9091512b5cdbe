//! The game's moves, with the swaps and the other choices of its opening between them.

use bevy_egui::egui::Ui;
use tengen_rules::{Color, Game, Move, Opening, Seat, Step};
use tengen_text::{Language, Phrase, phrase};

use super::TableView;
use crate::{
    gui::{
        play::commands::PlayCommand,
        ui::{
            UiContext,
            move_list::{self, Note},
            terms,
        },
    },
    protocol::Participant,
};

pub fn show(ui: &mut Ui, cx: &mut UiContext, game: TableView) {
    let played = game.board.moves();
    let to_move = game.board.to_move();
    let color = |index: usize| {
        if (played.len() - index).is_multiple_of(2) { to_move } else { to_move.opponent() }
    };
    let moves: Vec<(Color, Move)> =
        played.iter().enumerate().map(|(index, &it)| (color(index), it)).collect();
    let who = |seat: Seat| match &game.players[seat as usize] {
        Participant::Local if game.seats.len() == 2 => terms::seat_name(seat),
        other => terms::participant_name(other),
    };
    let notes = notes(game.board.game(), cx.language, who);
    let shown = game.table.cursor.unwrap_or(moves.len());
    if let Some(number) = move_list::show_with_notes(ui, cx, &moves, &notes, shown, |_| false) {
        cx.send(PlayCommand::Browse(number));
    }
}

/// One for each choice, and one for all the fifth moves that were offered.
fn notes(game: &Game, language: Language, who: impl Fn(Seat) -> Phrase) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    let mut offers: Vec<String> = Vec::new();
    let mut black = Seat::First;
    let mut after: usize = 0;
    for &(seat, step) in game.steps() {
        let what = match step {
            Step::Place(_) | Step::Pass | Step::Pick(_) => {
                after += 1;
                continue;
            }
            Step::Choose(color) => {
                let chosen = if color == Color::Black { seat } else { seat.other() };
                if std::mem::replace(&mut black, chosen) == chosen {
                    phrase!("note-kept", color = phrase!(color))
                } else {
                    phrase!("note-swapped", color = phrase!(color))
                }
            }
            Step::Defer if game.position().rules().opening == Opening::Swap2 => {
                phrase!("note-two-more")
            }
            Step::Defer => phrase!("note-named", count = 10_u8),
            Step::Name(count) => phrase!("note-named", count = count),
            Step::Offer(point) => {
                if !offers.is_empty() {
                    notes.pop();
                }
                offers.push(point.to_string());
                phrase!("note-offered", points = offers.join(", "))
            }
        };
        let text = language.say(phrase!("pair", first = who(seat), second = what));
        notes.push(Note { after, text });
    }
    notes
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Rule, Rules};

    use super::*;

    #[test]
    fn a_swap_is_told_from_keeping_a_colour_and_the_offers_share_a_note() {
        let at = |name: &str| name.parse().unwrap();
        let stones = ["h8", "h9", "i10"].map(|name| Step::Place(at(name)));
        let offers = [Step::Place(at("g7")), Step::Offer(at("i8")), Step::Offer(at("j9"))];
        for (color, choice, offerer) in [
            (Color::Black, "Player 2 · Swap, to Black", "Player 2"),
            (Color::White, "Player 2 · No swap, stays White", "Player 1"),
        ] {
            let rules = Rules { rule: Rule::Renju, opening: Opening::Rif, ..Rules::default() };
            let mut game = Game::new(rules);
            for step in stones.into_iter().chain([Step::Choose(color)]).chain(offers) {
                game.take(step).unwrap();
            }
            assert_eq!(
                notes(&game, Language::English, terms::seat_name),
                [
                    Note { after: 3, text: choice.into() },
                    Note { after: 4, text: format!("{offerer} · Offered: i8, j9") },
                ]
            );
        }
    }
}
