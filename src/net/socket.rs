//! A UDP socket that hands over only datagrams that are safe to read.

use std::{
    io::{self, ErrorKind, IoSliceMut},
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
    ops::Range,
    slice,
};

use mio::net::UdpSocket;
use quinn_udp::{RecvMeta, Transmit, UdpSocketState};

use super::{
    guard::is_safe_datagram,
    ports::{bind_ports, bound_udp},
};
use crate::{
    hosting::{Bind, ListenError},
    runtime::{NextWakeup, SocketWatch, WatchedSocket},
};

/// So that a flood cannot keep an update from ending.
const MAX_DATAGRAMS_PER_UPDATE: usize = 2048;

/// Longer than any valid datagram, so that an oversized one is not cut down to a valid size.
const DATAGRAM_BYTES: usize = 2048;

pub struct Socket {
    udp: WatchedSocket,
    /// Lets a host learn and choose its own address for each datagram, where the system can.
    addressing: Option<UdpSocketState>,
}

/// The two ends of a datagram.
#[derive(Clone, Copy, Debug)]
pub struct Route {
    pub peer: SocketAddr,
    /// The address that the peer writes to. Its firewall drops an answer from any other.
    pub local: Option<IpAddr>,
}

impl Socket {
    /// Binds UDP and TCP on the same port.
    pub fn listen(bind: Bind, watch: &SocketWatch) -> Result<(Socket, TcpListener), ListenError> {
        let (udp, listener) = bind_ports(bind)?;
        let mut socket =
            Socket::new(udp, watch).map_err(|error| ListenError::Other(error.to_string()))?;
        socket.addressing = UdpSocketState::new((&*socket.udp).into()).ok();
        Ok((socket, listener))
    }

    /// Not connected, because a host with several addresses may answer from another of them.
    pub fn towards(host: SocketAddr, watch: &SocketWatch) -> io::Result<Socket> {
        let ip: IpAddr = match host.ip() {
            IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(ip) if ip.is_loopback() => ip.into(),
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Socket::new(bound_udp(SocketAddr::new(ip, 0))?, watch)
    }

    fn new(udp: std::net::UdpSocket, watch: &SocketWatch) -> io::Result<Socket> {
        Ok(Socket { udp: watch.watch(udp)?, addressing: None })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.udp.local_addr()
    }

    /// A datagram that cannot be sent is as good as lost, which the layers above recover from.
    pub fn send(&self, datagram: &[u8], to: SocketAddr) {
        let _ = self.udp.send_to(datagram, to);
    }

    /// Sends from the address that the peer writes to, if that is known.
    pub fn reply(&self, datagram: &[u8], route: Route) {
        let Some(addressing) = &self.addressing else { return self.send(datagram, route.peer) };
        let transmit = Transmit {
            destination: route.peer,
            ecn: None,
            contents: datagram,
            segment_size: None,
            src_ip: route.local,
        };
        let _ = addressing.try_send((&*self.udp).into(), &transmit);
    }

    /// The next waiting datagram that passes the guard.
    pub fn receive<'a>(
        &self,
        inbox: &'a mut Inbox,
        wakeup: &mut NextWakeup,
    ) -> Option<(&'a mut [u8], Route)> {
        loop {
            while let Some(place) = inbox.next_datagram() {
                if is_safe_datagram(&inbox.buffer[place.clone()]) {
                    let route = Route { peer: inbox.batch.addr, local: inbox.batch.dst_ip };
                    return Some((&mut inbox.buffer[place], route));
                }
            }
            if inbox.reads >= MAX_DATAGRAMS_PER_UPDATE {
                // The socket wakes the app only for new datagrams, not for those left waiting.
                wakeup.at_once();
                return None;
            }
            inbox.reads += 1;
            match self.udp.receive(|udp| self.read(udp, &mut inbox.buffer)) {
                Ok(batch) => inbox.start_batch(batch),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return None,
                // Windows reports oversized datagrams and unreachable peers as errors.
                Err(_) => {}
            }
        }
    }

    fn read(&self, udp: &UdpSocket, buffer: &mut Vec<u8>) -> io::Result<RecvMeta> {
        let datagrams = self.addressing.as_ref().map_or(1, UdpSocketState::gro_segments);
        buffer.resize(datagrams * DATAGRAM_BYTES, 0);
        let mut batch = RecvMeta::default();
        if let Some(addressing) = &self.addressing {
            let mut buffers = [IoSliceMut::new(buffer)];
            udp.try_io(|| addressing.recv(udp.into(), &mut buffers, slice::from_mut(&mut batch)))?;
        } else {
            (batch.len, batch.addr) = udp.recv_from(buffer)?;
            batch.stride = batch.len;
        }
        Ok(batch)
    }
}

/// What was last read, and the count of reads for one update.
#[derive(Default)]
pub struct Inbox {
    buffer: Vec<u8>,
    /// The system may hand over several datagrams from one peer at once, `stride` bytes apart.
    batch: RecvMeta,
    /// Where the batch's next datagram starts.
    offset: usize,
    reads: usize,
}

impl Inbox {
    pub fn start_update(&mut self) {
        self.reads = 0;
    }

    fn start_batch(&mut self, batch: RecvMeta) {
        self.batch = batch;
        self.offset = 0;
        // Each datagram counts towards the limit of an update.
        self.reads += batch.len.saturating_sub(1) / batch.stride.max(1);
    }

    fn next_datagram(&mut self) -> Option<Range<usize>> {
        let start = self.offset;
        self.offset = (start + self.batch.stride).min(self.batch.len);
        (start < self.offset).then_some(start..self.offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn datagrams_that_arrive_as_one_batch_are_handed_over_one_by_one() {
        let mut inbox = Inbox::default();
        let mut batch = RecvMeta::default();
        assert_eq!(inbox.next_datagram(), None);
        batch.len = 250;
        batch.stride = 100;
        inbox.start_batch(batch);
        let places: Vec<Range<usize>> = std::iter::from_fn(|| inbox.next_datagram()).collect();
        assert_eq!(places, [0..100, 100..200, 200..250]);
    }
}
