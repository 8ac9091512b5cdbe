//! Sends a few of the games in play, as small boards, to the players who are looking at them.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;

use super::{
    accounts::Accounts, lobby::Lobby, outbox::Outbox, schedule::HostSystems,
    subscriptions::pause_for, tables::Table,
};
use crate::{
    game::{Board, LiveStatus, Log, Outcome},
    protocol::{GameId, HostMessage, LiveGame, MAX_LIVE_GAMES, Rating},
    runtime::NextWakeup,
};

type GameParts =
    (&'static GameId, &'static Table, &'static Log, &'static Board, &'static LiveStatus);

/// What was last sent, and when the next may be.
#[derive(Default)]
struct LastRound {
    shown: Vec<LiveGame>,
    next_at: Duration,
}

/// A game that could be shown.
struct Candidate<'a> {
    game: GameId,
    log: &'a Log,
    board: &'a Board,
    /// By seat.
    ratings: [Option<Rating>; 2],
}

impl Candidate<'_> {
    fn strength(&self) -> u32 {
        self.ratings.iter().flatten().map(|it| u32::from(it.rating)).sum()
    }

    fn describe(&self) -> LiveGame {
        LiveGame::of(self.game, self.log.setup(), self.board.game(), self.ratings)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, send_live_games.in_set(HostSystems::SendLiveGames));
}

fn send_live_games(
    mut lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    accounts: Res<Accounts>,
    time: Res<Time<Real>>,
    games: Query<GameParts, Without<Outcome>>,
    mut last: Local<LastRound>,
) {
    // A game may start, be adjourned or resume with no fact, but then the pages change.
    let are_pages_stale = lobby.is_stale;
    lobby.are_live_games_stale |= are_pages_stale;
    if !lobby.are_live_games_stale || lobby.followers.is_empty() {
        return;
    }
    if let Some(wait) = last.next_at.checked_sub(time.elapsed()).filter(|wait| !wait.is_zero()) {
        wakeup.within(wait);
        return;
    }
    lobby.are_live_games_stale = false;

    let mut candidates: Vec<Candidate> = Vec::new();
    for (&game, table, log, board, live) in &games {
        if table.is_online && !live.status.is_adjourned {
            let ratings = accounts.ratings_of_seats(&table.keys, log.setup().rules.rule);
            candidates.push(Candidate { game, log, board, ratings });
        }
    }
    candidates.sort_by_key(|it| (Reverse(it.strength()), it.game));
    let shown = choose(&last.shown, &candidates);
    let has_changed = shown != last.shown;
    for (&player, follower) in &mut lobby.followers {
        if has_changed || follower.is_new {
            follower.is_new = false;
            outbox.tell(player, HostMessage::LiveGames(shown.clone()));
        }
    }
    let pause = pause_for(lobby.followers.len());
    *last = LastRound { shown, next_at: time.elapsed() + pause };
}

/// A game keeps its place until it stops, so that it can be followed. Then the best other takes it.
fn choose(shown: &[LiveGame], best_first: &[Candidate]) -> Vec<LiveGame> {
    let mut waiting = best_first.iter().filter(|it| shown.iter().all(|old| old.game != it.game));
    let mut chosen: Vec<LiveGame> = Vec::new();
    for old in shown {
        let game = best_first.iter().find(|it| it.game == old.game).or_else(|| waiting.next());
        chosen.extend(game.map(Candidate::describe));
    }
    let free = MAX_LIVE_GAMES - chosen.len();
    chosen.extend(waiting.take(free).map(Candidate::describe));
    chosen
}
