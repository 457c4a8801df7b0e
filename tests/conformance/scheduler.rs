//! Reads kube-scheduler's log: the only place that shows its scores, and which changes it has seen.

use std::io::{BufRead, BufReader, PipeReader};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use crate::Result;
use crate::case::Answer;

/// Turns on the lines that are read below.
pub const VERBOSITY: &str = "--vmodule=schedule_one=10,eventhandlers=4,server=3";

const ATTEMPT: &str = "Attempting to schedule pod";
const PATIENCE: Duration = Duration::from_secs(60);

pub struct SchedulerLog {
    lines: Receiver<Line>,
    last_line: String,
}

impl SchedulerLog {
    /// Returns once the scheduler has read the cluster.
    pub fn follow(pipe: PipeReader) -> Result<Self> {
        let (sender, lines) = channel();
        thread::spawn(move || {
            BufReader::new(pipe).lines().map_while(std::io::Result::ok).try_for_each(|line| sender.send(Line(line)))
        });
        let mut log = Self { lines, last_line: String::new() };
        while !log.next()?.says("Handlers synced") {}
        Ok(log)
    }

    /// Waits for each of the `(message, object)` pairs, in any order. No pod may be tried meanwhile: it would be a
    /// leftover, and could preempt pods or leave a half-built cluster in the scheduler's snapshot.
    pub fn wait_for(&mut self, events: &[(&str, &str)]) -> Result<()> {
        let mut missing = events.to_vec();
        while !missing.is_empty() {
            let line = self.next()?;
            if line.says(ATTEMPT) {
                return Err(format!("kube-scheduler tried a pod out of turn: {}", line.0).into());
            }
            missing.retain(|(message, object)| !(line.says(message) && line.says(object)));
        }
        Ok(())
    }

    /// Reads the next scheduling attempt to its end.
    pub fn attempt(&mut self) -> Result<Answer> {
        let mut answer = Answer::default();
        loop {
            let line = self.next()?;
            if line.says("Plugin scored node for pod") {
                let scores = answer.scores.entry(line.text("node")?).or_default();
                let score = line.number("score")?;
                if score != 0 {
                    scores.insert(line.text("plugin")?, score);
                }
            } else if line.says("Successfully bound pod to node") {
                answer.feasible = answer.scores.keys().cloned().chain([line.text("node")?]).collect();
                if i64::try_from(answer.feasible.len())? != line.number("feasibleNodes")? {
                    return Err(format!("scores were logged for {:?}, but: {}", answer.feasible, line.0).into());
                }
                return Ok(answer);
            } else if line.says("Unable to schedule pod; no fit; waiting") {
                answer.message = Some(line.text("err")?);
                return Ok(answer);
            } else if line.says("Error scheduling pod; retrying") {
                return Err(format!("kube-scheduler failed: {}", line.0).into());
            }
        }
    }

    fn next(&mut self) -> Result<Line> {
        let line = self
            .lines
            .recv_timeout(PATIENCE)
            .map_err(|_| format!("kube-scheduler fell silent after: {}", self.last_line))?;
        self.last_line.clone_from(&line.0);
        Ok(line)
    }
}

/// A line such as `I0102 ... "Plugin scored node for pod" pod="default/waiting" node="n1" score=300`.
struct Line(String);

impl Line {
    fn says(&self, quoted: &str) -> bool {
        self.0.contains(&format!("\"{quoted}\""))
    }

    /// Go quotes printable ASCII as JSON does.
    fn text(&self, key: &str) -> Result<String> {
        let first = serde_json::Deserializer::from_str(self.after(key)?).into_iter().next();
        Ok(first.ok_or_else(|| format!("{key} is empty in: {}", self.0))??)
    }

    fn number(&self, key: &str) -> Result<i64> {
        Ok(self.after(key)?.split(' ').next().unwrap_or_default().parse()?)
    }

    fn after(&self, key: &str) -> Result<&str> {
        Ok(self.0.split_once(&format!(" {key}=")).ok_or_else(|| format!("no {key} in: {}", self.0))?.1)
    }
}
