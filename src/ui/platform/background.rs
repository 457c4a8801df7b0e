//! Work that must not be lost, such as writing a save. It outlasts the view that asked for it, and is finished at once
//! when the page is left.

use gloo::events::EventListener;
use leptos::prelude::*;

use super::{host, worker::Worker};
use crate::task::BoxFuture;

/// The first slice adds to the task of the action that asked for the work.
const SLICE_MS: u16 = 16;

thread_local! {
    /// The owner has no parent, so no view takes the worker with it.
    static WORKER: (Owner, Worker) = {
        EventListener::new(&window(), "pagehide", |_| finish()).forget();
        EventListener::new(&document(), "visibilitychange", |_| finish()).forget();
        let owner = Owner::default();
        let worker = owner.with(|| Worker::new(SLICE_MS, SLICE_MS));
        (owner, worker)
    };
}

fn worker() -> Worker {
    WORKER.with(|(_, worker)| *worker)
}

/// Jobs run in the order in which they were asked for. The signals of the caller's view may be gone by then.
pub fn enqueue(job: BoxFuture<'static, ()>) {
    worker().enqueue(job);
    // A browser slows the timers of a hidden tab, and may discard the tab without an event.
    if document().hidden() {
        finish();
    }
}

pub fn finish() {
    if !host::has_crashed() {
        worker().finish();
    }
}
