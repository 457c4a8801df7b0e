//! The headline and the explanation of a diagnosis. It also chooses the outcome and the rule.

use super::{Unchecked, diagnose, event, node_name, other_scheduler, outside_causes, remarks, storage, summary};
use crate::{
    api::{Json, Kind, Text},
    cluster::{Action, TEMPLATE_HASH},
    doctor::{
        Cause, NodeGroup, Outcome, Severity,
        obstacle::Obstacle,
        rules::{Rule, pending as rule},
        scene::Scene,
        workload::{Workload, nodes_of},
    },
    paste::{Reporter, SchedulingEvent},
    text::{Message, msg},
    wording::node_list,
};

pub struct Answer {
    pub outcome: Outcome,
    pub rule: &'static Rule,
    pub headline: Message,
    pub explanation: Message,
    pub severity: Severity,
    /// Its pods cannot start on the node in their `nodeName`.
    pub blames_node_name: bool,
    /// If it blames `nodeName`: how many pods the kubelet admits all the same.
    pub admitted: usize,
    /// The explanation ends with what was not checked.
    pub lists_unchecked: bool,
}

impl Answer {
    fn new(outcome: Outcome, rule: &'static Rule, headline: Message, explanation: Message) -> Answer {
        let severity = rule.severity;
        Answer {
            outcome,
            rule,
            headline,
            explanation,
            severity,
            blames_node_name: false,
            admitted: 0,
            lists_unchecked: false,
        }
    }

    fn with_unchecked(self, unchecked: &[Unchecked]) -> Answer {
        Answer { explanation: self.explanation.then(Unchecked::sentence(unchecked)), lists_unchecked: true, ..self }
    }
}

/// All that is known about one workload.
pub struct Evidence<'a> {
    pub scene: &'a Scene,
    pub workload: &'a Workload,
    pub groups: &'a [NodeGroup],
    pub unchecked: &'a [Unchecked],
}

impl Evidence<'_> {
    /// The first case that applies decides.
    pub fn answer(&self) -> Answer {
        let Evidence { scene, workload, .. } = *self;
        let name = &workload.name;
        let is_barred = self.is_barred();
        if let Some(node_name::Failure { rule, explanation, admitted }) =
            node_name::failure(scene, workload, self.groups)
        {
            let (outcome, headline) = match admitted {
                0 => (Outcome::Pending, msg!("doctor-never-starts", name)),
                placed => (Outcome::Partly, msg!("doctor-some-start", placed, total = workload.replicas(), name)),
            };
            let answer = Answer { admitted, ..Answer::new(outcome, rule, headline, explanation) };
            let severity = if workload.is_scaled_to_zero() { Severity::Warning } else { rule.severity };
            return Answer { severity, blames_node_name: true, ..answer };
        }
        let mut causes = self.groups.iter().flat_map(|group| &group.causes);
        let blames_volume = causes.any(|cause| matches!(cause.obstacle, Obstacle::Volume(_)));
        if let Some((rule, mut explanation)) = outside_causes::find(scene, workload, is_barred, blames_volume) {
            if let Some((rule, cause)) = self.cause_behind_gates() {
                return self.pending(rule, Message::sentences([explanation, msg!("doctor-even-without-gates"), cause]));
            }
            if is_barred && workload.waiting() > 0 {
                explanation = explanation.then(self.causes());
            }
            return self.pending(rule, explanation);
        }
        let waiting = workload.pods.iter().filter(|pod| pod.is_waiting());
        let nominated: Vec<Text> = waiting.filter_map(|pod| pod.nominated_node.clone()).collect();
        if !nominated.is_empty() && nominated.len() == workload.waiting() {
            let headline = msg!("doctor-waits-for-preemption", name);
            let explanation = msg!("doctor-preempts-on", nodes = node_list(&nominated));
            return Answer::new(Outcome::Undecided, &rule::PLACEMENT, headline, explanation);
        }
        if (scene.has_new_pods(workload) || scene.shown_waiting(workload) > 0)
            && let Some(why) = storage::exclusive_claim_conflict(scene, &workload.pod)
        {
            let headline = msg!("doctor-shares-volume", name);
            let outcome = if workload.pods.len() > 1 { Outcome::Partly } else { Outcome::Pending };
            return Answer::new(outcome, &rule::STORAGE, headline, why);
        }
        let finds_no_node = workload.kind == Kind::DaemonSet
            && workload.pods.is_empty()
            && (self.groups.iter().any(NodeGroup::is_wanted) || scene.is_being_changed(workload));
        if is_barred && (workload.waiting() > 0 || finds_no_node) {
            return self.fits_no_node();
        }
        if scene.shown_waiting(workload) > 0 || (scene.is_board() && workload.pod.is_stuck()) {
            return self.unexplained();
        }
        self.not_pending()
    }

    /// Whether there are nodes, and each of them refuses the pod.
    fn is_barred(&self) -> bool {
        !self.groups.is_empty() && self.groups.iter().all(|group| !group.causes.is_empty())
    }

    fn causes(&self) -> Message {
        summary::causes(self.workload, self.groups)
    }

    /// The rule for the main obstacle on the nodes where the workload is closest to fitting.
    fn main_rule(&self) -> &'static Rule {
        // No other change would help while the claim itself is at fault, and the cluster's own word comes first.
        let mut causes = self.groups.iter().take(1).flat_map(|group| &group.causes);
        let is_claims_own = |cause: &Cause| matches!(&cause.obstacle, Obstacle::Volume(it) if it.is_on_every_node());
        if causes.any(is_claims_own) || self.scene.event_for(self.workload).is_some_and(SchedulingEvent::blames_storage)
        {
            return &rule::STORAGE;
        }
        self.groups.first().and_then(NodeGroup::main_obstacle).map_or(&rule::UNEXPLAINED, rule::for_obstacle)
    }

    /// The answer for a workload with a pod that every node refuses.
    fn fits_no_node(&self) -> Answer {
        let Evidence { scene, workload, .. } = *self;
        let mut sentences =
            vec![self.causes(), scene.admission_additions(workload), self.events(scene.has_nodes_from_events())];
        if let Some(autoscaler) = scene.autoscaler_of(workload) {
            sentences.push(msg!("doctor-autoscaler-minimum", count = autoscaler.min_replicas));
        }
        if scene.is_judged_as_resumed(workload) {
            sentences.push(msg!("doctor-judged-as-resumed"));
        }
        let answer = self.pending(self.main_rule(), Message::sentences(sentences)).with_unchecked(self.unchecked);
        if answer.outcome == Outcome::Partly && matches!(&*workload.name.kind, "Job" | "CronJob") {
            let total = workload.pods.len();
            let headline =
                msg!("doctor-job-in-waves", total, placed = total - workload.waiting(), name = &workload.name);
            return Answer { headline, severity: Severity::Warning, ..answer };
        }
        answer
    }

    /// For a workload with scheduling gates: what would still keep a pod Pending without them.
    fn cause_behind_gates(&self) -> Option<(&'static Rule, Message)> {
        let Evidence { scene, workload, .. } = *self;
        if !workload.pod.spec.gated || scene.is_board() || other_scheduler(&workload.pod).is_some() {
            return None;
        }
        if self.is_barred() {
            return Some((self.main_rule(), self.causes()));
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
        let after = Scene::living(shell);
        let ungated = after.workloads().into_iter().find(|it| it.name == workload.name && !it.pod.spec.gated)?;
        let diagnosis = diagnose(&after, &ungated);
        let rule = rule::for_obstacle(diagnosis.groups.first()?.main_obstacle()?);
        (diagnosis.severity == Severity::Error).then_some((rule, diagnosis.explanation))
    }

    /// What the pasted events say. An autoscaler's is always included, since it is about nodes that do not exist yet.
    fn events(&self, with_scheduler: bool) -> Message {
        let mut events = self.scene.events_for(self.workload);
        events.retain(|event| with_scheduler || event.by != Reporter::Scheduler);
        let has_nodes = self.scene.knows(|known| known.taints);
        Message::sentences(events.into_iter().map(|event| event::explain(event, has_nodes)))
    }

    /// The answer for a workload of which some or all pods are Pending, or would be.
    fn pending(&self, rule: &'static Rule, explanation: Message) -> Answer {
        let Evidence { scene, workload, .. } = *self;
        let name = &workload.name;
        let waiting = workload.waiting().max(scene.shown_pending(workload));
        let placed = workload.pods.len().saturating_sub(waiting);
        let is_deployment = workload.kind == Kind::Deployment;
        let total = if is_deployment { workload.replicas() } else { workload.replicas().max(workload.pods.len()) };
        let is_live = scene.is_live(workload) || scene.shown_pending(workload) > 0;
        let is_pod = workload.kind == Kind::Pod;

        let headline = if workload.pods.is_empty() && workload.kind == Kind::DaemonSet {
            msg!("doctor-daemon-nowhere", name)
        } else if placed == 0 && is_live {
            msg!("doctor-is-pending", name = self.name_with_only_pod())
        } else if placed == 0 {
            msg!("doctor-would-stay-pending", name)
        } else if self.is_rolling() || self.is_new_change() || (placed >= total && is_deployment) {
            msg!("doctor-rollout-stuck", name, waiting)
        } else if is_live {
            msg!("doctor-some-run", placed, total, is_pod, name)
        } else if self.unchecked.is_empty() {
            msg!("doctor-some-will-run", placed, total, is_pod, name)
        } else {
            msg!("doctor-some-can-run", placed, total, is_pod, name)
        };
        let outcome = if placed == 0 { Outcome::Pending } else { Outcome::Partly };
        Answer::new(outcome, rule, headline, explanation)
    }

    /// The paste says that it is Pending, and yet not every node can be shown to refuse it.
    fn unexplained(&self) -> Answer {
        let nodes = self.open_nodes();
        let answer = if self.groups.is_empty() {
            self.pending(&rule::UNEXPLAINED, self.events(true).then(remarks::requirements(self.workload)))
        } else if self.groups.iter().any(NodeGroup::is_near_miss) {
            self.pending(&rule::UNTOLERATED_TAINT, self.causes().then(msg!("doctor-nothing-keeps-it-off", nodes)))
        } else {
            let verdict = if self.unchecked.is_empty() {
                msg!("doctor-fits-now", nodes)
            } else {
                msg!("doctor-nothing-keeps-it-off", nodes)
            };
            self.pending(&rule::UNEXPLAINED, Message::sentences([verdict, self.events(true), self.causes()]))
        };
        answer.with_unchecked(self.unchecked)
    }

    /// The answer for a workload that no pod is known to wait for.
    fn not_pending(&self) -> Answer {
        let Evidence { scene, workload, .. } = *self;
        let is_running = scene.is_live(workload) && workload.pods.iter().any(|pod| pod.node.is_some());
        let (outcome, headline) = self.placement(is_running);
        let missed: Vec<&NodeGroup> = self.groups.iter().filter(|group| group.is_near_miss()).collect();
        let answer = if let Some(first) = missed.first() {
            let explanation = summary::by_group(&missed).then(headline);
            let headline = msg!("doctor-kept-off", name = &workload.name, nodes = node_list(&first.nodes));
            Answer::new(outcome, &rule::NEAR_MISS, headline, explanation)
        } else {
            let mut explanation = self.placement_details(outcome, is_running);
            if scene.gets_device_toleration(workload) {
                explanation = explanation.then(msg!("doctor-device-toleration"));
            }
            if self.is_barred() && workload.pods.is_empty() && scene.is_written(workload) && !scene.is_pinned(workload)
            {
                // Nothing is Pending yet, but the first pod of this manifest would be.
                Answer { severity: Severity::Warning, ..Answer::new(outcome, self.main_rule(), headline, explanation) }
            } else {
                Answer::new(outcome, &rule::PLACEMENT, headline, explanation)
            }
        };
        if is_running { answer } else { answer.with_unchecked(self.unchecked) }
    }

    /// Where it runs or would run, in one sentence.
    fn placement(&self, is_running: bool) -> (Outcome, Message) {
        let Evidence { scene, workload, .. } = *self;
        let name = &workload.name;
        let own_nodes = nodes_of(&workload.pods);
        let nodes = self.open_nodes();
        if is_running {
            (Outcome::Fits, msg!("doctor-runs-on", name = self.name_with_only_pod(), nodes = node_list(&own_nodes)))
        } else if workload.refusal_in(scene.cluster()).is_some() {
            (Outcome::Undecided, msg!("doctor-pods-refused", name))
        } else if scene.is_pinned(workload) {
            (Outcome::Undecided, msg!("doctor-skips-scheduler", name))
        } else if self.groups.is_empty() {
            (Outcome::Undecided, msg!("doctor-depends-on-nodes", name))
        } else if self.is_barred() {
            (Outcome::Undecided, msg!("doctor-no-pod-no-node", name))
        } else if self.unchecked.iter().any(|what| what.is_essential()) || workload.waiting() > 0 {
            (Outcome::Undecided, msg!("doctor-nothing-keeps-off", name, nodes))
        } else if scene.has_text_errors(workload) {
            (Outcome::Fits, msg!("doctor-fits-once-mended", name, nodes))
        } else if self.unchecked.is_empty() && !own_nodes.is_empty() {
            (Outcome::Fits, msg!("doctor-will-run-on", name, nodes))
        } else {
            (Outcome::Fits, msg!("doctor-fits-on", name, nodes))
        }
    }

    fn placement_details(&self, outcome: Outcome, is_running: bool) -> Message {
        let Evidence { scene, workload, groups, .. } = *self;
        if scene.is_pinned(workload) && !is_running {
            Message::default()
        } else if groups.is_empty() {
            remarks::requirements(workload)
        } else if !scene.known_of(workload).tolerations && !is_running {
            remarks::needed_tolerations(scene.cluster(), groups)
        } else if outcome == Outcome::Undecided {
            self.causes()
        } else {
            remarks::soft_taints(scene.cluster(), workload)
        }
    }

    /// Such as `Deployment web (pod web-5d9c8-x7k2p)`, if that is the one pod which the paste shows of an owner.
    fn name_with_only_pod(&self) -> Message {
        let name = &self.workload.name;
        match &self.workload.pods[..] {
            [only] if self.workload.kind != Kind::Pod && self.scene.is_live(self.workload) => {
                msg!("doctor-name-with-pod", name, pod = only.name())
            }
            _ => Message::verbatim(name),
        }
    }

    /// Whether the pods that wait are those that a manifest would add beside running ones.
    fn is_new_change(&self) -> bool {
        let Evidence { scene, workload, .. } = *self;
        workload.kind != Kind::Deployment && scene.shown_waiting(workload) == 0 && scene.is_being_changed(workload)
    }

    /// Whether the pods that wait are of a template of which none has a node.
    fn is_rolling(&self) -> bool {
        let new = self.workload.pod.meta.labels.get(TEMPLATE_HASH);
        let mut placed = self.workload.pods.iter().filter(|pod| pod.node.is_some());
        new.is_some() && placed.all(|pod| pod.meta.labels.get(TEMPLATE_HASH) != new)
    }

    /// The nodes that nothing keeps it off.
    fn open_nodes(&self) -> Message {
        let open = self.groups.iter().filter(|group| group.causes.is_empty()).flat_map(|group| &group.nodes);
        node_list(&open.cloned().collect::<Vec<_>>())
    }
}
