//! Refusals and failures travel as codes. Here each becomes a sentence that names its cause.

use tengen_text::{Phrase, phrase};

use super::{
    DiskFault, MAX_NAME_LENGTH, MAX_OPEN_TOURNAMENTS, NameError, Refusal, Rejection, VERSIONS,
    tournament_words::describe_refusal,
};

impl From<Refusal> for Phrase {
    fn from(refusal: Refusal) -> Phrase {
        match refusal {
            Refusal::NotUnderstood => phrase!("refusal-not-understood"),
            Refusal::NotYourGame => phrase!("refusal-not-your-game"),
            Refusal::NotYourTurn => phrase!("refusal-not-your-turn"),
            Refusal::Stale => phrase!("refusal-stale"),
            Refusal::Illegal(why) => why.into(),
            Refusal::NothingToUndo => phrase!("refusal-nothing-to-undo"),
            Refusal::UndoIsOffline => phrase!("refusal-undo-is-offline"),
            Refusal::FalseClaim => phrase!("refusal-false-claim"),
            Refusal::TooFast => phrase!("refusal-too-fast"),
            Refusal::BadRules(error) => error.into(),
            Refusal::PlayerGone => phrase!("refusal-player-gone"),
            Refusal::PlayerBusy => phrase!("refusal-player-busy"),
            Refusal::YouAreBusy => phrase!("refusal-you-are-busy"),
            Refusal::OwnChallenge => phrase!("refusal-own-challenge"),
            Refusal::ChallengeGone => phrase!("refusal-challenge-gone"),
            Refusal::TooManyChallenges => phrase!("refusal-too-many-challenges"),
            Refusal::BadClock => phrase!("refusal-bad-clock"),
            Refusal::Paused => phrase!("refusal-paused"),
            Refusal::SeatIsHeld => phrase!("refusal-seat-is-held"),
            Refusal::OfferGone => phrase!("refusal-offer-gone"),
            Refusal::AlreadyOffered => phrase!("refusal-already-offered"),
            Refusal::NotInRatedGame => phrase!("refusal-not-in-rated-game"),
            Refusal::GameGone => phrase!("refusal-game-gone"),
            Refusal::TooManyAdjourned => phrase!("refusal-too-many-adjourned"),
            Refusal::TooLateToAbort => phrase!("refusal-too-late-to-abort"),
            Refusal::ChatIsOff => phrase!("chat-off"),
            Refusal::ChatTooLong(limit) => phrase!("refusal-chat-too-long", limit = limit),
            Refusal::Tournament(refusal) => describe_refusal(refusal),
            Refusal::TournamentGone => phrase!("tournament-gone"),
            Refusal::TooManyTournaments => {
                phrase!("tournament-too-many", limit = MAX_OPEN_TOURNAMENTS)
            }
            Refusal::NeedsClock => phrase!("tournament-needs-clock"),
            Refusal::InAnotherTournament => phrase!("tournament-in-another"),
            Refusal::NotInTournamentGame => phrase!("tournament-not-in-game"),
            Refusal::BadName(error) => error.into(),
            Refusal::UnknownName => phrase!("tournament-unknown-name"),
            Refusal::ProtectedName => phrase!("tournament-protected-name"),
            Refusal::BadMove(number) => phrase!("tournament-bad-move", number = number),
            Refusal::ResultAgainstMoves => phrase!("tournament-result-against-moves"),
        }
    }
}

impl From<NameError> for Phrase {
    fn from(error: NameError) -> Phrase {
        match error {
            NameError::Empty => phrase!("name-empty"),
            NameError::TooLong => phrase!("name-too-long", limit = MAX_NAME_LENGTH),
            NameError::HiddenCharacter => phrase!("name-hidden-character"),
        }
    }
}

impl From<Rejection> for Phrase {
    fn from(rejection: Rejection) -> Phrase {
        match rejection {
            Rejection::Version(host) if host.oldest > VERSIONS.newest => {
                phrase!("version-host-newer")
            }
            Rejection::Version(_) => phrase!("version-host-older"),
            Rejection::Name(error) => error.into(),
            Rejection::NameTaken => phrase!("name-taken"),
            Rejection::NameOverLimit(limit) => phrase!("name-too-long", limit = limit),
            Rejection::NeedsPassword => phrase!("join-needs-password"),
            Rejection::WrongPassword => phrase!("join-wrong-password"),
            Rejection::Full => phrase!("join-full"),
            Rejection::Banned => phrase!("join-banned"),
            Rejection::TooManyTries => phrase!("join-too-many-tries"),
            Rejection::TooManyFromAddress => phrase!("join-too-many-from-address"),
            Rejection::Storage => phrase!("join-storage"),
            Rejection::LocalOnly => phrase!("join-local-only"),
            Rejection::LinkWithdrawn => phrase!("join-link-withdrawn"),
            Rejection::NeedsLink => phrase!("join-needs-link"),
            Rejection::Kicked => phrase!("connection-kicked"),
            Rejection::Replaced => phrase!("connection-replaced"),
        }
    }
}

/// As a host's guests hear of it, with no path.
impl From<DiskFault> for Phrase {
    fn from(fault: DiskFault) -> Phrase {
        match fault {
            DiskFault::Full => phrase!("fault-full"),
            DiskFault::ReadOnly => phrase!("fault-read-only"),
            DiskFault::Other(cause) => phrase!("fault-other", cause = cause),
        }
    }
}
