//! Makes an exercise of what somebody did in the playground: where they began, what they reached, and how.

mod goals;
mod pod_groups;
mod redacted;
mod solution;
#[cfg(test)]
mod tests;
mod writing;

pub use goals::Offer;
pub use writing::ExerciseForm;

use super::link;
use crate::{
    api::{Json, KubernetesVersion},
    cluster::Cluster,
    course::{
        SEEDS, ahead,
        play::{
            referee::{self, Referee},
            setup,
        },
    },
    kubectl::{Files, Shell},
    session::Move,
    task::yield_now,
    text::{Message, msg},
};

const MAX_GOALS: usize = 30;

/// The parts of an exercise that are worked out from the moves. The author types the rest into an [`ExerciseForm`].
pub struct Draft {
    /// The cluster at the start, as a save holds it.
    state: Json,
    kubernetes: KubernetesVersion,
    files: Files,
    pub solution: String,
    /// The kubectl verb with which both the author and the solution start. Redaction may have rewritten the command.
    first_verb: Option<String>,
    /// False for a cluster that never comes to rest.
    rests: bool,
    /// First the goals, which are false at the start and true at the end. Then the invariants, which are always true.
    pub offers: Vec<Offer>,
}

/// A phrase that lists what an exercise of these moves would keep out, if anything.
pub fn private_parts(moves: &[Move]) -> Option<Message> {
    let mut parts = Vec::from_iter(link::redacted::private_parts(&moves.first()?.before));
    if moves.iter().any(|step| redacted::replacement(step).is_some()) {
        parts.push(msg!("exercise-private-in-commands"));
    }
    link::redacted::join_parts(parts)
}

impl Draft {
    /// `moves` led to `end`. `group_by` is the label by which the board groups its nodes. An error is a sentence.
    pub async fn of(moves: &[Move], end: &Shell, group_by: Option<&str>, redacts: bool) -> Result<Draft, Message> {
        let Some(first) = moves.first() else { return Err(msg!("exercise-no-move")) };
        let (state, files) = link::redacted::state_and_files(&first.before, redacts);
        let cluster = Cluster::restore(&state)?;
        let start = Shell { cluster, files: files.clone() };
        let solution = solution::script(moves, redacts);
        let at_rest = ahead(end);
        let rests = at_rest.cluster.next_due().is_none();
        let reached = if rests { &at_rest } else { end };

        let mut goals = goals::goals(&start.cluster, &reached.cluster, group_by);
        goals.retain(|goal| !goal.check.holds(&start) && goal.check.holds(reached));
        goals.truncate(MAX_GOALS);
        let mut invariants = goals::invariants(&start.cluster);
        // Keep only what holds however the scheduler breaks its ties.
        for seed in SEEDS {
            yield_now().await;
            let mut shell = start.clone();
            setup::reseed(&mut shell, seed);
            let left_alone = ahead(&shell);
            referee::begin(&mut shell, invariants.iter().map(|invariant| invariant.check.clone()).collect());
            if let Err(problem) = setup::playing(&mut shell, &solution, rests).await {
                return Err(msg!("exercise-replay-failed", problem = problem.message));
            }
            // A goal that comes true by waiting would be reached by any command.
            goals.retain(|goal| goal.check.holds(&shell) && !goal.check.holds(&left_alone));
            invariants = unbroken(invariants, &shell);
        }

        if goals.is_empty() {
            return Err(msg!("exercise-no-goal"));
        }
        if !goals.iter().any(|goal| goal.is_suggested) {
            goals[0].is_suggested = true;
        }
        // One workload's invariants have the same breach and falling counts, so this keeps the strictest that held.
        invariants.dedup_by(|later, earlier| later.breach == earlier.breach);
        let offers = goals.into_iter().chain(invariants).collect();
        let first_verb = verb(&solution).filter(|word| verb(&first.command) == Some(word)).map(String::from);
        Ok(Draft { state, kubernetes: start.cluster.kubernetes(), files, solution, first_verb, rests, offers })
    }

    /// The hint of an exercise whose author writes none.
    pub fn default_hint(&self) -> Message {
        self.first_verb.as_ref().map_or_else(|| msg!("exercise-hint-why"), |verb| msg!("exercise-hint-verb", verb))
    }
}

/// The verb of the script's first command, if that is kubectl.
fn verb(script: &str) -> Option<&str> {
    let mut words = script.split_whitespace().skip_while(|word| *word == "!");
    let (program, verb) = (words.next()?, words.next()?);
    (matches!(program, "kubectl" | "k") && verb.bytes().all(|byte| byte.is_ascii_lowercase())).then_some(verb)
}

/// The invariants that the shell's referee never saw broken. The referee lists them in the same order.
fn unbroken(invariants: Vec<Offer>, shell: &Shell) -> Vec<Offer> {
    let Some(referee) = shell.cluster.observer::<Referee>() else { return invariants };
    let is_broken = |index: usize| referee.broken.get(index).is_some_and(Option::is_some);
    invariants.into_iter().enumerate().filter(|(index, _)| !is_broken(*index)).map(|(_, offer)| offer).collect()
}
