//! Which threads an app's work runs on.

use std::thread;

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    tasks::{AsyncComputeTaskPool, TaskPoolBuilder},
};

/// Bevy would give the pool one thread on a small machine, and a search would then hold up all else.
pub fn start_task_pool() {
    let threads = thread::available_parallelism().map_or(0, usize::from).max(3);
    let pool = TaskPoolBuilder::new().num_threads(threads).thread_name("async compute".into());
    AsyncComputeTaskPool::get_or_init(|| pool.build());
}

/// Our systems take microseconds, so handing them to other threads would cost more time than it
/// saves, and each thread that ran them would keep a heap of its own.
pub fn run_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The name of a thread that reads what strangers send. The game outlives a panic in one.
pub const ISOLATED: &str = "isolated";

pub fn isolated_thread() -> thread::Builder {
    thread::Builder::new().name(ISOLATED.into())
}
