//! The standings with their tie-breaks, and the crosstable.

use std::cmp::Reverse;

use tengen_rules::Seat;

use crate::{BoardId, GameResult, PlayerId, Points, Tournament};

/// A line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players whom no tie-break parts share it.
    pub rank: u16,
    /// Whose line it is.
    pub player: PlayerId,
    /// Their score.
    pub points: Points,
    /// The sum of their opponents' scores.
    pub buchholz: Points,
    /// The scores of those whom they beat, and half those of the opponents whom they drew with.
    pub sonneborn_berger: Points,
}

impl Standing {
    fn merit(&self) -> [Points; 3] {
        [self.points, self.buchholz, self.sonneborn_berger]
    }
}

/// What a player did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// They were paired.
    Paired {
        /// Where.
        board: BoardId,
        /// Their own seat.
        seat: Seat,
        /// With whom.
        opponent: PlayerId,
        /// That opponent's row of the crosstable, from 1.
        opponent_row: u16,
        /// `None` while it is in play.
        result: Option<GameResult>,
        /// The game to open, if there is one.
        game: Option<u64>,
    },
    /// They were left over, and scored a point.
    Bye,
    /// They sat it out, had withdrawn, or had yet to enter.
    Absent,
}

/// A line of the crosstable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrosstableRow {
    /// The player, and their line of the standings.
    pub standing: Standing,
    /// One for each round that has begun.
    pub cells: Vec<Cell>,
}

impl Tournament {
    /// Everybody who has entered, the best first. Equals stand in the order of their seeds.
    pub fn standings(&self) -> Vec<Standing> {
        let scores = self.scores();
        let mut buchholz = vec![Points::ZERO; scores.len()];
        let mut sonneborn_berger = buchholz.clone();
        for board in self.rounds.iter().flat_map(|round| &round.boards) {
            let Some(result) = board.result else { continue };
            for seat in Seat::BOTH {
                let player = board.players[seat as usize].index();
                let opponent_score = scores[board.players[seat.other() as usize].index()];
                buchholz[player] += opponent_score;
                sonneborn_berger[player] += opponent_score.times(result.points(seat));
            }
        }
        let line = |player: PlayerId| Standing {
            rank: 1,
            player,
            points: scores[player.index()],
            buchholz: buchholz[player.index()],
            sonneborn_berger: sonneborn_berger[player.index()],
        };
        let mut standings: Vec<Standing> = self.seeding().into_iter().map(line).collect();
        standings.sort_by_key(|standing| Reverse(standing.merit()));
        for index in 1..standings.len() {
            let above = standings[index - 1];
            let is_tied = above.merit() == standings[index].merit();
            standings[index].rank = if is_tied { above.rank } else { index as u16 + 1 };
        }
        standings
    }

    /// The standings, with what each player did in each round.
    pub fn crosstable(&self) -> Vec<CrosstableRow> {
        let blank =
            |standing| CrosstableRow { standing, cells: vec![Cell::Absent; self.rounds.len()] };
        let mut rows: Vec<CrosstableRow> = self.standings().into_iter().map(blank).collect();
        let mut row_of = vec![0_usize; rows.len()];
        for (index, row) in rows.iter().enumerate() {
            row_of[row.standing.player.index()] = index;
        }
        for (column, round) in self.rounds.iter().enumerate() {
            if let Some(player) = round.bye {
                rows[row_of[player.index()]].cells[column] = Cell::Bye;
            }
            for (number, board) in (1..).zip(&round.boards) {
                for seat in Seat::BOTH {
                    let player = board.players[seat as usize];
                    let opponent = board.players[seat.other() as usize];
                    rows[row_of[player.index()]].cells[column] = Cell::Paired {
                        board: BoardId { round: column as u16 + 1, number },
                        seat,
                        opponent,
                        opponent_row: row_of[opponent.index()] as u16 + 1,
                        result: board.result,
                        game: board.game,
                    };
                }
            }
        }
        rows
    }

    /// By player.
    fn scores(&self) -> Vec<Points> {
        let mut scores = vec![Points::ZERO; self.entrants.len()];
        for round in &self.rounds {
            if let Some(player) = round.bye {
                scores[player.index()] += Points::ONE;
            }
            for board in &round.boards {
                let Some(result) = board.result else { continue };
                for seat in Seat::BOTH {
                    scores[board.players[seat as usize].index()] += result.points(seat);
                }
            }
        }
        scores
    }
}
