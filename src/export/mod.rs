//! Games and tournaments to take home. The window and the server's commands write the same files.

mod record;
mod tournament;

pub use record::{LoggedGame, stored_record};
pub use tournament::{standings_csv, standings_html, summary, tournament_record, tournament_sgf};
