//! The order and the parts of the doctor's answers, and answers that once misled.

use lunch_rush::DoctorOptions;

use crate::{
    doctor_support::{
        GPU_POOL, SECRET, cluster, control_plane, deployment, dump, finding, holds, living, node, report, report_with,
        text, workload,
    },
    support::{each, judge_all, succeed},
};

const APART: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
                     [{topologyKey: zone, labelSelector: {matchLabels: {app: web}}}]}}";

fn two_nodes() -> String {
    node("a", "zone=a", "") + &node("b", "zone=b", "")
}

fn printed(input: &str, color: bool) -> String {
    let mut options = DoctorOptions::default();
    options.color = color;
    lunch_rush::doctor(&[("in", input.as_bytes())], &options).unwrap().stdout
}

/// A workload with another name than `web`.
fn named(name: &str, kind: &str, container: &str, spec: &str) -> String {
    workload(kind, 1, &format!("containers: [{{name: a, image: a, {container}}}]\n{spec}")).replace("web", name)
}

fn cpu(amount: &str) -> String {
    format!("resources: {{requests: {{cpu: {amount}}}}}")
}

fn apply(manifest: &str) -> String {
    format!("kubectl apply -f - <<'EOF'\n{manifest}\nEOF\n")
}

#[test]
fn the_cause_comes_first_then_what_to_do_then_the_evidence() {
    let event = "0/3 nodes are available: 3 node(s) had untolerated taint {arm64: true}.";
    let answer = printed(event, false);
    let places = ["does not tolerate", "Advice (not tried):", "Source: https://", "Evidence:", "Add the output of:"]
        .map(|part| answer.find(part).unwrap_or_else(|| panic!("no {part:?} in:\n{answer}")));
    assert!(places.is_sorted(), "{answer}");

    let report = report(&[event]);
    let found = finding(&report, "failed-scheduling").unwrap();
    holds(text(&found["cause"]), &["arm64=true", "!scheduler reports"]).unwrap();
    holds(text(&found["evidence"][0]), &["scheduler reports"]).unwrap();
    assert_eq!(found["advice"][0]["tried"], false);
}

#[test]
fn colour_changes_nothing_but_the_colour() {
    let input = cluster("team=ml:NoSchedule") + &deployment(GPU_POOL);
    let (plain, coloured) = (printed(&input, false), printed(&input, true));
    assert_ne!(plain, coloured);
    assert_eq!(plain, regex_lite::Regex::new("\x1b\\[[0-9;]*m").unwrap().replace_all(&coloured, ""));
}

#[test]
fn pasted_text_cannot_add_to_a_command_of_the_advice() {
    let event = r#"Error creating: pods "a" is forbidden: exceeded quota: $(reboot), requested: pods=1"#;
    let report = report(&[&format!("Warning  FailedCreate  5s  replicaset-controller  {event}")]);
    let advice = &finding(&report, "failed-create").unwrap()["advice"][0];
    holds(&format!("{} {}", advice["code"], advice["check"]), &["!reboot"]).unwrap();
}

#[test]
fn each_fix_beyond_taints_and_selectors_leaves_no_pod_pending() {
    let port = "ports: [{containerPort: 80, hostPort: 80}]";
    let one = node("a", "", "");
    let scattered = [
        apply(&named("one", "Deployment", &cpu("900m"), "")),
        apply(&named("two", "Deployment", &cpu("900m"), "")),
        apply(&named("large", "Deployment", &cpu("1500m"), "")),
    ];
    let cases = [
        ("Remove the taint", control_plane() + &deployment(""), String::new()),
        ("anti-affinity preferred", two_nodes() + &workload("Deployment", 3, APART), String::new()),
        ("unavailable", two_nodes() + &workload("Deployment", 2, APART), "kubectl set image deploy/web app=new".into()),
        (
            "key to node-role.kubernetes.io/control-plane",
            control_plane() + &one + &deployment("nodeSelector: {node-role.kubernetes.io/master: ''}"),
            String::new(),
        ),
        ("port", one.clone() + &named("old", "Deployment", port, ""), apply(&named("new", "Deployment", port, ""))),
        ("Move", two_nodes(), scattered.concat()),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(title, manifests, script)| {
        let mut terminal = living(&manifests, &script);
        let report = report(&[&dump(&mut terminal)]);
        let fix = &report["findings"][0]["fixes"][0];
        holds(&text(&fix["title"]).to_lowercase(), &[&title.to_lowercase()]).map_err(|it| format!("{it}{report:#}"))?;
        succeed(&mut terminal, &format!("{}\nsleep 400", text(&fix["command"])));
        holds(&succeed(&mut terminal, "kubectl get pods"), &["Running", "!Pending"])
    });
}

#[test]
fn a_request_is_not_cut_to_a_sliver() {
    let full = node("a", "", "") + &named("big", "Deployment", &cpu("1900m"), "");
    let report = report(&[&dump(&mut living(&full, &apply(&named("web", "Deployment", &cpu("1"), ""))))]);
    let found = finding(&report, "no-room").unwrap();
    assert!(each(&found["fixes"]).is_empty() && !each(&found["advice"]).is_empty(), "{found:#}");
}

#[test]
fn replicas_that_must_stay_apart_are_counted_where_capacity_is_unknown() {
    let nodes = "NAME   STATUS   ROLES    AGE   VERSION   LABELS\n\
                 b      Ready    <none>   1d    v1.34.3   zone=b\n\
                 c      Ready    <none>   1d    v1.34.3   zone=c\n";
    let report = report(&[nodes, &workload("Deployment", 3, APART)]);
    holds(text(&finding(&report, "pod-conflict").unwrap()["message"]), &["2 of 3", "anti-affinity"]).unwrap();
}

#[test]
fn a_place_that_follows_an_error_does_not_contradict_it() {
    let report = report(&[&two_nodes(), &deployment("priorityClassName: absent\nruntimeClassName: absent"), CLASSES]);
    finding(&report, "failed-create").unwrap();
    for found in each(&report["findings"]).iter().filter(|found| found["rule"] == "placement") {
        holds(text(&found["message"]), &["Apart from"]).unwrap();
    }
}

const CLASSES: &str = "{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 2000001000, metadata: \
                       {name: system-node-critical, uid: a, resourceVersion: '1', creationTimestamp: '2025-01-01T00:00:00Z'}}";

#[test]
fn a_volume_that_is_tied_to_one_node_is_not_attached_twice() {
    let class = "---\n{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: own}, \
                 provisioner: PROVISIONER, volumeBindingMode: WaitForFirstConsumer}\n\
                 ---\n{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: own, \
                 accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}\n";
    let web = workload("Deployment", 2, "volumes: [{name: a, persistentVolumeClaim: {claimName: data}}]");
    let warns = |provisioner| {
        finding(&report(&[&two_nodes(), &class.replace("PROVISIONER", provisioner), &web]), "multi-attach").is_ok()
    };
    assert_eq!(["ebs.csi.aws.com", "rancher.io/local-path"].map(warns), [true, false]);
}

#[test]
fn a_drain_counts_the_pods_that_wait_behind_a_pending_one() {
    let mut terminal = living(&(node("a", "", "") + &workload("StatefulSet", 3, "")), "");
    let mut options = DoctorOptions::default();
    options.what_if = Some("kubectl drain a".into());
    let report = report_with(&[&dump(&mut terminal)], options);
    holds(text(&finding(&report, "what-if-strands").unwrap()["message"]), &["2 lost pods", "OrderedReady"]).unwrap();
}

#[test]
fn a_policy_sees_private_values_and_the_output_does_not() {
    let policy = |expression: &str, params: [&str; 2]| {
        format!(
            "---\n{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {{name: rule}}, \
             spec: {{{}matchConstraints: {{resourceRules: [{{apiGroups: [''], apiVersions: [v1], operations: [CREATE], \
             resources: [pods]}}]}}, validations: [{{expression: \"{expression}\", \
             messageExpression: 'object.spec.containers[0].env[0].value'}}]}}}}\n\
             ---\n{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, \
             metadata: {{name: rule}}, spec: {{{}policyName: rule, validationActions: [Deny]}}}}\n\
             ---\n{{apiVersion: v1, kind: ConfigMap, metadata: {{name: banned}}, data: {{word: {SECRET}}}}}\n",
            params[0], params[1]
        )
    };
    let params = [
        "paramKind: {apiVersion: v1, kind: ConfigMap}, ",
        "paramRef: {name: banned, namespace: default, parameterNotFoundAction: Deny}, ",
    ];
    let cases = [
        ("object.spec.containers.all(c, has(c.env))", ["", ""], false),
        ("object.spec.containers.all(c, !has(c.env))", ["", ""], true),
        ("object.spec.securityContext.runAsNonRoot", ["", ""], false),
        ("object.spec.containers[0].env[0].value == params.data.word", params, false),
        ("object.spec.containers[0].env[0].value != params.data.word", params, true),
    ];
    judge_all(cases.map(|case| (case.0, case)), |(expression, params, is_refused)| {
        // `report` fails if the secret is shown.
        let web = deployment("securityContext: {runAsNonRoot: true}");
        let findings = report(&[&two_nodes(), &policy(expression, params), &web])["findings"].to_string();
        holds(&findings, &["!not-checked", if is_refused { "failed-create" } else { "!failed-create" }])
    });
}

#[test]
fn later_helm_values_win() {
    let (nodes, first) = (cluster(""), "replicaCount: 1\nnodeSelector:\n  pool: absent\n");
    finding(&report(&[&nodes, first]), "no-matching-node").unwrap();
    let both = report(&[&nodes, first, "replicaCount: 2\nnodeSelector:\n  pool: gpu\n"]);
    holds(&both["findings"].to_string(), &["off big", "!\"error\""]).unwrap();
}

#[test]
fn a_table_of_budgets_names_the_one_that_blocks_a_drain() {
    let drain = "error when evicting pods/\"a\" -n \"b\" (will retry after 5s): Cannot evict pod as it would violate \
                 the pod's disruption budget.\n\n\
                 NAME    MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE\n\
                 loose   1               N/A               2                     9d\n\
                 pilot   1               N/A               0                     9d\n";
    holds(&printed(drain, false), &["PodDisruptionBudget pilot allows no", "!get pdb"]).unwrap();
}

#[test]
fn advice_keeps_to_the_policy() {
    let answer = |namespace: &str| {
        let policy = "{apiVersion: lunch-rush/v1, kind: TaintPolicy, spec: {rules: {requireEffect: true}, \
                      taints: [{key: pci, owner: payments, namespaces: [pay]}]}}";
        let event = "0/2 nodes are available: 2 node(s) had untolerated taint {pci: true}.";
        printed(&format!("{policy}\n\n{namespace}  1m  Warning  FailedScheduling  pod/web  {event}\n"), false)
    };
    holds(&answer("ads"), &["payments", "do not tolerate it", "!tolerations:"]).unwrap();
    holds(&answer("pay"), &["- key: pci", "effect: EFFECT"]).unwrap();
}

#[test]
fn parts_of_a_post_are_joined() {
    let short = "0/3 nodes are available: 3 Insufficient";
    let cases: [(String, &[&str]); 14] = [
        (format!("{short}\nmemory."), &["enough memory"]),
        (format!("{short} cpu.\n\nresources:\n  requests:\n    cpu: 500\n"), &["slip for 500m", "!unnamed"]),
        (
            format!("{short} memory.\n\nRequests:\n  memory: 16Gi\n\nAllocatable:\n  memory: 14Gi\n"),
            &["requests 16Gi memory", "only 14Gi", "!Skipped"],
        ),
        (format!("{short} cpu, **2 node(s) were unschedulable**."), &["2 are cordoned", "kubectl uncordon NODES"]),
        (
            format!("{short} cpu, 1 node(s) had untolerated taint {{node.kubernetes.io/disk-pressure: }}."),
            &["short of disk"],
        ),
        (
            "0/3 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn't match pod anti-affinity rules."
                .into(),
            &["node to itself"],
        ),
        (
            "NAME  STATUS  ROLES\ncp  Ready  control-plane\nw1  NotReady  <none>\n\n\
             NAME  READY  STATUS  RESTARTS\nweb-1  0/1  Pending  0\n"
                .into(),
            &["are NotReady", "kubectl describe node w1"],
        ),
        (
            r#"pods "a-" is forbidden: error looking up service account shop/api: serviceaccount "api" not found"#
                .into(),
            &["create serviceaccount api -n shop"],
        ),
        (r#"pods "a" is forbidden: pod rejected: RuntimeClass "kata" not found"#.into(), &["RuntimeClass is missing"]),
        (
            r#"Error from server (InternalError): Internal error occurred: failed calling webhook "mpod.kb.io""#.into(),
            &["failed-create", "webhookconfigurations"],
        ),
        (
            r#"{"level":"ERROR","message":"failed launching nodeclaim","error":"insufficient capacity, none left"}"#
                .into(),
            &["more instance types", "!scheduler reports"],
        ),
        (r#"Cannot disrupt Node: pdb "shop/api" prevents pod evictions"#.into(), &["kubectl get pdb"]),
        ("node a cannot be removed: pod with local storage present: web".into(), &["safe-to-evict"]),
        (r#"The Pod "a" is invalid: spec: Forbidden: pod updates may not change fields"#.into(), &["is fixed once"]),
    ];
    judge_all(cases.map(|case| (case.0.clone(), case)), |(post, facts)| holds(&printed(&post, false), facts));
}

#[test]
fn a_name_that_only_starts_alike_is_another_workloads() {
    let web = format!("{}{}---\n", node("a", "", ""), deployment(""));
    let with_row = |pod: &str| printed(&format!("{web}NAME READY STATUS RESTARTS\n{pod} 0/1 Pending 0\n"), false);
    holds(&with_row("web-5d9c8f7b6-x7k2p"), &["Deployment web is Pending"]).unwrap();
    for pod in ["web-db-0", "web-db-x7k2p", "web-db-5d9c8f7b6-x7k2p"] {
        holds(&with_row(pod), &["!Deployment web is Pending", &format!("Pod {pod}")]).unwrap();
    }
    let quota = "{apiVersion: v1, kind: ResourceQuota, metadata: {name: q}, spec: {hard: {limits.cpu: 1}}}";
    let event = "5m  Warning  FailedCreate  replicaset/web-api-5d9c8f7b6  Error creating: pods \"a\" is forbidden: no";
    holds(&printed(&format!("{web}{quota}\n---\n{event}\n"), false), &["web-api", "must specify limits.cpu"]).unwrap();
}

#[test]
fn made_up_names_stay_out_of_commands_and_json() {
    let fragment = "tolerations:\n- {key: team, value: X, effect: NoSchedule}\n";
    let tainted = node("a", "", "team=x:NoSchedule");
    let answer = report(&[&tainted, fragment]).to_string();
    holds(&answer, &["kubectl patch pod NAME ", "in place of NAME", "!unnamed"]).unwrap();
    let values = report(&[&tainted, &format!("{fragment}replicaCount: 1\nimage: {{tag: a}}\n")]).to_string();
    holds(&values, &["kubectl patch deployment NAME ", "helm upgrade"]).unwrap();
    let event = "0/1 nodes are available: 1 node(s) had untolerated taint {team: x}.";
    holds(&report(&[event, &deployment("")]).to_string(), &["patch deployment web", "!tainted-node"]).unwrap();
}

#[test]
fn a_missing_device_is_not_blamed_on_its_plugin_while_pools_are_missing() {
    let pods = named("train", "Deployment", "resources: {limits: {nvidia.com/gpu: 1}}", "");
    let cause = |labels: &str| finding(&report(&[&node("a", labels, ""), &pods]), "no-room").unwrap()["cause"].clone();
    holds(text(&cause("")), &["device plugin"]).unwrap();
    holds(text(&cause("karpenter.sh/nodepool=general")), &["Insufficient nvidia.com/gpu", "!plugin"]).unwrap();
}

#[test]
fn advice_counts_one_node_in_the_singular() {
    let event = "0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules.";
    let input = format!("{event}\n{}", workload("Deployment", 3, APART));
    holds(&printed(&input, false), &["3 replicas for 1 usable node."]).unwrap();
}

#[test]
fn a_private_value_that_looks_like_a_field_is_not_shown_as_context() {
    let containers = [
        format!("args:\n  - {SECRET}:"),
        format!("args:\n  - \"{SECRET}, resources: 1\""),
        format!("args:\n  - |\n    spec:\n      name: {SECRET}"),
        format!("env: [{{name: A, value: a}},\n    {{name: B, value: {SECRET}}}]"),
    ];
    for lines in containers {
        let toleration = "tolerations:\n- key: Team\n  value: x\n  effect: NoSchedule";
        let pod = workload("Pod", 1, &format!("containers:\n- name: c\n  image: c\n  {lines}\n{toleration}"));
        let input = node("a", "", "team=x:NoSchedule") + &pod + "  hostname: a\n";
        holds(&printed(&input, false), &["+  - key: team", &format!("!{SECRET}")]).unwrap();
    }
}

#[test]
fn a_rollout_that_may_not_surge_is_no_deadlock() {
    let strategy = "  strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 10%}}\n  template:";
    let sized = |amount: &str| {
        let spec = format!("containers: [{{name: a, image: a, {}}}]", cpu(amount));
        workload("Deployment", 2, &spec).replace("  template:", strategy)
    };
    let stored = dump(&mut living(&(node("a", "", "") + &sized("900m")), ""));
    holds(&printed(&(stored + &sized("1500m")), false), &["error[no-room]", "Fix: Lower"]).unwrap();
}
