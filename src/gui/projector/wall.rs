//! Which boards are on show: the top ones of the present round. A finished one stays a while, and
//! then gives its place to one in play. The others do not move.

use std::time::Duration;

use bevy::prelude::*;
use tengen_rules::Color;
use tengen_tournament::{Board, Tournament};
use web_time::Instant;

use crate::{
    client::WatchedBoard,
    protocol::{GameId, TournamentId},
};

/// Long enough to see how a game ended, and shorter than the usual countdown.
const RESULT_ON_SHOW: Duration = Duration::from_secs(6);

#[derive(Resource, Default)]
pub struct Wall {
    /// The tournament and the round that the slots are for.
    round: Option<(TournamentId, u16)>,
    since: Option<Instant>,
    slots: Vec<Slot>,
}

/// A board on show.
pub struct Slot {
    /// From 1.
    pub number: usize,
    pub board: Board,
    /// Black's time and White's, as they were when the host could last be trusted to run them.
    pub clocks: Option<[Duration; 2]>,
    /// Set when it gets its result while on show.
    stays_until: Option<Instant>,
}

impl Slot {
    /// What the host has sent of its game.
    pub fn find<'a>(&self, boards: &'a [WatchedBoard]) -> Option<&'a WatchedBoard> {
        let game = GameId(self.board.game?);
        boards.iter().find(|watched| watched.live.game.game == game)
    }

    fn gives_way(&self, now: Instant) -> bool {
        self.board.result.is_some() && self.stays_until.is_none_or(|until| until <= now)
    }
}

impl Wall {
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn games(&self) -> Vec<GameId> {
        self.slots.iter().filter_map(|slot| slot.board.game).map(GameId).collect()
    }

    /// How long this round has been on show.
    pub fn age(&self, now: Instant) -> Duration {
        self.since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    /// The time until a fresh result has been on show for long enough, if there is one.
    pub fn next_change(&self, now: Instant) -> Option<Duration> {
        let ends = self.slots.iter().filter_map(|slot| slot.stays_until);
        ends.filter(|&until| until > now).min().map(|until| until - now)
    }

    pub fn follow(
        &mut self,
        id: TournamentId,
        tournament: &Tournament,
        capacity: usize,
        now: Instant,
    ) {
        let round = Some((id, tournament.round()));
        if self.round != round {
            *self = Wall { round, since: Some(now), slots: Vec::new() };
        }
        let Some(boards) = tournament.rounds().last().map(|it| it.boards.as_slice()) else {
            return;
        };
        let count = capacity.min(boards.len());
        if self.slots.len() != count {
            self.slots.clear();
            while self.slots.len() < count
                && let Some(slot) = self.best_left_out(boards)
            {
                self.slots.push(slot);
            }
            self.slots.sort_by_key(|slot| slot.number);
        }
        for slot in &mut self.slots {
            let Some(&board) = boards.get(slot.number - 1) else { continue };
            if slot.board.result.is_none() && board.result.is_some() {
                slot.stays_until = Some(now + RESULT_ON_SHOW);
            }
            slot.board = board;
        }
        while let Some(place) = self.slots.iter().position(|slot| slot.gives_way(now))
            && let Some(slot) = self.best_left_out(boards).filter(|it| it.board.result.is_none())
        {
            self.slots[place] = slot;
        }
    }

    pub fn read_clocks(&mut self, boards: &[WatchedBoard]) {
        for slot in &mut self.slots {
            slot.clocks = slot.find(boards).map(|it| Color::BOTH.map(|color| it.time_left(color)));
        }
    }

    /// Games in play come first, and those with stones to show before those on a real board.
    fn best_left_out(&self, boards: &[Board]) -> Option<Slot> {
        let (number, &board) = (1_usize..)
            .zip(boards)
            .filter(|(number, _)| self.slots.iter().all(|slot| slot.number != *number))
            .min_by_key(|(_, board)| (board.result.is_some(), board.game.is_none()))?;
        Some(Slot { number, board, clocks: None, stays_until: None })
    }
}

#[cfg(test)]
mod tests {
    use tengen_tournament::{Actor, BoardId, Fact, GameResult, PlayerId, Settings, System};

    use super::*;

    const ID: TournamentId = TournamentId(1);

    fn entered(players: usize) -> Tournament {
        let settings = Settings::new("Club", System::Swiss { rounds: Some(3) });
        let mut event = Tournament::create(0, Actor::Owner, settings).unwrap();
        for number in 0..players {
            let entry = Fact::Entered { name: format!("P{number}"), rating: None };
            event.record(0, Actor::Player, entry).unwrap();
        }
        event.record(0, Actor::Owner, event.start_fact(None)).unwrap();
        event
    }

    fn pair(event: &mut Tournament) {
        let mut games = 100 * u64::from(event.round() + 1)..;
        let paired = event.next_round().unwrap().into_fact(|| games.next().unwrap());
        event.record(0, Actor::Host, paired).unwrap();
    }

    fn finish(event: &mut Tournament, number: u16) {
        let board = BoardId { round: event.round(), number };
        event.record(0, Actor::Host, Fact::Scored { board, result: GameResult::Drawn }).unwrap();
    }

    fn shown(wall: &mut Wall, event: &Tournament, capacity: usize, now: Instant) -> Vec<usize> {
        wall.follow(ID, event, capacity, now);
        wall.slots().iter().map(|slot| slot.number).collect()
    }

    #[test]
    fn a_finished_board_stays_a_while_and_then_gives_its_place_to_one_in_play() {
        let mut event = entered(10);
        let mut wall = Wall::default();
        let start = Instant::now();
        assert!(shown(&mut wall, &event, 3, start).is_empty());
        pair(&mut event);
        assert_eq!(shown(&mut wall, &event, 3, start), [1, 2, 3]);
        assert_eq!(wall.next_change(start), None);

        finish(&mut event, 2);
        finish(&mut event, 4);
        assert_eq!(shown(&mut wall, &event, 3, start), [1, 2, 3]);
        assert_eq!(wall.next_change(start), Some(RESULT_ON_SHOW));
        let later = start + RESULT_ON_SHOW;
        assert_eq!(shown(&mut wall, &event, 3, later), [1, 5, 3]);

        for number in [1, 3, 5] {
            finish(&mut event, number);
        }
        assert_eq!(shown(&mut wall, &event, 3, later), [1, 5, 3]);
        let last = later + RESULT_ON_SHOW;
        assert_eq!(shown(&mut wall, &event, 3, last), [1, 5, 3]);
        assert_eq!(wall.next_change(last), None);
        pair(&mut event);
        assert_eq!(shown(&mut wall, &event, 3, last), [1, 2, 3]);
        assert_eq!(wall.games(), [200, 201, 202].map(GameId));
    }

    #[test]
    fn a_projector_that_comes_late_or_is_resized_starts_with_the_games_in_play() {
        let mut event = entered(10);
        pair(&mut event);
        finish(&mut event, 1);
        finish(&mut event, 3);
        let mut wall = Wall::default();
        let now = Instant::now();
        assert_eq!(shown(&mut wall, &event, 2, now), [2, 4]);
        assert_eq!(shown(&mut wall, &event, 4, now), [1, 2, 4, 5]);
        assert_eq!(wall.next_change(now), None);
    }

    #[test]
    fn a_real_board_is_shown_only_where_there_is_room_to_spare() {
        let mut event = entered(6);
        let real = Fact::UsesRealBoard { player: PlayerId(0), is_on: true };
        event.record(0, Actor::Owner, real).unwrap();
        pair(&mut event);
        let mut wall = Wall::default();
        for capacity in [2, 3] {
            assert_eq!(shown(&mut wall, &event, capacity, Instant::now()).len(), capacity);
            assert_eq!(wall.games().len(), 2);
        }
    }
}
