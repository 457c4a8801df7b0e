//! One game: the preparation, and then the hour, a tick at a time. A level, a seed and the moves decide all of it.

use std::sync::Arc;

use super::{
    Level, Queue,
    level::Promise,
    rules::{self, OPENING, OWN_NAMESPACE, Service, TICK_SECONDS, TICKS, TICKS_PER_MINUTE},
    scene::GUEST_NAMESPACE,
    script::Move,
    trouble::Troubles,
};
use crate::{
    api::{Kind, NamespacedName, Seconds, condition, timestamp},
    cluster::{Action, Cluster, Deletion},
    course::{format::markup::plain, play::referee},
    kubectl::Shell,
    task::budget,
    text::{Authored, Message, msg},
};

/// A finished Job stays on the board this long.
const JOB_TTL: Seconds = 120;
/// A preparation that writes more than this while it waits for the opening is in a loop of evictions or preemptions.
const MAX_WRITES_BEFORE_OPENING: u64 = 2_000;
/// The budget for all the ticks of an hour, so that no level can hang the checker.
const MAX_HOUR_WORK: u64 = 10_000_000;

/// Something that happened by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    /// By the cluster's clock.
    pub at: Seconds,
    pub text: Message,
    /// Trouble begins, or a promise is broken.
    pub is_alarm: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PromiseState {
    /// It has been false for this many ticks, which its slack allows.
    Open(u32),
    Kept,
    /// At this tick.
    Broken(u32),
}

/// The state at the opening, or at the end of a tick.
pub struct Frame {
    pub cluster: Cluster,
    /// One for each of the level's menus.
    pub queues: Vec<Queue>,
    pub promises: Vec<PromiseState>,
    /// The rent so far, times `TICKS_PER_MINUTE`.
    scaled_rent: u32,
}

#[derive(Clone)]
pub struct Hour {
    pub level: Arc<Level>,
    pub seed: u32,
    pub(super) shell: Shell,
    pub(super) moves: Vec<Move>,
    /// Empty until the doors open. After that, the index is the tick.
    frames: Vec<Arc<Frame>>,
    troubles: Troubles,
    news: Vec<News>,
    work: budget::Budget,
    /// A limit of the simulator that the level ran into.
    pub(super) fault: Option<Message>,
}

/// `12:20`
pub fn time_of_day(time: Seconds) -> Message {
    Message::verbatim(timestamp::write(time).get(11..16).unwrap_or_default())
}

impl Frame {
    pub fn spent(&self) -> u32 {
        self.scaled_rent / TICKS_PER_MINUTE
    }

    pub fn left(&self) -> u32 {
        self.queues.iter().map(|queue| queue.left).sum()
    }

    pub fn served(&self) -> u32 {
        self.queues.iter().map(|queue| queue.served).sum()
    }
}

impl Hour {
    pub fn new(level: Arc<Level>, seed: u32) -> Result<Hour, Message> {
        Ok(Hour {
            shell: level.start()?,
            troubles: Troubles::new(&level.trouble, seed, OPENING),
            level,
            seed,
            moves: Vec::new(),
            frames: Vec::new(),
            news: Vec::new(),
            work: budget::Budget::new(MAX_HOUR_WORK),
            fault: None,
        })
    }

    /// The same preparation for another day. Only for an hour that has not opened.
    pub fn with_seed(self, seed: u32) -> Hour {
        Hour { troubles: Troubles::new(&self.level.trouble, seed, OPENING), seed, ..self }
    }

    /// A finished hour whose commands see an earlier tick. They can only look.
    pub fn looking_at(mut self, tick: u32) -> Hour {
        if let Some(frame) = self.frames.get(tick as usize).filter(|_| self.is_over()) {
            self.shell.cluster = frame.cluster.clone();
        }
        self
    }

    pub fn shell(&self) -> &Shell {
        &self.shell
    }

    pub fn cluster(&self) -> &Cluster {
        &self.shell.cluster
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The states of the hour so far, `TICK_SECONDS` apart.
    pub fn frames(&self) -> &[Arc<Frame>] {
        &self.frames
    }

    pub fn news(&self) -> &[News] {
        &self.news
    }

    pub fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.tick() == TICKS
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.frames.len().saturating_sub(1) as u32
    }

    pub fn open(&mut self) {
        if self.is_open() {
            return;
        }
        self.wait_for_opening();
        self.shell.cluster.take_notices();
        self.shell.cluster.reseed_ties(self.seed.into());
        referee::set_happenings(&mut self.shell, self.level.scene.happenings.clone());
        self.frames.push(Arc::new(Frame {
            cluster: self.shell.cluster.clone(),
            queues: vec![Queue::default(); self.level.menus.len()],
            promises: vec![PromiseState::Open(0); self.level.promises.len()],
            scaled_rent: 0,
        }));
    }

    /// A loop would take far too long to play for the hours that are left, so the clock skips the rest of them.
    fn wait_for_opening(&mut self) {
        let last_write = self.cluster().version() + MAX_WRITES_BEFORE_OPENING;
        self.run_clock(OPENING, &|cluster| cluster.version() > last_write);
        self.shell.cluster.skip_to(OPENING);
        self.run_clock(OPENING, &|_| false);
    }

    /// Plays one tick of an open hour.
    pub fn step(&mut self) {
        let Some(last) = self.frames.last().filter(|_| !self.is_over()).cloned() else { return };
        let tick = self.tick() + 1;
        let mut work = self.work;
        work.enforce(|| {
            self.shell.cluster.begin_command();
            self.scale_workloads(tick);
            self.run_jobs(tick);
            self.news.extend(self.troubles.advance(&mut self.shell.cluster));
            self.run_clock(rules::time_at(tick), &|_| false);
        });
        self.work = work;
        for notice in self.shell.cluster.take_notices() {
            self.announce(notice, false);
        }

        let level = self.level.clone();
        let mut promises = last.promises.clone();
        for (promise, state) in level.promises.iter().zip(&mut promises) {
            *state = promise.judge(*state, &self.shell, tick);
            if *state == PromiseState::Broken(tick) {
                self.announce(msg!("service-news-promise-broken", promise = plain(&promise.text)), true);
            }
        }
        let cluster = self.shell.cluster.clone();
        let mut queues = last.queues.clone();
        for (menu, queue) in level.menus.iter().zip(&mut queues) {
            let capacity = rules::services(&cluster, menu).iter().map(Service::diners_per_tick).sum();
            let arrivals = menu.arrivals(tick - 1, &mut queue.owed);
            queue.advance(arrivals, capacity);
        }
        let scaled_rent = last.scaled_rent.saturating_add(rules::total_rent_per_minute(&level, &cluster));
        self.frames.push(Arc::new(Frame { cluster, queues, promises, scaled_rent }));
    }

    fn announce(&mut self, text: Message, is_alarm: bool) {
        self.news.push(News { at: self.shell.cluster.now(), text, is_alarm });
    }

    /// Announces the author's words, or else ours, with the time at which the tick shows the arrival.
    fn announce_arrival(&mut self, say: &Authored, otherwise: Message) {
        let text = if say.source().is_empty() { otherwise } else { Message::from(&plain(say)) };
        self.news.push(News { at: self.cluster().now() + TICK_SECONDS, text, is_alarm: true });
    }

    /// Runs up to `time`, or until `stops` holds. After a limit the cluster stays as it was, and the hour goes on.
    fn run_clock(&mut self, time: Seconds, stops: &dyn Fn(&Cluster) -> bool) {
        let mut cluster = self.shell.cluster.clone();
        cluster.begin_program();
        match cluster.wait_until(Some((time - cluster.now()).max(0)), stops) {
            Ok(_) => self.shell.cluster = cluster,
            Err(limit) => self.fault = Some(limit.message()),
        }
    }

    /// Each workload changes by as much as its crowd does, so the player's spare replicas stay.
    fn scale_workloads(&mut self, tick: u32) {
        let level = self.level.clone();
        for menu in &level.menus {
            self.scale_by(OWN_NAMESPACE, &menu.name, menu.replicas_at(tick - 1), menu.replicas_at(tick));
        }
        for guest in &level.guests {
            let (old, new) = (guest.replicas_at(tick - 1), guest.replicas_at(tick));
            self.scale_by(GUEST_NAMESPACE, &guest.name, old, new);
            if new > old && (0..tick).all(|earlier| guest.replicas_at(earlier) == old) {
                self.announce_arrival(&guest.say, msg!("service-news-guest", name = &guest.name));
            }
        }
    }

    fn scale_by(&mut self, namespace: &str, name: &str, old: u32, new: u32) {
        if old == new {
            return;
        }
        let Some(workload) = rules::workload(self.cluster(), namespace, name).cloned() else { return };
        let mut tree = workload.tree.clone();
        tree.set("spec.replicas", (workload.replicas() + i64::from(new) - i64::from(old)).max(0));
        self.shell.cluster.apply(Action::Scale(workload.kind.clone(), tree)).ok();
    }

    fn run_jobs(&mut self, tick: u32) {
        for job in &self.level.clone().jobs {
            let key = NamespacedName::new(GUEST_NAMESPACE, &job.name);
            let Some(mut tree) = self.cluster().get(&Kind::Job, &key) else { continue };
            let completed = timestamp::read(&condition(&tree, "Complete")["lastTransitionTime"]);
            if tick - 1 == job.at * TICKS_PER_MINUTE {
                tree.set("spec.suspend", false);
                self.shell.cluster.apply(Action::Update(Kind::Job, tree)).ok();
                self.announce_arrival(&job.say, msg!("service-news-job", name = &job.name, count = job.pods));
            } else if completed.is_some_and(|at| at + JOB_TTL <= self.cluster().now()) {
                self.shell.cluster.apply(Action::Delete(Kind::Job, key, Deletion::default())).ok();
                self.announce(msg!("service-news-job-done", name = &job.name), false);
            }
        }
    }
}

impl Promise {
    /// Its state after this tick.
    fn judge(&self, state: PromiseState, shell: &Shell, tick: u32) -> PromiseState {
        let PromiseState::Open(mut lapses) = state else { return state };
        if tick < self.from * TICKS_PER_MINUTE {
            return state;
        }
        if self.once.as_ref().is_some_and(|check| check.holds(shell)) {
            return PromiseState::Kept;
        }
        if self.always.as_ref().is_some_and(|check| !check.holds(shell)) {
            lapses += 1;
        }
        let is_due = tick >= self.until * TICKS_PER_MINUTE;
        if lapses > self.slack * TICKS_PER_MINUTE || (is_due && self.once.is_some()) {
            PromiseState::Broken(tick)
        } else if is_due {
            PromiseState::Kept
        } else {
            PromiseState::Open(lapses)
        }
    }
}
