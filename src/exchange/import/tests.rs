use super::*;
use crate::{course::kind_dev, task::block_on, text::Vocabulary};

const GET_ALL: &str = include_str!("../../../tests/samples/get-all.json");
const SHOP: &str = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: shop, namespace: bar,
  annotations: {kubernetes.io/change-cause: kubectl set env deploy/shop PIN=hunter2}}, spec: {replicas: 2,
  selector: {matchLabels: {app: shop}}, template: {metadata: {labels: {app: shop}}, spec: {priorityClassName: high,
  containers: [{name: c, image: shop, env: [{name: PIN, value: hunter2}]}]}}}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 10}";

fn imported(text: &str, present: &Shell) -> (Shell, Summary) {
    let (shell, summary) = block_on(import(vec![Source::new("text", text)], Vec::new(), present));
    (shell.unwrap_or_else(|| panic!("{summary:?}")), summary)
}

fn texts(messages: &[Message]) -> Vec<String> {
    messages.iter().map(Message::to_string).collect()
}

fn printed(shell: &Shell, script: &str) -> String {
    shell.clone().run(script).into_iter().map(|outcome| outcome.stdout + &outcome.stderr).collect()
}

#[test]
fn a_dump_in_two_parts_gives_the_same_cluster_as_a_whole_one_and_can_be_saved() {
    let whole = imported(GET_ALL, &kind_dev(0)).0;
    let nodes = imported(&printed(&whole, "kubectl get nodes -o yaml"), &kind_dev(0)).0;
    let parts = imported(&printed(&whole, "kubectl get pods -A -o yaml"), &nodes).0;
    let restored = Save::read(&Save { shell: parts, view: Default::default() }.write()).unwrap().shell;
    let look = "sleep 900; kubectl get pods -A -o custom-columns=A:.metadata.uid,B:.spec.nodeName,C:.status.phase";
    assert_eq!(printed(&restored, look), printed(&whole, look));
}

#[test]
fn a_renamed_copy_of_a_workload_keeps_its_own_pods() {
    let mut present = kind_dev(0);
    present.run(
        "kubectl apply -f - <<< '{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: till}, spec: {selector: \
         {matchLabels: {app: till}}, template: {metadata: {labels: {app: till}}, spec: {containers: [{name: c, image: i}]}}}}'",
    );
    present.run("sleep 10");
    let copy = printed(&present, "kubectl get sts,pods -o yaml").replace("till", "safe");
    let both = imported(&copy, &present).0;
    let owners = "kubectl get pods -o jsonpath='{.items[*].metadata.ownerReferences[*].name}'";
    assert_eq!(printed(&both, owners), "safe till");
    assert_eq!(printed(&both, "kubectl get sts -o jsonpath='{.items[*].status.replicas}'"), "1 1");
}

#[test]
fn pods_without_their_nodes_go_to_the_scheduler_here() {
    let pods = printed(&imported(GET_ALL, &kind_dev(0)).0, "kubectl get pods -n shop -o yaml");
    let (shell, summary) = imported(&pods, &kind_dev(0));
    assert!(texts(&summary.notes).concat().contains("1 pod went to the scheduler"), "{summary:?}");
    assert!(!summary.replaces && imported(GET_ALL, &shell).1.replaces);
    assert!(printed(&shell, "kubectl get pods -n shop -o wide").contains("dev-worker"));
}

#[test]
fn manifests_are_applied_in_a_working_order_and_again_as_a_change() {
    let (shell, summary) = imported(SHOP, &kind_dev(0));
    assert_eq!(texts(&summary.read), ["1 Deployment: shop", "1 PriorityClass: high"]);
    let (shell, summary) = imported(&SHOP.replace("replicas: 2", "replicas: 3"), &shell);
    assert_eq!(
        summary.headline.format(Vocabulary::Kitchen),
        "Applied to the board, which now has 3 stalls and 3 trays."
    );
    assert!(!Save { shell, view: Default::default() }.write().contains("hunter2"));
}

#[test]
fn a_change_is_merged_as_kubectl_apply_merges_it() {
    let recreated = SHOP.replace("replicas: 2", "replicas: 2, strategy: {type: Recreate}");
    let (shell, summary) = imported(&recreated, &imported(SHOP, &kind_dev(0)).0);
    let strategy = printed(&shell, "kubectl get deploy shop -n bar -o jsonpath={.spec.strategy}");
    assert_eq!(strategy, r#"{"type":"Recreate"}"#, "{summary:?}");
}

#[test]
fn past_a_limit_nothing_is_imported() {
    let text = SHOP.replace("replicas: 2", "replicas: 2000000");
    let (shell, summary) = block_on(import(vec![Source::new("text", &text)], Vec::new(), &kind_dev(0)));
    assert!(shell.is_none() && summary.headline.to_string().contains("limit of 10000 pods"), "{summary:?}");
}

#[test]
fn a_skipped_object_is_named_with_its_place_and_the_reason() {
    let menu = "{apiVersion: example.com/v1, kind: Menu, metadata: {name: lunch}}";
    let skipped = |sources| texts(&block_on(import(sources, Vec::new(), &kind_dev(0))).1.skipped);
    assert_eq!(skipped(vec![Source::new("a.yaml", menu)]), ["Menu lunch (line 1): it has no say in where pods go."]);
    assert_eq!(
        skipped(vec![Source::new("a.yaml", menu), Source::new("b.yaml", SHOP)]),
        ["Menu lunch (a.yaml, line 1): it has no say in where pods go."]
    );
}

#[test]
fn a_dump_brings_its_rules_and_its_clouds_plugin() {
    let mut live = kind_dev(0);
    live.run(
        "kubectl label node dev-worker eks.amazonaws.com/nodegroup=a; kubectl create quota few --hard=pods=1
        kubectl create deployment shop --image=nginx --replicas=2; sleep 5",
    );
    let (shell, summary) = imported(&printed(&live, crate::paste::COLLECT), &kind_dev(0));
    assert!(texts(&summary.notes).join(" ").contains("EKS, so ExtendedResourceToleration is on"), "{summary:?}");
    assert_eq!(shell.cluster.pods().count(), 1);
    let mut restored = Save::read(&Save { shell, view: Default::default() }.write()).unwrap().shell;
    assert!(printed(&restored, "admission-plugin").contains("ExtendedResourceToleration on"));
    restored.run("kubectl delete quota few");
    assert_eq!(restored.cluster.pods().count(), 2);
}

#[test]
fn a_dump_and_an_exported_scene_bring_their_version() {
    let mut old = kind_dev(0);
    old.run("use-version 1.32.7");
    let save = Save { shell: old.clone(), view: Default::default() };
    let exported = |name: &str| {
        let file = crate::exchange::export::FILES.iter().find(|file| file.name == name).unwrap();
        block_on((file.write)(&save, true))
    };
    assert!(exported("kind.yaml").contains("image: kindest/node:v1.32.7\n"));
    for text in [printed(&old, "kubectl get nodes -o yaml"), exported("scene.yaml")] {
        assert_eq!(imported(&text, &kind_dev(0)).0.cluster.kubernetes().to_string(), "1.32.7");
    }
    assert_eq!(imported(SHOP, &old).0.cluster.kubernetes().to_string(), "1.32.7");
}

#[test]
fn a_dump_keeps_a_pod_in_its_volumes_zone_and_says_when_it_lacks_the_volume() {
    let real = crate::course::presets::find("pinned-volume").unwrap().shell(1);
    let replace = "kubectl delete pod till-1; sleep 60; kubectl describe pod till-1";
    for kinds in ["sts,pvc,pv,sc", "pvc,pv", "pv"] {
        let (shell, _) = imported(&printed(&real, &format!("kubectl get nodes,pods,{kinds} -o yaml")), &kind_dev(0));
        assert!(printed(&shell, replace).contains("didn't match PersistentVolume's node affinity"), "{kinds}");
    }
    let (shell, summary) = imported(&printed(&real, "kubectl get nodes,pods,sts -o yaml"), &kind_dev(0));
    assert!(texts(&summary.notes).concat().contains("kubectl get pvc,pv,sc"), "{summary:?}");
    assert!(printed(&shell, replace).contains("Running"));
}

#[test]
fn a_manifest_whose_claim_is_not_in_the_text_runs_with_a_note() {
    let text = SHOP
        .replace("priorityClassName", "volumes: [{name: a, persistentVolumeClaim: {claimName: a}}], priorityClassName");
    let (shell, summary) = imported(&text, &kind_dev(0));
    assert!(texts(&summary.notes).concat().contains("kubectl get pvc,pv,sc"), "{summary:?}");
    let seen = printed(&shell, "sleep 5; kubectl get pods,events -n bar");
    assert!(seen.contains("Running") && !seen.contains("not found"), "{seen}");
}

#[test]
fn a_dump_is_grouped_by_its_zones_or_else_its_pools() {
    let (mut shell, summary) = imported(GET_ALL, &kind_dev(0));
    assert!(summary.is_real_cluster);
    let mut grouped_after = |script: &str| {
        shell.run(script);
        setting::domain_label(&shell.cluster).unwrap_or_default().to_string()
    };
    assert_eq!(grouped_after(""), "topology.kubernetes.io/zone");
    assert_eq!(
        grouped_after("k label no --all --overwrite topology.kubernetes.io/zone=a"),
        "eks.amazonaws.com/nodegroup"
    );
    assert_eq!(grouped_after("k label no --all eks.amazonaws.com/nodegroup-"), "");
    for pool in ["cloud.google.com/gke-nodepool", "kubernetes.azure.com/agentpool", "karpenter.sh/nodepool"] {
        let mut shell = kind_dev(0);
        shell.run(&format!("k label no dev-worker {pool}=a; k label no dev-worker2 {pool}=b"));
        assert_eq!(setting::domain_label(&shell.cluster).as_deref(), Some(pool));
    }
}

#[test]
fn the_rack_of_a_dump_is_a_handful_of_its_own_things() {
    let cluster = imported(GET_ALL, &kind_dev(0)).0.cluster;
    let rack = setting::rack(&cluster);
    let taints: Vec<String> = rack.taints.iter().map(ToString::to_string).collect();
    let rules: Vec<String> = rack.rules.iter().map(|rule| rule.text().to_string()).collect();
    assert_eq!(
        taints,
        ["dedicated=gpu-workload:NoSchedule", "nvidia.com/gpu=present:NoSchedule", "spot=true:NoSchedule"]
    );
    assert_eq!(rules, ["eks.amazonaws.com/nodegroup=gpu", "eks.amazonaws.com/nodegroup=spot", "zone, skew ≤ 1"]);
    assert!(rack.taints.iter().all(|taint| taint.is_tolerated_by(&rack.tolerations)));
}

const CLAIM: &str = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data},
  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}";

#[test]
fn a_claim_stays_behind_the_quota_that_it_follows() {
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: db}, spec: {containers: [{name: c, image: db}],
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}";
    for (room, phase, skipped) in [(0, "Pending", 1), (1, "Running", 0)] {
        let quota = format!(
            "{{apiVersion: v1, kind: ResourceQuota, metadata: {{name: q}}, spec: {{hard: {{persistentvolumeclaims: {room}}}}}}}"
        );
        let (shell, summary) = imported(&[pod, &quota, CLAIM].join("\n---\n"), &kind_dev(0));
        assert_eq!(texts(&summary.skipped).concat().matches("exceeded quota").count(), skipped, "{summary:?}");
        assert_eq!(summary.skipped.len(), skipped, "{summary:?}");
        assert!(printed(&shell, "sleep 10; kubectl get pod db").contains(phase));
    }
}

#[test]
fn a_written_claim_or_volume_that_lacks_a_required_field_is_reported() {
    let claim = CLAIM.replace("accessModes: [ReadWriteOnce], ", "");
    let volume = "{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk},
      spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /mnt}}}";
    let nodes = printed(&kind_dev(0), "kubectl get nodes -o yaml");
    for beside in [SHOP, &nodes] {
        let skipped = texts(&imported(&[beside, &claim, volume].join("\n---\n"), &kind_dev(0)).1.skipped).concat();
        assert!(
            skipped.contains("spec.accessModes: Required") && skipped.contains("requires node affinity"),
            "{skipped}"
        );
    }
}

#[test]
fn a_policy_that_reads_what_import_removes_lets_no_pod_through() {
    let head = "apiVersion: admissionregistration.k8s.io/v1, metadata: {name: no-env}";
    let rule = "{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}";
    let policy = format!(
        "{{{head}, kind: ValidatingAdmissionPolicy, spec: {{matchConstraints: {{resourceRules: [{rule}]}}, \
         validations: [{{expression: 'object.spec.containers.all(c, !has(c.env))'}}]}}}}\n---\n\
         {{{head}, kind: ValidatingAdmissionPolicyBinding, spec: {{policyName: no-env, validationActions: [Deny]}}}}"
    );
    let (shell, summary) = imported(&format!("{policy}\n---\n{SHOP}"), &kind_dev(0));
    assert_eq!(shell.cluster.pods_in(&"bar".into()).count(), 0);
    assert!(printed(&shell, "kubectl describe rs -n bar").contains("It reads object.spec.containers.env"));
    assert!(texts(&summary.notes).concat().contains("ValidatingAdmissionPolicy off"), "{summary:?}");
}

#[test]
fn pools_come_from_a_node_pool_an_eksctl_file_and_the_labels_of_a_dump() {
    let node_pool = include_str!("../../../tests/questions/by-kind/inputs/nodepool.yaml");
    let eksctl = include_str!("../../../tests/questions/by-kind/inputs/eksctl.yaml");
    for (text, name, has_nodes) in [(node_pool, "gpu", false), (eksctl, "batch", false), (GET_ALL, "gpu", true)] {
        let (shell, summary) = imported(text, &kind_dev(0));
        let restored = Save::read(&Save { shell, view: Default::default() }.write()).unwrap().shell;
        let pools = restored.cluster.pools();
        let pool = pools.iter().find(|pool| &*pool.name == name).unwrap_or_else(|| panic!("{name}: {summary:?}"));
        assert_eq!(!pool.nodes.is_empty(), has_nodes, "{name}: {summary:?}");
        let is_told = texts(&summary.notes).concat().contains("start its autoscaler");
        assert!(pool.is_scaled || is_told, "{name}: {summary:?}");
    }
}

#[test]
fn kinds_are_counted_in_their_english_plural() {
    let class = |name| format!("{{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {{name: {name}}}}}");
    let policy = |name| {
        let rule = "{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}";
        format!(
            "{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {{name: {name}}},
              spec: {{matchConstraints: {{resourceRules: [{rule}]}}, validations: [{{expression: 'true'}}]}}}}"
        )
    };
    let (_, summary) = imported(&[class("a"), class("b"), policy("a"), policy("b")].join("\n---\n"), &kind_dev(0));
    let read = texts(&summary.read).join("\n");
    assert!(read.contains("2 PriorityClasses") && read.contains("2 ValidatingAdmissionPolicies"), "{summary:?}");
}
