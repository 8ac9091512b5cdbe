//! The engine's work in Web Workers. `web/work.js` keeps the pool, and tries again after a failure.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    io,
    rc::Rc,
    time::Duration,
};

use bevy::log::error;
use tengen_work::{Undecodable, Work, decode_report, encode_request};
use wasm_bindgen::prelude::*;

use super::WorkFailure;
use crate::runtime::{BackgroundTask, Waker, after};

/// How a job ended, as `web/work.js` numbers it. Any other number is a crash.
const FINISHED: u32 = 0;
const NOT_LOADED: u32 = 1;

#[wasm_bindgen(raw_module = "./work.js")]
extern "C" {
    #[wasm_bindgen(js_name = listenToJobs)]
    fn listen_to_jobs(on_report: &JsValue, on_end: &JsValue);
    #[wasm_bindgen(js_name = prepareWorkers)]
    fn prepare_pool();
    #[wasm_bindgen(js_name = startJob)]
    fn start_job(id: u32, request: &[u8]);
    #[wasm_bindgen(js_name = cancelJob)]
    fn cancel_job(id: u32);
}

/// Whoever waits for the reports of one request.
trait Job {
    fn receive(&mut self, report: &[u8]) -> Result<(), Undecodable>;
    fn end(self: Box<Self>);
}

struct TypedJob<W: Work> {
    on_report: Box<dyn Fn(W::Report)>,
    on_end: Box<dyn FnOnce()>,
}

impl<W: Work> Job for TypedJob<W> {
    fn receive(&mut self, report: &[u8]) -> Result<(), Undecodable> {
        (self.on_report)(decode_report::<W>(report)?);
        Ok(())
    }

    fn end(self: Box<Self>) {
        (self.on_end)();
    }
}

thread_local! {
    static JOBS: RefCell<HashMap<u32, Box<dyn Job>>> = RefCell::default();
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static FAILURE: Cell<Option<WorkFailure>> = const { Cell::new(None) };
    static WINDOW: RefCell<Option<Waker>> = const { RefCell::new(None) };
}

/// Runs requests. The page has one pool, whose workers keep their own engines.
#[derive(Default)]
pub struct Workers {}

impl Workers {
    /// As `BackgroundTask::request`, with each report converted.
    pub fn start<W: Work, T: Send + 'static>(
        &self,
        waker: &Waker,
        work: W,
        convert: fn(W::Report) -> T,
    ) -> BackgroundTask<T> {
        let id = new_id();
        let (task, reporter) =
            BackgroundTask::<T>::with_reporter(waker, Some(Box::new(move || cancel(id))));
        let reporter = Rc::new(reporter);
        let finisher = Rc::clone(&reporter);
        let job = TypedJob::<W> {
            on_report: Box::new(move |found: W::Report| reporter.report(convert(found))),
            on_end: Box::new(move || finisher.finish()),
        };
        submit(id, &work, job);
        task
    }

    /// There is always room for a batch, as the pool queues what it cannot run yet.
    pub fn free(&self) -> usize {
        1
    }

    /// Queues the requests. Returns their tasks, in the same order.
    pub fn start_batch<W: Work>(
        &self,
        waker: &Waker,
        batch: Vec<W>,
    ) -> Vec<BackgroundTask<W::Report>> {
        batch.into_iter().map(|work| self.start(waker, work, std::convert::identity)).collect()
    }
}

/// Has the engine answer a request that nobody polls or stops. `then` gets its last report, or
/// `None` if there was none.
pub fn request_then<W: Work>(work: W, then: impl FnOnce(Option<W::Report>) + Send + 'static) {
    let last: Rc<Cell<Option<W::Report>>> = Rc::new(Cell::new(None));
    let slot = Rc::clone(&last);
    let job = TypedJob::<W> {
        on_report: Box::new(move |found: W::Report| slot.set(Some(found))),
        on_end: Box::new(move || then(last.take())),
    };
    submit(new_id(), &work, job);
}

/// Runs `work` on the page's thread, in a later task.
pub fn run_soon(work: impl FnOnce() + Send + 'static) {
    after(Duration::ZERO, work);
}

pub fn run_blocking(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    run_soon(work);
    Ok(())
}

/// Fetches the engine in the background. From now on a failure wakes the window.
pub fn prepare_workers(window: &Waker) {
    WINDOW.set(Some(window.clone()));
    prepare_pool();
}

/// Why a request has gone unanswered since the last call, if one has.
pub fn take_work_failure() -> Option<WorkFailure> {
    FAILURE.take()
}

fn new_id() -> u32 {
    let last = LAST_ID.get();
    if last == 0 {
        let on_report = Closure::<dyn Fn(u32, Vec<u8>)>::new(take_report);
        let on_end = Closure::<dyn Fn(u32, u32)>::new(take_end);
        listen_to_jobs(&on_report.into_js_value(), &on_end.into_js_value());
    }
    LAST_ID.set(last + 1);
    last + 1
}

fn submit<W: Work>(id: u32, work: &W, job: TypedJob<W>) {
    keep(id, Box::new(job));
    start_job(id, &encode_request(work));
}

fn keep(id: u32, job: Box<dyn Job>) {
    JOBS.with_borrow_mut(|jobs| jobs.insert(id, job));
}

/// A job is taken out while it runs, as what it does may start or cancel another.
fn take(id: u32) -> Option<Box<dyn Job>> {
    JOBS.with_borrow_mut(|jobs| jobs.remove(&id))
}

fn cancel(id: u32) {
    drop(take(id));
    cancel_job(id);
}

fn take_report(id: u32, report: Vec<u8>) {
    let Some(mut job) = take(id) else { return };
    match job.receive(&report) {
        Ok(()) => keep(id, job),
        Err(why) => {
            error!("{why}");
            cancel_job(id);
            note_failure(WorkFailure::Crashed);
            job.end();
        }
    }
}

fn take_end(id: u32, ending: u32) {
    let Some(job) = take(id) else { return };
    match ending {
        FINISHED => {}
        NOT_LOADED => note_failure(WorkFailure::NotLoaded),
        _ => note_failure(WorkFailure::Crashed),
    }
    job.end();
}

fn note_failure(failure: WorkFailure) {
    FAILURE.set(Some(failure));
    if let Some(window) = WINDOW.with_borrow(Clone::clone) {
        window.wake();
    }
}
