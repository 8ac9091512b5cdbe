//! What hosts and clients say to one another. It speaks of ids, never of entities.
//!
//! Bincode numbers variants and fields by their order. Adding a message touches:
//!
//! 1. [`ClientMessage`] or [`HostMessage`], where the new variant goes last.
//! 2. [`VERSIONS`], which any change to a type that travels raises.
//! 3. Its handler: `serve` in `host/dispatch.rs`, or `Session::apply` in `client/messages.rs`. A
//!    new [`Action`] is handled in `host/referee.rs`, and a new [`Fact`] in `game/replay.rs` and
//!    `game/apply.rs`. Facts are also stored, as JSON.
//! 4. For a new [`Refusal`] or [`Rejection`], its phrase in `words.rs` and in `assets/locales`.
//! 5. The pinned bytes: `tests/it/wire.rs`, and the new version's sample in `tests/samples`.
//! 6. The manual's page on the protocol.

#![warn(missing_docs)]

mod clock;
mod codec;
mod facts;
mod identity;
mod live;
mod lobby;
mod messages;
mod name;
mod organiser;
mod requests;
mod status;
mod tournament;
mod tournament_words;
mod trust;
mod words;

pub use clock::TimeControl;
pub use codec::{MAX_HOST_MESSAGE_BYTES, decode, encode};
pub use facts::{AiSettings, EngineSettings, Fact, GameId, Participant, Setup, Start};
pub use identity::GameIdentity;
pub use live::{LiveBoard, LiveGame, MAX_LIVE_GAMES, MAX_WATCHED_BOARDS, SeatRating, Snapshot};
pub use lobby::{
    AdjournedGame, Browsing, Challenge, ChallengeEnd, ChallengeId, ChatLine, LobbyPage, Opponent,
    PAGE_LENGTH, PastGame, PlayerInfo, PlayerOrder, Rating, Room, Terms,
};
pub use messages::{
    Admission, ClientMessage, DEFAULT_PORT, DiskFault, Hello, HostMessage, Rejection, VERSIONS,
    Versions,
};
pub use name::{MAX_CHAT_LENGTH, MAX_NAME_LENGTH, NameError, clean_chat, clean_name, name_key};
pub use organiser::{Organised, OrganiserAct, RealBoardGame, TournamentAct};
pub use requests::{Action, Refusal, Request};
pub use status::{Absence, Offer, Status};
pub use tournament::{
    Assignment, GAMES_PAGE_BYTES, GamesPage, LogPage, MAX_LISTED_TOURNAMENTS, MAX_OPEN_TOURNAMENTS,
    OwnEntry, TournamentGame, TournamentId, TournamentNotice, TournamentSetup, TournamentSummary,
};
pub use tournament_words::{
    describe_act, describe_end, describe_phase, describe_system, export_headings, result_text,
};
pub(crate) use trust::derive_key;
pub use trust::{Fingerprint, LinkSecret, Secret};
