//! Asks the router, by UPnP, to forward the host's ports, and gives them back at the end.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
    panic,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use igd_next::{
    AddPortError, Gateway, GetExternalIpError, PortMappingProtocol, RemovePortError, RequestError,
    SearchOptions, search_gateway,
};
use web_time::Instant;

use super::lease::{self, Failure, Router, Waited};
use crate::{
    hosting::RouterError,
    runtime::{Waker, isolated_thread},
};

const TIME_TO_FIND: Duration = Duration::from_secs(4);
const TIME_TO_GIVE_BACK: Duration = Duration::from_secs(2);

/// A thread that keeps the ports forwarded for as long as this lives.
pub struct PortMapping {
    /// A message makes the thread ask at once. Dropped to end the thread.
    hold: Option<Sender<()>>,
    results: Mutex<Receiver<Result<IpAddr, RouterError>>>,
}

impl PortMapping {
    /// Starts asking for `port`, for both TCP and UDP.
    pub fn ask(port: u16, waker: Waker) -> PortMapping {
        let (hold, held) = mpsc::channel::<()>();
        let (sender, results) = mpsc::channel();
        let tell = move |result: Result<IpAddr, RouterError>| {
            let _ = sender.send(result);
            waker.wake();
        };
        let wait = move |delay: Duration| match held.recv_timeout(delay) {
            Ok(()) => Waited::AskedAgain,
            Err(RecvTimeoutError::Timeout) => Waited::InFull,
            Err(RecvTimeoutError::Disconnected) => Waited::Closing,
        };
        let tell_at_once = tell.clone();
        if isolated_thread().spawn(move || lease::keep(port, find, tell, wait)).is_err() {
            tell_at_once(Err(RouterError::NotFound));
        }
        PortMapping { hold: Some(hold), results: Mutex::new(results) }
    }

    /// Cuts the wait for the next try short. False if the thread has gone.
    pub fn ask_again(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.send(()).is_ok())
    }

    /// What has changed since the last call, oldest first.
    pub fn take_results(&mut self) -> Vec<Result<IpAddr, RouterError>> {
        self.results.get_mut().unwrap_or_else(PoisonError::into_inner).try_iter().collect()
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        self.hold = None;
        let results = self.results.get_mut().unwrap_or_else(PoisonError::into_inner);
        let deadline = Instant::now() + TIME_TO_GIVE_BACK;
        while results.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok() {}
    }
}

fn find() -> Option<Gateway> {
    let options = SearchOptions { timeout: Some(TIME_TO_FIND), ..SearchOptions::default() };
    // The library can panic on a router that answers at the last moment.
    panic::catch_unwind(|| search_gateway(options)).ok()?.ok()
}

impl Router for Gateway {
    fn inside_ip(&self) -> IpAddr {
        self.addr.ip()
    }

    fn outside_ip(&self) -> Result<IpAddr, Failure> {
        self.get_external_ip().map_err(|error| match error {
            GetExternalIpError::RequestError(error) => failure_of(&error),
            refusal => Failure::Refused(refusal.to_string()),
        })
    }

    fn add(&self, protocol: PortMappingProtocol, port: u16, seconds: u32) -> Result<(), Failure> {
        // Connecting sends nothing, and tells which of our addresses faces the router.
        let facing = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).and_then(|socket| {
            socket.connect(self.addr)?;
            socket.local_addr()
        });
        let facing = facing.map_err(|error| Failure::Refused(error.to_string()))?;
        let inside = SocketAddr::new(facing.ip(), port);
        self.add_port(protocol, port, inside, seconds, "Tengen").map_err(|error| match error {
            AddPortError::OnlyPermanentLeasesSupported => Failure::OnlyPermanent,
            AddPortError::PortInUse => Failure::PortInUse,
            AddPortError::RequestError(error) => failure_of(&error),
            refusal => Failure::Refused(refusal.to_string()),
        })
    }

    fn remove(&self, protocol: PortMappingProtocol, port: u16) -> bool {
        matches!(self.remove_port(protocol, port), Ok(()) | Err(RemovePortError::NoSuchPortMapping))
    }
}

fn failure_of(error: &RequestError) -> Failure {
    match error {
        RequestError::ErrorCode(..) | RequestError::UnsupportedAction(_) => {
            Failure::Refused(error.to_string())
        }
        _ => Failure::NoAnswer,
    }
}
