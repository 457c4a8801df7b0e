//! The pods of one workload, as a lesson's checks select them and as its goals name them.

use std::sync::Arc;

use super::writing::scalar;
use crate::{
    api::{Kind, NamespacedName, Pod},
    cluster::Cluster,
    session::cluster_facts::workload_of,
    text::{Message, msg},
};

const MAX_GROUPS: usize = 12;

pub struct PodGroup {
    pub name: String,
    /// The fields of a check's filter that select the pods, such as `app: shop`.
    pub filter: String,
    /// `None` for a pod without an owner.
    pub workload: Option<(Kind, NamespacedName)>,
}

impl PodGroup {
    /// The groups of these pods, each of which comes with the cluster that it is in.
    pub fn all_of<'a>(pods: impl Iterator<Item = (&'a Cluster, &'a Arc<Pod>)>) -> Vec<PodGroup> {
        let mut groups: Vec<PodGroup> = Vec::new();
        for (cluster, pod) in pods {
            if groups.len() == MAX_GROUPS {
                break;
            }
            let filter = filter_for(cluster, pod);
            if groups.iter().all(|group| group.filter != filter) {
                let owner = cluster.store().top_owner_of(&pod.meta);
                let workload = owner.map(|owner| (owner.kind.clone(), owner.meta.key.clone()));
                let name = if pod.meta.owner.is_some() { workload_of(cluster, pod) } else { pod.name().to_string() };
                groups.push(PodGroup { name, filter, workload });
            }
        }
        groups
    }

    pub fn pods<'a>(&self, cluster: &'a Cluster) -> Vec<&'a Arc<Pod>> {
        cluster.pods().filter(|pod| pod.is_active() && filter_for(cluster, pod) == self.filter).collect()
    }

    pub fn count_ready(&self, cluster: &Cluster) -> usize {
        self.pods(cluster).iter().filter(|pod| pod.is_ready()).count()
    }

    /// A `pods` check for the group, with these further fields.
    pub fn check(&self, fields: &str) -> String {
        format!("{{pods: {{{}, {fields}}}}}", self.filter)
    }

    pub fn running_check(&self, at_least: usize) -> String {
        self.check(&format!("state: running, atLeast: {at_least}"))
    }

    /// So many of its pods, as the subject of a sentence.
    pub fn subject(&self, count: usize) -> Message {
        if count == 1 && self.workload.is_none() {
            return Message::verbatim(format!("`{}`", self.name));
        }
        msg!("exercise-pods", count, name = &self.name)
    }

    /// The workload's kind as a command writes it, and its namespace and name.
    pub fn owner(&self) -> Option<(String, &NamespacedName)> {
        let (kind, key) = self.workload.as_ref()?;
        Some((kind.name().to_ascii_lowercase(), key))
    }
}

fn filter_for(cluster: &Cluster, pod: &Pod) -> String {
    let owner = cluster.store().top_owner_of(&pod.meta);
    let selector = owner.map_or(&[][..], |owner| owner.tree.at("spec.selector.matchLabels").entries());
    let mut labels: Vec<String> = selector.iter().map(|(key, value)| format!("{key}={}", value.str())).collect();
    let filter = if pod.meta.owner.is_none() {
        format!("name: {}", scalar(pod.name()))
    } else if let Some(app) = pod.meta.labels.get("app")
        && labels.len() < 2
    {
        format!("app: {}", scalar(app))
    } else {
        if labels.is_empty() {
            labels = pod.meta.labels.pairs().into_iter().filter(|pair| !pair.contains("uid")).collect();
        }
        format!("labels: {}", scalar(&labels.join(",")))
    };
    match &*pod.key().namespace {
        "default" => filter,
        namespace => format!("{filter}, namespace: {}", scalar(namespace)),
    }
}
