//! Checks each request against the rules, and makes it a fact or refuses it.

use std::collections::VecDeque;

use bevy::prelude::*;
use tengen_rules::{Color, IllegalMove, Reason};

use super::{outbox::Outbox, tables::Table};
use crate::{
    ai::AiRequest,
    game::{self, Board, Log, Outcome, Players, Turn},
    headless::Alarm,
    protocol::{Action, Fact, Participant, PlayerId, Refusal, Request, Seat},
};

/// For each player, so that one cannot crowd the other out.
const MOST_WAITING_REQUESTS: usize = 8;

pub enum Case {
    /// From a player, or from the AI, which is told nothing.
    Request(Option<PlayerId>, Request),
    Deserted(Seat),
}

/// A game's waiting requests. It hears one in each update, so that each sees the last one's effect.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Docket(VecDeque<Case>);

impl Docket {
    pub fn file(&mut self, player: PlayerId, request: Request) -> Result<(), Refusal> {
        let is_theirs =
            |case: &&Case| matches!(case, Case::Request(Some(asker), _) if *asker == player);
        if self.iter().filter(is_theirs).count() >= MOST_WAITING_REQUESTS {
            return Err(Refusal::TooFast);
        }
        self.push_back(Case::Request(Some(player), request));
        Ok(())
    }
}

pub fn hear_ai(mut requests: MessageReader<AiRequest>, mut dockets: Query<&mut Docket>) {
    for &AiRequest { game, request } in requests.read() {
        if let Ok(mut docket) = dockets.get_mut(game) {
            docket.push_back(Case::Request(None, request));
        }
    }
}

#[derive(bevy::ecs::query::QueryData)]
pub struct Game {
    entity: Entity,
    board: &'static Board,
    turn: &'static Turn,
    players: &'static Players,
    log: &'static Log,
    table: &'static Table,
    outcome: Option<&'static Outcome>,
}

pub fn rule_on_requests(
    mut games: Query<(Game, &mut Docket)>,
    mut outbox: ResMut<Outbox>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    for (game, mut docket) in &mut games {
        let (asker, ruling) = match docket.pop_front() {
            Some(Case::Request(asker, request)) => (asker, game.rule_on(request)),
            Some(Case::Deserted(seat)) => (None, game.concede(seat, Reason::Left)),
            None => continue,
        };
        match (ruling, asker) {
            (Ok(fact), _) => record(&mut commands, game.entity, fact),
            (Err(refusal), Some(asker)) => outbox.refuse(asker, refusal),
            (Err(_), None) => {}
        }
        if !docket.is_empty() {
            alarm.at_once();
        }
    }
}

pub fn record(commands: &mut Commands, game: Entity, fact: Fact) {
    commands.queue(move |world: &mut World| {
        if game::happen(world, game, fact.clone()).is_err() {
            error!("the referee made a fact that does not fit its game: {fact:?}");
        }
    });
}

impl GameItem<'_, '_> {
    fn rule_on(&self, Request { seat, revision, action, .. }: Request) -> Result<Fact, Refusal> {
        match action {
            Action::Resign => self.concede(seat, Reason::Resigned),
            Action::ClaimFoul => {
                self.still_in_play()?;
                let claim = self.board.claim().filter(|_| self.turn.color_of(seat) == Color::White);
                claim.map(Fact::Ended).ok_or(Refusal::FalseClaim)
            }
            // The AI's answer may have crossed the request, which is then for the move before it.
            Action::Undo
                if revision.wrapping_add(1) == self.turn.revision
                    && self.ai_has_just_moved(seat) =>
            {
                self.undo(seat)
            }
            _ if revision != self.turn.revision => Err(Refusal::Stale),
            Action::Undo => self.undo(seat),
            Action::Place(point) => {
                self.still_in_play()?;
                if seat != self.turn.seat {
                    return Err(Refusal::NotYourTurn);
                }
                self.board.check(point).map(|()| Fact::Placed(point)).map_err(Refusal::Illegal)
            }
        }
    }

    fn concede(&self, seat: Seat, reason: Reason) -> Result<Fact, Refusal> {
        self.still_in_play()?;
        Ok(Fact::Ended(tengen_rules::Outcome::win(self.turn.color_of(seat.other()), reason)))
    }

    /// Against the AI it returns to the asker's own turn; between two people it lifts one stone.
    fn undo(&self, seat: Seat) -> Result<Fact, Refusal> {
        let moves: u16 = if self.faces_ai(seat) && self.turn.seat == seat { 2 } else { 1 };
        if self.table.is_online {
            Err(Refusal::UndoIsOffline)
        } else if self.outcome.is_some_and(|outcome| outcome.reason == Reason::Resigned) {
            Err(Refusal::Illegal(IllegalMove::GameOver))
        } else if self.board.moves().len() < usize::from(moves) {
            Err(Refusal::NothingToUndo)
        } else {
            Ok(Fact::TakenBack(moves))
        }
    }

    fn faces_ai(&self, seat: Seat) -> bool {
        matches!(self.players[seat.other() as usize], Participant::Ai(_))
    }

    fn ai_has_just_moved(&self, seat: Seat) -> bool {
        self.faces_ai(seat)
            && self.turn.seat == seat
            && !matches!(self.log.last(), Some(Fact::TakenBack(_)))
    }

    fn still_in_play(&self) -> Result<(), Refusal> {
        self.outcome.map_or(Ok(()), |_| Err(Refusal::Illegal(IllegalMove::GameOver)))
    }
}
