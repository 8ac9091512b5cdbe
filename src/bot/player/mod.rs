//! One bot: its connection, and how it reacts to what the host sends.

mod lobby;
mod table;

use std::time::Duration;

use bevy::prelude::*;
use renet::RenetClient;
use web_time::Instant;

use super::{Tally, entry::Entry};
use crate::{
    ai::{AiPlayer, AiRequest, EngineSeat},
    client::{ClientEvent, Session},
    game::{GameSystems, Outcome, SeatId, SeatOf},
    link::Disconnect,
    net::{Connection, ConnectionEvent, client_config},
    protocol::{ChallengeEnd, ClientMessage, Fact, Refusal, Terms},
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
                let matches = table::agrees(world.entity(current.game), &log);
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
}
