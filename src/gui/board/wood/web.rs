//! Paints the wood a strip at a time, between the frames of the page's one thread.

use std::{
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use bevy::prelude::*;

use super::Grain;
use crate::{
    gui::board::textures::{paint_rows, with_mipmaps},
    runtime::{Waker, after},
};

const STRIP_ROWS: u32 = 32;

/// Dropping it ends the painting.
pub struct WoodTask(Arc<Mutex<Option<Image>>>);

impl WoodTask {
    pub fn start(waker: &Waker, grain: Grain, side: u32) -> WoodTask {
        let task = WoodTask(Arc::default());
        let result = Arc::downgrade(&task.0);
        let bytes = Vec::with_capacity((side * side * 16 / 3) as usize);
        Painting { grain, side, next_row: 0, bytes, result, waker: waker.clone() }.go_on_later();
        task
    }

    /// The picture, once.
    pub fn take(&mut self) -> Option<Image> {
        self.0.lock().ok()?.take()
    }
}

struct Painting {
    grain: Grain,
    side: u32,
    next_row: u32,
    bytes: Vec<u8>,
    result: Weak<Mutex<Option<Image>>>,
    waker: Waker,
}

impl Painting {
    fn go_on_later(self) {
        after(Duration::ZERO, move || self.paint_strip());
    }

    fn paint_strip(mut self) {
        let Some(result) = self.result.upgrade() else { return };
        let rows = self.next_row..self.side.min(self.next_row + STRIP_ROWS);
        self.next_row = rows.end;
        paint_rows(&mut self.bytes, self.side, rows, &self.grain.shade());
        if self.next_row < self.side {
            self.go_on_later();
            return;
        }
        if let Ok(mut slot) = result.lock() {
            *slot = Some(with_mipmaps(self.bytes, self.side));
        }
        self.waker.wake();
    }
}
