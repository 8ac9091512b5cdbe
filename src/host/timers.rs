//! The passing of time at each table: it runs the clocks and countdowns as `presence` rules.

use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*};
use tengen_rules::{Reason, Step};

use super::{
    lobby::Lobby,
    outbox::Outbox,
    presence::{self, Connectivity, Presence, Route, SEAT_HOLD, Verdict},
    referee::{MAX_LOG_FOR_OFFERS, RequestQueue, record},
    tables::Table,
};
use crate::{
    game::{Board, Clocks, LiveStatus, Log, Outcome, Turn},
    protocol::{Absence, Fact, Offer, Participant, Seat, Status, TimeControl},
    runtime::NextWakeup,
};

/// The most that a move is forgiven for its time on the way.
const MAX_LAG: Duration = Duration::from_millis(500);
/// The host wakes at least this often while anything counts down.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// So a longer gap than this was the host's own sleep, and costs nobody time.
const MAX_STEP: Duration = Duration::from_secs(3);

/// Whether this machine has lost its own network.
#[derive(Resource, Default)]
pub struct CutOff(pub bool);

#[derive(Component, Default)]
pub struct GameTimers {
    /// By the player to move, since the last reading of the clocks.
    spent: Duration,
    /// For the next step, while the game may be aborted.
    waited: Duration,
    pub is_adjourned: bool,
    pub offer: Option<(Seat, Offer)>,
    /// By seat, since the last move.
    pub has_offered: [bool; 2],
    pub hints_agreed: bool,
    is_frozen: bool,
    presence: [Presence; 2],
    /// How much of its hold each seat has used.
    away: [Duration; 2],
    lag: Duration,
    /// The last status sent, without what only time changes, and the revision that its clocks were for.
    announced: Option<(Status, u32)>,
}

impl GameTimers {
    pub fn new(is_adjourned: bool) -> GameTimers {
        GameTimers { is_adjourned, ..default() }
    }

    /// Counts the time of the player to move from now.
    pub fn start_turn(&mut self) {
        self.spent = Duration::ZERO;
        self.waited = Duration::ZERO;
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Game {
    pub entity: Entity,
    pub board: &'static Board,
    pub turn: &'static Turn,
    pub log: &'static Log,
    pub clocks: &'static Clocks,
    pub outcome: Option<&'static Outcome>,
    pub table: &'static mut Table,
    pub timers: &'static mut GameTimers,
}

impl GameItem<'_, '_> {
    pub fn is_ai(&self, seat: Seat) -> bool {
        matches!(self.log.setup().players[seat as usize], Participant::Ai(_))
    }

    pub fn is_paused(&self) -> bool {
        self.outcome.is_none() && (self.timers.is_adjourned || self.timers.is_frozen)
    }

    /// The clocks start with the first stone.
    fn is_running(&self) -> bool {
        self.log.setup().clock.is_some()
            && self.outcome.is_none()
            && !self.is_paused()
            && !self.board.game().steps().is_empty()
    }

    /// The clocks now, with so much forgiven to the player to move.
    fn reading(&self, forgiven: Duration) -> Option<[u32; 2]> {
        let (mut left, spent) = (self.clocks.left, self.timers.spent.saturating_sub(forgiven));
        let own = &mut left[self.turn.seat as usize];
        *own = own.saturating_sub(spent.as_millis().try_into().unwrap_or(u32::MAX));
        self.log.setup().clock.map(|_| left)
    }

    /// Several steps in one turn, such as ten offers, earn one increment.
    fn earns_time(&self, step: Step, control: TimeControl) -> bool {
        let mut after = self.board.game().clone();
        matches!(control, TimeControl::PerMove { .. })
            || (after.take(step).is_ok() && Seat::from(after.to_act().side) != self.turn.seat)
    }

    /// The fact, and before it the reading of the clocks.
    pub fn clocked(&mut self, fact: Fact) -> Vec<Fact> {
        let mut reading = self.reading(self.timers.lag);
        if let (Some(step), Some(left), Some(control)) =
            (fact.step(), &mut reading, self.log.setup().clock)
            && self.earns_time(step, control)
        {
            left[self.turn.seat as usize] = control.after_move(left[self.turn.seat as usize]);
        }
        self.timers.start_turn();
        reading.map(Fact::Clocked).into_iter().chain([fact]).collect()
    }

    pub fn lost_by(&mut self, seat: Seat, reason: Reason) -> Vec<Fact> {
        self.clocked(Fact::Ended(tengen_rules::Outcome::win(
            self.turn.color_of(seat.other()),
            reason,
        )))
    }

    pub fn may_abort(&self) -> bool {
        self.table.is_online
            && self.outcome.is_none()
            && !presence::have_both_acted(self.board.game())
    }

    pub fn abort(&mut self) -> Vec<Fact> {
        self.clocked(Fact::Ended(tengen_rules::Outcome::draw(Reason::Aborted)))
    }

    /// A loss by absence or on time, which only aborts a game in which somebody has yet to act.
    pub fn forfeit(&mut self, seat: Seat, reason: Reason) -> Vec<Fact> {
        if self.may_abort() { self.abort() } else { self.lost_by(seat, reason) }
    }

    fn aborts_in_ms(&self, forgiven: Duration) -> Option<u32> {
        let control = self.log.setup().clock.filter(|_| self.may_abort() && !self.is_paused())?;
        let wait = (presence::time_to_start(control) + forgiven).saturating_sub(self.timers.waited);
        let left = self.reading(forgiven)?[self.turn.seat as usize];
        let wait = wait.as_millis() as u32;
        Some(if self.is_running() { wait.min(left) } else { wait })
    }

    /// A clock that runs out ends the hold early.
    pub fn absence(&self) -> Option<Absence> {
        let seats = [self.turn.seat, self.turn.seat.other()];
        let seat =
            seats.into_iter().find(|&seat| !self.timers.presence[seat as usize].can_move())?;
        let hold = SEAT_HOLD.saturating_sub(self.timers.away[seat as usize]).as_millis() as u32;
        let held_ms =
            self.reading(Duration::ZERO).map_or(hold, |left| hold.min(left[seat as usize]));
        let absence = Absence { seat, held_ms, is_counting: seat == self.turn.seat };
        Some(absence)
            .filter(|_| self.table.is_online && self.outcome.is_none() && !self.is_paused())
    }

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
            if seat == self.turn.seat {
                self.timers.lag = member.map_or(Duration::ZERO, |member| member.lag.min(MAX_LAG));
            }
        }
    }

    fn resume_if_both_are_back(&mut self) -> Vec<Fact> {
        if self.timers.is_frozen || !self.timers.presence.into_iter().all(Presence::can_move) {
            return Vec::new();
        }
        self.timers.is_adjourned = false;
        // A game from the store gets its identity with this fact, before anybody can leave it.
        let is_news = self.log.last() == Some(&Fact::Adjourned) || !self.table.is_identified;
        if is_news { vec![Fact::Resumed] } else { Vec::new() }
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

    fn pass_time(&mut self, step: Duration, connectivity: Connectivity) -> Vec<Fact> {
        if self.timers.is_adjourned {
            return self.resume_if_both_are_back();
        }
        let seat = self.turn.seat;
        let [mover, opponent] = [seat, seat.other()].map(|it| self.timers.presence[it as usize]);
        let verdict =
            presence::verdict(mover, opponent, self.log.setup().clock.is_some(), connectivity);
        if let Verdict::Adjourn { refund } = verdict {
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
        } else if is_out && self.is_running() && verdict == Verdict::OnTheClock {
            self.forfeit(seat, Reason::Time)
        } else {
            Vec::new()
        }
    }
}

pub fn tick(
    mut games: Query<(Game, &RequestQueue), Without<Outcome>>,
    (lobby, outbox, cut_off, time): (Res<Lobby>, Res<Outbox>, Res<CutOff>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let has_slept = time.delta() > MAX_STEP;
    let step = if has_slept { Duration::ZERO } else { time.delta() };
    let heard = lobby.members.values().filter(|member| !member.is_silent);
    let connectivity = Connectivity::new(heard.map(|member| member.route), cut_off.0);
    for (mut game, queue) in &mut games {
        // The step has passed as things stood at the last update, so a clock that starts now owes nothing.
        let step =
            if game.timers.announced.is_none() || game.is_paused() { Duration::ZERO } else { step };
        let is_counted_down = game.log.setup().clock.is_some() || game.absence().is_some();
        if has_slept && is_counted_down {
            // The windows have counted time that was not charged, and must be told afresh.
            game.timers.announced = None;
        }
        game.timers.is_frozen = game.table.is_online && outbox.fault().is_some();
        game.update_presence(&lobby, connectivity);
        // Leaving is not absence, and must not be taken for a reason to adjourn.
        if queue.has_desertion() {
            continue;
        }
        let facts = game.pass_time(step, connectivity);
        record(&mut commands, game.entity, facts);
    }
}

pub fn review(
    mut games: Query<(Game, &mut LiveStatus)>,
    mut lobby: ResMut<Lobby>,
    mut wakeup: ResMut<NextWakeup>,
) {
    for (mut game, mut live) in &mut games {
        let status = game.status();
        let absence =
            status.absence.map(|absence| Absence { held_ms: absence.held_ms.min(1), ..absence });
        let revision = status.left_ms.map_or(0, |_| game.turn.revision);
        let aborts_in_ms = status.aborts_in_ms.map(|_| 0);
        let gist = (Status { left_ms: None, absence, aborts_in_ms, ..status }, revision);
        let before = game.timers.announced.replace(gist);
        if before != Some(gist) {
            game.table.subscribers.iter_mut().for_each(|subscriber| subscriber.needs_status = true);
            lobby.is_stale |=
                before.is_none_or(|before| before.0.is_adjourned != status.is_adjourned);
        }
        *live = LiveStatus::now(status);
        let flag =
            status.left_ms.filter(|_| status.is_running).map(|left| left[game.turn.seat as usize]);
        let hold = status.absence.filter(|it| it.is_counting).map(|it| it.held_ms);
        for ms in flag.into_iter().chain(hold).chain(status.aborts_in_ms) {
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
