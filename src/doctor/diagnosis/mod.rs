//! What becomes of one workload, and why.

pub mod event;
pub mod groups;
mod limits;
mod node_name;
mod sentences;
pub mod storage;
mod summary;

pub use limits::{LABELS, not_checked, other_scheduler, unchecked};

use super::{
    Diagnosis, NodeGroup, Outcome, Severity,
    rules::{Rule, pending as rule},
    scene::Scene,
    workload::{Workload, nodes_of},
};
use crate::{
    api::{Json, Kind, Text},
    cluster::Action,
    old_wording::phrases,
    paste::Reporter,
};

struct Answer {
    outcome: Outcome,
    rule: &'static Rule,
    headline: String,
    explanation: String,
    severity: Severity,
    /// Its pods cannot start on the node in their `nodeName`.
    blames_node_name: bool,
}

impl Answer {
    fn new(outcome: Outcome, rule: &'static Rule, headline: String, explanation: String) -> Answer {
        Answer { outcome, rule, headline, explanation, severity: rule.severity, blames_node_name: false }
    }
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
    let Answer { outcome, rule, headline, explanation, severity, blames_node_name } =
        Examined { scene, workload, groups: &groups, unchecked: &unchecked }.answer();
    let waiting = workload.waiting().max(scene.shown_waiting(workload));
    let deciding =
        groups.iter().find(|group| !group.causes.is_empty() && (group.is_missed() || outcome < Outcome::Undecided));
    let obstacle = if blames_node_name { None } else { deciding.and_then(NodeGroup::main_obstacle) };
    let (waiting, field) = match obstacle {
        _ if blames_node_name => (workload.pods.len(), workload.field("nodeName")),
        Some(obstacle) => (waiting, summary::field(workload, obstacle)),
        None => (waiting, String::new()),
    };
    Diagnosis {
        workload: workload.name.clone(),
        outcome,
        headline,
        explanation,
        rule: rule.name,
        severity,
        lesson: obstacle.and_then(summary::lesson).or(rule.lesson),
        field,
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
        if let Some((rule, explanation)) = node_name::failure(scene, workload, self.groups) {
            let headline = format!("{} would never start.", workload.name);
            let severity = if workload.is_scaled_to_zero() { Severity::Warning } else { rule.severity };
            let answer = Answer::new(Outcome::Pending, rule, headline, explanation);
            return Answer { severity, blames_node_name: true, ..answer };
        }
        if let Some((rule, explanation)) = limits::not_ours(scene, workload, is_barred) {
            if let Some((rule, cause)) = self.cause_behind_gates(is_barred) {
                let explanation = phrases::joined(&[explanation, "Even then not every pod would fit.".into(), cause]);
                return Answer { explanation, ..self.stuck(rule, String::new()) };
            }
            let also = if is_barred && workload.waiting() > 0 {
                summary::causes(self.workload, self.groups)
            } else {
                String::new()
            };
            let explanation = phrases::joined(&[explanation, also]);
            return Answer { explanation, ..self.stuck(rule, String::new()) };
        }
        let preempting = workload.pods.iter().filter_map(|pod| pod.nominated_node.clone().filter(|_| pod.is_waiting()));
        let preempting: Vec<Text> = preempting.collect();
        if !preempting.is_empty() && preempting.len() == workload.waiting() {
            let headline = format!("{} waits for pods of lower priority to leave.", workload.name);
            let explanation = format!("The scheduler preempts them on {}.", phrases::nodes(&preempting));
            return Answer::new(Outcome::Undecided, &rule::PLACEMENT, headline, explanation);
        }
        let finds_no_node = workload.kind == Kind::DaemonSet
            && workload.pods.is_empty()
            && (self.groups.iter().any(NodeGroup::is_wanted) || scene.is_being_changed(workload));
        if is_barred && (workload.waiting() > 0 || finds_no_node) {
            return self.fits_no_node();
        }
        if (scene.has_new_pods(workload) || scene.shown_waiting(workload) > 0)
            && let Some(why) = storage::exclusive_claim_conflict(scene, &workload.pod)
        {
            let headline = format!("{} shares a volume that only one pod may use.", workload.name);
            let outcome = if workload.pods.len() > 1 { Outcome::Partly } else { Outcome::Pending };
            return Answer::new(outcome, &rule::STORAGE, headline, why);
        }
        let open = self.groups.iter().filter(|group| group.causes.is_empty()).flat_map(|group| &group.nodes);
        if !is_barred
            && (!scene.is_live(workload) || scene.shown_waiting(workload) > 0)
            && let Some(why) = storage::out_of_reach(scene, &workload.pod, open)
        {
            let headline = format!("{} cannot reach its volumes from any node that would take it.", workload.name);
            return Answer::new(Outcome::Pending, &rule::STORAGE, headline, why);
        }
        if scene.shown_waiting(workload) > 0 || (scene.is_board() && workload.pod.is_stuck()) {
            return self.unexplained();
        }
        self.unhindered(is_barred)
    }

    /// The rule for the main obstacle on the nodes where the workload is closest to fitting.
    fn main_rule(&self) -> &'static Rule {
        self.groups.first().and_then(NodeGroup::main_obstacle).map_or(&rule::UNEXPLAINED, rule::for_obstacle)
    }

    /// The answer for a workload with a pod that every node refuses.
    fn fits_no_node(&self) -> Answer {
        let (scene, workload) = (self.scene, self.workload);
        let mut sentences = vec![summary::causes(workload, self.groups), self.reported(scene.has_nodes_from_events())];
        if let Some(autoscaler) = scene.autoscaler_of(workload) {
            let pods = phrases::counted(usize::try_from(autoscaler.min_replicas).unwrap_or(usize::MAX), "pod");
            sentences.push(format!("Its autoscaler asks for at least {pods}."));
        }
        if scene.is_judged_as_resumed(workload) {
            sentences.push("It is paused or suspended, and was judged as if it were resumed.".into());
        }
        let answer = self.stuck(self.main_rule(), phrases::joined(&sentences));
        if answer.outcome == Outcome::Partly && matches!(&*workload.name.kind, "Job" | "CronJob") {
            let (placed, all) = (workload.pods.len() - workload.waiting(), workload.pods.len());
            let headline =
                format!("{placed} of {all} pods of {} fit at once; the rest wait for those to finish.", workload.name);
            return Answer { headline, severity: Severity::Warning, ..answer };
        }
        answer
    }

    /// For a workload with scheduling gates: what would still keep a pod Pending without them.
    fn cause_behind_gates(&self, is_barred: bool) -> Option<(&'static Rule, String)> {
        let (scene, workload) = (self.scene, self.workload);
        if !workload.pod.spec.gated || scene.is_board() || other_scheduler(&workload.pod).is_some() {
            return None;
        }
        if is_barred {
            return Some((self.main_rule(), summary::causes(workload, self.groups)));
        }
        // One pod fits. Only a trial shows whether all do, and it needs whole nodes and no pods from outside the paste.
        let can_try = scene.knows(|known| known.labels && known.capacity) && workload.pod.spec.affinity.is_empty();
        if !can_try || !scene.is_written(workload) {
            return None;
        }
        let mut shell = scene.shell.clone();
        shell.cluster.begin_command();
        for pod in &workload.pods {
            let mut tree = pod.tree.clone();
            tree.set("spec.schedulingGates", Json::Null);
            shell.cluster.apply(Action::Update(Kind::Pod, tree)).ok()?;
        }
        shell.cluster.settle().ok()?;
        let after = Scene::after(&scene.paste, shell);
        let ungated = after.workloads().into_iter().find(|it| it.name == workload.name && !it.pod.spec.gated)?;
        let diagnosis = diagnose(&after, &ungated);
        let obstacle = diagnosis.groups.first()?.main_obstacle()?;
        (diagnosis.severity == Severity::Error).then(|| (rule::for_obstacle(obstacle), diagnosis.explanation.clone()))
    }

    /// What the events say. An autoscaler's is always news, since it tells of nodes that do not exist yet.
    fn reported(&self, with_scheduler: bool) -> String {
        let events = self.scene.events_for(self.workload).into_iter();
        let told = events.filter(|event| with_scheduler || event.by != Reporter::Scheduler);
        let has_nodes = self.scene.knows(|known| known.taints);
        phrases::joined(&told.map(|event| event::explained(event, has_nodes)).collect::<Vec<_>>())
    }

    fn stuck(&self, rule: &'static Rule, explanation: String) -> Answer {
        let (name, all) = (&self.workload.name, self.workload.pods.len());
        let waiting = self.workload.waiting().max(self.scene.shown_pending(self.workload));
        let (placed, total) = (all.saturating_sub(waiting), self.workload.replicas());
        let is_live = self.scene.is_live(self.workload) || self.scene.shown_pending(self.workload) > 0;
        let total = if self.workload.kind == Kind::Deployment { total } else { total.max(all) };
        let pods = if self.workload.kind == Kind::Pod { "like" } else { "of" };
        let headline = match (placed, is_live) {
            _ if all == 0 && self.workload.kind == Kind::DaemonSet => format!("{name} gets a pod on no node."),
            (0, true) => format!("{name}{} is Pending.", self.only_pod()),
            (1.., _)
                if self.is_rolling()
                    || self.is_new_change()
                    || (placed >= total && self.workload.kind == Kind::Deployment) =>
            {
                format!(
                    "The rollout of {name} gets stuck, with {} Pending; the old ones go on running.",
                    phrases::counted(waiting, "new pod")
                )
            }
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
        Answer::new(outcome, rule, headline, phrases::joined(&[explanation, not_checked(self.unchecked)]))
    }

    /// The paste says that it is Pending, and yet not every node can be shown to refuse it.
    fn unexplained(&self) -> Answer {
        let reported = self.reported(true);
        if self.groups.is_empty() {
            let own = limits::asks_for(self.workload);
            return self.stuck(&rule::UNEXPLAINED, phrases::joined(&[reported, own]));
        }
        let open = self.open_nodes();
        let is_missed = self.groups.iter().any(NodeGroup::is_missed);
        let rest = match self.unchecked {
            [] if !is_missed => format!("It fits on {open} now, so the cluster may have changed since."),
            _ => format!("Nothing that could be checked keeps it off {open}."),
        };
        match is_missed {
            true => self
                .stuck(&rule::UNTOLERATED_TAINT, phrases::joined(&[summary::causes(self.workload, self.groups), rest])),
            false => self.stuck(
                &rule::UNEXPLAINED,
                phrases::joined(&[rest, reported, summary::causes(self.workload, self.groups)]),
            ),
        }
    }

    fn unhindered(&self, is_barred: bool) -> Answer {
        let (workload, name) = (self.workload, &self.workload.name);
        let own = nodes_of(&workload.pods);
        let runs = self.scene.is_live(workload) && !own.is_empty();
        let is_blind = self.unchecked.iter().any(|what| limits::OF_NODES.contains(what));
        let (open, mended) = (self.open_nodes(), self.scene.has_slips(workload));
        let (outcome, headline) = match () {
            () if runs => (
                Outcome::Fits,
                format!("{name}{} is not Pending: it runs on {}.", self.only_pod(), phrases::nodes(&own)),
            ),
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
        let gaps = if runs { String::new() } else { not_checked(self.unchecked) };
        let missed: Vec<&NodeGroup> = self.groups.iter().filter(|group| group.is_missed()).collect();
        if let Some(first) = missed.first() {
            let explanation = phrases::joined(&[summary::told(&missed), headline, gaps]);
            let headline =
                format!("{name} is kept off {}, for which it has a toleration.", phrases::nodes(&first.nodes));
            return Answer::new(outcome, &rule::NEAR_MISS, headline, explanation);
        }
        let detail = match () {
            () if self.scene.is_pinned(workload) && !runs => String::new(),
            () if !self.scene.known_of(workload).tolerations && !self.groups.is_empty() && !runs => {
                limits::needed_tolerations(self.scene.cluster(), self.groups)
            }
            () if is_barred && !runs => summary::causes(self.workload, self.groups),
            () if self.groups.is_empty() => limits::asks_for(workload),
            () if outcome == Outcome::Undecided => summary::causes(self.workload, self.groups),
            () => limits::soft_taints(self.scene.cluster(), workload),
        };
        let device = match self.scene.gets_device_toleration(workload) {
            true => {
                "EKS, GKE and AKS add the toleration for a device to each pod that asks for it, and so did the doctor."
            }
            false => "",
        };
        let explanation = phrases::joined(&[detail, device.into(), gaps]);
        // Nothing is Pending yet, but the first pod of this manifest would be.
        if is_barred && workload.pods.is_empty() && self.scene.is_written(workload) && !self.scene.is_pinned(workload) {
            let answer = Answer::new(outcome, self.main_rule(), headline, explanation);
            return Answer { severity: Severity::Warning, ..answer };
        }
        Answer::new(outcome, &rule::PLACEMENT, headline, explanation)
    }

    /// ` (pod web-5d9c8-x7k2p)`, if that is the one pod which the paste shows of an owner.
    fn only_pod(&self) -> String {
        match &self.workload.pods[..] {
            [only] if self.workload.kind != Kind::Pod && self.scene.is_live(self.workload) => {
                format!(" (pod {})", only.name())
            }
            _ => String::new(),
        }
    }

    /// Whether the pods that wait are those that a manifest would add beside running ones.
    fn is_new_change(&self) -> bool {
        let (scene, workload) = (self.scene, self.workload);
        workload.kind != Kind::Deployment && scene.shown_waiting(workload) == 0 && scene.is_being_changed(workload)
    }

    /// Whether the pods that wait are of a template of which none has a node.
    fn is_rolling(&self) -> bool {
        let new = self.workload.pod.meta.labels.get("pod-template-hash");
        let mut placed = self.workload.pods.iter().filter(|pod| pod.node.is_some());
        new.is_some() && placed.all(|pod| pod.meta.labels.get("pod-template-hash") != new)
    }

    fn open_nodes(&self) -> String {
        let open = self.groups.iter().filter(|group| group.causes.is_empty()).flat_map(|group| &group.nodes);
        phrases::nodes(&storage::within_reach(self.scene, &self.workload.pod, open))
    }
}
