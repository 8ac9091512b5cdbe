//! The commands that a manager can send.

use tengen_gomocup::Pair;
use tengen_rules::Size;

/// What a list of points is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Swap2,
    Soosyrv(SoosyrvStep),
    Block,
    Unblock,
    QueryDatabase,
}

/// `yxswap2step1` to `yxswap2step3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swap2Step {
    Open,
    AfterThree,
    AfterFive,
}

/// `yxsoosorvstep1` to `yxsoosorvstep6`. Two of them are told the number of fifth moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoosyrvStep {
    Open,
    FirstSwap,
    Fourth,
    SecondSwap(u8),
    Offer(u8),
    Pick,
}

#[derive(Debug, PartialEq)]
pub enum Command {
    /// Only Yixin-Board gives `START` two numbers.
    Start {
        size: Size,
        is_yixin: bool,
    },
    Restart,
    Begin,
    Turn(Pair),
    Play(Pair),
    TakeBack(Pair),
    /// `BOARD` or `yxboard`: each stone with whether it is the engine's own.
    Stones {
        is_yixin: bool,
        list: Vec<(Pair, bool)>,
    },
    Points(Purpose, Vec<Pair>),
    Info(String, String),
    About,
    End,
    Stop,
    ShowForbidden,
    ShowInfo,
    BestMoves(usize),
    ClearHash,
    YixinSwap2(Swap2Step),
    /// Play this many stones, so that the side to move stands as near to the score as possible.
    Balance {
        stones: u32,
        score: i32,
    },
    Defend,
    UnblockAll,
}

impl Command {
    /// Whether it shows that the manager is Yixin-Board.
    pub fn shows_yixin(&self) -> bool {
        match *self {
            Command::Start { is_yixin, .. } | Command::Stones { is_yixin, .. } => is_yixin,
            Command::Points(purpose, _) => purpose != Purpose::Swap2,
            Command::ShowForbidden
            | Command::ShowInfo
            | Command::BestMoves(_)
            | Command::YixinSwap2(_)
            | Command::Balance { .. }
            | Command::Defend => true,
            _ => false,
        }
    }
}
