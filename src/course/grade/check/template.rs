//! The check on what a workload's pod template says.

use serde::Deserialize;

use super::{ObjectName, WrittenTaint, require, trial};
use crate::{
    api::{Effect, Json, NOT_READY, Taint, Toleration, UNREACHABLE},
    cluster::Cluster,
    text::{Message, msg},
};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Template {
    /// An `ObjectName`. If it is malformed, the lesson still opens and the check is false.
    pub of: String,
    pub tolerates: Option<WrittenTaint>,
    /// The image of the only container.
    pub image: Option<String>,
    /// No toleration matches every taint, and each one that was added is needed on a node that the pod can use.
    #[serde(default)]
    pub only_needed_tolerations: bool,
}

impl Template {
    pub(super) fn needs_trial(&self) -> bool {
        self.only_needed_tolerations
    }

    pub(super) fn judge(&self, cluster: &Cluster, start: Option<&Cluster>) -> Result<(), Message> {
        let name = ObjectName::parse(&self.of)?;
        let spec = name.pod_spec(cluster)?;
        if let Some(WrittenTaint(taint)) = &self.tolerates {
            require(taint.is_tolerated_by(&tolerations(&spec)), Message::default)?;
        }
        if let Some(image) = &self.image {
            has_image(&spec, image)?;
        }
        if self.only_needed_tolerations {
            let original = start.and_then(|start| name.pod_spec(start).ok()).unwrap_or_default();
            has_only_needed_tolerations(cluster, &name, &spec, &original)?;
        }
        Ok(())
    }
}

fn tolerations(spec: &Json) -> Vec<Toleration> {
    spec["tolerations"].items().iter().map(Toleration::of).collect()
}

/// `nginx` for `docker.io/library/nginx:latest`, which is the same image.
fn short_image_name(image: &str) -> &str {
    image.trim_start_matches("docker.io/").trim_start_matches("library/").trim_end_matches(":latest")
}

fn has_image(spec: &Json, wanted: &str) -> Result<(), Message> {
    let wanted = short_image_name(wanted);
    let images: Vec<&str> =
        spec["containers"].items().iter().map(|container| short_image_name(container["image"].str())).collect();
    require(images == [wanted], || msg!("found-image", image = images.join(", "), wanted))
}

fn has_only_needed_tolerations(
    cluster: &Cluster,
    name: &ObjectName,
    spec: &Json,
    original: &Json,
) -> Result<(), Message> {
    let nodes = trial::usable_nodes(cluster, trial::next_pod(cluster, name)?)?;
    for effect in [Effect::NoSchedule, Effect::NoExecute] {
        let tolerates_any = Taint::new("unrelated", "", effect).is_tolerated_by(&tolerations(spec));
        require(!tolerates_any, || msg!("found-wildcard-toleration"))?;
    }
    let taints: Vec<&Taint> =
        nodes.iter().filter_map(|name| cluster.node(name)).flat_map(|node| &node.taints).collect();
    let given = original["tolerations"].items();
    for added in spec["tolerations"].items().iter().filter(|own| !given.contains(own)).map(Toleration::of) {
        let sets_failover_time = added.seconds.is_some() && [NOT_READY, UNREACHABLE].contains(&&*added.key);
        let is_needed = sets_failover_time || taints.iter().any(|taint| added.tolerates(taint));
        require(is_needed, || msg!("found-needless-toleration", toleration = added.to_string()))?;
    }
    Ok(())
}
