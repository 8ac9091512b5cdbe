//! Connects to whichever of a host's addresses answer, without waiting out those that do not.

use std::{
    io,
    net::{SocketAddr, TcpStream},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
    vec,
};

/// How long each of a host's addresses has to answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
/// How long an address has before the next is tried beside it.
const HEAD_START: Duration = Duration::from_millis(300);

type Attempt = (io::Result<TcpStream>, SocketAddr);

/// Yields a connection to each address that answers, as they come.
pub struct Race {
    untried: vec::IntoIter<SocketAddr>,
    pending: usize,
    sender: Sender<Attempt>,
    attempts: Receiver<Attempt>,
}

impl Race {
    /// The addresses start in this order, and only as connections are asked for.
    pub fn new(addresses: Vec<SocketAddr>) -> Race {
        let (sender, attempts) = mpsc::channel();
        Race { untried: addresses.into_iter(), pending: 0, sender, attempts }
    }

    fn start(&mut self, address: SocketAddr) {
        let sender = self.sender.clone();
        let connect = move || {
            let _ = sender.send((TcpStream::connect_timeout(&address, TIME_TO_ANSWER), address));
        };
        if thread::Builder::new().name("connect".into()).spawn(connect).is_ok() {
            self.pending += 1;
        }
    }
}

impl Iterator for Race {
    type Item = (TcpStream, SocketAddr);

    fn next(&mut self) -> Option<(TcpStream, SocketAddr)> {
        loop {
            match self.untried.next() {
                Some(address) => self.start(address),
                None if self.pending == 0 => return None,
                None => {}
            }
            if let Ok((connected, address)) = self.attempts.recv_timeout(HEAD_START) {
                self.pending -= 1;
                if let Ok(stream) = connected {
                    return Some((stream, address));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn addresses_that_do_not_answer_hide_none_that_do() {
        let [dead, first, second] = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let addresses = [&dead, &first, &second].map(|it| it.local_addr().unwrap());
        drop(dead);
        let reached: Vec<SocketAddr> = Race::new(addresses.to_vec()).map(|it| it.1).collect();
        assert!(addresses[1..].iter().all(|address| reached.contains(address)), "{reached:?}");
    }
}
