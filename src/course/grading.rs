//! The right answers, worked out by running the engine on a copy.

use std::collections::BTreeMap;

use super::{Card, Choice, Lesson, Mark, stage::play};
use crate::{
    api::{Key, Text},
    cluster::{Action, Cluster},
    kubectl::Shell,
    story,
};

/// More would not fit on a screen, and their number grows fast.
const MOST_SPLITS: usize = 40;

/// For each option, whether it comes true.
pub fn choice(shell: &Shell, choice: &Choice) -> Result<Vec<bool>, String> {
    let mut copy = shell.clone();
    play(&mut copy, &choice.reveal)?;
    Ok(choice.options.iter().map(|option| option.when.holds(&copy.cluster)).collect())
}

pub fn card(lesson: &Lesson, card: &Card, seed: u64) -> Result<bool, String> {
    let mut shell = lesson.scene(&card.scene, seed)?;
    play(&mut shell, &card.script)?;
    Ok(card.when.holds(&shell.cluster))
}

/// One thing that can be ticked: whether it should be, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged<T> {
    pub subject: T,
    pub allowed: bool,
    pub why: String,
}

/// Every node, and whether the pod can land there.
pub fn mark(cluster: &Cluster, mark: &Mark) -> Result<Vec<Judged<Text>>, String> {
    let pod = cluster.pod(&Key::new("default", &mark.pod)).filter(|pod| pod.is_waiting());
    let pod =
        pod.ok_or_else(|| format!("no pod named {:?} is waiting; start the scene with: placing by-hand", mark.pod))?;
    let verdict = cluster.verdict(pod);
    let judge = |name: &Text| {
        let (allowed, why) = story::fit(cluster, &verdict, pod, name);
        Judged { subject: name.clone(), allowed, why }
    };
    Ok(cluster.nodes().map(|node| judge(node.name())).collect())
}

/// Every way to share the waiting pods among the nodes, as a count for each node, and whether some order
/// of placements reaches it.
pub fn splits(cluster: &Cluster) -> Result<Vec<Judged<Vec<usize>>>, String> {
    let nodes: Vec<Text> = cluster.nodes().map(|node| node.name().clone()).collect();
    let pods: Vec<_> = cluster.pods().filter(|pod| pod.is_waiting()).collect();
    if pods.is_empty() || nodes.len() < 2 {
        return Err("it needs two nodes and some waiting pods; start the scene with: placing by-hand".into());
    }
    // Each split so far has a cluster that has reached it, or the last refusal on the way to it.
    let mut reached: BTreeMap<Vec<usize>, Result<Cluster, String>> =
        BTreeMap::from([(vec![0; nodes.len()], Ok(cluster.clone()))]);
    for pod in pods {
        let mut next = BTreeMap::new();
        for ((counts, state), (index, node)) in
            reached.iter().flat_map(|split| nodes.iter().enumerate().map(move |node| (split, node)))
        {
            let mut counts = counts.clone();
            counts[index] += 1;
            let placed =
                state.clone().and_then(|mut copy| match copy.apply(Action::Place(pod.key().clone(), node.clone())) {
                    Ok(_) => Ok(copy),
                    Err(_) => Err(format!("{node} refuses. {}", story::fit(&copy, &copy.verdict(pod), pod, node).1)),
                });
            if next.get(&counts).is_none_or(|known: &Result<_, _>| known.is_err() && (placed.is_ok() || state.is_ok()))
            {
                next.insert(counts, placed);
            }
            if next.len() > MOST_SPLITS {
                return Err(format!("there are more than {MOST_SPLITS} splits; use fewer pods or nodes"));
            }
        }
        reached = next;
    }
    let judge = |(subject, state): (Vec<usize>, Result<Cluster, String>)| Judged {
        subject,
        allowed: state.is_ok(),
        why: state.err().unwrap_or_else(|| "Placed one at a time, every tray passes.".into()),
    };
    Ok(reached.into_iter().rev().map(judge).collect())
}
