//! The passing of time at each table: it runs the clocks and countdowns by the rules in `presence`.

use std::time::Duration;

use bevy::prelude::*;
use tengen_rules::{Reason, Seat};

use super::{
    lobby::Lobby,
    opening_time::OpenSince,
    outbox::Outbox,
    presence::{self, ClockRule, Connectivity, Presence, Route},
    record::{MAX_LOG_FOR_OFFERS, record},
    request_queue::RequestQueue,
    schedule::HostSystems,
    timers::{Game, GameItem},
};
use crate::{game::Outcome, protocol::Fact, runtime::NextWakeup};

/// A player who has waited so long for a no-show has come, even if their phone then locks.
const TIME_TO_HAVE_COME: Duration = Duration::from_secs(10);
/// The most that a move is forgiven for its time on the way.
const MAX_LAG: Duration = Duration::from_millis(500);
/// The host wakes every second while anything counts down. A longer gap than this means that its
/// machine slept, which costs nobody time.
const MAX_STEP: Duration = Duration::from_secs(3);
/// How long after the lobby opens a tournament game waits for its players.
const TIME_TO_RETURN: Duration = Duration::from_secs(60);

/// Whether this machine has lost its own network.
#[derive(Resource, Default)]
pub struct CutOff(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<CutOff>();
    app.add_systems(Update, tick.in_set(HostSystems::RunClocks));
}

fn tick(
    mut games: Query<(Game, &RequestQueue), Without<Outcome>>,
    lobby: Res<Lobby>,
    outbox: Res<Outbox>,
    (cut_off, open_since): (Res<CutOff>, Res<OpenSince>),
    time: Res<Time<Real>>,
    mut wakeup: ResMut<NextWakeup>,
    mut commands: Commands,
) {
    let has_slept = time.delta() > MAX_STEP;
    let step = if has_slept { Duration::ZERO } else { time.delta() };
    let heard = lobby.members.values().filter(|member| !member.is_silent);
    let connectivity = Connectivity::new(heard.map(|member| member.route), cut_off.0);
    let time_to_return =
        open_since.0.map(|since| (since + TIME_TO_RETURN).saturating_sub(time.elapsed()));
    for (mut game, queue) in &mut games {
        // The step has passed as things stood at the last update, so a clock that starts now owes nothing.
        let step =
            if game.timers.announced.is_none() || game.is_paused() { Duration::ZERO } else { step };
        let is_counted_down = game.log.setup().clock.is_some() || game.absence().is_some();
        if has_slept && is_counted_down {
            // The windows have counted time that was not charged, and must be told afresh.
            game.timers.announced = None;
        }
        game.timers.is_frozen =
            game.timers.awaits_engine || (game.table.is_online && outbox.fault().is_some());
        game.update_presence(&lobby, connectivity);
        // Leaving is not absence, and must not be taken for a reason to adjourn.
        if queue.has_desertion() {
            continue;
        }
        let facts = if game.is_in_tournament() {
            game.pass_tournament_time(step, connectivity, time_to_return)
        } else {
            game.pass_time(step, connectivity)
        };
        if game.is_in_tournament()
            && game.timers.is_adjourned
            && let Some(wait) = time_to_return.filter(|wait| !wait.is_zero())
        {
            wakeup.within(wait);
        }
        record(&mut commands, game.entity, facts);
    }
}

impl GameItem<'_, '_> {
    fn update_presence(&mut self, lobby: &Lobby, connectivity: Connectivity) {
        for seat in Seat::BOTH {
            let member = self.table.holder(seat).and_then(|player| lobby.members.get(&player));
            let presence = match member {
                _ if self.is_ai(seat) => Presence::Ai,
                _ if !self.table.is_online => Presence::Here(Route::Window),
                Some(member) if member.is_silent => Presence::Away(member.route),
                Some(member) => Presence::Here(member.route),
                None => self.timers.presence[seat as usize].gone(),
            };
            self.timers.presence[seat as usize] = presence;
            if presence.can_move() || connectivity.is_cut_off() {
                self.timers.away[seat as usize] = Duration::ZERO;
            }
            if self.turn.is_to_act(seat) {
                self.timers.lag = member.map_or(Duration::ZERO, |member| member.lag.min(MAX_LAG));
            }
        }
    }

    fn are_both_here(&self) -> bool {
        self.timers.presence.into_iter().all(Presence::can_move)
    }

    fn resume_if(&mut self, is_ready: bool) -> Vec<Fact> {
        if self.timers.is_frozen || !is_ready {
            return Vec::new();
        }
        self.timers.is_adjourned = false;
        // A game from the store gets its identity with this fact, before anybody can leave it.
        let is_logged = self.log.last() == Some(&Fact::Adjourned) || !self.table.is_identified;
        if is_logged { vec![Fact::Resumed] } else { Vec::new() }
    }

    /// The clocks are logged, or a restart would give back all that this turn has used.
    fn adjourn(&mut self, refund: Duration) -> Vec<Fact> {
        self.timers.spent = self.timers.spent.saturating_sub(refund);
        self.timers.is_adjourned = true;
        self.timers.offer = None;
        self.timers.away = default();
        self.timers.waited = Duration::ZERO;
        let is_logged = !self.timers.spent.is_zero() && self.log.len() < MAX_LOG_FOR_OFFERS;
        let Some(left) = self.reading(Duration::ZERO).filter(|_| is_logged) else {
            return Vec::new();
        };
        self.timers.start_turn();
        vec![Fact::Clocked(left)]
    }

    /// Absence stops no tournament clock, unless it is the host's fault. `time_to_return` is what is
    /// left of the wait since the lobby opened, and is `None` while that is closed.
    fn pass_tournament_time(
        &mut self,
        step: Duration,
        connectivity: Connectivity,
        time_to_return: Option<Duration>,
    ) -> Vec<Fact> {
        let seat = self.turn.seat;
        let Some(wait) = time_to_return else { return self.adjourn(Duration::ZERO) };
        if connectivity.is_cut_off() && !self.timers.presence[seat as usize].can_move() {
            self.timers.is_frozen = true;
        }
        if self.timers.is_adjourned {
            return self.resume_if(wait.is_zero() || self.are_both_here());
        }
        if self.is_paused() {
            return Vec::new();
        }
        self.timers.spent += step;
        let other = seat.other() as usize;
        if self.timers.presence[other].can_move() {
            self.timers.attended[other] += step;
        }
        if self.reading(self.timers.lag).is_none_or(|left| left[seat as usize] > 0) {
            return Vec::new();
        }
        let has_anybody_come = self.timers.presence.into_iter().any(Presence::can_move)
            || self.timers.attended[other] >= TIME_TO_HAVE_COME;
        if self.board.game().steps().is_empty() && !has_anybody_come {
            self.clocked(Fact::Ended(tengen_rules::Outcome::draw(Reason::DoubleForfeit)))
        } else {
            self.lost_by(seat, Reason::Time)
        }
    }

    fn pass_time(&mut self, step: Duration, connectivity: Connectivity) -> Vec<Fact> {
        if self.timers.is_adjourned {
            return self.resume_if(self.are_both_here());
        }
        let seat = self.turn.seat;
        let [mover, opponent] = [seat, seat.other()].map(|it| self.timers.presence[it as usize]);
        let clock_rule =
            presence::clock_rule(mover, opponent, self.log.setup().clock.is_some(), connectivity);
        if let ClockRule::Adjourn { refund } = clock_rule {
            return self.adjourn(refund);
        }
        if self.is_paused() {
            return Vec::new();
        }
        self.timers.waited += step;
        if self.is_running() {
            self.timers.spent += step;
        }
        if !mover.can_move() {
            self.timers.away[seat as usize] += step;
        }
        let is_out = self.reading(self.timers.lag).is_some_and(|left| left[seat as usize] == 0);
        if self.aborts_in_ms(self.timers.lag) == Some(0) {
            self.abort()
        } else if is_out && self.is_running() && clock_rule == ClockRule::OnTheClock {
            self.forfeit(seat, Reason::Time)
        } else {
            Vec::new()
        }
    }
}
