//! A toleration compared with a taint, field by field.

use crate::{
    api::{Effect, Node, Pod, Taint, Text, Toleration},
    cluster::{Cause, Ending},
    old_wording::listed,
    scheduler::{Refusal, Verdict},
};

const MAX_TAINTS: usize = 3;
/// If their `key` fields are less similar than this, a toleration is assumed to be meant for another taint.
const MIN_SIMILARITY: f64 = 0.6;

/// A text in pieces, each with whether it differs from the text that it is compared with.
pub type MarkedText = Vec<(String, bool)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TolerationMatch {
    pub caption: String,
    /// The field, its value in the taint and in the toleration, and whether they match. Empty if no toleration
    /// is similar to the taint.
    pub rows: Vec<(&'static str, MarkedText, MarkedText, bool)>,
    pub taint: Taint,
}

/// The taints that keep a Pending pod out. Those of the nodes with the fewest failed filters come first, and among
/// them those that the pod almost tolerates.
pub fn for_waiting(verdict: &Verdict, pod: &Pod) -> Vec<TolerationMatch> {
    let mut taints: Vec<(&Taint, usize, Vec<&Text>)> = Vec::new();
    for node in &verdict.nodes {
        let untolerated =
            node.refusals().filter_map(|refusal| if let Refusal::Taints(all) = refusal { Some(all) } else { None });
        for taint in untolerated.flatten() {
            let rank =
                2 * node.refusals().count() + usize::from(closest_toleration(&pod.spec.tolerations, taint).is_none());
            match taints.iter_mut().find(|(known, ..)| *known == taint) {
                Some((_, best, nodes)) => {
                    *best = rank.min(*best);
                    nodes.push(&node.name);
                }
                None => taints.push((taint, rank, vec![&node.name])),
            }
        }
    }
    let mut toleration_matches = Vec::new();
    while toleration_matches.len() < MAX_TAINTS {
        let Some(at) = (0..taints.len()).min_by_key(|at| taints[*at].1) else { break };
        let (taint, _, nodes) = taints.remove(at);
        toleration_matches.push(TolerationMatch::of(pod, taint, &listed(&nodes)));
    }
    toleration_matches
}

/// NoExecute taints come first. A NoSchedule taint does not affect a pod that is on the node already.
pub fn for_placed(node: &Node, pod: &Pod) -> Vec<TolerationMatch> {
    let (evicting, others): (Vec<&Taint>, Vec<&Taint>) =
        node.taints.iter().partition(|taint| taint.effect == Effect::NoExecute);
    let compare = |taint: &Taint| match taint.effect {
        Effect::NoSchedule if !taint.is_tolerated_by(&pod.spec.tolerations) => TolerationMatch {
            caption: "A lock that bars only new trays".into(),
            rows: Vec::new(),
            taint: taint.clone(),
        },
        _ => TolerationMatch::of(pod, taint, node.name()),
    };
    evicting.into_iter().chain(others).take(MAX_TAINTS).map(compare).collect()
}

pub fn for_ending(ending: &Ending) -> Vec<TolerationMatch> {
    let Cause::Taint { taint, .. } = &ending.cause else { return Vec::new() };
    vec![TolerationMatch::of(&ending.pod, taint, ending.pod.node.as_deref().unwrap_or_default())]
}

/// The first toleration that matches the taint, or else the one that seems meant for it.
fn closest_toleration<'a>(tolerations: &'a [Toleration], taint: &Taint) -> Option<&'a Toleration> {
    if let Some(matching) = tolerations.iter().find(|toleration| toleration.tolerates(taint)) {
        return Some(matching);
    }
    let scored = tolerations.iter().filter_map(|toleration| Some((toleration, similarity(toleration, taint)?)));
    scored.max_by_key(|(_, score)| *score).map(|(toleration, _)| toleration)
}

/// Higher is more similar. `None` if the toleration seems meant for another taint.
fn similarity(toleration: &Toleration, taint: &Taint) -> Option<i64> {
    let toleration_key = toleration.key.to_lowercase();
    let taint_key = taint.key.to_lowercase();
    // The default tolerations share a long prefix with Kubernetes' other built-in taints.
    if toleration_key.starts_with("node.kubernetes.io/") && toleration_key != taint_key {
        return None;
    }
    let [toleration_name, taint_name] =
        [&toleration_key, &taint_key].map(|key| key.rsplit('/').next().unwrap_or_default());
    let mut score =
        if toleration_key.is_empty() { 1.0 } else { strsim::normalized_levenshtein(toleration_name, taint_name) };
    if toleration.value.as_ref().is_some_and(|value| !value.is_empty() && *value == taint.value) {
        score += MIN_SIMILARITY;
    }
    (score >= MIN_SIMILARITY).then_some((score * 100.0) as i64 + i64::from(toleration_key == taint_key))
}

impl TolerationMatch {
    fn of(pod: &Pod, taint: &Taint, nodes: &str) -> TolerationMatch {
        let row = |field, own: &str, offered: Option<&str>| match offered {
            None => (field, mark_differences(own, own), vec![("(any)".into(), false)], true),
            Some(offered) if field == "effect" => {
                (field, vec![(own.into(), own != offered)], vec![(offered.into(), own != offered)], own == offered)
            }
            Some(offered) => (field, mark_differences(own, offered), mark_differences(offered, own), own == offered),
        };
        let rows = closest_toleration(&pod.spec.tolerations, taint).map(|toleration| {
            vec![
                row("key", &taint.key, Some(&*toleration.key).filter(|key| !key.is_empty())),
                row("value", &taint.value, toleration.value.as_deref()),
                row("effect", taint.effect.name(), toleration.effect.map(|effect| effect.name())),
            ]
        });
        TolerationMatch {
            caption: format!("The lock on {nodes}"),
            rows: rows.unwrap_or_default(),
            taint: taint.clone(),
        }
    }
}

/// Marks the characters of `text` that differ from `other`.
fn mark_differences(text: &str, other: &str) -> MarkedText {
    if text.is_empty() {
        return vec![("(empty)".into(), !other.is_empty())];
    }
    let (own, other): (Vec<char>, Vec<char>) = (text.chars().collect(), other.chars().collect());
    let head = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let tail = own[head..].iter().rev().zip(other[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let differs = |at: usize| {
        if own.len() == other.len() { own[at] != other[at] } else { (head..own.len() - tail).contains(&at) }
    };
    let mut runs: MarkedText = Vec::new();
    for (at, letter) in own.iter().enumerate() {
        match runs.last_mut().filter(|(_, marked)| *marked == differs(at)) {
            Some((run, _)) => run.push(*letter),
            None => runs.push((letter.to_string(), differs(at))),
        }
    }
    runs
}
