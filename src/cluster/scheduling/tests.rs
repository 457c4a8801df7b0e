//! The ways in which Reserve and PreBind can fail or wait, driven by a plugin with claims of its own.

use crate::{
    api::{Json, Object, Pod, Store, Text, condition},
    cluster::{Cluster, Kubelet},
    kubectl::Shell,
    scheduler::{Change, Cycle, Handle, PROFILE, Plugin, PreBind, PreFilter, Refusal, Resource},
    view::why::FilterTable,
    wording,
};

/// A kind that no controller or default plugin acts on.
const CLAIM: &str = "PodTemplate";
const SELECTED_NODE: &str = "selected-node";

/// Each pod needs the claim of its own name. The claim's annotation `state` says how binding it goes.
const CLAIMS: Plugin = Plugin {
    pre_filter,
    reserve,
    unreserve,
    pre_bind,
    events_to_register: &[Resource::Object(CLAIM)],
    queueing_hint: |cycle, change| matches!(change, Change::Object(_, Some(claim)) if claim.meta.key == *cycle.pod.key()),
    ..Plugin::named("Claims")
};

fn claim_of(store: &Store, pod: &Pod) -> Option<Object> {
    let kind = store.kinds().find(|kind| kind.name() == CLAIM)?;
    store.get(kind, pod.key()).map(|claim| Object::clone(claim))
}

fn pre_filter(cycle: &Cycle) -> PreFilter {
    match claim_of(cycle.store, cycle.pod) {
        Some(_) => PreFilter::AnyNode,
        None => PreFilter::Refused { message: "the claim is missing".into(), refusal: Refusal::NotNamed },
    }
}

fn select_node(handle: &mut dyn Handle, mut claim: Object, node: Json) {
    claim.tree.slot_at("metadata.annotations").set(SELECTED_NODE, node);
    handle.put(&claim.kind, claim.tree);
}

fn reserve(handle: &mut dyn Handle, pod: &Pod, node: &Text) -> Result<(), String> {
    let claim = claim_of(handle.store(), pod).unwrap();
    if claim.annotation("state") == "taken" {
        return Err("the claim is taken".into());
    }
    select_node(handle, claim, node.into());
    Ok(())
}

fn unreserve(handle: &mut dyn Handle, pod: &Pod, node: &Text) {
    if let Some(claim) = claim_of(handle.store(), pod).filter(|claim| claim.annotation(SELECTED_NODE) == &**node) {
        select_node(handle, claim, Json::Null);
    }
}

fn pre_bind(handle: &mut dyn Handle, pod: &Pod, _: &Text) -> Result<PreBind, String> {
    match claim_of(handle.store(), pod).unwrap().annotation("state") {
        "bound" => Ok(PreBind::Ready),
        "lost" => Err("the claim is lost".into()),
        _ => Ok(PreBind::Waiting),
    }
}

/// A cluster whose one node has room for one pod.
struct Scene(Shell);

impl Scene {
    fn new() -> Scene {
        let mut cluster = Cluster::new(Kubelet::Instant, 0);
        cluster.profile = [PROFILE, &[(CLAIMS, 0)]].concat().leak();
        let mut scene = Scene(Shell::new(cluster));
        scene.apply("{apiVersion: v1, kind: Node, metadata: {name: only}, status: {allocatable: {pods: 1}}}");
        scene
    }

    fn run(&mut self, script: &str) {
        for outcome in self.0.run(script) {
            assert_eq!(outcome.exit, 0, "{outcome:?}");
        }
    }

    fn apply(&mut self, manifest: &str) {
        self.run(&format!("kubectl apply -f - <<EOF\n{manifest}\nEOF"));
    }

    fn set_claim(&mut self, name: &str, state: &str) {
        self.apply(&format!(
            "{{apiVersion: v1, kind: {CLAIM}, metadata: {{name: {name}, annotations: {{state: {state}}}}}}}"
        ));
    }

    fn add_pod(&mut self, name: &str) {
        self.run(&format!("kubectl run {name} --image=nginx"));
    }

    fn pod(&self, name: &str) -> &Pod {
        self.0.cluster.pods().find(|pod| &**pod.name() == name).unwrap()
    }

    fn node_of(&self, name: &str) -> Option<&str> {
        self.pod(name).node.as_deref()
    }

    fn message_of(&self, name: &str) -> &str {
        condition(&self.pod(name).tree, "PodScheduled")["message"].str()
    }

    fn failed_attempts(&self) -> i64 {
        self.0.cluster.events().filter(|event| &*event.reason == "FailedScheduling").map(|event| event.count).sum()
    }

    fn selected_nodes(&self) -> String {
        let store = self.0.cluster.store();
        store.kinds().flat_map(|kind| store.all(kind)).map(|object| object.annotation(SELECTED_NODE)).collect()
    }
}

#[test]
fn a_pre_filter_refuses_the_pod_outright_and_only_its_own_events_wake_it() {
    let mut scene = Scene::new();
    scene.add_pod("db");
    assert_eq!(scene.message_of("db"), "0/1 nodes are available: the claim is missing. not found");
    assert_eq!(scene.0.cluster.verdict(scene.pod("db")).feasible().count(), 0);

    scene.set_claim("other", "bound");
    scene.apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: db}}");
    scene.run("kubectl label node only new=label");
    assert_eq!(scene.failed_attempts(), 1);

    scene.set_claim("db", "bound");
    assert_eq!(scene.node_of("db"), Some("only"));
    assert_eq!(scene.selected_nodes(), "only");
}

#[test]
fn a_pre_filter_refusal_is_in_the_verdict_the_wording_and_why() {
    let mut scene = Scene::new();
    scene.add_pod("db");
    let cycle = scene.0.cluster.cycle(scene.pod("db"));
    let verdict = cycle.verdict();

    // `explain` prints `filters`, and the doctor makes its obstacles of `refusals`.
    let node = &verdict.nodes[0];
    assert_eq!(node.filters.last(), Some(&("Claims", Some(Refusal::NotNamed))));
    assert_eq!(Vec::from_iter(node.refusals()), [&Refusal::NotNamed]);

    let summary = wording::why_no_node_fits(&verdict).to_string();
    assert_eq!(summary, crate::text::msg!("nowhere-selector", nodes = "only").to_string());

    let table = FilterTable::of(&cycle, &verdict);
    assert_eq!(table.filters.last().unwrap().plugin, "Claims");
    assert_eq!(table.rows[0].passes.last(), Some(&false));
    assert!(!table.rows[0].reasons.is_empty());
}

#[test]
fn a_failed_reserve_keeps_the_pod_unbound_until_the_plugin_wakes_it() {
    let mut scene = Scene::new();
    scene.set_claim("db", "taken");
    scene.add_pod("db");
    assert_eq!(scene.message_of("db"), r#"running Reserve plugin "Claims": the claim is taken"#);
    assert_eq!(scene.node_of("db"), None);

    scene.set_claim("db", "bound");
    assert_eq!(scene.node_of("db"), Some("only"));
}

#[test]
fn a_failed_pre_bind_undoes_the_reservation() {
    let mut scene = Scene::new();
    scene.set_claim("db", "lost");
    scene.add_pod("db");
    assert_eq!(scene.message_of("db"), r#"running PreBind plugin "Claims": the claim is lost"#);
    assert_eq!(scene.node_of("db"), None);
    assert_eq!(scene.selected_nodes(), "");
}

/// `db` waits in PreBind, and `late` came after it.
fn waiting_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_claim("db", "provisioning");
    scene.set_claim("late", "bound");
    scene.add_pod("db");
    scene.add_pod("late");
    scene
}

#[test]
fn a_pod_that_waits_in_pre_bind_holds_its_room_and_its_reservation() {
    let mut scene = waiting_scene();
    assert_eq!([scene.node_of("db"), scene.node_of("late")], [None, None]);
    assert!(scene.message_of("late").starts_with("0/1 nodes are available: 1 Too many pods."));
    assert_eq!(scene.selected_nodes(), "only");

    scene.set_claim("db", "bound");
    assert_eq!([scene.node_of("db"), scene.node_of("late")], [Some("only"), None]);
    assert_eq!(scene.selected_nodes(), "only");
}

#[test]
fn a_pod_that_stops_waiting_in_pre_bind_gives_both_back() {
    let delete = |scene: &mut Scene| scene.run("kubectl delete pod db");
    let fail = |scene: &mut Scene| scene.set_claim("db", "lost");
    for stop in [delete, fail] {
        let mut scene = waiting_scene();
        stop(&mut scene);
        assert_eq!(scene.node_of("late"), Some("only"));
        assert_eq!(scene.selected_nodes(), "only", "only the claim of `late` names the node");
    }
}
