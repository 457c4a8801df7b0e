//! Makes an exercise of what somebody did in the playground: where they began, what they reached, and how.

mod goals;
mod redacted;
mod solution;
#[cfg(test)]
mod tests;
mod writing;

pub use goals::Offer;
pub use writing::ExerciseForm;

use super::link;
use crate::{
    api::Json,
    cluster::Cluster,
    course::{
        SEEDS, ahead,
        play::{referee, setup},
    },
    kubectl::{Files, Shell},
    session::Move,
    task::yield_now,
};

const MAX_OFFERS: usize = 30;

/// All of an exercise that is worked out and not typed.
pub struct Draft {
    state: Json,
    files: Files,
    pub solution: String,
    /// False for a cluster that never comes to rest.
    rests: bool,
    /// What is false at the start and true at the end, however ties fall, and then what is true all the way.
    pub offers: Vec<Offer>,
}

/// What an exercise of these moves would keep out, if anything.
pub fn private_in(moves: &[Move]) -> Option<String> {
    let mut parts = Vec::from_iter(link::redacted::found_in(&moves.first()?.before));
    if moves.iter().any(|one| redacted::replacement(one).is_some()) {
        parts.push("values in your commands that the simulator does not read".into());
    }
    (!parts.is_empty()).then(|| parts.join("; "))
}

impl Draft {
    /// `moves` led to `end`. `halls` is the label by which the board is grouped. An error is a sentence.
    pub async fn of(moves: &[Move], end: &Shell, domains: Option<&str>, hides: bool) -> Result<Draft, String> {
        let first = &moves.first().ok_or("No move has been made.")?.before;
        let (state, files) = link::redacted::given_away(first, hides);
        let start = Shell { cluster: Cluster::restore(&state)?, files: files.clone() };
        let (solution, reached) = (solution::script(moves, hides), ahead(end));
        let rests = reached.cluster.next_due().is_none();
        let reached = if rests { &reached } else { end };

        let mut offers = goals::goals(&start.cluster, &reached.cluster, domains);
        offers.retain(|goal| !goal.check.holds(&start) && goal.check.holds(reached));
        offers.truncate(MAX_OFFERS);
        let mut keeps = goals::keeps(&start.cluster);
        for seed in SEEDS {
            yield_now().await;
            let mut shell = start.clone();
            setup::reseed(&mut shell, seed);
            let left_alone = ahead(&shell);
            referee::begin(&mut shell, keeps.iter().map(|keep| keep.check.clone()).collect());
            setup::playing(&mut shell, &solution, rests)
                .await
                .map_err(|problem| format!("These moves do not play again from that start: {problem}"))?;
            // What comes true by waiting would be reached by any command.
            offers.retain(|goal| goal.check.holds(&shell) && !goal.check.holds(&left_alone));
            let broken = shell.cluster.observer::<referee::Referee>().map(|referee| referee.broken.clone());
            let mut broken = broken.into_iter().flatten();
            keeps.retain(|_| broken.next().flatten().is_none());
        }
        if offers.is_empty() {
            return Err(
                "These moves leave nothing that a goal could ask for, whichever way the scheduler's ties fall. \
                        Let the learner start earlier, or make another move."
                    .into(),
            );
        }
        if !offers.iter().any(|goal| goal.is_suggested) {
            offers[0].is_suggested = true;
        }
        // Of the counts of one workload, the strictest that held.
        keeps.dedup_by(|later, earlier| later.breach == earlier.breach);
        offers.extend(keeps);
        Ok(Draft { state, files, solution, rests, offers })
    }

    /// A nudge for an author who writes none.
    pub fn usual_hint(&self) -> String {
        let mut words = self.solution.split_whitespace().skip_while(|word| *word == "!");
        match (words.next().unwrap_or_default(), words.next().unwrap_or_default()) {
            ("kubectl" | "k", verb) if verb.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                format!("One way starts with `kubectl {verb}`.")
            }
            _ => "Tap a tray to ask why it is where it is.".into(),
        }
    }
}
