//! What a reader is not sure of, and the sentences that say so.

use encoding_rs::Encoding;
use tengen_text::{Phrase, phrase};

use crate::Reading;

/// A reason to look twice at records that were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadWarning {
    /// The file declares one encoding, and its bytes look like another.
    ContradictedEncoding {
        /// The encoding that the file names.
        declared: &'static Encoding,
        /// The encoding that was used instead.
        read_as: &'static Encoding,
    },
    /// There is too little text to be sure of this encoding, or some of it is UTF-8.
    DoubtfulEncoding(&'static Encoding),
    /// Some bytes mean nothing in this encoding, and became U+FFFD.
    Undecodable(&'static Encoding),
    /// Lines of moves could be one game or several, and were read this way.
    Ambiguous(Reading),
}

impl ReadWarning {
    /// Whether naming the encoding may help.
    pub fn is_about_encoding(&self) -> bool {
        !matches!(self, ReadWarning::Ambiguous(_))
    }
}

impl From<&ReadWarning> for Phrase {
    fn from(warning: &ReadWarning) -> Phrase {
        match warning {
            ReadWarning::ContradictedEncoding { declared, read_as } => {
                phrase!(
                    "record-contradicted",
                    declared = declared.name(),
                    encoding = read_as.name()
                )
            }
            ReadWarning::DoubtfulEncoding(encoding) => {
                phrase!("record-doubtful", encoding = encoding.name())
            }
            ReadWarning::Undecodable(encoding) => {
                phrase!("record-undecodable", encoding = encoding.name())
            }
            ReadWarning::Ambiguous(Reading::OneGame) => phrase!("record-read-as-one-game"),
            ReadWarning::Ambiguous(Reading::GameOnEachLine) => phrase!("record-read-as-list"),
        }
    }
}
