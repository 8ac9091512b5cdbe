//! A call on tokio's thread, for which the caller's own thread waits.

use std::sync::mpsc;

use futures_util::future::AbortHandle;

use super::Call;
use crate::{
    link::Disconnect,
    net::relay::{endpoint::runtime, quic::QuicCarrier},
};

impl Call {
    /// Waits for the relay and for the host.
    pub fn open(self) -> Result<QuicCarrier, Disconnect> {
        let runtime = runtime().map_err(|error| Disconnect::Socket(error.to_string()))?;
        let (sender, answered) = mpsc::channel();
        let answer = move |outcome: Result<QuicCarrier, Disconnect>| {
            let _ = sender.send(outcome);
        };
        let (_, never) = AbortHandle::new_pair();
        runtime.spawn(self.run(answer, never));
        answered.recv().map_err(|error| Disconnect::Socket(error.to_string()))?
    }
}
