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

    /// Takes the place of the work in hand. Work that fits the first slice is done before this returns.
    pub fn start(self, work: BoxFuture<'static, ()>) {
        self.take();
        self.slice(work, self.first_slice_ms, WorkProgress::default());
    }

    pub fn is_busy(self) -> bool {
        self.job.try_with_value(Option::is_some) == Some(true)
    }

    pub fn cancel(self) {
        self.take();
        self.rest();
    }

    /// Does all that is left, without a pause.
    pub fn finish(self) {
        while let Some(work) = self.take() {
            task::block_on(work);
        }
        self.rest();
    }

    fn take(self) -> Option<BoxFuture<'static, ()>> {
        self.job.try_update_value(Option::take).flatten().map(|job| job.work)
    }

    fn rest(self) {
        self.progress.try_maybe_update(|progress| (progress.take().is_some(), ()));
    }

    /// The work is out of its place while it runs, since its end may start the next.
    fn slice(self, mut work: BoxFuture<'static, ()>, milliseconds: u16, mut progress: WorkProgress) {
        let until = Date::now() + f64::from(milliseconds);
        while let Err(share) = task::advance(work.as_mut()) {
            progress = WorkProgress { steps: progress.steps + 1, share };
            if Date::now() >= until {
                let go_on = move || self.take().map_or((), |work| self.slice(work, self.later_slice_ms, progress));
                self.job.set_value(Some(Job { work, _next_slice: Timeout::new(0, go_on) }));
                return self.progress.set(Some(progress));
            }
        }
        if !self.is_busy() {
            self.rest();
        }
    }

    /// A bar, a count and a way out, for as long as it is busy.
    pub fn gauge(self, cancel: Callback<()>) -> AnyView {
        let progress = move || self.progress.get().unwrap_or_default();
        let text = move || match progress() {
            WorkProgress { share: Some(share), .. } => format!("{:.0}%", share * 100.0),
            WorkProgress { steps, .. } => format!("{steps} steps so far"),
        };
        let is_shown = Memo::new(move |_| self.progress.with(Option::is_some));
        let gauge = move || {
            view! {
                <div class="working">
                    <progress aria-label="Progress" value=move || progress().share.map(|share| share.to_string())></progress>
                    <span aria-hidden="true">{text}</span>
                    <button type="button" class="button" on:click=move |_| cancel.run(())>"Cancel"</button>
                </div>
            }
        };
        (move || is_shown.get().then(gauge)).into_any()
    }
}
