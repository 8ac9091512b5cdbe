//! A host and its clients in one process, with no sockets, stepped by hand on a clock of our own.

use std::{collections::BTreeMap, mem, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use tengen::{
    client::{News, Session},
    game::{self, Board, Outcome},
    headless::{Runner, Wake},
    host::{self, Database, Owner},
    protocol::*,
};
use tengen_rules::{Color, Rules};

use crate::until;

pub const OWNER: PlayerId = PlayerId::OWNER;

pub struct Client {
    pub app: App,
    pub session: Session,
    pub news: Vec<News>,
}

pub struct Bed {
    pub host: App,
    pub clients: BTreeMap<PlayerId, Client>,
    pub reports: Vec<Report>,
    pub dismissed: Vec<PlayerId>,
    pub saves: Vec<(GameId, Result<SavedGame, Unreadable>)>,
    pub identity: Secret,
    verdicts: BTreeMap<PlayerId, Result<(), Rejection>>,
    orders: Vec<ToNet>,
    link: Link,
}

pub fn place(name: &str) -> Action {
    Action::Take(tengen_rules::Step::Place(name.parse().unwrap()))
}

pub fn as_black(rules: Rules) -> Terms {
    Terms { rules, color: Some(Color::Black), ..default() }
}

pub fn two_at_one_screen(rules: Rules) -> Order {
    Order::Start(Setup::new(rules, [Participant::Local, Participant::Local]))
}

pub fn stop_the_clock(app: &mut App) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
}

impl Bed {
    pub fn new(database: Option<Database>) -> Bed {
        let runner = Runner::new().unwrap();
        let (link, far_end) = link(Wake::new(|| ()), runner.wake());
        let mut host = host::app(&runner, database).unwrap();
        stop_the_clock(host.insert_resource(Owner(far_end)));
        let mut bed = Bed {
            host,
            clients: default(),
            reports: vec![],
            dismissed: vec![],
            saves: vec![],
            identity: "1".repeat(64).try_into().unwrap(),
            verdicts: default(),
            orders: vec![],
            link,
        };
        bed.add_client();
        bed.settle();
        bed
    }

    /// Ann as Black and Bo as White, in a game on a host of their own.
    pub fn match_of(rules: Rules) -> (Bed, PlayerId, PlayerId) {
        Bed::match_on(None, as_black(rules))
    }

    pub fn match_on(database: Option<Database>, terms: Terms) -> (Bed, PlayerId, PlayerId) {
        let mut bed = Bed::new(database);
        let (black, white) = (bed.join("Ann"), bed.join("Bo"));
        let challenge = bed.challenge(black, white, terms);
        bed.say(white, ClientMessage::Accept(challenge.id));
        (bed, black, white)
    }

    fn add_client(&mut self) -> PlayerId {
        let (id, mut app) = (PlayerId(self.clients.len() as u64), App::new());
        app.add_plugins(game::plugin);
        self.clients.insert(id, Client { app, session: default(), news: vec![] });
        id
    }

    pub fn knock(&mut self, name: &str, password: &str, from: &str) -> Result<PlayerId, Rejection> {
        let (id, secret) = (self.add_client(), self.identity.for_name(Fingerprint::of(b""), name));
        self.happen(FromNet::Knock(
            id,
            from.parse().unwrap(),
            Hello { name: name.into(), secret, password: password.into() },
        ));
        self.verdicts[&id]?;
        self.happen(FromNet::Connected(id));
        self.say(id, ClientMessage::Browse(default()));
        Ok(id)
    }

    pub fn join(&mut self, name: &str) -> PlayerId {
        self.knock(name, "", "127.0.0.1").unwrap()
    }

    pub fn open(&mut self, change: impl FnOnce(&mut Hosting)) -> Fingerprint {
        let mut hosting = Hosting::at(Bind { ip: None, port: 0 }, "Club");
        change(&mut hosting);
        let listing = host::open(self.host.world_mut(), hosting).unwrap();
        self.settle();
        listing.key.fingerprint()
    }

    pub fn rival(&self, player: PlayerId) -> Rival {
        Rival::Named(self.session(player).me.clone().unwrap())
    }

    /// The challenge as the challenged player sees it.
    pub fn challenge(&mut self, from: PlayerId, to: PlayerId, terms: Terms) -> Challenge {
        self.say(from, ClientMessage::Challenge { to: self.rival(to), terms });
        self.session(to).challenges.last().unwrap().clone()
    }

    pub fn pair(&mut self, black: PlayerId, white: PlayerId, rules: Rules) {
        let challenge = self.challenge(black, white, as_black(rules));
        self.say(white, ClientMessage::Accept(challenge.id));
    }

    pub fn happen(&mut self, event: FromNet) {
        self.host.world_mut().write_message(event);
        self.settle();
    }

    /// Does not step the host, so that several messages can reach it in one update.
    pub fn send(&mut self, player: PlayerId, message: ClientMessage) {
        if player == OWNER {
            self.link.send(Upstream::Say(message));
        } else {
            self.host.world_mut().write_message(FromNet::Said(player, message));
        }
    }

    /// Returns what the player heard in answer.
    pub fn say(&mut self, player: PlayerId, message: ClientMessage) -> Vec<News> {
        let before = self.clients[&player].news.len();
        self.send(player, message);
        self.settle();
        self.clients[&player].news[before..].to_vec()
    }

    pub fn request(&self, player: PlayerId, action: Action) -> ClientMessage {
        let client = &self.clients[&player];
        client.session.request(client.app.world(), action).unwrap()
    }

    pub fn act(&mut self, player: PlayerId, action: Action) -> Vec<News> {
        self.say(player, self.request(player, action))
    }

    pub fn play(&mut self, players: [PlayerId; 2], moves: &str) {
        for (name, player) in moves.split(' ').zip(players.into_iter().cycle()) {
            let news = self.act(player, place(name));
            assert!(
                news.iter().any(|it| matches!(it, News::Happened(Fact::Placed(_)))),
                "{name}: {news:?}"
            );
        }
    }

    pub fn order(&mut self, order: Order) {
        self.link.send(Upstream::Order(order));
        self.settle();
    }

    pub fn leave(&mut self, player: PlayerId) {
        let client = self.clients.get_mut(&player).unwrap();
        let leave = client.session.get_up(client.app.world_mut()).unwrap();
        self.say(player, leave);
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.host.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.update();
        stop_the_clock(&mut self.host);
        self.settle();
    }

    /// In steps short enough that the host does not take them for its own sleep.
    pub fn pass_seconds(&mut self, seconds: u32) {
        self.host.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
        (0..seconds).for_each(|_| self.update());
        stop_the_clock(&mut self.host);
        self.settle();
    }

    /// The lobby as a player sees it, once its next page is due.
    pub fn lobby(&mut self, player: PlayerId) -> LobbyPage {
        self.pass_seconds(1);
        self.session(player).lobby.clone()
    }

    pub fn status(&self, player: PlayerId) -> Status {
        self.game(player).get::<game::Standing>().unwrap().status
    }

    pub fn game_id(&self, player: PlayerId) -> GameId {
        *self.game(player).get::<GameId>().unwrap()
    }

    /// Steps until all that was sent is answered. The list of saves comes through the store and
    /// the outbox, so once it is here everything before it is too.
    pub fn settle(&mut self) {
        (0..20).for_each(|_| self.update());
        self.link.send(Upstream::Order(Order::ListSaves));
        self.saves = until("the host has answered", || self.step());
    }

    /// Delivers what is ready and updates the host once. Returns the list of saves, if it came.
    pub fn step(&mut self) -> Option<Vec<(GameId, Result<SavedGame, Unreadable>)>> {
        let mut saves = None;
        for order in mem::take(&mut self.orders) {
            match order {
                ToNet::Send(player, message) => {
                    self.deliver(player, decode(&encode(&message)).unwrap())
                }
                ToNet::Dismiss(player) => self.dismissed.push(player),
                ToNet::Answer(player, verdict) => _ = self.verdicts.insert(player, verdict),
                ToNet::Open(_) | ToNet::OpenRouter | ToNet::SetPublic(_) | ToNet::Close => {}
            }
        }
        while let Ok(delivery) = self.link.receive() {
            match delivery {
                Downstream::Hear(message) => self.deliver(OWNER, message),
                Downstream::Report(Report::Saves(listed)) => saves = Some(listed),
                Downstream::Report(report) => self.reports.push(report),
            }
        }
        if saves.is_none() {
            self.update();
        }
        saves
    }

    fn update(&mut self) {
        self.host.update();
        self.orders.extend(self.host.world_mut().resource_mut::<Messages<ToNet>>().drain());
    }

    fn deliver(&mut self, player: PlayerId, message: HostMessage) {
        let client = self.clients.get_mut(&player).unwrap();
        let news = client.session.hear(client.app.world_mut(), message);
        client.news.extend(news.filter(|news| !matches!(news, News::StatusWas(_))));
    }

    pub fn session(&self, player: PlayerId) -> &Session {
        &self.clients[&player].session
    }

    pub fn take_news(&mut self, player: PlayerId) -> Vec<News> {
        mem::take(&mut self.clients.get_mut(&player).unwrap().news)
    }

    /// A player's own copy of their game.
    pub fn game(&self, player: PlayerId) -> EntityRef<'_> {
        self.clients[&player]
            .app
            .world()
            .entity(self.session(player).sitting.as_ref().unwrap().game)
    }

    pub fn moves(&self, player: PlayerId) -> String {
        let board = self.game(player).get::<Board>().unwrap();
        board.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn outcome(&self, player: PlayerId) -> Option<tengen_rules::Outcome> {
        self.game(player).get::<Outcome>().map(|outcome| **outcome)
    }

    pub fn count_on_host<C: Component>(&mut self) -> usize {
        let world = self.host.world_mut();
        world.query::<&C>().iter(world).count()
    }
}
