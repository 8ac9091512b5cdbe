//! Replication: the systems that carry a host's messages over bevy_renet's server.

use std::{collections::HashMap, sync::mpsc::Sender, time::Duration};

use bevy::prelude::*;
use bevy_renet::{RenetReceive, RenetSend, RenetServer, RenetServerPlugin};

use super::{
    ConnectionId, FromNet, Origin, ToNet,
    channel::server_config,
    discovery::{Daemon, announce},
    interfaces::has_network,
    inviter::Inviter,
    listener::{HandshakeListener, Pass},
    router::PortMapping,
    socket::Socket,
    stream::Stream,
    transport::Transport,
    web_server::WebServer,
};
use crate::{
    hosting::{ListenConfig, ListenError, Opened, address_group},
    protocol::Rejection,
    runtime::{NextWakeup, SocketWatch, Waker, allow_many_sockets},
};

const NETWORK_CHECKS: Duration = Duration::from_secs(1);

/// Outlives the transport, so that a host that opens again does not reuse a connection's id.
#[derive(Resource)]
struct LastConnectionId(u64);

/// All the ways in. It goes when the host starts to close, and the transport once that is done.
#[derive(Resource)]
struct Listeners {
    handshakes: HandshakeListener,
    port: u16,
    waiting: HashMap<ConnectionId, Sender<Result<Pass, Rejection>>>,
    inviter: Inviter,
    _announcer: Option<Daemon>,
    _web_server: Option<WebServer>,
    is_public: bool,
    port_mapping: Option<PortMapping>,
    /// When to look at the network next, once somebody has come over it.
    next_check: Option<Duration>,
    is_cut_off: bool,
}

impl Listeners {
    /// Asking the router opens the game whatever it answers, as the host may not need its help.
    fn admits_internet(&self) -> bool {
        self.is_public || self.port_mapping.is_some()
    }
}

pub fn server_plugin(app: &mut App) {
    app.add_plugins(RenetServerPlugin).insert_resource(LastConnectionId(ConnectionId::OWNER.0));
    let receive = (
        receive.run_if(resource_exists::<Transport>),
        poll_listeners.run_if(resource_exists::<Listeners>),
        adopt_streams.run_if(resource_exists::<Listeners>),
    )
        .chain()
        .in_set(RenetReceive)
        .after(RenetServerPlugin::update_system)
        .before(RenetServerPlugin::emit_server_events_system);
    app.add_systems(PreUpdate, receive);
    app.add_systems(
        PostUpdate,
        (handle_commands, send.run_if(resource_exists::<Transport>)).chain().in_set(RenetSend),
    );
}

pub fn listen(world: &mut World, listen_config: &ListenConfig) -> Result<Opened, ListenError> {
    // The last transport may still be sending its last messages on this port.
    world.remove_resource::<Transport>();
    world.remove_resource::<Listeners>();
    let failed = |error: std::io::Error| ListenError::Other(error.to_string());
    // Each guest without UDP keeps a socket.
    allow_many_sockets();
    let (socket, listener) =
        Socket::listen(listen_config.hosting.bind, world.resource::<SocketWatch>())?;
    let address = socket.address().map_err(failed)?;
    let handshakes =
        HandshakeListener::open(listener, listen_config, world.resource::<Waker>().clone())
            .map_err(failed)?;
    let is_announced = listen_config.hosting.is_announced && !address.ip().is_loopback();
    let announced = is_announced.then(|| announce(listen_config, address.port()));
    let _announcer = announced.and_then(|it| {
        it.inspect_err(|error| warn!("not announced on the local network: {error}")).ok()
    });
    let inviter = Inviter::new(listen_config, address, handshakes.acceptor());
    let web_config = listen_config.hosting.web.as_deref();
    let served = web_config
        .map(|config| WebServer::open(config, listen_config, address, handshakes.acceptor()));
    let web = served.as_ref().map(|it| it.as_ref().map(WebServer::address).map_err(Clone::clone));
    world.insert_resource(Listeners {
        inviter,
        handshakes,
        port: address.port(),
        waiting: HashMap::new(),
        _announcer,
        _web_server: served.and_then(Result::ok),
        is_public: listen_config.hosting.is_public,
        port_mapping: None,
        next_check: None,
        is_cut_off: false,
    });
    world.insert_resource(Transport::new(socket, listen_config.hosting.limits));
    world.insert_resource(RenetServer::new(server_config()));
    Ok(Opened { address, fingerprint: listen_config.key.fingerprint(), web })
}

fn receive(
    mut transport: ResMut<Transport>,
    mut renet: ResMut<RenetServer>,
    time: Res<Time<Real>>,
    mut wakeup: ResMut<NextWakeup>,
    mut events: MessageWriter<FromNet>,
) {
    events.write_batch(transport.receive(&mut renet, time.delta(), &mut wakeup));
}

fn poll_listeners(
    mut listeners: ResMut<Listeners>,
    mut last_id: ResMut<LastConnectionId>,
    time: Res<Time<Real>>,
    mut events: MessageWriter<FromNet>,
) {
    for request in listeners.handshakes.requests() {
        let gate = listeners.inviter.gate();
        if let Err(why) = gate.check(request.hello.link, request.reach, listeners.admits_internet())
        {
            let _ = request.answer.send(Err(why));
            continue;
        }
        last_id.0 += 1;
        let player = ConnectionId(last_id.0);
        listeners.waiting.insert(player, request.answer);
        let is_remote = match request.origin {
            Origin::Address(ip) | Origin::Web(ip) => address_group(ip).is_some(),
            Origin::Relayed(_) => true,
        };
        listeners.next_check = listeners.next_check.or(is_remote.then_some(time.elapsed()));
        events.write(FromNet::JoinRequest(player, request.origin, request.hello));
    }
    if let Some(status) = listeners.inviter.changed_status() {
        events.write(FromNet::Invitation(status));
    }
    if let Some(port_mapping) = &mut listeners.port_mapping {
        events.write_batch(port_mapping.take_results().into_iter().map(FromNet::Router));
    }
    if listeners.next_check.is_some_and(|due| due <= time.elapsed()) {
        listeners.next_check = Some(time.elapsed() + NETWORK_CHECKS);
        let is_cut_off = !has_network();
        if std::mem::replace(&mut listeners.is_cut_off, is_cut_off) != is_cut_off {
            events.write(FromNet::CutOff(is_cut_off));
        }
    }
}

fn adopt_streams(
    mut listeners: ResMut<Listeners>,
    mut transport: ResMut<Transport>,
    mut renet: ResMut<RenetServer>,
    watch: Res<SocketWatch>,
    waker: Res<Waker>,
    mut wakeup: ResMut<NextWakeup>,
    mut events: MessageWriter<FromNet>,
) {
    for (player, admitted) in listeners.handshakes.streams() {
        if let Ok(stream) = Stream::open(admitted, &watch, &waker, transport.now()) {
            events.write_batch(transport.add_stream(player, stream, &mut renet));
            // The handshake may have read beyond its own frames.
            wakeup.at_once();
        }
    }
}

fn handle_commands(world: &mut World) {
    let commands: Vec<ToNet> = world.resource_mut::<Messages<ToNet>>().drain().collect();
    for command in commands {
        if let Some(answer) = handle_command(world, command) {
            world.write_message(answer);
            world.resource_mut::<NextWakeup>().at_once();
        }
    }
}

fn handle_command(world: &mut World, command: ToNet) -> Option<FromNet> {
    match command {
        ToNet::Open(listen_config) => return Some(FromNet::Opened(listen(world, &listen_config))),
        ToNet::OpenRouter => {
            let waker = world.resource::<Waker>().clone();
            let mut listeners = world.get_resource_mut::<Listeners>()?;
            if !listeners.port_mapping.as_ref().is_some_and(PortMapping::ask_again) {
                listeners.port_mapping = Some(PortMapping::ask(listeners.port, waker));
            }
        }
        ToNet::SetPublic(is_public) => world.get_resource_mut::<Listeners>()?.is_public = is_public,
        ToNet::Invite(invitation) => {
            let mut listeners = world.get_resource_mut::<Listeners>()?;
            listeners.inviter.set(invitation);
            return listeners.inviter.changed_status().map(FromNet::Invitation);
        }
        ToNet::Answer(player, decision) => {
            let answer = world.get_resource_mut::<Listeners>()?.waiting.remove(&player)?;
            let decision = match decision {
                Ok(()) => {
                    Ok(Pass { player, token: world.get_resource::<Transport>()?.token(player)? })
                }
                Err(why) => Err(why),
            };
            answer.send(decision).ok()?;
        }
        ToNet::Send(player, message) => {
            world.try_resource_scope(|world, mut renet: Mut<RenetServer>| {
                if let Some(mut transport) = world.get_resource_mut::<Transport>() {
                    transport.queue(player, &message, &mut renet);
                }
            });
        }
        ToNet::Dismiss(player) => world.get_resource_mut::<Transport>()?.dismiss(player),
        ToNet::Close => {
            world.remove_resource::<Listeners>();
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
    mut wakeup: ResMut<NextWakeup>,
    mut writer: MessageWriter<FromNet>,
    mut commands: Commands,
) {
    let mut events = transport.send(&mut renet, &mut wakeup);
    if transport.has_closed() {
        commands.remove_resource::<Transport>();
        events.push(FromNet::Closed);
    }
    if !events.is_empty() {
        writer.write_batch(events);
        wakeup.at_once();
    }
}
