//! Runs long work in slices, so that the page paints and takes input between them.

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::js_sys::Date;

use crate::task::{self, BoxFuture};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WorkProgress {
    pub steps: u64,
    /// From 0 to 1, if the work knows.
    pub share: Option<f64>,
}

struct Job {
    work: BoxFuture<'static, ()>,
    _next_slice: Timeout,
}

/// Holds one piece of work at a time, and drops it when its owner leaves the page.
#[derive(Clone, Copy)]
pub struct Worker {
    /// `Some` while work goes on past its first slice.
    pub progress: RwSignal<Option<WorkProgress>>,
    job: StoredValue<Option<Job>, LocalStorage>,
    first_slice_ms: u16,
    later_slice_ms: u16,
}

impl Worker {
    pub fn new(first_slice_ms: u16, later_slice_ms: u16) -> Worker {
        Worker { progress: RwSignal::default(), job: StoredValue::new_local(None), first_slice_ms, later_slice_ms }
    }

    /// Drops any work that is running. Work that fits the first slice is done before this returns.
    pub fn start(self, work: BoxFuture<'static, ()>) {
        self.take();
        self.slice(work, self.first_slice_ms, WorkProgress::default());
    }

    pub fn is_busy(self) -> bool {
        self.job.try_with_value(Option::is_some) == Some(true)
    }

    pub fn cancel(self) {
        self.take();
        self.clear_progress();
    }

    /// Does all that is left, without a pause.
    pub fn finish(self) {
        while let Some(work) = self.take() {
            task::block_on(work);
        }
        self.clear_progress();
    }

    fn take(self) -> Option<BoxFuture<'static, ()>> {
        self.job.try_update_value(Option::take).flatten().map(|job| job.work)
    }

    fn clear_progress(self) {
        self.progress.try_maybe_update(|progress| (progress.take().is_some(), ()));
    }

    /// The caller takes the work out of `job` first, because the work may end by starting other work.
    fn slice(self, mut work: BoxFuture<'static, ()>, milliseconds: u16, mut progress: WorkProgress) {
        let until = Date::now() + f64::from(milliseconds);
        while let Err(share) = task::advance(work.as_mut()) {
            progress = WorkProgress { steps: progress.steps + 1, share };
            if Date::now() >= until {
                let go_on = move || {
                    if let Some(work) = self.take() {
                        self.slice(work, self.later_slice_ms, progress);
                    }
                };
                self.job.set_value(Some(Job { work, _next_slice: Timeout::new(0, go_on) }));
                self.progress.set(Some(progress));
                return;
            }
        }
        if !self.is_busy() {
            self.clear_progress();
        }
    }
}
