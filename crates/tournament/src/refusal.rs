//! Why a fact cannot be added to a tournament.

use serde::{Deserialize, Serialize};

/// Why a request cannot be met. It travels, so a new variant goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// Only an organiser may do this.
    NotOrganiser,
    /// The title is not [plain text](crate::is_plain_text).
    BadTitle,
    /// The name is not [plain text](crate::is_plain_text).
    BadName,
    /// The countdown is over [`MAX_COUNTDOWN_SECONDS`](crate::MAX_COUNTDOWN_SECONDS).
    BadCountdown,
    /// A Swiss has from one to [`MAX_SWISS_ROUNDS`](crate::MAX_SWISS_ROUNDS) rounds.
    BadRounds,
    /// The time to add is none, or over [`MAX_ADDED_SECONDS`](crate::MAX_ADDED_SECONDS).
    BadTime,
    /// The players would run out of opponents.
    TooManyRounds {
        /// How many are in the tournament.
        players: u16,
        /// The most rounds that they can play.
        max: u16,
    },
    /// This round robin has this many rounds, and no other number.
    RoundsAreFixed(u16),
    /// It takes two players to start.
    TooFewPlayers,
    /// This many have entered, which is the most that may.
    Full(u16),
    /// That name has entered already.
    AlreadyEntered,
    /// No such player has entered.
    NotEntered,
    /// The tournament has started, and takes no late entries.
    EntriesClosed,
    /// The last round has been paired.
    NoRoundsLeft,
    /// An organiser has removed the player, who cannot return unasked.
    Removed,
    /// The player has changed their mind so often that they may only withdraw.
    TooManyChanges,
    /// The tournament has yet to start.
    NotStarted,
    /// The tournament has started already.
    AlreadyStarted,
    /// The round cannot follow while this many games of the last have no result.
    RoundInPlay(u16),
    /// That round is due already, or has begun.
    AlreadyCalled,
    /// The tournament is over.
    Over,
    /// No round has such a board.
    NoSuchBoard,
    /// That board has no game in play on the host.
    NotInPlay,
    /// Things already stand as was asked.
    Unchanged,
    /// The log has [`MAX_FACTS`](crate::MAX_FACTS) facts, and takes only its end.
    LogFull,
    /// No host would log this here: an illegal pairing, say, or a second beginning.
    Inconsistent,
}

/// A log that does not fold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidLog {
    /// The first fact that does not fit, from 0. Those before it do.
    pub position: usize,
    /// Why it does not.
    pub refusal: Refusal,
}
