//! Binds TCP and UDP ports, and says why one cannot be had.

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, UdpSocket},
};

use socket2::{Domain, Type};

use crate::hosting::{Bind, ListenError};

/// Room for a burst from hundreds of clients; the system may grant less.
const RECEIVE_BUFFER_BYTES: usize = 2 * 1024 * 1024;

/// Binds UDP and TCP on the same port, or says why it cannot be done.
pub fn bind_ports(Bind { ip, port }: Bind) -> Result<(UdpSocket, TcpListener), ListenError> {
    let open_once = |ip: IpAddr| -> io::Result<(UdpSocket, TcpListener)> {
        let udp = bound_udp(SocketAddr::new(ip, port))?;
        let listener = bound_tcp(udp.local_addr()?)?;
        Ok((udp, listener))
    };
    // Windows hands ports out in order, and reserves runs of them for one protocol alone.
    let open_tcp_first = |ip: IpAddr| -> io::Result<(UdpSocket, TcpListener)> {
        let listener = bound_tcp(SocketAddr::new(ip, port))?;
        let udp = bound_udp(listener.local_addr()?)?;
        Ok((udp, listener))
    };
    // A port that is free for UDP may be taken for TCP.
    let tries = if port == 0 { 20 } else { 0 };
    let open = |ip: IpAddr| {
        let found = (0..tries).find_map(|_| open_once(ip).or_else(|_| open_tcp_first(ip)).ok());
        found.map_or_else(|| open_once(ip), Ok)
    };
    let opened = open(ip.unwrap_or(Ipv6Addr::UNSPECIFIED.into())).or_else(|error: io::Error| {
        let may_lack_ipv6 = ip.is_none() && error.kind() != ErrorKind::AddrInUse;
        if may_lack_ipv6 { open(Ipv4Addr::UNSPECIFIED.into()) } else { Err(error) }
    });
    opened.map_err(|error| explain(&error, ip, port))
}

/// Binds TCP alone, or says why it cannot be done.
pub fn bind_tcp(address: SocketAddr) -> Result<TcpListener, ListenError> {
    bound_tcp(address).map_err(|error| explain(&error, Some(address.ip()), address.port()))
}

fn explain(error: &io::Error, ip: Option<IpAddr>, port: u16) -> ListenError {
    match (error.kind(), ip) {
        (ErrorKind::AddrInUse, _) => ListenError::PortInUse(port),
        (ErrorKind::PermissionDenied, _) => ListenError::PortDenied(port),
        (ErrorKind::AddrNotAvailable, Some(ip)) => ListenError::NotOurAddress(ip),
        _ => ListenError::Other(error.to_string()),
    }
}

fn bound_tcp(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = bound(address, Type::STREAM)?;
    socket.listen(1024)?;
    Ok(socket.into())
}

pub fn bound_udp(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = bound(address, Type::DGRAM)?;
    let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
    Ok(socket.into())
}

fn bound(address: SocketAddr, kind: Type) -> io::Result<socket2::Socket> {
    let socket = socket2::Socket::new(Domain::for_address(address), kind, None)?;
    if address.ip() == Ipv6Addr::UNSPECIFIED {
        socket.set_only_v6(false)?;
    }
    // So that a restart need not wait for old connections. On Windows it would let others steal the port.
    if kind == Type::STREAM && cfg!(unix) {
        socket.set_reuse_address(true)?;
    }
    socket.bind(&address.into()).map(|()| socket)
}
