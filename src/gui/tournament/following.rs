//! Which tournament is on show. Its log is asked for, and its crosstable kept up to date.

use bevy::prelude::*;
use tengen_tournament::CrosstableRow;

use crate::{
    client::ClientEvent,
    gui::{
        app::GuiSystems,
        session::{Client, FromHost, SessionControl, SessionView, WentOffline},
        ui::{Navigation, Screen},
    },
    protocol::TournamentId,
};

/// The tournament that its page, the desk and the projector show. Its log is followed while one
/// of them is in the stack.
#[derive(Resource, Default)]
pub struct ShownTournament(pub Option<TournamentId>);

/// That of the followed tournament, the best first. It is made again when the log grows.
#[derive(Resource, Default)]
pub struct Crosstable(pub Vec<CrosstableRow>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownTournament>().init_resource::<Crosstable>();
    app.add_systems(
        PreUpdate,
        (follow_shown, update_crosstable).chain().after(GuiSystems::Navigate),
    );
    app.add_observer(show_own).add_observer(close_screens);
}

pub fn follow_shown(
    shown: Res<ShownTournament>,
    navigation: Res<Navigation>,
    mut session: SessionControl,
) {
    let is_wanted = Screen::OF_TOURNAMENTS.into_iter().any(|screen| navigation.contains(screen));
    session.follow_tournament(shown.0.filter(|_| is_wanted));
}

pub fn update_crosstable(
    client: Res<Client>,
    mut crosstable: ResMut<Crosstable>,
    mut made_from: Local<Option<(TournamentId, usize)>>,
) {
    let followed = client.tournaments.followed.as_ref();
    let present = followed.map(|it| (it.id, it.tournament.log().len()));
    if *made_from != present {
        *made_from = present;
        crosstable.0 = followed.map(|it| it.tournament.crosstable()).unwrap_or_default();
    }
}

/// `session` puts the page beneath the table of a player whose round begins.
fn show_own(event: On<FromHost>, session: SessionView, mut shown: ResMut<ShownTournament>) {
    if matches!(**event, ClientEvent::Seated { is_same_game: false, .. })
        && let Some(game) = session.game().filter(|game| game.is_playing())
        && let Some(place) = game.log.tournament()
    {
        shown.0 = Some(place.tournament);
    }
}

fn close_screens(
    _: On<WentOffline>,
    mut navigation: ResMut<Navigation>,
    mut shown: ResMut<ShownTournament>,
) {
    shown.0 = None;
    for screen in Screen::OF_TOURNAMENTS {
        navigation.forget(screen);
    }
}
