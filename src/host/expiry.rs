//! An adjourned game that nobody returns to ends with no result, and changes no rating.

use std::{cmp::Reverse, time::Duration};

use bevy::{ecs::entity_disabling::Disabled, prelude::*};
use tengen_rules::Reason;

use super::{
    outbox::Outbox, presence::have_both_acted, record::record, schedule::HostSystems,
    tables::Table, timers::GameTimers,
};
use crate::{
    game::{Board, Log, Outcome},
    protocol::Fact,
    runtime::seconds_since_1970,
};

const ADJOURNED_LIFE_SECONDS: i64 = 7 * 24 * 3600;
/// Past this many, the oldest expire early.
const MAX_ADJOURNED: usize = 5000;
const EXPIRY_CHECKS: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, expire_adjourned.in_set(HostSystems::ExpireGames));
}

fn expire_adjourned(
    games: Query<(Entity, &Table, &GameTimers, &Board, &Log), (Without<Outcome>, Allow<Disabled>)>,
    time: Res<Time<Real>>,
    outbox: Res<Outbox>,
    mut next_check: Local<Duration>,
    mut commands: Commands,
) {
    if time.elapsed() < *next_check || outbox.fault().is_some() {
        return;
    }
    *next_check = time.elapsed() + EXPIRY_CHECKS;
    let adjourned = games
        .iter()
        .filter(|(_, _, timers, _, log)| timers.is_adjourned && log.tournament().is_none());
    let mut newest_first: Vec<_> =
        adjourned.map(|(game, table, _, board, _)| (table.played_at, game, board)).collect();
    newest_first.sort_unstable_by_key(|&(played_at, game, _)| Reverse((played_at, game)));
    let oldest_kept = seconds_since_1970() - ADJOURNED_LIFE_SECONDS;
    for (rank, (played_at, game, board)) in newest_first.into_iter().enumerate() {
        if rank >= MAX_ADJOURNED || played_at < oldest_kept {
            let reason =
                if have_both_acted(board.game()) { Reason::Expired } else { Reason::Aborted };
            record(&mut commands, game, vec![Fact::Ended(tengen_rules::Outcome::draw(reason))]);
        }
    }
}
