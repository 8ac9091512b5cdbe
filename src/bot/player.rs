//! One bot: its connection, what it does in the lobby, and its check of each finished game.

use std::time::Duration;

use bevy::prelude::*;
use renet::RenetClient;
use web_time::Instant;

use super::{Tally, entry::Entry};
use crate::{
    ai::{AiPlayer, AiRequest, EngineSeat, Thinking},
    client::{ClientEvent, CurrentGame, Session},
    game::{Board, GameSystems, LiveStatus, Log, Outcome, SeatId, SeatOf, Seats, replay},
    link::Disconnect,
    net::{Connection, ConnectionEvent, client_config},
    protocol::{
        Action, Challenge, ChallengeEnd, ClientMessage, Fact, Offer, Opponent, Refusal, Terms,
        name_key,
    },
    runtime::NextWakeup,
};

/// How soon a challenge that came to nothing is sent again.
const RETRY: Duration = Duration::from_millis(300);

#[derive(Resource)]
pub struct Plan {
    pub terms: Terms,
    pub player: AiPlayer,
    /// The name of the Gomocup engine that plays, if it is not ours.
    pub engine: Option<String>,
}

/// Paired bots hold their partner's name.
pub enum Role {
    Challenges(String),
    Answers(String),
    PlaysAnybody,
    /// It plays a tournament's games, and declines all others.
    Enters(Entry),
}

/// A world has room for one `RenetClient` resource, so each bot keeps a plain one.
#[derive(Resource)]
pub struct Bots(pub Vec<Bot>);

pub struct Bot {
    connection: Connection,
    renet: RenetClient,
    session: Session,
    role: Role,
    is_in_reach: bool,
    /// Whether it holds one of the games that are left to play.
    has_booking: bool,
    /// Set from offering or accepting a game until it is seated, or that falls through.
    is_engaged: bool,
    next_try: Duration,
    /// A move was refused during a pause, and must be thought of again after it.
    owes_move: bool,
    move_sent_at: Option<Instant>,
    has_ended: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (listen.in_set(GameSystems::Listen), send.in_set(GameSystems::Publish)),
    );
}

fn listen(world: &mut World) {
    let time = *world.resource::<Time<Real>>();
    world.resource_scope(|world, mut bots: Mut<Bots>| {
        world.resource_scope(|world, mut tally: Mut<Tally>| {
            for bot in bots.0.iter_mut().filter(|bot| !bot.has_ended) {
                bot.renet.update(time.delta());
                for event in
                    bot.connection.receive(&mut bot.renet, time.delta(), &mut world.resource_mut())
                {
                    bot.handle_connection_event(event, world, &mut tally);
                }
                bot.follow_tournament(&mut tally, time.elapsed());
                bot.look_for_game(world, &mut tally, time.elapsed());
                bot.retry_refused_move(world);
            }
        });
    });
}

fn send(
    mut requests: MessageReader<AiRequest>,
    mut bots: ResMut<Bots>,
    mut tally: ResMut<Tally>,
    mut wakeup: ResMut<NextWakeup>,
    mut exit: MessageWriter<AppExit>,
) {
    for &AiRequest { game, request } in requests.read() {
        if let Some(bot) = bots
            .0
            .iter_mut()
            .find(|bot| bot.session.current_game.as_ref().is_some_and(|at| at.game == game))
        {
            bot.connection.queue(&ClientMessage::Play(request));
            bot.move_sent_at = Some(Instant::now());
        }
    }
    let was_done = tally.is_done();
    wakeup.rest_for(bots.0.len());
    for bot in bots.0.iter_mut().filter(|bot| !bot.has_ended) {
        if was_done {
            bot.connection.leave();
        }
        bot.connection.send(&mut bot.renet, &mut wakeup);
        if let Some(why) = bot.connection.ended() {
            bot.has_ended = true;
            match (&mut bot.role, why) {
                _ if was_done => {}
                (Role::Enters(entry), Disconnect::Rejected(_)) if bot.session.me.is_some() => {
                    entry.quit(why.clone(), &mut tally);
                }
                _ => tally.fail(why.clone().into()),
            }
        }
    }
    if bots.0.iter().all(|bot| bot.has_ended) {
        exit.write(AppExit::Success);
    }
}

impl Bot {
    pub fn new(connection: Connection, role: Role) -> Bot {
        Bot {
            connection,
            renet: RenetClient::new(client_config()),
            session: Session::default(),
            role,
            is_in_reach: false,
            has_booking: false,
            is_engaged: false,
            next_try: Duration::ZERO,
            owes_move: false,
            move_sent_at: None,
            has_ended: false,
        }
    }

    fn handle_connection_event(
        &mut self,
        event: ConnectionEvent,
        world: &mut World,
        tally: &mut Tally,
    ) {
        match event {
            ConnectionEvent::Admitted(host) => tally.host = Some(host),
            ConnectionEvent::Reconnecting(is_reconnecting) => {
                self.is_in_reach = !is_reconnecting;
                self.move_sent_at = None;
                if is_reconnecting {
                    tally.count_disconnect();
                }
            }
            ConnectionEvent::Path(_) => {}
            ConnectionEvent::Message(message) => {
                if let Some(event) = self.session.handle_message(world, message) {
                    self.react(event, world, tally);
                }
            }
        }
    }

    fn react(&mut self, event: ClientEvent, world: &mut World, tally: &mut Tally) {
        let now = world.resource::<Time<Real>>().elapsed();
        if let Role::Enters(entry) = &mut self.role {
            entry.react(&event, &self.session, world, tally, now);
        }
        match (event, self.session.current_game.clone()) {
            (ClientEvent::Welcomed { left_game }, _) => {
                self.is_in_reach = true;
                self.is_engaged = false;
                if let Some(game) = left_game {
                    self.connection.queue(&ClientMessage::Sit(game));
                }
            }
            // A friend link leads back to its last game, which has been counted already.
            (ClientEvent::Seated { is_same_game: false, has_lost_facts: false }, Some(current))
                if world.get::<Outcome>(current.game).is_some() =>
            {
                self.leave_game(world);
            }
            (ClientEvent::Seated { has_lost_facts, .. }, Some(current)) => {
                if has_lost_facts {
                    tally.count_mismatch();
                }
                self.is_engaged = false;
                self.owes_move = false;
                let plan = world.resource::<Plan>();
                let (player, engine) = (plan.player, plan.engine.clone());
                for &seat in &current.seats {
                    let mut entity = world.spawn((SeatId(seat), SeatOf(current.game), player));
                    if let Some(name) = engine.clone() {
                        entity.insert(EngineSeat::new(name));
                    }
                }
                self.close_if_over(world, tally, &current);
            }
            (ClientEvent::Fact(Fact::Placed(_) | Fact::Took(_)), _) => {
                if let Some(sent) = self.move_sent_at.take() {
                    tally.count_move(sent.elapsed());
                }
            }
            (ClientEvent::Fact(Fact::Ended(_)), Some(current)) => {
                self.move_sent_at = None;
                self.close_if_over(world, tally, &current);
            }
            (ClientEvent::StatusChanged(_), Some(current)) => self.answer_opponent(world, &current),
            (ClientEvent::Log(game, log), Some(current)) if game == current.id => {
                let matches = agrees(world.entity(current.game), &log);
                self.finish_game(world, tally, matches);
            }
            // The host has lost a game that it had told us of.
            (ClientEvent::Refused(Refusal::GameGone), Some(_)) => {
                self.finish_game(world, tally, false)
            }
            (ClientEvent::Refused(Refusal::Paused), Some(_)) => {
                self.owes_move = true;
                self.move_sent_at = None;
            }
            (ClientEvent::ChallengeEnded { why: ChallengeEnd::Accepted, .. }, _) => {}
            (
                ClientEvent::ChallengeEnded { was_ours: true, .. } | ClientEvent::Refused(_),
                None,
            ) => {
                self.is_engaged = false;
                self.next_try = now + RETRY;
            }
            (ClientEvent::SessionEnded(why), _) => tally.fail(why),
            _ => {}
        }
    }

    /// A finished game is checked against the host's log. One that was aborted, or that the bot
    /// only watched, does not count.
    fn close_if_over(&mut self, world: &mut World, tally: &mut Tally, current: &CurrentGame) {
        let Some(&outcome) = world.get::<Outcome>(current.game) else { return };
        if outcome.is_aborted() || current.seats.is_empty() {
            self.leave_game(world);
            return;
        }
        if let Some(log) = world.get::<Log>(current.game) {
            tally.count_tournament_game(log);
        }
        self.connection.queue(&ClientMessage::AskLog(current.id));
    }

    fn leave_game(&mut self, world: &mut World) {
        if let Some(leave) = self.session.leave_game(world) {
            self.connection.queue(&leave);
        }
    }

    fn finish_game(&mut self, world: &mut World, tally: &mut Tally, matches: bool) {
        if let Some(ClientMessage::Leave(game)) = self.session.leave_game(world) {
            self.connection.queue(&ClientMessage::Leave(game));
            match self.role {
                Role::Enters(_) if matches => {}
                Role::Enters(_) => tally.count_mismatch(),
                Role::PlaysAnybody => tally.count_check(game, matches, false),
                Role::Challenges(_) | Role::Answers(_) => tally.count_check(game, matches, true),
            }
            self.has_booking = false;
        }
    }

    /// It grants take-backs and hints, refuses the rest, and claims a game whose player stays away.
    fn answer_opponent(&mut self, world: &World, current: &CurrentGame) {
        let Some(status) = world.get::<LiveStatus>(current.game).map(|live| live.status) else {
            return;
        };
        // In a tournament, only the clock decides against a player who is away.
        let may_claim = world.get::<Log>(current.game).and_then(Log::tournament).is_none();
        let action = match (
            status.offer.filter(|(from, _)| !current.seats.contains(from)),
            status.absence.filter(|_| may_claim),
        ) {
            (Some((_, offer @ (Offer::TakeBack | Offer::Hints))), _) => Action::Accept(offer),
            (Some(_), _) => Action::Decline,
            (None, Some(absence))
                if absence.held_ms == 0 && !current.seats.contains(&absence.seat) =>
            {
                Action::ClaimWin
            }
            _ => return,
        };
        if let Some(request) = self.session.request(world, action) {
            self.connection.queue(&request);
        }
    }

    fn retry_refused_move(&mut self, world: &mut World) {
        let Some(current) = self
            .session
            .current_game
            .as_ref()
            .filter(|_| self.owes_move && self.session.fault.is_none())
        else {
            return;
        };
        self.owes_move = false;
        for seat in world.get::<Seats>(current.game).map(|seats| seats.to_vec()).unwrap_or_default()
        {
            world.entity_mut(seat).remove::<Thinking>();
        }
    }

    fn follow_tournament(&mut self, tally: &mut Tally, now: Duration) {
        if let Role::Enters(entry) = &mut self.role
            && self.is_in_reach
            && let Some(message) = entry.advance(&self.session, tally, now)
        {
            self.connection.queue(&message);
        }
    }

    /// A challenge that comes while the bot is busy waits for it.
    fn look_for_game(&mut self, world: &World, tally: &mut Tally, now: Duration) {
        if !self.is_in_reach
            || self.is_engaged
            || self.session.current_game.is_some()
            || now < self.next_try
        {
            return;
        }
        let mut book = || {
            self.has_booking = self.has_booking || tally.book_game();
            self.has_booking
        };
        let theirs =
            self.session.challenges.iter().position(|open| !self.session.is_me(&open.from));
        let message = match (theirs.map(|index| self.session.challenges.remove(index)), &self.role)
        {
            (Some(Challenge { id, from, .. }), Role::Answers(partner))
                if name_key(&from) == name_key(partner) =>
            {
                ClientMessage::Accept(id)
            }
            (Some(open), Role::PlaysAnybody) if book() => ClientMessage::Accept(open.id),
            (Some(open), _) => ClientMessage::Decline(open.id),
            (None, Role::Challenges(partner)) if book() => ClientMessage::Challenge {
                to: Opponent::Named(partner.clone()),
                terms: world.resource::<Plan>().terms,
            },
            (None, _) => return,
        };
        self.is_engaged = !matches!(message, ClientMessage::Decline(_));
        self.connection.queue(&message);
    }
}

/// Whether our copy of a game has the moves and the result of the host's log.
fn agrees(game: EntityRef, host_log: &[Fact]) -> bool {
    let our_end = game.get::<Outcome>().map(|outcome| Fact::Ended(**outcome));
    let host_game = replay(host_log).ok().map(|(_, game)| game);
    host_game.as_ref() == game.get::<Board>().map(Board::game)
        && host_log.last() == our_end.as_ref()
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Color, Reason, Rules};

    use super::*;
    use crate::{
        game,
        protocol::{GameId, Participant, Setup},
    };

    fn log(point: &str, winner: Color) -> [Fact; 3] {
        let setup = Setup::new(Rules::default(), [Participant::Local, Participant::Local]);
        let end = tengen_rules::Outcome::win(winner, Reason::Resigned);
        [Fact::Started(setup), Fact::Placed(point.parse().unwrap()), Fact::Ended(end)]
    }

    #[test]
    fn another_move_or_another_result_is_a_mismatch() {
        let mut app = App::new();
        let world = app.add_plugins(game::plugin).world_mut();
        let ours = game::spawn(world, GameId(1), &log("h8", Color::Black)).unwrap();
        assert!(agrees(world.entity(ours), &log("h8", Color::Black)));
        assert!(!agrees(world.entity(ours), &log("h9", Color::Black)));
        assert!(!agrees(world.entity(ours), &log("h8", Color::White)));
    }
}
