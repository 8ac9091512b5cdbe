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
pub use codec::{LONGEST_HOST_MESSAGE, decode, encode};
pub use facts::{
    Action, AiSettings, Fact, GameId, Participant, Refusal, Request, Seat, Setup, Start,
};
pub use hosting::{Admin, Bind, DEFAULT_PORT, Hosting, Limits, site};
pub use identity::GameIdentity;
pub use link::{FarEnd, Link, link};
pub use lobby::{
    AdjournedGame, Browsing, Challenge, ChallengeEnd, ChallengeId, ChatLine, LobbyPage,
    PAGE_LENGTH, PastGame, PlayerInfo, Rank, Rival, Room, Terms,
};
pub use messages::{Admission, ClientMessage, Hello, HostMessage, Rejection, VERSIONS, Versions};
pub use name::{LONGEST_CHAT, LONGEST_NAME, NameError, clean_chat, clean_name, name_key};
pub use owner::{
    Disconnect, DiskFault, Downstream, ListenError, Opened, Order, Report, RouterError, SavedGame,
    StorageTrouble, Unreadable, Upstream,
};
pub use peers::{FromNet, Listing, PlayerId, ToNet};
pub use status::{Absence, Offer, Status};
pub use trust::{Fingerprint, HostKey, Secret};
