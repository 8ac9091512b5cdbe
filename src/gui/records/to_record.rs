//! The game that the player sits at, as a record.

use bevy::prelude::*;
use tengen_coach::color_choice_property;
use tengen_records::{Info, Mark, NodeId, Notes, Record, TimeControl, Tree};
use tengen_rules::{Color, Game, Move, Seat, Step};
use tengen_text::{Language, Phrase, phrase};

use crate::{
    game::{Board, Log, Outcome, Turn},
    gui::{session::GameView, ui::terms},
    profile::Settings,
    protocol::{self, Fact, Participant},
};

/// The parts of a game that its record is made from.
pub struct PlayedGame<'a> {
    pub board: &'a Board,
    pub log: &'a Log,
    pub turn: &'a Turn,
    pub outcome: Option<&'a Outcome>,
    pub ended: jiff::Timestamp,
}

pub fn to_record(game: GameView, settings: &Settings, language: Language) -> Record {
    let GameView { board, log, turn, outcome, .. } = game;
    let ended = jiff::Timestamp::now();
    played_to_record(PlayedGame { board, log, turn, outcome, ended }, settings, language)
}

pub fn played_to_record(game: PlayedGame, settings: &Settings, language: Language) -> Record {
    let PlayedGame { board, log, turn, outcome, ended } = game;
    let setup = log.setup();
    let name = |seat: Seat| match &setup.players[seat as usize] {
        // Two at one screen have no names.
        Participant::Local if setup.players[0] == setup.players[1] => None,
        Participant::Local => Some(phrase!("player-name", name = settings.name_or_login())),
        other => Some(terms::participant_name(other)),
    };
    let [black, white] = Color::BOTH
        .map(|color| name(turn.seat_of(color)).map(|it| language.say(it)).unwrap_or_default());
    let mut tree = tree(board, log);
    let who = |seat: Seat| name(seat).unwrap_or_else(|| terms::seat_name(seat));
    note_choices(&mut tree, board.game(), language, who);
    let time = |clock: protocol::TimeControl| match clock {
        protocol::TimeControl::PerMove { .. } => None,
        _ => Some(TimeControl {
            main_seconds: clock.seconds(),
            increment_seconds: clock.gain().as_secs() as u32,
        }),
    };
    let day = jiff::ZonedDateTime::new(ended, jiff::tz::TimeZone::system());
    let info = Info {
        black,
        white,
        result: outcome.filter(|outcome| !outcome.is_aborted()).map(|outcome| (**outcome).into()),
        date: day.strftime("%Y-%m-%d").to_string(),
        opening: Some(setup.rules.opening),
        time: setup.clock.and_then(time),
        ..default()
    };
    Record { info, size: setup.rules.size, rule: Some(setup.rules.rule), tree }
}

fn tree(board: &Board, log: &Log) -> Tree {
    let mut tree = Tree::default();
    let start = log.setup().start.as_ref();
    let mut node = tree.root();
    let mut color = start.map_or(Color::Black, |start| start.to_move);
    if let Some(start) = start.filter(|it| !(it.black.is_empty() && it.white.is_empty())) {
        let stones = [(&start.black, Color::Black), (&start.white, Color::White)].into_iter();
        let set_up = stones
            .flat_map(|(points, color)| points.iter().map(move |&point| (point, Some(color))));
        tree.set_notes(node, Notes { set_up: set_up.collect(), to_move: Some(color), ..default() });
    }
    let readings = clock_readings(board, log);
    let given = board.moves().len() - readings.len();
    for (index, &played) in board.moves().iter().enumerate() {
        node = tree.add(node, Some::<(Color, Move)>((color, played)));
        let clock_ms = index.checked_sub(given).and_then(|index| readings[index]);
        tree.set_notes(node, Notes { clock_ms, start: index + 1 == given, ..default() });
        color = color.opponent();
    }
    tree
}

/// Swaps and offers are not moves, so each is noted at the stone that came before it.
fn note_choices(tree: &mut Tree, game: &Game, language: Language, who: impl Fn(Seat) -> Phrase) {
    let mut node: NodeId = tree.root();
    for &(seat, step) in game.steps() {
        let mut notes = tree.notes(node).cloned().unwrap_or_default();
        let remark = match step {
            Step::Place(_) | Step::Pass | Step::Pick(_) => {
                node = tree.children(node).next().unwrap_or(node);
                continue;
            }
            Step::Defer => continue,
            Step::Choose(color) => {
                notes.other.push(color_choice_property(color));
                Some(phrase!("opening-took", who = who(seat), color = phrase!(color)))
            }
            Step::Name(count) => Some(phrase!("opening-named", count = count)),
            Step::Offer(point) => {
                notes.marks.push((point, Mark::Triangle));
                (notes.marks.len() == 1).then(|| phrase!("opening-offered"))
            }
        };
        if let Some(remark) = remark {
            notes.comment =
                format!("{}\n{}", notes.comment, language.say(remark)).trim_start().to_owned();
        }
        tree.set_notes(node, notes);
    }
}

/// After each move of this game, the clock of whoever made it.
fn clock_readings(board: &Board, log: &Log) -> Vec<Option<u32>> {
    let (mut last, mut by_step): (Option<[u32; 2]>, Vec<Option<[u32; 2]>>) = default();
    for fact in log.iter() {
        match *fact {
            Fact::Clocked(left) => last = Some(left),
            Fact::TakenBack(steps) => by_step.truncate(by_step.len() - usize::from(steps)),
            _ => by_step.extend(fact.step().map(|_| last)),
        }
    }
    let steps = board.game().steps().iter().zip(by_step);
    let moves =
        steps.filter(|(taken, _)| matches!(taken.1, Step::Place(_) | Step::Pass | Step::Pick(_)));
    moves.map(|(taken, left)| Some(left?[taken.0 as usize])).collect()
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Opening, Rule, Rules};

    use super::*;

    #[test]
    fn swaps_and_offers_are_noted_at_the_stone_before_them() {
        let at = |name: &str| name.parse().unwrap();
        let mut game = Game::new(Rules { rule: Rule::Renju, opening: Opening::Rif, ..default() });
        let stones = ["h8", "h9", "i10"].map(|name| Step::Place(at(name)));
        let rest = [
            Step::Choose(Color::Black),
            Step::Place(at("g7")),
            Step::Offer(at("i8")),
            Step::Offer(at("j9")),
            Step::Pick(at("j9")),
        ];
        for step in stones.into_iter().chain(rest) {
            game.take(step).unwrap();
        }
        let mut tree = Tree::from_moves(game.position().moves().iter().copied());
        note_choices(&mut tree, &game, Language::English, terms::seat_name);

        let noted = |number: usize| tree.notes(tree.main_line().nth(number).unwrap()).unwrap();
        assert_eq!(noted(3).comment, "Player 2 took Black.");
        assert_eq!(noted(3).other, [color_choice_property(Color::Black)]);
        assert_eq!(noted(4).comment, "Triangles mark the fifth moves that Black offered.");
        assert_eq!(noted(4).marks, [(at("i8"), Mark::Triangle), (at("j9"), Mark::Triangle)]);
    }
}
