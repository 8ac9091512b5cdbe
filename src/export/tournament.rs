//! A tournament's games as SGF, and its standings as CSV and as a page to print.

use tengen_records::{self as records, Ending, Format, Property, Record, UTF_8};
use tengen_rules::Seat;
use tengen_text::{Language, Phrase, phrase};
use tengen_tournament::{BoardId, GameResult, ResultSource, Tournament};

use super::record::{LoggedGame, set_result};
use crate::{
    game::{InvalidLog, replay},
    link::Unreadable,
    protocol::{
        Fact, Participant, Terms, describe_phase, describe_system, export_headings, name_key,
    },
    wording::{local_date, terms_name},
};

/// One file of these games, each with its event, its round and the result that counts.
pub fn tournament_sgf(
    tournament: &Tournament,
    games: &[(BoardId, Vec<Fact>)],
    language: Language,
) -> Result<Vec<u8>, Phrase> {
    if games.is_empty() {
        return Err(phrase!("export-no-finished-games"));
    }
    let mut bytes: Vec<u8> = Vec::new();
    for (board, log) in games {
        let record = tournament_record(tournament, *board, log, language)
            .map_err(|InvalidLog| Unreadable::Damaged)?;
        bytes.extend(records::write(Format::Sgf, &[record], UTF_8)?);
    }
    Ok(bytes)
}

/// The game at a board. Its result is the tournament's, which an organiser may have corrected.
pub fn tournament_record(
    tournament: &Tournament,
    id: BoardId,
    log: &[Fact],
    language: Language,
) -> Result<Record, InvalidLog> {
    let (setup, game) = replay(log)?;
    let round = tournament.rounds().get(usize::from(id.round.saturating_sub(1)));
    let played_at = round.map_or_else(|| began_at(tournament), |round| round.started_at);
    let mut record = LoggedGame::of(log, setup, &game, played_at).to_record("", language);
    let info = &mut record.info;
    info.event.clone_from(&tournament.settings().title);
    info.round = id.round.to_string();
    let Some(board) = tournament.board(id) else { return Ok(record) };

    // A game from a real board seats Black first, whoever opened.
    let second = name_key(tournament.name(board.players[1]));
    let is_reversed =
        matches!(&setup.players[0], Participant::Named(name) if name_key(name) == second);
    let color = |seat: Seat| game.color_of(if is_reversed { seat.other() } else { seat });
    match board.result {
        None => {}
        Some(GameResult::Won(seat)) => {
            let own = info.result.filter(|own| own.winner == Some(color(seat)));
            let how = own.map_or(Ending::Played, |own| own.how);
            set_result(info, Some(records::GameResult::win(color(seat), how)));
        }
        Some(GameResult::WonByForfeit(seat)) => {
            set_result(info, Some(records::GameResult::win(color(seat), Ending::Forfeit)));
        }
        Some(GameResult::Drawn) => set_result(info, Some(records::GameResult::DRAW)),
        Some(GameResult::DoubleForfeit) => set_result(info, None),
    }
    if board.source == ResultSource::Organiser {
        info.other.push(Property::new("GC", &language.say(phrase!("reason-adjudicated"))));
    }
    Ok(record)
}

pub fn standings_csv(tournament: &Tournament, terms: Terms, language: Language) -> String {
    tournament.to_csv(&export_headings(language, summary(tournament, terms, language)))
}

pub fn standings_html(tournament: &Tournament, terms: Terms, language: Language) -> String {
    tournament.to_html(&export_headings(language, summary(tournament, terms, language)))
}

/// The system, the terms, the date and how far the event has come, in one line.
pub fn summary(tournament: &Tournament, terms: Terms, language: Language) -> String {
    let system = describe_system(tournament.settings().system);
    let mut line = phrase!("pair", first = system, second = terms_name(terms));
    if let Some(date) = local_date(began_at(tournament)) {
        line = phrase!("pair", first = line, second = date);
    }
    let phase = describe_phase(tournament.phase(), tournament.round(), tournament.total_rounds());
    language.say(phrase!("pair", first = line, second = phase))
}

/// When its first round began, or until then when it was created.
fn began_at(tournament: &Tournament) -> i64 {
    let created_at = tournament.log().first().map_or(0, |logged| logged.at);
    tournament.rounds().first().map_or(created_at, |round| round.started_at)
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Color, Outcome, Reason, Rules};
    use tengen_tournament::{Actor, Fact as TournamentFact, Settings, System};

    use super::*;
    use crate::protocol::Setup;

    const BOARD: BoardId = BoardId { round: 1, number: 1 };

    /// Its one game has this result, by the organiser. The names are by seat.
    fn scored(result: GameResult) -> (Tournament, [String; 2]) {
        let settings = Settings::new("Friday [A]", System::RoundRobin);
        let mut event = Tournament::create(0, Actor::Owner, settings).unwrap();
        for name in ["Ann", "Bo"] {
            let entered = TournamentFact::Entered { name: name.into(), rating: None };
            event.record(0, Actor::Player, entered).unwrap();
        }
        event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
        let paired = event.next_round().unwrap().into_fact(|| 1);
        event.record(0, Actor::Host, paired).unwrap();
        event.record(0, Actor::Owner, TournamentFact::Scored { board: BOARD, result }).unwrap();
        let names = event.board(BOARD).unwrap().players.map(|it| event.name(it).to_owned());
        (event, names)
    }

    /// White resigns.
    fn sgf(event: &Tournament, black_and_white: [String; 2]) -> String {
        let log = vec![
            Fact::Started(Setup::new(Rules::default(), black_and_white.map(Participant::Named))),
            Fact::Placed("h8".parse().unwrap()),
            Fact::Ended(Outcome::win(Color::Black, Reason::Resigned)),
        ];
        let bytes = tournament_sgf(event, &[(BOARD, log)], Language::English).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn a_game_has_its_event_its_round_and_the_result_that_counts() {
        for (result, written) in [
            (GameResult::Won(Seat::First), "RE[B+R]"),
            (GameResult::Won(Seat::Second), "RE[W+]"),
            (GameResult::WonByForfeit(Seat::Second), "RE[W+F]"),
            (GameResult::Drawn, "RE[0]"),
            (GameResult::DoubleForfeit, "RE[Void]"),
        ] {
            let (event, names) = scored(result);
            let text = sgf(&event, names);
            assert!(text.contains(written) && text.matches("RE[").count() == 1, "{text}");
            assert!(text.contains(r"EV[Friday [A\]]RO[1]"), "{text}");
        }
    }

    #[test]
    fn the_winner_keeps_the_colour_that_they_had_on_a_real_board() {
        let (event, [first, second]) = scored(GameResult::Won(Seat::First));
        let expected = format!("PB[{second}]PW[{first}]RE[W+]");
        assert!(sgf(&event, [second, first]).contains(&expected));
    }
}
