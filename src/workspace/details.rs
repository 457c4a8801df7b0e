//! The answer to "why?" for one tray: a sentence, every stall's verdict, and Kubernetes' own words.

use crate::{
    api::{Pod, Text},
    cluster::{Cluster, Placing},
    kubectl::pod_status,
    story,
};

const MOST_STALLS_LISTED: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub question: String,
    pub answer: String,
    /// For a waiting tray: each stall, whether it fits, and why.
    pub stalls: Vec<(Text, bool, String)>,
    pub kubernetes: String,
}

pub fn why(cluster: &Cluster, pod: &Pod) -> Why {
    let name = story::tray_name(pod);
    let ending = cluster.endings().rfind(|ending| ending.pod.meta.uid == pod.meta.uid);
    let last_event =
        cluster.events().filter(|event| event.uid == pod.meta.uid).last().map(|event| event.message.clone());
    let mut why = Why {
        question: String::new(),
        answer: String::new(),
        stalls: Vec::new(),
        kubernetes: last_event.unwrap_or_else(|| format!("Status: {}", pod_status(&pod.tree))),
    };
    match (ending, &pod.node) {
        (Some(ending), _) => {
            let leaving =
                cluster.pod(pod.key()).is_some_and(|now| now.meta.uid == pod.meta.uid && now.is_terminating());
            why.question = if leaving { format!("Why is {name} leaving?") } else { format!("Why did {name} end?") };
            why.answer = story::ending(ending);
        }
        (None, Some(node)) => {
            why.question = format!("Why is {name} on {node}?");
            why.answer = placed(cluster, pod);
        }
        (None, None) => {
            let verdict = cluster.verdict(pod);
            let judge = |node: &Text| {
                let (fits, text) = story::fit(cluster, &verdict, pod, node);
                (node.clone(), fits, text)
            };
            why.question = format!("Why is {name} waiting?");
            why.stalls = verdict.nodes.iter().take(MOST_STALLS_LISTED).map(|node| judge(&node.name)).collect();
            why.answer = match pod.unscheduled_reason() {
                "SchedulingGated" => "It has a scheduling gate, so the scheduler does not look at it yet.".into(),
                "" if cluster.placing() == Placing::ByHand => {
                    "Nobody has tried to place it yet. You are the scheduler.".into()
                }
                "" => "It asks for another scheduler, and none of that name runs here.".into(),
                _ => format!("It fits nowhere. {}", story::nowhere(&verdict)),
            };
        }
    }
    why
}

fn placed(cluster: &Cluster, pod: &Pod) -> String {
    let was_scheduled = cluster.events().any(|event| event.uid == pod.meta.uid && &*event.reason == "Scheduled");
    let mut text = match cluster.tied_nodes(pod) {
        tied if !tied.is_empty() => {
            format!("This stall tied with {}. A real cluster might have chosen another of them.", story::listed(&tied))
        }
        _ if was_scheduled => {
            "This stall passed every check: locks, signs, room and spread. Among such stalls the scheduler favours those with more room, fewer of its fellows and no soft lock.".to_string()
        }
        _ => "It was bound to this stall earlier, or it names the stall itself.".to_string(),
    };
    text += &match (cluster.eviction_deadline(pod.key()), cluster.shortest_stay(pod)) {
        (Some(_), Some((taint, _))) => {
            format!(" Its key for {taint} has a time limit, so it must leave when the ring runs out.")
        }
        _ => " A tray never moves once it is placed.".into(),
    };
    text
}
