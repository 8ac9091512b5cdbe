//! A player's picture of a host's tournaments: the list, the one that they follow, and its boards.

use std::time::Duration;

use tengen_rules::Color;
use tengen_tournament::{Logged, Tournament};
use web_time::Instant;

use crate::{
    game::InvalidLog,
    protocol::{
        ClientMessage, GameId, GamesPage, LiveBoard, LogPage, MAX_LISTED_TOURNAMENTS,
        MAX_WATCHED_BOARDS, Organised, Refusal, Terms, TournamentId, TournamentNotice,
        TournamentSummary,
    },
};

/// What a message about tournaments meant.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentEvent {
    /// The list has changed. This is the one before.
    Listed(Vec<TournamentSummary>),
    Notice(TournamentNotice),
    /// The answer to our oldest unanswered act.
    Organised(Result<Organised, Refusal>),
    /// Each of its logs replays.
    Games(GamesPage),
}

/// The tournament that we follow, as far as its log has come.
#[derive(Debug)]
pub struct Followed {
    pub id: TournamentId,
    pub terms: Terms,
    /// The length of its log tells when to work the standings out again.
    pub tournament: Tournament,
    /// False until the pages have first reached the end of the log.
    pub is_loaded: bool,
}

/// A board, and when it was true. The host's clock rules; this only runs on for display.
#[derive(Debug)]
pub struct WatchedBoard {
    pub live: LiveBoard,
    since: Instant,
}

impl WatchedBoard {
    pub fn time_left(&self, color: Color) -> Duration {
        let left = Duration::from_millis(self.live.left_ms[color as usize].into());
        let is_running = self.live.running == Some(color);
        if is_running { left.saturating_sub(self.since.elapsed()) } else { left }
    }
}

#[derive(Debug, Default)]
pub struct Tournaments {
    pub list: Vec<TournamentSummary>,
    pub followed: Option<Followed>,
    /// Those of the watched games that the host has sent, in no order.
    pub boards: Vec<WatchedBoard>,
    pub is_organiser: bool,
    listed_at: Option<Instant>,
    /// What this connection has asked for.
    following: Option<TournamentId>,
    watching: Vec<GameId>,
}

impl Tournaments {
    pub fn summary(&self, id: TournamentId) -> Option<&TournamentSummary> {
        self.list.iter().find(|summary| summary.id == id)
    }

    /// The time until a tournament's next round, while that is due.
    pub fn countdown(&self, id: TournamentId) -> Option<Duration> {
        let left = Duration::from_millis(self.summary(id)?.starts_in_ms?.into());
        Some(left.saturating_sub(self.listed_at?.elapsed()))
    }

    /// The message to send, unless this connection has sent it. So it may be called in each frame.
    pub fn follow(&mut self, id: Option<TournamentId>) -> Option<ClientMessage> {
        if std::mem::replace(&mut self.following, id) == id {
            return None;
        }
        self.followed.take_if(|followed| Some(followed.id) != id);
        Some(ClientMessage::FollowTournament(id))
    }

    /// The same for boards with their clocks, of which it takes the first `MAX_WATCHED_BOARDS`.
    pub fn watch(&mut self, games: &[GameId]) -> Option<ClientMessage> {
        let games = &games[..games.len().min(MAX_WATCHED_BOARDS)];
        if self.watching == games {
            return None;
        }
        self.watching = games.to_vec();
        self.boards.retain(|board| games.contains(&board.live.game.game));
        Some(ClientMessage::WatchBoards(games.to_vec()))
    }

    /// A new connection has asked for nothing. The followed one stays on show until its log comes again.
    pub(super) fn reconnect(&mut self) {
        *self = Tournaments { followed: self.followed.take(), ..Tournaments::default() };
    }

    pub(super) fn set_list(
        &mut self,
        list: Vec<TournamentSummary>,
    ) -> Result<TournamentEvent, InvalidLog> {
        if list.len() > MAX_LISTED_TOURNAMENTS || !list.iter().all(TournamentSummary::is_valid) {
            return Err(InvalidLog);
        }
        self.listed_at = Some(Instant::now());
        Ok(TournamentEvent::Listed(std::mem::replace(&mut self.list, list)))
    }

    pub(super) fn add_page(&mut self, page: LogPage) -> Result<(), InvalidLog> {
        if !page.is_valid() {
            return Err(InvalidLog);
        }
        let LogPage { tournament: id, terms, from, facts, is_last } = page;
        if self.following != Some(id) {
            return Ok(());
        }
        if from == 0 {
            let tournament = Tournament::replay(facts).map_err(|_| InvalidLog)?;
            self.followed = Some(Followed { id, terms, tournament, is_loaded: is_last });
            return Ok(());
        }
        // A page may be left over from before we asked again, and then the first is on its way.
        let is_next = |it: &&mut Followed| it.tournament.log().len() == from as usize;
        let Some(followed) = self.followed.as_mut().filter(is_next) else { return Ok(()) };
        for Logged { at, by, fact } in facts {
            followed.tournament.record(at, by, fact).map_err(|_| InvalidLog)?;
        }
        followed.is_loaded |= is_last;
        Ok(())
    }

    pub(super) fn update_boards(&mut self, changed: Vec<LiveBoard>) -> Result<(), InvalidLog> {
        if changed.len() > MAX_WATCHED_BOARDS || !changed.iter().all(|it| it.game.is_valid()) {
            return Err(InvalidLog);
        }
        for live in changed {
            if self.watching.contains(&live.game.game) {
                self.boards.retain(|board| board.live.game.game != live.game.game);
                self.boards.push(WatchedBoard { live, since: Instant::now() });
            }
        }
        Ok(())
    }
}
