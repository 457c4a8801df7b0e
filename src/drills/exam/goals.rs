//! What a task can ask for. Each goal is a label and a check, written as a lesson file would write it.

use crate::{
    api::{Seconds, Taint},
    course::Check,
    manifest,
    text::{Message, msg},
};

/// The image of every container in the exam.
const IMAGE: &str = "nginx";

#[derive(Clone)]
pub struct Goal {
    pub label: Message,
    pub check: Check,
}

impl Goal {
    fn new(label: Message, check: &str) -> Goal {
        // The tests build every kind of goal. No text of a user's gets into one.
        let check = manifest::read_typed(check).expect("an exam goal is a valid check");
        Goal { label, check }
    }
}

/// What a goal is about. It is displayed as a check names it: `deployment/web`.
#[derive(Clone, Copy)]
pub enum Workload {
    Deployment(&'static str),
    DaemonSet(&'static str),
}

impl Workload {
    fn name(self) -> &'static str {
        let (Workload::Deployment(name) | Workload::DaemonSet(name)) = self;
        name
    }
}

impl std::fmt::Display for Workload {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Workload::Deployment(name) => write!(f, "deployment/{name}"),
            Workload::DaemonSet(name) => write!(f, "daemonset/{name}"),
        }
    }
}

pub fn runs(workload: Workload, count: usize) -> Goal {
    let check = format!(
        "all:
        - template: {{of: {workload}, image: {IMAGE}}}
        - replicas: {{of: {workload}, ready: {count}, comeBack: true}}"
    );
    Goal::new(msg!("exam-goal-runs", app = workload.name(), count), &check)
}

pub fn fits_only(workload: Workload, nodes: &[&str]) -> Goal {
    let check = format!("newPod: {{of: {workload}, fitsOnly: {nodes:?}}}");
    Goal::new(msg!("exam-goal-fits-only", app = workload.name(), nodes = Message::list(nodes)), &check)
}

pub fn only_needed_tolerations(workload: Workload) -> Goal {
    let check = format!("template: {{of: {workload}, onlyNeededTolerations: true}}");
    Goal::new(msg!("exam-goal-only-needed-tolerations", app = workload.name()), &check)
}

/// The pods are spread over the values of the label `key` on these nodes, and a constraint keeps them so.
pub fn spread(workload: Workload, key: &str, nodes: &[&str]) -> Goal {
    let nodes = nodes.join(",");
    let check = format!(
        "all:
        - spread: {{of: {{owner: {workload}}}, by: {key}, among: 'kubernetes.io/hostname in ({nodes})', skewAtMost: 1}}
        - newPod: {{of: {workload}, by: {key}, skewAtMost: 1}}"
    );
    Goal::new(msg!("exam-goal-spread", app = workload.name(), key), &check)
}

pub fn fails_over(workload: Workload, seconds: Seconds) -> Goal {
    let check = format!("failover: {{of: {workload}, after: {seconds}}}");
    Goal::new(msg!("exam-goal-failover", app = workload.name(), seconds), &check)
}

pub fn kept_off(workload: Workload, node: &str) -> Goal {
    let check = format!(
        "all:
        - pods: {{owner: {workload}, 'on': {node}, state: placed, exactly: 0}}
        - newPod: {{of: {workload}, notOn: {node}}}"
    );
    Goal::new(msg!("exam-goal-kept-off", app = workload.name(), node), &check)
}

/// The pods that had this `app` label at the start still run.
pub fn undisturbed(app: &str) -> Goal {
    Goal::new(msg!("exam-goal-undisturbed", app), &format!("unchanged: {{pods: {{app: {app}}}}}"))
}

/// The PodDisruptionBudget has the name of the app.
pub fn evicted_within_budget(app: &str, node: &str) -> Goal {
    let check = format!(
        "all:
        - unchanged: {{object: pdb/{app}}}
        - evicted: {{app: {app}, 'on': {node}}}"
    );
    Goal::new(msg!("exam-goal-evicted", app, node), &check)
}

pub fn pinned(pod: &str, node: &str) -> Goal {
    let check = format!(
        "all:
        - template: {{of: pod/{pod}, image: {IMAGE}}}
        - pods: {{name: {pod}, namespace: default, 'on': {node}, state: running}}
        - newPod: {{of: pod/{pod}, fitsOnly: [{node}]}}"
    );
    Goal::new(msg!("exam-goal-pinned", pod, node), &check)
}

pub fn tainted(node: &str, taint: &Taint) -> Goal {
    Goal::new(msg!("exam-goal-tainted", node, taint), &format!("lock: {{'on': {node}, taint: '{taint}'}}"))
}

pub fn cordoned(node: &str) -> Goal {
    Goal::new(msg!("exam-goal-cordoned", node), &format!("nodes: {{name: {node}, cordoned: true}}"))
}

pub fn nodes_unchanged() -> Goal {
    Goal::new(msg!("exam-goal-nodes-unchanged"), "unchanged: {nodes: {}}")
}

pub fn other_nodes_unchanged(node: &str) -> Goal {
    Goal::new(msg!("exam-goal-other-nodes-unchanged"), &format!("unchanged: {{nodes: {{except: [{node}]}}}}"))
}
