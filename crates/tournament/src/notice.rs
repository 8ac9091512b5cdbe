//! What is worth telling of a fact, and to whom.

use serde::{Deserialize, Serialize};

use crate::{
    Attendance, BoardId, EndReason, Fact, GameResult, Logged, Moderation, PlayerId, Tournament,
    is_plain_text,
};

/// A fact with names in the place of ids, so that it can be read without the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// The tournament was created.
    Created,
    /// An organiser has entered this player.
    Entered(String),
    /// An organiser has changed this player's attendance.
    Attends(String, Attendance),
    /// This player's games are on a real board, or are so no longer.
    UsesRealBoard(String, bool),
    /// The tournament has started, with this many rounds.
    Started(u16),
    /// This round is due.
    RoundCalled(u16),
    /// Rounds follow by themselves, or wait for the word.
    Paced(bool),
    /// An organiser has set or corrected a result, or entered a game.
    Scored {
        /// The game's round.
        round: u16,
        /// Its players, by seat.
        players: [String; 2],
        /// Its result from now on.
        result: GameResult,
        /// Whether it was entered from a real board.
        is_real_board: bool,
    },
    /// This player has got this many seconds more.
    TimeAdded(String, u32),
    /// This was done to this name.
    Moderated(String, Moderation),
    /// The tournament is over.
    Ended(EndReason),
}

impl Notice {
    /// Whether its names could be those of a tournament.
    pub fn is_valid(&self) -> bool {
        match self {
            Notice::Entered(name)
            | Notice::Attends(name, _)
            | Notice::UsesRealBoard(name, _)
            | Notice::TimeAdded(name, _)
            | Notice::Moderated(name, _) => is_plain_text(name),
            Notice::Scored { players, .. } => players.iter().all(|name| is_plain_text(name)),
            Notice::Created
            | Notice::Started(_)
            | Notice::RoundCalled(_)
            | Notice::Paced(_)
            | Notice::Ended(_) => true,
        }
    }
}

impl Tournament {
    /// The notice of a line of this log. Each of an organiser's acts has one, and so has the end.
    pub fn notice(&self, logged: &Logged) -> Option<Notice> {
        let name = |player: PlayerId| self.name(player).to_owned();
        let scored = |board: BoardId, result: GameResult, is_real_board: bool| {
            let players = self.board(board)?.players.map(name);
            Some(Notice::Scored { round: board.round, players, result, is_real_board })
        };
        Some(match logged.fact {
            Fact::Ended(reason) => Notice::Ended(reason),
            _ if !logged.by.is_organiser() => return None,
            Fact::Paired { .. } => return None,
            Fact::Created(_) => Notice::Created,
            Fact::Entered { ref name, .. } => Notice::Entered(name.clone()),
            Fact::Attends { player, attendance } => Notice::Attends(name(player), attendance),
            Fact::UsesRealBoard { player, is_on } => Notice::UsesRealBoard(name(player), is_on),
            Fact::Started { rounds } => Notice::Started(rounds),
            Fact::RoundCalled(round) => Notice::RoundCalled(round),
            Fact::Paced { is_automatic } => Notice::Paced(is_automatic),
            Fact::Scored { board, result } => scored(board, result, false)?,
            Fact::PlayedOnRealBoard { board, result, .. } => scored(board, result, true)?,
            Fact::TimeAdded { board, seat, seconds } => {
                Notice::TimeAdded(name(self.board(board)?.players[seat as usize]), seconds)
            }
            Fact::Moderated { ref name, action } => Notice::Moderated(name.clone(), action),
        })
    }

    /// The players who should be told of a fact that has just been recorded.
    pub fn concerned_by(&self, fact: &Fact) -> Vec<PlayerId> {
        match *fact {
            Fact::Entered { ref name, .. } | Fact::Moderated { ref name, .. } => {
                self.players().filter(|(_, it)| it.name == *name).map(|(id, _)| id).collect()
            }
            Fact::Attends { player, .. } | Fact::UsesRealBoard { player, .. } => vec![player],
            Fact::Scored { board, .. }
            | Fact::PlayedOnRealBoard { board, .. }
            | Fact::TimeAdded { board, .. } => {
                self.board(board).map_or_else(Vec::new, |board| board.players.to_vec())
            }
            Fact::Created(_)
            | Fact::Started { .. }
            | Fact::RoundCalled(_)
            | Fact::Paced { .. }
            | Fact::Paired { .. }
            | Fact::Ended(_) => {
                self.players().filter(|(_, it)| it.attendance.is_in()).map(|(id, _)| id).collect()
            }
        }
    }
}
