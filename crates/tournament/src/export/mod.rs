//! The standings to take home: as CSV, and as a page to print.

mod csv;
mod html;

/// The words of an export, in the reader's language. None of them is taken for markup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headings {
    /// The tag of that language, such as `en`.
    pub language: String,
    /// Under the page's title: the system, the rules, the date and how far the event has come.
    pub summary: String,
    /// Over the ranks.
    pub rank: String,
    /// Over the names.
    pub name: String,
    /// Over the ratings.
    pub rating: String,
    /// Over the scores.
    pub points: String,
    /// Over the first tie-break.
    pub buchholz: String,
    /// Over the second tie-break.
    pub sonneborn_berger: String,
    /// In the cell of a bye.
    pub bye: String,
    /// Below the page's table. It explains a cell: the opponent's row, `●` for the player who
    /// opened or `○`, and [the result's sign](crate::GameResult::sign).
    pub legend: String,
}
