//! How waiting pods can be shared among halls: what the rules allow, and what the scheduler does.

use std::{collections::BTreeMap, sync::Arc};

use super::answers::Judged;
use crate::{
    api::{Pod, Text},
    cluster::{Action, Cluster},
    course::{format::limits::bounded, play::script::in_order},
    scheduler::Decision,
    task::budget,
    wording,
};

/// More would not fit on a screen, and their number grows fast.
const MAX_SPLITS: usize = 40;
const MAX_STATES: usize = 2_000;

pub struct Domain {
    pub name: Text,
    pub nodes: Vec<Text>,
}

/// The nodes by their value of the label. Without a label, each node is a hall, in the order of the board.
pub fn domains(cluster: &Cluster, by: Option<&str>) -> Vec<Domain> {
    let mut domains: Vec<Domain> = Vec::new();
    for node in cluster.snapshot().nodes().iter().map(|info| &info.node) {
        let Some(name) = by.map_or(Some(&**node.name()), |label| node.label(label)) else { continue };
        match if by.is_some() {
            domains.binary_search_by(|domain| (*domain.name).cmp(name))
        } else {
            Err(domains.len())
        } {
            Ok(index) => domains[index].nodes.push(node.name().clone()),
            Err(index) => domains.insert(index, Domain { name: name.into(), nodes: vec![node.name().clone()] }),
        }
    }
    domains
}

/// In the order in which the scheduler takes them.
pub fn waiting(cluster: &Cluster) -> Vec<Arc<Pod>> {
    let pods = cluster.pods().filter(|pod| pod.is_waiting()).collect();
    in_order(pods, |pod| (-pod.spec.priority, pod.meta.created, pod.order.created))
}

/// The ways in which some of the pods can stand, by the number on each node.
type States = BTreeMap<Vec<usize>, Result<Cluster, String>>;

struct Table {
    domains: Vec<Domain>,
    nodes: Vec<Text>,
    pods: Vec<Arc<Pod>>,
}

impl Table {
    fn of(cluster: &Cluster, by: Option<&str>) -> Result<Table, String> {
        let (domains, pods) = (domains(cluster, by), waiting(cluster));
        if pods.is_empty() || domains.len() < 2 {
            return Err(
                "it needs two nodes or halls and some waiting pods; start the scene with: placing by-hand".into()
            );
        }
        Ok(Table { nodes: domains.iter().flat_map(|domain| domain.nodes.clone()).collect(), domains, pods })
    }

    fn by_domain(&self, counts: &[usize]) -> Vec<usize> {
        let mut counts = counts.iter();
        self.domains.iter().map(|domain| counts.by_ref().take(domain.nodes.len()).sum()).collect()
    }
}

fn placed(cluster: &Cluster, pod: &Pod, node: &Text) -> Result<Cluster, String> {
    let mut copy = cluster.clone();
    match copy.apply(Action::Place(pod.key().clone(), node.clone())) {
        Ok(_) => Ok(copy),
        Err(_) => Err(format!("{node} refuses. {}", wording::fit(cluster, &cluster.verdict(pod), pod, node).1)),
    }
}

fn one_more(counts: &[usize], index: usize) -> Vec<usize> {
    counts.iter().enumerate().map(|(own, count)| count + usize::from(own == index)).collect()
}

/// Keeps a way that works; failing that, the refusal that came latest on the way.
fn note(states: &mut States, counts: Vec<usize>, state: Result<Cluster, String>, is_latest: bool) {
    if states.get(&counts).is_none_or(|known| known.is_err() && (state.is_ok() || is_latest)) {
        states.insert(counts, state);
    }
}

fn too_many(most: usize) -> String {
    format!("there are more than {most} splits; use fewer pods or nodes")
}

/// Every way to share the waiting pods among the halls, and whether some order of placements reaches it.
pub fn splits(cluster: &Cluster, by: Option<&str>) -> Result<Vec<Judged<Vec<usize>>>, String> {
    let all = bounded(|| all_splits(&Table::of(cluster, by)?, cluster))?;
    if all.len() > MAX_SPLITS { Err(too_many(MAX_SPLITS)) } else { Ok(all) }
}

fn all_splits(table: &Table, cluster: &Cluster) -> Result<Vec<Judged<Vec<usize>>>, String> {
    let mut reached = States::from([(vec![0; table.nodes.len()], Ok(cluster.clone()))]);
    for pod in &table.pods {
        let mut next = States::new();
        for (counts, state) in &reached {
            for (index, node) in table.nodes.iter().enumerate() {
                let after = state.as_ref().map_err(String::clone).and_then(|cluster| placed(cluster, pod, node));
                note(&mut next, one_more(counts, index), after, state.is_ok());
            }
            budget::spend(table.nodes.len() * (table.nodes.len() + table.pods.len()));
            if next.len() > MAX_STATES || budget::is_spent() {
                return Err(too_many(MAX_STATES));
            }
        }
        reached = next;
    }
    let mut shared = States::new();
    reached.into_iter().for_each(|(counts, state)| note(&mut shared, table.by_domain(&counts), state, false));
    let judge = |(subject, state): (Vec<usize>, Result<Cluster, String>)| Judged {
        subject,
        allowed: state.is_ok(),
        why: state.err().unwrap_or_else(|| "Placed one at a time, every tray passes.".into()),
    };
    Ok(shared.into_iter().rev().map(judge).collect())
}

/// Follows every tie, until no waiting pod fits. Gives each share with a cluster that has reached it.
fn follow_scheduler(table: &Table, cluster: &Cluster) -> Result<States, String> {
    let (mut open, mut ends) = (States::from([(vec![0; table.nodes.len()], Ok(cluster.clone()))]), States::new());
    while !open.is_empty() {
        for (counts, state) in std::mem::take(&mut open) {
            let cluster = state?;
            let next = waiting(&cluster).into_iter().find_map(|pod| match cluster.verdict(&pod).decision {
                Decision::Best(best) => Some((pod, best)),
                Decision::Failed(_) => None,
            });
            let Some((pod, best)) = next else {
                note(&mut ends, table.by_domain(&counts), Ok(cluster), false);
                continue;
            };
            for node in &best {
                let index = table.nodes.iter().position(|own| own == node).unwrap_or(usize::MAX);
                note(&mut open, one_more(&counts, index), placed(&cluster, &pod, node), false);
            }
            budget::spend((best.len() + table.pods.len()) * table.nodes.len());
            if open.len() > MAX_STATES || budget::is_spent() {
                return Err(too_many(MAX_STATES));
            }
        }
    }
    Ok(ends)
}

/// Every share that the scheduler can end with, however the ties fall.
pub fn outcomes(cluster: &Cluster, by: Option<&str>) -> Result<Vec<Vec<usize>>, String> {
    Ok(bounded(|| follow_scheduler(&Table::of(cluster, by)?, cluster))?.into_keys().rev().collect())
}

pub fn written(counts: &[usize]) -> String {
    counts.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ")
}

/// Whether the scheduler can end with this share, and why.
pub fn judge_share(cluster: &Cluster, by: Option<&str>, guess: &[usize]) -> Result<(bool, String), String> {
    let table = Table::of(cluster, by)?;
    let ends = bounded(|| follow_scheduler(&table, cluster))?;
    let all: Vec<String> = ends.keys().rev().map(|counts| written(counts)).collect();
    let names = table.domains.iter().map(|domain| &*domain.name).collect::<Vec<_>>().join(" · ");
    let truth = match &all[..] {
        [only] => format!("It ends as {only} ({names})."),
        _ => format!("Ties allow {} ({names}).", wording::listed(&all)),
    };
    let total = |counts: &[usize]| counts.iter().sum::<usize>();
    let left_over = ends.values().flatten().find_map(|end| {
        let left = waiting(end);
        let why = wording::nowhere(&end.verdict(left.first()?));
        Some(format!("{} of {} must wait. {why}", left.len(), table.pods.len()))
    });
    let is_right = ends.contains_key(guess);
    let why = match left_over {
        Some(why) => why,
        None if is_right => String::new(),
        None if total(guess) < table.pods.len() => "Every tray finds a stall.".into(),
        None => {
            let split = bounded(|| all_splits(&table, cluster))
                .unwrap_or_default()
                .into_iter()
                .find(|split| split.subject == guess);
            let refusal =
                split.filter(|split| !split.allowed).map(|split| format!("On the way to yours, {}", split.why));
            refusal.unwrap_or_else(|| {
                "Each tray takes the stall with the best score, and that never leads to yours.".into()
            })
        }
    };
    Ok((is_right, format!("{truth} {why}").trim_end().into()))
}
