//! What becomes of one workload, and why.

pub mod event;
pub mod groups;
mod limits;
mod sentences;

pub use limits::{not_checked, unchecked};

use super::{
    Diagnosis, NodeGroup, Outcome,
    obstacle::Obstacle,
    rules::{Rule, pending as rule},
    scene::Scene,
    words,
    workload::{Workload, nodes_of},
};
use crate::api::{Kind, Text};

/// How many groups of nodes an explanation tells of in full.
const MOST_GROUPS_TOLD: usize = 4;

struct Answer {
    outcome: Outcome,
    rule: &'static Rule,
    headline: String,
    explanation: String,
}

struct Examined<'a> {
    scene: &'a Scene,
    workload: &'a Workload,
    groups: &'a [NodeGroup],
    unchecked: &'a [&'static str],
}

pub fn diagnose(scene: &Scene, workload: &Workload) -> Diagnosis {
    let (groups, engine_says) = groups::of(scene, workload);
    let wanted = groups.iter().filter(|group| group.is_wanted()).flat_map(|group| &group.nodes);
    let unchecked = unchecked(scene, workload, wanted);
    let Answer { outcome, rule, headline, explanation } =
        Examined { scene, workload, groups: &groups, unchecked: &unchecked }.answer();
    let waiting = workload.waiting().max(scene.shown_waiting(workload));
    let deciding =
        groups.iter().find(|group| !group.causes.is_empty() && (group.is_missed() || outcome < Outcome::Undecided));
    let obstacle = deciding.and_then(NodeGroup::main_obstacle);
    Diagnosis {
        workload: workload.name.clone(),
        outcome,
        headline,
        explanation,
        rule: rule.name,
        lesson: obstacle.and_then(lesson).or(rule.lesson),
        field: obstacle.map_or(String::new(), |obstacle| field(workload, obstacle)),
        placed: workload.pods.len().saturating_sub(waiting),
        waiting,
        pod: workload.pods.first().map(|first| scene.cluster().pod(workload.pod.key()).unwrap_or(first).key().clone()),
        scheduler_says: (scene.event_for(workload).map(|event| event.message.clone())).or(engine_says.filter(|_| {
            outcome < Outcome::Undecided
                && waiting > 0
                && scene.knows(|known| known.labels && known.capacity && known.taints)
        })),
        groups,
        unchecked,
        fixes: Vec::new(),
    }
}

impl Examined<'_> {
    fn answer(&self) -> Answer {
        let (scene, workload) = (self.scene, self.workload);
        let is_barred = !self.groups.is_empty() && self.groups.iter().all(|group| !group.causes.is_empty());
        if let Some((rule, explanation)) = limits::not_ours(scene, workload) {
            let also = if is_barred && workload.waiting() > 0 { self.causes() } else { String::new() };
            return self.stuck(rule, words::joined(&[explanation, also]));
        }
        let preempting = workload.pods.iter().filter_map(|pod| pod.nominated_node.clone().filter(|_| pod.is_waiting()));
        let preempting: Vec<Text> = preempting.collect();
        if !preempting.is_empty() && preempting.len() == workload.waiting() {
            let headline = format!("{} waits for pods of lower priority to leave.", workload.name);
            let explanation = format!("The scheduler preempts them on {}.", words::nodes(&preempting));
            return Answer { outcome: Outcome::Undecided, rule: &rule::PLACEMENT, headline, explanation };
        }
        let finds_no_node = workload.kind == Kind::DaemonSet
            && workload.pods.is_empty()
            && self.groups.iter().any(NodeGroup::is_wanted);
        if is_barred && (workload.waiting() > 0 || finds_no_node) {
            let obstacle = self.groups.first().and_then(NodeGroup::main_obstacle);
            let reported = scene.event_for(workload).filter(|_| scene.has_nodes_from_events()).map(event::explained);
            let explanation = words::joined(&[self.causes(), reported.unwrap_or_default()]);
            return self.stuck(obstacle.map_or(&rule::UNEXPLAINED, rule::for_obstacle), explanation);
        }
        if scene.shown_waiting(workload) > 0 || (scene.is_board() && workload.pod.is_stuck()) {
            return self.unexplained();
        }
        self.unhindered(is_barred)
    }

    fn stuck(&self, rule: &'static Rule, explanation: String) -> Answer {
        let (name, all) = (&self.workload.name, self.workload.pods.len());
        let waiting = self.workload.waiting().max(self.scene.shown_pending(self.workload));
        let (placed, replicas) = (all.saturating_sub(waiting), self.workload.tree.at("spec.replicas").count());
        let total = all.max(usize::try_from(replicas).unwrap_or(0));
        let is_live = self.scene.is_live(self.workload) || self.scene.shown_pending(self.workload) > 0;
        let pods = if self.workload.kind == Kind::Pod { "like" } else { "of" };
        let headline = match (placed, is_live) {
            _ if all == 0 && self.workload.kind == Kind::DaemonSet => format!("{name} gets a pod on no node."),
            (0, true) => format!("{name} is Pending."),
            (0, false) => format!("{name} would stay Pending."),
            (_, true) => format!("{placed} of {total} pods {pods} {name} run; the rest are Pending."),
            (_, false) if self.unchecked.is_empty() => {
                format!("{placed} of {total} pods {pods} {name} will run; the rest would stay Pending.")
            }
            (_, false) => {
                format!("At most {placed} of {total} pods {pods} {name} can run; the rest would stay Pending.")
            }
        };
        let outcome = if placed == 0 { Outcome::Pending } else { Outcome::Partly };
        Answer { outcome, rule, headline, explanation: words::joined(&[explanation, not_checked(self.unchecked)]) }
    }

    /// The paste says that it is Pending, and yet not every node can be shown to refuse it.
    fn unexplained(&self) -> Answer {
        let reported = self.scene.event_for(self.workload).map(event::explained).unwrap_or_default();
        if self.groups.is_empty() {
            let own = limits::asks_for(self.workload);
            return self.stuck(&rule::UNEXPLAINED, words::joined(&[reported, own]));
        }
        let open = self.open_nodes();
        let is_missed = self.groups.iter().any(NodeGroup::is_missed);
        let rest = match self.unchecked {
            [] if !is_missed => format!("It fits on {open} now, so the cluster may have changed since."),
            _ => format!("Nothing that could be checked keeps it off {open}."),
        };
        match is_missed {
            true => self.stuck(&rule::UNTOLERATED_TAINT, words::joined(&[self.causes(), rest])),
            false => self.stuck(&rule::UNEXPLAINED, words::joined(&[rest, reported, self.causes()])),
        }
    }

    fn unhindered(&self, is_barred: bool) -> Answer {
        let (workload, name) = (self.workload, &self.workload.name);
        let own = nodes_of(&workload.pods);
        let runs = self.scene.is_live(workload) && !own.is_empty();
        let is_blind = self.unchecked.iter().any(|what| limits::OF_NODES.contains(what));
        let (open, mended) = (self.open_nodes(), self.scene.has_slips(workload));
        let (outcome, headline) = match () {
            () if runs => (Outcome::Fits, format!("{name} is not Pending: it runs on {}.", words::nodes(&own))),
            () if self.scene.is_pinned(workload) => {
                (Outcome::Undecided, format!("{name} sets nodeName, so no scheduler judges it."))
            }
            () if self.groups.is_empty() => (Outcome::Undecided, format!("Where {name} goes depends on the nodes.")),
            () if is_barred => (Outcome::Undecided, format!("{name} has no pod now, and no node would take one.")),
            () if is_blind || workload.waiting() > 0 => {
                (Outcome::Undecided, format!("Nothing that could be checked keeps {name} off {open}."))
            }
            () if mended => (Outcome::Fits, format!("Once its text is mended, {name} fits on {open}.")),
            () if self.unchecked.is_empty() && !own.is_empty() => {
                (Outcome::Fits, format!("{name} will run on {open}."))
            }
            () => (Outcome::Fits, format!("{name} fits on {open}.")),
        };
        let missed = self.groups.iter().filter(|group| group.is_missed());
        let missed: Vec<String> = missed.take(MOST_GROUPS_TOLD).map(NodeGroup::told).collect();
        let rule = if missed.is_empty() { &rule::PLACEMENT } else { &rule::NEAR_MISS };
        let detail = match () {
            () if !missed.is_empty() => missed.join(" "),
            () if is_barred && !runs => self.causes(),
            () if self.groups.is_empty() => limits::asks_for(workload),
            () if outcome == Outcome::Undecided => self.causes(),
            () => limits::soft_taints(self.scene.cluster(), workload),
        };
        let gaps = if runs { String::new() } else { not_checked(self.unchecked) };
        Answer { outcome, rule, headline, explanation: words::joined(&[detail, gaps]) }
    }

    fn open_nodes(&self) -> String {
        self.groups.iter().find(|group| group.causes.is_empty()).map_or(String::new(), |open| words::nodes(&open.nodes))
    }

    /// Every cause on the nodes that the pod asks for, and the other nodes in a few words.
    fn causes(&self) -> String {
        let barred = || self.groups.iter().filter(|group| !group.causes.is_empty());
        let (wanted, unwanted): (Vec<&NodeGroup>, Vec<&NodeGroup>) = barred().partition(|group| group.is_wanted());
        let size = |groups: &[&NodeGroup]| groups.iter().map(|group| group.nodes.len()).sum::<usize>();
        if !self.groups.iter().any(NodeGroup::is_wanted) {
            let nearest = unwanted.first().map_or(String::new(), |group| group.told());
            return format!("No node matches its node selector or affinity. {nearest}");
        }
        let (told, untold) = wanted.split_at(wanted.len().min(MOST_GROUPS_TOLD));
        let mut sentences: Vec<String> = told.iter().map(|group| group.told()).collect();
        if !untold.is_empty() {
            sentences.push(format!("Other causes keep it off {}.", words::counted(size(untold), "more node")));
        }
        if !unwanted.is_empty() {
            let others = words::counted(size(&unwanted), "other node");
            sentences
                .push(format!("Its node selector or affinity{} rules out {others}.", limits::selector(self.workload)));
        }
        sentences.join(" ")
    }
}

impl NodeGroup {
    fn told(&self) -> String {
        let causes: Vec<String> = self.causes.iter().map(|cause| cause.text.clone()).collect();
        format!("On {}: {}", words::nodes(&self.nodes), words::joined(&causes))
    }

    fn main_obstacle(&self) -> Option<&Obstacle> {
        let obstacles = self.causes.iter().map(|cause| &cause.obstacle);
        obstacles.min_by_key(|obstacle| {
            (!obstacle.is_unwanted(), !matches!(obstacle, Obstacle::Taint(..)), obstacle.distance())
        })
    }
}

fn lesson(obstacle: &Obstacle) -> Option<&'static str> {
    match obstacle {
        Obstacle::Taint(_, Some(_)) => Some("key-fit"),
        Obstacle::Cordon => Some("closing-gently"),
        Obstacle::SpreadLabel(_) => Some("zones-and-racks"),
        _ => None,
    }
}

fn field(workload: &Workload, obstacle: &Obstacle) -> String {
    let has = |name: &str| !workload.spec()[name].is_null();
    workload.field(&match obstacle {
        Obstacle::Taint(taint, Some(miss)) => {
            let own = workload.own_tolerations().into_iter().find(|(_, own)| *own == miss.toleration);
            own.map_or("tolerations".into(), |(index, _)| format!("tolerations[{index}].{}", miss.contrast(taint).0))
        }
        Obstacle::Taint(..) => "tolerations".into(),
        Obstacle::Room { .. } => "containers[0].resources".into(),
        Obstacle::Port(_) => "containers[0].ports".into(),
        Obstacle::Skew(_) | Obstacle::SpreadLabel(_) => "topologySpreadConstraints".into(),
        Obstacle::Label(wanted) if workload.spec()["nodeSelector"].get(&wanted.key).is_some() => {
            format!("nodeSelector[{}]", wanted.key)
        }
        Obstacle::Cordon | Obstacle::Condition(_) if has("nodeSelector") => "nodeSelector".into(),
        _ => "affinity".into(),
    })
}
