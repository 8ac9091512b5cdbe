//! Replication: the systems that carry a host's messages over bevy_renet's server.

use std::{collections::HashMap, sync::mpsc::Sender, time::Duration};

use bevy::prelude::*;
use bevy_renet::{RenetReceive, RenetSend, RenetServer, RenetServerPlugin};

use super::{
    channel::server_config,
    discovery::{Daemon, announce},
    door::Door,
    interfaces::has_network,
    router::Forwarding,
    socket::Socket,
    transport::Transport,
};
use crate::{
    headless::{Alarm, SocketWatch, Wake},
    protocol::{
        Admission, FromNet, ListenError, Listing, Opened, PlayerId, Rejection, ToNet, site,
    },
};

const NETWORK_CHECKS: Duration = Duration::from_secs(1);

/// Outlives the transport, so that a host that opens again does not reuse a player's id.
#[derive(Resource)]
struct LastPlayer(PlayerId);

/// All the ways in. It goes when the host starts to close, and the transport once that is done.
#[derive(Resource)]
struct Entrance {
    door: Door,
    port: u16,
    waiting: HashMap<PlayerId, Sender<Admission>>,
    _announcer: Option<Daemon>,
    is_public: bool,
    forwarding: Option<Forwarding>,
    /// When to look at the network next, once somebody has come over it.
    next_check: Option<Duration>,
    is_cut_off: bool,
}

impl Entrance {
    /// Asking the router opens the game whatever it answers, as the host may not need its help.
    fn admits_internet(&self) -> bool {
        self.is_public || self.forwarding.is_some()
    }
}

pub fn server_plugin(app: &mut App) {
    app.add_plugins(RenetServerPlugin).insert_resource(LastPlayer(PlayerId::OWNER));
    let receive = (
        receive.run_if(resource_exists::<Transport>),
        hear_entrance.run_if(resource_exists::<Entrance>),
    )
        .chain()
        .in_set(RenetReceive)
        .after(RenetServerPlugin::update_system)
        .before(RenetServerPlugin::emit_server_events_system);
    app.add_systems(PreUpdate, receive);
    app.add_systems(
        PostUpdate,
        (take_orders, send.run_if(resource_exists::<Transport>)).chain().in_set(RenetSend),
    );
}

pub fn listen(world: &mut World, listing: &Listing) -> Result<Opened, ListenError> {
    // The last transport may still be saying its farewells on this port.
    world.remove_resource::<Transport>();
    world.remove_resource::<Entrance>();
    let failed = |error: std::io::Error| ListenError::Other(error.to_string());
    let (socket, listener) = Socket::listen(listing.hosting.bind, world.resource::<SocketWatch>())?;
    let address = socket.address().map_err(failed)?;
    let door = Door::open(listener, listing, world.resource::<Wake>().clone()).map_err(failed)?;
    let is_announced = listing.hosting.is_announced && !address.ip().is_loopback();
    let announced = is_announced.then(|| announce(listing, address.port()));
    let _announcer = announced.and_then(|it| {
        it.inspect_err(|error| warn!("not announced on the local network: {error}")).ok()
    });
    let (port, waiting) = (address.port(), HashMap::new());
    world.insert_resource(Entrance {
        door,
        port,
        waiting,
        _announcer,
        is_public: listing.hosting.is_public,
        forwarding: None,
        next_check: None,
        is_cut_off: false,
    });
    world.insert_resource(Transport::new(socket, listing.hosting.limits));
    world.insert_resource(RenetServer::new(server_config()));
    Ok(Opened { address, fingerprint: listing.key.fingerprint() })
}

fn receive(
    mut transport: ResMut<Transport>,
    mut renet: ResMut<RenetServer>,
    time: Res<Time<Real>>,
    mut alarm: ResMut<Alarm>,
    mut events: MessageWriter<FromNet>,
) {
    events.write_batch(transport.receive(&mut renet, time.delta(), &mut alarm));
}

fn hear_entrance(
    mut entrance: ResMut<Entrance>,
    mut last_player: ResMut<LastPlayer>,
    time: Res<Time<Real>>,
    mut events: MessageWriter<FromNet>,
) {
    for knock in entrance.door.knocks() {
        if !knock.is_local && !entrance.admits_internet() {
            let _ = knock.answer.send(Admission::Rejected(Rejection::LocalOnly));
            continue;
        }
        last_player.0.0 += 1;
        entrance.waiting.insert(last_player.0, knock.answer);
        entrance.next_check = entrance.next_check.or(site(knock.from).map(|_| time.elapsed()));
        events.write(FromNet::Knock(last_player.0, knock.from, knock.hello));
    }
    if let Some(forwarding) = &mut entrance.forwarding {
        events.write_batch(forwarding.news().into_iter().map(FromNet::Router));
    }
    if entrance.next_check.is_some_and(|due| due <= time.elapsed()) {
        entrance.next_check = Some(time.elapsed() + NETWORK_CHECKS);
        let is_cut_off = !has_network();
        if std::mem::replace(&mut entrance.is_cut_off, is_cut_off) != is_cut_off {
            events.write(FromNet::CutOff(is_cut_off));
        }
    }
}

fn take_orders(world: &mut World) {
    let orders: Vec<ToNet> = world.resource_mut::<Messages<ToNet>>().drain().collect();
    for order in orders {
        if let Some(answer) = obey(world, order) {
            world.write_message(answer);
            world.resource_mut::<Alarm>().at_once();
        }
    }
}

fn obey(world: &mut World, order: ToNet) -> Option<FromNet> {
    match order {
        ToNet::Open(listing) => return Some(FromNet::Opened(listen(world, &listing))),
        ToNet::OpenRouter => {
            let wake = world.resource::<Wake>().clone();
            let mut entrance = world.get_resource_mut::<Entrance>()?;
            if !entrance.forwarding.as_ref().is_some_and(Forwarding::ask_again) {
                entrance.forwarding = Some(Forwarding::ask(entrance.port, wake));
            }
        }
        ToNet::SetPublic(is_public) => world.get_resource_mut::<Entrance>()?.is_public = is_public,
        ToNet::Answer(player, verdict) => {
            let answer = world.get_resource_mut::<Entrance>()?.waiting.remove(&player)?;
            let admission = match verdict {
                Ok(()) => Admission::Token(world.get_resource::<Transport>()?.token(player)?),
                Err(why) => Admission::Rejected(why),
            };
            answer.send(admission).ok()?;
        }
        ToNet::Send(player, message) => {
            world.try_resource_scope(|world, mut renet: Mut<RenetServer>| {
                world
                    .get_resource_mut::<Transport>()
                    .map(|mut it| it.queue(player, &message, &mut renet))
            })??
        }
        ToNet::Dismiss(player) => world.get_resource_mut::<Transport>()?.dismiss(player),
        ToNet::Close => {
            world.remove_resource::<Entrance>();
            match world.get_resource_mut::<Transport>() {
                Some(mut transport) => transport.close(),
                None => return Some(FromNet::Closed),
            }
        }
    }
    None
}

fn send(
    mut transport: ResMut<Transport>,
    mut renet: ResMut<RenetServer>,
    mut alarm: ResMut<Alarm>,
    mut writer: MessageWriter<FromNet>,
    mut commands: Commands,
) {
    let mut events = transport.send(&mut renet, &mut alarm);
    if transport.has_closed() {
        commands.remove_resource::<Transport>();
        events.push(FromNet::Closed);
    }
    if !events.is_empty() {
        writer.write_batch(events);
        alarm.at_once();
    }
}
