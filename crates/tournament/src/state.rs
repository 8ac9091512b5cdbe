//! A tournament as its log leaves it, and what can be asked of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Actor, Attendance, BoardId, EndReason, Fact, GameResult, InvalidLog, Logged, PlayerId, Refusal,
    Settings, is_plain_text,
};

/// A player who has entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    /// Their name on the host.
    pub name: String,
    /// Their rating when they entered.
    pub rating: Option<u16>,
    /// Whether they are to be paired.
    pub attendance: Attendance,
    /// Whether their pairings wait for an organiser's result, with no game on the host.
    pub uses_real_board: bool,
    /// How often they have changed their own attendance.
    pub(crate) changes: u16,
}

/// Where a board's result comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultSource {
    /// Its game on the host, or an absence from a round robin.
    Host,
    /// An organiser has set or corrected it.
    Organiser,
    /// An organiser has entered the game from a real board.
    RealBoard,
}

/// A pairing, and what has come of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// By seat: the first opens.
    pub players: [PlayerId; 2],
    /// The number of the game that shows it, if there is one.
    pub game: Option<u64>,
    /// `None` while it is in play.
    pub result: Option<GameResult>,
    /// Where that result comes from.
    pub source: ResultSource,
}

/// A round that has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// When it began, in seconds since 1970.
    pub started_at: i64,
    /// Its boards, from the first.
    pub boards: Vec<Board>,
    /// Who was left over.
    pub bye: Option<PlayerId>,
}

impl Round {
    /// How many of its boards have no result yet.
    pub fn in_play(&self) -> u16 {
        self.boards.iter().filter(|board| board.result.is_none()).count() as u16
    }
}

/// What a tournament is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// For entries, and its start.
    Entries,
    /// For the host to count down, and then to record [`Tournament::next_round`].
    Due,
    /// For the results of the present round.
    Playing,
    /// For the organiser's word.
    Waiting,
    /// For the host to record [`Tournament::next_round`] at once, which is the end.
    Finishing,
    /// For nothing.
    Over(EndReason),
}

/// A tournament's log, and all that follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) log: Vec<Logged>,
    pub(crate) settings: Settings,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) rounds: Vec<Round>,
    /// `None` until the start.
    pub(crate) planned_rounds: Option<u16>,
    /// Those who were in at the start, by seed. They are the places of a round robin's table.
    pub(crate) field: Vec<PlayerId>,
    pub(crate) is_called: bool,
    pub(crate) end: Option<EndReason>,
    pub(crate) games: BTreeMap<u64, BoardId>,
}

impl Tournament {
    /// A new tournament, with [`Fact::Created`] as its log.
    pub fn create(at: i64, by: Actor, settings: Settings) -> Result<Tournament, Refusal> {
        match &by {
            Actor::Host | Actor::Player => return Err(Refusal::NotOrganiser),
            Actor::Organiser(name) if !is_plain_text(name) => return Err(Refusal::BadName),
            Actor::Organiser(_) | Actor::Owner => settings.check()?,
        }
        Ok(Tournament {
            log: vec![Logged { at, by, fact: Fact::Created(settings.clone()) }],
            settings,
            entrants: Vec::new(),
            rounds: Vec::new(),
            planned_rounds: None,
            field: Vec::new(),
            is_called: false,
            end: None,
            games: BTreeMap::new(),
        })
    }

    /// Folds a log, whoever wrote it. It pairs nothing, so it is quick.
    pub fn replay(log: impl IntoIterator<Item = Logged>) -> Result<Tournament, InvalidLog> {
        let mut log = log.into_iter();
        let created = match log.next() {
            Some(Logged { at, by, fact: Fact::Created(settings) }) => {
                Tournament::create(at, by, settings)
            }
            _ => Err(Refusal::Inconsistent),
        };
        let mut tournament = created.map_err(|refusal| InvalidLog { position: 0, refusal })?;
        for Logged { at, by, fact } in log {
            let position = tournament.log.len();
            tournament.record(at, by, fact).map_err(|refusal| InvalidLog { position, refusal })?;
        }
        Ok(tournament)
    }

    /// Every fact so far. It only grows.
    pub fn log(&self) -> &[Logged] {
        &self.log
    }

    /// Its settings, with `is_automatic` as it now stands.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Everybody who has entered, by [`PlayerId`].
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The same, each with their id.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Entrant)> {
        self.entrants.iter().enumerate().map(|(index, entrant)| (PlayerId(index as u16), entrant))
    }

    /// One who has entered.
    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.get(player.index())
    }

    /// A player's name, which is empty if there is no such player.
    pub fn name(&self, player: PlayerId) -> &str {
        self.entrant(player).map_or("", |entrant| &entrant.name)
    }

    /// How many have neither withdrawn nor been removed.
    pub fn players_in(&self) -> u16 {
        self.entrants.iter().filter(|entrant| entrant.attendance.is_in()).count() as u16
    }

    /// The rounds that have begun.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The number of the last round that has begun, or 0.
    pub fn round(&self) -> u16 {
        self.rounds.len() as u16
    }

    /// How many rounds it has, or would have if it started now.
    pub fn total_rounds(&self) -> u16 {
        self.planned_rounds.unwrap_or_else(|| self.settings.system.rounds_for(self.players_in()))
    }

    /// What it is waiting for.
    pub fn phase(&self) -> Phase {
        match (self.end, self.planned_rounds) {
            (Some(reason), _) => Phase::Over(reason),
            (None, None) => Phase::Entries,
            _ if self.in_play() > 0 => Phase::Playing,
            _ if !self.has_rounds_left() => Phase::Finishing,
            _ if self.is_called || self.settings.is_automatic => Phase::Due,
            _ => Phase::Waiting,
        }
    }

    /// How many boards of the present round have no result yet.
    pub fn in_play(&self) -> u16 {
        self.rounds.last().map_or(0, Round::in_play)
    }

    /// Whether a player who has not entered could do so by themselves, or why not.
    pub fn check_entry(&self) -> Result<(), Refusal> {
        self.check_entry_by(&Actor::Player)
    }

    /// One board of one round.
    pub fn board(&self, id: BoardId) -> Option<&Board> {
        let round = self.rounds.get(usize::from(id.round).checked_sub(1)?)?;
        round.boards.get(usize::from(id.number).checked_sub(1)?)
    }

    /// The board that a game was made for, even if one from a real board has since replaced it.
    pub fn board_of_game(&self, game: u64) -> Option<BoardId> {
        self.games.get(&game).copied()
    }

    /// A player's board in the present round.
    pub fn board_of_player(&self, player: PlayerId) -> Option<BoardId> {
        let boards = &self.rounds.last()?.boards;
        let index = boards.iter().position(|board| board.players.contains(&player))?;
        Some(BoardId { round: self.round(), number: index as u16 + 1 })
    }

    /// The fact that starts it. `rounds` overrules the settings, as when too few have come for them.
    pub fn start_fact(&self, rounds: Option<u16>) -> Fact {
        Fact::Started { rounds: rounds.unwrap_or_else(|| self.total_rounds()) }
    }

    pub(crate) fn has_rounds_left(&self) -> bool {
        self.planned_rounds.is_none_or(|planned| self.round() < planned)
    }

    /// Everybody, by rating and then in the order of entry. The unrated come last.
    pub(crate) fn seeding(&self) -> Vec<PlayerId> {
        let mut players: Vec<PlayerId> = self.players().map(|(player, _)| player).collect();
        players.sort_by_key(|player| std::cmp::Reverse(self.entrants[player.index()].rating));
        players
    }

    pub(crate) fn is_playing(&self, player: PlayerId) -> bool {
        self.entrant(player).is_some_and(|entrant| entrant.attendance == Attendance::Playing)
    }
}
