//! FailedScheduling messages, in the wording of any version, part by part.

use super::At;
use crate::api::{Key, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SchedulingEvent {
    pub at: At,
    /// The namespace is empty if the text gives none.
    pub pod: Option<Key>,
    /// The 5 of `0/5 nodes are available`.
    pub nodes: Option<usize>,
    /// Without what follows `preemption:`, which adds no nodes and no cause.
    pub parts: Vec<Part>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// How many nodes. `None` for a cause that is the pod's own, such as an unbound claim.
    pub count: Option<usize>,
    pub cause: Cause,
    /// The scheduler's words, without the count.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// With its key and value, in the versions that name them. The effect is never given.
    Taint(Option<(Text, Text)>),
    Cordoned,
    /// The node selector or node affinity.
    Selector,
    /// Too little of this resource; `pods` for `Too many pods`.
    Insufficient(Text),
    Spread,
    SpreadLabelMissing,
    PodAffinity,
    PodAntiAffinity,
    Ports,
    /// Not ready, or under pressure, as old versions say it.
    NodeCondition,
    /// A claim that is unbound, missing or being deleted.
    Claim,
    VolumeAffinity,
    /// Any other matter of volumes.
    Volume,
    NoNodes,
    Other,
}

/// What a message says, or `None` if it is not the scheduler's.
pub fn parse(message: &str, at: At, pod: Option<Key>) -> Option<SchedulingEvent> {
    let message = message.split_whitespace().collect::<Vec<_>>().join(" ");
    let lower = message.to_ascii_lowercase();
    let (nodes, start, list) = match HEADS.iter().find_map(|head| lower.find(head).map(|start| (start, head.len()))) {
        Some((head, length)) => {
            let start = lower[..head].trim_end_matches(|c: char| c.is_ascii_digit() || c == '/').len();
            (lower[start..head].split_once('/').and_then(|(_, all)| all.parse().ok()), start, head + length)
        }
        None => (None, 0, 0),
    };
    let end = TAILS.iter().filter_map(|tail| lower[list..].find(tail)).min().map_or(lower.len(), |end| list + end);
    let parts: Vec<Part> = pieces(&message[list..end]).iter().map(|piece| part(piece)).collect();
    let is_ours = list > 0 || parts.iter().any(|part| part.cause != Cause::Other);
    is_ours.then(|| SchedulingEvent { at, pod, nodes, parts, message: message[start..].to_string() })
}

/// What comes just before the list of causes.
pub const HEADS: [&str; 3] =
    [" nodes are available", "no nodes are available that match all of the", "pod didn't trigger scale-up"];
const TAILS: [&str; 3] = ["preemption:", "no new claims to deallocate", "still not schedulable"];

/// Splits at the commas and full stops that end a cause.
fn pieces(list: &str) -> Vec<String> {
    let list = list.split_once("predicates:").map_or(list, |(_, rest)| rest);
    let mut pieces: Vec<String> = Vec::new();
    for piece in list.split(", ").flat_map(|piece| piece.split(". ")) {
        let piece = piece.trim_matches([' ', '.', ',', ':', '\'']);
        match pieces.last_mut() {
            Some(last) if piece.to_ascii_lowercase().starts_with("that the pod") => *last += &format!(", {piece}"),
            _ if piece.chars().any(char::is_alphabetic) => pieces.push(piece.into()),
            _ => {}
        }
    }
    pieces
}

fn part(piece: &str) -> Part {
    let leading = || piece.split_once(' ').and_then(|(count, text)| Some((count.parse().ok()?, text)));
    // Before 1.8 the count came last: `Insufficient cpu (3)`.
    let trailing = || piece.strip_suffix(')')?.rsplit_once(" (").and_then(|(text, n)| Some((n.parse().ok()?, text)));
    let (count, text) = leading().or_else(trailing).map_or((None, piece), |(count, text)| (Some(count), text));
    Part { count, cause: cause(text), text: text.into() }
}

fn cause(text: &str) -> Cause {
    let lower = text.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    match () {
        () if has(&["taint"]) => {
            let named = text.split_once('{').and_then(|(_, rest)| rest.split_once('}')?.0.split_once(':'));
            Cause::Taint(named.map(|(key, value)| (key.trim().into(), value.trim().into())))
        }
        () if lower.starts_with("insufficient ") => Cause::Insufficient(text["insufficient ".len()..].into()),
        () if has(&["too many pods"]) => Cause::Insufficient("pods".into()),
        () if has(&["unschedulable"]) => Cause::Cordoned,
        () if has(&["volume node affinity", "volume's node affinity", "volume zone", "volumezone"]) => {
            Cause::VolumeAffinity
        }
        () if has(&["persistentvolumeclaim"]) => Cause::Claim,
        () if has(&["volume", "free storage", "available disk"]) => Cause::Volume,
        () if has(&["missing required label"]) => Cause::SpreadLabelMissing,
        () if has(&["topology spread"]) => Cause::Spread,
        () if has(&["anti-affinity"]) => Cause::PodAntiAffinity,
        () if has(&["pod affinity", "interpodaffinity"]) => Cause::PodAffinity,
        () if has(&["node affinity", "node selector", "nodeselector", "[nodeaffinity]"]) => Cause::Selector,
        () if has(&["free ports", "hostports"]) => Cause::Ports,
        () if has(&["not ready", "notready", "pressure", "out of disk", "unavailable network"]) => Cause::NodeCondition,
        () if has(&["no nodes available"]) => Cause::NoNodes,
        () => Cause::Other,
    }
}
