//! A host and its clients in one process, with no sockets, stepped by hand on a clock of our own.

use std::{collections::BTreeMap, mem, path::Path, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use tengen::{
    ai::Memory,
    client::{ClientEvent, Session},
    game::{self, Board, Outcome},
    host::{self, Database, Owner},
    hosting::{Bind, HostConfig, Invitation},
    link::{Downstream, HostCommand, HostEvent, Link, SavedGame, Unreadable, Upstream, link},
    net::{ConnectionId, FromNet, Origin, ToNet},
    protocol::*,
    runtime::{Runner, Waker},
};
use tengen_rules::{Color, Rules};

use crate::until;

pub const OWNER: ConnectionId = ConnectionId::OWNER;

pub struct Client {
    pub app: App,
    pub session: Session,
    pub events: Vec<ClientEvent>,
}

pub struct TestHost {
    pub app: App,
    pub clients: BTreeMap<ConnectionId, Client>,
    pub host_events: Vec<HostEvent>,
    pub dismissed: Vec<ConnectionId>,
    /// What the transport has been told of the link since the host opened.
    pub invitations: Vec<Option<Invitation>>,
    pub saves: Vec<(GameId, Result<SavedGame, Unreadable>)>,
    pub identity: Secret,
    join_answers: BTreeMap<ConnectionId, Result<(), Rejection>>,
    to_net: Vec<ToNet>,
    link: Link,
}

/// The database in this folder, as a `TestHost` takes it.
pub fn database(folder: &Path) -> Option<Database> {
    Some(Database::open(&folder.join("games")).unwrap())
}

/// A window's real host, on its own thread, with nothing stored.
pub fn start_window_host() -> Link {
    let (memory, _) = Memory::open(default(), false, Waker::new(|| ()));
    host::start_for_window(Waker::new(|| ()), memory, || (None, None)).unwrap()
}

pub fn place(name: &str) -> Action {
    Action::Take(tengen_rules::Step::Place(name.parse().unwrap()))
}

pub fn as_black(rules: Rules) -> Terms {
    Terms { rules, color: Some(Color::Black), ..default() }
}

pub fn two_at_one_screen(rules: Rules) -> HostCommand {
    HostCommand::Start(Setup::new(rules, [Participant::Local, Participant::Local]))
}

pub fn stop_the_clock(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
}

impl TestHost {
    pub fn new(database: Option<Database>) -> TestHost {
        let runner = Runner::new().unwrap();
        let (link, host_end) = link(Waker::new(|| ()), runner.waker());
        let mut app = host::app(&runner, database).unwrap();
        stop_the_clock(app.insert_resource(Owner(host_end)));
        let mut host = TestHost {
            app,
            clients: default(),
            host_events: vec![],
            dismissed: vec![],
            invitations: vec![],
            saves: vec![],
            identity: "1".repeat(64).try_into().unwrap(),
            join_answers: default(),
            to_net: vec![],
            link,
        };
        host.add_client();
        host.settle();
        host
    }

    /// Ann as Black and Bo as White, in a game on a host of their own.
    pub fn match_of(rules: Rules) -> (TestHost, ConnectionId, ConnectionId) {
        TestHost::match_on(None, as_black(rules))
    }

    pub fn match_on(
        database: Option<Database>,
        terms: Terms,
    ) -> (TestHost, ConnectionId, ConnectionId) {
        let mut host = TestHost::new(database);
        let black = host.join("Ann");
        let white = host.join("Bo");
        let challenge = host.challenge(black, white, terms);
        host.say(white, ClientMessage::Accept(challenge.id));
        (host, black, white)
    }

    fn add_client(&mut self) -> ConnectionId {
        let id = ConnectionId(self.clients.len() as u64);
        let mut app = App::new();
        app.add_plugins(game::plugin);
        self.clients.insert(id, Client { app, session: default(), events: vec![] });
        id
    }

    pub fn request_join(
        &mut self,
        name: &str,
        password: &str,
        from: &str,
    ) -> Result<ConnectionId, Rejection> {
        self.request_join_with(name, password, Origin::Address(from.parse().unwrap()), None)
    }

    pub fn request_join_with(
        &mut self,
        name: &str,
        password: &str,
        origin: Origin,
        link: Option<LinkSecret>,
    ) -> Result<ConnectionId, Rejection> {
        let id = self.add_client();
        let secret = self.identity.for_name(Fingerprint::of(b""), name);
        self.inject(FromNet::JoinRequest(
            id,
            origin,
            Hello { name: name.into(), secret, password: password.into(), link },
        ));
        self.join_answers[&id]?;
        self.inject(FromNet::Connected(id));
        self.say(id, ClientMessage::Browse(default()));
        Ok(id)
    }

    pub fn join(&mut self, name: &str) -> ConnectionId {
        self.request_join(name, "", "127.0.0.1").unwrap()
    }

    pub fn open(&mut self, change: impl FnOnce(&mut HostConfig)) -> Fingerprint {
        let mut hosting = HostConfig::at(Bind { ip: None, port: 0 }, "Club");
        change(&mut hosting);
        let listen_config = host::open(self.app.world_mut(), hosting).unwrap();
        self.settle();
        listen_config.key.fingerprint()
    }

    pub fn opponent(&self, player: ConnectionId) -> Opponent {
        Opponent::Named(self.session(player).me.clone().unwrap())
    }

    /// The challenge as the challenged player sees it.
    pub fn challenge(&mut self, from: ConnectionId, to: ConnectionId, terms: Terms) -> Challenge {
        self.say(from, ClientMessage::Challenge { to: self.opponent(to), terms });
        self.session(to).challenges.last().unwrap().clone()
    }

    pub fn pair(&mut self, black: ConnectionId, white: ConnectionId, rules: Rules) {
        let challenge = self.challenge(black, white, as_black(rules));
        self.say(white, ClientMessage::Accept(challenge.id));
    }

    pub fn inject(&mut self, event: FromNet) {
        self.app.world_mut().write_message(event);
        self.settle();
    }

    /// Does not step the host, so that several messages can reach it in one update.
    pub fn send(&mut self, player: ConnectionId, message: ClientMessage) {
        if player == OWNER {
            self.link.send(Upstream::Message(message));
        } else {
            self.app.world_mut().write_message(FromNet::Message(player, message));
        }
    }

    /// Returns what the player heard in answer.
    pub fn say(&mut self, player: ConnectionId, message: ClientMessage) -> Vec<ClientEvent> {
        let before = self.clients[&player].events.len();
        self.send(player, message);
        self.settle();
        self.clients[&player].events[before..].to_vec()
    }

    pub fn request(&self, player: ConnectionId, action: Action) -> ClientMessage {
        let client = &self.clients[&player];
        client.session.request(client.app.world(), action).unwrap()
    }

    pub fn act(&mut self, player: ConnectionId, action: Action) -> Vec<ClientEvent> {
        self.say(player, self.request(player, action))
    }

    pub fn play(&mut self, players: [ConnectionId; 2], moves: &str) {
        for (name, player) in moves.split(' ').zip(players.into_iter().cycle()) {
            let events = self.act(player, place(name));
            assert!(
                events.iter().any(|it| matches!(it, ClientEvent::Fact(Fact::Placed(_)))),
                "{name}: {events:?}"
            );
        }
    }

    pub fn command(&mut self, command: HostCommand) {
        self.link.send(Upstream::Command(command));
        self.settle();
    }

    pub fn leave(&mut self, player: ConnectionId) {
        let client = self.clients.get_mut(&player).unwrap();
        let leave = client.session.leave_game(client.app.world_mut()).unwrap();
        self.say(player, leave);
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.update();
        stop_the_clock(&mut self.app);
        self.settle();
    }

    /// In steps short enough that the host does not take them for its own sleep.
    pub fn pass_seconds(&mut self, seconds: u32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
        for _ in 0..seconds {
            self.update();
        }
        stop_the_clock(&mut self.app);
        self.settle();
    }

    /// The lobby as a player sees it, once its next page is due.
    pub fn lobby(&mut self, player: ConnectionId) -> LobbyPage {
        self.pass_seconds(1);
        self.session(player).lobby.clone()
    }

    pub fn status(&self, player: ConnectionId) -> Status {
        self.game(player).get::<game::LiveStatus>().unwrap().status
    }

    pub fn game_id(&self, player: ConnectionId) -> GameId {
        *self.game(player).get::<GameId>().unwrap()
    }

    /// Steps until all that was sent is answered. The list of saves comes through the store and
    /// the outbox, so once it is here everything before it is too.
    pub fn settle(&mut self) {
        for _ in 0..20 {
            self.update();
        }
        self.link.send(Upstream::Command(HostCommand::ListSaves));
        self.saves = until("the host has answered", || self.step());
    }

    /// Delivers what is ready and updates the host once. Returns the list of saves, if it came.
    pub fn step(&mut self) -> Option<Vec<(GameId, Result<SavedGame, Unreadable>)>> {
        let mut saves = None;
        for command in mem::take(&mut self.to_net) {
            match command {
                ToNet::Send(player, message) => {
                    self.deliver(player, decode(&encode(&message)).unwrap())
                }
                ToNet::Dismiss(player) => self.dismissed.push(player),
                ToNet::Answer(player, answer) => {
                    self.join_answers.insert(player, answer);
                }
                ToNet::Invite(invitation) => self.invitations.push(invitation),
                ToNet::Open(_) | ToNet::OpenRouter | ToNet::SetPublic(_) | ToNet::Close => {}
            }
        }
        while let Ok(delivery) = self.link.receive() {
            match delivery {
                Downstream::Message(message) => self.deliver(OWNER, message),
                Downstream::Event(HostEvent::Saves(listed)) => saves = Some(listed),
                Downstream::Event(event) => self.host_events.push(event),
            }
        }
        if saves.is_none() {
            self.update();
        }
        saves
    }

    fn update(&mut self) {
        self.app.update();
        self.to_net.extend(self.app.world_mut().resource_mut::<Messages<ToNet>>().drain());
    }

    fn deliver(&mut self, player: ConnectionId, message: HostMessage) {
        let client = self.clients.get_mut(&player).unwrap();
        let events = client.session.handle_message(client.app.world_mut(), message);
        client
            .events
            .extend(events.filter(|events| !matches!(events, ClientEvent::StatusChanged(_))));
    }

    pub fn session(&self, player: ConnectionId) -> &Session {
        &self.clients[&player].session
    }

    pub fn take_events(&mut self, player: ConnectionId) -> Vec<ClientEvent> {
        mem::take(&mut self.clients.get_mut(&player).unwrap().events)
    }

    /// A player's own copy of their game.
    pub fn game(&self, player: ConnectionId) -> EntityRef<'_> {
        self.clients[&player]
            .app
            .world()
            .entity(self.session(player).current_game.as_ref().unwrap().game)
    }

    pub fn moves(&self, player: ConnectionId) -> String {
        let board = self.game(player).get::<Board>().unwrap();
        board.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn outcome(&self, player: ConnectionId) -> Option<tengen_rules::Outcome> {
        self.game(player).get::<Outcome>().map(|outcome| **outcome)
    }

    pub fn count_on_host<C: Component>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).count()
    }
}
