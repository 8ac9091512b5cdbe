//! A call in the page's event loop, for which nobody waits.

use std::sync::mpsc::{self, Receiver};

use futures_util::future::AbortHandle;

use super::Call;
use crate::{
    link::Disconnect,
    net::relay::quic::{AbortOnDrop, QuicCarrier},
    runtime::Waker,
};

/// Dropping it ends the call, which would otherwise vie with the next for one key at the relay.
pub struct PendingCall {
    answered: Receiver<Result<QuicCarrier, Disconnect>>,
    _wanted: AbortOnDrop,
}

impl Call {
    /// The answer wakes the app, and so does the carrier in it.
    pub fn start(self, waker: Waker) -> PendingCall {
        let (sender, answered) = mpsc::channel();
        let answer = move |mut outcome: Result<QuicCarrier, Disconnect>| {
            if let Ok(carrier) = &mut outcome {
                carrier.report_to(waker.clone());
            }
            let _ = sender.send(outcome);
            waker.wake();
        };
        let (wanted, cut_short) = AbortHandle::new_pair();
        wasm_bindgen_futures::spawn_local(self.run(answer, cut_short));
        PendingCall { answered, _wanted: AbortOnDrop(wanted) }
    }
}

impl PendingCall {
    /// The outcome, once.
    pub fn poll(&self) -> Option<Result<QuicCarrier, Disconnect>> {
        self.answered.try_recv().ok()
    }
}
