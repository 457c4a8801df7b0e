//! The pod specs that the API server has lately accepted. The pods of one app come with equal specs, whether a
//! controller sends them one by one or a file lists them. Such a spec is decoded, validated and parsed once, and its
//! pods share one copy.

use std::sync::Arc;

use super::admission;
use crate::{
    api::{
        ApiError, Json, Kind, KubernetesVersion, NamespacedName, PodSpec, SharedMap, Text, defaults, fingerprint,
        validate,
    },
    cluster::Cluster,
};

const MAX_SPECS: usize = 512;

/// Each map is keyed by the hash of a spec. An upgrade starts afresh, since the rules differ by version.
#[derive(Clone, Default)]
pub struct KnownSpecs {
    kubernetes: Option<KubernetesVersion>,
    decoded: SharedMap<u32, Arc<DecodedSpec>>,
    valid: SharedMap<u32, Arc<ValidSpec>>,
}

struct DecodedSpec {
    sent: Json,
    with_defaults: Json,
}

struct ValidSpec {
    tree: Json,
    /// Affinity terms are parsed with the pod's namespace.
    namespace: Text,
    parsed: Arc<PodSpec>,
}

impl KnownSpecs {
    fn find_valid(&self, pod: &Json) -> Option<&Arc<ValidSpec>> {
        let known = self.valid.get(&hash(&pod["spec"]))?;
        (known.tree == pod["spec"] && *known.namespace == *pod.at("metadata.namespace").str()).then_some(known)
    }

    pub fn parsed(&self, pod: &Json) -> Option<Arc<PodSpec>> {
        if self.valid.is_empty() { None } else { Some(self.find_valid(pod)?.parsed.clone()) }
    }
}

fn known_specs(cluster: &mut Cluster) -> &mut KnownSpecs {
    let kubernetes = Some(cluster.kubernetes);
    let known = &mut cluster.known_specs;
    if known.kubernetes != kubernetes || known.decoded.len() + known.valid.len() > MAX_SPECS {
        *known = KnownSpecs { kubernetes, ..KnownSpecs::default() };
    }
    known
}

/// Decodes a pod that is to be created.
pub fn decode_pod(cluster: &mut Cluster, sent: &Json) -> Result<Json, ApiError> {
    let spec = &sent["spec"];
    let hash = hash(spec);
    if let Some(known) = known_specs(cluster).decoded.get(&hash).filter(|known| known.sent == *spec).cloned() {
        let mut rest = sent.clone();
        rest.remove("spec");
        let mut pod = admission::decode(cluster, &Kind::Pod, &rest)?;
        pod.set("spec", &known.with_defaults);
        return Ok(pod);
    }
    let notices = cluster.notices.len();
    let mut pod = admission::decode(cluster, &Kind::Pod, sent)?;
    defaults::fill(&Kind::Pod, &mut pod);
    // A field that a feature gate drops needs its notice each time, and a name that is taken may excuse unknown fields.
    if cluster.notices.len() == notices && cluster.pod(&NamespacedName::of(&pod)).is_none() {
        let decoded = DecodedSpec { sent: spec.clone(), with_defaults: pod["spec"].clone() };
        known_specs(cluster).decoded.insert(hash, Arc::new(decoded));
    }
    Ok(pod)
}

/// Validates a pod that is to be created. If its spec is known, the pod gets the known copy.
pub fn validate_pod(cluster: &mut Cluster, pod: &mut Json, checks_storage: bool) -> Result<(), ApiError> {
    let kubernetes = cluster.kubernetes;
    let known_specs = known_specs(cluster);
    if let Some(known) = known_specs.find_valid(pod) {
        pod.set("spec", &known.tree);
        return validate::metadata_and_storage(kubernetes, &Kind::Pod, pod, checks_storage);
    }
    validate::object_and_storage(kubernetes, &Kind::Pod, pod, None, checks_storage)?;
    let tree = pod["spec"].clone();
    let namespace = pod.at("metadata.namespace").text();
    let parsed = Arc::new(PodSpec::of(&tree, &namespace));
    known_specs.valid.insert(hash(&tree), Arc::new(ValidSpec { tree, namespace, parsed }));
    Ok(())
}

/// Of the strings and integers in a tree. That tells specs apart well enough, since a match is then compared in full.
fn hash(tree: &Json) -> u32 {
    let mix = |sum: u32, child: &Json| sum.wrapping_mul(31).wrapping_add(hash(child));
    match tree {
        Json::Str(text) => fingerprint(text.as_bytes()),
        Json::Int(number) => *number as u32,
        Json::List(items) => items.iter().fold(1, mix),
        Json::Map(entries) => entries.iter().map(|(_, value)| value).fold(1, mix),
        Json::Null | Json::Bool(_) | Json::Float(_) => 0,
    }
}
