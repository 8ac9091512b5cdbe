//! What hosts and clients say to one another. It speaks of ids, never of entities.
//!
//! Bincode numbers variants and fields by their order. Any change to a type that travels raises
//! `VERSIONS`; see `docs/protocol.md`.

mod clock;
mod codec;
mod facts;
mod hosting;
mod identity;
mod link;
mod lobby;
mod messages;
mod name;
mod owner;
mod peers;
mod status;
mod trust;
mod words;

pub use clock::TimeControl;
pub use codec::{MAX_HOST_MESSAGE_BYTES, decode, encode};
pub use facts::{
    Action, AiSettings, Fact, GameId, Participant, Refusal, Request, Seat, Setup, Start,
};
pub use hosting::{Admin, Bind, DEFAULT_PORT, HostConfig, Limits, address_group};
pub use identity::GameIdentity;
pub use link::{HostEnd, Link, link};
pub use lobby::{
    AdjournedGame, Browsing, Challenge, ChallengeEnd, ChallengeId, ChatLine, LobbyPage, Opponent,
    PAGE_LENGTH, PastGame, PlayerInfo, Rating, Room, Terms,
};
pub use messages::{Admission, ClientMessage, Hello, HostMessage, Rejection, VERSIONS, Versions};
pub use name::{MAX_CHAT_LENGTH, MAX_NAME_LENGTH, NameError, clean_chat, clean_name, name_key};
pub use owner::{
    Disconnect, DiskFault, Downstream, HostCommand, HostEvent, ListenError, Opened, RouterError,
    SavedGame, StorageError, Unreadable, Upstream,
};
pub use peers::{ConnectionId, FromNet, ListenConfig, ToNet};
pub use status::{Absence, Offer, Status};
pub use trust::{Fingerprint, HostKey, Secret};
