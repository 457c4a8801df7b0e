//! Commands that make the objects a test starts from. Fields are written as YAML in flow style.

/// `kubectl apply` with the manifest in a here-document.
pub fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{manifest}\nEOF")
}

/// A node of the usual size: 4 CPUs, 8Gi and 110 pods.
pub fn node(name: &str) -> String {
    node_with(name, "", "")
}

pub fn node_with(name: &str, labels: &str, allocatable: &str) -> String {
    let metadata = format!("metadata: {{name: {name}, labels: {{{labels}}}}}");
    apply(&format!("{{apiVersion: v1, kind: Node, {metadata}, status: {{allocatable: {{{allocatable}}}}}}}"))
}

/// Nodes `ZONE-0`, `ZONE-1` and so on, labelled with their zone.
pub fn zone(zone: &str, size: usize) -> String {
    let labels = format!("topology.kubernetes.io/zone: {zone}");
    (0..size).map(|index| node_with(&format!("{zone}-{index}"), &labels, "") + "\n").collect()
}

fn pod_spec(spec: &str, container: &str) -> String {
    format!("{{containers: [{{name: app, image: nginx, {container}}}], {spec}}}")
}

pub fn pod(name: &str, spec: &str) -> String {
    pod_with(name, spec, "")
}

/// A pod labelled `app=NAME`, with further fields for its spec and for its one container.
pub fn pod_with(name: &str, spec: &str, container: &str) -> String {
    let metadata = format!("metadata: {{name: {name}, labels: {{app: {name}}}}}");
    apply(&format!("{{apiVersion: v1, kind: Pod, {metadata}, spec: {}}}", pod_spec(spec, container)))
}

pub fn deployment(name: &str, replicas: u32, spec: &str) -> String {
    workload("Deployment", name, replicas, spec, "")
}

/// An owner of pods that are labelled `app=NAME`.
pub fn workload(kind: &str, name: &str, replicas: u32, spec: &str, container: &str) -> String {
    let selector = format!("selector: {{matchLabels: {{app: {name}}}}}");
    let (group, own_fields, spec) = match kind {
        "Job" => ("batch", format!("parallelism: {replicas}"), format!("restartPolicy: Never, {spec}")),
        "DaemonSet" => ("apps", selector, spec.into()),
        _ => ("apps", format!("replicas: {replicas}, {selector}"), spec.into()),
    };
    let template = format!("{{metadata: {{labels: {{app: {name}}}}}, spec: {}}}", pod_spec(&spec, container));
    let head = format!("apiVersion: {group}/v1, kind: {kind}, metadata: {{name: {name}}}");
    apply(&format!("{{{head}, spec: {{{own_fields}, template: {template}}}}}"))
}

/// A container's requests.
pub fn asking(requests: &str) -> String {
    format!("resources: {{requests: {{{requests}}}}}")
}
