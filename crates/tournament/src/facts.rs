//! What a tournament's log holds. It is stored as JSON and sent as bincode, so a variant keeps its
//! name and its place, and a new one goes last.

use serde::{Deserialize, Serialize};
use tengen_rules::Seat;

use crate::{Points, Settings};

/// A player's place in the order of entry, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u16);

impl PlayerId {
    /// Their place in [`Tournament::entrants`](crate::Tournament::entrants).
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One board of one round, numbered as players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardId {
    /// The round, from 1.
    pub round: u16,
    /// The board, from 1.
    pub number: u16,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logged {
    /// When it happened, in seconds since 1970. Nothing is decided by it.
    pub at: i64,
    /// Who brought it about.
    pub by: Actor,
    /// What happened.
    pub fact: Fact,
}

/// Who has brought a fact about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Actor {
    /// The host, by the rules and at nobody's request.
    Host,
    /// The player whom the fact is about.
    Player,
    /// The organiser of this name.
    Organiser(String),
    /// A server's owner, by one of its commands.
    Owner,
}

impl Actor {
    /// Whether their facts are an organiser's acts.
    pub fn is_organiser(&self) -> bool {
        matches!(self, Actor::Organiser(_) | Actor::Owner)
    }
}

/// Whether a player is to be paired. It never touches a game that is already paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    /// They play the next round.
    Playing,
    /// They miss the next round, and then play again.
    SittingOut,
    /// They play no more, unless they return.
    Withdrawn,
    /// An organiser has taken them out, and only an organiser can bring them back.
    Removed,
}

impl Attendance {
    /// Whether they are still in the tournament.
    pub fn is_in(self) -> bool {
        matches!(self, Attendance::Playing | Attendance::SittingOut)
    }
}

/// Two players who are to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// By seat: the first opens.
    pub players: [PlayerId; 2],
    /// Their game's number on the host. They have none on a real board, or if one is away.
    pub game: Option<u64>,
}

/// How a pairing came out. It names seats, as colours may be swapped in the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    /// This seat won.
    Won(Seat),
    /// Each has half a point.
    Drawn,
    /// This seat won, because the other player did not come.
    WonByForfeit(Seat),
    /// Neither came, and neither scores.
    DoubleForfeit,
}

impl GameResult {
    /// What a seat scores.
    pub fn points(self, seat: Seat) -> Points {
        match self {
            GameResult::Drawn => Points::HALF,
            _ if self.winner() == Some(seat) => Points::ONE,
            _ => Points::ZERO,
        }
    }

    /// Who has the whole point, if anybody has.
    pub fn winner(self) -> Option<Seat> {
        match self {
            GameResult::Won(seat) | GameResult::WonByForfeit(seat) => Some(seat),
            GameResult::Drawn | GameResult::DoubleForfeit => None,
        }
    }

    /// Whether somebody did not come.
    pub fn is_forfeit(self) -> bool {
        matches!(self, GameResult::WonByForfeit(_) | GameResult::DoubleForfeit)
    }

    /// A seat's sign in a crosstable: `1`, `½` or `0`, and for a forfeit `+` or `−`.
    pub fn sign(self, seat: Seat) -> &'static str {
        match self {
            GameResult::Won(winner) if winner == seat => "1",
            GameResult::Won(_) => "0",
            GameResult::Drawn => "½",
            GameResult::WonByForfeit(winner) if winner == seat => "+",
            GameResult::WonByForfeit(_) | GameResult::DoubleForfeit => "−",
        }
    }
}

/// What an organiser can do to a name on the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Moderation {
    /// Disconnects the player, who may come back.
    Kick,
    /// Disconnects the player, and keeps them out.
    Ban,
    /// Gives the name, with its entry, to the next player who joins under it.
    Release,
}

/// Why a tournament is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EndReason {
    /// Every round has been played.
    Completed,
    /// Any next round would break a rule of pairing.
    NoLegalPairing,
    /// Fewer than two players are left.
    TooFewPlayers,
    /// An organiser has ended it.
    Stopped,
}

/// Something that has happened in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    /// The first fact of every log, and only the first.
    Created(Settings),
    /// A player enters, and gets the next [`PlayerId`].
    Entered {
        /// Their name on the host.
        name: String,
        /// Their rating just now, by which they are seeded.
        rating: Option<u16>,
    },
    /// A player sits the next round out, withdraws, is removed or returns.
    Attends {
        /// Who does.
        player: PlayerId,
        /// Which of these.
        attendance: Attendance,
    },
    /// A player's games are on a real board from the next round on, or are so no longer.
    UsesRealBoard {
        /// Whose games.
        player: PlayerId,
        /// Whether they are.
        is_on: bool,
    },
    /// The tournament starts, and its first round is due.
    Started {
        /// How many rounds it will have.
        rounds: u16,
    },
    /// The organiser's word that this round, the next, is due.
    RoundCalled(u16),
    /// Rounds follow by themselves from now on, or wait for the word. The latter stops a countdown.
    Paced {
        /// Whether they follow by themselves.
        is_automatic: bool,
    },
    /// The next round begins. Whoever is not named in it scores nothing.
    Paired {
        /// Its boards, from the first.
        boards: Vec<Pairing>,
        /// Who is left over, and scores a point.
        bye: Option<PlayerId>,
    },
    /// A game has ended, or an organiser sets or corrects its result.
    Scored {
        /// Where it was played.
        board: BoardId,
        /// How it came out.
        result: GameResult,
    },
    /// An organiser enters a game from a real board, in the place of any other there.
    PlayedOnRealBoard {
        /// The pairing that it was for.
        board: BoardId,
        /// How it came out.
        result: GameResult,
        /// The number under which the host keeps its moves, if they were given.
        game: Option<u64>,
    },
    /// An organiser adds time to a clock.
    TimeAdded {
        /// The game in play.
        board: BoardId,
        /// Whose clock.
        seat: Seat,
        /// How much.
        seconds: u32,
    },
    /// An organiser has kicked, banned or released a name, which need not have entered.
    Moderated {
        /// The name.
        name: String,
        /// What was done.
        action: Moderation,
    },
    /// No more rounds are paired. Games in play go on and count, and results can be corrected.
    Ended(EndReason),
}
