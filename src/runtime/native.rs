//! Runs a headless app on a thread, which sleeps in `mio`.

use std::{io, thread};

use bevy::app::App;
use mio::{Events, Poll, Token};

use super::{NextWakeup, SocketWatch, StopFlag, Waker, headless_app, update};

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
        headless_app(self.waker(), self.watch.clone())
    }

    /// Builds an app and runs it beside the caller. `finish` gets the app once it has exited.
    pub fn start(
        self,
        name: &str,
        build: impl FnOnce(&Runner) -> Option<App> + Send + 'static,
        finish: fn(App),
    ) -> io::Result<()> {
        let live = move || {
            if let Some(mut app) = build(&self) {
                self.run(&mut app);
                finish(app);
            }
        };
        thread::Builder::new().name(name.into()).spawn(live).map(drop)
    }

    /// Updates the app until it asks to exit.
    pub fn run(mut self, app: &mut App) {
        let mut events = Events::with_capacity(2048);
        while let Some(NextWakeup { delay, rest }) = update(app) {
            thread::sleep(rest);
            let delay = delay.map(|delay| delay.saturating_sub(rest));
            // A signal interrupts the wait with an error, which is one more reason to update.
            let _ = self.poll.poll(&mut events, delay);
            self.watch.note_arrivals(&events);
        }
    }
}

impl StopFlag {
    /// On Ctrl+C or SIGTERM. Bevy's own handler would not wake a sleeping app.
    pub fn raise_on_signal(&self, waker: Waker) -> Result<(), ctrlc::Error> {
        let flag = self.clone();
        ctrlc::set_handler(move || {
            flag.raise();
            waker.wake();
        })
    }
}
