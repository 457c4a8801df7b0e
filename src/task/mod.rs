//! Long work is an `async fn` that calls `yield_now` between its pieces. The page runs it in slices, and cancels it by
//! dropping it; everything else runs it straight through with `block_on`. Nothing ever waits for the outside world.

pub mod budget;
mod linked;

use std::{
    cell::Cell,
    future::poll_fn,
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

pub(crate) use linked::linked_later;

pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

thread_local! {
    static SHARE_DONE: Cell<Option<f64>> = const { Cell::new(None) };
}

/// A point at which the work may be paused.
pub fn yield_now() -> impl Future<Output = ()> {
    let mut has_paused = false;
    poll_fn(move |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
}

/// The same, for work that knows how far it has come, from 0 to 1.
pub fn yield_with_progress(share_done: f64) -> impl Future<Output = ()> {
    SHARE_DONE.set(Some(share_done));
    yield_now()
}

/// Work that is one part of a longer job, and whose progress counts as this stretch of the whole.
pub fn part<T>(from: f64, to: f64, mut work: BoxFuture<'_, T>) -> impl Future<Output = T> {
    poll_fn(move |context| {
        let state = work.as_mut().poll(context);
        SHARE_DONE.set(SHARE_DONE.get().map(|share| from + share * (to - from)));
        state
    })
}

/// Does one piece. If more are left, the error tells how far the work has come, where it knows.
pub fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Result<T, Option<f64>> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Ok(result),
        Poll::Pending => Err(SHARE_DONE.take()),
    }
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Ok(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
