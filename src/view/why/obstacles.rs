//! The nodes that refuse a pod, grouped by their reasons, and the sentence about those that came closest.

use super::picture::{NodeGroup, Symbol, Tone};
use crate::{
    api::{Node, Pod, Taint, Text, UNSCHEDULABLE, near_miss::NearMiss},
    doctor::taints::{Purpose, purpose},
    scheduler::{Cycle, Refusal, Shortage, Verdict},
    text::{Message, msg},
    wording::{self, amount},
};

/// Nodes that refuse the pod for the same reasons.
pub struct Obstacle<'a> {
    nodes: Vec<&'a Text>,
    /// Of these nodes, the one with the most room. The figures are its own.
    closest: &'a Node,
    /// The hardest to overcome is first.
    refusals: Vec<&'a Refusal>,
    distance: u32,
}

/// The obstacles, from the nearest miss to the farthest.
pub fn obstacles<'a>(cycle: &'a Cycle, verdict: &'a Verdict) -> Vec<Obstacle<'a>> {
    let pod = cycle.pod;
    let mut all: Vec<Obstacle> = Vec::new();
    for judged in &verdict.nodes {
        let Some(node) = cycle.snapshot.node(&judged.name).map(|info| &*info.node) else { continue };
        let mut refusals: Vec<&Refusal> = judged.refusals().filter(|one| !repeats_cordon(node, one)).collect();
        let hardest = (0..refusals.len()).rev().max_by_key(|at| distance(pod, node, refusals[*at]));
        let Some(hardest) = hardest else { continue };
        refusals.swap(0, hardest);
        let distance = refusals.iter().map(|refusal| distance(pod, node, refusal)).sum();
        match all.iter_mut().find(|known| is_alike(known.refusals[0], refusals[0])) {
            Some(known) => {
                known.nodes.push(&judged.name);
                if (distance, -room(refusals[0])) < (known.distance, -room(known.refusals[0])) {
                    (known.closest, known.refusals, known.distance) = (node, refusals, distance);
                }
            }
            None => all.push(Obstacle { nodes: vec![&judged.name], closest: node, refusals, distance }),
        }
    }
    // Without a sort, which would add kilobytes to the download.
    let mut ordered: Vec<Obstacle> = Vec::new();
    for obstacle in all {
        ordered.insert(ordered.partition_point(|other| other.distance <= obstacle.distance), obstacle);
    }
    ordered
}

/// A cordoned node also has a taint that says so.
fn repeats_cordon(node: &Node, refusal: &Refusal) -> bool {
    matches!(refusal, Refusal::Taints(all) if node.unschedulable && all.iter().all(|one| &*one.key == UNSCHEDULABLE))
}

/// How unlikely it is that the pod was meant for a node that refuses it in this way.
fn distance(pod: &Pod, node: &Node, refusal: &Refusal) -> u32 {
    match refusal {
        Refusal::Taints(all) if near_miss(pod, node, all).is_some() => 1,
        Refusal::Taints(all) if all.iter().any(|taint| purpose(&taint.key) == Purpose::System) => 5,
        Refusal::Taints(_) => 3,
        Refusal::Shortages(all) if all.iter().any(|one| one.requested > one.allocatable) => 4,
        // A volume does not move, so the nodes that can reach it came closer.
        Refusal::Volumes(all) if all.iter().any(|one| !one.is_on_every_node() && !one.preemption_might_help()) => 50,
        Refusal::NodeAffinity | Refusal::NotNamed => 100,
        _ => 2,
    }
}

fn is_alike(a: &Refusal, b: &Refusal) -> bool {
    match (a, b) {
        (Refusal::Shortages(a), Refusal::Shortages(b)) => scarcest(a).resource == scarcest(b).resource,
        (Refusal::Skew { topology_key: a, .. }, Refusal::Skew { topology_key: b, .. }) => a == b,
        _ => a == b,
    }
}

/// A resource that the node lacks altogether, or else the first that is short.
fn scarcest(all: &[Shortage]) -> &Shortage {
    all.iter().find(|one| one.allocatable == 0).unwrap_or(&all[0])
}

fn room(refusal: &Refusal) -> i64 {
    match refusal {
        Refusal::Shortages(all) => scarcest(all).allocatable.saturating_sub(scarcest(all).used).max(0),
        Refusal::Skew { count, .. } => -count,
        _ => 0,
    }
}

fn near_miss<'a>(pod: &Pod, node: &Node, taints: &'a [Taint]) -> Option<(&'a Taint, NearMiss)> {
    taints.iter().find_map(|taint| Some((taint, NearMiss::find(&pod.spec.tolerations, taint, &node.taints)?)))
}

/// The sentence that names why no node takes the pod.
pub fn cause(cycle: &Cycle, verdict: &Verdict, obstacles: &[Obstacle]) -> Message {
    match obstacles {
        [nearest, others @ ..] if verdict.feasible().next().is_none() => {
            let rest = match others {
                [] => None,
                // The volume is why the nearest nodes are the only hope, so it is named.
                [only] if matches!(only.refusals[0], Refusal::Volumes(_)) => Some(only.sentence(cycle)),
                _ => Some(msg!("why-others-refuse")),
            };
            nearest.sentence(cycle).then(rest.unwrap_or_default())
        }
        _ => wording::why_no_node_fits(verdict),
    }
}

impl Obstacle<'_> {
    fn sentence(&self, cycle: &Cycle) -> Message {
        let pod = cycle.pod;
        let nodes = wording::node_list(&self.names());
        match self.refusals[0] {
            Refusal::Taints(taints) => match near_miss(pod, self.closest, taints) {
                Some((taint, miss)) => {
                    let (field, written, wanted) = miss.contrast(taint);
                    msg!("why-cause-near-miss", nodes, field, written, wanted)
                }
                None => msg!("why-cause-taint", nodes, taints = Message::list(taints)),
            },
            Refusal::NodeAffinity | Refusal::NotNamed => match self.label_that_all_lack(cycle) {
                Some(label) => msg!("why-cause-label", label),
                None => msg!("why-cause-selector", nodes),
            },
            Refusal::Shortages(all) if &*scarcest(all).resource != "pods" => {
                let Shortage { resource, requested, .. } = scarcest(all);
                let free = amount(resource, room(self.refusals[0]));
                let node = self.closest.name();
                msg!("why-cause-resources", resource, requested = amount(resource, *requested), node, free)
            }
            Refusal::Skew { topology_key, min, .. } => {
                let sums = cycle.spread_counts();
                let sum = sums.iter().find(|sum| sum.constraint.hard && sum.constraint.topology_key == *topology_key);
                match sum {
                    Some(sum) if !sum.has_enough_domains => {
                        msg!("why-cause-min-domains", wanted = sum.constraint.min_domains, count = sum.domains.len())
                    }
                    _ => {
                        let emptiest = sum.and_then(|sum| sum.domains.iter().find(|domain| domain.count == *min));
                        msg!("why-cause-skew", nodes, domain = emptiest.map_or("", |domain| &domain.name), min)
                    }
                }
            }
            other => wording::summary(other, &self.nodes.iter().map(|name| &***name).collect::<Vec<_>>()),
        }
    }

    fn names(&self) -> Vec<Text> {
        self.nodes.iter().copied().cloned().collect()
    }

    /// A label of the pod's `nodeSelector` that none of these nodes has.
    fn label_that_all_lack(&self, cycle: &Cycle) -> Option<String> {
        let nodes = || self.nodes.iter().filter_map(|name| cycle.snapshot.node(name));
        let mut wanted = cycle.pod.spec.node_rules.selector.0.iter();
        wanted.find(|one| !nodes().any(|info| one.holds_for(info.node.label(&one.key)))).map(ToString::to_string)
    }

    pub fn group(&self, cycle: &Cycle) -> NodeGroup {
        let refusal = self.refusals[0];
        let (symbol, detail) = match refusal {
            Refusal::Taints(taints) => {
                let taint = near_miss(cycle.pod, self.closest, taints).map_or(&taints[0], |(taint, _)| taint);
                (Symbol::Taint(taint.clone()), taint_label(taint))
            }
            Refusal::NodeAffinity | Refusal::NotNamed => {
                let label = self.label_that_all_lack(cycle).map(|label| msg!("why-picture-lacks", label));
                (Symbol::Selector, label.unwrap_or_default())
            }
            Refusal::MissingTopologyLabel(label) => (Symbol::Selector, msg!("why-picture-lacks", label)),
            Refusal::Shortages(all) => {
                let Shortage { resource, requested, used, allocatable } = scarcest(all);
                let needed = i128::from(*used) + i128::from(*requested);
                let percent = |part: i64| (i128::from(part) * 100 / needed.max(1)).clamp(0, 100) as i64;
                let free = amount(resource, room(refusal));
                let detail = msg!("why-picture-free", resource, free, count = self.nodes.len());
                (Symbol::Full { used: percent(*used), allocatable: percent(*allocatable) }, detail)
            }
            Refusal::Skew { count, own, min, max_skew, .. } => {
                let (count, limit) = (count + own, min.saturating_add(*max_skew));
                (Symbol::Stack { count, limit }, msg!("why-picture-skew", count, limit))
            }
            Refusal::Volumes(all) => (Symbol::Volume, Message::list(all.iter().map(|one| &one.name))),
            Refusal::Unschedulable => (Symbol::Cordon, Message::default()),
            Refusal::PodAntiAffinity | Refusal::ExistingAntiAffinity => (Symbol::Apart, Message::default()),
            _ => (Symbol::Refused, Message::default()),
        };
        NodeGroup { symbol, detail, ..NodeGroup::new(&self.names(), Tone::Refused, wording::headline(refusal)) }
    }
}

/// Without the effect, which is drawn, and without the key's prefix.
pub fn taint_label(taint: &Taint) -> Message {
    Message::verbatim(crate::board::short_label(&taint.pair()))
}
