//! The typed view of a node.

use super::{Json, Meta, Resources, Taint, Text, condition};

#[derive(Clone, Debug)]
pub struct Node {
    pub tree: Json,
    pub meta: Meta,
    pub taints: Vec<Taint>,
    pub unschedulable: bool,
    is_ready: bool,
    pub allocatable: Resources,
    pub max_pods: i64,
    /// Each name of each image that the node reports, with its size.
    pub images: Vec<(Text, i64)>,
}

impl Node {
    pub fn new(tree: Json) -> Node {
        let allocatable = tree.at("status.allocatable");
        let images = tree
            .at("status.images")
            .items()
            .iter()
            .flat_map(|image| image["names"].items().iter().map(|name| (name.text(), image["sizeBytes"].count())));
        Node {
            meta: Meta::of(&tree),
            taints: tree.at("spec.taints").items().iter().filter_map(Taint::of).collect(),
            unschedulable: tree.at("spec.unschedulable").is_true(),
            is_ready: condition(&tree, "Ready")["status"].str() == "True",
            allocatable: Resources::of(allocatable),
            max_pods: super::Quantity::of(&allocatable["pods"]).units(),
            images: images.collect(),
            tree,
        }
    }

    pub fn name(&self) -> &Text {
        &self.meta.key.name
    }

    pub fn label(&self, key: &str) -> Option<&str> {
        self.meta.labels.get(key)
    }

    /// `True`, `False`, `Unknown`, or empty if the node does not report the condition.
    pub fn condition(&self, kind: &str) -> &str {
        condition(&self.tree, kind)["status"].str()
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }
}
