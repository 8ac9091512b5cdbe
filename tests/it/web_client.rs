//! As much of a browser as the web tests need: HTTP, a WebSocket, and the game's handshake in it.

use std::{
    collections::{HashMap, VecDeque},
    io::{self, Read, Write},
    net::{SocketAddr, TcpStream},
    sync::Arc,
    time::Duration,
};

use rustls::{ClientConfig, ClientConnection, StreamOwned, pki_types::ServerName};
use tengen::{
    net::any_certificate,
    protocol::{Admission, Fingerprint, Hello, Rejection, Secret, VERSIONS, decode, encode},
};

/// Only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// The example of RFC 6455, and its answer.
const KEY: &str = "dGhlIHNhbXBsZSBub25jZQ==";
const ACCEPT: &str = "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=";

pub type Tls<S> = StreamOwned<ClientConnection, S>;

pub struct Reply {
    pub status: u16,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
    pub body: String,
}

pub fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// `request` is a method and a path, and each of the `headers` a whole line.
pub fn ask(stream: &mut (impl Read + Write), request: &str, headers: &[&str]) -> Reply {
    let text = format!("{request} HTTP/1.1\r\n{}\r\n\r\n", headers.join("\r\n"));
    stream.write_all(text.as_bytes()).unwrap();
    let mut head: Vec<u8> = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.extend(read_bytes(stream, 1).unwrap());
    }
    let head = String::from_utf8(head).unwrap();
    let mut headers: HashMap<String, String> = HashMap::new();
    for (name, value) in head.lines().filter_map(|line| line.split_once(": ")) {
        headers.insert(name.to_ascii_lowercase(), value.to_owned());
    }
    let length: usize = headers.get("content-length").map_or(0, |it| it.parse().unwrap());
    let body = String::from_utf8(read_bytes(stream, length).unwrap()).unwrap();
    Reply { status: head[9..12].parse().unwrap(), headers, body }
}

fn read_bytes(stream: &mut impl Read, count: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0_u8; count];
    stream.read_exact(&mut bytes).map(|()| bytes)
}

/// Its messages as one stream of bytes.
pub struct WebSocket<S> {
    pub stream: S,
    unread: VecDeque<u8>,
}

impl<S: Read + Write> WebSocket<S> {
    /// Fails with the status of the refusal.
    pub fn open(mut stream: S, headers: &[&str]) -> Result<WebSocket<S>, u16> {
        let key = format!("Sec-WebSocket-Key: {KEY}");
        let upgrade: &[&str] =
            &["Connection: Upgrade", "Upgrade: websocket", "Sec-WebSocket-Version: 13", &key];
        let reply = ask(&mut stream, "GET /play", &[headers, upgrade].concat());
        if reply.status != 101 {
            return Err(reply.status);
        }
        assert_eq!(reply.headers["sec-websocket-accept"], ACCEPT);
        Ok(WebSocket { stream, unread: VecDeque::new() })
    }

    /// Joins as the game does, and waits for a welcome that names the host's title.
    pub fn join(self, name: &str, title: &str) -> Result<Guest<S>, Rejection> {
        let mut stream = tls(self);
        let secret = Secret::digest_of(name.as_bytes());
        let hello = Hello { name: name.into(), secret, password: String::new(), link: None };
        write_frame(&mut stream, &encode(&VERSIONS));
        write_frame(&mut stream, &encode(&hello));
        match decode::<Admission>(&read_frame(&mut stream)).unwrap() {
            Admission::Token(token) => assert!(token.is_empty(), "a browser gets no UDP token"),
            Admission::Rejected(why) => return Err(why),
        }
        write_frame(&mut stream, &[]);
        while !String::from_utf8_lossy(&read_frame(&mut stream)).contains(title) {}
        let host = Fingerprint::of(&stream.conn.peer_certificates().unwrap()[0]);
        Ok(Guest { host, _stream: stream })
    }
}

/// In the lobby until it is dropped, or has been silent for too long.
pub struct Guest<S: Read + Write> {
    pub host: Fingerprint,
    _stream: Tls<WebSocket<S>>,
}

impl<S: Read> Read for WebSocket<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.is_empty() {
            let head = read_bytes(&mut self.stream, 2)?;
            let length = match head[1] {
                126 => u16::from_be_bytes(read_bytes(&mut self.stream, 2)?.try_into().unwrap()),
                short => short.into(),
            };
            let payload = read_bytes(&mut self.stream, length.into())?;
            // Anything but a binary message is the end.
            if head[0] == 0x82 {
                self.unread.extend(payload);
            }
        }
        self.unread.read(buffer)
    }
}

impl<S: Write> Write for WebSocket<S> {
    /// Short messages with a mask of zeros, so that TLS records are cut anywhere.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let part = &bytes[..bytes.len().min(100)];
        let head = [0x82, 0x80 | part.len() as u8, 0, 0, 0, 0];
        self.stream.write_all(&[&head[..], part].concat())?;
        Ok(part.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

fn write_frame(stream: &mut impl Write, bytes: &[u8]) {
    stream.write_all(&[&(bytes.len() as u16).to_be_bytes()[..], bytes].concat()).unwrap();
    stream.flush().unwrap();
}

fn read_frame(stream: &mut impl Read) -> Vec<u8> {
    let length = u16::from_be_bytes(read_bytes(stream, 2).unwrap().try_into().unwrap());
    read_bytes(stream, length.into()).unwrap()
}

#[expect(deprecated, reason = "the game uses ring too")]
pub fn tls<S: Read + Write>(stream: S) -> Tls<S> {
    let provider = rustls::crypto::ring::default_provider();
    let verifier = any_certificate(&provider);
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .dangerous()
        .with_custom_certificate_verifier(verifier)
        .with_no_client_auth();
    let name = ServerName::try_from("club.example").unwrap();
    StreamOwned::new(ClientConnection::new(Arc::new(config), name).unwrap(), stream)
}
