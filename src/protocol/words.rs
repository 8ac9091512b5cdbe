//! Refusals and failures travel as codes. Here each becomes a sentence that names its cause.

use tengen_text::{Phrase, phrase};

use super::{
    Disconnect, DiskFault, ListenError, MAX_NAME_LENGTH, NameError, Refusal, Rejection,
    RouterError, StorageError, Unreadable, VERSIONS,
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
            Rejection::Kicked => phrase!("connection-kicked"),
            Rejection::Replaced => phrase!("connection-replaced"),
        }
    }
}

impl From<ListenError> for Phrase {
    fn from(error: ListenError) -> Phrase {
        match error {
            ListenError::PortInUse(port) => phrase!("listen-port-in-use", port = port),
            ListenError::PortDenied(port) => phrase!("listen-port-denied", port = port),
            ListenError::NotOurAddress(ip) => phrase!("listen-not-ours", address = ip.to_string()),
            ListenError::Storage(fault) => phrase!("listen-storage", why = phrase!(fault)),
            ListenError::DamagedKey(path) => phrase!("listen-damaged-key", path = path.as_path()),
            ListenError::Other(cause) => phrase!("socket-failed", cause = cause),
        }
    }
}

impl From<Disconnect> for Phrase {
    fn from(why: Disconnect) -> Phrase {
        match why {
            Disconnect::BadAddress(text) if text.is_empty() => phrase!("join-no-address"),
            Disconnect::BadAddress(text) => phrase!("join-bad-address", address = text),
            Disconnect::UnknownHost(name) => phrase!("join-unknown-host", address = name),
            Disconnect::NoAnswer(address) => phrase!("join-no-answer", address = address),
            Disconnect::Busy => phrase!("join-busy"),
            Disconnect::UdpBlocked(port) => phrase!("join-udp-blocked", port = port),
            Disconnect::Changed(_) => phrase!("join-changed"),
            Disconnect::Rejected(why) => why.into(),
            Disconnect::Lost => phrase!("connection-lost"),
            Disconnect::ProtocolError => phrase!("connection-nonsense"),
            Disconnect::Socket(cause) => phrase!("socket-failed", cause = cause),
        }
    }
}

impl From<Unreadable> for Phrase {
    fn from(why: Unreadable) -> Phrase {
        match why {
            Unreadable::Damaged => phrase!("save-damaged"),
            Unreadable::Newer => phrase!("save-newer"),
        }
    }
}

impl From<StorageError> for Phrase {
    fn from(trouble: StorageError) -> Phrase {
        match trouble {
            StorageError::InUse(path) => phrase!("storage-in-use", path = path.as_path()),
            StorageError::Newer(path) => phrase!("storage-newer", path = path.as_path()),
            StorageError::Damaged { path, cause } => {
                phrase!("storage-damaged", path = path.as_path(), cause = cause)
            }
            StorageError::SetAside { kept, cause } => {
                let what = phrase!("storage-set-aside", path = kept.as_path());
                phrase!("storage-with-cause", what = what, cause = cause)
            }
            StorageError::Unwritable { path, cause } => match cause {
                // With no path, so that every file on that disk makes the same one warning.
                DiskFault::Full => phrase!("storage-full"),
                DiskFault::ReadOnly => phrase!("storage-read-only", path = path.as_path()),
                DiskFault::Other(cause) => {
                    phrase!("storage-unwritable", path = path.as_path(), cause = cause)
                }
            },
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

impl From<RouterError> for Phrase {
    fn from(error: RouterError) -> Phrase {
        match error {
            RouterError::NotFound => phrase!("router-not-found"),
            RouterError::Refused(cause) => phrase!("router-refused", cause = cause),
            RouterError::NotPublic(ip) => phrase!("router-not-public", address = ip.to_string()),
        }
    }
}
