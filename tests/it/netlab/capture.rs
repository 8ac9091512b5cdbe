//! A packet capture on every interface of the test's machine. tcpdump will not start in a user namespace.

use std::{
    collections::BTreeSet,
    io::{ErrorKind, Read},
    net::{Ipv4Addr, SocketAddrV4},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use socket2::{Domain, Protocol, Socket, Type};

const AF_PACKET: i32 = 17;
const ETH_P_ALL: u16 = 3;
const TCP: u8 = 6;
const UDP: u8 = 17;

/// Who sent a TCP or UDP packet, and where to. The lab routes only IPv4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flow {
    pub from: Ipv4Addr,
    pub to: SocketAddrV4,
}

impl Flow {
    fn of(packet: &[u8]) -> Option<Flow> {
        let header: &[u8; 20] = packet.first_chunk()?;
        if header[0] >> 4 != 4 || ![TCP, UDP].contains(&header[9]) {
            return None;
        }
        let address =
            |at: usize| Ipv4Addr::new(header[at], header[at + 1], header[at + 2], header[at + 3]);
        let ports: &[u8; 4] = packet.get(4 * usize::from(header[0] & 15)..)?.first_chunk()?;
        let port = u16::from_be_bytes([ports[2], ports[3]]);
        Some(Flow { from: address(12), to: SocketAddrV4::new(address(16), port) })
    }
}

/// It runs until it is dropped.
pub struct Capture {
    requests: Sender<()>,
    answers: Receiver<BTreeSet<Flow>>,
}

impl Capture {
    pub fn start() -> Capture {
        let all = Protocol::from(i32::from(ETH_P_ALL.to_be()));
        let mut socket = Socket::new(Domain::from(AF_PACKET), Type::DGRAM, Some(all)).unwrap();
        socket.set_recv_buffer_size(8 << 20).unwrap();
        socket.set_nonblocking(true).unwrap();
        let (requests, asked) = mpsc::channel();
        let (answer, answers) = mpsc::channel();
        // A thread empties the socket as the test goes on, or a full buffer would lose packets.
        thread::spawn(move || {
            let mut flows = BTreeSet::new();
            loop {
                let request = asked.recv_timeout(Duration::from_millis(2));
                drain(&mut socket, &mut flows);
                match request {
                    Ok(()) => answer.send(flows.clone()).unwrap(),
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                    Err(mpsc::RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Capture { requests, answers }
    }

    /// Every flow since the start, up to this moment.
    pub fn flows(&self) -> BTreeSet<Flow> {
        self.requests.send(()).unwrap();
        self.answers.recv().unwrap()
    }
}

fn drain(socket: &mut Socket, flows: &mut BTreeSet<Flow>) {
    let mut packet = [0; 64];
    loop {
        match socket.read(&mut packet) {
            Ok(length) => flows.extend(Flow::of(&packet[..length])),
            Err(error) if error.kind() == ErrorKind::WouldBlock => return,
            Err(error) => panic!("the capture failed: {error}"),
        }
    }
}
