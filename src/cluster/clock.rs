//! The virtual clock. It jumps from timer to timer, and at each instant the controllers run until
//! nothing is left to do.

use super::{Cluster, work_queue::Work};
use crate::{
    api::{ApiError, NamespacedName, Pod, Seconds, timestamp::END_OF_TIME},
    task::{self, budget},
};

/// What one command may spend on moving the clock, in units of very roughly a microsecond.
const ALLOWANCE: u64 = if cfg!(fuzzing) { 20_000 } else { 1_000_000 };
const ALLOWANCE_PER_POD: u64 = 2_000;
/// How often a wait without a timeout looks whether the cluster is only going round in a loop.
const LOOP_CHECK_SECONDS: Seconds = 2 * 3600;
/// How many pieces of work one instant may take: far more than any that ends.
const STEPS_PER_INSTANT: usize = 50_000;
const STEPS_PER_OBJECT: usize = 1_000;

#[derive(Clone, Debug, Default)]
pub struct Effort {
    spent: u64,
    /// The most pods that the cluster has had meanwhile.
    pods: usize,
    /// Set when a controller runs into a limit.
    overrun: Option<ApiError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waited {
    Done,
    TimedOut,
    /// Nothing that is due can end the wait.
    Stuck,
}

impl Cluster {
    /// Starts a command: its pods are younger than all before it, and it has a fresh allowance.
    pub fn begin_command(&mut self) {
        self.command += 1;
        self.effort = Effort { pods: self.pods.len(), ..Effort::default() };
    }

    /// Starts one of a command's programs, so that `a; b` may do as much work as two lines.
    pub fn begin_program(&mut self) {
        self.effort.spent = 0;
    }

    fn is_over_allowance(&mut self) -> bool {
        self.effort.pods = self.effort.pods.max(self.pods.len());
        self.effort.spent > ALLOWANCE + ALLOWANCE_PER_POD * self.effort.pods as u64
    }

    pub(super) fn spend(&mut self, units: usize) {
        self.effort.spent += units as u64;
        budget::spend(units);
    }

    pub(super) fn overrun(&mut self, error: ApiError) {
        self.effort.overrun = Some(error);
    }

    /// Finishes this instant. After an error the cluster is half-way, and the caller goes back to its copy.
    pub fn settle(&mut self) -> Result<(), ApiError> {
        task::block_on(self.settling())
    }

    pub async fn settling(&mut self) -> Result<(), ApiError> {
        budget::spend(50 + self.pods.len() + self.snapshot.nodes().len());
        self.work_off(true).await?;
        self.churn.end_instant();
        self.notify_observer();
        Ok(())
    }

    /// Lets the controllers and the scheduler react, as they do between two objects of one `kubectl apply`.
    pub async fn react(&mut self) -> Result<(), ApiError> {
        self.work_off(false).await
    }

    /// Controllers that undo each other's work would otherwise never give the prompt back.
    async fn work_off(&mut self, with_kubelet: bool) -> Result<(), ApiError> {
        let (mut steps, mut most_objects) = (0, 0);
        while self.step(with_kubelet)? {
            task::yield_now().await;
            steps += 1;
            most_objects = most_objects.max(self.pods.len() + self.snapshot.nodes().len());
            if steps > STEPS_PER_INSTANT + STEPS_PER_OBJECT * most_objects {
                return Err(ApiError::Simulator(
                    "the controllers go round in circles and never let the clock move".into(),
                ));
            }
        }
        Ok(())
    }

    /// Does one piece of work; false if there was none.
    fn step(&mut self, with_kubelet: bool) -> Result<bool, ApiError> {
        if budget::is_spent() {
            return Err(ApiError::Simulator(budget::SPENT.into()));
        }
        let Some(work) = self.work_queue.pop(with_kubelet) else { return Ok(false) };
        self.spend(5);
        self.perform(work);
        self.effort.overrun.take().map_or(Ok(true), Err)
    }

    /// When the next thing that can be seen will happen.
    pub fn next_due(&self) -> Option<Seconds> {
        self.or_observer_due(self.work_queue.next_timer(false).or_else(|| self.fruitful_retry()))
    }

    /// When a NoExecute taint will delete this pod, if its time is running.
    pub fn eviction_deadline(&self, pod: &NamespacedName) -> Option<Seconds> {
        self.work_queue.deadline(&Work::EvictionDue(pod.clone()))
    }

    pub async fn sleep(&mut self, millis: i64) -> Result<(), ApiError> {
        let millis = millis.saturating_add(self.spare_millis);
        self.spare_millis = millis % 1000;
        if millis / 1000 > END_OF_TIME - self.now {
            return Err(ApiError::Simulator("that would take the clock past the year 9999, which is its limit".into()));
        }
        self.waiting_until(Some(millis / 1000), &mut |_| false).await.map(drop)
    }

    /// Moves the clock until `done` holds, for at most `timeout` seconds.
    pub fn wait_until(
        &mut self,
        timeout: Option<Seconds>,
        mut done: impl FnMut(&Cluster) -> bool,
    ) -> Result<Waited, ApiError> {
        task::block_on(self.waiting_until(timeout, &mut done))
    }

    pub async fn waiting_until(
        &mut self,
        timeout: Option<Seconds>,
        done: &mut dyn FnMut(&Cluster) -> bool,
    ) -> Result<Waited, ApiError> {
        let start = self.now;
        if let Some(seconds) = timeout {
            let end = start.saturating_add(seconds).min(END_OF_TIME);
            if self.run_timers(start, end, done).await? {
                return Ok(Waited::Done);
            }
            self.leave_instant();
            self.now = end;
            return Ok(Waited::TimedOut);
        }
        let mut end = start;
        loop {
            let since = self.now;
            end = end.saturating_add(LOOP_CHECK_SECONDS).min(END_OF_TIME);
            if self.run_timers(start, end, done).await? {
                return Ok(Waited::Done);
            }
            match self.next_due() {
                Some(due) if end < END_OF_TIME && !self.only_repeats(start, since) => end = end.max(due),
                _ => return Ok(Waited::Stuck),
            }
        }
    }

    /// Moves the clock until nothing is due, for at most two hours.
    pub async fn resting(&mut self) -> Result<(), ApiError> {
        let end = self.now.saturating_add(LOOP_CHECK_SECONDS).min(END_OF_TIME);
        self.run_timers(self.now, end, &mut |cluster| cluster.next_due().is_none()).await.map(drop)
    }

    /// Whether all that has happened from `since` on is that pods made after `start` were replaced in their turn.
    /// Such a loop always has something due, and so cannot end a wait by running out of timers.
    pub fn only_repeats(&self, start: Seconds, since: Seconds) -> bool {
        let mut ended = self.endings().filter(|ending| ending.at > since).peekable();
        let only_new_pods_ended = ended.peek().is_some() && ended.all(|ending| ending.pod.meta.created > start);
        let will_end = |pod: &Pod| {
            pod.meta.deletion.is_some_and(|end| end > self.now) || self.eviction_deadline(pod.key()).is_some()
        };
        only_new_pods_ended && !self.pods().any(|pod| pod.meta.created <= start && will_end(pod))
    }

    /// Rings the timers up to `end`, and stops early if `done` holds, which it then tells.
    async fn run_timers(
        &mut self,
        start: Seconds,
        end: Seconds,
        done: &mut dyn FnMut(&Cluster) -> bool,
    ) -> Result<bool, ApiError> {
        self.settling().await?;
        while !done(self) {
            match self.or_observer_due(self.work_queue.next_timer(true)).filter(|at| *at <= end) {
                Some(_) if self.is_over_allowance() => {
                    return Err(ApiError::Simulator(format!(
                        "the cluster is too busy to play that much time at once: the limit of work for one command \
                         came after {} simulated seconds. Nothing was changed",
                        self.now - start
                    )));
                }
                Some(at) => {
                    self.leave_instant();
                    self.now = at.max(self.now);
                    self.work_queue.ring(self.now);
                    task::yield_now().await;
                    self.settling().await?;
                }
                None => return Ok(false),
            }
        }
        Ok(true)
    }
}
