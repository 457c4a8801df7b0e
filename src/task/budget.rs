//! Bounds on work, so that no input can hang the page. The unit is very roughly a microsecond.
//!
//! Code reports its work with [`spend`], which charges every [`Budget`] whose job is running. A lesson's job has one,
//! over any number of commands and copies of a cluster. Each cluster has one for the command that it is running.
//!
//! A budget is charged only during a synchronous call, and never across an `await`. So work that is paused does not
//! pay for what the page does meanwhile, and copies of a cluster that are stepped in turn each pay for their own steps.

use std::cell::Cell;

thread_local! {
    /// The account of the innermost running job. Outside a job nothing is counted.
    static CURRENT: Cell<Option<Budget>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug)]
pub struct Budget {
    limit: u64,
    spent: u64,
}

impl Budget {
    pub const fn new(limit: u64) -> Budget {
        Budget { limit, spent: 0 }
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    /// Forgets what was spent, and keeps the limit.
    pub fn refill(&mut self) {
        self.spent = 0;
    }

    pub fn raise_limit_to(&mut self, limit: u64) {
        self.limit = self.limit.max(limit);
    }

    /// Charges a job to this budget, and lets it finish whatever it costs. The owner looks at `left` between jobs.
    pub fn track<T>(&mut self, job: impl FnOnce() -> T) -> T {
        self.run(u64::MAX, job)
    }

    /// Charges a job to this budget, and tells it through [`is_spent`] when nothing is left.
    pub fn enforce<T>(&mut self, job: impl FnOnce() -> T) -> T {
        self.run(self.left(), job)
    }

    /// A job inside another is charged to both, and may not spend more than the outer one has left.
    fn run<T>(&mut self, limit: u64, job: impl FnOnce() -> T) -> T {
        let outer = CURRENT.get();
        let limit = outer.map_or(limit, |outer| outer.left().min(limit));
        CURRENT.set(Some(Budget::new(limit)));
        let result = job();
        let spent = CURRENT.get().map_or(0, |inner| inner.spent.min(limit));
        CURRENT.set(outer.map(|outer| outer.charged(spent)));
        *self = self.charged(spent);
        result
    }

    fn charged(self, units: u64) -> Budget {
        Budget { spent: self.spent.saturating_add(units), ..self }
    }
}

/// Enforces a new budget on a job. Returns the job's result and the units that are left.
pub fn within<T>(units: u64, job: impl FnOnce() -> T) -> (T, u64) {
    let mut budget = Budget::new(units);
    let result = budget.enforce(job);
    (result, budget.left())
}

pub fn spend(units: usize) {
    CURRENT.set(CURRENT.get().map(|budget| budget.charged(units as u64)));
}

/// Whether the running job must stop, because a budget that is enforced on it has nothing left.
pub fn is_spent() -> bool {
    CURRENT.get().is_some_and(|budget| budget.left() == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tracked_job_runs_past_its_limit_but_not_past_an_enforced_one_around_it() {
        let mut command = Budget::new(10);
        let spend_and_ask = |units| {
            spend(units);
            is_spent()
        };
        let (stopped, left) = within(100, || [60, 60].map(|units| command.track(|| spend_and_ask(units))));
        assert_eq!((stopped, left, command.left()), ([false, true], 0, 0));
    }

    #[test]
    fn budgets_that_take_turns_pay_only_for_their_own_jobs() {
        let mut first = Budget::new(100);
        let mut second = first;
        for _ in 0..2 {
            first.track(|| spend(10));
            spend(1_000);
            second.track(|| spend(30));
        }
        assert_eq!((first.left(), second.left()), (80, 40));
    }
}
