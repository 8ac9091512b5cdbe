//! Tournaments as players see them. A client folds the log of the one that it follows, and so has
//! its standings, its crosstable and its exports with no further message.

use serde::{Deserialize, Serialize};
use tengen_tournament::{
    Actor, Attendance, BoardId, Logged, Notice, Phase, PlayerId, Settings, Tournament,
    is_plain_text,
};

use super::{Fact, GameId, Refusal, Terms, encode};

/// The most tournaments that a host has before their end.
pub const MAX_OPEN_TOURNAMENTS: usize = 8;
/// The most that it lists: the open ones, and then those that ended last.
pub const MAX_LISTED_TOURNAMENTS: usize = 20;
/// A page of a log takes facts until it is this long. The longest fact, a round, adds under 10 KiB.
const LOG_PAGE_BYTES: usize = 16 * 1024;
/// A page of games takes whole games until it is this long.
pub const GAMES_PAGE_BYTES: usize = 64 * 1024;

/// A tournament's number on its host, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TournamentId(pub u64);

/// All that is settled when a tournament is created.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSetup {
    /// Its title, its system and its pace.
    pub settings: Settings,
    /// Those of each game. They have a clock, and their colour counts for nothing.
    pub terms: Terms,
}

impl TournamentSetup {
    /// Why no such tournament can be created, if none can.
    pub fn check(&self) -> Result<(), Refusal> {
        self.settings.check()?;
        check_terms(self.terms)
    }
}

/// With no clock, one player could stall a round.
fn check_terms(terms: Terms) -> Result<(), Refusal> {
    terms.rules.check().map_err(Refusal::BadRules)?;
    match terms.clock {
        None => Err(Refusal::NeedsClock),
        Some(clock) if !clock.is_valid() => Err(Refusal::BadClock),
        Some(_) => Ok(()),
    }
}

/// A line of the lobby's list of tournaments, as one receiver sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentSummary {
    /// The number by which it is followed and entered.
    pub id: TournamentId,
    /// What is played, and how.
    pub setup: TournamentSetup,
    /// What it is waiting for.
    pub phase: Phase,
    /// The last round that has begun, or 0.
    pub round: u16,
    /// How many rounds it has, or would have if it started now.
    pub total_rounds: u16,
    /// How many players are in it.
    pub players: u16,
    /// How many boards of the present round have no result yet.
    pub in_play: u16,
    /// The countdown to the next round, while that is due.
    pub starts_in_ms: Option<u32>,
    /// Whether a newcomer may enter.
    pub takes_entries: bool,
    /// The receiver's part in it, if they have entered.
    pub own: Option<OwnEntry>,
}

impl TournamentSummary {
    /// With no `own`, which differs from receiver to receiver.
    pub fn of(
        id: TournamentId,
        terms: Terms,
        tournament: &Tournament,
        starts_in_ms: Option<u32>,
    ) -> TournamentSummary {
        TournamentSummary {
            id,
            setup: TournamentSetup { settings: tournament.settings().clone(), terms },
            phase: tournament.phase(),
            round: tournament.round(),
            total_rounds: tournament.total_rounds(),
            players: tournament.players_in(),
            in_play: tournament.in_play(),
            starts_in_ms,
            takes_entries: tournament.check_entry().is_ok(),
            own: None,
        }
    }

    /// Whether an honest host could have sent it.
    pub fn is_valid(&self) -> bool {
        self.setup.check().is_ok() && self.round <= self.total_rounds
    }
}

/// A player's own part in a tournament, for which they need not follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnEntry {
    /// Who they are in its log.
    pub player: PlayerId,
    /// Whether they are to be paired.
    pub attendance: Attendance,
    /// What the present round asks of them.
    pub assignment: Assignment,
}

/// What the present round asks of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assignment {
    /// Nothing: they are not in it, or their board has its result.
    Free,
    /// Nothing, and they score a point.
    Bye,
    /// To play this game on the host.
    Game(BoardId, GameId),
    /// To play on a real board.
    RealBoard(BoardId),
}

impl OwnEntry {
    /// `None` if no such player has entered.
    pub fn of(tournament: &Tournament, player: PlayerId) -> Option<OwnEntry> {
        let attendance = tournament.entrant(player)?.attendance;
        let has_bye = tournament.rounds().last().is_some_and(|round| round.bye == Some(player));
        let board = tournament.board_of_player(player);
        let assignment = match board.and_then(|id| Some((id, tournament.board(id)?))) {
            Some((id, board)) if board.result.is_none() => match board.game {
                Some(game) => Assignment::Game(id, GameId(game)),
                None => Assignment::RealBoard(id),
            },
            _ if has_bye => Assignment::Bye,
            _ => Assignment::Free,
        };
        Some(OwnEntry { player, attendance, assignment })
    }
}

/// The next facts of a tournament, for a client that follows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogPage {
    /// Whose they are.
    pub tournament: TournamentId,
    /// Those of its games, as a tournament that is no longer listed can be followed too.
    pub terms: Terms,
    /// The place of the first of them in the log. At 0 the client starts afresh.
    pub from: u32,
    /// The facts.
    pub facts: Vec<Logged>,
    /// Whether they reach the end of the log as it stands.
    pub is_last: bool,
}

impl LogPage {
    /// As many facts as fit, and at least one if any is left.
    pub fn of(id: TournamentId, terms: Terms, tournament: &Tournament, from: usize) -> LogPage {
        let rest = tournament.log().get(from..).unwrap_or_default();
        let mut facts: Vec<Logged> = Vec::new();
        let mut bytes = 0;
        for logged in rest {
            if bytes >= LOG_PAGE_BYTES {
                break;
            }
            bytes += encode(logged).len();
            facts.push(logged.clone());
        }
        let is_last = facts.len() == rest.len();
        LogPage { tournament: id, terms, from: from as u32, facts, is_last }
    }

    /// Whether its terms are those of a tournament. Its facts are checked by folding them.
    pub fn is_valid(&self) -> bool {
        check_terms(self.terms).is_ok()
    }
}

/// An organiser's act or a tournament's end, for a player whom it concerns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentNotice {
    /// Where it happened.
    pub tournament: TournamentId,
    /// That tournament's title.
    pub title: String,
    /// Who did it.
    pub by: Actor,
    /// What was done.
    pub notice: Notice,
}

impl TournamentNotice {
    /// Whether an honest host could have sent it.
    pub fn is_valid(&self) -> bool {
        let has_bad_name = matches!(&self.by, Actor::Organiser(name) if !is_plain_text(name));
        is_plain_text(&self.title) && !has_bad_name && self.notice.is_valid()
    }
}

/// The place of a game in a tournament. A game's own log holds it, so that it goes with the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentGame {
    /// The tournament's number on the host.
    pub tournament: TournamentId,
    /// Its title, which a record has as its event.
    pub title: String,
    /// The round and the board.
    pub board: BoardId,
    /// Whether an organiser entered the moves from a real board.
    pub is_real_board: bool,
}

impl TournamentGame {
    /// That of the game with this log, if it has one.
    pub fn of(log: &[Fact]) -> Option<&TournamentGame> {
        match log.get(1) {
            Some(Fact::Paired(place)) => Some(place),
            _ => None,
        }
    }
}

/// Some of a tournament's finished games, to take home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesPage {
    /// Whose they are.
    pub tournament: TournamentId,
    /// The whole log of each, by round and board. The tournament's log has the result that counts.
    pub games: Vec<(BoardId, Vec<Fact>)>,
    /// The board to ask for next, unless these are the last.
    pub next: Option<BoardId>,
}

#[cfg(test)]
mod tests {
    use tengen_tournament::{Fact as TournamentFact, System};

    use super::*;

    #[test]
    fn the_largest_field_travels_in_short_pages_that_fold_to_the_same_tournament() {
        let system = System::Swiss { rounds: None };
        let mut event = Tournament::create(0, Actor::Owner, Settings::new("Club", system)).unwrap();
        for number in 0..system.max_entrants() {
            let name = format!("{number:棋>24}");
            event.record(0, Actor::Player, TournamentFact::Entered { name, rating: None }).unwrap();
        }
        event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
        let mut games = u64::MAX / 2..;
        let paired = event.next_round().unwrap().into_fact(|| games.next().unwrap());
        event.record(0, Actor::Host, paired).unwrap();

        let mut log: Vec<Logged> = Vec::new();
        while log.len() < event.log().len() {
            let page = LogPage::of(TournamentId(1), Terms::default(), &event, log.len());
            assert!(encode(&page).len() < LOG_PAGE_BYTES + 10 * 1024);
            log.extend(page.facts);
            assert_eq!(page.is_last, log.len() == event.log().len());
        }
        assert_eq!(Tournament::replay(log), Ok(event));
    }
}
