//! A client's connection to a host. Once it has been let in, it reconnects whenever the host falls silent,
//! and keeps the old session meanwhile, in case that was only a hiccup.

use std::time::Duration;

use renet::RenetClient;

use super::{
    ConnectParams, Destination, PathInfo,
    channel::{FAREWELL, IDLE_TICK, SILENCE, client_config},
    handshake::PendingHandshake,
    path::PathReporter,
    session::Session,
};
use crate::{
    link::Disconnect,
    protocol::{ClientMessage, Fingerprint, HostMessage, Rejection},
    runtime::{NextWakeup, PageActivity, SocketWatch, Waker},
};

/// How long a first join keeps trying a busy host.
const JOIN_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a lost host is waited for.
const RECONNECT_TIMEOUT: Duration = Duration::from_secs(600);
/// A host drops a guest who has sent nothing for so long.
const TIME_TO_BE_DROPPED: Duration = Duration::from_secs(10);
/// For so long after a page's return, a lost session is replaced without delay.
const TIME_TO_HURRY: Duration = Duration::from_secs(5);
/// The most that one update counts for. Time that a page spends frozen uses up no timeout.
const MAX_STEP: Duration = if cfg!(web) { Duration::from_secs(1) } else { Duration::MAX };

#[derive(Debug, PartialEq)]
pub enum ConnectionEvent {
    /// The host has admitted us for the first time.
    Admitted(Fingerprint),
    Message(HostMessage),
    /// It is out of reach (true), or in reach again.
    Reconnecting(bool),
    /// The path to it has changed noticeably.
    Path(PathInfo),
}

pub struct Connection {
    params: ConnectParams,
    watch: SocketWatch,
    waker: Waker,
    client: u16,
    session: Option<Box<Session>>,
    path: PathReporter,
    pending_handshake: Option<PendingHandshake>,
    now: Duration,
    /// When the next handshake is due, or when the pending one started.
    next_handshake: Duration,
    hurry_until: Duration,
    is_hidden: bool,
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
            client: 0,
            session: None,
            path: PathReporter::default(),
            pending_handshake: None,
            now: Duration::ZERO,
            next_handshake: delay,
            hurry_until: Duration::ZERO,
            is_hidden: false,
            last_heard: None,
            is_reconnecting: false,
            disconnect_at: None,
            ended: None,
        }
    }

    /// Tells it from other connections that one profile has to the same host at the same time.
    /// Through a relay they would otherwise push each other out.
    pub fn numbered(self, client: u16) -> Connection {
        Connection { client, ..self }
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

    /// Brings a page that has been away back to its seat at once. Call it before `receive`.
    pub fn follow_page(&mut self, page: PageActivity) {
        self.is_hidden = page.is_hidden;
        let is_dropped = page.gap > TIME_TO_BE_DROPPED;
        if !is_dropped && !page.has_returned {
            return;
        }
        if is_dropped {
            self.session = None;
        }
        // It may be waiting on a network that has gone.
        let is_stale = self.last_heard.is_some() && self.now > self.next_handshake + SILENCE;
        if is_dropped || is_stale {
            self.pending_handshake = None;
        }
        if self.pending_handshake.is_none() {
            self.next_handshake = self.now;
        }
        self.hurry_until = self.now + TIME_TO_HURRY;
        self.last_heard = self.last_heard.and(Some(self.now));
    }

    pub fn receive(
        &mut self,
        renet: &mut RenetClient,
        elapsed: Duration,
        wakeup: &mut NextWakeup,
    ) -> Vec<ConnectionEvent> {
        self.now += elapsed.min(MAX_STEP);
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
        let wait = self.next_handshake.saturating_sub(self.now);
        wakeup.within(if wait.is_zero() { IDLE_TICK } else { wait.min(IDLE_TICK) });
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
            let delay_ms = if self.now < self.hurry_until { 0 } else { fastrand::u64(..500) };
            self.next_handshake = self.now + Duration::from_millis(delay_ms);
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
            if let Some(path) = self.session.as_ref().and_then(|session| session.path()) {
                events.extend(self.path.report(path, self.now).map(ConnectionEvent::Path));
            }
            return Ok(());
        }
        if let Some(session) = &self.session {
            if session.is_starting() {
                return Ok(());
            }
            if self.last_heard.is_none() {
                return Err(Disconnect::Busy);
            }
        }
        if self.last_heard.is_some_and(|at| self.now - at > RECONNECT_TIMEOUT) {
            // A hidden page may have been refused the network, so it tries afresh when it is shown.
            return if self.is_hidden { Ok(()) } else { Err(Disconnect::Lost) };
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
        let pending = PendingHandshake::start(self.params.clone(), self.client, self.waker.clone());
        self.pending_handshake = Some(pending?);
        self.next_handshake = self.now;
        Ok(())
    }

    fn poll_handshake(
        &mut self,
        renet: &mut RenetClient,
        events: &mut Vec<ConnectionEvent>,
    ) -> Result<(), Disconnect> {
        let Some(pending) = &mut self.pending_handshake else { return Ok(()) };
        let Some(outcome) = pending.poll(self.now) else { return Ok(()) };
        self.pending_handshake = None;
        match outcome {
            Ok(mut grant) => {
                // From now on nobody else is told our secret, or believed.
                if let Destination::Address(invite) = &mut self.params.destination {
                    invite.fingerprint = Some(grant.host);
                }
                if self.last_heard.is_none() {
                    events.push(ConnectionEvent::Admitted(grant.host));
                }
                if self.session.as_ref().is_some_and(|old| old.was_udp_short_lived()) {
                    grant.token = None;
                }
                let session = Session::open(grant, &self.watch, &self.waker);
                self.session =
                    Some(session.map_err(|error| Disconnect::Socket(error.to_string()))?);
                *renet = RenetClient::new(client_config());
            }
            Err(why) if self.is_worth_retrying(&why) => {
                self.next_handshake = self.now + Duration::from_millis(fastrand::u64(500..1500))
            }
            Err(why) => return Err(why),
        }
        Ok(())
    }

    /// A strange network's own machine, or its sign-in page, may answer at the host's address.
    fn is_worth_retrying(&self, failure: &Disconnect) -> bool {
        use Rejection::{Full, Storage, TooManyFromAddress, TooManyTries};
        match failure {
            _ if self.last_heard.is_none() => {
                matches!(failure, Disconnect::Busy | Disconnect::WebSocketRefused)
                    && self.now < JOIN_TIMEOUT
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
