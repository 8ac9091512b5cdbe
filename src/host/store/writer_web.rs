//! In a browser the database is in memory, so the store does its work as it is asked.

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use super::{StoreReply, StoreRequest, WriteBuffer, poll, serve};

pub struct Writer {
    buffer: Mutex<WriteBuffer>,
    tell: Box<dyn Fn(StoreReply) + Send + Sync>,
}

impl Writer {
    pub fn start(
        buffer: WriteBuffer,
        tell: impl Fn(StoreReply) + Send + Sync + 'static,
    ) -> io::Result<Writer> {
        Ok(Writer { buffer: Mutex::new(buffer), tell: Box::new(tell) })
    }

    pub fn ask(&self, request: StoreRequest) {
        let mut buffer = self.buffer.lock().unwrap_or_else(PoisonError::into_inner);
        if buffer.needs_polling() {
            poll(&mut buffer, &self.tell);
        }
        serve(&mut buffer, vec![request], &self.tell);
    }
}
