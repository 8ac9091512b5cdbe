//! What a guest says over one carrier. Each step can be taken again after `WouldBlock`.

use std::{
    io::{self, ErrorKind, Read},
    net::{Ipv4Addr, SocketAddr},
};

use renetcode::ConnectToken;
use rustls::{ClientConnection, pki_types::ServerName};

use super::{ConnectGrant, ConnectParams};
use crate::{
    link::Disconnect,
    net::{
        Destination,
        carrier::WaitingCarrier,
        stream::Admitted,
        tls::{client_config, read_frame, write_frame},
    },
    protocol::{Admission, Fingerprint, Hello, VERSIONS, decode},
};

pub struct Greeting {
    tls: ClientConnection,
    carrier: Box<dyn WaitingCarrier>,
    /// As much of the host's frame as has come.
    answer: Vec<u8>,
}

impl Greeting {
    pub fn new(carrier: Box<dyn WaitingCarrier>) -> io::Result<Greeting> {
        // An address as the name means that none is sent.
        let name = ServerName::from(Ipv4Addr::UNSPECIFIED);
        let tls = client_config().and_then(|config| ClientConnection::new(config, name));
        Ok(Greeting { tls: tls.map_err(io::Error::other)?, carrier, answer: Vec::new() })
    }

    /// The key that the host has proved. It has been told nothing yet.
    pub fn identify_host(&mut self) -> io::Result<Fingerprint> {
        while self.tls.is_handshaking() {
            self.exchange()?;
        }
        let certificate = self.tls.peer_certificates().and_then(<[_]>::first);
        Ok(Fingerprint::of(certificate.ok_or(ErrorKind::InvalidData)?))
    }

    /// Queues who we are, and never blocks.
    pub fn say_hello(&mut self, host: Fingerprint, params: &ConnectParams) -> io::Result<()> {
        let hello = Hello {
            name: params.name.clone(),
            secret: params.identity.for_name(host, &params.name),
            password: params.password.clone(),
            link: match &params.destination {
                Destination::Address(_) => None,
                Destination::Link(link) => Some(link.secret()),
            },
        };
        write_frame(&mut self.tls.writer(), &VERSIONS)?;
        write_frame(&mut self.tls.writer(), &hello)
    }

    /// The host's one frame. Whatever follows it is left for the session.
    pub fn read_answer(&mut self) -> io::Result<Vec<u8>> {
        loop {
            match read_frame(&mut self.answer.as_slice()) {
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => {}
                outcome => return outcome,
            }
            let length = self.answer.first_chunk::<2>().map_or(0, |it| u16::from_be_bytes(*it));
            let missing = 2 + u64::from(length) - self.answer.len() as u64;
            let read = self.tls.reader().take(missing).read_to_end(&mut self.answer);
            match read {
                Ok(0) => return Err(ErrorKind::UnexpectedEof.into()),
                Ok(_) => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.exchange()?,
                Err(error) => return Err(error),
            }
        }
    }

    /// `address` is where datagrams would reach the host, if they can be sent at all.
    pub fn into_grant(
        self,
        host: Fingerprint,
        answer: &[u8],
        address: Option<SocketAddr>,
    ) -> Result<ConnectGrant, Disconnect> {
        let token = match decode(answer).ok_or(Disconnect::ProtocolError)? {
            Admission::Token(bytes) => {
                address.map(|address| read_token(&bytes, address)).transpose()?
            }
            Admission::Rejected(why) => return Err(Disconnect::Rejected(why)),
        };
        let stream = Admitted { tls: self.tls.into(), carrier: self.carrier };
        Ok(ConnectGrant { host, token, stream })
    }

    /// Writes once if anything is queued, and otherwise reads once. rustls's own `complete_io` can
    /// spin on a carrier that takes a part and then blocks both ways.
    fn exchange(&mut self) -> io::Result<()> {
        let moved = if self.tls.wants_write() {
            self.tls.write_tls(&mut self.carrier)
        } else {
            self.tls.read_tls(&mut self.carrier)
        };
        match moved {
            Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
            Ok(_) => match self.tls.process_new_packets() {
                Ok(_) => Ok(()),
                Err(error) => Err(io::Error::new(ErrorKind::InvalidData, error)),
            },
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(error),
        }
    }
}

fn read_token(mut bytes: &[u8], address: SocketAddr) -> Result<ConnectToken, Disconnect> {
    let mut token = ConnectToken::read(&mut bytes).map_err(|_| Disconnect::ProtocolError)?;
    // renetcode panics on a token with no address, or one that expires before it was made.
    token.server_addresses = [None; 32];
    token.server_addresses[0] = Some(address);
    let is_sound = token.create_timestamp < token.expire_timestamp
        && (1..=120).contains(&token.timeout_seconds);
    is_sound.then_some(token).ok_or(Disconnect::ProtocolError)
}

#[cfg(test)]
mod tests {
    use std::{
        collections::VecDeque,
        io::Write,
        sync::{Arc, Mutex},
    };

    use rustls::ServerConnection;

    use super::*;
    use crate::{
        hosting::HostKey,
        net::{carrier::Carrier, tls::server_config},
        protocol::{Rejection, Secret},
        runtime::{SocketWatch, Waker},
    };

    /// A host in memory, which blocks at every other call and moves a byte at the rest.
    struct Trickle {
        host: Arc<Mutex<ServerConnection>>,
        from_host: VecDeque<u8>,
        blocks: bool,
    }

    impl Trickle {
        fn take_turn(&mut self) -> io::Result<()> {
            self.blocks = !self.blocks;
            if self.blocks { Err(ErrorKind::WouldBlock.into()) } else { Ok(()) }
        }
    }

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.take_turn()?;
            self.host.lock().unwrap().write_tls(&mut self.from_host)?;
            buffer[0] = self.from_host.pop_front().ok_or(ErrorKind::WouldBlock)?;
            Ok(1)
        }
    }

    impl Write for Trickle {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.take_turn()?;
            let mut host = self.host.lock().unwrap();
            host.read_tls(&mut &bytes[..1])?;
            host.process_new_packets().unwrap();
            Ok(1)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    impl WaitingCarrier for Trickle {
        fn watch(self: Box<Self>, _: &SocketWatch, _: &Waker) -> io::Result<Box<dyn Carrier>> {
            Err(ErrorKind::Unsupported.into())
        }
    }

    fn persist<T>(mut step: impl FnMut() -> io::Result<T>) -> Option<T> {
        (0..20_000).find_map(|_| match step() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            outcome => Some(outcome.unwrap()),
        })
    }

    #[test]
    fn a_greeting_goes_on_wherever_it_was_blocked_and_reads_no_further_than_the_answer() {
        let key = HostKey::generate().unwrap();
        let tls = ServerConnection::new(server_config(&key).unwrap()).unwrap();
        let host = Arc::new(Mutex::new(tls));
        let carrier =
            Trickle { host: Arc::clone(&host), from_host: VecDeque::new(), blocks: false };
        let mut greeting = Greeting::new(Box::new(carrier)).unwrap();
        assert_eq!(persist(|| greeting.identify_host()), Some(key.fingerprint()));

        let params = ConnectParams {
            destination: "club.example".parse().unwrap(),
            name: "Ann".into(),
            password: "sesame".into(),
            identity: Secret::generate(),
        };
        greeting.say_hello(key.fingerprint(), &params).unwrap();
        assert_eq!(persist(|| greeting.read_answer()), None, "the host has not answered yet");
        let refusal = Admission::Rejected(Rejection::Full);
        {
            let mut host = host.lock().unwrap();
            assert_eq!(decode(&read_frame(&mut host.reader()).unwrap()), Some(VERSIONS));
            let hello: Hello = decode(&read_frame(&mut host.reader()).unwrap()).unwrap();
            assert_eq!(hello.password, "sesame");
            let mut record: Vec<u8> = Vec::new();
            write_frame(&mut record, &refusal).unwrap();
            record.push(7);
            host.writer().write_all(&record).unwrap();
        }
        let answer = persist(|| greeting.read_answer()).unwrap();
        assert_eq!(decode(&answer), Some(refusal));
        let mut rest = [0_u8];
        greeting.tls.reader().read_exact(&mut rest).unwrap();
        assert_eq!(rest, [7]);
    }
}
