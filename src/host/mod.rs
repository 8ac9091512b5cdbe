//! The host: a headless app that referees every game, whether solo, at one screen or networked.

mod access;
mod accounts;
mod admin;
mod challenges;
mod closing;
mod dispatch;
mod expiry;
mod idle;
mod lobby;
mod outbox;
mod owner;
mod pages;
mod presence;
mod publish;
mod rate_limiter;
mod rating;
mod referee;
mod store;
mod tables;
mod timers;
mod win;

pub use admin::apply_admin;
pub use closing::Shutdown;
pub use owner::{Owner, start_for_window};
pub use store::{AdminDb, AdminDbError, Database};

use bevy::prelude::*;

use crate::{
    ai,
    game::{self, GameSystems},
    protocol::{FromNet, HostConfig, ListenConfig, ListenError, ToNet},
    runtime::{Runner, Waker},
};
use outbox::Outbox;

/// A host with no transport and no owner. With no database, games last as long as the app.
pub fn app(runner: &Runner, mut database: Option<Database>) -> std::io::Result<App> {
    let mut app = runner.app();
    let first_game = database.as_ref().map_or(1, Database::next_game);
    let startup_data = database.as_mut().map(Database::take_startup_data).unwrap_or_default();
    if let Some(damaged) = store::DamagedKey::find(database.as_ref(), &startup_data) {
        app.insert_resource(damaged);
    }
    let mut outbox = Outbox::default();
    outbox.set_fault(database.as_ref().and_then(Database::fault));
    let store = store::Store::start(database, app.world().resource::<Waker>().clone())?;
    app.add_plugins((game::plugin, ai::plugin)).add_message::<FromNet>().add_message::<ToNet>();
    app.insert_resource(store).insert_resource(outbox);
    app.insert_resource(tables::Tables::starting_at(first_game));
    app.insert_resource(accounts::Accounts::new(startup_data.accounts));
    app.insert_resource(access::AccessControl::new(startup_data.key, startup_data.bans));
    app.init_resource::<lobby::Lobby>()
        .init_resource::<timers::CutOff>()
        .init_resource::<Shutdown>();
    for stored in startup_data.in_play {
        let game = stored.game;
        if tables::reopen(app.world_mut(), stored).is_err() {
            warn!("game {} is damaged, and cannot be resumed", game.0);
        }
    }
    let listen = (
        store::receive_from_store,
        dispatch::receive_from_net,
        owner::receive_from_owner,
        closing::begin,
        referee::receive_from_ai,
    );
    let publish = (
        publish::publish_facts,
        publish::publish_statuses,
        publish::clear_adjourned_seats,
        challenges::expire,
        tables::clear_empty_tables,
        idle::disable_idle_games,
        pages::send_pages,
        outbox::commit_and_deliver,
        closing::finish,
    );
    app.add_systems(
        Update,
        (
            listen.chain().in_set(GameSystems::Listen),
            (expiry::expire_adjourned, timers::tick).chain().in_set(GameSystems::Tick),
            referee::handle_requests.in_set(GameSystems::Referee),
            win::detect_wins.in_set(GameSystems::DetectWin),
            timers::review.in_set(GameSystems::Review),
            publish.chain().in_set(GameSystems::Publish),
        ),
    );
    Ok(app)
}

/// Readies the host for guests, and returns what a transport needs to let them in.
pub fn open(world: &mut World, hosting: HostConfig) -> Result<ListenConfig, ListenError> {
    if let Some(store::DamagedKey(path)) = world.get_resource::<store::DamagedKey>() {
        return Err(ListenError::DamagedKey(path.clone()));
    }
    world.resource_scope(|world, mut access: Mut<access::AccessControl>| {
        access.open(hosting, &mut world.resource_mut())
    })
}
