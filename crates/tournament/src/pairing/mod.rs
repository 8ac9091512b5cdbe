//! Pairs the next round, and checks a round that somebody else has paired.

mod berger;
mod cost;
mod history;
mod matching;
mod swiss;

use crate::{EndReason, Fact, Pairing, Phase, PlayerId, Refusal, Tournament};

/// Who meets whom, with the opener first and the top board first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Pairs {
    boards: Vec<[PlayerId; 2]>,
    bye: Option<PlayerId>,
}

/// What follows a finished round: the next one, whose games have no numbers yet, or the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextRound {
    pairs: Result<Pairs, EndReason>,
    /// By board.
    needs_game: Vec<bool>,
    log_length: usize,
}

impl NextRound {
    /// Whether nothing has happened in the tournament since. Otherwise it must be paired again.
    pub fn is_current(&self, tournament: &Tournament) -> bool {
        self.log_length == tournament.log.len()
    }

    /// The [`Fact::Paired`] or [`Fact::Ended`] for the host to record. `new_game` numbers each game.
    pub fn into_fact(self, mut new_game: impl FnMut() -> u64) -> Fact {
        let Pairs { boards, bye } = match self.pairs {
            Ok(pairs) => pairs,
            Err(reason) => return Fact::Ended(reason),
        };
        let pairings = boards
            .into_iter()
            .zip(self.needs_game)
            .map(|(players, needs_game)| Pairing { players, game: needs_game.then(&mut new_game) });
        Fact::Paired { boards: pairings.collect(), bye }
    }
}

impl Tournament {
    /// What follows in [`Phase::Due`] or [`Phase::Finishing`]. The same log always gives the same.
    /// A large Swiss takes a while, so a host asks a clone, on another thread.
    pub fn next_round(&self) -> Result<NextRound, Refusal> {
        let pairs = match self.phase() {
            Phase::Entries | Phase::Waiting => return Err(Refusal::NotStarted),
            Phase::Playing => return Err(Refusal::RoundInPlay(self.in_play())),
            Phase::Over(_) => return Err(Refusal::Over),
            Phase::Finishing => Err(EndReason::Completed),
            Phase::Due if self.players_in() < 2 => Err(EndReason::TooFewPlayers),
            Phase::Due if self.settings.system.is_swiss() => {
                swiss::pair(&history::ranked(self)).ok_or(EndReason::NoLegalPairing)
            }
            Phase::Due => Ok(berger::pair(self)),
        };
        let boards = pairs.iter().flat_map(|pairs| &pairs.boards);
        let needs_game = boards.map(|&players| self.needs_game(players)).collect();
        Ok(NextRound { pairs, needs_game, log_length: self.log.len() })
    }

    /// A Swiss round need only keep the rules, so a log still folds if the preferences change.
    pub(crate) fn is_legal_round(&self, boards: &[[PlayerId; 2]], bye: Option<PlayerId>) -> bool {
        if self.settings.system.is_swiss() {
            swiss::is_legal(&history::ranked(self), boards, bye)
        } else {
            let table = berger::pair(self);
            table.boards == boards && table.bye == bye
        }
    }

    pub(crate) fn needs_game(&self, players: [PlayerId; 2]) -> bool {
        players
            .into_iter()
            .all(|player| self.is_playing(player) && !self.entrants[player.index()].uses_real_board)
    }
}
