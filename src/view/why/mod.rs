//! The answer to "why?" for one pod, as data: a sentence, the fields and figures that decided it, and Kubernetes'
//! own words.

mod eviction;
mod spread_sums;
mod toleration_match;
mod verdicts;

pub use eviction::Departure;
pub use spread_sums::SpreadTable;
pub use toleration_match::{MarkedText, TolerationMatch};
pub use verdicts::{FilterTable, Scores};

use crate::{
    api::{Kind, Object, Pod, Text},
    cluster::{Cluster, Placing},
    kubectl::pod_status,
    old_wording::{self, listed},
    scheduler::{Cycle, Refusal},
};

const MAX_ABSENCES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Why {
    pub question: String,
    pub answer: String,
    pub departure: Option<Departure>,
    pub toleration_matches: Vec<TolerationMatch>,
    /// For a scheduled pod, this and the next two fields describe the moment in `as_of`, when it was scheduled.
    pub filter_table: Option<FilterTable>,
    pub scores: Option<Scores>,
    pub spread_tables: Vec<SpreadTable>,
    pub as_of: Option<String>,
    /// For a DaemonSet's pod: the nodes that have none, and why.
    pub absences: Vec<(Text, String)>,
    /// The pod's last event, or else its status.
    pub kubernetes: String,
}

pub fn why(cluster: &Cluster, pod: &Pod) -> Why {
    let name = old_wording::pod_name(pod);
    let ending = cluster.endings().rfind(|ending| ending.pod.meta.uid == pod.meta.uid);
    let event = cluster.events().filter(|event| event.uid == pod.meta.uid).last().map(|event| event.message.clone());
    let is_there = cluster.pod(pod.key()).is_some_and(|now| now.meta.uid == pod.meta.uid);
    let kubernetes = event.unwrap_or_else(|| format!("Status: {}", pod_status(&pod.tree)));
    let mut why = Why { kubernetes, ..Why::default() };
    match (ending, &pod.node) {
        (Some(ending), _) => {
            let leaving = is_there && pod.is_terminating();
            why.question = if leaving { format!("Why is {name} leaving?") } else { format!("Why did {name} end?") };
            why.answer = old_wording::ending(ending, leaving);
            why.departure = Some(Departure::of(cluster, ending));
            why.toleration_matches = toleration_match::for_ending(ending);
        }
        (None, _) if !is_there => {
            why.question = format!("Where is {name}?");
            why.answer = "It is not in the cluster at this moment, and there is no record of its end.".into();
        }
        (None, Some(node)) => {
            why.question = match cluster.eviction_deadline(pod.key()) {
                Some(_) => format!("Why must {name} leave {node}?"),
                None => format!("Why is {name} on {node}?"),
            };
            why.explain_scheduled(cluster, pod, node);
        }
        (None, None) => {
            why.question = format!("Why is {name} waiting?");
            why.explain_pending(cluster, pod);
        }
    }
    if let Some(set) = cluster.store().owner_of(&pod.meta).filter(|owner| owner.kind == Kind::DaemonSet) {
        let absent =
            cluster.nodes().filter_map(|node| Some((node.name().clone(), absence(cluster, set, node.name())?)));
        why.absences = absent.take(MAX_ABSENCES).collect();
    }
    why
}

/// Why the node has none of the DaemonSet's pods, if it has none.
pub fn absence(cluster: &Cluster, set: &Object, node: &str) -> Option<String> {
    if cluster.pods_on(node).iter().any(|pod| pod.meta.is_owned_by(&set.meta)) {
        return None;
    }
    let sentence = |obstacle: &Refusal| match obstacle {
        Refusal::Taints(taints) => {
            format!(
                "The DaemonSet has no key for {}.",
                listed(&taints.iter().map(ToString::to_string).collect::<Vec<_>>())
            )
        }
        _ => "The DaemonSet's sign points away from this stall.".into(),
    };
    Some(match &cluster.daemon_obstacles(set, cluster.node(node)?)[..] {
        [] => "The DaemonSet wants a tray here, but that tray has not been placed.".into(),
        obstacles => obstacles.iter().map(sentence).collect::<Vec<_>>().join(" "),
    })
}

impl Why {
    fn explain_pending(&mut self, cluster: &Cluster, pod: &Pod) {
        let cycle = cluster.cycle(pod);
        let verdict = cycle.verdict();
        self.answer = match (pod.unscheduled_reason(), &pod.nominated_node) {
            ("SchedulingGated", _) => "It has a scheduling gate, so the scheduler does not look at it yet.".into(),
            ("", _) if cluster.placing() == Placing::ByHand => {
                "Nobody has tried to place it yet. You are the scheduler.".into()
            }
            ("", _) => "It asks for another scheduler, and none of that name runs here.".into(),
            (_, Some(node)) => format!("It waits while trays of lower priority leave {node} to make room for it."),
            _ => format!("It fits nowhere. {}", old_wording::nowhere(&verdict)),
        };
        self.toleration_matches = toleration_match::for_waiting(&verdict, pod);
        self.filter_table = Some(FilterTable::of(&cycle, &verdict));
        self.spread_tables = cycle.spread_sums().iter().map(SpreadTable::of).collect();
    }

    fn explain_scheduled(&mut self, cluster: &Cluster, pod: &Pod, node: &Text) {
        self.toleration_matches =
            cluster.node(node).map(|node| toleration_match::for_placed(node, pod)).unwrap_or_default();
        // Binding also sets `nodeName`, so only the owner's template shows whether the pod was created with it.
        let names_node =
            cluster.store().owner_of(&pod.meta).map(|owner| !owner.tree.at("spec.template.spec.nodeName").is_null());
        let was_scheduled = names_node == Some(false) || cluster.has_scheduled_event(&pod.meta.uid);
        self.answer = match cluster.placement_of(&pod.meta.uid) {
            Some(placement) => {
                self.as_of = Some(old_wording::clock(placement.at));
                placement.replay(|cycle| self.explain_attempt(cycle, node, placement.by_hand))
            }
            None if was_scheduled => {
                "The scheduler chose this stall. Its scores of that moment are no longer kept.".into()
            }
            None => "Either it names the stall itself, or the scheduler's choice is not on record here.".into(),
        };
        self.departure = Departure::upcoming(cluster, pod);
        if let Some(due) = cluster.eviction_deadline(pod.key()) {
            let left = old_wording::duration(due - cluster.now());
            self.answer = format!("Its key has a time limit, so it must leave in {left}.");
        }
    }

    /// Fills in the figures of one scheduling attempt, and gives the sentence for its outcome.
    fn explain_attempt(&mut self, cycle: &Cycle, node: &Text, by_hand: bool) -> String {
        let verdict = cycle.verdict();
        let scores = Scores::of(&verdict, node);
        let others = &scores.tied;
        let is_best = scores.is_best;
        let sentence = match verdict.feasible().count() {
            1 => "This stall was the only one that passed every check.".into(),
            _ if by_hand && is_best => "You placed it, and the scheduler might well have done the same.".into(),
            _ if by_hand => {
                "You placed it. It fits, though the scheduler would have chosen a stall with a higher score.".into()
            }
            _ if !is_best => "Room was made for it here, so the scheduler tried this stall first.".into(),
            _ if !others.is_empty() => {
                format!("This stall tied with {}. A real cluster might have chosen another of them.", listed(others))
            }
            count => format!("Of the {count} stalls that passed every check, this one scored highest."),
        };
        self.scores = Some(scores);
        self.filter_table = Some(FilterTable::of(cycle, &verdict));
        self.spread_tables = cycle.spread_sums().iter().map(SpreadTable::of).collect();
        sentence
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{course::kind_dev, kubectl::Shell};

    /// Runs both scripts, and explains the first pod that `start` created.
    fn asked(start: &str, script: &str) -> (Shell, Why) {
        let mut shell = kind_dev(0);
        shell.run(&format!("{start}; sleep 5"));
        let pod = shell.cluster.pods().next().unwrap().clone();
        shell.run(script);
        let why = why(&shell.cluster, shell.cluster.pod(pod.key()).unwrap_or(&pod));
        (shell, why)
    }

    fn fact(why: &Why, name: &str) -> String {
        why.departure.as_ref().unwrap().facts.iter().find(|fact| fact.0 == name).unwrap().1.clone()
    }

    #[test]
    fn a_pod_on_an_offline_node_has_no_time_at_which_it_is_gone() {
        let (_, why) = asked("k cordon dev-worker2; k run soup --image=a", "node-state dev-worker offline; sleep 360");
        assert!(fact(&why, "Gone at").starts_with("Not until"), "{why:?}");
        assert!(why.answer.ends_with("nothing will replace it."), "{why:?}");
    }

    #[test]
    fn a_rollout_gives_the_old_pod_a_replacement() {
        let fix = r#"k patch deploy shop -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists"}]}}}}'; sleep 9"#;
        for start in ["", "k taint nodes --all oven:NoSchedule;"] {
            let (_, why) = asked(&format!("{start} k create deploy shop --image=a --replicas=3"), fix);
            assert!(fact(&why, "Replacement").contains("which landed on"), "{why:?}");
        }
    }

    #[test]
    fn a_scheduled_pod_is_known_as_one_after_a_reload_and_once_its_event_has_gone() {
        for wait in ["", "sleep 2d; k run other --image=a"] {
            let (shell, _) = asked("k run a-soup --image=a", wait);
            let reloaded = Cluster::restore(&shell.cluster.saved()).unwrap();
            let answer = why(&reloaded, reloaded.pods().next().unwrap()).answer;
            assert!(answer.starts_with("The scheduler chose"), "{answer}");
        }
        let (_, why) = asked(r#"k run soup --image=a --overrides='{"spec":{"nodeName":"dev-worker"}}'"#, "");
        assert!(why.answer.contains("names the stall itself"), "{why:?}");
    }
}
