//! The window's own state, and the intents that change it.

use std::{
    net::{IpAddr, SocketAddr},
    time::Instant,
};

use bevy::prelude::*;
use tengen_engine::Hint;
use tengen_rules::{Color, Point, Rule};
use tengen_text::Language;

use super::{
    coach::{Aid, LearnTab, Plea},
    joining::PendingJoin,
    study::{StudyTab, Tool, Wish},
};
use crate::{
    client::Session,
    net::{DiscoveredHost, Invite},
    profile::{KnownHost, Quality, Settings},
    protocol::{
        Action, ClientMessage, GameId, HostCommand, Opened, Opponent, RouterError, SavedGame,
        Unreadable,
    },
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    NewGame,
    Saves,
    Host,
    Join,
    Lobby,
    Game,
    Library,
    Study,
    Learn,
    /// A puzzle, or a step of a lesson.
    Drill,
}

impl Screen {
    /// Whether the board is there to be played on. Behind the other screens it is a backdrop.
    pub(super) fn has_board(self) -> bool {
        matches!(self, Screen::Game | Screen::Study | Screen::Drill)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Network {
    #[default]
    Offline,
    Opening,
    /// With the addresses to pass on.
    Hosting(Opened, Vec<SocketAddr>),
    Joining,
    Joined,
    /// The connection is gone, and its last game is still on show.
    CutOff,
}

/// Asked before something that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Resign,
    LeaveGame,
    StopHosting,
    Quit,
    Delete(GameId),
    ClearMemory,
    /// It would make the game unrated.
    Aid(Aid),
    /// These two are about the player whose page is open.
    Ban,
    Release,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Router {
    #[default]
    NotAsked,
    Asked,
    Answered(Result<IpAddr, RouterError>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LobbyTab {
    #[default]
    Play,
    Chat,
    Ranks,
    Host,
}

/// A text field that can be given the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Password,
    Chat,
}

/// What is typed or chosen on a screen, and is not worth keeping for the next run.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Drafts {
    /// For our own lobby.
    pub host_password: String,
    pub pending_join: Option<PendingJoin>,
    /// The field that takes the keyboard when it is next drawn.
    pub focus: Option<Field>,
    pub chat: String,
    pub search: String,
    pub look_up: String,
    pub rated: bool,
    pub lobby_tab: LobbyTab,
    pub leaders_rule: Rule,
    pub shows_table_chat: bool,
    /// By room: whether a line has come that was not on show.
    pub has_unread: [bool; 2],
    pub query: tengen_library::Query,
    pub shows_filters: bool,
    pub study_tab: StudyTab,
    pub tool: Tool,
    /// Whether the explorer looks in the open record, and not in the library.
    pub explores_record: bool,
    pub learn_tab: LearnTab,
    /// The line that the pointer rests on in the column, and the colour of its first stone.
    pub preview: Option<(Color, Vec<Point>)>,
}

/// The hint that the player has asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Tip {
    Coming,
    Found { hint: Hint, wins: bool },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Means {
    #[default]
    Mouse,
    /// A finger hides the point, so a tap always wants a second.
    Touch,
    Keys,
}

/// What the player wants. Buttons and keys only write these; `act` carries them out.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Intent {
    Open(Screen),
    /// Asks first where something would be lost.
    Back,
    ToggleSettings,
    /// The sheet of shortcuts.
    ToggleKeys,
    /// Starts the game that the settings describe.
    Play,
    /// The same game again, with the colours swapped.
    Rematch,
    /// Shows a saved game on the board.
    Preview(GameId),
    Resume(GameId),
    Host,
    /// Joins the address that is typed in.
    Join,
    JoinAt(Invite),
    /// Opens the terms of a challenge.
    Challenge(Opponent),
    /// Opens a player's page.
    ShowPlayer(String),
    Order(HostCommand),
    Say(ClientMessage),
    Click(Point, Means),
    Request(Action),
    Hint,
    Study(Wish),
    Coach(Plea),
    /// Shows the position after this many moves.
    Browse(usize),
    /// Looks so many moves on, or back.
    Step(isize),
    Ask(Question),
    Answer(bool),
    Dismiss(u64),
    ForgetLanguageFlag,
    CloseWindow,
    Quit,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Client(pub Session);

#[derive(Resource, Default)]
pub struct Desk {
    pub network: Network,
    pub saves: Vec<(GameId, Result<SavedGame, Unreadable>)>,
    pub previewed: Option<GameId>,
    pub question: Option<Question>,
    pub shows_settings: bool,
    pub shows_keys: bool,
    pub challenging: Option<Opponent>,
    pub shown_player: Option<String>,
    /// The host that we are joining, or have joined.
    pub invite: Option<Invite>,
    /// Who answered in place of the host that we expected there.
    pub stranger: Option<Invite>,
    pub is_reconnecting: bool,
    pub neighbours: Vec<DiscoveredHost>,
    pub recent_hosts: Vec<KnownHost>,
    pub router: Router,
    pub bans: Vec<String>,
    /// The number of moves on show, while looking back through the game.
    pub cursor: Option<usize>,
    /// The point that a second click will play.
    pub unconfirmed: Option<Point>,
    /// How the last point was chosen.
    pub means: Means,
    /// The part of a move that has been typed.
    pub typed: String,
    pub tip: Option<Tip>,
    /// How many the AI remembers.
    pub lessons: usize,
    /// When the winning line began to draw itself.
    pub ended_at: Option<Instant>,
    /// From `--lang`, which is for this run only.
    pub language_flag: Option<Language>,
    system_language: Option<Language>,
    /// The languages for which the system has no font.
    pub undrawable: Vec<Language>,
    /// The best graphics that this computer has kept up with.
    pub affordable: Quality,
}

impl Desk {
    pub fn new(language_flag: Option<Language>) -> Desk {
        Desk { language_flag, system_language: Some(Language::of_system()), ..default() }
    }

    /// English where the chosen language could not be drawn.
    pub fn language(&self, settings: &Settings) -> Language {
        Some(self.chosen_language(settings))
            .filter(|it| !self.undrawable.contains(it))
            .unwrap_or(Language::English)
    }

    pub fn chosen_language(&self, settings: &Settings) -> Language {
        self.language_flag
            .or(settings.language)
            .or(self.system_language)
            .unwrap_or(Language::English)
    }

    /// The point that Enter, or a second click, would play.
    pub fn pending(&self) -> Option<Point> {
        if self.typed.is_empty() { self.unconfirmed } else { self.typed.parse().ok() }
    }

    /// Newest first.
    pub fn readable_saves(&self) -> impl Iterator<Item = (GameId, &SavedGame)> {
        self.saves.iter().filter_map(|(id, save)| Some((*id, save.as_ref().ok()?)))
    }

    /// The saved game last pointed at, or else the latest.
    pub fn previewed_save(&self) -> Option<(GameId, &SavedGame)> {
        let pointed_at = self.readable_saves().find(|save| Some(save.0) == self.previewed);
        pointed_at.or_else(|| self.readable_saves().next())
    }

    pub fn is_online(&self) -> bool {
        matches!(self.network, Network::Hosting(..) | Network::Joined)
    }

    pub fn is_hosting(&self) -> bool {
        matches!(self.network, Network::Hosting(..))
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Client>()
        .init_resource::<Drafts>()
        .add_message::<Intent>();
}

/// Changes the screen, and puts away whatever belonged to the last one.
pub fn show(world: &mut World, screen: Screen) {
    let mut desk = world.resource_mut::<Desk>();
    (desk.shows_settings, desk.challenging, desk.question) = (false, None, None);
    (desk.cursor, desk.unconfirmed, desk.ended_at) = (None, None, None);
    (desk.shown_player, desk.stranger) = (None, None);
    (desk.shows_keys, desk.typed) = (false, String::new());
    world.resource_mut::<NextState<Screen>>().set(screen);
}

pub fn with_session<T>(world: &mut World, act: impl FnOnce(&mut Session, &mut World) -> T) -> T {
    world.resource_scope(|world, mut client: Mut<Client>| act(&mut client, world))
}
