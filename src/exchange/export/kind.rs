//! Which node of a kind cluster stands for which node of the scene. kind chooses their names.

use std::{collections::BTreeMap, sync::Arc};

use super::comment;
use crate::{
    api::{CONTROL_PLANE, HOSTNAME, Json, Node},
    cluster::Cluster,
    text::{Message, msg},
};

/// The image that kind 0.31.0 published for the default release.
const DEFAULT_IMAGE: &str =
    "kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48";
/// Never the scene's own: the script says how to delete this cluster, and the user may have a real one named `dev`.
pub const CLUSTER_NAME: &str = "lunch-rush";

/// A node of the kind cluster.
pub struct Machine {
    pub name: String,
    pub role: &'static str,
    /// `None` for a control plane that the scene lacks.
    pub node: Option<Arc<Node>>,
}

pub struct Layout {
    pub machines: Vec<Machine>,
    pub image: String,
}

impl Layout {
    pub fn of(cluster: &Cluster) -> Layout {
        let (control_planes, workers): (Vec<_>, Vec<_>) =
            cluster.nodes().cloned().partition(|node| node.label(CONTROL_PLANE).is_some());
        let name_in_scene = control_planes.first().and_then(|node| node.name().strip_suffix("-control-plane"));
        let name_in_scene = name_in_scene.unwrap_or(CLUSTER_NAME).to_string();

        let mut machines = Vec::new();
        for (role, nodes, min_count) in [("control-plane", control_planes, 1), ("worker", workers, 0)] {
            let numbered = |number| if number == 1 { role.to_string() } else { format!("{role}{number}") };
            let endings: Vec<String> = (1..=nodes.len().max(min_count)).map(numbered).collect();
            // A node that is named as kind names them keeps its ending. The others take the remaining ones in order.
            let mut by_name: BTreeMap<&str, &Arc<Node>> = nodes.iter().map(|node| (&**node.name(), node)).collect();
            let named: Vec<_> =
                endings.iter().map(|ending| by_name.remove(format!("{name_in_scene}-{ending}").as_str())).collect();
            let mut others = nodes.iter().filter(|node| by_name.contains_key(&**node.name()));
            for (ending, node) in endings.iter().zip(named) {
                let node = node.or_else(|| others.next());
                machines.push(Machine { name: format!("{CLUSTER_NAME}-{ending}"), role, node: node.cloned() });
            }
        }
        let tagged = format!("kindest/node:{}", cluster.kubernetes().tag());
        let image = if DEFAULT_IMAGE.starts_with(&format!("{tagged}@")) { DEFAULT_IMAGE.into() } else { tagged };
        Layout { machines, image }
    }

    /// Each node of the scene, with its name in kind.
    pub fn nodes(&self) -> impl Iterator<Item = (&Node, &str)> {
        self.machines.iter().filter_map(|machine| Some((machine.node.as_deref()?, &*machine.name)))
    }

    pub fn config(&self) -> String {
        let mut text = format!("kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nname: {CLUSTER_NAME}\nnodes:\n");
        for Machine { name, role, node } in &self.machines {
            let remark = match node {
                Some(node) if **node.name() != **name => {
                    msg!("export-stands-for", name, node = node.name().escape_debug().to_string())
                }
                _ => Message::verbatim(name),
            };
            text += &format!("- role: {role} {}  image: {}\n", comment(remark), self.image);
        }
        text
    }

    /// The manifest with kind's names wherever it names a node.
    pub fn renamed(&self, tree: &Json) -> Json {
        let rename = |value: &Json, by_label: bool| {
            let is_named = |node: &Node| {
                value.str() == if by_label { node.label(HOSTNAME).unwrap_or_default() } else { node.name() }
            };
            self.nodes().find(|(node, _)| is_named(node)).map_or_else(|| value.clone(), |(_, name)| name.into())
        };
        let field = |key: &str, value: &Json| match (key, tree["key"].str()) {
            ("nodeName" | HOSTNAME, _) => rename(value, key == HOSTNAME),
            ("values", tested @ (HOSTNAME | "metadata.name")) => {
                value.items().iter().map(|value| rename(value, tested == HOSTNAME)).collect::<Vec<_>>().into()
            }
            _ => self.renamed(value),
        };
        match tree {
            Json::Map(entries) => {
                Json::map(entries.iter().map(|(key, value)| (key.clone(), field(key, value))).collect())
            }
            Json::List(items) => items.iter().map(|item| self.renamed(item)).collect::<Vec<_>>().into(),
            _ => tree.clone(),
        }
    }
}

/// Whether the kubelet sets this label, so that it cannot be chosen.
pub fn is_kubelets_label(key: &str) -> bool {
    [HOSTNAME, "kubernetes.io/os", "kubernetes.io/arch"].contains(&key.trim_start_matches("beta."))
}

/// Whether the object is in a namespace that kind fills by itself.
pub fn is_in_system_namespace(tree: &Json) -> bool {
    matches!(tree.at("metadata.namespace").str(), "kube-system" | "local-path-storage")
}

/// GPUs and the like, which a node can be made to advertise.
pub fn extended_resources(node: &Node) -> Json {
    let all = node.tree.at("status.allocatable").entries().iter();
    Json::map(all.filter(|(name, _)| name.contains('/')).cloned().collect())
}
