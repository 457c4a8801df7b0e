//! What cannot run, or cannot be judged, must not pass a pipeline; and what runs must not fail one.

use lunch_rush::{DoctorOptions, Terminal};

use crate::{
    doctor_support::{SECRET, cluster, deployment, doctor_in, dump, holds, living, node, run_in, workload, zones},
    support::{Verdict, judge_all, same, succeed},
};

pub fn ask(texts: &[&str], options: &DoctorOptions, exit: u8, facts: &[&str]) -> Verdict {
    let names: Vec<String> = (0..texts.len()).map(|index| format!("{index}.yaml")).collect();
    let files: Vec<(&str, &[u8])> = names.iter().zip(texts).map(|(name, text)| (&**name, text.as_bytes())).collect();
    let (status, printed) = match lunch_rush::doctor(&files, options) {
        Ok(checkup) => (checkup.exit, checkup.stdout),
        Err(error) => (2, error.to_string()),
    };
    let printed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
    same(&format!("the exit status of:\n{printed}"), exit, status).and(holds(&printed, facts))
}

pub fn gate(texts: &[&str], exit: u8, facts: &[&str]) -> Verdict {
    ask(texts, &DoctorOptions::default(), exit, facts)
}

pub fn what_if(text: &str, command: &str, exit: u8, facts: &[&str]) -> Verdict {
    let mut options = DoctorOptions::default();
    options.what_if = Some(command.into());
    ask(&[text], &options, exit, facts)
}

fn sized(cpu: &str) -> String {
    format!("containers: [{{name: app, image: app, resources: {{requests: {{cpu: '{cpu}'}}}}}}]")
}

const APART: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
                     [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}}";

#[test]
fn a_change_to_what_runs_is_judged_by_its_rollout() {
    let with = |kind: &str, field: &str, spec: &str| {
        workload(kind, 2, spec).replace("  template:", &format!("  {field}\n  template:"))
    };
    let kinds = [
        ("StatefulSet", ""),
        ("StatefulSet", "updateStrategy: {type: OnDelete}"),
        ("DaemonSet", ""),
        ("Deployment", "strategy: {type: Recreate}"),
        ("Deployment", "minReadySeconds: 5"),
    ];
    let cases = kinds.into_iter().flat_map(|(kind, field)| {
        let mut terminal = living(&(zones("") + &with(kind, field, &sized("500m"))), "sleep 60");
        let whole = dump(&mut terminal);
        let pods_only = succeed(&mut terminal, "kubectl get nodes,pods -o yaml");
        let changes = [
            (sized("500m"), 0),
            (sized("600m"), 0),
            (sized("64"), 1),
            (sized("500m") + "\nnodeSelector: {zone: none}", 1),
        ];
        let cases = changes.into_iter().flat_map(move |(spec, exit)| {
            [("whole", whole.clone()), ("pods", pods_only.clone())]
                .map(|(form, dump)| (format!("{kind} {field} {form} {spec}"), (dump, with(kind, field, &spec), exit)))
        });
        cases.collect::<Vec<_>>()
    });
    judge_all(cases, |(dump, manifest, exit)| gate(&[&dump, &manifest], exit, &[]));
}

#[test]
fn a_changed_variable_or_annotation_starts_a_rollout_and_a_servers_default_does_not() {
    let probe = "  readinessProbe: {httpGet: {port: 80}}\n        env:";
    let manifest = workload("Deployment", 3, APART).replace("  env:", probe);
    let defaults = "{httpGet: {port: 80, path: /, scheme: HTTP}, periodSeconds: 10, timeoutSeconds: 1}";
    let running = dump(&mut living(&(zones("") + &manifest.replace("{httpGet: {port: 80}}", defaults)), "sleep 60"));
    let annotated =
        manifest.replace("{labels: {app: web}}", "{labels: {app: web}, annotations: {checksum/config: a1}}");
    let cases = [
        ("same", (manifest.clone(), 0)),
        ("variable", (manifest.replace(SECRET, "other"), 1)),
        ("annotation", (annotated, 1)),
    ];
    judge_all(cases.map(|(name, case)| (name.to_string(), case)), |(manifest, exit)| {
        gate(&[&running, &manifest], exit, &[if exit == 0 { "it runs on" } else { "gets stuck" }, "!open-sesame"])
    });
}

#[test]
fn what_cannot_be_judged_fails_and_can_be_ignored_by_name() {
    let others = [
        "{apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {name: k}, spec: {jobTargetRef: {template: {spec: {containers: [{name: a}]}}}}}",
        "{apiVersion: monitoring.coreos.com/v1, kind: Prometheus, metadata: {name: k}, spec: {nodeSelector: {pool: none}}}",
        "{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: k}, spec: {resources: {requests: {cpu: '64'}}}}",
        "{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization, resources: [web.yaml]}",
        "{apiVersion: v1, kind: Namespace, metadata: {name: default, annotations: {scheduler.alpha.kubernetes.io/defaultTolerations: '[]'}}}",
        "{apiVersion: kyverno.io/v1, kind: ClusterPolicy, metadata: {name: k}, spec: {rules: [{match: {resources: {kinds: [Pod]}}}]}}",
    ];
    let mut ignoring = DoctorOptions::default();
    ignoring.ignore = vec!["not-checked".into()];
    judge_all(others.map(|other| (other.to_string(), other)), |other| {
        let texts = [&*cluster(""), &deployment(""), other];
        let has_own_pods = ["ScaledJob", "Prometheus", "cnpg"].iter().any(|word| other.contains(word));
        gate(&texts, 1, &["error[not-checked]", if has_own_pods { "will run" } else { "!will run" }]).and(ask(
            &texts,
            &ignoring,
            0,
            &["!not-checked"],
        ))
    });
    let harmless = [
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: k}, data: {containers: a}}",
        "{apiVersion: v1, kind: ResourceQuota, metadata: {name: k, namespace: other}, spec: {hard: {pods: '0'}}}",
        "{apiVersion: v1, kind: ResourceQuota, metadata: {name: k}, spec: {hard: {secrets: '9'}}}",
        "{apiVersion: v1, kind: List, items: [], metadata: {resourceVersion: ''}}",
        "apiVersion: v1\nitems: []\nkind: List\nmetadata:\n  resourceVersion: \"\"\n",
        "{apiVersion: cilium.io/v2, kind: CiliumClusterwideNetworkPolicy, metadata: {name: k}, spec: {nodeSelector: {matchLabels: {a: b}}}}",
        "{apiVersion: nmstate.io/v1, kind: NodeNetworkConfigurationPolicy, metadata: {name: k}, spec: {nodeSelector: {a: b}}}",
        "{apiVersion: example.com/v1, kind: Bucket, metadata: {name: k}, spec: {resources: {requests: {storage: 1Gi}}}}",
    ];
    judge_all(harmless.map(|other| (other.to_string(), other)), |other| {
        gate(&[&cluster(""), &deployment(""), other], 0, &[])
    });
}

#[test]
fn a_file_with_nothing_in_it_is_no_pass() {
    for empty in [
        "",
        "{apiVersion: v1, kind: List, items: []}",
        "\n---\n# Source: chart/templates/web.yaml\n",
        "Error: chart not found\n",
    ] {
        gate(&[&cluster(""), empty], 2, &["1.yaml: no manifest"]).unwrap();
    }
}

#[test]
fn another_projects_kind_with_a_built_in_name_is_judged_as_its_own() {
    let set = workload("StatefulSet", 1, "nodeSelector: {pool: none}").replace("apps/v1", "apps.kruise.io/v1beta1");
    gate(&[&cluster(""), &set], 1, &["no-matching-node"]).unwrap();
}

#[test]
fn the_last_of_very_many_workloads_is_judged_too() {
    let pod = |name: String, spec: &str| workload("Pod", 1, spec).replace("name: web,", &format!("name: {name},"));
    let healthy: String = (0..305).map(|number| pod(format!("a{number}"), "")).collect();
    let nodes = zones("");
    gate(&[&nodes, &healthy], 0, &[]).unwrap();
    gate(&[&nodes, &healthy, &pod("z".into(), "nodeName: none")], 1, &["Pod z would never start"]).unwrap();
}

#[test]
fn pods_that_name_a_node_start_as_far_as_it_has_room() {
    let node = "{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {allocatable: {cpu: '2', memory: 4Gi, \
                pods: '110'}, conditions: [{type: Ready, status: 'True'}]}}";
    let pinned = |replicas, containers: &str| workload("Deployment", replicas, &format!("nodeName: n1\n{containers}"));
    let port = "containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}]}]";
    gate(&[node, &pinned(2, &sized("1"))], 0, &[]).unwrap();
    gate(&[node, &pinned(3, &sized("1"))], 1, &["Only 2 of 3 pods of Deployment web would start"]).unwrap();
    gate(&[node, &pinned(3, port)], 1, &["Only 1 of 3 pods"]).unwrap();
    gate(&[node, &pinned(3, &sized("3"))], 1, &["would never start"]).unwrap();
}

#[test]
fn the_clusters_own_word_outranks_the_simulation() {
    let refusal = "pods \"web-5f8c7-k7p2x\" is forbidden: exceeded quota: ration";
    let row = format!("7m Warning FailedCreate replicaset/web-5f8c7 Error creating: {refusal}\n");
    gate(&[&row], 1, &["error[failed-create]", "replicaset/web-5f8c7 cannot make its pods", "exceeded quota"]).unwrap();
    let status = format!("status: {{conditions: [{{type: ReplicaFailure, status: 'True', message: '{refusal}'}}]}}\n");
    let stored = deployment("").replace("{name: web}", "{name: web, uid: u1}") + &status;
    gate(&[&cluster(""), &stored], 1, &["error[failed-create]", "!will run", "!fits on"]).unwrap();

    let mut terminal = living(&(zones("") + &workload("DaemonSet", 0, &sized("64"))), "sleep 5");
    let described = succeed(&mut terminal, "kubectl describe pods");
    gate(&[&described], 1, &["is Pending"]).unwrap();
    gate(&[&described, &zones("")], 1, &["is Pending"]).unwrap();
}

fn with_volume(zone: &str) -> String {
    let affinity = format!(
        "{{required: {{nodeSelectorTerms: [{{matchExpressions: [{{key: zone, operator: In, values: [{zone}]}}]}}]}}}}"
    );
    format!(
        "---\n{{apiVersion: v1, kind: PersistentVolume, metadata: {{name: disk}}, spec: {{nodeAffinity: {affinity}}}}}\n\
         ---\n{{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {{name: data}}, spec: {{volumeName: disk}}}}\n"
    )
}

const CLAIM: &str = "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]";

#[test]
fn a_volume_holds_its_pod_to_its_zone() {
    let (nodes, web) = (zones(""), deployment(CLAIM));
    gate(&[&nodes, &web, &with_volume("b")], 0, &["will run on b1.", "!not-checked"]).unwrap();
    gate(&[&nodes, &web, &with_volume("far")], 1, &["error[pending-on-storage]", "zone in (far)"]).unwrap();
    gate(&[&nodes, &web], 0, &["warning[not-checked]"]).unwrap();

    let claim = "---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: fast, \
                 accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}\n";
    gate(&[&nodes, &web, claim], 0, &["warning[not-checked]", "!will run"]).unwrap();
    gate(&[&nodes, &web, &claim.replace("WriteOnce", "WriteOnly")], 1, &["ReadWriteOnly"]).unwrap();

    let class = "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}, provisioner: a.io}\n";
    let mut terminal = living(&(node("a1", "zone=a", "") + class + claim + &web), "sleep 5");
    succeed(&mut terminal, &format!("kubectl apply -f - <<'EOF'\n{}\nEOF", node("b1", "zone=b", "")));
    let running = dump(&mut terminal);
    what_if(&(running.clone() + &with_volume("a")), "kubectl drain a1", 1, &["what-if-strands", "!land on b1"])
        .unwrap();
    what_if(&running, "kubectl drain a1", 0, &["warning[not-checked]"]).unwrap();
    let with_twin = running + &with_volume("a") + &node("a2", "zone=a", "");
    what_if(&with_twin, "kubectl drain a1", 0, &["Replacements land on a2."]).unwrap();
}

#[test]
fn pods_that_describe_lists_are_evicted_and_do_not_compete_with_their_own_manifest() {
    let manifest = workload("Deployment", 3, &sized("1500m"));
    let described = succeed(&mut living(&(zones("") + &manifest), "sleep 5"), "kubectl describe nodes");
    gate(&[&described, &manifest], 0, &["it runs on"]).unwrap();
    gate(&[&described, &workload("Deployment", 3, &sized("1600m"))], 0, &["!Pending"]).unwrap();
    gate(&[&described, &workload("Deployment", 4, &sized("1500m"))], 1, &["no-room"]).unwrap();
    gate(&[&described, &manifest.replace("name: web", "name: other")], 1, &["no-room"]).unwrap();
    gate(&[&described, &workload("Deployment", 3, &(sized("1500m") + "\nnodeSelector: {zone: none}"))], 1, &[])
        .unwrap();
    what_if(&described, "kubectl drain a1", 1, &["may evict 1 pod", "default/web-", "!evict no pod", "!--force"])
        .unwrap();
}

#[test]
fn a_blocked_drain_is_told_by_its_budget() {
    let agent = workload("DaemonSet", 0, "").replace("web", "agent");
    let budget = "kubectl create pdb web --selector=app=web --min-available=3; sleep 5";
    let running = dump(&mut living(&(zones("") + &workload("Deployment", 3, APART) + &agent), budget));
    what_if(
        &running,
        "kubectl drain a1 --ignore-daemonsets",
        1,
        &["disruption budget", "!succeed: Warning", "!prompt"],
    )
    .unwrap();
}

#[test]
fn a_node_that_is_starting_or_dying_is_not_to_be_tolerated() {
    let keys = [
        "aws-node-termination-handler/spot-itn",
        "cloud.google.com/impending-node-termination",
        "ebs.csi.aws.com/agent-not-ready",
        "node.cluster.x-k8s.io/uninitialized",
        "NodeWithImpairedVolumes",
        "readiness.k8s.io/network",
        "startup-taint.cluster-autoscaler.kubernetes.io/driver",
        "ToBeDeletedByClusterAutoscaler",
    ];
    judge_all(keys.map(|key| (key.to_string(), key)), |key| {
        gate(&[&node("a", "", &format!("{key}:NoSchedule")), &deployment("")], 1, &["node-unavailable", "!Tolerate"])
    });
}

#[test]
fn a_managed_cluster_tolerates_the_taint_of_a_device_that_a_pod_asks_for() {
    let gpus = |label: &str| {
        node("g", label, "nvidia.com/gpu=present:NoSchedule").replace("\"cpu\":2", "\"cpu\":2,\"nvidia.com/gpu\":1")
    };
    let trainer = deployment("containers: [{name: a, image: b, resources: {limits: {nvidia.com/gpu: 1}}}]");
    gate(&[&gpus("cloud.google.com/gke-nodepool=gpu"), &trainer], 0, &["as on EKS, GKE and AKS"]).unwrap();
    gate(&[&gpus("pool=gpu"), &trainer], 1, &["untolerated-taint"]).unwrap();
    gate(&[&gpus("cloud.google.com/gke-nodepool=gpu"), &deployment("")], 1, &["untolerated-taint"]).unwrap();
}

#[test]
fn an_events_taint_is_not_held_against_another_workloads_toleration() {
    let event = "6m Warning FailedScheduling pod/hook-x5b9q 0/2 nodes are available: 2 node(s) had untolerated taint {pool: watch}.\n";
    for effect in ["NoSchedule", "NoExecute"] {
        let right = deployment(&format!("tolerations: [{{key: pool, value: watch, effect: {effect}}}]"));
        gate(&[&right, event], 1, &["hook-x5b9q", "!toleration's effect"]).unwrap();
    }
}

#[test]
fn a_diff_shows_nothing_private_and_the_patch_applies_all_the_same() {
    let spec = format!(
        "containers:\n- name: app\n  image: app\n  args:\n  - --password={SECRET}\n\
         tolerations: [{{key: team, value: Ml, effect: NoSchedule}}]\n\
         hostAliases: [{{ip: 10.0.0.1, hostnames: [{SECRET}]}}]"
    );
    let (nodes, manifest) = (node("a", "", "team=ml:NoSchedule"), deployment(&spec));
    gate(&[&nodes, &manifest], 1, &["+ tolerations: [{key: team, value: ml", "!open-sesame"]).unwrap();

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("web.yaml");
    std::fs::write(&file, manifest).unwrap();
    let (_, patch, _) = doctor_in(folder.path(), &["-", file.to_str().unwrap(), "--fix"], nodes.as_bytes());
    assert!(patch.starts_with("--- a/web.yaml\n"), "{patch}");
    assert_eq!(run_in(folder.path(), "git", &["apply"], patch.as_bytes()), (0, String::new(), String::new()));
    assert_eq!(doctor_in(folder.path(), &["-", "web.yaml"], nodes.as_bytes()).0, 0);
}

#[test]
fn a_long_wait_is_not_called_endless() {
    let patient = deployment("terminationGracePeriodSeconds: 10800");
    let mut terminal = living(&(node("a1", "", "") + &patient), "sleep 5");
    assert!(succeed(&mut terminal, "kubectl drain a1").ends_with("node/a1 drained\n"));
    succeed(&mut terminal, "kubectl uncordon a1; sleep 5; kubectl delete pods --all");

    let nodes: String = (0..250).map(|number| node(&format!("n{number}"), "", "")).collect();
    let mut terminal = living(&(nodes + &workload("DaemonSet", 0, "")), "kubectl set image ds/web app=other");
    assert!(succeed(&mut terminal, "kubectl rollout status ds/web").ends_with("successfully rolled out\n"));

    let mut terminal = Terminal::new();
    let looping = deployment("tolerations: [{key: hot, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]");
    let stuck = workload("Deployment", 1, &sized("64")).replace("web", "large");
    let script = format!("kubectl apply -f - <<'EOF'\n{}{looping}{stuck}\nEOF", node("a", "", "hot:NoExecute"));
    succeed(&mut terminal, &script);
    assert_ne!(terminal.run("kubectl rollout status deploy/large")[0].exit, 0);
}

/// A manifest with one more line in its own spec.
fn with_field(manifest: &str, field: &str) -> String {
    manifest.replace("  template:", &format!("  {field}\n  template:"))
}

#[test]
fn a_pod_with_a_node_name_must_pass_its_kubelet() {
    let nodes = node("a", "", "soft:NoSchedule") + &node("hot", "", "hot:NoExecute");
    let port = "containers: [{name: a, image: a, ports: [{containerPort: 80, hostPort: 80}]}]";
    let mut cases = vec![
        ("Deployment", 2, sized("1500m"), "a", 1, "error[no-room]"),
        ("Deployment", 2, port.into(), "a", 1, "error[pod-conflict]"),
        ("Deployment", 0, sized("64"), "a", 0, "warning[no-room]"),
    ];
    for kind in ["Pod", "Deployment", "StatefulSet", "Job"] {
        let restart = if kind == "Job" { "restartPolicy: Never\n" } else { "" };
        cases.extend([
            (kind, 1, format!("{restart}{}", sized("1500m")), "a", 0, "!error["),
            (kind, 1, format!("{restart}{}", sized("64")), "a", 1, "error[no-room]"),
            (kind, 1, format!("{restart}nodeSelector: {{a: b}}"), "a", 1, "error[no-matching-node]"),
            (kind, 1, restart.into(), "hot", 1, "hot:NoExecute"),
            (kind, 1, restart.into(), "gone", 1, "no such node"),
        ]);
    }
    judge_all(cases.into_iter().map(|case| (format!("{case:?}"), case)), |(kind, replicas, spec, node, exit, fact)| {
        gate(&[&nodes, &workload(kind, replicas, &format!("{spec}\nnodeName: {node}"))], exit, &[fact])
    });

    let running = dump(&mut living(&(zones("") + &deployment(&sized("1"))), "sleep 5"));
    gate(&[&running, &deployment(&(sized("64") + "\nnodeName: a1"))], 1, &["kubelet of a1"]).unwrap();
    gate(&[&running, &deployment("nodeName: gone")], 1, &["no such node"]).unwrap();
}

#[test]
fn a_template_that_fits_nowhere_is_reported_before_it_has_pods() {
    let gates = "\nschedulingGates: [{name: a}]";
    let job = |cpu: &str| workload("Job", 1, &(sized(cpu) + "\nrestartPolicy: Never"));
    let cases = [
        (workload("DaemonSet", 0, "nodeSelector: {a: b}"), 0, "warning[no-matching-node]"),
        (workload("Deployment", 0, &sized("64")), 0, "warning[no-room]"),
        (workload("Deployment", 0, &sized("1")), 0, "!warning["),
        (deployment(&(sized("64") + gates)), 1, "error[no-room]"),
        (workload("Deployment", 4, &(sized("1500m") + gates)), 1, "error[no-room]"),
        (workload("Deployment", 3, &(sized("1500m") + gates)), 0, "warning[not-scheduled]"),
        (with_field(&deployment(&sized("64")), "paused: true"), 1, "as if it were resumed"),
        (with_field(&deployment(&sized("1")), "paused: true"), 0, "!warning["),
        (with_field(&job("64"), "suspend: true"), 1, "error[no-room]"),
        (with_field(&job("1500m"), "parallelism: 5"), 0, "3 of 5 pods of Job web fit at once"),
        (with_field(&job("64"), "parallelism: 5"), 1, "error[no-room]"),
    ];
    // With many workloads, only those with a problem are listed.
    let others: String = (0..6).map(|number| deployment("").replace("web", &format!("other{number}"))).collect();
    judge_all(cases.map(|case| (case.0.clone(), case)), |(manifest, exit, fact)| {
        gate(&[&zones(""), &others, &manifest], exit, &[fact])
    });
}

#[test]
fn an_autoscaler_decides_how_many_pods_are_judged() {
    let hpa = |min: usize, max: usize| {
        format!(
            "{{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {{name: h}}, \
             spec: {{scaleTargetRef: {{kind: Deployment, name: web}}, minReplicas: {min}, maxReplicas: {max}}}}}"
        )
    };
    let (nodes, web) = (zones(""), deployment(&sized("1500m")));
    gate(&[&nodes, &web, &hpa(5, 9)], 1, &["3 of 5 pods", "at least 5 pods"]).unwrap();
    gate(&[&nodes, &web, &hpa(3, 9)], 0, &[]).unwrap();
    gate(&[&nodes, &web, &hpa(5, 9).replace("name: h", "name: h, namespace: other")], 0, &[]).unwrap();
    gate(&[&nodes, &workload("Deployment", 9, &sized("1500m")), &hpa(1, 3)], 0, &[]).unwrap();
    gate(&[&nodes, &workload("Deployment", 0, &sized("64")), &hpa(1, 3)], 1, &["error[no-room]"]).unwrap();
    let running = dump(&mut living(&(nodes + &web), "sleep 5"));
    gate(&[&running, &hpa(5, 9)], 1, &["error[no-room]"]).unwrap();
}

#[test]
fn what_a_pod_needs_is_an_error_if_a_dump_lacks_it_and_else_a_warning() {
    let nodes = zones("");
    let classes = [
        ("priorityClassName", "apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 5"),
        ("runtimeClassName", "apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: h"),
    ];
    for (field, class) in classes {
        let web = deployment(&format!("{field}: wanted"));
        let class = |metadata: &str| format!("{{{class}, metadata: {{{metadata}}}}}");
        gate(&[&nodes, &web], 0, &["warning[not-checked]"]).unwrap();
        gate(&[&nodes, &web, &class("name: other")], 0, &["warning[not-checked]"]).unwrap();
        gate(&[&nodes, &web, &class("name: other, uid: u1")], 1, &["error[failed-create]"]).unwrap();
        gate(&[&nodes, &web, &class("name: wanted, uid: u1")], 0, &["!not-checked"]).unwrap();
    }
    gate(&[&nodes, &deployment("priorityClassName: system-critical")], 1, &["error[failed-create]"]).unwrap();

    let near_db = deployment(&APART.replace("podAntiAffinity", "podAffinity").replace("app: web", "app: db"));
    let running = |name: &str| dump(&mut living(&(zones("") + &deployment("").replace("web", name)), "sleep 5"));
    gate(&[&nodes, &near_db], 0, &["warning[not-checked]", "pod affinity"]).unwrap();
    gate(&[&running("cache"), &near_db], 1, &["error[pod-conflict]", "!not-checked"]).unwrap();
    gate(&[&running("db"), &near_db], 0, &["!not-checked"]).unwrap();
}

#[test]
fn only_one_pod_can_use_a_read_write_once_pod_claim() {
    let nodes = zones("");
    let claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {accessModes: [ReadWriteOncePod]}}";
    let (one, two) = (deployment(CLAIM), workload("Deployment", 2, CLAIM));
    gate(&[&nodes, &one, claim], 0, &[]).unwrap();
    gate(&[&nodes, &two, claim], 1, &["error[pending-on-storage]", "2 pods need it"]).unwrap();
    gate(&[&nodes, &one, &one.replace("web", "other"), claim], 1, &["error[pending-on-storage]"]).unwrap();
    gate(&[&nodes, &two, &claim.replace("OncePod", "Many")], 0, &[]).unwrap();
}
