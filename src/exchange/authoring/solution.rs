//! An author's moves as a script that plays again.

use super::redacted;
use crate::{cluster::Cluster, course::play::script::with_words, session::Move};

pub fn script(moves: &[Move], hides: bool) -> String {
    let mut script = String::new();
    for (index, one) in moves.iter().enumerate() {
        let mark = if one.worked { "" } else { "! " };
        let replacement = if hides { redacted::replacement(one) } else { None };
        script += &replacement.unwrap_or_else(|| {
            let command = with_any_names(one, &moves[0].before.cluster);
            let command = if hides { redacted::without_comment(&command) } else { &command };
            format!("{mark}{}\n", command.trim_end())
        });
        let Some(next) = moves.get(index + 1).map(|next| &next.before.cluster) else { break };
        // The board's clock ran between the two moves.
        let mut after = one.before.clone();
        if next.now() > after.cluster.now() {
            after.run(&one.command);
            if next.now() > after.cluster.now() {
                script += &format!("sleep {}\n", next.now() - after.cluster.now());
            }
        }
    }
    script
}

/// A pod that an owner made on the way has another name when ties fall otherwise, so it is written as `@APP`.
fn with_any_names(one: &Move, start: &Cluster) -> String {
    let general = |word: &str| {
        let (kind, name) = word.split_at(word.find('/').map_or(0, |slash| slash + 1));
        let pod = one.before.cluster.pods().find(|pod| &**pod.name() == name && start.pod(pod.key()).is_none())?;
        pod.tree.at("metadata.generateName").some_text()?;
        Some(format!("{kind}@{}", pod.meta.labels.get("app")?))
    };
    with_words(&one.command, &general)
}
