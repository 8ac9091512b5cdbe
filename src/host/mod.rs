//! The host: a headless app that referees every game, whether solo, at one screen or networked.

mod challenges;
mod closing;
mod lobby;
mod outbox;
mod owner;
mod publish;
mod reception;
mod referee;
mod store;
mod tables;
mod win;

pub use closing::Shutdown;
pub use owner::{Owner, start_for_window};
pub use store::Database;

use bevy::prelude::*;

use crate::{
    ai,
    game::{self, Step},
    headless::{Runner, Wake},
    protocol::{FromNet, ToNet},
};

/// A host with no transport and no owner. With no database, games last as long as the app.
pub fn app(runner: &Runner, database: Option<Database>) -> std::io::Result<App> {
    let mut app = runner.app();
    let first_game = database.as_ref().map_or(1, Database::next_game);
    let store = store::Store::start(database, app.world().resource::<Wake>().clone())?;
    app.add_plugins((game::plugin, ai::plugin)).add_message::<FromNet>().add_message::<ToNet>();
    app.insert_resource(store).insert_resource(tables::Tables::starting_at(first_game));
    app.init_resource::<lobby::Lobby>()
        .init_resource::<outbox::Outbox>()
        .init_resource::<Shutdown>();
    app.add_systems(
        Update,
        (
            (
                store::hear_store,
                reception::hear_peers,
                owner::hear_owner,
                closing::begin,
                referee::hear_ai,
            )
                .chain()
                .in_set(Step::Listen),
            referee::rule_on_requests.in_set(Step::Referee),
            win::detect_wins.in_set(Step::DetectWin),
            (
                publish::publish_facts,
                lobby::expire,
                tables::clear_empty_tables,
                outbox::commit_and_deliver,
                closing::finish,
            )
                .chain()
                .in_set(Step::Publish),
        ),
    );
    Ok(app)
}
