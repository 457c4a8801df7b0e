//! A player's moves as text: commands, with a line such as `at 12:20` before those that run during the hour. Levels,
//! links and stored games all hold this form.

use std::sync::Arc;

use super::{
    Hour, Level,
    rules::{TICK_SECONDS, TICKS},
};
use crate::{
    api::Seconds,
    course::play::script::Command,
    kubectl::{self, Hint},
    task,
    text::{Message, msg},
};

pub const MAX_MOVES: usize = 150;
pub const MAX_SCRIPT_BYTES: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    /// `None` before the doors open.
    pub tick: Option<u32>,
    pub command: String,
}

pub fn write(moves: &[Move]) -> String {
    let mut lines = Vec::new();
    let mut last = None;
    for Move { tick, command } in moves {
        if let Some(tick) = tick.filter(|_| *tick != last) {
            let seconds = Seconds::from(tick) * TICK_SECONDS;
            lines.push(format!("at 12:{:02}:{:02}", seconds / 60, seconds % 60));
        }
        last = *tick;
        lines.push(command.clone());
    }
    lines.join("\n")
}

/// The tick of `12:20` or `12:20:40`.
fn read_time(text: &str) -> Option<u32> {
    let rest = text.trim().strip_prefix("12:")?;
    let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "0"));
    let seconds = u32::from(minutes.parse::<u8>().ok()?) * 60 + u32::from(seconds.parse::<u8>().ok()?);
    Some(seconds / TICK_SECONDS as u32).filter(|tick| *tick < TICKS)
}

pub fn read(script: &str) -> Result<Vec<Move>, Message> {
    let mut moves = Vec::new();
    let mut tick = None;
    for command in kubectl::split_commands(script) {
        match command.strip_prefix("at ") {
            Some(time) => {
                let next = read_time(time).filter(|next| Some(*next) >= tick);
                tick = Some(next.ok_or_else(|| msg!("level-bad-time", line = command))?);
            }
            None if moves.len() == MAX_MOVES => return Err(msg!("service-refused-too-many", max = MAX_MOVES)),
            None => moves.push(Move { tick, command: command.into() }),
        }
    }
    Ok(moves)
}

/// Plays stored moves into an hour, each at its time.
#[derive(Clone)]
pub struct Replay {
    pub hour: Hour,
    /// The moves that are still to come, the last one first.
    ahead: Vec<Move>,
    /// Each command that failed, with its error.
    pub failures: Vec<Message>,
}

impl Replay {
    /// Makes the moves that come before the opening.
    pub fn new(level: Arc<Level>, seed: u32, moves: &[Move]) -> Result<Replay, Message> {
        task::block_on(Replay::preparing(level, seed, moves))
    }

    /// `new` as a task that the page can pause.
    pub async fn preparing(level: Arc<Level>, seed: u32, moves: &[Move]) -> Result<Replay, Message> {
        let ahead = moves.iter().rev().cloned().collect();
        let mut replay = Replay { hour: Hour::new(level, seed)?, ahead, failures: Vec::new() };
        replay.make_due_moves().await;
        Ok(replay)
    }

    async fn make_due_moves(&mut self) {
        let now = self.hour.is_open().then(|| self.hour.tick());
        while let Some(Move { command, .. }) = self.ahead.pop_if(|next| next.tick <= now) {
            let outcome = self.hour.act(&Command::of(&command).text(self.hour.cluster()));
            if outcome.exit != 0 {
                let advice = outcome.advice.first().map(Hint::message).unwrap_or_default();
                let error = Message::verbatim(outcome.stderr.trim()).then(advice);
                let command = command.lines().next().unwrap_or_default();
                self.failures.push(msg!("lint-command-fails", command, error));
            }
            task::yield_now().await;
        }
    }

    /// Opens the doors, or plays the next tick.
    pub fn step(&mut self) {
        task::block_on(self.stepping());
    }

    async fn stepping(&mut self) {
        if self.hour.is_open() {
            self.hour.step()
        } else {
            self.hour.open()
        }
        self.make_due_moves().await;
    }

    pub async fn play_until(&mut self, tick: u32) {
        while !self.hour.is_open() || self.hour.tick() < tick.min(TICKS) {
            self.stepping().await;
            task::yield_with_progress(f64::from(self.hour.tick()) / f64::from(tick.max(1))).await;
        }
    }
}
