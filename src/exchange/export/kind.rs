//! Which node of a kind cluster stands for which node of the scene. kind chooses their names.

use std::sync::Arc;

use crate::{
    api::{HOSTNAME, Json, Node},
    cluster::Cluster,
};

/// The image that kind 0.31.0 published for the simulated release.
pub const IMAGE: &str = "kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48";
pub const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
const MAX_NAME_LENGTH: usize = 40;

pub struct Machine {
    pub name: String,
    pub role: &'static str,
    /// `None` for a control plane that the scene lacks.
    pub node: Option<Arc<Node>>,
}

pub struct Layout {
    pub name: String,
    pub machines: Vec<Machine>,
}

impl Layout {
    pub fn of(cluster: &Cluster) -> Layout {
        let (planes, workers): (Vec<_>, Vec<_>) =
            cluster.nodes().cloned().partition(|node| node.label(CONTROL_PLANE).is_some());
        let own_name = planes.first().and_then(|node| node.name().strip_suffix("-control-plane"));
        // The script has it unquoted, and a scene from a link or a dump has had no validation.
        let is_plain = |name: &&str| {
            name.len() <= MAX_NAME_LENGTH
                && name.starts_with(|c: char| c.is_ascii_lowercase())
                && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '.'))
        };
        let name = own_name.filter(is_plain).unwrap_or("lunch-rush").to_string();
        let mut machines = Vec::new();
        for (role, nodes, least) in [("control-plane", planes, 1), ("worker", workers, 0)] {
            let numbered =
                |number| if number == 1 { format!("{name}-{role}") } else { format!("{name}-{role}{number}") };
            let names: Vec<String> = (1..=nodes.len().max(least)).map(numbered).collect();
            // A node that has one of kind's names keeps it.
            let mut others = nodes.iter().filter(|node| names.iter().all(|name| **name != **node.name()));
            for name in &names {
                let node = nodes.iter().find(|node| **node.name() == **name).or_else(|| others.next());
                machines.push(Machine { name: name.clone(), role, node: node.cloned() });
            }
        }
        Layout { name, machines }
    }

    /// Each node of the scene, with its name in kind.
    pub fn nodes(&self) -> impl Iterator<Item = (&Node, &str)> {
        self.machines.iter().filter_map(|machine| Some((machine.node.as_deref()?, &*machine.name)))
    }

    pub fn config(&self) -> String {
        let name = crate::manifest::to_yaml(&Json::from(&*self.name));
        let mut text = format!("kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nname: {name}nodes:\n");
        for Machine { name, role, node } in &self.machines {
            let stands_for = node.as_ref().map(|node| node.name()).filter(|own| ***own != **name);
            let stands_for = stands_for.map(|own| format!(" stands for {}", own.escape_debug())).unwrap_or_default();
            text += &format!("- role: {role} # {name}{stands_for}\n  image: {IMAGE}\n");
        }
        text
    }

    /// The manifest with kind's names wherever it names a node.
    pub fn renamed(&self, tree: &Json) -> Json {
        let rename = |value: &Json, by_label: bool| {
            let is_it = |node: &Node| {
                value.str() == if by_label { node.label(HOSTNAME).unwrap_or_default() } else { node.name() }
            };
            self.nodes().find(|(node, _)| is_it(node)).map_or_else(|| value.clone(), |(_, name)| name.into())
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

/// Namespaces that kind fills by itself.
pub fn is_kinds_own(tree: &Json) -> bool {
    matches!(tree.at("metadata.namespace").str(), "kube-system" | "local-path-storage")
}

/// GPUs and the like, which a node can be made to advertise.
pub fn extended_resources(node: &Node) -> Json {
    let all = node.tree.at("status.allocatable").entries().iter();
    Json::map(all.filter(|(name, _)| name.contains('/')).cloned().collect())
}
