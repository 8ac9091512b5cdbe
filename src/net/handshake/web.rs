//! A browser's ways to a host, tried in turn and in steps: the page's WebSocket, and the relay.

use std::{
    io::{self, ErrorKind},
    sync::{Mutex, PoisonError},
    task::Poll,
    time::Duration,
};

use super::{
    ConnectGrant, ConnectParams, call_for, check_key, explain, greeting::Greeting, is_final, weight,
};
use crate::{
    link::Disconnect,
    net::{
        Destination,
        carrier::{PageSocket, TIME_TO_SHAKE_HANDS, WaitingCarrier, is_mixed_content},
        relay::{Call, PendingCall},
    },
    page,
    protocol::Fingerprint,
    runtime::Waker,
};

/// A handshake under way, which wakes the app whenever it can take a step.
pub struct PendingHandshake {
    params: ConnectParams,
    waker: Waker,
    /// The lock only makes it `Sync`.
    stage: Mutex<Stage>,
    /// The relay, while the WebSocket is tried.
    next_way: Option<Call>,
    /// Why the WebSocket has failed, while the relay is tried.
    first_failure: Option<Disconnect>,
}

enum Stage {
    Calling(PendingCall),
    Greeting(Box<Exchange>),
    Over,
}

/// A greeting, and how far it has come.
struct Exchange {
    greeting: Greeting,
    /// What it means if the host says nothing on this way.
    silence: Disconnect,
    deadline: Option<Duration>,
    has_said_hello: bool,
}

impl PendingHandshake {
    /// Fails at once if a page has no way to this host.
    pub fn start(
        params: ConnectParams,
        client: u16,
        waker: Waker,
    ) -> Result<PendingHandshake, Disconnect> {
        let call = usable_call(&params, client);
        let (stage, next_way) = match socket_url(&params.destination) {
            Some(url) => {
                let socket = PageSocket::open(&url, waker.clone());
                let silence = Disconnect::NoAnswer(params.destination.name());
                (Stage::greeting(Box::new(socket), silence)?, call.ok())
            }
            None => (Stage::Calling(call?.start(waker.clone())), None),
        };
        let stage = Mutex::new(stage);
        Ok(PendingHandshake { params, waker, stage, next_way, first_failure: None })
    }

    /// The outcome, once. `now` is by a clock that stands still while the page does.
    pub fn poll(&mut self, now: Duration) -> Option<Result<ConnectGrant, Disconnect>> {
        let stage = self.stage.get_mut().unwrap_or_else(PoisonError::into_inner);
        let why = match stage.advance(&self.params, now) {
            Ok(grant) => return grant.map(Ok),
            Err(why) if is_final(&why) => return Some(Err(why)),
            Err(why) => why,
        };
        if let Some(call) = self.next_way.take() {
            *stage = Stage::Calling(call.start(self.waker.clone()));
            self.first_failure = Some(why);
            return None;
        }
        let destination = &self.params.destination;
        let first = self.first_failure.take();
        let first = first.filter(|first| weight(first, destination) >= weight(&why, destination));
        Some(Err(first.unwrap_or(why)))
    }
}

/// The page's WebSocket, if this is the host that serves the page. No other's password goes there.
fn socket_url(destination: &Destination) -> Option<String> {
    let serving = page::serving_host()?.invite;
    let has_its_key = serving.fingerprint == destination.fingerprint();
    let has_its_address = matches!(
        destination,
        Destination::Address(invite) if invite.address() == serving.address()
    );
    if has_its_key || has_its_address { page::play_url() } else { None }
}

fn usable_call(params: &ConnectParams, client: u16) -> Result<Call, Disconnect> {
    let Destination::Link(link) = &params.destination else { return Err(Disconnect::NotThisPage) };
    let call = call_for(link, params, client)
        .ok_or_else(|| Disconnect::NoRelay(link.title().to_owned()))?;
    if is_mixed_content(call.host.relay.url().as_str()) {
        return Err(Disconnect::PlainRelay(call.host.relay.host().to_owned()));
    }
    Ok(call)
}

impl Stage {
    fn greeting(
        carrier: Box<dyn WaitingCarrier>,
        silence: Disconnect,
    ) -> Result<Stage, Disconnect> {
        let greeting =
            Greeting::new(carrier).map_err(|error| Disconnect::Socket(error.to_string()))?;
        let exchange = Exchange { greeting, silence, deadline: None, has_said_hello: false };
        Ok(Stage::Greeting(Box::new(exchange)))
    }

    /// Goes as far as it can without waiting.
    fn advance(
        &mut self,
        params: &ConnectParams,
        now: Duration,
    ) -> Result<Option<ConnectGrant>, Disconnect> {
        if let Stage::Calling(call) = self
            && let Some(carrier) = call.poll()
        {
            let silence = Disconnect::HostOffline(params.destination.name());
            *self = Stage::greeting(Box::new(carrier?), silence)?;
        }
        let Stage::Greeting(exchange) = self else { return Ok(None) };
        let Poll::Ready((host, answer)) = exchange.advance(params, now)? else { return Ok(None) };
        match std::mem::replace(self, Stage::Over) {
            Stage::Greeting(done) => done.greeting.into_grant(host, &answer, None).map(Some),
            Stage::Calling(_) | Stage::Over => Ok(None),
        }
    }
}

impl Exchange {
    /// Who the host is, and what it has answered.
    fn advance(
        &mut self,
        params: &ConnectParams,
        now: Duration,
    ) -> Result<Poll<(Fingerprint, Vec<u8>)>, Disconnect> {
        let is_late = now >= *self.deadline.get_or_insert(now + TIME_TO_SHAKE_HANDS);
        let wait_or_fail = |error: io::Error| match explain(&error, &params.destination) {
            _ if error.kind() == ErrorKind::WouldBlock && !is_late => Ok(Poll::Pending),
            _ if error.kind() == ErrorKind::ConnectionRefused => Err(Disconnect::WebSocketRefused),
            Disconnect::NoAnswer(_) => Err(self.silence.clone()),
            why => Err(why),
        };
        let host = match self.greeting.identify_host() {
            Ok(host) => host,
            Err(error) => return wait_or_fail(error),
        };
        if !self.has_said_hello {
            check_key(host, &params.destination)?;
            self.has_said_hello = true;
            if let Err(error) = self.greeting.say_hello(host, params) {
                return wait_or_fail(error);
            }
        }
        match self.greeting.read_answer() {
            Ok(answer) => Ok(Poll::Ready((host, answer))),
            Err(error) => wait_or_fail(error),
        }
    }
}
