//! Work that waits for a disk or a dialog. Each errand has a thread, as it may wait for minutes.

use std::{
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use bevy::prelude::*;

use crate::{
    gui::{Phase, frames::Frames},
    options::cannot_start,
    runtime::Waker,
};

type Sequel = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
struct Errands {
    sender: Sender<Sequel>,
    done: Mutex<Receiver<Sequel>>,
}

pub fn plugin(app: &mut App) {
    let (sender, done) = mpsc::channel();
    app.insert_resource(Errands { sender, done: Mutex::new(done) });
    app.add_systems(PreUpdate, finish.in_set(Phase::Hear));
}

pub fn send<T: Send + 'static>(
    world: &mut World,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let (sender, wake) =
        (world.resource::<Errands>().sender.clone(), world.resource::<Waker>().clone());
    let errand = move || {
        let result = work();
        let _ = sender.send(Box::new(move |world: &mut World| then(world, result)));
        wake.wake();
    };
    if let Err(error) = thread::Builder::new().name("errand".into()).spawn(errand) {
        super::fail(world, cannot_start(error));
    }
}

fn finish(world: &mut World) {
    let done: Vec<Sequel> = world
        .resource::<Errands>()
        .done
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .try_iter()
        .collect();
    for sequel in done {
        sequel(world);
        world.resource_mut::<Frames>().settle();
    }
}
