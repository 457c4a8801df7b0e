//! The commands that build the benchmarks' clusters.

use lunch_rush::Terminal;

const ZONE: &str = "topology.kubernetes.io/zone";

pub fn running(terminal: &mut Terminal) -> Vec<String> {
    let listing = terminal.run("kubectl get pods --field-selector=status.phase=Running -o name").remove(0).stdout;
    listing.lines().map(String::from).collect()
}

pub fn node(index: usize) -> String {
    let zone = index % 4;
    format!(
        "kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: node-{index}
  labels:
    {ZONE}: zone-{zone}
EOF
"
    )
}

pub fn deployment(index: usize, replicas: usize) -> String {
    workload("Deployment", index, replicas, "")
}

/// Four of its pods fill a node.
pub fn one_cpu_each(name: &str, replicas: usize, priority_class: &str) -> String {
    let spec = format!(
        "{{priorityClassName: '{priority_class}', containers: [{{name: app, image: nginx, resources: {{requests: {{cpu: 1}}}}}}]}}"
    );
    owner("Deployment", name, &format!("replicas: {replicas}"), &spec)
}

pub fn daemon_set() -> String {
    owner("DaemonSet", "agent", "", "{containers: [{name: app, image: nginx}]}")
}

/// In turn: pods that must spread over the zones, pods with the default spread, and pods that would rather not
/// share a node.
pub fn workload(kind: &str, index: usize, replicas: usize, own_field: &str) -> String {
    let selector = format!("{{matchLabels: {{app: shop-{index}}}}}");
    let rule = match index % 3 {
        0 => format!(
            "topologySpreadConstraints: \
             [{{maxSkew: 1, topologyKey: {ZONE}, whenUnsatisfiable: DoNotSchedule, labelSelector: {selector}}}]"
        ),
        1 => String::new(),
        _ => format!(
            "affinity: {{podAntiAffinity: {{preferredDuringSchedulingIgnoredDuringExecution: \
             [{{weight: 1, podAffinityTerm: {{topologyKey: kubernetes.io/hostname, labelSelector: {selector}}}}}]}}}}"
        ),
    };
    let container = "{name: app, image: nginx, resources: {requests: {cpu: 50m, memory: 64Mi}}}";
    let spec = format!("{{containers: [{container}], {rule}}}");
    owner(kind, &format!("shop-{index}"), &format!("replicas: {replicas}\n  {own_field}"), &spec)
}

fn owner(kind: &str, name: &str, own_fields: &str, pod_spec: &str) -> String {
    format!(
        "kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: {kind}
metadata:
  name: {name}
spec:
  selector: {{matchLabels: {{app: {name}}}}}
  {own_fields}
  template:
    metadata:
      labels:
        app: {name}
    spec: {pod_spec}
EOF
"
    )
}
