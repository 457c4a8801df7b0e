//! A table of named cases for each scheduler plugin, in a file of the plugin's own name. The expected values are worked
//! out from the rules of Kubernetes 1.34, and scores include the plugin's weight.

mod image_locality;
mod inter_pod_affinity;
mod node_affinity;
mod node_ports;
mod node_resources_balanced_allocation;
mod node_resources_fit;
mod node_unschedulable;
mod node_volume_limits;
mod pod_topology_spread;
mod taint_toleration;
mod volume_binding;
mod volume_restrictions;
mod volume_zone;

use std::{collections::BTreeSet, fs, path::Path};

use lunch_rush::{NodeExplanation, explain};

use crate::support::{judge_all, same};

const FITS: &str = "fits";
const UNSCORED: &str = "unscored";

/// A phase of the plugin with this name.
#[derive(Clone, Copy)]
enum Phase {
    Filter(&'static str),
    Score(&'static str),
}

/// A sentence, the pod to place, the other objects, and what the phase says of each node in the order of their names.
type Case<'a> = (&'a str, Pod, &'a [&'a dyn Manifest], &'a [&'a str]);

#[track_caller]
fn check(phase: Phase, cases: &[Case]) {
    let verdict = |node: &NodeExplanation| match phase {
        Phase::Filter(plugin) => {
            let filter = node.filters.iter().find(|filter| filter.plugin == plugin).expect("no such filter");
            if filter.reasons.is_empty() { FITS.into() } else { filter.reasons.join(", ") }
        }
        Phase::Score(_) if !node.feasible => node.reasons.join(", "),
        Phase::Score(plugin) => node.scores.get(plugin).map_or(UNSCORED.into(), i64::to_string),
    };
    judge_all(cases.iter().map(|case| (case.0, case)), |(_, pod, others, expected)| {
        let mut documents: Vec<String> = others.iter().enumerate().map(|(index, other)| other.text(index)).collect();
        documents.push(pod.text(others.len()));
        let explanation = explain(&[("case.yaml", &documents.join("\n---\n"))], &format!("pod-{}", others.len()));
        let found: Vec<String> = explanation.map_err(|error| error.to_string())?.nodes.iter().map(verdict).collect();
        same("verdicts", expected.to_vec(), found.iter().map(String::as_str).collect())
    });
}

trait Manifest {
    /// `index` makes a pod's name unique.
    fn text(&self, index: usize) -> String;
}

impl Manifest for &str {
    fn text(&self, _: usize) -> String {
        self.to_string()
    }
}

impl Manifest for String {
    fn text(&self, _: usize) -> String {
        self.clone()
    }
}

/// A claim of one gibibyte. `metadata` and `spec` are YAML in flow style, without braces.
fn claim(name: &str, metadata: &str, spec: &str) -> String {
    let spec = format!("resources: {{requests: {{storage: 1Gi}}}}, {spec}");
    format!("{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: {name}, {metadata}}}, spec: {{{spec}}}}}")
}

/// An Available volume of the driver `disk`.
fn volume(name: &str, labels: &str, spec: &str) -> String {
    let metadata = format!("name: {name}, labels: {{{labels}}}");
    let spec = format!("csi: {{driver: disk, volumeHandle: {name}}}, {spec}");
    format!(
        "{{apiVersion: v1, kind: PersistentVolume, metadata: {{{metadata}}}, spec: {{{spec}}}, status: {{phase: Available}}}}"
    )
}

/// A claim that is bound to the volume of the same name.
fn bound_claim(name: &str, spec: &str) -> String {
    claim(name, "annotations: {pv.kubernetes.io/bind-completed: 'yes'}", &format!("volumeName: {name}, {spec}"))
}

/// The class `late`, whose claims wait for their first pod.
fn delayed_class(fields: &str) -> String {
    let head = "apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: late}";
    format!("{{{head}, volumeBindingMode: WaitForFirstConsumer, {fields}}}")
}

/// Each part is YAML in flow style, without its braces.
#[derive(Clone, Default)]
struct Node {
    name: &'static str,
    labels: &'static str,
    spec: &'static str,
    allocatable: &'static str,
    images: String,
}

fn node(name: &'static str) -> Node {
    Node { name, allocatable: "cpu: 4, memory: 8Gi, pods: 110", ..Node::default() }
}

impl Node {
    fn labels(self, labels: &'static str) -> Node {
        Node { labels, ..self }
    }

    fn spec(self, spec: &'static str) -> Node {
        Node { spec, ..self }
    }

    fn allocatable(self, allocatable: &'static str) -> Node {
        Node { allocatable, ..self }
    }

    fn image(self, name: &str, mebibytes: u64) -> Node {
        Node { images: format!("{{names: ['{name}'], sizeBytes: {}}}", mebibytes << 20), ..self }
    }
}

impl Manifest for Node {
    fn text(&self, _: usize) -> String {
        let Node { name, labels, spec, allocatable, images } = self;
        let metadata = format!("name: {name}, labels: {{kubernetes.io/hostname: {name}, {labels}}}");
        let status = format!("allocatable: {{{allocatable}}}, images: [{images}]");
        format!("{{apiVersion: v1, kind: Node, metadata: {{{metadata}}}, spec: {{{spec}}}, status: {{{status}}}}}")
    }
}

#[derive(Clone, Default)]
struct Pod {
    app: &'static str,
    metadata: &'static str,
    spec: String,
    container: String,
    status: &'static str,
}

/// A pod with the label `app: web`, and one container of the image `nginx`.
fn pod() -> Pod {
    Pod { app: "web", ..Pod::default() }
}

impl Pod {
    fn app(self, app: &'static str) -> Pod {
        Pod { app, ..self }
    }

    fn metadata(self, metadata: &'static str) -> Pod {
        Pod { metadata, ..self }
    }

    fn spec(self, field: &str) -> Pod {
        Pod { spec: format!("{}{field}, ", self.spec), ..self }
    }

    fn on(self, node: &str) -> Pod {
        self.spec(&format!("nodeName: {node}"))
    }

    fn container(self, field: &str) -> Pod {
        Pod { container: field.into(), ..self }
    }

    fn requests(self, requests: &str) -> Pod {
        self.container(&format!("resources: {{requests: {{{requests}}}}}"))
    }

    fn claims(self, names: &[&str]) -> Pod {
        let volume = |name: &&str| format!("{{name: {name}, persistentVolumeClaim: {{claimName: {name}}}}}");
        self.spec(&format!("volumes: [{}]", names.iter().map(volume).collect::<Vec<_>>().join(", ")))
    }

    fn finished(self) -> Pod {
        Pod { status: "phase: Succeeded", ..self }
    }
}

impl Manifest for Pod {
    fn text(&self, index: usize) -> String {
        let Pod { app, metadata, spec, container, status } = self;
        let metadata = format!("name: pod-{index}, labels: {{app: {app}}}, {metadata}");
        let spec = format!("{spec}containers: [{{name: app, image: nginx, {container}}}]");
        format!("{{apiVersion: v1, kind: Pod, metadata: {{{metadata}}}, spec: {{{spec}}}, status: {{{status}}}}}")
    }
}

#[test]
fn every_plugin_has_a_table() {
    let files = |folder: &str| -> BTreeSet<_> {
        let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        entries.map(|entry| entry.unwrap().file_name()).collect()
    };
    assert_eq!(files("tests/engine/plugins"), files("src/scheduler/plugins"));
}
