//! The standard advice for what cannot be tried on the simulator. The knowledge is in `entries.yaml`.

mod entry;
mod nodes;
mod question;
mod storage;

pub use question::Question;

use super::{
    Advice, Answer,
    policy::{Breach, breaches, describe},
};
use crate::text::{Message, msg};
use entry::ENTRIES;

/// The topics that are about nodes which do not exist yet.
const AUTOSCALERS: [&str; 2] = ["autoscaler", "karpenter"];

/// One thing that the paste shows, in the words that `entries.yaml` describes.
#[derive(Clone, PartialEq, Eq)]
struct Signal {
    topic: &'static str,
    text: String,
}

impl Question<'_> {
    /// An answer without its headline. `found` is the cause as the simulation has it, or empty. Advice that knows
    /// more takes its place, and it then becomes evidence.
    pub fn answer(&self, found: Message, evidence: impl IntoIterator<Item = Message>) -> Answer {
        // A lesson's board has no real cluster to give advice on.
        let advice = if self.scene.is_board() { Vec::new() } else { self.advice() };
        let mut evidence: Vec<Message> =
            self.quotes.iter().cloned().chain(evidence).filter(|it| !it.is_empty()).collect();
        let cause = match advice.first() {
            Some(first) if found.is_empty() => first.cause.clone(),
            Some(first) if first.explains && !first.is_for_autoscaler => {
                // The event says the same of nodes that were made up from it.
                if !self.scene.has_nodes_from_events() {
                    evidence.insert(0, found);
                }
                first.cause.clone()
            }
            None if found.is_empty() && !evidence.is_empty() => evidence.remove(0),
            _ => found,
        };
        Answer { advice, ..Answer::new(Message::default(), cause, evidence) }
    }

    /// The first entry that applies. If that is not about an autoscaler, the first that is may follow it.
    pub fn advice(&self) -> Vec<Advice> {
        let context: String =
            self.signals.iter().map(|signal| format!("{}: {}\n", signal.topic, signal.text)).collect();
        let first = |only_autoscalers: bool| {
            ENTRIES.iter().find_map(|entry| {
                let mut signals = self.signals.iter().filter(|it| !only_autoscalers || AUTOSCALERS.contains(&it.topic));
                signals.find_map(|signal| entry.apply(signal, &context, &self.names))
            })
        };
        let Some(main) = first(false) else { return Vec::new() };
        let second = if main.is_for_autoscaler { None } else { first(true) };
        [main].into_iter().chain(second).map(|advice| self.within_policy(self.with_effect(advice))).collect()
    }

    /// Gives an advised toleration its taint's effect, if the nodes show it. An event does not.
    fn with_effect(&self, mut advice: Advice) -> Advice {
        if let (Some(toleration), Some(code)) = (&mut advice.toleration, &mut advice.code)
            && code.starts_with("tolerations:")
            && !self.scene.has_nodes_from_events()
        {
            let tolerated: Vec<_> = self.scene.taints.iter().filter(|(taint, _)| toleration.tolerates(taint)).collect();
            if let [(taint, _)] = tolerated[..] {
                toleration.effect = Some(taint.effect);
                *code += &format!("\n  effect: {}", taint.effect.name());
            }
        }
        advice
    }

    /// Takes back a toleration that the team's policy forbids, and gives it an effect if the policy wants one.
    fn within_policy(&self, mut advice: Advice) -> Advice {
        let (Some(policy), Some(toleration)) = (&self.scene.paste.policy, advice.toleration.clone()) else {
            return advice;
        };
        let key = self.workload.map(|workload| &workload.name.key).or(self.pod.as_ref());
        for breach in breaches(policy, key.map_or("", |key| &key.namespace), &toleration) {
            match breach {
                Breach::Taint(taint) => {
                    let action = describe(taint).then(msg!("doctor-advice-forbidden"));
                    return Advice { action, code: None, toleration: None, ..advice };
                }
                Breach::NoEffect => {
                    let known = self.scene.taints.iter().find(|(taint, _)| toleration.tolerates(taint));
                    let effect = known.map_or("EFFECT", |(taint, _)| taint.effect.name());
                    advice.code = advice.code.map(|code| format!("{code}\n  effect: {effect}"));
                }
                Breach::NoKey => {}
            }
        }
        advice
    }
}
