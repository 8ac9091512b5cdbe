//! The opening rules. Each is a script of stages, and a zone for each of its stones.

use serde::{Deserialize, Serialize};

use crate::{
    Color::{self, Black, White},
    Rule, Size, Zone,
};

/// An opening rule: how the first stones are laid, and how the players get their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Opening {
    /// The first stone goes anywhere
    #[default]
    Free,
    /// The first stone goes on the centre
    #[cfg_attr(feature = "clap", value(alias = "center"))]
    Centre,
    /// As centre, and the third stone goes outside the central 5x5
    Pro,
    /// As centre, and the third stone goes outside the central 7x7
    LongPro,
    /// One player lays three stones, and the other chooses a colour
    Swap,
    /// One player lays one stone, and the other chooses a colour
    Swap1,
    /// As swap, but the chooser may add two stones and hand the choice back
    Swap2,
    /// One of the 26 openings, a swap, and two fifth moves on offer
    Rif,
    /// As rif, but the opener names the number of fifth moves
    Yamaguchi,
    /// As rif, but White names up to eight fifth moves, and Black may swap
    Soosyrv8,
    /// A swap after each of five stones, or ten fifth moves on offer
    Taraguchi10,
}

/// The colour in a stage says who acts: the player who holds it at that time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningStage {
    /// The next stone, of whichever colour is to move.
    Lay(Color),
    /// The same, in a zone that holds on this branch of the script alone.
    LayIn(Color, Zone),
    Choose(Color),
    /// Chooses a colour, or defers and goes on with the other script.
    Fork(Color, &'static [OpeningStage]),
    /// Names the number of fifth moves, up to this many.
    Name(Color, u8),
    /// Black offers so many fifth moves, or as many as were named.
    Offer(Option<u8>),
    Pick,
}

/// The rule itself sets no limit. Any four stones leave over fifty distinct points to offer.
const MAX_YAMAGUCHI_OFFERS: u8 = 12;

impl Opening {
    /// Every opening rule.
    pub const ALL: [Opening; 11] = {
        use Opening::*;
        [Free, Centre, Pro, LongPro, Swap, Swap1, Swap2, Rif, Yamaguchi, Soosyrv8, Taraguchi10]
    };

    /// Whether it can be played on this board.
    /// An opening that uses the centre needs an odd board of at least 15 lines.
    pub fn fits(self, size: Size) -> bool {
        self.zone(0) == Zone::Anywhere || (size.lines() % 2 == 1 && size.lines() >= 15)
    }

    /// The opening that players expect with a rule, unless they choose another.
    pub fn customary(rule: Rule, size: Size) -> Opening {
        if rule == Rule::Renju && Opening::Centre.fits(size) {
            Opening::Centre
        } else {
            Opening::Free
        }
    }

    /// Whether the fifth move is, or can be, picked from several on offer.
    pub fn has_offers(self) -> bool {
        matches!(self, Opening::Rif | Opening::Yamaguchi | Opening::Soosyrv8 | Opening::Taraguchi10)
    }

    /// Where the next stone may go when so many are on the board.
    pub(crate) fn zone(self, stones: usize) -> Zone {
        use Zone::*;
        let zones: &[Zone] = match self {
            Opening::Free | Opening::Swap | Opening::Swap1 | Opening::Swap2 => &[],
            Opening::Centre => &[Within(0)],
            Opening::Pro => &[Within(0), Anywhere, Outside(2)],
            Opening::LongPro => &[Within(0), Anywhere, Outside(3)],
            Opening::Rif | Opening::Yamaguchi | Opening::Soosyrv8 => {
                &[Within(0), Within(1), Within(2)]
            }
            Opening::Taraguchi10 => &[Within(0), Within(1), Within(2), Within(3)],
        };
        zones.get(stones).copied().unwrap_or(Anywhere)
    }

    #[rustfmt::skip]
    pub(crate) fn script(self) -> &'static [OpeningStage] {
        use OpeningStage::*;
        match self {
            Opening::Free => &[],
            Opening::Centre => &[Lay(Black)],
            Opening::Pro | Opening::LongPro => &[Lay(Black), Lay(White), Lay(Black)],
            Opening::Swap1 => &[Lay(Black), Choose(White)],
            Opening::Swap => &[Lay(Black), Lay(Black), Lay(Black), Choose(White)],
            Opening::Swap2 => &[
                Lay(Black), Lay(Black), Lay(Black),
                Fork(White, &[Lay(White), Lay(White), Choose(Black)]),
            ],
            Opening::Rif => &[
                Lay(Black), Lay(Black), Lay(Black), Choose(White),
                Lay(White), Offer(Some(2)), Pick,
            ],
            Opening::Yamaguchi => &[
                Lay(Black), Lay(Black), Lay(Black), Name(Black, MAX_YAMAGUCHI_OFFERS), Choose(White),
                Lay(White), Offer(None), Pick,
            ],
            Opening::Soosyrv8 => &[
                Lay(Black), Lay(Black), Lay(Black), Choose(White),
                Lay(White), Name(White, 8), Choose(Black),
                Offer(None), Pick,
            ],
            Opening::Taraguchi10 => &[
                Lay(Black), Choose(White),
                Lay(White), Choose(Black),
                Lay(Black), Choose(White),
                Lay(White), Fork(Black, &[Offer(Some(10)), Pick]),
                LayIn(Black, Zone::Within(4)), Choose(White),
            ],
        }
    }
}
