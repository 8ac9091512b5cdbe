//! The messages that cross the network.

use serde::{Deserialize, Serialize};
use tengen_rules::{Rule, Seat};
use tengen_tournament::{Attendance, BoardId};

use super::{
    Browsing, Challenge, ChallengeEnd, ChallengeId, ChatLine, Fact, GameId, GamesPage, LiveBoard,
    LiveGame, LobbyPage, LogPage, NameError, Opponent, Organised, OrganiserAct, PastGame, Rating,
    Refusal, Request, Room, SeatRating, Secret, Status, Terms, TournamentId, TournamentNotice,
    TournamentSummary,
};

/// The port that a host listens on unless it is given another, for TCP and UDP alike.
pub const DEFAULT_PORT: u16 = 15150;

/// A build speaks one version of the protocol. The range is part of a frame that never changes.
pub const VERSIONS: Versions = Versions { oldest: 2, newest: 2 };

/// A range of versions of the protocol. It is the first thing that a client sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versions {
    /// The first version in the range.
    pub oldest: u16,
    /// The last version in the range.
    pub newest: u16,
}

impl Versions {
    /// The newest version in both ranges, if they overlap.
    pub fn newest_shared_with(self, other: Versions) -> Option<u16> {
        Some(self.newest.min(other.newest))
            .filter(|&newest| newest >= self.oldest.max(other.oldest))
    }
}

/// A request to join. It travels only inside TLS, after the client's `Versions`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// The name to play under.
    pub name: String,
    /// What proves that name to this host.
    pub secret: Secret,
    /// The host's password; empty for none.
    pub password: String,
    /// The secret of the link by which the client comes, if it has one.
    pub link: Option<super::LinkSecret>,
}

/// The answer to `Hello`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Admission {
    /// The client is in, and the stream now carries the game. This is a netcode connect token with
    /// which to move to UDP, and is empty for a client that has come through iroh or by WebSocket.
    Token(Vec<u8>),
    /// The client may not join.
    Rejected(Rejection),
}

/// Why a host turns a client away, when it joins or later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    /// The two share no version. These are the ones that the host speaks.
    Version(Versions),
    /// The name is not a valid one.
    Name(NameError),
    /// The name belongs to another secret.
    NameTaken,
    /// The name is longer than this many characters, the most that this host allows.
    NameOverLimit(u16),
    /// The host has a password, and none was given.
    NeedsPassword,
    /// The password is not the host's.
    WrongPassword,
    /// The host has as many players as it takes.
    Full,
    /// The name or the address is banned.
    Banned,
    /// Too many wrong passwords have come from this address.
    TooManyTries,
    /// This address has too many players, or has joined too often.
    TooManyFromAddress,
    /// The host cannot store anything just now.
    Storage,
    /// The administrator has removed the player.
    Kicked,
    /// The same player has joined again, from elsewhere.
    Replaced,
    /// The host admits only its own networks and VPNs.
    LocalOnly,
    /// The link's secret is not the present one.
    LinkWithdrawn,
    /// Only the holders of the host's link get in.
    NeedsLink,
}

/// What a client sends to a host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClientMessage {
    /// Opens a challenge or a seek.
    Challenge {
        /// Who may accept it.
        to: Opponent,
        /// The game that it proposes.
        terms: Terms,
    },
    /// Accepts a challenge to us, or a seek.
    Accept(ChallengeId),
    /// Refuses a challenge, or withdraws one's own.
    Decline(ChallengeId),
    /// Acts in the game that we are at.
    Play(Request),
    /// Leaves the table, which loses a networked game in play, or aborts it if it may be.
    Leave(GameId),
    /// Asks for the whole log of the game that we are at.
    AskLog(GameId),
    /// Takes our seat in a game, or else watches it. It may be over.
    Sit(GameId),
    /// Asks for a page of the lobby and its changes, and for the lobby's chat.
    Browse(Browsing),
    /// Says a line in a room.
    Chat(Room, String),
    /// Asks for the best-rated players under a rule.
    AskLeaders(Rule),
    /// Asks for the ratings and the last finished games of the player of this name.
    AskHistory(String),
    /// Starts or stops `LiveGames`. A connection begins without them.
    FollowGames(bool),
    /// Asks for a tournament's log from its start, and for each later fact; `None` stops that.
    FollowTournament(Option<TournamentId>),
    /// With `Playing`, enters a tournament or returns to it. Otherwise sits out or withdraws.
    Attend(TournamentId, Attendance),
    /// An organiser's act. `Organised` answers each, in order.
    Organise(OrganiserAct),
    /// Asks for `Boards` of these networked games, in the place of any asked for before.
    WatchBoards(Vec<GameId>),
    /// Asks for a page of a tournament's finished games, from this board on.
    AskTournamentGames(TournamentId, BoardId),
}

/// What a host sends to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostMessage {
    /// The first message of a connection.
    Welcome {
        /// The version of the protocol that the host speaks.
        version: u16,
        /// The receiver's name, as it was first written.
        you: String,
        /// What the host calls itself.
        title: String,
        /// Whether `Seated` follows, for a game of theirs in play, or for a friend link's game.
        has_game: bool,
    },
    /// The host is about to disconnect, and trying again would not help.
    Rejected(Rejection),
    /// The page that was asked for with `Browse`, and again whenever it changes.
    Lobby(LobbyPage),
    /// A new challenge from the receiver, or to them.
    Challenge(Challenge),
    /// One of those challenges has ended.
    ChallengeEnded(ChallengeId, ChallengeEnd),
    /// The receiver is at this game from here on, and has left any other.
    Seated {
        /// Its number.
        game: GameId,
        /// The seats that the receiver holds; none for a spectator.
        seats: Vec<Seat>,
        /// Its facts so far.
        log: Vec<Fact>,
    },
    /// The next fact of the receiver's game.
    Fact(GameId, Fact),
    /// The new status of the receiver's game.
    Status(GameId, Status),
    /// The answer to `AskLog`.
    Log(GameId, Vec<Fact>),
    /// One of the receiver's messages was refused.
    Refused(Refusal),
    /// A line that was said in one of the receiver's rooms.
    Chat(ChatLine),
    /// The answer to `AskLeaders`: names and ratings, best first, with settled ratings before the rest.
    Leaders(Rule, Vec<(String, Rating)>),
    /// The second answer to `AskHistory`, newest first.
    History(String, Vec<PastGame>),
    /// All play is paused for this reason, or goes on again.
    Storage(Option<DiskFault>),
    /// The host is closing. Games in play are adjourned until it is back.
    Closing,
    /// A game of the receiver's that ended while they were away. It is sent once, after `Welcome`.
    Missed {
        /// The seat that they had.
        seat: Seat,
        /// All of its facts.
        log: Vec<Fact>,
        /// When it ended, in seconds since 1970.
        played_at: i64,
    },
    /// Some of the games in play, for those who have sent `FollowGames`, whenever they change.
    LiveGames(Vec<LiveGame>),
    /// The ratings in the receiver's game, by seat: after `Seated`, and after a rated game's end.
    SeatRatings(GameId, [Option<SeatRating>; 2]),
    /// The first answer to `AskHistory`: that player's rating under each rule that they have one in.
    PlayerRatings(String, Vec<(Rule, Rating)>),
    /// The host's tournaments: after `Welcome` if it has any, and whenever the list changes.
    Tournaments(Vec<TournamentSummary>),
    /// The next facts of the tournament that the receiver follows.
    TournamentLog(LogPage),
    /// Something that concerns the receiver, whether or not they follow that tournament.
    TournamentNotice(TournamentNotice),
    /// The answer to `AskTournamentGames`.
    TournamentGames(GamesPage),
    /// Whether the receiver is an organiser: after `Welcome` if they are, and when that changes.
    Organiser(bool),
    /// The answer to `Organise`.
    Organised(Result<Organised, Refusal>),
    /// The watched games: all of them after `WatchBoards`, and then those that have changed.
    Boards(Vec<LiveBoard>),
}

/// Why a disk cannot be written. A host tells its guests, so it names no path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiskFault {
    /// The disk or the user's quota is full.
    Full,
    /// The disk is read-only, or writing is not permitted.
    ReadOnly,
    /// Any other cause, in the system's words.
    Other(String),
}
