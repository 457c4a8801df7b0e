//! The bounds that an autoscaler puts on the replicas of a workload.

use crate::api::{Json, NamespacedName, Text};

/// A HorizontalPodAutoscaler, or a ScaledObject of KEDA.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Autoscaler {
    pub target_kind: Text,
    pub target: NamespacedName,
    /// At least 1, because a workload that is scaled to zero is scaled up again.
    pub min_replicas: i64,
    pub max_replicas: i64,
    /// Whether it comes from a dump, and so has acted already.
    pub is_stored: bool,
}

impl Autoscaler {
    pub fn of(kind: &str, tree: &Json) -> Option<Autoscaler> {
        let (min_field, max_field) = match kind {
            "HorizontalPodAutoscaler" => ("minReplicas", "maxReplicas"),
            "ScaledObject" => ("minReplicaCount", "maxReplicaCount"),
            _ => return None,
        };
        let spec = &tree["spec"];
        let namespace = tree.at("metadata.namespace").some_text().unwrap_or("default".into());
        let min_replicas = spec[min_field].int().unwrap_or(1).max(1);
        Some(Autoscaler {
            target_kind: spec.at("scaleTargetRef.kind").some_text().unwrap_or("Deployment".into()),
            target: NamespacedName::new(&namespace, spec.at("scaleTargetRef.name").str()),
            min_replicas,
            max_replicas: spec[max_field].int().unwrap_or(i64::MAX).max(min_replicas),
            is_stored: tree["metadata"].get("uid").is_some(),
        })
    }
}
