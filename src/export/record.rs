//! A game's log as a record.

use bevy::prelude::default;
use tengen_coach::color_choice_property;
use tengen_records::{GameResult, Info, Mark, NodeId, Notes, Property, Record, TimeControl, Tree};
use tengen_rules::{Color, Game, Move, Outcome, Reason, Seat, Step};
use tengen_text::{Language, Phrase, phrase};

use crate::{
    game::{InvalidLog, logged_outcome, replay},
    protocol::{self, Fact, Participant, Setup, TournamentGame},
    wording::{local_date, participant_name, seat_name},
};

/// A log, and what follows from it.
pub struct LoggedGame<'a> {
    pub log: &'a [Fact],
    pub setup: &'a Setup,
    pub game: &'a Game,
    /// The seat that has Black after the last swap.
    pub black: Seat,
    pub outcome: Option<Outcome>,
    /// Seconds since 1970.
    pub played_at: i64,
}

impl<'a> LoggedGame<'a> {
    /// `setup` and `game` are what `replay` has made of the log.
    pub(super) fn of(log: &'a [Fact], setup: &'a Setup, game: &'a Game, played_at: i64) -> Self {
        let outcome = logged_outcome(log);
        LoggedGame { log, setup, game, black: game.seat_of(Color::Black), outcome, played_at }
    }

    /// `own_name` is for the player at this screen, in a game with no network.
    pub fn to_record(&self, own_name: &str, language: Language) -> Record {
        let setup = self.setup;
        let name = |seat: Seat| match &setup.players[seat as usize] {
            // Two at one screen have no names.
            Participant::Local if setup.players[0] == setup.players[1] => None,
            Participant::Local => Some(phrase!("player-name", name = own_name)),
            other => Some(participant_name(other)),
        };
        let [black, white] = [self.black, self.black.other()]
            .map(|seat| name(seat).map(|it| language.say(it)).unwrap_or_default());
        let mut tree = tree(setup, self.game, self.log);
        let who = |seat: Seat| name(seat).unwrap_or_else(|| seat_name(seat));
        note_choices(&mut tree, self.game, language, who);
        let time = |clock: protocol::TimeControl| match clock {
            protocol::TimeControl::PerMove { .. } => None,
            _ => Some(TimeControl {
                main_seconds: clock.seconds(),
                increment_seconds: clock.gain().as_secs() as u32,
            }),
        };
        let mut info = Info {
            black,
            white,
            date: local_date(self.played_at).unwrap_or_default(),
            opening: Some(setup.rules.opening),
            time: setup.clock.and_then(time),
            ..default()
        };
        if let Some(place) = TournamentGame::of(self.log) {
            info.event.clone_from(&place.title);
            info.round = place.board.round.to_string();
        }
        match self.outcome {
            None | Some(Outcome { reason: Reason::Aborted, .. }) => {}
            Some(Outcome { reason: Reason::DoubleForfeit, .. }) => set_result(&mut info, None),
            Some(outcome) => set_result(&mut info, Some(outcome.into())),
        }
        Record { info, size: setup.rules.size, rule: Some(setup.rules.rule), tree }
    }
}

/// The record of a networked game. `played_at` is in seconds since 1970.
pub fn stored_record(
    log: &[Fact],
    played_at: i64,
    language: Language,
) -> Result<Record, InvalidLog> {
    let (setup, game) = replay(log)?;
    Ok(LoggedGame::of(log, setup, &game, played_at).to_record("", language))
}

/// `None` is a double forfeit, which must not read as a draw.
pub(super) fn set_result(info: &mut Info, result: Option<GameResult>) {
    info.result = result;
    info.other.retain(|property| property.name != "RE");
    if result.is_none() {
        info.other.push(Property::new("RE", "Void"));
    }
}

fn tree(setup: &Setup, game: &Game, log: &[Fact]) -> Tree {
    let mut tree = Tree::default();
    let start = setup.start.as_ref();
    let mut node = tree.root();
    let mut color = start.map_or(Color::Black, |start| start.to_move);
    if let Some(start) = start.filter(|it| !(it.black.is_empty() && it.white.is_empty())) {
        let stones = [(&start.black, Color::Black), (&start.white, Color::White)].into_iter();
        let set_up = stones
            .flat_map(|(points, color)| points.iter().map(move |&point| (point, Some(color))));
        tree.set_notes(node, Notes { set_up: set_up.collect(), to_move: Some(color), ..default() });
    }
    let readings = clock_readings(game, log);
    let moves = game.position().moves();
    let given = moves.len() - readings.len();
    for (index, &played) in moves.iter().enumerate() {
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
fn clock_readings(game: &Game, log: &[Fact]) -> Vec<Option<u32>> {
    let (mut last, mut by_step): (Option<[u32; 2]>, Vec<Option<[u32; 2]>>) = default();
    for fact in log {
        match *fact {
            Fact::Clocked(left) => last = Some(left),
            Fact::TakenBack(steps) => by_step.truncate(by_step.len() - usize::from(steps)),
            _ => by_step.extend(fact.step().map(|_| last)),
        }
    }
    let steps = game.steps().iter().zip(by_step);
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
        note_choices(&mut tree, &game, Language::English, seat_name);

        let noted = |number: usize| tree.notes(tree.main_line().nth(number).unwrap()).unwrap();
        assert_eq!(noted(3).comment, "Player 2 took Black.");
        assert_eq!(noted(3).other, [color_choice_property(Color::Black)]);
        assert_eq!(noted(4).comment, "Triangles mark the fifth moves that Black offered.");
        assert_eq!(noted(4).marks, [(at("i8"), Mark::Triangle), (at("j9"), Mark::Triangle)]);
    }
}
