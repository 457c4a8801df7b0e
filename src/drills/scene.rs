//! The objects of which drills are made.

use crate::{
    api::{Json, Kind, NamespacedName, REQUIRED_NODE_TERMS, Taint, Toleration, list, object},
    cluster::{Action, Cluster, Kubelet, Placing},
    kubectl::Shell,
    manifest,
    text::{Message, msg},
};

pub const NODES: [&str; 4] = ["stall-a", "stall-b", "stall-c", "stall-d"];
pub const POD_NAMES: [&str; 6] = ["pizza", "tea", "noodles", "patty", "kulfi", "feast"];

/// A cluster in which only pods with a `nodeName` are placed, so that the scene does not depend on ties.
pub fn build(objects: &[Json], tie_seed: u64) -> Result<Shell, Message> {
    let mut cluster = Cluster::new(Kubelet::Instant, tie_seed);
    act(&mut cluster, Action::SetPlacing(Placing::ByHand))?;
    for tree in objects {
        create(&mut cluster, tree)?;
    }
    Ok(Shell::new(cluster))
}

pub fn create(cluster: &mut Cluster, tree: &Json) -> Result<(), Message> {
    let kind = Kind::simulated(tree["kind"].str()).ok_or_else(|| msg!("drills-error-no-kind"))?;
    act(cluster, Action::Create(kind, tree.clone()))
}

pub fn act(cluster: &mut Cluster, action: Action) -> Result<(), Message> {
    cluster.begin_command();
    cluster.apply(action).and_then(|_| cluster.settle()).map_err(Message::verbatim)
}

pub fn named(name: &str) -> NamespacedName {
    NamespacedName::new("default", name)
}

pub fn labels(pairs: &[(&str, &str)]) -> Json {
    Json::fields(pairs.iter().map(|(key, value)| (*key, Json::from(*value))).collect())
}

pub fn node(name: &str, own_labels: &[(&str, &str)], taints: &[Taint]) -> Json {
    let metadata = object! { "name" => name, "labels" => labels(own_labels) };
    let mut tree = object! { "apiVersion" => "v1", "kind" => "Node", "metadata" => metadata };
    tree.set_unless_empty("spec.taints", taints.iter().map(Taint::tree).collect::<Vec<_>>());
    tree
}

/// A pod's spec, with only the fields that matter to a question, so that it can be shown as it is.
#[derive(Clone, Debug)]
pub struct Spec(pub Json);

impl Spec {
    pub fn tolerating(tolerations: &[Toleration]) -> Spec {
        let mut tree = object! {};
        tree.set_unless_empty("tolerations", tolerations.iter().map(Toleration::tree).collect::<Vec<_>>());
        Spec(tree)
    }

    pub fn plain() -> Spec {
        Spec::tolerating(&[])
    }

    pub fn with(mut self, path: &str, value: impl Into<Json>) -> Spec {
        self.0.set(path, value);
        self
    }

    pub fn on(self, node: &str) -> Spec {
        self.with("nodeName", node)
    }

    pub fn selecting(self, key: &str, value: &str) -> Spec {
        self.with("nodeSelector", labels(&[(key, value)]))
    }

    pub fn requiring(self, term: Json) -> Spec {
        self.with(REQUIRED_NODE_TERMS, list![term])
    }

    pub fn requesting(self, resource: &str, amount: &str) -> Spec {
        let resources = object! { "requests" => labels(&[(resource, amount)]) };
        self.with("containers", list![object! { "resources" => resources }])
    }

    pub fn spreading(self, constraints: Vec<Json>) -> Spec {
        self.with("topologySpreadConstraints", constraints)
    }

    /// As a block of lesson text.
    pub fn listing(&self) -> String {
        format!("```yaml\n{}```\n", manifest::to_yaml(&self.0))
    }

    pub fn template(&self, app: &str) -> Json {
        let resources = self.0["containers"].items().first().map(|container| &container["resources"]);
        let container = object! { "name" => app, "image" => "nginx", "resources" => resources };
        let spec = self.clone().with("containers", list![container]).0;
        object! { "metadata" => object! { "labels" => labels(&[("app", app)]) }, "spec" => spec }
    }

    /// A pod with this spec. Its label `app` is its name up to the first dash.
    pub fn pod(&self, name: &str) -> Json {
        let mut tree = self.template(name.split('-').next().unwrap_or(name));
        for (path, value) in [("apiVersion", "v1"), ("kind", "Pod"), ("metadata.name", name)] {
            tree.set(path, value);
        }
        tree
    }
}

pub fn selector(app: &str) -> Json {
    object! { "matchLabels" => labels(&[("app", app)]) }
}

pub fn node_term(key: &str, operator: &str, value: &str) -> Json {
    object! { "matchExpressions" => list![object! { "key" => key, "operator" => operator, "values" => list![value] }] }
}

pub fn spread(app: &str, topology_key: &str, max_skew: usize) -> Json {
    object! {
        "maxSkew" => max_skew,
        "topologyKey" => topology_key,
        "whenUnsatisfiable" => "DoNotSchedule",
        "labelSelector" => selector(app),
    }
}

pub fn with_manifest(command: &str, tree: &Json) -> String {
    format!("{command} -f - <<EOF\n{}EOF", manifest::to_yaml(tree))
}
