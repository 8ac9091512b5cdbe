//! A client's connection to a host. Once it has been let in, it reconnects whenever the host falls silent,
//! and keeps the old session meanwhile, in case that was only a hiccup.

use std::{
    sync::{Arc, OnceLock},
    thread,
    time::Duration,
};

use renet::RenetClient;

use super::{
    ConnectGrant, ConnectParams,
    channel::{FAREWELL, IDLE_TICK, client_config},
    handshake,
    udp_session::UdpSession,
};
use crate::{
    link::Disconnect,
    protocol::{ClientMessage, Fingerprint, HostMessage, Rejection},
    runtime::{NextWakeup, SocketWatch, Waker},
};

/// After the host has admitted us over TCP.
const TIME_FOR_UDP: Duration = Duration::from_secs(8);
/// How long a first join keeps trying a busy host.
const JOIN_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a lost host is waited for.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(600);

#[derive(Debug, PartialEq)]
pub enum ConnectionEvent {
    /// The host has admitted us for the first time.
    Admitted(Fingerprint),
    Message(HostMessage),
    /// It is out of reach (true), or in reach again.
    Reconnecting(bool),
}

type PendingHandshake = Arc<OnceLock<Result<ConnectGrant, Disconnect>>>;

pub struct Connection {
    params: ConnectParams,
    watch: SocketWatch,
    waker: Waker,
    session: Option<Box<UdpSession>>,
    pending_handshake: Option<PendingHandshake>,
    now: Duration,
    next_handshake: Duration,
    last_heard: Option<Duration>,
    is_reconnecting: bool,
    disconnect_at: Option<Duration>,
    ended: Option<Disconnect>,
}

impl Connection {
    /// It connects after `delay`.
    pub fn new(
        params: ConnectParams,
        delay: Duration,
        watch: SocketWatch,
        waker: Waker,
    ) -> Connection {
        Connection {
            params,
            watch,
            waker,
            session: None,
            pending_handshake: None,
            now: Duration::ZERO,
            next_handshake: delay,
            last_heard: None,
            is_reconnecting: false,
            disconnect_at: None,
            ended: None,
        }
    }

    /// It is lost if the session is, and the host then sends the whole state afresh.
    pub fn queue(&mut self, message: &ClientMessage) {
        if let Some(session) = &mut self.session {
            session.queue(message);
        }
    }

    /// Disconnects once the host has heard everything said so far.
    pub fn leave(&mut self) {
        self.disconnect_at.get_or_insert(self.now + FAREWELL);
    }

    pub fn ended(&self) -> Option<&Disconnect> {
        self.ended.as_ref()
    }

    pub fn receive(
        &mut self,
        renet: &mut RenetClient,
        elapsed: Duration,
        wakeup: &mut NextWakeup,
    ) -> Vec<ConnectionEvent> {
        self.now += elapsed;
        let mut events: Vec<ConnectionEvent> = Vec::new();
        if self.ended.is_none()
            && let Err(why) = self
                .poll_handshake(renet, &mut events)
                .and_then(|()| self.listen(renet, elapsed, wakeup, &mut events))
        {
            self.end(why);
        }
        events
    }

    pub fn send(&mut self, renet: &mut RenetClient, wakeup: &mut NextWakeup) {
        if let Some(session) = &mut self.session {
            session.send(renet, wakeup);
        }
        let is_awaited =
            self.session.as_ref().is_some_and(|it| it.is_heard() && !it.is_delivered(renet));
        if self.disconnect_at.is_some_and(|at| !is_awaited || self.now >= at) {
            self.end(Disconnect::Lost);
        }
        wakeup.within(
            self.next_handshake.checked_sub(self.now).map_or(IDLE_TICK, |wait| wait.min(IDLE_TICK)),
        );
    }

    fn listen(
        &mut self,
        renet: &mut RenetClient,
        elapsed: Duration,
        wakeup: &mut NextWakeup,
        events: &mut Vec<ConnectionEvent>,
    ) -> Result<(), Disconnect> {
        let messages =
            self.session.as_mut().map_or(Ok(Vec::new()), |it| it.receive(renet, elapsed, wakeup));
        let is_heard = self.session.as_ref().is_some_and(|session| session.is_heard());
        if self.last_heard.is_some() && self.is_reconnecting == is_heard {
            self.is_reconnecting = !is_heard;
            events.push(ConnectionEvent::Reconnecting(!is_heard));
            // After a restart of the host, its clients must not all reconnect at once.
            self.next_handshake = self.now + Duration::from_millis(fastrand::u64(..500));
        }
        for message in messages.map_err(|_| Disconnect::ProtocolError)? {
            match message {
                HostMessage::Rejected(why) => return Err(Disconnect::Rejected(why)),
                message => events.push(ConnectionEvent::Message(message)),
            }
        }
        if is_heard {
            self.last_heard = Some(self.now);
            self.pending_handshake = None;
            return Ok(());
        }
        if let Some(netcode) = self.session.as_ref().map(|session| session.netcode()) {
            if netcode.is_connecting() && netcode.current_time() < TIME_FOR_UDP {
                return Ok(());
            }
            if self.last_heard.is_none() {
                return Err(if netcode.is_connecting() {
                    Disconnect::UdpBlocked(netcode.server_addr().port())
                } else {
                    Disconnect::Rejected(Rejection::Full)
                });
            }
        }
        if self.last_heard.is_some_and(|at| self.now - at > RECONNECT_TIMEOUT) {
            return Err(Disconnect::Lost);
        }
        self.start_handshake_if_due()
    }

    fn start_handshake_if_due(&mut self) -> Result<(), Disconnect> {
        if self.pending_handshake.is_some()
            || self.now < self.next_handshake
            || self.disconnect_at.is_some()
        {
            return Ok(());
        }
        let result = Arc::clone(self.pending_handshake.insert(PendingHandshake::default()));
        let params = self.params.clone();
        let waker = self.waker.clone();
        let work = move || {
            result.get_or_init(|| handshake(&params));
            waker.wake();
        };
        let spawned = thread::Builder::new().name("handshake".into()).spawn(work);
        spawned.map(drop).map_err(|error| Disconnect::Socket(error.to_string()))
    }

    fn poll_handshake(
        &mut self,
        renet: &mut RenetClient,
        events: &mut Vec<ConnectionEvent>,
    ) -> Result<(), Disconnect> {
        let Some(pending_handshake) =
            self.pending_handshake.take_if(|pending_handshake| pending_handshake.get().is_some())
        else {
            return Ok(());
        };
        match pending_handshake.wait() {
            Ok(ConnectGrant { host, token }) => {
                // From now on nobody else is told our secret, or believed.
                self.params.invite.fingerprint = Some(*host);
                if self.last_heard.is_none() {
                    events.push(ConnectionEvent::Admitted(*host));
                }
                self.session = Some(UdpSession::open(token.clone(), &self.watch)?);
                *renet = RenetClient::new(client_config());
            }
            Err(why) if self.is_worth_retrying(why) => {
                self.next_handshake = self.now + Duration::from_millis(fastrand::u64(500..1500))
            }
            Err(why) => return Err(why.clone()),
        }
        Ok(())
    }

    /// A strange network's own machine, or its sign-in page, may answer at the host's address.
    fn is_worth_retrying(&self, failure: &Disconnect) -> bool {
        use Rejection::{Full, Storage, TooManyFromAddress, TooManyTries};
        match failure {
            _ if self.last_heard.is_none() => {
                *failure == Disconnect::Busy && self.now < JOIN_TIMEOUT
            }
            Disconnect::Rejected(why) => {
                matches!(why, Full | Storage | TooManyFromAddress | TooManyTries)
            }
            Disconnect::Changed(_) => false,
            _ => true,
        }
    }

    fn end(&mut self, why: Disconnect) {
        self.ended.get_or_insert(why);
        if let Some(mut session) = self.session.take() {
            session.disconnect();
        }
    }
}
