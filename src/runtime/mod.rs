//! Bevy apps with no window, which sleep until a datagram, a wake-up or a deadline.
//!
//! Each has a thread of its own, except in a browser, where they take turns on the page's.

#[cfg(not(web))]
mod native;
#[cfg(not(web))]
mod sockets;
mod task;
mod threads;
#[cfg(web)]
mod web;
mod work;

#[cfg(not(web))]
pub use native::Runner;
#[cfg(not(web))]
pub use sockets::{SocketWatch, WatchedSocket, allow_many_sockets};
pub use task::BackgroundTask;
pub use threads::{ISOLATED, isolated_thread, run_on_one_thread, start_task_pool};
#[cfg(web)]
pub use web::{Runner, SocketWatch, after, timeout};
pub use work::*;

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{prelude::*, time::TimePlugin};
use web_time::{SystemTime, UNIX_EPOCH};

/// Brings about one update of a sleeping app, from any thread.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        self.0();
    }
}

/// Asks an app to end in good order. Its clones are the same flag.
#[derive(Clone, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

pub fn seconds_since_1970() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() as i64
}

/// How long the app may sleep after this update, and how long it must.
#[derive(Resource, Default)]
pub struct NextWakeup {
    delay: Option<Duration>,
    rest: Duration,
}

impl NextWakeup {
    pub fn within(&mut self, delay: Duration) {
        self.delay = Some(self.delay.map_or(delay, |sooner| sooner.min(delay)));
    }

    /// An update walks every connection, so with many it pays to let datagrams gather.
    pub fn rest_for(&mut self, connections: usize) {
        self.rest = Duration::from_micros(20 * connections.saturating_sub(20).min(200) as u64);
    }

    pub fn at_once(&mut self) {
        self.within(Duration::ZERO);
    }
}

/// What a browser has done to the page since the app's last update. On the desktop it is nothing.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct PageActivity {
    pub is_hidden: bool,
    /// The page is on show again, or has a network again.
    pub has_returned: bool,
    /// The time since the last update, even if the page was frozen or the device asleep.
    pub gap: Duration,
}

fn headless_app(waker: Waker, watch: SocketWatch) -> App {
    start_task_pool();
    let mut app = App::new();
    app.add_plugins(TimePlugin).init_resource::<NextWakeup>().init_resource::<PageActivity>();
    app.insert_resource(waker).insert_resource(watch);
    app.init_schedule(Update).init_schedule(PostUpdate);
    run_on_one_thread(&mut app);
    app
}

/// Updates the app once; `None` if it asks to exit.
fn update(app: &mut App) -> Option<NextWakeup> {
    app.update();
    let goes_on = app.should_exit().is_none();
    goes_on.then(|| std::mem::take(&mut *app.world_mut().resource_mut::<NextWakeup>()))
}
