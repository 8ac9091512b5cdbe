//! Sends each browsing player their page of the lobby, when it has changed and not too often.

use std::time::Duration;

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use super::{
    accounts::Accounts,
    lobby::{Lobby, Member},
    outbox::Outbox,
    tables::{Table, Tables},
};
use crate::{
    game::{Board, LiveStatus, Outcome, Players},
    protocol::{
        AdjournedGame, Browsing, ConnectionId, GameId, HostMessage, LobbyPage, PAGE_LENGTH,
        PlayerInfo, Seat,
    },
    runtime::NextWakeup,
};

/// With many readers the pages come less often, which bounds the host's work and traffic.
const PAUSE: Duration = Duration::from_millis(100);
const PAUSE_FOR_EACH_READER: Duration = Duration::from_millis(3);

/// Idle ones too, so it is only ever asked for one game.
type Games<'w, 's> = Query<
    'w,
    's,
    (&'static GameId, &'static Table, &'static Board, &'static Players, &'static LiveStatus),
    (Without<Outcome>, Allow<Disabled>),
>;

pub fn send_pages(
    (mut lobby, mut outbox, mut wakeup): (ResMut<Lobby>, ResMut<Outbox>, ResMut<NextWakeup>),
    (accounts, tables, time): (Res<Accounts>, Res<Tables>, Res<Time<Real>>),
    games: Games,
    active: Query<(&Table, &LiveStatus), Without<Outcome>>,
    mut next_round: Local<Duration>,
) {
    if !lobby.is_stale {
        return;
    }
    if let Some(wait) = next_round.checked_sub(time.elapsed()).filter(|wait| !wait.is_zero()) {
        return wakeup.within(wait);
    }
    lobby.is_stale = false;
    let common = LobbyPage {
        online: lobby.members.len() as u32,
        games: active
            .iter()
            .filter(|(table, live)| table.is_online && !live.status.is_adjourned)
            .count() as u32,
        seeks: lobby.challenges.seeks().take(PAGE_LENGTH).cloned().collect(),
        ai_levels: lobby.ai_levels.iter().copied().collect(),
        has_chat: !lobby.is_chat_off,
        ..default()
    };
    let readers = lobby
        .members
        .iter()
        .filter_map(|(&id, member)| Some((id, member, &member.browsing.as_ref()?.0)));
    let pages = readers.map(|(id, reader, browsing)| {
        let adjourned = adjourned_games(&reader.user.key, &tables, &games);
        (id, LobbyPage { adjourned, ..with_players(&common, browsing, &lobby, &accounts) })
    });
    let pages: Vec<(ConnectionId, LobbyPage)> = pages.collect();
    *next_round = time.elapsed() + PAUSE + PAUSE_FOR_EACH_READER * pages.len() as u32;
    for (id, page) in pages {
        let sent = lobby.members.get_mut(&id).and_then(|reader| reader.browsing.as_mut());
        if let Some((_, sent)) = sent.filter(|sent| sent.1.as_ref() != Some(&page)) {
            outbox.tell(id, HostMessage::Lobby(sent.insert(page).clone()));
        }
    }
}

fn with_players(
    common: &LobbyPage,
    browsing: &Browsing,
    lobby: &Lobby,
    accounts: &Accounts,
) -> LobbyPage {
    let found: Vec<&Member> = lobby
        .members
        .values()
        .filter(|member| member.user.key.contains(&browsing.search))
        .collect();
    let pages = found.len().div_ceil(PAGE_LENGTH).max(1) as u16;
    let page = browsing.page.min(pages - 1);
    let players =
        found.into_iter().skip(usize::from(page) * PAGE_LENGTH).take(PAGE_LENGTH).map(|member| {
            PlayerInfo {
                name: member.user.name.clone(),
                ratings: accounts.ratings(&member.user.key),
                playing: member.playing.clone(),
            }
        });
    LobbyPage { page, pages, players: players.collect(), ..common.clone() }
}

/// Those of the name with this key.
fn adjourned_games(key: &str, tables: &Tables, games: &Games) -> Vec<AdjournedGame> {
    let mut list = Vec::new();
    for &entity in tables.kept_for(key) {
        let Ok((&game, table, board, players, live)) = games.get(entity) else { continue };
        for seat in Seat::BOTH {
            if live.status.is_adjourned && table.keys[seat as usize].as_deref() == Some(key) {
                list.push(AdjournedGame {
                    game,
                    opponent: players[seat.other() as usize].clone(),
                    rules: board.rules(),
                    moves: board.moves().len() as u16,
                    is_awaited: table.holder(seat.other()).is_some(),
                });
            }
        }
    }
    list.sort_by_key(|it| it.game);
    list
}
