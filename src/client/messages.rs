//! Checks each message from a host, and brings the session up to date with it.

use bevy::prelude::*;
use tengen_rules::{Outcome, Reason, Rule, Seat};
use tengen_text::Phrase;

use super::{CurrentGame, Session, TournamentEvent};
use crate::{
    game::{self, InvalidLog, LiveStatus, Log},
    link::Disconnect,
    protocol::{
        Challenge, ChallengeEnd, ChallengeId, ChatLine, Fact, GameId, HostMessage, LiveGame,
        MAX_CHAT_LENGTH, MAX_LIVE_GAMES, Opponent, Refusal, Room, SeatRating, Status, clean_chat,
    },
};

/// Far more than a host allows; it bounds what a faulty one can make us keep.
const MAX_CHALLENGES: usize = 2000;
const CHAT_LINES_KEPT: usize = 200;

/// What a message meant, for the window or the bot to react to.
#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    /// After a reconnection, we must ask to `Sit` at this game again.
    Welcomed {
        left_game: Option<GameId>,
    },
    Challenged(Challenge),
    ChallengeEnded {
        was_ours: bool,
        other: String,
        why: ChallengeEnd,
    },
    /// `has_lost_facts` if it has the number of the game that we were at, without all that we had been told of it.
    Seated {
        is_same_game: bool,
        has_lost_facts: bool,
    },
    Fact(Fact),
    /// The status before this one.
    StatusChanged(Status),
    Log(GameId, Vec<Fact>),
    /// A game of ours that ended while we were away. `played_at` is in seconds since 1970.
    MissedGame {
        seat: Seat,
        log: Vec<Fact>,
        played_at: i64,
    },
    Refused(Refusal),
    Chat(ChatLine),
    Tournament(TournamentEvent),
    Closing,
    /// The session is over, for this reason.
    SessionEnded(Phrase),
}

impl Session {
    pub fn handle_message(
        &mut self,
        world: &mut World,
        message: HostMessage,
    ) -> Option<ClientEvent> {
        self.apply(world, message).unwrap_or_else(|InvalidLog| {
            Some(ClientEvent::SessionEnded(Disconnect::ProtocolError.into()))
        })
    }

    fn apply(
        &mut self,
        world: &mut World,
        message: HostMessage,
    ) -> Result<Option<ClientEvent>, InvalidLog> {
        let game_of = |id: GameId| {
            self.current_game
                .as_ref()
                .filter(|current| current.id == id)
                .map(|current| current.game)
        };
        Ok(Some(match message {
            HostMessage::Welcome { you, title, has_game, .. } => {
                self.me = Some(you);
                self.title = title;
                self.challenges.clear();
                self.tournaments.reconnect();
                self.fault = None;
                self.is_rejoining = self.current_game.is_some() && !has_game;
                ClientEvent::Welcomed {
                    left_game: self
                        .current_game
                        .as_ref()
                        .map(|current| current.id)
                        .filter(|_| !has_game),
                }
            }
            HostMessage::Challenge(_) if self.challenges.len() >= MAX_CHALLENGES => {
                return Err(InvalidLog);
            }
            HostMessage::Challenge(challenge) => {
                self.challenges.push(challenge.clone());
                return Ok(
                    (!self.is_me(&challenge.from)).then_some(ClientEvent::Challenged(challenge))
                );
            }
            HostMessage::ChallengeEnded(id, why) => return Ok(self.end_challenge(id, why)),
            HostMessage::Seated { game: id, seats, log } => {
                let known = game_of(id).and_then(|game| world.get::<Log>(game));
                let is_same_game = known.is_some_and(|known| known.is_same_game(&log));
                let has_lost_facts = known.is_some_and(|known| !log.starts_with(known));
                self.is_rejoining = false;
                let game = game::spawn(world, id, &log)?;
                let current = CurrentGame { game, id, seats, ratings: [None; 2] };
                if let Some(old) = self.current_game.replace(current) {
                    world.despawn(old.game);
                }
                self.chat.retain(|line| is_same_game || line.room == Room::Lobby);
                ClientEvent::Seated { is_same_game, has_lost_facts }
            }
            HostMessage::Fact(id, fact) => {
                let Some(game) = game_of(id) else { return Ok(None) };
                game::apply_fact(world, game, fact.clone()).map(|()| ClientEvent::Fact(fact))?
            }
            HostMessage::Status(id, status) => {
                let Some(mut live) = game_of(id).and_then(|game| world.get_mut::<LiveStatus>(game))
                else {
                    return Ok(None);
                };
                ClientEvent::StatusChanged(
                    std::mem::replace(&mut *live, LiveStatus::now(status)).status,
                )
            }
            HostMessage::Chat(line) => {
                let text = clean_chat(&line.text.chars().take(MAX_CHAT_LENGTH).collect::<String>());
                self.chat.push_back(ChatLine { text, ..line.clone() });
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
                ClientEvent::Chat(line)
            }
            HostMessage::Log(game, log) => ClientEvent::Log(game, log),
            HostMessage::Missed { seat, log, played_at } => {
                game::replay(&log)?;
                require(game::logged_outcome(&log).is_some())?;
                ClientEvent::MissedGame { seat, log, played_at }
            }
            HostMessage::Refused(Refusal::GameGone) => self.miss_game(world),
            HostMessage::Refused(refusal) => ClientEvent::Refused(refusal),
            HostMessage::Rejected(rejection) => ClientEvent::SessionEnded(rejection.into()),
            HostMessage::Closing => {
                self.freeze_clocks(world);
                ClientEvent::Closing
            }
            HostMessage::Storage(fault) => {
                if fault.is_some() {
                    self.freeze_clocks(world);
                }
                self.fault = fault;
                return Ok(None);
            }
            HostMessage::Lobby(page) => {
                self.lobby = page;
                return Ok(None);
            }
            HostMessage::Leaders(rule, leaders) => {
                self.leaders = Some((rule, leaders));
                return Ok(None);
            }
            HostMessage::History(name, games) => {
                require(games.iter().all(|game| game.board.is_valid()))?;
                self.history = Some((name, games));
                return Ok(None);
            }
            HostMessage::PlayerRatings(name, ratings) => {
                require(ratings.len() <= Rule::ALL.len())?;
                self.player_ratings = Some((name, ratings));
                return Ok(None);
            }
            HostMessage::LiveGames(games) => {
                require(games.len() <= MAX_LIVE_GAMES && games.iter().all(LiveGame::is_valid))?;
                self.live_games = games;
                return Ok(None);
            }
            HostMessage::SeatRatings(id, ratings) => {
                require(ratings.into_iter().flatten().all(SeatRating::is_valid))?;
                if let Some(current) = self.current_game.as_mut().filter(|it| it.id == id) {
                    current.ratings = ratings;
                }
                return Ok(None);
            }
            HostMessage::Tournaments(list) => {
                ClientEvent::Tournament(self.tournaments.set_list(list)?)
            }
            HostMessage::TournamentLog(page) => {
                return self.tournaments.add_page(page).map(|()| None);
            }
            HostMessage::TournamentNotice(notice) => {
                require(notice.is_valid())?;
                ClientEvent::Tournament(TournamentEvent::Notice(notice))
            }
            HostMessage::TournamentGames(page) => {
                require(page.games.iter().all(|(_, log)| game::replay(log).is_ok()))?;
                ClientEvent::Tournament(TournamentEvent::Games(page))
            }
            HostMessage::Organiser(is_organiser) => {
                self.tournaments.is_organiser = is_organiser;
                return Ok(None);
            }
            HostMessage::Organised(answer) => {
                ClientEvent::Tournament(TournamentEvent::Organised(answer))
            }
            HostMessage::Boards(changed) => {
                return self.tournaments.update_boards(changed).map(|()| None);
            }
        }))
    }

    /// A host keeps no aborted game, so that is all that a player who was away hears of its end.
    fn miss_game(&mut self, world: &mut World) -> ClientEvent {
        let aborted = Fact::Ended(Outcome::draw(Reason::Aborted));
        if std::mem::take(&mut self.is_rejoining)
            && let Some(game) = self.current_game.as_ref().map(|current| current.game)
            && world.get::<LiveStatus>(game).is_some_and(|live| live.status.may_abort)
            && game::apply_fact(world, game, aborted.clone()).is_ok()
        {
            self.freeze_clocks(world);
            if let Some(mut live) = world.get_mut::<LiveStatus>(game) {
                let left_ms = live.status.left_ms;
                live.status = Status { left_ms, ..default() };
            }
            return ClientEvent::Fact(aborted);
        }
        ClientEvent::Refused(Refusal::GameGone)
    }

    fn end_challenge(&mut self, id: ChallengeId, why: ChallengeEnd) -> Option<ClientEvent> {
        let ended = self.challenges.remove(self.challenges.iter().position(|open| open.id == id)?);
        let was_ours = self.is_me(&ended.from);
        let other = match ended.to {
            Opponent::Named(to) if was_ours => to,
            _ if was_ours => return None,
            _ => ended.from,
        };
        Some(ClientEvent::ChallengeEnded { was_ours, other, why })
    }
}

/// What no honest host would send ends the session.
fn require(is_valid: bool) -> Result<(), InvalidLog> {
    if is_valid { Ok(()) } else { Err(InvalidLog) }
}
