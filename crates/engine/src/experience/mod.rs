//! Learning from losses. `post_mortem` finds where a game was lost, `mistake` is what is kept of that,
//! and `recall` checks on the present board whether it is still a mistake.

mod mistake;
mod post_mortem;
mod recall;

pub use mistake::LearnedMistake;

use serde::{Deserialize, Serialize};

/// The mistakes that the engine has learned from its losses, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<LearnedMistake>", into = "Vec<LearnedMistake>")]
pub struct Experience {
    mistakes: Vec<LearnedMistake>,
}

impl Experience {
    /// Past this many mistakes, the oldest is forgotten.
    pub const CAPACITY: usize = 2000;

    /// The number of mistakes.
    pub fn len(&self) -> usize {
        self.mistakes.len()
    }

    /// Whether nothing has been learned.
    pub fn is_empty(&self) -> bool {
        self.mistakes.is_empty()
    }

    /// Remembers a mistake. One that is learned again becomes the newest.
    pub fn add(&mut self, learned: LearnedMistake) {
        self.mistakes.retain(|known| !known.is_about_the_same(&learned));
        self.mistakes.push(learned);
        *self = std::mem::take(&mut self.mistakes).into();
    }
}

impl From<Vec<LearnedMistake>> for Experience {
    fn from(mut mistakes: Vec<LearnedMistake>) -> Experience {
        mistakes.drain(..mistakes.len().saturating_sub(Experience::CAPACITY));
        Experience { mistakes }
    }
}

impl From<Experience> for Vec<LearnedMistake> {
    fn from(experience: Experience) -> Vec<LearnedMistake> {
        experience.mistakes
    }
}
