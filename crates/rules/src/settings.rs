//! What two players agree on before a game: the rule, the board, the opening and what a foul costs.

use serde::{Deserialize, Serialize};

use crate::{Color, Opening, Size};

/// What counts as a win, and which moves are forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Rule {
    /// Five or more in a row win
    #[default]
    Freestyle,
    /// Exactly five in a row win
    Standard,
    /// Black may not make a double three, a double four or an overline
    Renju,
    /// Exactly five in a row win, unless enemy stones touch both ends
    Caro,
    /// As Caro, but six or more in a row always win
    CaroOverline,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Rule; 5] =
        [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

    /// Whether six or more in a row win for this colour.
    pub fn overline_wins(self, color: Color) -> bool {
        match self {
            Rule::Freestyle | Rule::CaroOverline => true,
            Rule::Standard | Rule::Caro => false,
            Rule::Renju => color == Color::White,
        }
    }

    /// Whether exactly five with an enemy stone at each end is no win.
    #[inline]
    pub fn caps_spoil_five(self) -> bool {
        matches!(self, Rule::Caro | Rule::CaroOverline)
    }

    /// Whether some moves are forbidden to this colour: only to Black in Renju.
    #[inline]
    pub fn has_fouls(self, color: Color) -> bool {
        self == Rule::Renju && color == Color::Black
    }
}

/// What happens when Black plays a forbidden point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum FoulPolicy {
    /// The move is refused
    #[default]
    Refuse,
    /// Black loses at once
    Lose,
    /// Black loses only if White claims the foul
    Claim,
}

impl FoulPolicy {
    /// Every policy.
    pub const ALL: [FoulPolicy; 3] = [FoulPolicy::Refuse, FoulPolicy::Lose, FoulPolicy::Claim];
}

/// The settings of a game. The default is freestyle on 15×15, with a free opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// What counts as a win.
    pub rule: Rule,
    /// The size of the board.
    pub size: Size,
    /// How the game starts.
    pub opening: Opening,
    /// What a foul costs. It matters only in Renju.
    pub fouls: FoulPolicy,
}

/// Why some [`Rules`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RulesError {
    /// The opening needs an odd board of at least 15 lines.
    OpeningNeedsCentre,
}

impl Rules {
    /// Whether the settings fit together.
    pub fn check(self) -> Result<(), RulesError> {
        if self.opening.fits(self.size) { Ok(()) } else { Err(RulesError::OpeningNeedsCentre) }
    }
}
