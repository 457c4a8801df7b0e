//! What a player may do. An operator decides where pods may go. What they request, how many the crowd needs, the
//! machines and other teams' workloads are not the operator's to change.

use std::sync::{Arc, OnceLock};

use super::{level::Level, rules::OWN_NAMESPACE};
use crate::{
    api::{Json, Kind, NamespacedName, RESTARTED_AT, Seconds},
    cluster::{Action, Cluster, Observer},
    text::{Message, msg},
};

/// The programs that a player may run. The shell's others stand for the cloud, the clock or the scheduler.
pub const PROGRAMS: [&str; 16] = [
    "kubectl", "k", "grep", "head", "tail", "wc", "sort", "cat", "vi", "vim", "nano", "ls", "rm", "echo", "clear",
    "help",
];

/// The fields of a workload's spec that the player may edit.
const FREE_FIELDS: [&str; 8] = [
    "replicas",
    "strategy",
    "updateStrategy",
    "template.spec.tolerations",
    "template.spec.nodeSelector",
    "template.spec.affinity",
    "template.spec.topologySpreadConstraints",
    "template.spec.priorityClassName",
];

/// It observes the cluster for the length of one of the player's commands.
#[derive(Clone)]
pub struct Authorizer {
    pub level: Arc<Level>,
    pub tick: u32,
    /// The first refusal. The command's own output has it only as text.
    pub refusal: Arc<OnceLock<Message>>,
}

fn require(holds: bool, otherwise: Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn without_free_fields(workload: &Json) -> Json {
    let mut spec = workload["spec"].clone();
    for path in FREE_FIELDS {
        spec.remove_at(path);
    }
    let mut annotations = spec.at("template.metadata.annotations").clone();
    annotations.remove(RESTARTED_AT);
    spec.set_unless_empty("template.metadata.annotations", annotations);
    spec
}

impl Authorizer {
    fn judge(&self, cluster: &Cluster, action: &Action) -> Result<(), Message> {
        match action {
            Action::Evict(..) | Action::Delete(Kind::Pod, ..) => Ok(()),
            Action::Create(kind, tree) => self.judge_own_object(kind, &NamespacedName::of(tree)),
            Action::Delete(kind, key, _) => self.judge_own_object(kind, key),
            Action::Update(kind, new) | Action::Scale(kind, new) => {
                // The API server answers for an object that does not exist.
                let Some(old) = cluster.get(kind, &NamespacedName::of(new)) else { return Ok(()) };
                match kind {
                    Kind::Node => self.judge_node(&old, new),
                    Kind::Pod => judge_pod(&old, new),
                    Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet => self.judge_workload(&old, new),
                    _ => self.judge_own_object(kind, &NamespacedName::of(new)),
                }
            }
            Action::UpdateNodeStatus(_) => Err(msg!("service-refused-nodes")),
            _ => Err(msg!("service-refused-other")),
        }
    }

    /// For an object that is made, replaced or deleted as a whole.
    fn judge_own_object(&self, kind: &Kind, key: &NamespacedName) -> Result<(), Message> {
        let is_own_namespace = matches!(&*key.namespace, "" | OWN_NAMESPACE);
        let is_from_level = self.level.start().is_ok_and(|start| start.cluster.get(kind, key).is_some());
        match kind {
            _ if self.level.allow.iter().any(|allowed| allowed == kind.name()) => Ok(()),
            Kind::PodDisruptionBudget => require(is_own_namespace, msg!("service-refused-theirs", name = &key.name)),
            Kind::PriorityClass => require(!is_from_level, msg!("service-refused-theirs", name = &key.name)),
            Kind::Node => Err(msg!("service-refused-nodes")),
            _ if !is_own_namespace => Err(msg!("service-refused-theirs", name = &key.name)),
            _ if kind.pod_spec_path().is_some() => Err(msg!("service-refused-workloads")),
            _ => Err(msg!("service-refused-kind", kind = kind.name())),
        }
    }

    /// The level's labels say what a node has, where it stands and what it costs. The player may add others.
    fn judge_node(&self, old: &Json, new: &Json) -> Result<(), Message> {
        let start = self.level.start()?;
        let samples: Vec<_> = self.level.pools.iter().map(|pool| pool.sample()).collect();
        let nodes = start.cluster.nodes().map(|node| &**node).chain(&samples);
        let mut keys: Vec<&str> = nodes.flat_map(|node| node.meta.labels.iter()).map(|(key, _)| key).collect();
        let needs = self.level.menus.iter().filter_map(|menu| menu.needs.as_ref());
        let selectors = needs.chain(self.level.prices.iter().map(|price| &price.nodes));
        keys.extend(selectors.flat_map(|selector| &selector.0.0).map(|requirement| &*requirement.key));
        match keys.into_iter().find(|key| old.at("metadata.labels")[*key] != new.at("metadata.labels")[*key]) {
            Some(label) => Err(msg!("service-refused-label", label)),
            None => Ok(()),
        }
    }

    fn judge_workload(&self, old: &Json, new: &Json) -> Result<(), Message> {
        let NamespacedName { namespace, name } = NamespacedName::of(old);
        require(&*namespace == OWN_NAMESPACE, msg!("service-refused-theirs", name = &name))?;
        require(without_free_fields(old) == without_free_fields(new), msg!("service-refused-fields"))?;
        let replicas = new.at("spec.replicas").count();
        if replicas == old.at("spec.replicas").count() {
            return Ok(());
        }
        let menu = self.level.menus.iter().find(|menu| *menu.name == *name);
        let Some(menu) = menu.filter(|menu| menu.spare > 0) else { return Err(msg!("service-refused-replicas")) };
        let min = i64::from(menu.replicas_at(self.tick));
        let max = min + i64::from(menu.spare);
        require((min..=max).contains(&replicas), msg!("service-refused-spare", name, min, max))
    }
}

/// A running pod may gain a toleration, and nothing else.
fn judge_pod(old: &Json, new: &Json) -> Result<(), Message> {
    let key = NamespacedName::of(old);
    require(&*key.namespace == OWN_NAMESPACE, msg!("service-refused-theirs", name = &key.name))?;
    let fixed = ["metadata.labels", "metadata.annotations", "metadata.ownerReferences", "spec.containers"];
    require(fixed.iter().all(|path| old.at(path) == new.at(path)), msg!("service-refused-fields"))
}

impl Observer for Authorizer {
    fn authorize(&self, cluster: &Cluster, action: &Action) -> Result<(), Message> {
        self.judge(cluster, action).map_err(|refusal| self.refusal.get_or_init(|| refusal).clone())
    }

    fn after_instant(&self, _: &mut Cluster) -> Arc<dyn Observer> {
        Arc::new(self.clone())
    }

    fn after_command(&self, _: &str) -> Arc<dyn Observer> {
        Arc::new(self.clone())
    }

    fn after_change(&self, _: &[String]) -> Arc<dyn Observer> {
        Arc::new(self.clone())
    }

    fn next_due(&self) -> Option<Seconds> {
        None
    }
}
