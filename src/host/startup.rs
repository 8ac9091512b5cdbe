//! Builds a host from its plugins and its database, and starts a window's own host.

use std::io;

use bevy::prelude::*;

use super::{
    access::AccessControl,
    accounts::Accounts,
    closing, engines, expiry,
    friends::{self, LastFriend},
    idle, live_games, lobby, matchmaking, net_events, opening_time, opponent_path,
    outbox::{self, Outbox, Owner},
    owner, pages, publish, referee,
    roles::Organisers,
    schedule, seating, status,
    store::{DamagedKey, Database, Store},
    store_events,
    tables::{self, Tables},
    tick,
    tournaments::{self, Reloaded, Tournaments},
    win,
};
use crate::{
    ai::{self, Memory},
    disk::StorageError,
    game,
    link::{Downstream, HostEvent, Link, link},
    net,
    runtime::{Runner, Waker},
};

/// The order of their systems is set in `schedule`, not by this list.
fn add_plugins(app: &mut App) {
    app.add_plugins((game::plugin, ai::plugin, engines::plugin, schedule::plugin));
    app.add_plugins((store_events::plugin, net_events::plugin, owner::plugin, closing::plugin));
    app.add_plugins((lobby::plugin, matchmaking::plugin, pages::plugin, live_games::plugin));
    app.add_plugins((
        friends::plugin,
        opponent_path::plugin,
        opening_time::plugin,
        tournaments::plugin,
    ));
    app.add_plugins((tables::plugin, idle::plugin, expiry::plugin));
    app.add_plugins((tick::plugin, referee::plugin, win::plugin, status::plugin));
    app.add_plugins((publish::plugin, outbox::plugin));
}

/// A host with no transport and no owner. With no database, games last as long as the app.
pub fn app(runner: &Runner, mut database: Option<Database>) -> io::Result<App> {
    let mut app = runner.app();
    let first_game = database.as_ref().map_or(1, Database::next_game);
    let first_tournament = database.as_ref().map_or(1, Database::next_tournament);
    let startup_data = database.as_mut().map(Database::take_startup_data).unwrap_or_default();
    if let Some(damaged) = DamagedKey::find(database.as_ref(), &startup_data) {
        app.insert_resource(damaged);
    }
    let mut outbox = Outbox::default();
    outbox.set_fault(database.as_ref().and_then(Database::fault));
    let store = Store::start(database, runner.waker())?;
    add_plugins(&mut app);
    app.insert_resource(store).insert_resource(outbox);
    app.insert_resource(Tables::starting_at(first_game));
    app.insert_resource(Accounts::new(startup_data.accounts));
    app.insert_resource(AccessControl::new(startup_data.key, startup_data.bans));
    app.insert_resource(LastFriend(startup_data.friend));
    app.insert_resource(Organisers(startup_data.organisers));
    app.insert_resource(Tournaments::starting_at(first_tournament));
    app.insert_resource(Reloaded(startup_data.tournaments));
    for stored in startup_data.in_play {
        let game = stored.game;
        if seating::reopen(app.world_mut(), stored).is_err() {
            warn!("game {} is damaged, and cannot be resumed", game.0);
        }
    }
    Ok(app)
}

/// The database is opened on the host's thread, so that a slow disk does not hold the window up.
pub fn start_for_window(
    window_waker: Waker,
    memory: Memory,
    open_database: impl FnOnce() -> (Option<Database>, Option<StorageError>) + Send + 'static,
) -> io::Result<Link> {
    let runner = Runner::new()?;
    let (link, host_end) = link(window_waker, runner.waker());
    let build = move |runner: &Runner| {
        let (database, storage_error) = open_database();
        if let Some(storage_error) = storage_error {
            host_end.send(Downstream::Event(HostEvent::Storage(storage_error)));
        }
        let built = app(runner, database);
        let mut app =
            built.inspect_err(|error| error!("the host could not start: {error}")).ok()?;
        app.add_plugins(net::server_plugin);
        app.insert_resource(memory).insert_resource(Owner(host_end));
        Some(app)
    };
    runner.start("host", build, close_database_first)?;
    Ok(link)
}

/// The window waits for the link to close.
fn close_database_first(mut app: App) {
    let _link = app.world_mut().remove_resource::<Owner>();
    drop(app);
}
