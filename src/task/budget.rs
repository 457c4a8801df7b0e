//! A bound on all the work of one job, over any number of commands and copies of a cluster. A lesson from a
//! stranger is played within one, so that it cannot hang the page. Outside a job nothing is counted.

use std::cell::Cell;

thread_local! {
    /// What the innermost job has left. The units are those of a command's allowance.
    static LEFT: Cell<Option<u64>> = const { Cell::new(None) };
}

pub const SPENT: &str = "this is over the limit of work for a lesson; use fewer pods, commands or checks";

/// Gives the job's result and what it has left. A job within another draws on both rations.
pub fn within<T>(units: u64, job: impl FnOnce() -> T) -> (T, u64) {
    let outer = LEFT.get();
    let given = outer.map_or(units, |outer| outer.min(units));
    LEFT.set(Some(given));
    let result = job();
    let used = given - LEFT.get().unwrap_or(0);
    LEFT.set(outer.map(|outer| outer - used));
    (result, units - used)
}

pub fn spend(units: usize) {
    LEFT.set(LEFT.get().map(|left| left.saturating_sub(units as u64)));
}

pub fn is_spent() -> bool {
    LEFT.get() == Some(0)
}
