//! A guest's call to a host, through the relay that the link names.
//!
//! Each call has an endpoint of its own. An older one would remember a path that has just died,
//! and wait ever longer between its tries at a relay that was down.

#[cfg(not(web))]
mod native;
#[cfg(web)]
mod web;

#[cfg(web)]
pub use web::PendingCall;

use std::time::Duration;

use futures_util::future::{AbortRegistration, Abortable};
use iroh::{Endpoint, EndpointAddr, SecretKey, endpoint::ConnectOptions};

use super::{
    endpoint::{ALPN, bind, close, is_at_relay, timeout, with_discovery},
    proof,
    quic::{Dropped, QuicCarrier},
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
    /// Lasts as long as the carrier that it answers with. Until then it can be cut short.
    async fn run(
        self,
        answer: impl FnOnce(Result<QuicCarrier, Disconnect>),
        cut_short: AbortRegistration,
    ) {
        let relays = vec![with_discovery(&self.host.relay)];
        let endpoint = match bind(SecretKey::from_bytes(&self.key), relays, false).await {
            Ok(endpoint) => endpoint,
            Err(error) => {
                answer(Err(Disconnect::Socket(error.to_string())));
                return;
            }
        };
        let connecting = Abortable::new(Box::pin(self.connect(&endpoint)), cut_short);
        match timeout(TIME_TO_ANSWER, connecting).await {
            Ok(Ok(Some((carrier, dropped)))) => {
                answer(Ok(carrier));
                let _ = dropped.await;
            }
            Err(_) if !is_at_relay(&endpoint) => {
                answer(Err(Disconnect::RelayDown(self.host.relay.host().to_owned())));
            }
            Ok(_) | Err(_) => answer(Err(Disconnect::HostOffline(self.title.clone()))),
        }
        close(endpoint).await;
    }

    async fn connect(&self, endpoint: &Endpoint) -> Option<(QuicCarrier, Dropped)> {
        let host = EndpointAddr::new(self.host.key).with_relay_url(self.host.relay.url().clone());
        let proof = proof::make(self.secret, &endpoint.id());
        let options = ConnectOptions::new().with_additional_alpns(vec![proof]);
        let connecting = endpoint.connect_with_opts(host, ALPN, options).await.ok()?;
        let connection = connecting.await.ok()?;
        let streams = connection.open_bi().await.ok()?;
        Some(QuicCarrier::new(connection, streams))
    }
}
