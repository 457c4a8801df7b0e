//! A rolling upgrade drains one node after another. It respects disruption budgets, but only for so long: then it
//! deletes what is left, as GKE does after an hour.

use super::Turn;
use crate::{
    api::{Kind, Seconds, Text},
    cluster::{Action, Deletion},
    text::msg,
};

const DEFAULT_DRAIN_TIMEOUT_MINUTES: u32 = 10;
/// How long an empty node stays cordoned.
const RESTART: Seconds = 60;

#[derive(Clone)]
pub struct Upgrade {
    /// The nodes that are still to come, the next one last.
    ahead: Vec<Text>,
    step: Step,
}

#[derive(Clone)]
enum Step {
    Next,
    Draining { node: Text, gives_up: Seconds },
    Restarting { node: Text, until: Seconds },
}

pub fn begin(turn: &mut Turn, mut nodes: Vec<Text>) -> Upgrade {
    turn.announce(msg!("trouble-upgrade", count = nodes.len()));
    nodes.reverse();
    Upgrade { ahead: nodes, step: Step::Next }
}

impl Upgrade {
    /// Returns whether it goes on.
    pub fn advance(&mut self, turn: &mut Turn) -> bool {
        match self.step.clone() {
            Step::Next => {
                let Some(node) = self.ahead.pop() else {
                    turn.report(msg!("trouble-upgrade-over"));
                    return false;
                };
                turn.set_cordon(&node, true);
                let gives_up = turn.now() + turn.trouble.seconds_or(DEFAULT_DRAIN_TIMEOUT_MINUTES);
                self.step = Step::Draining { node, gives_up };
            }
            Step::Draining { node, gives_up } => self.drain(turn, node, gives_up),
            Step::Restarting { node, until } if turn.now() >= until => {
                turn.set_cordon(&node, false);
                self.step = Step::Next;
            }
            Step::Restarting { .. } => {}
        }
        true
    }

    fn drain(&mut self, turn: &mut Turn, node: Text, gives_up: Seconds) {
        let mut pods = turn.cluster.pods_on(&node);
        pods.retain(|pod| pod.is_active() && !pod.is_mirror() && !pod.meta.has_owner_of_kind(&Kind::DaemonSet));
        let is_forced = !pods.is_empty() && turn.now() >= gives_up;
        if is_forced {
            turn.alarm(msg!("trouble-upgrade-forced", node = &node, count = pods.len()));
        }
        if is_forced || pods.is_empty() {
            self.step = Step::Restarting { node, until: turn.now() + RESTART };
        }
        for pod in pods {
            let key = pod.key().clone();
            let deletion = Deletion::default();
            turn.apply(if is_forced { Action::Delete(Kind::Pod, key, deletion) } else { Action::Evict(key, deletion) });
        }
    }
}
