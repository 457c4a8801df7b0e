//! Makes a lesson of what somebody did in the playground: where they began, what they reached, and how.

mod draft;
mod fields;
mod goals;
mod neutral;
mod pod_groups;
mod predictions;
mod redacted;
mod scene;
mod solution;
mod steps;
#[cfg(test)]
mod tests;
mod writing;

pub use draft::LessonDraft;
pub use fields::Field;
pub use goals::Offer;
pub use predictions::Prediction;
pub use steps::{NewStep, StepTexts};

use super::link;
use crate::{
    api::Text,
    board::Rack,
    cluster::Cluster,
    course::{
        BOARD_SEED, SEEDS, ahead,
        play::{
            referee::{self, Referee},
            setup,
        },
    },
    kubectl::Shell,
    session::Move,
    task::yield_now,
    text::{Message, msg},
};
use scene::Scene;

const MAX_GOALS: usize = 30;

/// How the author's board was set up. The learner's gets the same.
#[derive(Clone, Default, PartialEq)]
pub struct BoardSetup {
    pub rack: Rack,
    /// The label by which the board groups its nodes.
    pub group_by: Option<Text>,
    pub watched: Option<Text>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Privacy {
    /// Whether values that the simulator does not read are left out.
    pub redacts: bool,
    pub has_neutral_names: bool,
}

/// A start and some moves, as a lesson will hold them. A task or a prediction is made from it.
pub struct Recording {
    scene: Scene,
    /// The moves, as a script.
    pub script: String,
    board: BoardSetup,
    /// The kubectl verb with which both the author and the script start. Redaction may have rewritten the command.
    first_verb: Option<String>,
    /// The scene as a learner finds it, and the same once the script has played.
    start: Shell,
    end: Shell,
    /// False for a cluster that never comes to rest.
    rests: bool,
}

/// A phrase that lists what a step with this start and these moves would keep out, if anything.
pub async fn private_parts(start: &Shell, moves: &[Move]) -> Option<Message> {
    let mut parts = Vec::from_iter(link::redacted::private_parts(start).await);
    if moves.iter().any(|step| redacted::replacement(step).is_some()) {
        parts.push(msg!("exercise-private-in-commands"));
    }
    link::redacted::join_parts(parts)
}

impl Recording {
    /// `start` is the shell before the first of the `moves`, of which there may be none. An error is a sentence.
    pub async fn of(
        start: &Shell,
        moves: &[Move],
        mut board: BoardSetup,
        privacy: Privacy,
    ) -> Result<Recording, Message> {
        let (state, files) = link::redacted::state_and_files(start, privacy.redacts).await;
        let mut original = Shell { cluster: Cluster::restoring(&state).await?, files };
        let mut script = solution::script(moves, privacy.redacts);
        if privacy.has_neutral_names {
            yield_now().await;
            neutral::rename(&mut original, &mut script, &mut board)?;
        }
        let (scene, script) = Scene::of(&original, &script).await?;

        let start = scene.shell(BOARD_SEED)?;
        let mut played = start.clone();
        setup::playing(&mut played, &script, false).await.map_err(|problem| replay_failed(problem.message))?;
        let at_rest = ahead(&played);
        let rests = at_rest.cluster.next_due().is_none();
        let typed_verb = moves.first().and_then(|first| verb(&first.command));
        let first_verb = verb(&script).filter(|word| typed_verb == Some(*word)).map(String::from);
        Ok(Recording { scene, script, board, first_verb, start, end: if rests { at_rest } else { played }, rests })
    }

    /// First the goals, which are false at the start and true at the end. Then the invariants, which are always true.
    pub async fn offers(&self) -> Result<Vec<Offer>, Message> {
        let mut goals = goals::goals(&self.start.cluster, &self.end.cluster, self.board.group_by.as_deref());
        goals.retain(|goal| !goal.check.holds(&self.start) && goal.check.holds(&self.end));
        goals.truncate(MAX_GOALS);
        let mut invariants = goals::invariants(&self.start.cluster);
        // Keep only what holds however the scheduler breaks its ties.
        for seed in SEEDS {
            yield_now().await;
            let mut shell = self.scene.shell(seed)?;
            let left_alone = ahead(&shell);
            referee::begin(&mut shell, invariants.iter().map(|invariant| invariant.check.clone()).collect());
            setup::playing(&mut shell, &self.script, self.rests)
                .await
                .map_err(|problem| replay_failed(problem.message))?;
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
        Ok(goals.into_iter().chain(invariants).collect())
    }

    /// The hint of a task whose author writes none.
    pub fn default_hint(&self) -> Message {
        self.first_verb.as_ref().map_or_else(|| msg!("exercise-hint-why"), |verb| msg!("exercise-hint-verb", verb))
    }
}

fn replay_failed(problem: Message) -> Message {
    msg!("exercise-replay-failed", problem)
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
