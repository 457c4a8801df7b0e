//! Rush, the game: the player is the scheduler. Taints change and pods finish only when a pod is dealt with,
//! so the board never changes while the player is about to tap. The timer only brings pods faster.

pub(super) mod generator;

use super::scene::{self, NODES};
use crate::{
    api::{Kind, NamespacedName, Taint, Text},
    cluster::{Action, Cluster, Deletion},
    scheduler::Decision,
    text::{Message, msg},
    wording,
};
pub use generator::LARGE_APP;

pub const LIVES: u32 = 3;
/// When a pod arrives at a full queue, the first pod is removed and the player loses a life.
pub const MAX_QUEUE_LENGTH: usize = 5;
const MIN_QUEUE_LENGTH: usize = 2;
const TURNS_TO_FINISH: u32 = 5;
const POINTS: u32 = 10;
/// Extra points for a node that the real scheduler might have chosen too.
const BONUS: u32 = 5;
const STREAK_PER_FACTOR: u32 = 4;
const MAX_FACTOR: u32 = 5;
/// Stands for the timer in `Rush::moves`. A node is its number from 1, and "fits nowhere" is 0.
const TIMER: char = 't';

/// The result of the last move, or of the timer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub text: Message,
    pub bad: bool,
    pub points: u32,
}

#[derive(Clone)]
pub struct Rush {
    seed: u32,
    pub cluster: Cluster,
    pub is_timed: bool,
    pub score: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub lives: u32,
    pub report: Report,
    /// What cost each life.
    pub mistakes: Vec<Message>,
    /// Oldest first.
    pub queue: Vec<NamespacedName>,
    /// How many pods have left the queue, and how many have joined it.
    turn: u32,
    arrived: u32,
    /// Placed pods, with the turn on which each is done.
    running: Vec<(NamespacedName, u32)>,
    moves: String,
}

impl Rush {
    pub fn new(seed: u32, is_timed: bool) -> Result<Rush, Message> {
        let mut rush = Rush {
            seed,
            cluster: scene::build(&generator::nodes(), seed.into())?.cluster,
            is_timed,
            score: 0,
            streak: 0,
            longest_streak: 0,
            lives: LIVES,
            report: Report { text: msg!("rush-first-move"), ..Report::default() },
            mistakes: Vec::new(),
            queue: Vec::new(),
            turn: 0,
            arrived: 0,
            running: Vec::new(),
            moves: String::new(),
        };
        rush.set_up_turn()?;
        Ok(rush)
    }

    /// All that has happened, a character for each move. With the seed, it makes the game again.
    pub fn moves(&self) -> &str {
        &self.moves
    }

    pub fn replayed(seed: u32, is_timed: bool, moves: &str) -> Result<Rush, Message> {
        let mut rush = Rush::new(seed, is_timed)?;
        for one in moves.chars() {
            let node = one.to_digit(10).and_then(|number| NODES.get((number as usize).checked_sub(1)?));
            match one {
                TIMER => rush.timer_fired()?,
                _ => rush.place(node.map(|name| Text::from(*name)).as_ref())?,
            }
        }
        Ok(rush)
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0
    }

    pub fn wave(&self) -> u32 {
        generator::wave(self.turn)
    }

    pub fn wave_news(&self) -> Message {
        generator::wave_news(self.wave())
    }

    pub fn factor(&self) -> u32 {
        (1 + self.streak / STREAK_PER_FACTOR).min(MAX_FACTOR)
    }

    /// Milliseconds from one arrival to the next. `None` without the timer, and while there is something to read:
    /// a mistake, or what is new in a wave.
    pub fn pace(&self) -> Option<u32> {
        let is_reading = self.report.bad || self.turn.is_multiple_of(generator::TURNS_PER_WAVE);
        let pace = (1..self.wave().min(30)).fold(5500, |pace, _| pace * 88 / 100);
        (self.is_timed && !is_reading && !self.is_over()).then_some(pace.max(800))
    }

    /// Puts the first pod of the queue on a node, or with `None` says that it fits nowhere.
    pub fn place(&mut self, node: Option<&Text>) -> Result<(), Message> {
        if self.is_over() {
            return Ok(());
        }
        let Some(pod) = self.queue.first().and_then(|key| self.cluster.pod(key)).cloned() else { return Ok(()) };
        let number = NODES.iter().position(|name| node.is_some_and(|node| **node == **name)).map_or(0, |at| at + 1);
        self.moves += &number.to_string();
        let verdict = self.cluster.verdict(&pod);
        let key = pod.key();
        let name = pod.name();
        let refusal = match node {
            Some(node) => {
                let (fits, why) = wording::fit(&self.cluster, &verdict, &pod, node);
                if fits { None } else { Some(msg!("rush-refused", node, pod = name).then(why)) }
            }
            None => verdict.feasible().next().map(|node| msg!("rush-does-fit", pod = name, node)),
        };
        if let Some(why) = refusal {
            // A double tap is one mistake.
            if why != self.report.text {
                self.lose_life(why);
            }
            return Ok(());
        }
        let is_best = node.is_none_or(|node| matches!(&verdict.decision, Decision::Best(best) if best.contains(node)));
        let points = (POINTS + if is_best { BONUS } else { 0 }) * self.factor();
        let text = match node {
            Some(node) => {
                scene::act(&mut self.cluster, Action::Place(key.clone(), node.clone()))?;
                self.running.push((key.clone(), self.turn + 1 + TURNS_TO_FINISH));
                msg!("rush-placed", pod = name, node, is_best)
            }
            None => {
                self.remove(key)?;
                msg!("rush-fits-nowhere", pod = name)
            }
        };
        self.score = self.score.saturating_add(points);
        self.streak += 1;
        self.longest_streak = self.longest_streak.max(self.streak);
        self.report = Report { text, bad: false, points };
        self.end_turn(key)
    }

    /// The timer brings a pod.
    pub fn timer_fired(&mut self) -> Result<(), Message> {
        self.moves.push(TIMER);
        if self.pace().is_none() {
            return Ok(());
        }
        match self.queue.first().cloned() {
            Some(first) if self.queue.len() >= MAX_QUEUE_LENGTH => {
                self.lose_life(msg!("rush-overflow", pod = &first.name));
                self.remove(&first)?;
                self.end_turn(&first)
            }
            _ => self.enqueue_next_pod(),
        }
    }

    fn lose_life(&mut self, why: Message) {
        self.lives = self.lives.saturating_sub(1);
        self.streak = 0;
        self.report = Report { text: why.clone(), bad: true, points: 0 };
        self.mistakes.push(why);
    }

    fn enqueue_next_pod(&mut self) -> Result<(), Message> {
        let tree = generator::pod(self.seed, self.arrived);
        scene::create(&mut self.cluster, &tree)?;
        self.queue.push(scene::named(tree.at("metadata.name").str()));
        self.arrived += 1;
        Ok(())
    }

    /// Deletes the pod, unless a NoExecute taint has already evicted it.
    fn remove(&mut self, key: &NamespacedName) -> Result<(), Message> {
        match self.cluster.pod(key) {
            Some(_) => scene::act(&mut self.cluster, Action::Delete(Kind::Pod, key.clone(), Deletion::default())),
            None => Ok(()),
        }
    }

    fn end_turn(&mut self, pod: &NamespacedName) -> Result<(), Message> {
        self.queue.retain(|key| key != pod);
        self.turn += 1;
        while self.running.first().is_some_and(|(_, done)| *done <= self.turn) {
            let (key, _) = self.running.remove(0);
            self.remove(&key)?;
        }
        let changes = self.set_up_turn()?;
        if !self.report.bad {
            self.report.text = self.report.text.clone().then(changes);
        }
        Ok(())
    }

    /// Sets this turn's taints and refills the queue. Returns sentences on the taints that changed.
    fn set_up_turn(&mut self) -> Result<Message, Message> {
        let mut changes = Vec::new();
        for (name, taints) in NODES.iter().zip(generator::taints(self.seed, self.turn)) {
            let Some(node) = self.cluster.node(name).filter(|node| node.taints != taints) else { continue };
            let mut tree = node.tree.clone();
            let before = self.cluster.pods_on(name).len();
            tree.set_unless_empty("spec.taints", taints.iter().map(Taint::tree).collect::<Vec<_>>());
            scene::act(&mut self.cluster, Action::Update(Kind::Node, tree))?;
            let evicted = before.saturating_sub(self.cluster.pods_on(name).len());
            changes.push(match taints.is_empty() {
                true => msg!("rush-untainted", node = name),
                false => msg!("rush-tainted", node = name, taints = Message::list(&taints), evicted),
            });
        }
        while self.queue.len() < MIN_QUEUE_LENGTH {
            self.enqueue_next_pod()?;
        }
        Ok(Message::sentences(changes))
    }
}
