//! One bot: its connection, its manners in the lobby, and its check of each finished game.

use std::time::Instant;

use bevy::prelude::*;
use renet::RenetClient;
use tengen_rules::Rules;

use super::Tally;
use crate::{
    ai::{AiPlayer, AiRequest},
    client::{News, Session},
    game::{Board, Outcome, SeatOf, Step, replay},
    headless::Alarm,
    net::{Connection, client_config},
    protocol::{Challenge, ChallengeEnd, ClientMessage, Fact, Refusal, Terms},
};

#[derive(Resource)]
pub struct Plan {
    pub rules: Rules,
    pub player: AiPlayer,
}

/// Paired bots hold their partner's name.
#[derive(PartialEq)]
pub enum Role {
    Challenges(String),
    Answers(String),
    PlaysAnybody,
}

/// A world has room for one `RenetClient` resource, so each bot keeps a plain one here.
#[derive(Component)]
pub struct Bot {
    connection: Connection,
    renet: RenetClient,
    session: Session,
    role: Role,
    /// Set from offering or accepting a game until it is checked, or falls through.
    is_engaged: bool,
    move_sent_at: Option<Instant>,
    has_ended: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (listen.in_set(Step::Listen), (send_moves, send).chain().in_set(Step::Publish)),
    );
}

/// Each bot is taken out of the world while it listens, since what it hears changes that world.
fn listen(world: &mut World) {
    let elapsed = world.resource::<Time<Real>>().delta();
    let bots: Vec<Entity> = world.query_filtered::<Entity, With<Bot>>().iter(world).collect();
    world.resource_scope(|world, mut tally: Mut<Tally>| {
        for entity in bots {
            let Some(mut bot) = world.entity_mut(entity).take::<Bot>() else { continue };
            bot.renet.update(elapsed);
            for message in
                bot.connection.receive(&mut bot.renet, elapsed, &mut world.resource_mut())
            {
                if let Some(news) = bot.session.hear(world, message) {
                    bot.react(news, world, &mut tally);
                }
            }
            bot.challenge_partner(world.resource::<Plan>().rules, &mut tally);
            world.entity_mut(entity).insert(bot);
        }
    });
}

fn send_moves(mut requests: MessageReader<AiRequest>, mut bots: Query<&mut Bot>) {
    for &AiRequest { game, request } in requests.read() {
        let sits_here =
            |bot: &Mut<Bot>| bot.session.sitting.as_ref().is_some_and(|at| at.game == game);
        if let Some(mut bot) = bots.iter_mut().find(sits_here) {
            bot.connection.say(&ClientMessage::Play(request));
            bot.move_sent_at = Some(Instant::now());
        }
    }
}

fn send(
    mut bots: Query<&mut Bot>,
    mut tally: ResMut<Tally>,
    mut alarm: ResMut<Alarm>,
    mut exit: MessageWriter<AppExit>,
) {
    let was_done = tally.is_done();
    for bot in bots.iter_mut().map(Mut::into_inner).filter(|bot| !bot.has_ended) {
        if was_done {
            bot.connection.leave();
        }
        bot.connection.send(&mut bot.renet, &mut alarm);
        if let Some(why) = bot.connection.ended() {
            bot.has_ended = true;
            if !was_done {
                tally.fail(why.clone().into(), bot.session.me.is_some());
            }
        }
    }
    if bots.iter().all(|bot| bot.has_ended) {
        exit.write(AppExit::Success);
    }
}

impl Bot {
    pub fn new(connection: Connection, role: Role) -> Bot {
        let (renet, session) = (RenetClient::new(client_config()), Session::default());
        Bot {
            connection,
            renet,
            session,
            role,
            is_engaged: false,
            move_sent_at: None,
            has_ended: false,
        }
    }

    fn react(&mut self, news: News, world: &mut World, tally: &mut Tally) {
        let sitting = self.session.sitting.clone();
        match (news, sitting) {
            (News::Challenged(challenge), _) => self.answer(challenge, tally),
            (News::Seated, Some(sitting)) => {
                let player = world.resource::<Plan>().player;
                world.spawn_batch(
                    sitting.seats.into_iter().map(move |seat| (seat, SeatOf(sitting.game), player)),
                );
            }
            (News::Happened(Fact::Placed(_)), _) => {
                self.move_sent_at
                    .take()
                    .into_iter()
                    .for_each(|sent| tally.count_move(sent.elapsed()));
            }
            (News::Happened(Fact::Ended(_)), Some(sitting)) => {
                self.move_sent_at = None;
                self.connection.say(&ClientMessage::AskLog(sitting.id));
            }
            (News::Log(game, log), Some(sitting)) if game == sitting.id => {
                tally.count_check(
                    game,
                    agrees(world.entity(sitting.game), &log),
                    self.role != Role::PlaysAnybody,
                );
                self.is_engaged = false;
                self.answer_waiting(tally);
            }
            (News::ChallengeEnded { was_ours: true, why, .. }, _)
                if why != ChallengeEnd::Accepted =>
            {
                self.disengage(tally);
            }
            (
                News::Refused(Refusal::PlayerGone | Refusal::PlayerBusy | Refusal::ChallengeGone),
                _,
            ) => {
                self.disengage(tally);
            }
            (News::Over(why), _) => tally.fail(why, self.session.me.is_some()),
            _ => {}
        }
    }

    fn answer(&mut self, challenge: Challenge, tally: &mut Tally) {
        let is_welcome = match &self.role {
            Role::Challenges(_) => false,
            Role::Answers(partner) => self.session.name_of(challenge.from) == partner,
            Role::PlaysAnybody => true,
        };
        if is_welcome && self.is_engaged {
            return;
        }
        let accepts = is_welcome && (self.role != Role::PlaysAnybody || tally.book_game());
        self.is_engaged |= accepts;
        let reply = if accepts { ClientMessage::Accept } else { ClientMessage::Decline };
        self.connection.say(&reply(challenge.id));
    }

    fn challenge_partner(&mut self, rules: Rules, tally: &mut Tally) {
        let (Role::Challenges(name), false) = (&self.role, self.is_engaged) else { return };
        let partner =
            self.session.players.values().find(|it| it.name == *name && it.opponent.is_none());
        if let Some(partner) = partner.filter(|_| tally.book_game()) {
            self.is_engaged = true;
            self.connection.say(&ClientMessage::Challenge {
                to: partner.id,
                terms: Terms { rules, color: None },
            });
        }
    }

    fn disengage(&mut self, tally: &mut Tally) {
        if std::mem::take(&mut self.is_engaged) && !matches!(self.role, Role::Answers(_)) {
            tally.cancel_booking();
        }
        self.answer_waiting(tally);
    }

    /// A challenge that comes while the bot is engaged waits for it.
    fn answer_waiting(&mut self, tally: &mut Tally) {
        let waiting = self.session.challenges.iter().find(|open| Some(open.to) == self.session.me);
        if let Some(&challenge) = waiting {
            self.answer(challenge, tally);
        }
    }
}

/// Whether our copy of a game has the moves and the result of the host's log.
fn agrees(game: EntityRef, host_log: &[Fact]) -> bool {
    let our_end = game.get::<Outcome>().map(|outcome| Fact::Ended(**outcome));
    let host_position = replay(host_log).ok().map(|(_, position)| position);
    host_position.as_ref() == game.get::<Board>().map(|board| &**board)
        && host_log.last() == our_end.as_ref()
}

#[cfg(test)]
mod tests {
    use tengen_rules::{Color, Reason};

    use super::*;
    use crate::{
        game,
        protocol::{GameId, Participant, Setup},
    };

    fn log(point: &str, winner: Color) -> [Fact; 3] {
        let setup =
            Setup { rules: Rules::default(), players: [Participant::Local, Participant::Local] };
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
