//! Replication: the systems that carry a host's messages over bevy_renet's server.

use std::net::SocketAddr;

use bevy::prelude::*;
use bevy_renet::{RenetReceive, RenetSend, RenetServer, RenetServerPlugin};

use super::{channel::server_config, socket::Socket, transport::Transport};
use crate::{
    headless::{Alarm, SocketWatch},
    protocol::{Bind, FromNet, ListenError, PlayerId, ToNet},
};

/// Outlives the transport, so that a host that opens again does not reuse a player's id.
#[derive(Resource)]
struct LastPlayer(PlayerId);

pub fn server_plugin(app: &mut App) {
    app.add_plugins(RenetServerPlugin).insert_resource(LastPlayer(PlayerId::OWNER));
    let receive = (receive.in_set(RenetReceive))
        .after(RenetServerPlugin::update_system)
        .before(RenetServerPlugin::emit_server_events_system);
    app.add_systems(PreUpdate, receive.run_if(resource_exists::<Transport>));
    app.add_systems(
        PostUpdate,
        (take_orders, send.run_if(resource_exists::<Transport>)).chain().in_set(RenetSend),
    );
}

/// Opens the port, and returns the address that it is bound to.
pub fn listen(world: &mut World, bind: Bind) -> Result<SocketAddr, ListenError> {
    // The last transport may still be saying its farewells on this port.
    world.remove_resource::<Transport>();
    let socket = Socket::listen(bind, world.resource::<SocketWatch>())?;
    let address = socket.address().map_err(|error| ListenError::Other(error.to_string()))?;
    world.insert_resource(Transport::new(socket, address));
    world.insert_resource(RenetServer::new(server_config()));
    Ok(address)
}

fn receive(
    mut transport: ResMut<Transport>,
    mut renet: ResMut<RenetServer>,
    time: Res<Time<Real>>,
    mut last_player: ResMut<LastPlayer>,
    mut alarm: ResMut<Alarm>,
    mut events: MessageWriter<FromNet>,
) {
    events.write_batch(transport.receive(&mut renet, time.delta(), &mut last_player.0, &mut alarm));
}

fn take_orders(world: &mut World) {
    let orders: Vec<ToNet> = world.resource_mut::<Messages<ToNet>>().drain().collect();
    for order in orders {
        let answer = match (order, world.get_resource_mut::<Transport>()) {
            (ToNet::Open(bind), _) => FromNet::Opened(listen(world, bind)),
            (ToNet::Close, None) => FromNet::Closed,
            (_, None) => continue,
            (ToNet::Close, Some(mut transport)) => {
                transport.close();
                continue;
            }
            (ToNet::Dismiss(player), Some(mut transport)) => {
                transport.dismiss(player);
                continue;
            }
            (ToNet::Send(player, message), Some(_)) => {
                world.resource_scope(|world, mut renet: Mut<RenetServer>| {
                    world.resource_mut::<Transport>().queue(player, &message, &mut renet);
                });
                continue;
            }
        };
        world.write_message(answer);
        world.resource_mut::<Alarm>().at_once();
    }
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
