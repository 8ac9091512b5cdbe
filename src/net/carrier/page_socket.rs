//! The WebSocket to the host that serves the page, as a carrier. `web/socket.js` holds it.

use std::io::{self, ErrorKind, Read, Write};

use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};

use super::{Carrier, WaitingCarrier};
use crate::{
    net::PathKind,
    runtime::{SocketWatch, Waker},
};

/// What reading or writing gives in place of a count. Any other negative number is the end.
const WOULD_BLOCK: i32 = 0;
const NO_ANSWER: i32 = -2;
const REFUSED: i32 = -3;

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(url: &str, wake: JsValue) -> u32;
    #[wasm_bindgen(js_name = readSocket)]
    fn read_socket(id: u32, buffer: &mut [u8]) -> i32;
    #[wasm_bindgen(js_name = writeSocket)]
    fn write_socket(id: u32, bytes: &[u8]) -> i32;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(id: u32);
    /// Whether the browser forbids this page to contact an `http` URL.
    #[wasm_bindgen(js_name = isMixedContent)]
    pub fn is_mixed_content(url: &str) -> bool;
}

/// It can be used at once, and takes nothing until it has opened.
pub struct PageSocket(u32);

impl PageSocket {
    pub fn open(url: &str, waker: Waker) -> PageSocket {
        let wake = Closure::<dyn Fn()>::new(move || waker.wake());
        PageSocket(open_socket(url, wake.into_js_value()))
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}

fn count(outcome: i32) -> io::Result<usize> {
    match outcome {
        WOULD_BLOCK => Err(ErrorKind::WouldBlock.into()),
        NO_ANSWER => Err(ErrorKind::TimedOut.into()),
        REFUSED => Err(ErrorKind::ConnectionRefused.into()),
        _ => usize::try_from(outcome).map_err(|_| ErrorKind::ConnectionReset.into()),
    }
}

impl Read for PageSocket {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        count(read_socket(self.0, buffer))
    }
}

impl Write for PageSocket {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        count(write_socket(self.0, bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl WaitingCarrier for PageSocket {
    fn watch(self: Box<Self>, _: &SocketWatch, _: &Waker) -> io::Result<Box<dyn Carrier>> {
        Ok(self)
    }
}

impl Carrier for PageSocket {
    fn kind(&self) -> PathKind {
        PathKind::DirectTcp
    }
}
