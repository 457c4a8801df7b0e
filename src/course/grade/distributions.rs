//! How waiting pods can be distributed over topology domains: what the rules allow, and what the scheduler does.

use std::{collections::BTreeMap, sync::Arc};

use super::answers::Judged;
use crate::{
    api::{Pod, Text},
    cluster::{Action, Cluster},
    course::{Problem, format::limits::try_with_budget, play::script::sorted_by_rank},
    scheduler::Decision,
    task::budget,
    text::{Message, msg},
    wording,
};

/// More splits would not fit on a screen, and their number grows fast.
const MAX_SPLITS: usize = 40;
const MAX_STATES: usize = 2_000;

pub struct Domain {
    pub name: Text,
    pub nodes: Vec<Text>,
}

/// Groups the nodes by their value of the label `by`. Without a label, each node is a domain, in the board's order.
pub fn domains(cluster: &Cluster, by: Option<&str>) -> Vec<Domain> {
    let mut domains: Vec<Domain> = Vec::new();
    for node in cluster.snapshot().nodes().iter().map(|info| &info.node) {
        let Some(name) = by.map_or(Some(&**node.name()), |label| node.label(label)) else { continue };
        let position = match by {
            Some(_) => domains.binary_search_by(|domain| (*domain.name).cmp(name)),
            None => Err(domains.len()),
        };
        match position {
            Ok(index) => domains[index].nodes.push(node.name().clone()),
            Err(index) => domains.insert(index, Domain { name: name.into(), nodes: vec![node.name().clone()] }),
        }
    }
    domains
}

/// The waiting pods, in the order in which the scheduler takes them.
pub fn waiting(cluster: &Cluster) -> Vec<Arc<Pod>> {
    let pods = cluster.pods().filter(|pod| pod.is_waiting()).collect();
    sorted_by_rank(pods, |pod| (-pod.spec.priority, pod.meta.created, pod.order.created))
}

/// A cluster that has some counts of pods, or why those counts cannot be reached.
type State = Result<Cluster, Message>;
/// The state for each list of pod counts, with one count per node.
type States = BTreeMap<Vec<usize>, State>;
/// A count of pods for each domain, and whether the rules allow it.
pub type Split = Judged<Vec<usize>>;

/// The pods to distribute, and the nodes in the order of their domains.
struct Layout {
    domains: Vec<Domain>,
    nodes: Vec<Text>,
    pods: Vec<Arc<Pod>>,
}

impl Layout {
    fn of(cluster: &Cluster, by: Option<&str>) -> Result<Layout, Problem> {
        let domains = domains(cluster, by);
        let pods = waiting(cluster);
        if pods.is_empty() || domains.len() < 2 {
            return Err(msg!("lint-nothing-to-split").into());
        }
        Ok(Layout { nodes: domains.iter().flat_map(|domain| domain.nodes.clone()).collect(), domains, pods })
    }

    fn by_domain(&self, counts: &[usize]) -> Vec<usize> {
        let mut counts = counts.iter();
        self.domains.iter().map(|domain| counts.by_ref().take(domain.nodes.len()).sum()).collect()
    }
}

fn with_pod_placed(cluster: &Cluster, pod: &Pod, node: &Text) -> State {
    let mut copy = cluster.clone();
    match copy.apply(Action::Place(pod.key().clone(), node.clone())) {
        Ok(_) => Ok(copy),
        Err(_) => {
            let (_, why) = wording::fit(cluster, &cluster.verdict(pod), pod, node);
            Err(msg!("course-node-refuses", node).then(why))
        }
    }
}

fn incremented(counts: &[usize], index: usize) -> Vec<usize> {
    counts.iter().enumerate().map(|(own, count)| count + usize::from(own == index)).collect()
}

/// Prefers a state that was reached. Among refusals, prefers one of the pod placed last (`is_latest`).
fn record_state(states: &mut States, counts: Vec<usize>, state: State, is_latest: bool) {
    if states.get(&counts).is_none_or(|known| known.is_err() && (state.is_ok() || is_latest)) {
        states.insert(counts, state);
    }
}

fn too_many(max: usize) -> Problem {
    msg!("lint-limit-splits", max).into()
}

/// Every distribution of the waiting pods over the domains, and whether some order of placements reaches it.
pub fn splits(cluster: &Cluster, by: Option<&str>) -> Result<Vec<Split>, Problem> {
    let all = try_with_budget(|| all_splits(&Layout::of(cluster, by)?, cluster))?;
    if all.len() > MAX_SPLITS { Err(too_many(MAX_SPLITS)) } else { Ok(all) }
}

fn all_splits(layout: &Layout, cluster: &Cluster) -> Result<Vec<Split>, Problem> {
    let mut reached = States::from([(vec![0; layout.nodes.len()], Ok(cluster.clone()))]);
    for pod in &layout.pods {
        let mut next = States::new();
        for (counts, state) in &reached {
            for (index, node) in layout.nodes.iter().enumerate() {
                let after =
                    state.as_ref().map_err(Message::clone).and_then(|cluster| with_pod_placed(cluster, pod, node));
                record_state(&mut next, incremented(counts, index), after, state.is_ok());
            }
            budget::spend(layout.nodes.len() * (layout.nodes.len() + layout.pods.len()));
            if next.len() > MAX_STATES || budget::is_spent() {
                return Err(too_many(MAX_STATES));
            }
        }
        reached = next;
    }
    let mut by_domain = States::new();
    for (counts, state) in reached {
        record_state(&mut by_domain, layout.by_domain(&counts), state, false);
    }
    let judge = |(subject, state): (Vec<usize>, State)| Judged {
        subject,
        allowed: state.is_ok(),
        why: state.err().unwrap_or_else(|| msg!("course-split-allowed")),
    };
    Ok(by_domain.into_iter().rev().map(judge).collect())
}

/// Tries every way to break each tie, until no waiting pod fits. Returns each final distribution with its cluster.
fn follow_scheduler(layout: &Layout, cluster: &Cluster) -> Result<States, Problem> {
    let mut open = States::from([(vec![0; layout.nodes.len()], Ok(cluster.clone()))]);
    let mut ends = States::new();
    while !open.is_empty() {
        for (counts, state) in std::mem::take(&mut open) {
            let cluster = state?;
            let next = waiting(&cluster).into_iter().find_map(|pod| match cluster.verdict(&pod).decision {
                Decision::Best(best) => Some((pod, best)),
                Decision::Failed(_) => None,
            });
            let Some((pod, best)) = next else {
                record_state(&mut ends, layout.by_domain(&counts), Ok(cluster), false);
                continue;
            };
            for node in &best {
                let index = layout.nodes.iter().position(|own| own == node).unwrap_or(usize::MAX);
                record_state(&mut open, incremented(&counts, index), with_pod_placed(&cluster, &pod, node), false);
            }
            budget::spend((best.len() + layout.pods.len()) * layout.nodes.len());
            if open.len() > MAX_STATES || budget::is_spent() {
                return Err(too_many(MAX_STATES));
            }
        }
    }
    Ok(ends)
}

/// Every distribution that the scheduler can end with, however ties are broken.
pub fn outcomes(cluster: &Cluster, by: Option<&str>) -> Result<Vec<Vec<usize>>, Problem> {
    Ok(try_with_budget(|| follow_scheduler(&Layout::of(cluster, by)?, cluster))?.into_keys().rev().collect())
}

pub fn written(counts: &[usize]) -> String {
    counts.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ")
}

/// Whether the scheduler can end with this distribution, and why.
pub fn judge_share(cluster: &Cluster, by: Option<&str>, guess: &[usize]) -> Result<(bool, Message), Problem> {
    let layout = Layout::of(cluster, by)?;
    let ends = try_with_budget(|| follow_scheduler(&layout, cluster))?;
    let all: Vec<String> = ends.keys().rev().map(|counts| written(counts)).collect();
    let domains = layout.domains.iter().map(|domain| &*domain.name).collect::<Vec<_>>().join(" · ");
    let truth = match &all[..] {
        [only] => msg!("course-share-only", counts = only, domains),
        _ => msg!("course-share-ties", counts = Message::list(&all), domains),
    };
    let total = |counts: &[usize]| counts.iter().sum::<usize>();
    let left_over = ends.values().flatten().find_map(|end| {
        let left = waiting(end);
        let why = wording::why_no_node_fits(&end.verdict(left.first()?));
        Some(msg!("course-share-must-wait", count = left.len(), total = layout.pods.len()).then(why))
    });
    let is_right = ends.contains_key(guess);
    let why = match left_over {
        Some(why) => why,
        None if is_right => Message::default(),
        None if total(guess) < layout.pods.len() => msg!("course-share-all-placed"),
        None => why_unreachable(&layout, cluster, guess),
    };
    Ok((is_right, truth.then(why)))
}

/// Either a filter forbids the guessed distribution, or the scores never lead to it.
fn why_unreachable(layout: &Layout, cluster: &Cluster, guess: &[usize]) -> Message {
    let splits = try_with_budget(|| all_splits(layout, cluster)).unwrap_or_default();
    match splits.iter().find(|split| split.subject == guess) {
        Some(split) if !split.allowed => msg!("course-share-refused", refusal = &split.why),
        _ => msg!("course-share-outscored"),
    }
}
