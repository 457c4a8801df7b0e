//! Amends the diagnosis of a workload that no node takes, with what the pools would do for it.

use super::{lead, summary};
use crate::{
    api::{Kind, Seconds},
    cluster::PoolSpec,
    doctor::{
        Answer, Diagnosis, NodeGroup, Outcome, Severity, Unchecked, fix,
        obstacle::Obstacle,
        pools::{Growth, reasons, selects_pool},
        rules::{Rule, pending as rule},
        scene::Scene,
        workload::Workload,
    },
    paste::{Cause, Reporter},
    text::{Message, msg},
};

/// Both autoscalers have given up on a node by then.
const LAUNCH_SECONDS: Seconds = 900;

/// How many of its pods lack a node, and how many of those are tried on the pools.
pub fn pods_without_node(scene: &Scene, workload: &Workload) -> (usize, usize) {
    let count = workload.waiting().max(workload.missing()).max(scene.shown_waiting(workload)).max(1);
    (count, count.min(if fix::is_large(scene.cluster()) { 20 } else { 1000 }))
}

/// Whether only a new node could help it.
pub fn needs_node(scene: &Scene, workload: &Workload, diagnosis: &Diagnosis) -> bool {
    let is_barred = diagnosis.groups.iter().all(|group| !group.causes.is_empty());
    let lacks_node = is_barred && (workload.waiting() > 0 || workload.pods.is_empty());
    let is_refused = scene.has_nodes_from_events() && scene.shown_waiting(workload) > 0;
    (lacks_node || is_refused)
        && ![rule::NOT_SCHEDULED.name, rule::ON_NODE.name].contains(&diagnosis.rule)
        && !(workload.is_node_agent() || workload.pod.spec.gated || scene.is_pinned(workload))
        && super::other_scheduler(&workload.pod).is_none()
        && workload.pod.nominated_node.is_none()
        && workload.refusal_in(scene.cluster()).is_none()
}

pub fn amend(scene: &Scene, workload: &Workload, diagnosis: &mut Diagnosis) {
    let pools = &scene.pools;
    let is_autoscaled = pools.has_any || pools.missing.is_some();
    if !is_autoscaled || !needs_node(scene, workload, diagnosis) {
        return;
    }
    let (count, tried) = pods_without_node(scene, workload);
    // Without its tolerations, nothing can be said of the pod and a pool's taints.
    let can_judge = pools.has_any && scene.known_of(workload).tolerations;
    let all = if can_judge { Growth::all(scene, scene.cluster(), &workload.pod, tried) } else { Vec::new() };
    let is_refused = has_autoscaler_refused(scene, workload);
    let room: usize = all.iter().filter(|it| it.serves()).map(|it| it.pods).sum();
    let lead = all.iter().position(|it| can_lead(scene, workload, diagnosis, it));
    let open = all.iter().position(|it| it.accepts() && !it.is_full && it.unknown.is_some());
    let mut amendment = Amendment { scene, workload, diagnosis };
    match (lead, open) {
        _ if room >= tried && is_refused => amendment.contradicted(&all),
        _ if room >= tried => amendment.served(&all, count, tried),
        (Some(lead), _) => amendment.refused(&all, lead),
        (None, Some(open)) if !is_refused => amendment.undecided(&all, open),
        _ => {
            diagnosis.answer.evidence.extend(reasons(scene, &all));
            if !is_refused {
                ask_for_pools(scene, workload, diagnosis);
            }
        }
    }
}

/// Whether the paste shows that an autoscaler has looked at the pod, and got it no node.
fn has_autoscaler_refused(scene: &Scene, workload: &Workload) -> bool {
    let mut events = scene.events_for(workload).into_iter().filter(|event| event.by != Reporter::Scheduler);
    let mut symptoms = scene.paste.symptoms.iter().filter(|it| matches!(it.topic, "autoscaler" | "karpenter"));
    events.any(|event| event.parts.iter().all(|part| part.cause != Cause::ScalingUp))
        || symptoms.any(|it| {
            !it.text.contains("should schedule on") && it.about.as_ref().is_none_or(|pod| pod == workload.pod.name())
        })
}

/// Whether this pool's reason says more than that of any node.
fn can_lead(scene: &Scene, workload: &Workload, diagnosis: &Diagnosis, growth: &Growth) -> bool {
    let groups = if scene.has_nodes_from_events() { &[][..] } else { &diagnosis.groups };
    if groups.iter().any(NodeGroup::is_near_miss) || diagnosis.rule == rule::STORAGE.name {
        return false;
    }
    let is_held_back = growth.is_wanted() && (growth.is_full || !growth.wrong_tags.is_empty());
    let has_reason = !growth.accepts() || growth.is_full;
    // Nodes that the paste leaves out may take a pod that asks for no pool.
    let may_go_elsewhere = groups.is_empty() && scene.shown_waiting(workload) == 0 && !selects_pool(&workload.pod);
    let is_only_way = !groups.iter().any(NodeGroup::is_wanted);
    if may_go_elsewhere {
        return false;
    }
    if is_held_back && growth.causes.is_empty() && growth.others.is_empty() {
        return true;
    }
    growth.is_meant && has_reason && (is_only_way || is_held_back || growth.has_mistake() || has_no_device(groups))
}

/// Whether no node has any of a resource that the pod needs.
fn has_no_device(groups: &[NodeGroup]) -> bool {
    let is_absent = |obstacle: &Obstacle| matches!(obstacle, Obstacle::Room { has_none: true, .. });
    groups.iter().all(|group| group.causes.iter().any(|cause| is_absent(&cause.obstacle)))
}

/// Where a pool that the paste lacks could add the node that the pod needs.
fn ask_for_pools(scene: &Scene, workload: &Workload, diagnosis: &mut Diagnosis) {
    let Some(request) = &scene.pools.missing else { return };
    let Some(main) = diagnosis.groups.first().and_then(NodeGroup::main_cause) else { return };
    let could_help = match &main.obstacle {
        Obstacle::Label(_) => main.contrast.is_none(),
        Obstacle::Taint(..) => !diagnosis.groups.iter().any(NodeGroup::is_near_miss) && !selects_pool(&workload.pod),
        Obstacle::Room { .. } | Obstacle::PodAntiAffinity | Obstacle::Port(_) => true,
        _ => false,
    };
    if could_help {
        // A pool at zero explains a missing resource as well as the advice's cause does, so only the fact is stated.
        if matches!(main.obstacle, Obstacle::Room { has_none: true, .. }) {
            let fact = lead::of(scene, workload, &diagnosis.groups).sentence;
            diagnosis.answer.evidence.retain(|line| *line != fact);
            diagnosis.answer.cause = fact;
        }
        diagnosis.answer.advice.insert(0, request.clone());
        if diagnosis.placed == 0 && scene.shown_waiting(workload) == 0 && !scene.is_live(workload) {
            diagnosis.answer.headline = msg!("doctor-pool-no-node-now", name = &workload.name);
        }
    }
}

struct Amendment<'a> {
    scene: &'a Scene,
    workload: &'a Workload,
    diagnosis: &'a mut Diagnosis,
}

impl Amendment<'_> {
    fn set_rule(&mut self, rule: &'static Rule) {
        (self.diagnosis.rule, self.diagnosis.severity, self.diagnosis.lesson) = (rule.name, rule.severity, rule.lesson);
        self.diagnosis.field.clear();
    }

    /// Why the nodes that exist do not take it.
    fn on_nodes(&self) -> Vec<Message> {
        if self.scene.has_nodes_from_events() {
            return Vec::new();
        }
        summary::causes(self.scene, self.workload, &self.diagnosis.groups, &[])
    }

    fn set_answer(&mut self, headline: Message, lines: Vec<Message>) {
        let mut lines =
            lines.into_iter().chain(self.on_nodes()).chain([Unchecked::sentence(&self.diagnosis.unchecked)]);
        self.diagnosis.answer = Answer::new(headline, lines.next().unwrap_or_default(), lines);
        self.diagnosis.lists_unchecked = true;
    }

    /// No fix is sought on the nodes that exist, unless the pod was meant for some of them.
    fn forget_nodes(&mut self) {
        let is_near_miss = self.diagnosis.groups.iter().any(NodeGroup::is_near_miss);
        if is_near_miss && !self.scene.has_nodes_from_events() {
            self.set_rule(&rule::NEAR_MISS);
        } else {
            self.diagnosis.groups.clear();
        }
        self.diagnosis.scheduler_message.take_if(|_| self.scene.shown_waiting(self.workload) == 0);
    }

    fn served(&mut self, all: &[Growth], count: usize, tried: usize) {
        let Amendment { scene, workload, .. } = *self;
        let name = &workload.name;
        let alone = all.iter().find(|it| it.serves() && it.pods >= tried);
        let serving: Vec<&Growth> = alone.map_or_else(|| all.iter().filter(|it| it.serves()).collect(), |it| vec![it]);
        let mut lines: Vec<Message> = serving.iter().flat_map(|it| it.sentences(scene)).collect();
        for growth in &serving {
            if let PoolSpec::Karpenter(pool) = &growth.pool.spec
                && !pool.startup_taints.is_empty()
            {
                lines.push(msg!("doctor-pool-startup-taints", taints = Message::list(&pool.startup_taints)));
            }
        }
        if tried < count {
            lines.push(msg!("doctor-pool-some-tried", tried, count));
        }
        let is_shown = scene.shown_waiting(workload) > 0;
        let has_waited = scene.is_live(workload) && scene.cluster().now() - workload.pod.meta.created > LAUNCH_SECONDS;
        let is_overdue = is_shown && has_waited;
        if is_overdue {
            lines.push(msg!("doctor-pool-overdue", minutes = LAUNCH_SECONDS / 60));
        }
        let is_sure = !is_shown && !self.diagnosis.unchecked.iter().any(|what| what.is_essential());
        let headline = if is_shown {
            msg!("doctor-pool-awaits-node", name)
        } else if workload.kind == Kind::Pod || self.diagnosis.placed == 0 {
            msg!("doctor-pool-gets-node", name)
        } else {
            msg!("doctor-pool-rest-get-nodes", name, placed = self.diagnosis.placed)
        };
        self.set_answer(headline, lines);
        self.set_rule(if is_overdue { &rule::POOL_UNDECIDED } else { &rule::PLACEMENT });
        self.diagnosis.outcome = if is_sure { Outcome::Fits } else { Outcome::Undecided };
        self.forget_nodes();
    }

    fn undecided(&mut self, all: &[Growth], open: usize) {
        let lines = lines_from(self.scene, all, open);
        self.set_answer(msg!("doctor-pool-may-get-node", name = &self.workload.name), lines);
        self.set_rule(&rule::POOL_UNDECIDED);
        self.diagnosis.outcome = Outcome::Undecided;
        self.forget_nodes();
    }

    /// The cluster's own word outranks the simulation.
    fn contradicted(&mut self, all: &[Growth]) {
        let pools = Message::list(all.iter().filter(|it| it.serves()).map(|it| &it.pool.name));
        let answer = &mut self.diagnosis.answer;
        answer.evidence.insert(0, std::mem::take(&mut answer.cause));
        answer.evidence.retain(|line| !line.is_empty());
        answer.advice.retain(|advice| advice.is_for_autoscaler);
        answer.cause = msg!("doctor-pool-contradicted", pools);
        self.set_rule(&rule::POOL_REFUSES);
        self.diagnosis.groups.clear();
    }

    fn refused(&mut self, all: &[Growth], lead: usize) {
        let Amendment { scene, workload, .. } = *self;
        let before = self.diagnosis.answer.clone();
        let (headline, severity) = match self.diagnosis.outcome {
            Outcome::Pending | Outcome::Partly => (before.headline, self.diagnosis.severity),
            _ if workload.pods.is_empty() => (before.headline, Severity::Warning),
            _ => (msg!("doctor-would-stay-pending", name = &workload.name), Severity::Error),
        };
        self.set_answer(headline, lines_from(scene, all, lead));
        let obstacle = all[lead].causes.first().map(|cause| &cause.obstacle);
        self.set_rule(obstacle.map_or(&rule::POOL_REFUSES, rule::for_obstacle));
        let diagnosis = &mut *self.diagnosis;
        diagnosis.severity = severity;
        diagnosis.field = obstacle.map(|obstacle| summary::field(workload, obstacle)).unwrap_or_default();
        if !workload.pods.is_empty() {
            diagnosis.outcome =
                diagnosis.outcome.min(if diagnosis.placed == 0 { Outcome::Pending } else { Outcome::Partly });
        }
        // The autoscaler's advice is for when no fix is found.
        for mut advice in before.advice.into_iter().filter(|advice| advice.is_for_autoscaler) {
            (advice.is_for_autoscaler, advice.outranks_fixes, advice.check) = (false, false, None);
            diagnosis.answer.advice.push(advice);
        }
        // A label or a toleration would only send the pod to nodes that it was never meant for.
        if scene.has_nodes_from_events() || !diagnosis.groups.iter().any(NodeGroup::is_wanted) {
            diagnosis.groups.clear();
        }
    }
}

/// The sentences of one pool, and then those of the others.
fn lines_from(scene: &Scene, all: &[Growth], first: usize) -> Vec<Message> {
    let mut lines = all[first].sentences(scene);
    let others: Vec<Message> = reasons(scene, all).into_iter().filter(|line| !lines.contains(line)).collect();
    lines.extend(others);
    lines
}
