use super::*;
use crate::{kubectl::Shell, manifest::Manifest};

const GET_ALL: &str = include_str!("../../../tests/samples/get-all.json");
const SCENE: &str = r#"
kubectl apply -f - <<EOF
{kind: List, apiVersion: v1, items: [
  {apiVersion: v1, kind: Node, metadata: {name: a}},
  {apiVersion: v1, kind: Node, metadata: {name: b}},
  {apiVersion: v1, kind: Node, metadata: {name: c, labels: {plain: "yes"}}},
  {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000},
  {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: agent}, spec: {selector: {matchLabels: {app: agent}},
    template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: c, image: agent}], affinity: {nodeAffinity:
      {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms:
        [{matchExpressions: [{key: plain, operator: DoesNotExist}]}]}}}}}}},
  {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, spec: {replicas: 3, selector: {matchLabels: {app: db}},
    template: {metadata: {labels: {app: db}}, spec: {priorityClassName: high, containers: [{name: c, image: db}]}}}}]}
EOF
kubectl create deployment shop --image=shop:1 --replicas=4
kubectl set image deployment/shop shop=shop:2
kubectl create job batch --image=batch
sleep 100
"#;

fn trees(text: &str) -> Vec<(Kind, Json)> {
    Manifest::read(text).documents.into_iter().map(|it| (Kind::of(&it.tree).unwrap(), it.tree)).collect()
}

fn adopted(objects: &[(Kind, Json)]) -> Shell {
    let (cluster, refused) =
        crate::task::block_on(Cluster::adopt(objects, Default::default(), Default::default(), Kubelet::Lifelike, 1));
    assert_eq!(refused, []);
    Shell::new(cluster)
}

fn run(shell: &mut Shell, script: &str) -> String {
    let outcomes = shell.run(script);
    outcomes.iter().for_each(|outcome| assert_eq!(outcome.exit, 0, "{outcome:?}"));
    outcomes.into_iter().map(|outcome| outcome.stdout).collect()
}

/// The scene after `script`, as kubectl prints these kinds, with hashes that the simulator would not make.
fn dump(script: &str, kinds: &str) -> Vec<(Kind, Json)> {
    let mut shell = Shell::new(Cluster::new(Kubelet::Lifelike, 7));
    run(&mut shell, &format!("{SCENE}{script}"));
    let mut text = run(&mut shell, &format!("kubectl get {kinds} -A -o json"));
    for revision in shell.cluster.store.kinds().flat_map(|kind| shell.cluster.store.all(kind)) {
        if matches!(revision.kind.name(), "ControllerRevision" | "ReplicaSet") {
            let hash = revision.meta.key.name.rsplit('-').next().unwrap();
            text = text.replace(hash, &hash.chars().rev().collect::<String>());
        }
    }
    trees(&text)
}

fn edit(objects: &mut [(Kind, Json)], prefix: &str, mut change: impl FnMut(&mut Json)) {
    objects
        .iter_mut()
        .filter(|(_, tree)| NamespacedName::of(tree).name.starts_with(prefix))
        .for_each(|(_, tree)| change(tree));
}

#[track_caller]
fn stands(objects: &[(Kind, Json)]) -> Shell {
    let place = |pod: &Json| {
        let paths = ["metadata.name", "metadata.uid", "metadata.deletionTimestamp", "spec.nodeName", "status.phase"];
        (paths.map(|path| pod.at(path).plain()), condition(pod, "Ready")["status"].plain())
    };
    let mut given: Vec<_> = objects.iter().filter(|(kind, _)| *kind == Kind::Pod).map(|(_, pod)| place(pod)).collect();
    given.sort();
    let mut shell = adopted(objects);
    run(&mut shell, "sleep 4000");
    let mut found: Vec<_> = shell.cluster.pods().map(|pod| place(&pod.tree)).collect();
    found.sort();
    assert_eq!(found, given);
    shell
}

#[test]
fn a_real_dump_stands_and_answers_as_its_cluster_would() {
    assert!(timestamp::write(adopted(&trees(GET_ALL)).cluster.now()).starts_with("2026-12-25T04:52"));
    assert!(run(&mut adopted(&trees(GET_ALL)), "kubectl describe pods -n ml").contains("FailedScheduling"));
    let mut shell = stands(&trees(GET_ALL));
    run(&mut shell, "kubectl taint node ip-10-0-1-87.eu-west-1.compute.internal dedicated-\nsleep 5");
    assert!(run(&mut shell, "kubectl get pods -n ml").contains("inference-6c5cc8d74d-mjcmq   1/1"));
    let scaled = run(&mut shell, "kubectl scale -n shop deploy storefront --replicas=2\nkubectl get pods -n shop");
    assert_eq!(scaled.matches("storefront-c6d585955-").count(), 2);
}

#[test]
fn whatever_owners_a_dump_leaves_out_its_pods_stand_and_are_replaced() {
    for owners in ["", ",deploy", ",rs", ",deploy,rs,ds,sts,jobs", ",deploy,rs,ds,sts,jobs,pc,controllerrevisions"] {
        let mut shell = stands(&dump("", &format!("nodes,pods{owners}")));
        run(&mut shell, "kubectl delete pods --all\nsleep 100");
        let pods = run(&mut shell, "kubectl get pods");
        let counts = ["agent-", "db-", "shop-", "batch-", "Running"].map(|word| pods.matches(word).count());
        assert_eq!(counts, [2, 3, 4, 1, 10], "{owners}\n{pods}");
        run(&mut shell, "kubectl set image ds/agent c=new\nkubectl set image sts/db c=new");
        run(&mut shell, "kubectl set image deploy/shop shop=new\nsleep 400");
        assert_eq!(run(&mut shell, "kubectl get pods -o jsonpath={..spec..image}").matches("new").count(), 9);
    }
}

#[test]
fn a_held_back_rollout_stays_held_back() {
    let script = r#"kubectl patch sts db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":2}}}}'
        kubectl set image sts/db c=db:2
        kubectl set image deploy/shop shop=shop:3 && kubectl rollout pause deploy/shop
        sleep 100"#;
    for owners in ["", ",rs", ",deploy,rs,sts"] {
        stands(&dump(script, &format!("nodes,pods{owners}")));
    }
}

#[test]
fn sets_that_differed_only_in_hidden_values_are_not_rolled_back() {
    let mut objects = dump("", "nodes,pods,deploy,rs");
    edit(&mut objects, "shop-", |tree| {
        tree.each_at("spec.template.spec.containers", |container| container.set("image", "shop:2"));
        if tree.at("spec.replicas").int() == Some(0) {
            tree.set("metadata.creationTimestamp", "2025-01-01T00:00:00Z");
        }
    });
    stands(&objects);
}

#[test]
fn owners_without_their_pods_make_them_and_say_so() {
    let mut shell = adopted(&dump("", "nodes,deploy,ds,sts"));
    assert!(crate::text::Message::lines(shell.cluster.take_notices()).to_string().contains("made anew"));
    assert_eq!(run(&mut shell, "sleep 20\nkubectl get pods").matches("Running").count(), 9);
}

#[test]
fn crashing_finished_and_unexplained_pods_stay_as_they_are() {
    let mut objects = dump("", "nodes,pods,deploy,rs,jobs");
    let status = |text: &str| crate::manifest::read_value(text).unwrap();
    edit(&mut objects, "batch", |tree| match tree["kind"].str() {
        "Job" => tree.set("status", status("{succeeded: 1, conditions: [{type: Complete, status: 'True'}]}")),
        _ => tree.set("status", status("{phase: Succeeded}")),
    });
    let pulling = "{phase: Pending, containerStatuses: [{name: c, state: {waiting: {reason: ErrImagePull}}}]}";
    edit(&mut objects, "db-0", |pod| pod.set("status", status(pulling)));
    edit(&mut objects, "db-1", |pod| {
        pod.set("spec.nodeName", Json::Null);
        let no_volume = "{phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable}]}";
        pod.set("status", status(no_volume));
    });
    edit(&mut objects, "db-2", |pod| pod.set("spec.nodeName", "not-in-the-dump"));
    stands(&objects);
}

#[test]
fn a_lost_node_keeps_its_taints_and_its_countdowns() {
    let objects = dump("node-state a offline\nsleep 150\nkubectl run late --image=x", "nodes,pods,deploy,rs");
    let mut shell = adopted(&objects);
    assert!(!run(&mut shell, "sleep 199\nkubectl get pods").contains("Terminating"));
    assert!(run(&mut shell, "sleep 1\nkubectl get pods").contains("Terminating"));
    assert!(run(&mut shell, "sleep 999\nkubectl get pods").contains("Terminating"));
    assert!(!run(&mut shell, "node-state a healthy\nkubectl get pods").contains("Terminating"));
}

#[test]
fn a_deleted_mirror_pod_comes_back() {
    let mirror =
        "{apiVersion: v1, kind: Pod, metadata: {name: etcd-a, uid: u, annotations: {kubernetes.io/config.mirror: x},
        ownerReferences: [{apiVersion: v1, kind: Node, name: a, uid: v, controller: true}]},
        spec: {nodeName: a, containers: [{name: c, image: etcd}]}, status: {phase: Running}}";
    let mut shell = adopted(&[dump("", "nodes"), trees(mirror)].concat());
    let after = run(&mut shell, "kubectl delete pod etcd-a --wait=false\nsleep 40\nkubectl get pods");
    assert!(after.contains("Running"), "{after}");
}

#[test]
fn what_was_never_stored_is_admitted_or_refused_by_itself() {
    let pod = |name: &str| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {{containers: [{{name: c, image: x}}]}}}}"
        )
    };
    let node = "{apiVersion: v1, kind: Node, metadata: {name: one}}";
    let (cluster, refused) = crate::task::block_on(Cluster::adopt(
        &trees(&[&pod("Bad"), &pod("good"), node].join("\n---\n")),
        Default::default(),
        Default::default(),
        Kubelet::Instant,
        0,
    ));
    let [(0, error)] = &refused[..] else { panic!("{refused:?}") };
    assert!(error.to_string().contains(r#"metadata.name: Invalid value: "Bad""#), "{error}");
    let pods: Vec<_> = cluster.pods().map(|pod| (pod.node.as_deref(), pod.spec.tolerations.len())).collect();
    assert_eq!(pods, [(Some("one"), 2)]);
}
