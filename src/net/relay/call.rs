//! A guest's call to a host, through the relay that the link names.
//!
//! Each call has an endpoint of its own. An older one would remember a path that has just died,
//! and wait ever longer between its tries at a relay that was down.

use std::{
    sync::mpsc::{self, Sender},
    time::Duration,
};

use iroh::{Endpoint, EndpointAddr, SecretKey, endpoint::ConnectOptions};
use tokio::{sync::oneshot, time::timeout};

use super::{
    endpoint::{ALPN, bind, close, is_at_relay, runtime, with_discovery},
    proof,
    quic::QuicCarrier,
};
use crate::{link::Disconnect, net::invite_link::RelayedHost, protocol::LinkSecret};

/// A relay does not say that a host is absent, so only time tells.
const TIME_TO_ANSWER: Duration = Duration::from_secs(8);

/// All that it takes to call a host.
pub struct Call {
    pub host: RelayedHost,
    /// What to call the host if it does not answer.
    pub title: String,
    pub secret: LinkSecret,
    /// The guest's private key.
    pub key: [u8; 32],
}

impl Call {
    /// Waits for the relay and for the host.
    pub fn open(self) -> Result<QuicCarrier, Disconnect> {
        let runtime = runtime().map_err(|error| Disconnect::Socket(error.to_string()))?;
        let (answer, answered) = mpsc::channel();
        runtime.spawn(self.run(answer));
        answered.recv().map_err(|error| Disconnect::Socket(error.to_string()))?
    }

    /// Lasts as long as the carrier that it answers with.
    async fn run(self, answer: Sender<Result<QuicCarrier, Disconnect>>) {
        let relays = vec![with_discovery(&self.host.relay)];
        let endpoint = match bind(SecretKey::from_bytes(&self.key), relays, false).await {
            Ok(endpoint) => endpoint,
            Err(error) => {
                let _ = answer.send(Err(Disconnect::Socket(error.to_string())));
                return;
            }
        };
        match timeout(TIME_TO_ANSWER, Box::pin(self.connect(&endpoint))).await {
            Ok(Some((carrier, dropped))) => {
                let _ = answer.send(Ok(carrier));
                let _ = dropped.await;
            }
            Err(_) if !is_at_relay(&endpoint) => {
                let _ = answer.send(Err(Disconnect::RelayDown(self.host.relay.host().to_owned())));
            }
            Ok(None) | Err(_) => {
                let _ = answer.send(Err(Disconnect::HostOffline(self.title.clone())));
            }
        }
        close(endpoint).await;
    }

    async fn connect(&self, endpoint: &Endpoint) -> Option<(QuicCarrier, oneshot::Receiver<()>)> {
        let host = EndpointAddr::new(self.host.key).with_relay_url(self.host.relay.url().clone());
        let proof = proof::make(self.secret, &endpoint.id());
        let options = ConnectOptions::new().with_additional_alpns(vec![proof]);
        let connecting = endpoint.connect_with_opts(host, ALPN, options).await.ok()?;
        let connection = connecting.await.ok()?;
        let streams = connection.open_bi().await.ok()?;
        Some(QuicCarrier::new(connection, streams))
    }
}
