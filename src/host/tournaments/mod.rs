//! Runs tournaments: their entries, rounds and results, and what players hear of them.

mod boards;
mod entries;
mod games;
mod list;
mod logs;
mod restore;
mod results;
mod rounds;
mod state;

pub use boards::watch;
pub use entries::{attend, enter, find_player, set_attendance};
pub use games::{ask_games, deliver_games};
pub use logs::{add_loaded, follow};
pub use restore::Reloaded;
pub use state::{Tournaments, record};

use bevy::prelude::*;

use super::schedule::HostSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, restore::restore.in_set(HostSystems::RestoreTournaments));
    app.add_systems(Update, rounds::start_due_rounds.in_set(HostSystems::StartRounds));
    app.add_systems(Update, results::score_games.in_set(HostSystems::ScoreGames));
    app.add_systems(Update, rounds::follow_phases.in_set(HostSystems::FollowPhases));
    let senders = (list::send_lists, logs::send_logs, boards::send_boards);
    app.add_systems(Update, senders.chain().in_set(HostSystems::SendTournaments));
}
