//! What the engine did, in plain sentences and kitchen words.

mod changes;
pub mod phrases;
mod refusal;
mod time;
mod vocabulary;

pub use changes::{ending, news, reason};
pub use refusal::{amount, fit, nowhere, refusals};
pub use time::{clock, duration};
pub use vocabulary::Vocabulary;

use crate::{
    api::{Pod, Toleration},
    cluster::{Cluster, TEMPLATE_HASH},
};

/// A pod as the board labels it: `shop x7k2p` for `shop-5d9c8b7f6d-x7k2p`.
pub fn pod_name(pod: &Pod) -> String {
    let hash = pod.meta.labels.get(TEMPLATE_HASH);
    hash.map_or(pod.name().to_string(), |hash| pod.name().replace(&format!("-{hash}-"), " "))
}

/// A toleration as the board labels it: `cleaning:NoExecute 20s`. `spot=""` matches only the empty value.
pub fn toleration_name(toleration: &Toleration, with_effect: bool) -> String {
    let mut text = if toleration.key.is_empty() { "any lock".to_string() } else { toleration.pair() };
    if toleration.value.as_deref() == Some("") {
        text += "=\"\"";
    }
    if with_effect && let Some(effect) = toleration.effect {
        text += &format!(":{}", effect.name());
    }
    if let Some(seconds) = toleration.seconds {
        text += &format!(" {seconds}s");
    }
    text
}

/// `1 node`, `3 nodes`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Such as `3 stalls and 1 tray`.
pub fn size(cluster: &Cluster) -> String {
    format!("{} and {}", counted(cluster.nodes().count(), "stall"), counted(cluster.pods().count(), "tray"))
}

/// `a`, `a and b`, `a, b and c`; a long list is cut short.
pub fn listed<T: AsRef<str>>(items: &[T]) -> String {
    let words: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match words[..] {
        [] => String::new(),
        [only] => only.into(),
        [first, second, third, _, _, ..] => format!("{first}, {second}, {third} and {} more", words.len() - 3),
        [ref most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
