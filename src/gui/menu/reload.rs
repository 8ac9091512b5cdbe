//! Takes a page that is reloaded or reopened in mid-game past the menu, and back to its table.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use tengen_storage::usual_data_folder;

use crate::{
    disk::{JsonFile, Stored},
    gui::{
        friend::{ReturnCommand, ShownInvitation},
        session::{FromLink, Network, Returning, SessionView},
        ui::{Gui, Notices, Screen},
    },
    link::{HostCommand, HostEvent},
    net::{Destination, InviteLink},
    profile::{GameHost, Profile},
    protocol::GameId,
};

/// The contents of `table.json`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Contents {
    /// `None` unless the player sits at a game in play.
    table: Option<Table>,
}

impl Stored for Contents {
    const VERSION: u32 = 1;
    const MAX_MEGABYTES: u64 = 1;
    const IS_PRETTY: bool = false;
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Table {
    /// A saved game: solo, or two at one screen.
    Offline(GameId),
    /// The game in `Returns`, on a host that the player has accepted.
    Joined,
}

#[derive(Resource)]
struct TableNote {
    file: JsonFile<Contents>,
    /// Where the last run ended, until this one has set out for it.
    left_at: Option<Table>,
}

pub fn plugin(app: &mut App) {
    let Some(folder) = usual_data_folder() else { return };
    // Without the note, the menu still leads to the game.
    let (file, contents, _) = JsonFile::<Contents>::read(folder.join("table.json"), true);
    // A second tab would take the seat from the first.
    let is_first_tab = app.world().resource::<Profile>().own_folder().is_some();
    let left_at = contents.table.filter(|_| is_first_tab);
    app.insert_resource(TableNote { file, left_at }).add_observer(resume);
    app.add_systems(Update, rejoin).add_systems(Last, keep_note);
}

/// A game in which the player has yet to move is not saved, so the list decides.
fn resume(event: On<FromLink>, mut note: ResMut<TableNote>, mut gui: Gui) {
    if let HostEvent::Saves(saves) = &**event
        && let Some(Table::Offline(game)) = note.left_at
    {
        note.left_at = None;
        let is_saved = saves.iter().any(|(id, save)| *id == game && save.is_ok());
        if is_saved && gui.navigation.screen() == Screen::Menu {
            gui.send(HostCommand::Resume(game));
        }
    }
}

fn rejoin(
    mut note: ResMut<TableNote>,
    mut gui: Gui,
    profile: Res<Profile>,
    shown: Res<ShownInvitation>,
) {
    if note.left_at.take_if(|table| *table == Table::Joined).is_some()
        && let Some(game) = &profile.returns().game
        && may_rejoin(&game.host, shown.link.as_ref().ok(), gui.navigation.screen())
    {
        gui.send(ReturnCommand::Return);
    }
}

/// A link that the page was opened with comes first, unless it is the game's own.
fn may_rejoin(host: &GameHost, opened_with: Option<&InviteLink>, screen: Screen) -> bool {
    match (host, screen) {
        (GameHost::Joined(_), Screen::Menu) => true,
        (GameHost::Joined(Destination::Link(link)), Screen::Invitation) => {
            opened_with == Some(link)
        }
        _ => false,
    }
}

fn keep_note(
    mut note: ResMut<TableNote>,
    session: SessionView,
    returning: Res<Returning>,
    mut notices: ResMut<Notices>,
) {
    let table = match session.game().filter(|game| game.is_playing()) {
        Some(game) if session.connection.network == Network::Offline => {
            Some(Table::Offline(game.current.id))
        }
        Some(_) => Some(Table::Joined),
        // A player whose host does not answer may well reload again.
        None if returning.0 => Some(Table::Joined),
        None => note.left_at,
    };
    if let Err(error) = note.file.write(&Contents { table }) {
        notices.storage_error(error);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_sample_of_version_1_opens_and_each_table_keeps_its_spelling() {
        let sample = include_str!("../../../tests/samples/table-v1.json");
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.json");
        fs::write(&path, sample).unwrap();
        let (mut file, contents, error) = JsonFile::<Contents>::read(path.clone(), true);
        assert!(error.is_none() && contents.table == Some(Table::Offline(GameId(7))));
        for (table, text) in [
            (None, r#"{"version":1,"table":null}"#),
            (Some(Table::Joined), r#"{"version":1,"table":"joined"}"#),
            (contents.table, sample.trim_end()),
        ] {
            file.write(&Contents { table }).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap().trim_end(), text);
            assert!(JsonFile::<Contents>::read(path.clone(), true).1.table == table);
        }
    }

    #[test]
    fn a_page_rejoins_only_a_host_that_it_had_joined_and_not_over_an_invitation() {
        let club = GameHost::Joined(Destination::Address("127.0.0.1:1".parse().unwrap()));
        assert!(may_rejoin(&club, None, Screen::Menu));
        assert!(!may_rejoin(&club, None, Screen::Invitation));
        assert!(!may_rejoin(&GameHost::OwnLobby { has_password: false }, None, Screen::Menu));
    }
}
