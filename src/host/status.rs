//! Brings each game's `LiveStatus` up to date, and wakes the host for its next deadline.

use std::time::Duration;

use bevy::prelude::*;
use tengen_rules::Seat;

use super::{
    lobby::Lobby,
    timers::{Announced, Game, GameItem},
};
use crate::{
    game::{GameSystems, LiveStatus},
    protocol::{Absence, Status},
    runtime::NextWakeup,
};

/// The host wakes at least this often while anything counts down.
const HEARTBEAT: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update_statuses.in_set(GameSystems::Review));
}

fn update_statuses(
    mut games: Query<(Game, &mut LiveStatus)>,
    mut lobby: ResMut<Lobby>,
    mut wakeup: ResMut<NextWakeup>,
) {
    for (mut game, mut live) in &mut games {
        let status = game.status();
        let absence =
            status.absence.map(|absence| Absence { held_ms: absence.held_ms.min(1), ..absence });
        let aborts_in_ms = status.aborts_in_ms.map(|_| 0);
        let announced = Announced {
            status: Status { left_ms: None, absence, aborts_in_ms, ..status },
            revision: status.left_ms.map_or(0, |_| game.turn.revision),
        };
        let before = game.timers.announced.replace(announced);
        if before != Some(announced) {
            for subscriber in &mut game.table.subscribers {
                subscriber.needs_status = true;
            }
            lobby.is_stale |=
                before.is_none_or(|before| before.status.is_adjourned != status.is_adjourned);
        }
        *live = LiveStatus::now(status);
        let flag =
            status.left_ms.filter(|_| status.is_running).map(|left| left[game.turn.seat as usize]);
        let hold = status.absence.filter(|it| it.is_counting).map(|it| it.held_ms);
        for ms in [flag, hold, status.aborts_in_ms].into_iter().flatten() {
            let lag = game.timers.lag.max(Duration::from_millis(20));
            wakeup.within(if ms == 0 && hold.is_none() {
                lag
            } else if ms == 0 {
                HEARTBEAT
            } else {
                HEARTBEAT.min(Duration::from_millis(ms.into()))
            });
        }
    }
}

impl GameItem<'_, '_> {
    fn status(&self) -> Status {
        let has_ai = Seat::BOTH.into_iter().any(|seat| self.is_ai(seat));
        Status {
            left_ms: self.reading(Duration::ZERO),
            is_running: self.is_running(),
            is_adjourned: self.timers.is_adjourned && self.outcome.is_none(),
            absence: self.absence(),
            offer: self.timers.offer.filter(|_| self.outcome.is_none()),
            allows_hints: !self.table.is_online || has_ai || self.timers.hints_agreed,
            may_abort: self.may_abort(),
            aborts_in_ms: self.aborts_in_ms(Duration::ZERO),
        }
    }
}
