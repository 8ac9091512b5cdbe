//! The arguments of `tengen-server tournament`.

use tengen_rules::Seat;
use tengen_tournament::{BoardId, DEFAULT_COUNTDOWN_SECONDS, GameResult};

use crate::{options::RuleOptions, protocol::TimeControl};

#[derive(clap::Subcommand)]
pub enum TournamentCommand {
    /// Create a tournament that takes entries, and print its id
    Create(CreateOptions),
    /// Close the entries, and count down to the first round
    Start {
        id: u64,
        /// Play this many rounds of a Swiss, whatever it was created with
        #[arg(long, value_name = "N")]
        rounds: Option<u16>,
    },
    /// Give the word for the next round
    Next { id: u64 },
    /// Make each round wait for `next`, and stop a countdown
    Hold { id: u64 },
    /// Let rounds follow by themselves
    Resume { id: u64 },
    /// Pair no more rounds; the games in play go on
    End { id: u64 },
    /// Enter a player, who need not be online
    Enter {
        #[command(flatten)]
        player: PlayerOptions,
        /// Their games are played on a real board
        #[arg(long)]
        real_board: bool,
    },
    /// Have a player sit the next round out
    SitOut(PlayerOptions),
    /// Withdraw a player, who may return
    Withdraw(PlayerOptions),
    /// Take a player out until an organiser brings them back
    Remove(PlayerOptions),
    /// Bring a player back for the next round
    Return(PlayerOptions),
    /// Move a player's games to a real board from the next round on
    RealBoard {
        #[command(flatten)]
        player: PlayerOptions,
        /// Move them back to the server
        #[arg(long)]
        off: bool,
    },
    /// Set or correct a result; a game in play ends with it
    Result {
        #[command(flatten)]
        place: BoardOptions,
        result: ResultName,
    },
    /// Add time to the clocks of a game in play
    AddTime {
        #[command(flatten)]
        place: BoardOptions,
        seconds: u32,
        /// Only to this player's clock
        #[arg(long)]
        seat: Option<SeatName>,
    },
    /// Enter a game that was played on a real board
    EnterGame {
        #[command(flatten)]
        place: BoardOptions,
        result: ResultName,
        /// Its moves from Black's first, such as "h8 i9 j10"
        #[arg(long)]
        moves: Option<String>,
        /// Who had Black once the opening was over
        #[arg(long, value_name = "SEAT", default_value = "first")]
        black: SeatName,
    },
    /// List every tournament, with its id
    List {
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the standings
    Standings {
        id: u64,
        /// As JSON, with every round's pairings
        #[arg(long, conflicts_with_all = ["csv", "html"])]
        json: bool,
        /// As CSV, for a spreadsheet
        #[arg(long, conflicts_with = "html")]
        csv: bool,
        /// As a page to print, with the crosstable
        #[arg(long)]
        html: bool,
    },
    /// Print a round's boards and their results
    Pairings {
        id: u64,
        /// [default: the last that has begun]
        #[arg(long, value_name = "N")]
        round: Option<u16>,
    },
    /// Print what the organisers have done
    Log { id: u64 },
}

#[derive(clap::Args)]
pub struct CreateOptions {
    /// How the rounds are paired
    #[arg(long, ignore_case = true)]
    pub system: SystemName,
    /// The rounds of a Swiss [default: one more than a knockout would need]
    #[arg(long, value_name = "N")]
    pub rounds: Option<u16>,
    /// MINUTES, MINUTES+SECONDS or SECONDS/move
    #[arg(long)]
    pub clock: TimeControl,
    /// [default: the name of the system]
    #[arg(long)]
    pub title: Option<String>,
    /// Its games change the players' ratings
    #[arg(long)]
    pub rated: bool,
    /// Players may enter a Swiss by themselves after its start
    #[arg(long)]
    pub late_entries: bool,
    /// Each round after the first waits for `tournament next`
    #[arg(long)]
    pub hold: bool,
    /// The time from when a round is due until it starts
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_COUNTDOWN_SECONDS)]
    pub countdown: u16,
    #[command(flatten)]
    pub rules: RuleOptions,
}

#[derive(clap::Args)]
pub struct PlayerOptions {
    pub id: u64,
    pub name: String,
}

#[derive(clap::Args)]
pub struct BoardOptions {
    pub id: u64,
    pub round: u16,
    /// Its number, as `tournament pairings` prints it
    pub board: u16,
}

impl BoardOptions {
    pub fn board_id(&self) -> BoardId {
        BoardId { round: self.round, number: self.board }
    }
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum SystemName {
    Swiss,
    RoundRobin,
    DoubleRoundRobin,
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum SeatName {
    /// The player who opens
    First,
    /// The player who replies
    Second,
}

impl From<SeatName> for Seat {
    fn from(name: SeatName) -> Seat {
        match name {
            SeatName::First => Seat::First,
            SeatName::Second => Seat::Second,
        }
    }
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum ResultName {
    /// The player who opens wins; also 1-0
    #[value(alias = "1-0")]
    First,
    /// The player who replies wins; also 0-1
    #[value(alias = "0-1")]
    Second,
    /// Each has half a point
    Draw,
    /// The player who opens wins, as the other did not come
    FirstByForfeit,
    /// The player who replies wins, as the other did not come
    SecondByForfeit,
    /// Neither came, and neither scores
    DoubleForfeit,
}

impl From<ResultName> for GameResult {
    fn from(name: ResultName) -> GameResult {
        match name {
            ResultName::First => GameResult::Won(Seat::First),
            ResultName::Second => GameResult::Won(Seat::Second),
            ResultName::Draw => GameResult::Drawn,
            ResultName::FirstByForfeit => GameResult::WonByForfeit(Seat::First),
            ResultName::SecondByForfeit => GameResult::WonByForfeit(Seat::Second),
            ResultName::DoubleForfeit => GameResult::DoubleForfeit,
        }
    }
}
