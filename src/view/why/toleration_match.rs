//! A toleration compared with a taint, field by field.

use crate::{
    api::{Effect, Node, Pod, Taint, Text, Toleration, near_miss::NearMiss},
    cluster::{Cause, Cluster, Ending},
    scheduler::{Refusal, Verdict},
    text::{Message, msg},
};

const MAX_TAINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TolerationMatch {
    pub caption: Message,
    /// Empty if no toleration seems meant for the taint.
    pub fields: Vec<FieldMatch>,
    pub taint: Taint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldMatch {
    /// As it is written in YAML.
    pub name: &'static str,
    pub in_taint: Vec<Piece>,
    pub in_toleration: Vec<Piece>,
    pub is_match: bool,
}

/// A piece of a field's value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub text: Message,
    /// Whether the other value has something else here.
    pub differs: bool,
}

/// A taint that a Pending pod does not tolerate.
struct Obstacle<'a> {
    taint: &'a Taint,
    nodes: Vec<&'a Text>,
    /// The fewest failed filters on any of the nodes.
    fewest_refusals: usize,
    near_miss: Option<Toleration>,
}

/// The taints that keep a Pending pod out. Those of the nodes with the fewest failed filters come first, and among
/// them those that the pod almost tolerates.
pub fn for_waiting(cluster: &Cluster, verdict: &Verdict, pod: &Pod) -> Vec<TolerationMatch> {
    let mut obstacles: Vec<Obstacle> = Vec::new();
    for node in &verdict.nodes {
        let refusals = node.refusals().count();
        let untolerated =
            node.refusals().filter_map(|refusal| if let Refusal::Taints(all) = refusal { Some(all) } else { None });
        for taint in untolerated.flatten() {
            if let Some(known) = obstacles.iter_mut().find(|known| known.taint == taint) {
                known.fewest_refusals = known.fewest_refusals.min(refusals);
                known.nodes.push(&node.name);
            } else {
                let near_miss = toleration_for(pod, taint, taints_on(cluster, &node.name));
                obstacles.push(Obstacle { taint, nodes: vec![&node.name], fewest_refusals: refusals, near_miss });
            }
        }
    }
    let mut toleration_matches = Vec::new();
    while toleration_matches.len() < MAX_TAINTS {
        let rank = |at: &usize| (obstacles[*at].fewest_refusals, obstacles[*at].near_miss.is_none());
        let Some(at) = (0..obstacles.len()).min_by_key(rank) else { break };
        let Obstacle { taint, nodes, near_miss, .. } = obstacles.remove(at);
        toleration_matches.push(TolerationMatch::of(taint, near_miss, Message::list(nodes)));
    }
    toleration_matches
}

/// NoExecute taints come first. A NoSchedule taint does not affect a pod that is on the node already.
pub fn for_placed(node: &Node, pod: &Pod) -> Vec<TolerationMatch> {
    let (evicting, others): (Vec<&Taint>, Vec<&Taint>) =
        node.taints.iter().partition(|taint| taint.effect == Effect::NoExecute);
    let compare = |taint: &Taint| match taint.effect {
        Effect::NoSchedule if !taint.is_tolerated_by(&pod.spec.tolerations) => {
            TolerationMatch { caption: msg!("why-match-only-new-pods"), fields: Vec::new(), taint: taint.clone() }
        }
        _ => TolerationMatch::of(taint, toleration_for(pod, taint, &node.taints), Message::verbatim(node.name())),
    };
    evicting.into_iter().chain(others).take(MAX_TAINTS).map(compare).collect()
}

pub fn for_ending(cluster: &Cluster, ending: &Ending) -> Vec<TolerationMatch> {
    let Cause::Taint { taint, .. } = &ending.cause else { return Vec::new() };
    let node = ending.pod.node.as_deref().unwrap_or_default();
    let toleration = toleration_for(&ending.pod, taint, taints_on(cluster, node));
    vec![TolerationMatch::of(taint, toleration, Message::verbatim(node))]
}

fn taints_on<'a>(cluster: &'a Cluster, node: &str) -> &'a [Taint] {
    cluster.node(node).map_or(&[], |node| &node.taints)
}

/// The first toleration that matches the taint, or else the one that seems meant for it.
fn toleration_for(pod: &Pod, taint: &Taint, node_taints: &[Taint]) -> Option<Toleration> {
    let tolerations = &pod.spec.tolerations;
    if let Some(matching) = tolerations.iter().find(|toleration| toleration.tolerates(taint)) {
        return Some(matching.clone());
    }
    NearMiss::find(tolerations, taint, node_taints).map(|miss| miss.toleration)
}

impl TolerationMatch {
    fn of(taint: &Taint, toleration: Option<Toleration>, nodes: Message) -> TolerationMatch {
        let mut fields = Vec::new();
        if let Some(toleration) = toleration {
            let key = if toleration.key.is_empty() { None } else { Some(&*toleration.key) };
            fields = vec![
                FieldMatch::of("key", &taint.key, key, mark_characters),
                FieldMatch::of("value", &taint.value, toleration.value.as_deref(), mark_characters),
                FieldMatch::of("effect", taint.effect.name(), toleration.effect.map(Effect::name), mark_whole),
            ];
        }
        TolerationMatch { caption: msg!("why-match-caption", nodes), fields, taint: taint.clone() }
    }
}

impl FieldMatch {
    /// `tolerated` is `None` if the toleration takes any value.
    fn of(name: &'static str, value: &str, tolerated: Option<&str>, mark: fn(&str, &str) -> Vec<Piece>) -> FieldMatch {
        let Some(tolerated) = tolerated else {
            let any = Piece { text: msg!("why-value-any"), differs: false };
            return FieldMatch { name, in_taint: mark(value, value), in_toleration: vec![any], is_match: true };
        };
        FieldMatch {
            name,
            in_taint: mark(value, tolerated),
            in_toleration: mark(tolerated, value),
            is_match: value == tolerated,
        }
    }
}

fn mark_whole(text: &str, other: &str) -> Vec<Piece> {
    vec![Piece { text: Message::verbatim(text), differs: text != other }]
}

/// Marks the characters of `text` that differ from `other`.
fn mark_characters(text: &str, other: &str) -> Vec<Piece> {
    if text.is_empty() {
        return vec![Piece { text: msg!("why-value-empty"), differs: !other.is_empty() }];
    }
    let own: Vec<char> = text.chars().collect();
    let other: Vec<char> = other.chars().collect();
    let head = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let tail = own[head..].iter().rev().zip(other[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let differs = |at: usize| {
        if own.len() == other.len() { own[at] != other[at] } else { (head..own.len() - tail).contains(&at) }
    };
    let mut runs: Vec<(String, bool)> = Vec::new();
    for (at, letter) in own.iter().enumerate() {
        match runs.last_mut() {
            Some((run, is_marked)) if *is_marked == differs(at) => run.push(*letter),
            _ => runs.push((letter.to_string(), differs(at))),
        }
    }
    runs.into_iter().map(|(run, differs)| Piece { text: Message::verbatim(run), differs }).collect()
}
