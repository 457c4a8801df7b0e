//! How a check names one object.

use std::sync::Arc;

use serde::Deserialize;

use crate::{
    api::{Json, Kind, NamespacedName, Pod},
    cluster::Cluster,
    text::{Message, msg},
};

/// An object written as `KIND/NAME` or `NAMESPACE/KIND/NAME`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String")]
pub struct ObjectName {
    pub kind: Kind,
    pub key: NamespacedName,
}

impl TryFrom<String> for ObjectName {
    type Error = Message;

    fn try_from(text: String) -> Result<ObjectName, Message> {
        ObjectName::parse(&text)
    }
}

impl ObjectName {
    pub fn parse(text: &str) -> Result<ObjectName, Message> {
        let malformed = || msg!("found-bad-object-name", text);
        let (place, name) = text.rsplit_once('/').ok_or_else(malformed)?;
        let (namespace, kind) = place.split_once('/').unwrap_or(("default", place));
        let kind = Kind::built_in().find(|known| known.answers_to(kind)).ok_or_else(malformed)?;
        Ok(ObjectName { kind, key: NamespacedName::new(namespace, name) })
    }

    pub fn get(&self, cluster: &Cluster) -> Result<Json, Message> {
        cluster.get(&self.kind, &self.key).ok_or_else(|| self.missing())
    }

    /// The spec of this pod, or of this workload's pod template.
    pub fn pod_spec(&self, cluster: &Cluster) -> Result<Json, Message> {
        let path = self.kind.pod_spec_path().ok_or_else(Message::default)?;
        Ok(self.get(cluster)?.at(path).clone())
    }

    pub fn missing(&self) -> Message {
        match self.kind {
            Kind::Pod => msg!("found-no-pod"),
            _ => msg!("found-no-object", kind = self.kind.name(), name = &self.key.name),
        }
    }

    /// Whether this is the pod's top owner: its Deployment, not the ReplicaSet between them.
    pub fn owns(&self, cluster: &Cluster, pod: &Pod) -> bool {
        cluster.store().top_owner_of(&pod.meta).is_some_and(|top| top.kind == self.kind && top.meta.key == self.key)
    }

    /// This workload's pods that are neither leaving nor finished.
    pub fn active_pods<'a>(&'a self, cluster: &'a Cluster) -> impl Iterator<Item = &'a Arc<Pod>> {
        cluster.pods().filter(move |pod| pod.is_active() && self.owns(cluster, pod))
    }
}
