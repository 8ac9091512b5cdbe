//! Tournaments on the test host. This file has the club in which they are played.

mod acts;
mod following;
pub mod messages;
mod restarts;
mod roles;
mod rounds;
mod stalling;

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::default;
use rusqlite::Connection;
use tempfile::TempDir;
use tengen::{
    client::{ClientEvent, TournamentEvent},
    game::Log,
    host::{AdminDb, Database},
    link::HostCommand,
    net::{ConnectionId, FromNet},
    protocol::*,
};
use tengen_tournament::{
    Actor, Attendance, BoardId, GameResult, Notice, Settings, System, Tournament,
};

use crate::test_host::{OWNER, TestHost};

const ID: TournamentId = TournamentId(1);
const FILE: &str = "games.sqlite";
/// The window's own player, who organises.
const HOST: &str = "Host";
/// In the order of entry, and so of seeds. Of the first four, a round robin pairs Ann with Di and
/// Bo with Cy, then Di with Cy and Ann with Bo, and then Bo with Di and Cy with Ann.
const NAMES: [&str; 8] = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
/// The opener wins.
const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
const TOP: BoardId = board(1, 1);

const fn board(round: u16, number: u16) -> BoardId {
    BoardId { round, number }
}

fn swiss(rounds: u16) -> System {
    System::Swiss { rounds: Some(rounds) }
}

/// A minute each, and rounds that follow by themselves after ten seconds.
fn friday(system: System) -> TournamentSetup {
    let terms = Terms { clock: Some("1".parse().unwrap()), ..default() };
    TournamentSetup { settings: Settings::new("Friday", system), terms }
}

fn by_host() -> Actor {
    Actor::Organiser(HOST.into())
}

fn refused<T>(refusal: impl Into<Refusal>) -> Result<T, Refusal> {
    Err(refusal.into())
}

/// A window's host with a database, and its players by name.
struct Club {
    host: TestHost,
    connections: BTreeMap<String, ConnectionId>,
    folder: TempDir,
}

impl Club {
    fn new() -> Club {
        Club::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: TempDir) -> Club {
        let database = Database::open(&folder.path().join(FILE)).unwrap();
        let mut club = Club { host: TestHost::new(Some(database)), connections: default(), folder };
        club.open_lobby();
        club
    }

    /// It takes commands from its database, and has no player of its own.
    fn on_server(folder: TempDir) -> Club {
        let mut database = Database::open(&folder.path().join(FILE)).unwrap();
        database.takes_commands = true;
        let mut host = TestHost::new(Some(database));
        host.open(|_| ());
        Club { host, connections: default(), folder }
    }

    fn open_lobby(&mut self) {
        self.host.open(|_| ());
        self.host.command(HostCommand::Enter(HOST.into()));
        self.connections.insert(HOST.into(), OWNER);
    }

    /// A tournament that the first so many of `NAMES` have entered.
    fn entered(setup: TournamentSetup, players: usize) -> Club {
        let mut club = Club::new();
        assert_eq!(club.ask(HOST, OrganiserAct::Create(setup)), Ok(Organised::Created(ID)));
        for name in &NAMES[..players] {
            club.enter(name);
        }
        club
    }

    /// The same, at the instant when its first round has begun.
    fn playing(setup: TournamentSetup, players: usize) -> Club {
        let mut club = Club::entered(setup, players);
        club.start();
        club
    }

    fn start(&mut self) {
        self.organise(TournamentAct::Start { rounds: None }).unwrap();
        self.await_round();
    }

    /// The host stops with no word to anybody. Its folder is all that is left.
    fn crash(self) -> TempDir {
        self.folder
    }

    /// Only the window's own player is back.
    fn restart(self) -> Club {
        Club::in_folder(self.crash())
    }

    fn restart_with_everybody(self) -> Club {
        let guests: Vec<String> =
            self.connections.keys().filter(|name| *name != HOST).cloned().collect();
        let mut club = self.restart();
        for name in guests {
            club.join(&name);
        }
        club
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join(FILE)
    }

    fn sql(&self, statements: &str) {
        Connection::open(self.path()).unwrap().execute_batch(statements).unwrap();
    }

    fn admin_db(&self) -> AdminDb {
        AdminDb::open(&self.path()).unwrap()
    }

    /// The tournament as it is stored. Reading it takes none of the host's time.
    fn event(&self) -> Tournament {
        self.admin_db().tournament(ID).unwrap().1
    }

    fn result(&self, board: BoardId) -> Option<GameResult> {
        self.event().board(board).unwrap().result
    }

    fn game_at(&self, board: BoardId) -> GameId {
        GameId(self.event().board(board).unwrap().game.unwrap())
    }

    /// As `Ann 2, Bo 0.5`.
    fn scores(&self) -> String {
        let event = self.event();
        let standings = event.standings().into_iter();
        let lines = standings.map(|line| format!("{} {}", event.name(line.player), line.points));
        lines.collect::<Vec<String>>().join(", ")
    }

    fn id(&self, name: &str) -> ConnectionId {
        self.connections[name]
    }

    fn join(&mut self, name: &str) -> ConnectionId {
        let id = self.host.join(name);
        self.connections.insert(name.into(), id);
        id
    }

    fn disconnect(&mut self, name: &str) {
        let id = self.connections.remove(name).unwrap();
        self.host.inject(FromNet::Left(id));
    }

    fn enter(&mut self, name: &str) {
        self.join(name);
        self.attend(name, Attendance::Playing).unwrap();
    }

    /// The refusal, if the player hears one in answer.
    fn say(&mut self, name: &str, message: ClientMessage) -> Result<(), Refusal> {
        let heard = self.host.say(self.id(name), message);
        let refusal = heard.into_iter().find_map(|event| match event {
            ClientEvent::Refused(refusal) => Some(refusal),
            _ => None,
        });
        refusal.map_or(Ok(()), Err)
    }

    fn attend(&mut self, name: &str, attendance: Attendance) -> Result<(), Refusal> {
        self.say(name, ClientMessage::Attend(ID, attendance))
    }

    fn act(&mut self, name: &str, action: Action) -> Result<(), Refusal> {
        self.say(name, self.host.request(self.id(name), action))
    }

    /// The game may have to come from the store first.
    fn sit(&mut self, name: &str, game: GameId) {
        self.say(name, ClientMessage::Sit(game)).unwrap();
        self.host.settle();
    }

    fn play(&mut self, names: [&str; 2], moves: &str) {
        let players = names.map(|name| self.id(name));
        self.host.play(players, moves);
    }

    /// The one answer to an act.
    #[track_caller]
    fn ask(&mut self, name: &str, act: OrganiserAct) -> Result<Organised, Refusal> {
        let answers = answers(&self.host.say(self.id(name), ClientMessage::Organise(act)));
        assert_eq!(answers.len(), 1, "{answers:?}");
        answers[0]
    }

    #[track_caller]
    fn organise(&mut self, act: TournamentAct) -> Result<(), Refusal> {
        self.ask(HOST, OrganiserAct::In(ID, act)).map(|done| assert_eq!(done, Organised::Done))
    }

    /// Lets time pass until the next round begins, and no longer.
    #[track_caller]
    fn await_round(&mut self) {
        let before = self.event().round();
        for _ in 0..60 {
            self.host.pass_seconds(1);
            if self.event().round() > before {
                return;
            }
        }
        panic!("no round followed: {:?}", self.event().phase());
    }

    /// The players at each board of the present round that has no result, the opener first.
    fn in_play(&self) -> Vec<[String; 2]> {
        let event = self.event();
        let boards = event.rounds().last().unwrap().boards.iter();
        let open = boards.filter(|board| board.result.is_none());
        open.map(|board| board.players.map(|player| event.name(player).to_owned())).collect()
    }

    /// In each game the name that comes later in the alphabet resigns.
    fn play_round(&mut self) {
        for [first, second] in self.in_play() {
            self.play([&first, &second], "h8 h9");
            self.act(&first.max(second), Action::Resign).unwrap();
        }
    }

    fn summary(&self, name: &str) -> &TournamentSummary {
        self.host.session(self.id(name)).tournaments.summary(ID).unwrap()
    }

    fn own(&self, name: &str) -> OwnEntry {
        self.summary(name).own.unwrap()
    }

    /// The player's own copy of their game's log.
    fn log(&self, name: &str) -> &Log {
        self.host.game(self.id(name)).get::<Log>().unwrap()
    }

    fn status(&self, name: &str) -> Status {
        self.host.status(self.id(name))
    }

    fn outcome(&self, name: &str) -> Option<tengen_rules::Outcome> {
        self.host.outcome(self.id(name))
    }

    /// What a player has been told since they were last asked.
    fn notices(&mut self, name: &str) -> Vec<(Actor, Notice)> {
        let events = self.host.take_events(self.id(name)).into_iter();
        let notices = events.filter_map(|event| match event {
            ClientEvent::Tournament(TournamentEvent::Notice(told)) => Some((told.by, told.notice)),
            _ => None,
        });
        notices.collect()
    }

    fn forget_events(&mut self) {
        for client in self.host.clients.values_mut() {
            client.events.clear();
        }
    }
}

fn answers(events: &[ClientEvent]) -> Vec<Result<Organised, Refusal>> {
    let answer = |event: &ClientEvent| match event {
        ClientEvent::Tournament(TournamentEvent::Organised(answer)) => Some(*answer),
        _ => None,
    };
    events.iter().filter_map(answer).collect()
}
