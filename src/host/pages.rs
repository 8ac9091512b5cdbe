//! Sends each browsing player their page of the lobby, when it has changed and not too often.

use std::{collections::HashMap, time::Duration};

use bevy::{
    ecs::{entity_disabling::Disabled, system::SystemParam},
    prelude::*,
};
use tengen_rules::Seat;

use super::{
    accounts::Accounts,
    lobby::{Lobby, Member},
    outbox::Outbox,
    schedule::HostSystems,
    tables::{Table, Tables},
};
use crate::{
    game::{Board, LiveStatus, Log, Outcome},
    net::ConnectionId,
    protocol::{
        AdjournedGame, Browsing, GameId, HostMessage, LobbyPage, PAGE_LENGTH, PlayerInfo,
        PlayerOrder, Rating,
    },
    runtime::NextWakeup,
};

/// With many readers the pages come less often, which bounds the host's work and traffic.
const PAUSE: Duration = Duration::from_millis(100);
const PAUSE_FOR_EACH_READER: Duration = Duration::from_millis(3);

/// The games that are not over.
#[derive(SystemParam)]
struct Games<'w, 's> {
    tables: Res<'w, Tables>,
    active: Query<'w, 's, (&'static Table, &'static LiveStatus), Without<Outcome>>,
    /// Idle games too. There may be thousands, so this is only used to look one up.
    all: Query<
        'w,
        's,
        (&'static GameId, &'static Table, &'static Board, &'static Log, &'static LiveStatus),
        (Without<Outcome>, Allow<Disabled>),
    >,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, send_pages.in_set(HostSystems::SendPages));
}

fn send_pages(
    mut lobby: ResMut<Lobby>,
    mut outbox: ResMut<Outbox>,
    mut wakeup: ResMut<NextWakeup>,
    accounts: Res<Accounts>,
    time: Res<Time<Real>>,
    games: Games,
    mut next_round: Local<Duration>,
) {
    if !lobby.is_stale {
        return;
    }
    if let Some(wait) = next_round.checked_sub(time.elapsed()).filter(|wait| !wait.is_zero()) {
        wakeup.within(wait);
        return;
    }
    lobby.is_stale = false;
    let common = LobbyPage {
        online: lobby.members.len() as u32,
        games: games
            .active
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
        .filter_map(|(&id, member)| Some((id, member, member.browsing.as_ref()?)));
    // Each order is made once, however many readers want it.
    let mut orders: HashMap<(PlayerOrder, bool), Vec<&Member>> = HashMap::new();
    let pages = readers.map(|(id, reader, browsing)| {
        let members = orders
            .entry((browsing.order, browsing.is_descending))
            .or_insert_with(|| sorted(&lobby, browsing, &accounts));
        let adjourned = adjourned_games(&reader.user.key, &games);
        (id, LobbyPage { adjourned, ..with_players(&common, browsing, members, &accounts) })
    });
    let pages: Vec<(ConnectionId, LobbyPage)> = pages.collect();
    *next_round = time.elapsed() + PAUSE + PAUSE_FOR_EACH_READER * pages.len() as u32;
    for (id, page) in pages {
        if let Some(reader) = lobby.members.get_mut(&id)
            && reader.last_page.as_ref() != Some(&page)
        {
            outbox.tell(id, HostMessage::Lobby(page.clone()));
            reader.last_page = Some(page);
        }
    }
}

fn sorted<'a>(lobby: &'a Lobby, browsing: &Browsing, accounts: &Accounts) -> Vec<&'a Member> {
    let mut members: Vec<&Member> = lobby.members.values().collect();
    match browsing.order {
        PlayerOrder::Arrival => {}
        PlayerOrder::Name => members.sort_by_key(|&member| member.user.key.as_str()),
        PlayerOrder::Rating => members.sort_by_cached_key(|member| {
            Rating::most_played(&accounts.ratings(&member.user.key)).map(|(_, it)| it.rating)
        }),
        PlayerOrder::Status => members.sort_by_key(|member| member.playing.is_some()),
    }
    if browsing.is_descending {
        members.reverse();
    }
    members
}

fn with_players(
    common: &LobbyPage,
    browsing: &Browsing,
    members: &[&Member],
    accounts: &Accounts,
) -> LobbyPage {
    let found: Vec<&Member> = members
        .iter()
        .copied()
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

/// The adjourned games of the name with this key.
fn adjourned_games(key: &str, games: &Games) -> Vec<AdjournedGame> {
    let mut list = Vec::new();
    for &entity in games.tables.kept_for(key) {
        let Ok((&game, table, board, log, live)) = games.all.get(entity) else { continue };
        if log.tournament().is_some() {
            continue;
        }
        for seat in Seat::BOTH {
            if live.status.is_adjourned && table.keys[seat as usize].as_deref() == Some(key) {
                list.push(AdjournedGame {
                    game,
                    opponent: log.setup().players[seat.other() as usize].clone(),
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
