//! Runs a headless app in tasks of the page's event loop, which go on when frames do not.

use std::{
    io,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use bevy::prelude::{App, Resource};
use futures_util::future::{AbortHandle, Aborted, abortable};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use web_time::SystemTime;

use super::{NextWakeup, PageActivity, Waker, headless_app, update};

/// What an app answers in place of a delay once it has exited.
const EXITED: f64 = -1.0;
/// The most that one pause of the page counts towards a `timeout`.
const TIMEOUT_STEP: Duration = Duration::from_secs(1);

#[wasm_bindgen(raw_module = "./timers.js")]
extern "C" {
    #[wasm_bindgen(js_name = after)]
    fn schedule(ms: f64, task: JsValue);
    #[wasm_bindgen(js_name = startApp)]
    fn start_app(id: u32, step: JsValue);
    #[wasm_bindgen(js_name = wakeApp)]
    fn wake_app(id: u32);
}

/// A page has no sockets to watch: each of its carriers wakes the app by itself.
#[derive(Resource, Clone)]
pub struct SocketWatch;

/// Runs one headless app.
pub struct Runner {
    id: u32,
}

impl Runner {
    pub fn new() -> io::Result<Runner> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        Ok(Runner { id: NEXT_ID.fetch_add(1, Relaxed) })
    }

    /// It only schedules an update, so it may be used in the middle of one.
    pub fn waker(&self) -> Waker {
        let id = self.id;
        Waker::new(move || wake_app(id))
    }

    pub fn app(&self) -> App {
        headless_app(self.waker(), SocketWatch)
    }

    /// Builds an app and runs it beside the caller. `finish` gets the app once it has exited.
    pub fn start(
        self,
        _name: &str,
        build: impl FnOnce(&Runner) -> Option<App> + Send + 'static,
        finish: fn(App),
    ) -> io::Result<()> {
        after(Duration::ZERO, move || {
            if let Some(app) = build(&self) {
                self.hand_to_page(app, finish);
            }
        });
        Ok(())
    }

    fn hand_to_page(self, app: App, finish: fn(App)) {
        let mut running = Some(app);
        // Unlike the steady clock, this one runs while the device sleeps.
        let mut last_update = SystemTime::now();
        let step = move |is_hidden: bool, has_returned: bool| -> f64 {
            let Some(app) = running.as_mut() else { return EXITED };
            let now = SystemTime::now();
            let gap = now.duration_since(last_update).unwrap_or_default();
            last_update = now;
            // A page is on show a moment before it is told so.
            let was_hidden = app.world().resource::<PageActivity>().is_hidden;
            let has_returned = has_returned || (was_hidden && !is_hidden);
            app.insert_resource(PageActivity { is_hidden, has_returned, gap });
            if let Some(NextWakeup { delay, rest }) = update(app) {
                return delay.map_or(f64::INFINITY, |delay| milliseconds(delay.max(rest)));
            }
            if let Some(app) = running.take() {
                finish(app);
            }
            EXITED
        };
        start_app(self.id, Closure::<dyn FnMut(bool, bool) -> f64>::new(step).into_js_value());
    }
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// Runs `task` in a later task of the page's event loop. No delay is prompt even in a hidden tab.
pub fn after(delay: Duration, task: impl FnOnce() + 'static) {
    schedule(milliseconds(delay), Closure::once_into_js(task));
}

/// Gives up on a future once the page has been awake for so long.
pub async fn timeout<F: Future>(limit: Duration, future: F) -> Result<F::Output, Aborted> {
    let (future, handle) = abortable(future);
    count_down(limit, handle);
    future.await
}

fn count_down(left: Duration, handle: AbortHandle) {
    if left.is_zero() {
        handle.abort();
    } else {
        let step = left.min(TIMEOUT_STEP);
        after(step, move || count_down(left - step, handle));
    }
}
