//! A bad network between clients and a host on loopback: it loses, delays, repeats and reorders
//! datagrams, delays streams, and can go down.
//! Its port is not the host's, as with a router that forwards one.

use std::{
    collections::{HashMap, VecDeque},
    io::{ErrorKind, Read, Write},
    net::{Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket},
    ops::RangeInclusive,
};

use fastrand::Rng;

struct Datagram {
    steps_left: u32,
    client: SocketAddr,
    is_for_host: bool,
    bytes: Vec<u8>,
}

/// One direction of a TCP connection.
struct Pipe {
    from: TcpStream,
    to: TcpStream,
    /// Bytes with the step at which they arrive. None at all are the end of the stream.
    in_flight: VecDeque<(u32, Vec<u8>)>,
    has_read_all: bool,
}

impl Pipe {
    /// Whether it is still open.
    fn step(&mut self, now: u32, delay: u32) -> bool {
        let mut buffer = [0; 16_384];
        if !self.has_read_all {
            match self.from.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                read => {
                    let length = read.unwrap_or(0);
                    self.has_read_all = length == 0;
                    self.in_flight.push_back((now + delay, buffer[..length].to_vec()));
                }
            }
        }
        while let Some((_, bytes)) = self.in_flight.pop_front_if(|(due, _)| *due <= now) {
            if bytes.is_empty() || self.to.write_all(&bytes).is_err() {
                let _ = self.to.shutdown(Shutdown::Write);
                return false;
            }
        }
        true
    }
}

pub struct Relay {
    front: UdpSocket,
    listener: TcpListener,
    host: SocketAddr,
    /// One socket for each client, so that the host can tell them apart.
    backs: HashMap<SocketAddr, UdpSocket>,
    in_flight: Vec<Datagram>,
    pipes: Vec<Pipe>,
    steps: u32,
    random: Rng,
    /// The share of datagrams that are lost.
    pub loss: f32,
    /// Each way, in steps.
    pub delay: RangeInclusive<u32>,
    pub is_down: bool,
    pub lost: usize,
    /// Whether each datagram is followed by mangled ones from the same address.
    pub adds_junk: bool,
}

pub fn loopback_socket() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

pub fn waiting(socket: &UdpSocket) -> impl Iterator<Item = (Vec<u8>, SocketAddr)> {
    let mut buffer = [0; 2048];
    std::iter::from_fn(move || {
        socket.recv_from(&mut buffer).ok().map(|(length, from)| (buffer[..length].to_vec(), from))
    })
}

impl Relay {
    pub fn new(host: SocketAddr) -> Relay {
        let bind =
            |front: UdpSocket| Some((TcpListener::bind(front.local_addr().ok()?).ok()?, front));
        let (listener, front) = crate::until("a port is free", || bind(loopback_socket()));
        let random = Rng::with_seed(20);
        listener.set_nonblocking(true).unwrap();
        Relay {
            front,
            listener,
            loss: 0.2,
            delay: 0..=4,
            is_down: false,
            host,
            backs: HashMap::new(),
            in_flight: vec![],
            pipes: vec![],
            steps: 0,
            random,
            lost: 0,
            adds_junk: false,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.front.local_addr().unwrap()
    }

    pub fn has_streams(&self) -> bool {
        !self.pipes.is_empty()
    }

    fn forward_streams(&mut self) {
        while let Ok((client, _)) = self.listener.accept() {
            if self.is_down {
                continue;
            }
            let host = TcpStream::connect(self.host).unwrap();
            for (from, to) in
                [(client.try_clone().unwrap(), host.try_clone().unwrap()), (host, client)]
            {
                from.set_nonblocking(true).unwrap();
                from.set_nodelay(true).unwrap();
                self.pipes.push(Pipe { from, to, in_flight: VecDeque::new(), has_read_all: false });
            }
        }
        self.steps += 1;
        self.pipes.retain_mut(|pipe| !self.is_down && pipe.step(self.steps, *self.delay.end()));
    }

    pub fn step(&mut self) {
        self.forward_streams();
        let mut arrived: Vec<_> =
            waiting(&self.front).map(|(bytes, client)| (bytes, client, true)).collect();
        for (&client, back) in &self.backs {
            arrived.extend(waiting(back).map(|(bytes, _)| (bytes, client, false)));
        }
        for (bytes, client, is_for_host) in arrived {
            let mut copies = match self.random.f32() {
                roll if roll < self.loss || self.is_down => vec![],
                ..0.95 => vec![bytes.clone()],
                _ => vec![bytes.clone(); 2],
            };
            self.lost += usize::from(copies.is_empty());
            copies.extend(
                (0..3 * usize::from(self.adds_junk)).map(|_| mangle(&bytes, &mut self.random)),
            );
            for bytes in copies {
                let steps_left = self.random.u32(self.delay.clone());
                self.in_flight.push(Datagram { steps_left, client, is_for_host, bytes });
            }
        }
        self.random.shuffle(&mut self.in_flight);
        for due in self.in_flight.extract_if(.., |datagram| datagram.steps_left == 0) {
            let back = self.backs.entry(due.client).or_insert_with(loopback_socket);
            let _ = if due.is_for_host {
                back.send_to(&due.bytes, self.host)
            } else {
                self.front.send_to(&due.bytes, due.client)
            };
        }
        for datagram in &mut self.in_flight {
            datagram.steps_left -= 1;
        }
    }
}

pub fn mangle(real: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = real.to_vec();
    bytes[0] = random.u8(..);
    match random.u8(0..4) {
        0 => bytes.truncate(random.usize(..30)),
        1 => bytes[1..].fill(0xFF),
        2 => bytes.resize(random.usize(1400..4000), 0),
        _ => bytes.push(0),
    }
    bytes
}
