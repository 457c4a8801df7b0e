//! Gathers the signals about one trouble from all parts of a paste.

use std::collections::BTreeMap;

use super::{AUTOSCALERS, Signal, nodes, storage};
use crate::{
    api::{Kind, NamespacedName, Node, Taint, Text, condition, untolerated},
    doctor::{
        NodeGroup,
        diagnosis::rollout,
        generated_names::{are_revisions, name_stem},
        obstacle::Obstacle,
        scene::Scene,
        taints::{Purpose, purpose},
        workload::Workload,
    },
    paste::{Cause, InputFormat, Part, Reporter, SchedulingEvent, Symptom, formats::helm_values::surges},
    text::{Message, msg},
};

/// No real question has more. It bounds the work of matching.
pub(super) const MAX_SIGNALS: usize = 100;
const MAX_QUOTES: usize = 2;

pub struct Question<'a> {
    pub(super) scene: &'a Scene,
    pub(super) workload: Option<&'a Workload>,
    pub(super) signals: Vec<Signal>,
    /// What `$pod`, `$namespace`, `$workload` and `$node` stand for in commands.
    pub(super) names: Vec<(&'static str, String)>,
    pub(super) pod: Option<NamespacedName>,
    /// What the paste's other parts say of it.
    pub(super) quotes: Vec<Message>,
}

impl<'a> Question<'a> {
    /// About a pod that is only named, or about no pod.
    pub fn new(scene: &'a Scene, pod: Option<&NamespacedName>) -> Question<'a> {
        let mut question = Question {
            scene,
            workload: None,
            signals: Vec::new(),
            names: Vec::new(),
            pod: pod.cloned(),
            quotes: Vec::new(),
        };
        if let Some(pod) = pod {
            question.names.extend([("pod", pod.name.to_string()), ("namespace", pod.namespace.to_string())]);
            question.fact(format!("pod {}", pod.name));
        }
        if scene.paste.objects.iter().take(MAX_SIGNALS).any(|found| found.form == InputFormat::Values) {
            question.fact("helm values".into());
        }
        question
    }

    pub fn about(scene: &'a Scene, workload: &'a Workload) -> Question<'a> {
        let mut question = Question::new(scene, scene.pod_name(workload).as_ref());
        question.workload = Some(workload);
        if scene.known_of(workload).name {
            let name = &workload.name;
            question.names.push(("workload", format!("{}/{}", name.kind.to_lowercase(), name.key.name)));
            question.names.push(("namespace", name.key.namespace.to_string()));
        }
        question.add_facts_of(workload);
        question
    }

    pub fn add(&mut self, topic: &'static str, text: String) {
        let signal = Signal { topic, text };
        if self.signals.len() < MAX_SIGNALS && !self.signals.contains(&signal) {
            self.signals.push(signal);
        }
    }

    fn fact(&mut self, text: String) {
        self.add("fact", text);
    }

    fn has(&self, topic: &str, words: &str) -> bool {
        self.signals.iter().any(|signal| signal.topic == topic && signal.text.contains(words))
    }

    fn add_facts_of(&mut self, workload: &Workload) {
        let spec = &workload.pod.spec;
        if workload.is_node_agent() {
            self.fact("daemon".into());
        }
        for wanted in &spec.node_rules.selector.0 {
            self.fact(format!("selects {wanted}"));
        }
        if let [wanted] = &spec.node_rules.selector.0[..] {
            self.names.push(("label_key", wanted.key.to_string()));
            self.names.extend(wanted.values.first().map(|value| ("label_value", value.to_string())));
        }
        if surges(workload.tree.at("spec.updateStrategy.rollingUpdate")) {
            self.fact("surges".into());
        }
        for port in spec.host_ports(self.scene.cluster().kubernetes()) {
            self.fact(format!("host port {}", port.port));
        }
        for constraint in spec.spread.iter().filter(|constraint| constraint.hard) {
            self.fact(format!("spreads over {}", constraint.topology_key));
        }
        if self.scene.was_never_tried(workload) {
            self.add("pod", "untried".into());
        }
    }

    /// The reasons that the events give, where the paste's nodes do not show them to be out of date.
    pub fn add_events(&mut self, events: &[&SchedulingEvent]) {
        for event in events {
            let mut parts: Vec<&Part> = event.parts.iter().collect();
            parts.sort_by_key(|part| (!self.is_selected(part), std::cmp::Reverse(part.count)));
            match event.by {
                Reporter::Scheduler => self.add_scheduler_event(event, &parts),
                Reporter::Autoscaler if parts.is_empty() => self.add("autoscaler", "no reason".into()),
                Reporter::Autoscaler => parts.iter().for_each(|part| self.add("autoscaler", reason(part))),
                Reporter::Karpenter => parts.iter().for_each(|part| self.add("karpenter", part.text.clone())),
            }
        }
        self.add_symptoms(&AUTOSCALERS);
    }

    /// Whether it is a taint that the pod's selector seems to aim at.
    fn is_selected(&self, part: &Part) -> bool {
        let Cause::Taint(Some((key, value))) = &part.cause else { return false };
        self.workload.is_some_and(|it| {
            it.pod.spec.node_rules.selector.0.iter().any(|own| own.key == *key || own.values.contains(value))
        })
    }

    fn add_scheduler_event(&mut self, event: &SchedulingEvent, parts: &[&Part]) {
        let knows_taints = self.scene.knows(|known| known.every_taint);
        // Where the simulation has judged the pod's tolerations on all the nodes, it knows better.
        let is_judged = knows_taints
            && self.workload.is_some_and(|it| self.scene.known_of(it).tolerations)
            && event.nodes.is_none_or(|count| count <= self.scene.cluster().snapshot().nodes().len());
        for part in parts {
            match &part.cause {
                Cause::Taint(_) | Cause::Cordoned if is_judged => self.fact(reason(part)),
                Cause::Taint(Some((key, value))) => self.add_taint_signal(key, value),
                Cause::Taint(None) if part.count == Some(1) && parts.len() > 1 => {
                    self.add("scheduler", "one taint".into())
                }
                _ => self.add("scheduler", reason(part)),
            }
            if let Cause::Insufficient(resource) = &part.cause {
                nodes::add_room(self, resource);
            }
        }
        match event.nodes {
            Some(count) => self.fact(format!("nodes {count}")),
            // Old versions neither count nor mention the nodes that are cordoned or not ready.
            None if !is_judged && parts.iter().any(|part| part.count.is_some()) => nodes::add_states(self, true),
            None => {}
        }
        if !is_judged && parts.iter().any(|part| matches!(part.cause, Cause::Taint(None) | Cause::NodeCondition)) {
            self.add_node_taints();
        }
        let own = parts.iter().filter(|part| matches!(part.cause, Cause::PodAntiAffinity | Cause::Ports));
        if let (Some(workload), Some(count)) = (self.workload, own.filter_map(|part| part.count).max()) {
            let replicas = workload.replicas();
            if replicas > count {
                self.fact(format!("{replicas} replicas for {count} nodes"));
            } else if replicas == count && rollout::keeps_every_old_pod(workload) {
                self.fact("rollout".into());
            }
        }
        if event.blames_storage() {
            self.add_storage();
        }
        self.join_other_parts();
    }

    /// For a pod without an event: the states of the paste's nodes, if they leave it none.
    pub fn add_node_states(&mut self) {
        nodes::add_states(self, false);
        nodes::name_cordoned(self);
    }

    /// For a pod whose tolerations are not known: the taints of the paste's nodes.
    pub fn add_node_taints(&mut self) {
        let scene = self.scene;
        let own = self.workload.map_or(&[][..], |it| &it.pod.spec.tolerations);
        for (taint, nodes) in scene.taints.iter().filter(|_| !scene.has_nodes_from_events()) {
            if untolerated(std::slice::from_ref(taint), own).next().is_some() {
                self.add_taint(taint, nodes);
            }
        }
    }

    pub fn add_taint(&mut self, taint: &Taint, nodes: &[Text]) {
        self.add_taint_signal(&taint.key, &taint.value);
        if let Some(node) = nodes.first().and_then(|name| self.scene.cluster().node(name)) {
            if node.taints.iter().any(|own| own.key.ends_with("/not-ready") || own.key.ends_with("/unreachable")) {
                self.add_health_of(node);
            }
            self.name_node(node.name());
        }
    }

    fn add_taint_signal(&mut self, key: &str, value: &str) {
        self.add(if purpose(key) == Purpose::System { "system-taint" } else { "taint" }, pair(key, value));
    }

    fn add_health_of(&mut self, node: &Node) {
        self.add("node", condition(&node.tree, "Ready")["message"].str().chars().take(400).collect());
        // An unhealthy node is the one to look at.
        self.names.retain(|(name, _)| *name != "node");
    }

    pub(super) fn name_node(&mut self, name: &Text) {
        if self.scene.known_of_node(name).name {
            self.names.push(("node", name.to_string()));
        }
    }

    /// The simulation's own reason: the main obstacle on the nearest nodes.
    pub fn add_obstacles(&mut self, groups: &[NodeGroup]) {
        let Some((nearest, main)) = groups.first().and_then(|it| Some((it, it.main_obstacle()?))) else { return };
        if let Some(node) = nearest.nodes.first() {
            self.name_node(node);
        }
        match main {
            Obstacle::Taint(taint, _) => self.add_taint(taint, &nearest.nodes),
            Obstacle::Condition(key) => {
                let node = nearest.nodes.first().and_then(|name| self.scene.cluster().node(name));
                for taint in node.into_iter().flat_map(|node| &node.taints).filter(|taint| taint.key == *key) {
                    self.add_taint(taint, &nearest.nodes);
                }
            }
            _ => self.add("scheduler", obstacle_reason(main)),
        }
        match main {
            Obstacle::Room { has_none: true, .. } => self.fact("no node has any".into()),
            Obstacle::Room { is_too_small: true, .. } => self.fact("too small".into()),
            Obstacle::Label(wanted) => {
                self.fact(format!("lacks {} {}", wanted.key, wanted.values.first().map_or("", |it| it)))
            }
            _ => {}
        }
        if !self.scene.has_nodes_from_events() {
            self.fact(format!("nodes {}", self.scene.cluster().snapshot().nodes().len()));
        }
        let mut obstacles = groups.iter().filter(|it| it.is_wanted()).flat_map(|it| &it.causes).map(|it| &it.obstacle);
        if obstacles.clone().any(Obstacle::is_out_of_reach) {
            self.add("scheduler", "volume affinity".into());
        }
        if obstacles.any(|obstacle| matches!(obstacle, Obstacle::Volume(_))) {
            self.add_storage();
        }
        self.join_other_parts();
    }

    pub fn add_storage(&mut self) {
        storage::add_claims(self);
        storage::add_volumes(self);
        self.add_symptoms(&["volume"]);
    }

    /// Adds what tables and logs say of the reasons that are there so far.
    pub fn join_other_parts(&mut self) {
        let is_vague = self.has("scheduler", "taint") || self.has("scheduler", "node condition");
        if is_vague || self.has("taint", "/not-ready") || self.has("taint", "/unreachable") {
            self.add_symptoms(&["node"]);
        }
        if self.has("scheduler", "insufficient") || self.has("scheduler", "host port") {
            self.add_symptoms(&["fact"]);
        }
        for resource in ["cpu", "memory"] {
            if self.has("scheduler", &format!("insufficient {resource}")) {
                nodes::quote_usage(self, resource);
            }
        }
        if self.has("scheduler", "cordoned") || self.has("taint", "/unschedulable") {
            nodes::name_cordoned(self);
        }
        if ["host port", "anti-affinity", "spread"].iter().any(|reason| self.has("scheduler", reason)) {
            self.add_rows();
        }
    }

    pub fn add_symptoms(&mut self, topics: &[&str]) {
        let scene = self.scene;
        for symptom in scene.paste.symptoms.iter().filter(|symptom| topics.contains(&symptom.topic)) {
            if symptom.about.as_ref().is_none_or(|name| self.concerns(name)) {
                self.add_symptom(symptom);
            }
        }
    }

    pub fn add_symptom(&mut self, symptom: &Symptom) {
        self.add(symptom.topic, symptom.text.clone());
        let quote = msg!("doctor-cluster-says", text = &symptom.quote);
        if !symptom.quote.is_empty() && self.quotes.len() < MAX_QUOTES && !self.quotes.contains(&quote) {
            self.quotes.push(quote);
        }
    }

    /// Whether an object of this name is the pod, or one of its claims.
    fn concerns(&self, name: &Text) -> bool {
        match self.workload {
            Some(workload) => workload.pod.name() == name || workload.pod.claims().any(|(key, _)| key.name == *name),
            None => self.pod.as_ref().is_none_or(|pod| pod.name == *name) || storage::is_only_claim(self.scene, name),
        }
    }

    /// What `get pods` shows of the pods that run beside it.
    fn add_rows(&mut self) {
        let scene = self.scene;
        let Some(pod) = self.pod.clone() else { return };
        let stem = name_stem(&pod.name);
        let mut siblings: BTreeMap<&Text, usize> = BTreeMap::new();
        for row in scene.paste.rows.iter().filter(|row| &*row.status == "Running") {
            let other = name_stem(&row.key.name);
            if other == stem {
                self.fact("sibling".into());
                if let Some(node) = &row.node {
                    *siblings.entry(node).or_default() += 1;
                }
            } else if are_revisions(stem, other) {
                self.fact("rollout".into());
            } else if other.rsplit('-').next() == stem.rsplit('-').next() || other.starts_with("svclb-traefik") {
                self.fact(format!("similar pod {}", row.key.name));
            }
        }
        if !siblings.is_empty() && self.workload.is_none_or(|workload| workload.kind == Kind::Pod) {
            let counts =
                Message::list(siblings.iter().map(|(node, count)| msg!("count-in-domain", count, domain = *node)));
            self.quotes.push(msg!("doctor-siblings", counts));
        }
    }
}

fn pair(key: &str, value: &str) -> String {
    if value.is_empty() { key.into() } else { format!("{key}={value}") }
}

/// The same words for a reason, whichever version of Kubernetes gave it.
fn reason(part: &Part) -> String {
    let words = match &part.cause {
        Cause::Taint(Some((key, value))) => return format!("taint {}", pair(key, value)),
        Cause::Insufficient(resource) => return format!("insufficient {resource}"),
        Cause::Taint(None) => "taint",
        Cause::Cordoned => "cordoned",
        Cause::Selector => "selector",
        Cause::Spread => "spread",
        Cause::SpreadLabelMissing => "spread label",
        Cause::PodAffinity => "pod affinity",
        Cause::PodAntiAffinity => "anti-affinity",
        Cause::Ports => "host port",
        Cause::NodeCondition => "node condition",
        Cause::ClaimInUse => "claim in use",
        Cause::ConflictingTerms => "conflicting terms",
        Cause::VolumeAffinity => "volume affinity",
        Cause::NoNodes => "no nodes",
        Cause::ScalingUp => "scaling up",
        Cause::Claim | Cause::Volume | Cause::NoInstanceType | Cause::Other => {
            return part.text.chars().take(400).collect();
        }
    };
    words.into()
}

fn obstacle_reason(obstacle: &Obstacle) -> String {
    let words = match obstacle {
        Obstacle::Room { resource, .. } => return format!("insufficient {resource}"),
        Obstacle::Volume(conflict) => return storage::reason(conflict),
        Obstacle::Taint(..) | Obstacle::Condition(_) => "taint",
        Obstacle::Cordon => "cordoned",
        Obstacle::Label(_) | Obstacle::NotNamed => "selector",
        Obstacle::Port(_) => "host port",
        Obstacle::SpreadLabel(_) => "spread label",
        Obstacle::Skew(_) => "spread",
        Obstacle::PodAffinity => "pod affinity",
        Obstacle::PodAntiAffinity | Obstacle::ExistingAntiAffinity => "anti-affinity",
    };
    words.into()
}
