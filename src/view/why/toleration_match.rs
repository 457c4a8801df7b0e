//! A key held beside a lock, field by field.

use crate::{
    api::{Effect, Node, Pod, Taint, Text, Toleration},
    cluster::{Cause, Ending},
    scheduler::{Refusal, Verdict},
    wording::listed,
};

const MAX_TAINTS: usize = 3;
/// Below this likeness of their `key` fields, a key is taken to be meant for another lock.
const MIN_LIKENESS: f64 = 0.6;

/// A text in runs, each with whether it differs from the other side.
pub type Marked = Vec<(String, bool)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fitting {
    pub caption: String,
    /// The field, the lock's side, the key's side and whether they agree. Empty if no key comes near.
    pub rows: Vec<(&'static str, Marked, Marked, bool)>,
    pub taint: Taint,
}

/// First the locks of the stalls that have least else against the tray, and of those the near misses.
pub fn for_waiting(verdict: &Verdict, pod: &Pod) -> Vec<Fitting> {
    let mut taints: Vec<(&Taint, usize, Vec<&Text>)> = Vec::new();
    for node in &verdict.nodes {
        let barring =
            node.refusals().filter_map(|refusal| if let Refusal::Taints(all) = refusal { Some(all) } else { None });
        for taint in barring.flatten() {
            let rank = 2 * node.refusals().count() + usize::from(nearest(&pod.spec.tolerations, taint).is_none());
            match taints.iter_mut().find(|(known, ..)| *known == taint) {
                Some((_, best, nodes)) => {
                    *best = rank.min(*best);
                    nodes.push(&node.name);
                }
                None => taints.push((taint, rank, vec![&node.name])),
            }
        }
    }
    let mut fittings = Vec::new();
    while let Some(at) = (0..taints.len()).min_by_key(|at| taints[*at].1).filter(|_| fittings.len() < MAX_TAINTS) {
        let (taint, _, nodes) = taints.remove(at);
        fittings.push(Fitting::of(pod, taint, &listed(&nodes)));
    }
    fittings
}

/// The locks that can evict come first. A NoSchedule lock that the tray cannot open has no say over it.
pub fn for_placed(node: &Node, pod: &Pod) -> Vec<Fitting> {
    let (evicting, others): (Vec<&Taint>, Vec<&Taint>) =
        node.taints.iter().partition(|taint| taint.effect == Effect::NoExecute);
    let fitting = |taint: &Taint| match taint.effect {
        Effect::NoSchedule if !taint.is_tolerated_by(&pod.spec.tolerations) => {
            Fitting { caption: "A lock that bars only new trays".into(), rows: Vec::new(), taint: taint.clone() }
        }
        _ => Fitting::of(pod, taint, node.name()),
    };
    evicting.into_iter().chain(others).take(MAX_TAINTS).map(fitting).collect()
}

pub fn for_ending(ending: &Ending) -> Vec<Fitting> {
    let Cause::Taint { taint, .. } = &ending.cause else { return Vec::new() };
    vec![Fitting::of(&ending.pod, taint, ending.pod.node.as_deref().unwrap_or_default())]
}

/// The first key that opens the lock, or else the one that seems meant for it.
fn nearest<'a>(keys: &'a [Toleration], taint: &Taint) -> Option<&'a Toleration> {
    let likeness = |key: &Toleration| {
        let (own, wanted) = (key.key.to_lowercase(), taint.key.to_lowercase());
        let [own_name, wanted_name] = [&own, &wanted].map(|text| text.rsplit('/').next().unwrap_or_default());
        // The keys that every pod is given share a long prefix with the system's other locks.
        let is_other_system_key = own.starts_with("node.kubernetes.io/") && own != wanted;
        let names = if own.is_empty() { 1.0 } else { strsim::normalized_levenshtein(own_name, wanted_name) };
        let is_valued_alike = key.value.as_ref().is_some_and(|value| !value.is_empty() && *value == taint.value);
        let score = names + if is_valued_alike { MIN_LIKENESS } else { 0.0 };
        (score >= MIN_LIKENESS && !is_other_system_key).then_some((score * 100.0) as i64 + i64::from(own == wanted))
    };
    let near = keys.iter().filter(|key| likeness(key).is_some()).max_by_key(|key| likeness(key));
    keys.iter().find(|key| key.tolerates(taint)).or(near)
}

impl Fitting {
    fn of(pod: &Pod, taint: &Taint, nodes: &str) -> Fitting {
        let row = |field, own: &str, offered: Option<&str>| match offered {
            None => (field, shown(own, own), vec![("(any)".into(), false)], true),
            Some(offered) if field == "effect" => {
                (field, vec![(own.into(), own != offered)], vec![(offered.into(), own != offered)], own == offered)
            }
            Some(offered) => (field, shown(own, offered), shown(offered, own), own == offered),
        };
        let rows = nearest(&pod.spec.tolerations, taint).map(|key| {
            vec![
                row("key", &taint.key, Some(&*key.key).filter(|key| !key.is_empty())),
                row("value", &taint.value, key.value.as_deref()),
                row("effect", taint.effect.name(), key.effect.map(|effect| effect.name())),
            ]
        });
        Fitting { caption: format!("The lock on {nodes}"), rows: rows.unwrap_or_default(), taint: taint.clone() }
    }
}

/// The text, with the characters marked that the other lacks at that place.
fn shown(text: &str, other: &str) -> Marked {
    if text.is_empty() {
        return vec![("(empty)".into(), !other.is_empty())];
    }
    let (own, other): (Vec<char>, Vec<char>) = (text.chars().collect(), other.chars().collect());
    let head = own.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let tail = own[head..].iter().rev().zip(other[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let differs = |at: usize| {
        if own.len() == other.len() { own[at] != other[at] } else { (head..own.len() - tail).contains(&at) }
    };
    let mut runs: Marked = Vec::new();
    for (at, letter) in own.iter().enumerate() {
        match runs.last_mut().filter(|(_, marked)| *marked == differs(at)) {
            Some((run, _)) => run.push(*letter),
            None => runs.push((letter.to_string(), differs(at))),
        }
    }
    runs
}
