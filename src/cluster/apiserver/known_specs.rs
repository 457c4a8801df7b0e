//! The pod specs that have lately passed validation. The pods of one app come with equal specs, whether a controller
//! sends them one by one or a file lists them. Such a spec is validated and parsed once, and its pods share one copy.

use std::sync::Arc;

use crate::api::{Json, KubernetesVersion, PodSpec, SharedMap, Text, fingerprint};

const MAX_SPECS: usize = 256;

pub struct KnownSpec {
    pub tree: Json,
    pub parsed: Arc<PodSpec>,
    /// Affinity terms are parsed with the pod's namespace.
    namespace: Text,
    kubernetes: KubernetesVersion,
}

/// By the hash of the spec.
#[derive(Clone, Default)]
pub struct KnownSpecs(SharedMap<u32, Arc<KnownSpec>>);

impl KnownSpecs {
    pub fn find(&self, kubernetes: KubernetesVersion, pod: &Json) -> Option<&KnownSpec> {
        if self.0.is_empty() {
            return None;
        }
        let known = self.0.get(&hash(&pod["spec"]))?;
        let is_same = known.kubernetes == kubernetes
            && *known.namespace == *pod.at("metadata.namespace").str()
            && known.tree == pod["spec"];
        is_same.then_some(known)
    }

    /// The pod must be new, and valid in this version.
    pub fn add(&mut self, kubernetes: KubernetesVersion, pod: &Json) {
        if self.0.len() >= MAX_SPECS {
            self.0 = SharedMap::default();
        }
        let tree = pod["spec"].clone();
        let namespace = pod.at("metadata.namespace").text();
        let parsed = Arc::new(PodSpec::of(&tree, &namespace));
        self.0.insert(hash(&tree), Arc::new(KnownSpec { tree, parsed, namespace, kubernetes }));
    }
}

/// Of the strings and integers in a tree. That tells specs apart well enough, and `find` compares them in full.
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
