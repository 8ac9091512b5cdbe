//! Paints the wood on another thread.

use bevy::prelude::*;

use super::Grain;
use crate::runtime::{BackgroundTask, Waker};

pub struct WoodTask(Option<BackgroundTask<Image>>);

impl WoodTask {
    pub fn start(waker: &Waker, grain: Grain, side: u32) -> WoodTask {
        WoodTask(Some(BackgroundTask::spawn(waker, move |_, report| report(grain.paint(side)))))
    }

    /// The picture, once.
    pub fn take(&mut self) -> Option<Image> {
        BackgroundTask::poll(&mut self.0)
    }
}
