//! Sends games with their clocks to those who watch several at once, as a projector does.

use std::time::Duration;

use bevy::{ecs::query::QueryData, prelude::*};
use tengen_rules::Color;

use super::state::Tournaments;
use crate::{
    game::{Board, LiveStatus, Log, Outcome, Turn},
    host::{
        accounts::Accounts,
        lobby::Lobby,
        outbox::Outbox,
        store::StoreRequest,
        subscriptions::{BoardProgress, BoardWatcher, pause_for},
        tables::{Table, Tables},
    },
    net::ConnectionId,
    protocol::{GameId, HostMessage, LiveBoard, LiveGame, MAX_WATCHED_BOARDS, Refusal},
    runtime::NextWakeup,
};

#[derive(QueryData)]
pub struct WatchedGame {
    pub id: &'static GameId,
    pub table: &'static Table,
    pub log: &'static Log,
    pub board: &'static Board,
    pub turn: &'static Turn,
    pub live: &'static LiveStatus,
    pub outcome: Option<&'static Outcome>,
}

impl WatchedGameItem<'_, '_> {
    fn progress(&self) -> BoardProgress {
        if self.outcome.is_some() {
            return BoardProgress::Over;
        }
        BoardProgress::InPlay { facts: self.log.len(), is_running: self.live.status.is_running }
    }

    pub fn live_board(&self, accounts: &Accounts) -> LiveBoard {
        let ratings = accounts.ratings_of_seats(&self.table.keys, self.log.setup().rules.rule);
        let left = self.live.status.left_ms.unwrap_or_default();
        LiveBoard {
            game: LiveGame::of(*self.id, self.log.setup(), self.board.game(), ratings),
            left_ms: Color::BOTH.map(|color| left[self.turn.seat_of(color) as usize]),
            running: self.live.status.is_running.then_some(self.turn.color),
            outcome: self.outcome.map(|outcome| **outcome),
        }
    }
}

/// These games take the place of any that were watched before.
pub fn watch(
    lobby: &mut Lobby,
    player: ConnectionId,
    games: Vec<GameId>,
    now: Duration,
) -> Result<(), Refusal> {
    if games.is_empty() {
        lobby.subscriptions.boards.remove(&player);
        return Ok(());
    }
    lobby.allow_query(player, now)?;
    let games = games.into_iter().take(MAX_WATCHED_BOARDS).map(|game| (game, None)).collect();
    lobby.subscriptions.boards.insert(player, BoardWatcher { games, next_at: now });
    Ok(())
}

pub fn send_boards(
    mut lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    (tables, games): (Res<Tables>, Query<WatchedGame>),
    tournaments: Res<Tournaments>,
    accounts: Res<Accounts>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    let pause = pause_for(lobby.subscriptions.boards.len());
    for (&player, watcher) in &mut lobby.subscriptions.boards {
        if now < watcher.next_at {
            wakeup.within(watcher.next_at - now);
            continue;
        }
        let mut changed: Vec<LiveBoard> = Vec::new();
        let mut stored: Vec<GameId> = Vec::new();
        for (id, sent) in &mut watcher.games {
            if *sent == Some(BoardProgress::Over) {
                continue;
            }
            let at_table = tables.find(*id).and_then(|entity| games.get(entity).ok());
            if let Some(game) = at_table.filter(|game| game.table.is_online) {
                let progress = game.progress();
                if sent.replace(progress) != Some(progress) {
                    changed.push(game.live_board(&accounts));
                }
            } else if let Some(last) =
                tournaments.all.values().find_map(|it| it.final_boards.get(id))
            {
                *sent = Some(BoardProgress::Over);
                changed.push(last.clone());
            } else if tables.find(*id).is_none() && *sent != Some(BoardProgress::AskedOfStore) {
                // It may have ended before this host started, or been played on a real board.
                *sent = Some(BoardProgress::AskedOfStore);
                stored.push(*id);
            }
        }
        if !stored.is_empty() {
            watcher.next_at = now + pause;
            outbox.ask_store(StoreRequest::FinalBoards(stored, player));
        }
        if !changed.is_empty() {
            watcher.next_at = now + pause;
            outbox.tell(player, HostMessage::Boards(changed));
        }
    }
}
