//! A message and its arguments, not yet in any language.

use std::{
    collections::BTreeSet,
    path::Path,
    sync::{Mutex, PoisonError},
};

use serde::{Deserialize, Deserializer, Serialize};
use tengen_rules::Point;

/// Makes a [`Phrase`] from a message's id and arguments, or from anything that has one.
/// A test reads these calls to find missing and unused messages, so the id is always a literal.
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase { id: $id, arguments: vec![$((stringify!($name), $value.into())),*] }
    };
    ($value:expr) => {
        $crate::Phrase::from($value)
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Phrase {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Argument {
    Text(String),
    Number(i64),
    Phrase(Phrase),
}

/// Only for phrases from our own code, such as a Web Worker's: each new name is kept for good.
impl<'de> Deserialize<'de> for Phrase {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Phrase, D::Error> {
        #[derive(Deserialize)]
        struct OwnedPhrase {
            id: String,
            arguments: Vec<(String, Argument)>,
        }
        let OwnedPhrase { id, arguments } = OwnedPhrase::deserialize(deserializer)?;
        let arguments = arguments.into_iter().map(|(name, value)| (intern(name), value)).collect();
        Ok(Phrase { id: intern(id), arguments })
    }
}

fn intern(name: String) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&known) = names.get(name.as_str()) {
        return known;
    }
    let name: &'static str = name.leak();
    names.insert(name);
    name
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Argument {
        Argument::Phrase(phrase)
    }
}

impl From<&str> for Argument {
    /// Control characters are replaced, so that quoted input cannot command a terminal.
    fn from(text: &str) -> Argument {
        Argument::Text(text.replace(char::is_control, "\u{FFFD}"))
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        text.as_str().into()
    }
}

impl From<&Path> for Argument {
    fn from(path: &Path) -> Argument {
        path.display().to_string().into()
    }
}

impl From<Point> for Argument {
    fn from(point: Point) -> Argument {
        Argument::Text(point.to_string())
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Argument {
                Argument::Number(number as i64)
            }
        }
    )*};
}

numbers_are_arguments!(u8, u16, u32, i32, u64, usize);
