//! The host: a headless app that referees every game, whether solo, at one screen or networked.

mod accounts;
mod admin;
mod allowance;
mod challenges;
mod closing;
mod expiry;
mod gate;
mod idle;
mod lobby;
mod outbox;
mod owner;
mod pages;
mod presence;
mod publish;
mod rating;
mod reception;
mod referee;
mod store;
mod tables;
mod tempo;
mod win;

pub use admin::obey;
pub use closing::Shutdown;
pub use owner::{Owner, start_for_window};
pub use store::{Database, Keeper, KeeperError};

use bevy::prelude::*;

use crate::{
    ai,
    game::{self, Step},
    headless::{Runner, Wake},
    protocol::{FromNet, Hosting, ListenError, Listing, ToNet},
};
use outbox::Outbox;

/// A host with no transport and no owner. With no database, games last as long as the app.
pub fn app(runner: &Runner, mut database: Option<Database>) -> std::io::Result<App> {
    let mut app = runner.app();
    let first_game = database.as_ref().map_or(1, Database::next_game);
    let roster = database.as_mut().map(Database::take_roster).unwrap_or_default();
    if let Some(damaged) = store::DamagedKey::find(database.as_ref(), &roster) {
        app.insert_resource(damaged);
    }
    let mut outbox = Outbox::default();
    outbox.set_fault(database.as_ref().and_then(Database::fault));
    let store = store::Store::start(database, app.world().resource::<Wake>().clone())?;
    app.add_plugins((game::plugin, ai::plugin)).add_message::<FromNet>().add_message::<ToNet>();
    app.insert_resource(store).insert_resource(outbox);
    app.insert_resource(tables::Tables::starting_at(first_game));
    app.insert_resource(accounts::Accounts::new(roster.accounts));
    app.insert_resource(gate::Gate::new(roster.key, roster.bans));
    app.init_resource::<lobby::Lobby>()
        .init_resource::<tempo::CutOff>()
        .init_resource::<Shutdown>();
    for shelved in roster.in_play {
        let game = shelved.game;
        if tables::reopen(app.world_mut(), shelved).is_err() {
            warn!("game {} is damaged, and cannot be resumed", game.0);
        }
    }
    let listen = (
        store::hear_store,
        reception::hear_peers,
        owner::hear_owner,
        closing::begin,
        referee::hear_ai,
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
            listen.chain().in_set(Step::Listen),
            (expiry::expire_adjourned, tempo::tick).chain().in_set(Step::Tick),
            referee::rule_on_requests.in_set(Step::Referee),
            win::detect_wins.in_set(Step::DetectWin),
            tempo::review.in_set(Step::Review),
            publish.chain().in_set(Step::Publish),
        ),
    );
    Ok(app)
}

/// Readies the host for guests, and returns what a transport needs to let them in.
pub fn open(world: &mut World, hosting: Hosting) -> Result<Listing, ListenError> {
    if let Some(store::DamagedKey(path)) = world.get_resource::<store::DamagedKey>() {
        return Err(ListenError::DamagedKey(path.clone()));
    }
    world.resource_scope(|world, mut gate: Mut<gate::Gate>| {
        gate.open(hosting, &mut world.resource_mut())
    })
}
