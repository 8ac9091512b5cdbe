//! What a Swiss remembers of each player, and the rules that follow from it.

use std::cmp::{Ordering, Reverse};

use tengen_rules::Seat;

use crate::{PlayerId, Points, Tournament};

/// Nobody opens over this many times more, or fewer, than they reply.
const MAX_BALANCE: i32 = 2;

/// How much a player wants a seat, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// They had the other seat last.
    Mild,
    /// They have had the other seat once more.
    Strong,
    /// They have had the other seat twice running.
    Urgent,
    /// The other seat would break the rule of balance.
    Absolute,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Preference {
    pub seat: Seat,
    pub strength: Strength,
}

/// A player's past. A forfeit counts like any game, so no correction can make a round illegal.
#[derive(Clone, Debug)]
pub(super) struct History {
    pub player: PlayerId,
    pub score: Points,
    pub opponents: Vec<PlayerId>,
    pub seats: Vec<Seat>,
    /// Games opened, less games replied.
    pub balance: i32,
    pub has_had_bye: bool,
    /// How their score stood to their opponent's in the last round: `Greater` is a downfloat.
    pub float: Ordering,
}

impl History {
    pub fn new(player: PlayerId) -> History {
        History {
            player,
            score: Points::ZERO,
            opponents: Vec::new(),
            seats: Vec::new(),
            balance: 0,
            has_had_bye: false,
            float: Ordering::Equal,
        }
    }

    pub fn may_take(&self, seat: Seat) -> bool {
        (self.balance + weight(seat)).abs() <= MAX_BALANCE
    }

    /// Whether the rules let the two meet, with this one in that seat.
    pub fn may_meet_from(&self, seat: Seat, other: &History) -> bool {
        self.may_take(seat)
            && other.may_take(seat.other())
            && !self.opponents.contains(&other.player)
    }

    pub fn may_meet(&self, other: &History) -> bool {
        Seat::BOTH.into_iter().any(|seat| self.may_meet_from(seat, other))
    }

    /// `None` before their first game.
    pub fn preference(&self) -> Option<Preference> {
        let seat = match self.balance.cmp(&0) {
            Ordering::Less => Seat::First,
            Ordering::Equal => self.seats.last()?.other(),
            Ordering::Greater => Seat::Second,
        };
        let strength = if !self.may_take(seat.other()) {
            Strength::Absolute
        } else if self.seats.ends_with(&[seat.other(); 2]) {
            Strength::Urgent
        } else if self.balance != 0 {
            Strength::Strong
        } else {
            Strength::Mild
        };
        Some(Preference { seat, strength })
    }
}

fn weight(seat: Seat) -> i32 {
    if seat == Seat::First { 1 } else { -1 }
}

/// Those who play the next round, by score and then by seed.
pub(super) fn ranked(tournament: &Tournament) -> Vec<History> {
    let mut all: Vec<History> = tournament.players().map(|(id, _)| History::new(id)).collect();
    for round in &tournament.rounds {
        for history in &mut all {
            history.float = Ordering::Equal;
        }
        for board in &round.boards {
            let scores = board.players.map(|player| all[player.index()].score);
            for seat in Seat::BOTH {
                let (own, other) = (seat as usize, seat.other() as usize);
                let history = &mut all[board.players[own].index()];
                history.score += board.result.map_or(Points::ZERO, |result| result.points(seat));
                history.opponents.push(board.players[other]);
                history.seats.push(seat);
                history.balance += weight(seat);
                history.float = scores[own].cmp(&scores[other]);
            }
        }
        if let Some(player) = round.bye {
            let history = &mut all[player.index()];
            history.score += Points::ONE;
            history.has_had_bye = true;
            history.float = Ordering::Greater;
        }
    }
    let playing = tournament.seeding().into_iter().filter(|&it| tournament.is_playing(it));
    let mut ranked: Vec<History> = playing.map(|player| all[player.index()].clone()).collect();
    ranked.sort_by_key(|history| Reverse(history.score));
    ranked
}
