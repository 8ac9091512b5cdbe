//! Bevy apps with no window, which sleep until a datagram, a wake-up or a deadline.

mod sockets;
mod task;
mod threads;

pub use sockets::{SocketWatch, WatchedSocket, allow_many_sockets};
pub use task::BackgroundTask;
pub use threads::{ISOLATED, isolated_thread, run_on_one_thread, start_task_pool};

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use bevy::{prelude::*, time::TimePlugin};
use mio::{Events, Poll, Token};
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

    /// On Ctrl+C or SIGTERM. Bevy's own handler would not wake a sleeping app.
    pub fn raise_on_signal(&self, waker: Waker) -> Result<(), ctrlc::Error> {
        let flag = self.clone();
        ctrlc::set_handler(move || {
            flag.raise();
            waker.wake();
        })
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

/// Runs one headless app. Unlike an `App`, it can be made on one thread and moved to another.
pub struct Runner {
    poll: Poll,
    waker: Waker,
    watch: SocketWatch,
}

impl Runner {
    pub fn new() -> io::Result<Runner> {
        let poll = Poll::new()?;
        let poll_waker = mio::Waker::new(poll.registry(), Token(0))?;
        let watch = SocketWatch::new(poll.registry().try_clone()?);
        let waker = Waker::new(move || {
            // Waking fails only once the app has gone.
            let _ = poll_waker.wake();
        });
        Ok(Runner { poll, waker, watch })
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn app(&self) -> App {
        start_task_pool();
        let mut app = App::new();
        app.add_plugins(TimePlugin).init_resource::<NextWakeup>();
        app.insert_resource(self.waker()).insert_resource(self.watch.clone());
        app.init_schedule(Update).init_schedule(PostUpdate);
        run_on_one_thread(&mut app);
        app
    }

    /// Updates the app until it asks to exit.
    pub fn run(mut self, app: &mut App) {
        let mut events = Events::with_capacity(2048);
        loop {
            app.update();
            if app.should_exit().is_some() {
                return;
            }
            let NextWakeup { delay, rest } =
                std::mem::take(&mut *app.world_mut().resource_mut::<NextWakeup>());
            thread::sleep(rest);
            let delay = delay.map(|delay| delay.saturating_sub(rest));
            // A signal interrupts the wait with an error, which is one more reason to update.
            let _ = self.poll.poll(&mut events, delay);
            self.watch.note_arrivals(&events);
        }
    }
}
