//! Players only make requests, which the host turns into facts or refuses.

use serde::{Deserialize, Serialize};
use tengen_rules::{IllegalMove, RulesError, Seat, Step};

use super::{GameId, NameError, Offer};

/// A player's request to act in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// The game that the asker is at.
    pub game: GameId,
    /// The seat to act for, which the asker must hold.
    pub seat: Seat,
    /// The revision that the asker saw, which makes a double click or a late AI answer harmless.
    pub revision: u32,
    /// What is asked for.
    pub action: Action,
}

/// What a player can ask to do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Places a stone, passes, or takes a step of an opening.
    Take(Step),
    /// Takes back a move with nobody's consent, in a game with no network.
    Undo,
    /// Gives the game up.
    Resign,
    /// White claims the win for Black's foul.
    ClaimFoul,
    /// Claims the win against an opponent whose seat is no longer held.
    ClaimWin,
    /// Makes an offer to the opponent.
    Offer(Offer),
    /// Accepts the opponent's offer, if it is still this one.
    Accept(Offer),
    /// Refuses the opponent's offer.
    Decline,
    /// Ends a networked game with no result, until both players have acted.
    Abort,
    /// Tells of a hint or a warning in a game against the AI, which the host could not know of.
    DeclareAid,
}

/// Why the host has refused a message. Only the asker is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The message does not decode, or makes no sense in this kind of game.
    NotUnderstood,
    /// The asker is not at that game, or does not hold that seat.
    NotYourGame,
    /// The other seat is to act.
    NotYourTurn,
    /// The board has changed since the request was made.
    Stale,
    /// The rules do not allow it.
    Illegal(IllegalMove),
    /// The asker has taken no step that could be undone.
    NothingToUndo,
    /// A networked game has offers to take back, and no undo.
    UndoIsOffline,
    /// There is no foul for the asker to claim.
    FalseClaim,
    /// The asker has sent too many messages in a short time.
    TooFast,
    /// The rules in a challenge do not go together.
    BadRules(RulesError),
    /// That player is not in the lobby.
    PlayerGone,
    /// That player is in a game, or the host's AI has all the games that it can play.
    PlayerBusy,
    /// The asker is in a game.
    YouAreBusy,
    /// The asker has challenged themselves.
    OwnChallenge,
    /// The challenge has ended, or is not the asker's to accept.
    ChallengeGone,
    /// The asker has as many open challenges as a player may.
    TooManyChallenges,
    /// The time control in a challenge is out of range.
    BadClock,
    /// The game is adjourned, or the host cannot store anything.
    Paused,
    /// No win can be claimed, because the opponent is present or their seat is still held.
    SeatIsHeld,
    /// The opponent has no such offer open.
    OfferGone,
    /// The asker may make no further offer on this move.
    AlreadyOffered,
    /// A rated game allows neither hints nor an AI.
    NotInRatedGame,
    /// The host has no such game that the asker may see.
    GameGone,
    /// The asker must finish an adjourned game before starting another.
    TooManyAdjourned,
    /// The host has switched chat off.
    ChatIsOff,
    /// The line is longer than this many characters, the most that this host takes.
    ChatTooLong(u16),
    /// Both players have acted.
    TooLateToAbort,
    /// The tournament's own rules do not allow it.
    Tournament(tengen_tournament::Refusal),
    /// The host has no such tournament.
    TournamentGone,
    /// The host has as many open tournaments as it takes.
    TooManyTournaments,
    /// A tournament's games must be timed.
    NeedsClock,
    /// The player is still in another tournament.
    InAnotherTournament,
    /// A tournament game is not aborted, adjourned or taken back, and has no hints.
    NotInTournamentGame,
    /// The name that an organiser has typed is not a valid one.
    BadName(NameError),
    /// Nobody has that name on this host.
    UnknownName,
    /// An organiser cannot kick, ban or release the host or an organiser.
    ProtectedName,
    /// The move of this number, from 1, cannot be played in a game from a real board.
    BadMove(u16),
    /// The moves of such a game end with another result than the one given.
    ResultAgainstMoves,
}

impl From<tengen_tournament::Refusal> for Refusal {
    fn from(refusal: tengen_tournament::Refusal) -> Refusal {
        Refusal::Tournament(refusal)
    }
}
