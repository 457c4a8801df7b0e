//! A seeded stream of commands on a small, crowded cluster, where pods compete and rules collide.

use fastrand::Rng;
use lunch_rush::Terminal;

use super::{
    objects::{apply, asking, node_with, pod_with, workload},
    support::succeed,
};

const TAINT_KEYS: [&str; 2] = ["oven", "grill"];
const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];
const STATES: [&str; 7] = ["healthy", "healthy", "healthy", "offline", "not-ready", "memory-pressure", "disk-pressure"];
const KINDS: [&str; 7] = ["Pod", "Deployment", "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job"];

/// No name is used twice, so all pods with one `app` label have the same rules.
pub struct RandomCommands {
    rng: Rng,
    nodes: usize,
    /// The kind of each app, by its number.
    apps: Vec<&'static str>,
}

impl RandomCommands {
    /// The stream, and a terminal with a few nodes to play it in. Odd seeds get lifelike kubelets.
    pub fn start(seed: u64) -> (RandomCommands, Terminal) {
        let mut commands = RandomCommands { rng: Rng::with_seed(seed), nodes: 0, apps: Vec::new() };
        let plain = Terminal::with_seed(seed);
        let mut terminal = if seed % 2 == 1 { plain.with_lifelike_kubelets() } else { plain };
        succeed(&mut terminal, "kubectl create priorityclass urgent --value=1000");
        for _ in 0..3 {
            succeed(&mut terminal, &commands.new_node());
        }
        succeed(&mut terminal, &commands.new_app());
        (commands, terminal)
    }

    /// A command that is well formed, but may name something that is gone or be refused for its kind.
    pub fn command(&mut self) -> String {
        let node = format!("node-{}", self.rng.usize(..self.nodes));
        let number = self.rng.usize(..self.apps.len());
        let (app, kind) = (format!("app-{number}"), self.apps[number].to_lowercase());
        let (key, value) = (self.pick(&TAINT_KEYS), self.pick(&["big", "small"]));
        match self.rng.u8(..32) {
            0 | 1 => self.new_node(),
            2..=8 => self.new_app(),
            9..=11 => format!("kubectl taint node {node} {key}={value}:{} --overwrite", self.pick(&EFFECTS)),
            12 | 13 => format!("kubectl taint node {node} {key}-"),
            14 | 15 => format!("kubectl label node {node} {} --overwrite", self.pick(&["size=big", "size-", "hall=a"])),
            16 => format!("kubectl cordon {node}"),
            17 | 18 => format!("kubectl uncordon {node}"),
            19 | 20 => format!("kubectl scale {kind} {app} --replicas={}", self.rng.u8(..6)),
            21 => format!("kubectl set image {kind}/{app} app=nginx:{}", self.rng.u8(..)),
            22 => format!("kubectl delete pods -l app={app} --wait=false"),
            23 => format!("kubectl delete {kind} {app} --wait=false"),
            24 => format!("kubectl drain {node} --force --ignore-daemonsets --timeout=20s"),
            25 | 26 => format!("node-state {node} {}", self.pick(&STATES)),
            27 if self.rng.bool() => format!("kubectl delete node {node}"),
            27 => format!("kubectl create pdb {app} --selector=app={app} --min-available=1"),
            _ => format!("sleep {}", self.seconds()),
        }
    }

    /// A command that must be refused as a whole.
    pub fn invalid_command(&mut self) -> String {
        let kind = self.pick(&KINDS);
        match self.rng.u8(..8) {
            0 => app(kind, "bad", 2, "tolerations: [{operator: Exists, value: big}]", ""),
            1 => app(kind, "bad", 2, "nodeSelecter: {size: big}", ""),
            2 => app(kind, "bad", 2, "", &asking("cpu: lots")),
            3 => app(kind, "Bad_Name", 2, "", ""),
            4 => app("Pod", "bad", 1, "priorityClassName: unknown", ""),
            5 => apply("{apiVersion: v1, kind: Node, metadata: {name: node-0}, spec: {taints: [{key: oven}]}}"),
            6 => "kubectl create -f - <<< '{apiVersion: v1, kind: Pod, metadata: {generateName: bad-}}'".into(),
            _ => app("Deployment", "huge", 2_000_000_000, "", ""),
        }
    }

    /// Lengths of time around those at which things happen.
    pub fn seconds(&mut self) -> u32 {
        self.pick(&[0, 1, 2, 3, 5, 10, 29, 30, 50, 61, 300, 331])
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn new_node(&mut self) -> String {
        let labels = self.pick(&["hall: a", "hall: b", "hall: b, size: big", "hall: c, size: big", "size: small"]);
        let room = self.pick(&["cpu: 1, memory: 4Gi", "cpu: 2, memory: 1Gi", "cpu: 3, pods: 4"]);
        self.nodes += 1;
        node_with(&format!("node-{}", self.nodes - 1), labels, room)
    }

    fn new_app(&mut self) -> String {
        let (kind, name) = (self.pick(&KINDS), format!("app-{}", self.apps.len()));
        self.apps.push(kind);
        let own = format!("labelSelector: {{matchLabels: {{app: {name}}}}}");
        let (key, topology) = (self.pick(&TAINT_KEYS), self.pick(&["hall", "kubernetes.io/hostname"]));
        let toleration = self.pick(&[
            "operator: Exists",
            "value: big",
            "operator: Exists, effect: NoSchedule",
            "operator: Exists, effect: NoExecute, tolerationSeconds: 40",
        ]);
        let rules = [
            format!("tolerations: [{{key: {key}, {toleration}}}]"),
            "nodeSelector: {size: big}".into(),
            "priorityClassName: urgent".into(),
            "terminationGracePeriodSeconds: 2".into(),
            format!(
                "topologySpreadConstraints: [{{maxSkew: 1, topologyKey: {topology}, whenUnsatisfiable: DoNotSchedule, {own}}}]"
            ),
            format!(
                "affinity: {{podAntiAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: \
                 [{{topologyKey: kubernetes.io/hostname, {own}}}]}}}}"
            ),
        ];
        let spec: Vec<String> = rules.into_iter().filter(|_| self.rng.u8(..3) == 0).collect();
        let requests = asking(self.pick(&["", "cpu: 250m", "cpu: 700m", "cpu: 100m, memory: 600Mi"]));
        let ports = self.pick(&["", "", "", "ports: [{containerPort: 80, hostPort: 80}]"]);
        app(kind, &name, self.rng.u32(1..5), &spec.join(", "), &format!("{requests}, {ports}"))
    }
}

fn app(kind: &str, name: &str, replicas: u32, spec: &str, container: &str) -> String {
    if kind == "Pod" { pod_with(name, spec, container) } else { workload(kind, name, replicas, spec, container) }
}
