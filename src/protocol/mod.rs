//! What hosts and clients say to one another. It speaks of ids, never of entities.
//!
//! Bincode numbers variants and fields by their order. So that older clients keep working, a type
//! that travels may gain variants at its end and change in no other way; see `docs/protocol.md`.

mod codec;
mod facts;
mod link;
mod messages;
mod name;
mod owner;
mod peers;
mod words;

pub use codec::{LONGEST_CLIENT_MESSAGE, LONGEST_HOST_MESSAGE, decode, encode};
pub use facts::{Action, AiSettings, Fact, GameId, Participant, Refusal, Request, Seat, Setup};
pub use link::{FarEnd, Link, link};
pub use messages::{
    Challenge, ChallengeEnd, ChallengeId, ClientMessage, HostMessage, PlayerId, PlayerInfo,
    Rejection, Terms, VERSIONS, Versions,
};
pub use name::{LONGEST_NAME, NameError, clean_name, name_key};
pub use owner::{
    Bind, DEFAULT_PORT, Disconnect, DiskFault, Downstream, ListenError, Order, Report, SavedGame,
    StorageTrouble, Unreadable, Upstream,
};
pub use peers::{FromNet, ToNet};
