//! Spreads numbered jobs over threads, with a progress bar.

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

use crate::Setting;

pub fn progress_bar(count: u64) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {eta} {msg}")?;
    Ok(ProgressBar::new(count).with_style(style))
}

impl Setting {
    /// Each job has its own generator, so the number of threads does not change its result.
    pub fn random(&self, job: u64) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(!job).u64(..))
    }

    /// Each thread makes its own `tools`. Results reach `gather` as they come, until it breaks off.
    pub fn run_parallel<T, R: Send>(
        &self,
        count: u64,
        tools: impl Fn() -> Result<T> + Sync,
        job: impl Fn(&mut T, u64) -> Result<R> + Sync,
        mut gather: impl FnMut(R, &ProgressBar) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let progress = progress_bar(count)?;
        let next = &AtomicU64::new(0);
        let tools = &tools;
        let job = &job;
        let done = thread::scope(|scope| {
            let (sender, results) = mpsc::channel::<Result<R>>();
            for sender in vec![sender; self.jobs] {
                scope.spawn(move || {
                    let mut tools = match tools() {
                        Ok(tools) => tools,
                        Err(error) => return sender.send(Err(error)),
                    };
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let mut numbers = numbers.take_while(|&number| number < count);
                    numbers.try_for_each(|number| sender.send(job(&mut tools, number)))
                });
            }
            for result in results {
                progress.inc(1);
                if gather(result?, &progress)?.is_break() {
                    break;
                }
            }
            Ok(())
        });
        progress.finish_and_clear();
        done
    }
}
