//! Runs long work in slices, so that the page paints and takes input between them.

use std::{collections::VecDeque, mem};

use gloo::timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::js_sys::Date;

use crate::task::{self, BoxFuture};

/// For work that the user waits for. Most of it ends within this time, and so needs no sign of progress.
const FIRST_SLICE_MS: u16 = 40;
/// The last slice also draws the result, and with that must stay under 100 ms.
const LATER_SLICE_MS: u16 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WorkProgress {
    pub steps: u64,
    /// From 0 to 1, if the work knows.
    pub share: Option<f64>,
    pub elapsed_ms: f64,
}

#[derive(Default)]
struct Jobs {
    /// The first may be half done. A job is taken out while it is polled, because it may call its own worker.
    queue: VecDeque<BoxFuture<'static, ()>>,
    is_polling: bool,
    next_slice: Option<Timeout>,
}

/// Does one job at a time, and drops its jobs when its owner leaves the page.
#[derive(Clone, Copy)]
pub struct Worker {
    /// `Some` while work goes on past its first slice.
    pub progress: RwSignal<Option<WorkProgress>>,
    jobs: StoredValue<Jobs, LocalStorage>,
    first_slice_ms: u16,
    later_slice_ms: u16,
}

impl Default for Worker {
    fn default() -> Worker {
        Worker::new(FIRST_SLICE_MS, LATER_SLICE_MS)
    }
}

impl Worker {
    pub fn new(first_slice_ms: u16, later_slice_ms: u16) -> Worker {
        let jobs = StoredValue::new_local(Jobs::default());
        Worker { progress: RwSignal::default(), jobs, first_slice_ms, later_slice_ms }
    }

    /// Drops all other jobs. A job that fits the first slice is done before this returns.
    pub fn start(self, job: BoxFuture<'static, ()>) {
        self.drop_jobs();
        self.enqueue(job);
    }

    /// Like `start`, but the job waits for the others.
    pub fn enqueue(self, job: BoxFuture<'static, ()>) {
        let was_busy = self.is_busy();
        self.jobs.try_update_value(|jobs| jobs.queue.push_back(job));
        if !was_busy {
            self.slice(self.first_slice_ms.into(), WorkProgress::default(), Date::now());
        }
    }

    pub fn is_busy(self) -> bool {
        self.jobs.try_with_value(|jobs| jobs.is_polling || !jobs.queue.is_empty()) == Some(true)
    }

    pub fn cancel(self) {
        self.drop_jobs();
        self.clear_progress();
    }

    /// Does all that is left, without a pause. Called by one of the worker's own jobs, it does nothing.
    pub fn finish(self) {
        self.work_for(f64::INFINITY);
    }

    /// Like `finish`, but what is not done within this time goes on in slices.
    pub fn work_for(self, milliseconds: f64) {
        if self.jobs.try_with_value(|jobs| !jobs.is_polling && !jobs.queue.is_empty()) == Some(true) {
            let progress = self.progress.get_untracked().unwrap_or_default();
            self.slice(milliseconds, progress, Date::now() - progress.elapsed_ms);
        }
    }

    fn drop_jobs(self) {
        self.jobs.try_update_value(|jobs| (mem::take(&mut jobs.queue), jobs.next_slice.take()));
    }

    fn clear_progress(self) {
        self.progress.try_maybe_update(|progress| (progress.take().is_some(), ()));
    }

    /// `began` is the time of the first slice.
    fn slice(self, milliseconds: f64, mut progress: WorkProgress, began: f64) {
        let until = Date::now() + milliseconds;
        loop {
            self.advance(&mut progress);
            if !self.is_busy() {
                self.drop_jobs();
                return self.clear_progress();
            }
            if Date::now() >= until {
                break;
            }
        }
        progress.elapsed_ms = Date::now() - began;
        let next_slice = Timeout::new(0, move || self.slice(self.later_slice_ms.into(), progress, began));
        self.jobs.update_value(|jobs| jobs.next_slice = Some(next_slice));
        self.progress.set(Some(progress));
    }

    /// Does one piece of the first job.
    fn advance(self, progress: &mut WorkProgress) {
        let first = self.jobs.try_update_value(|jobs| {
            jobs.is_polling = !jobs.queue.is_empty();
            jobs.queue.pop_front()
        });
        let Some(mut job) = first.flatten() else { return };
        let state = task::advance(job.as_mut());
        progress.steps += 1;
        progress.share = state.err().and_then(|share| share.or(progress.share));
        self.jobs.try_update_value(|jobs| {
            jobs.is_polling = false;
            if state.is_err() {
                jobs.queue.push_front(job);
            }
        });
    }
}
