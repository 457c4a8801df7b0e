//! Garbles sound commands and manifests. Whatever comes of them, the engine must not panic: in a browser that
//! would be the end of the page.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use lunch_rush::Terminal;
use serde_json::{Value, json};

use crate::{
    objects::{apply, deployment, node, pod, workload},
    support::{Verdict, each, get, judge_all, same},
    transcript::after,
};

const COMMANDS: &str = r#"kubectl get pods,nodes -A -o wide --show-labels -L app --sort-by=.metadata.name
kubectl get pods -l 'app in (shop,tray),!oven,size!=1' --field-selector=spec.nodeName=stall -o name
kubectl get pods -o jsonpath='{range .items[0:2]}{.spec.tolerations[?(@.tolerationSeconds>1)].key}{"\n"}{end}'
kubectl get pods -o jsonpath='{.items[-1]..name}{.items[0:3:1].metadata["name"]}'
kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints[*].key --no-headers
kubectl describe node/stall | grep -i -A 2 -B1 -E 'taints|cpu [0-9]{1,3}'
kubectl run soup --image=nginx:1 --port=80 --env=A=1 -l a=1 --overrides='{"spec":{"priority":0}}' -- sleep 1
kubectl create deployment cafe --image=example.com/nginx:1 --replicas=2 --dry-run=server -o yaml > f && cat f
kubectl create pdb cafe --selector=app=till --max-unavailable=50%; kubectl drain stall --force --ignore-daemonsets
kubectl create priorityclass urgent --value=1 --global-default --preemption-policy=Never
kubectl taint nodes stall example.com/oven=big:NoExecute grill:NoSchedule --overwrite; sleep 1
kubectl label pods --all size=1 app- --overwrite; kubectl annotate node stall note='a b'
kubectl scale deployment/shop --current-replicas=2 --replicas=3
kubectl set image deployment/shop app=nginx:2; kubectl rollout undo deployment/shop --to-revision=1
kubectl rollout restart statefulset/till; kubectl rollout status statefulset/till --timeout=1m1s
kubectl patch deployment shop -p '{"spec":{"minReadySeconds":1,"strategy":{"rollingUpdate":{"maxSurge":"1%"}}}}'
kubectl patch pod tray --type=json -p '[{"op":"add","path":"/spec/tolerations/0","value":{"operator":"Exists"}}]'
kubectl drain stall --force --ignore-daemonsets --grace-period=1 --timeout=9s
kubectl delete pod tray --grace-period=1 --timeout=5s 2>&1 || echo "it's \"gone\""
kubectl wait --for=jsonpath='{.status.phase}'=Running pod/tray --timeout=5s | sort | tail -n +1 | head -n 1 | wc -l
kubectl set resources deploy/shop --requests=cpu=1,memory=1Mi; kubectl set env deploy/shop A=1 B-
kubectl expose deployment shop --port=80 --target-port=8080 --name=front
node-state stall offline; sleep 1.5m; kubectl delete node stall
placing by-hand; kubectl run soup --image=nginx; place soup stall -n default"#;

const RICH_SPEC: &str = "terminationGracePeriodSeconds: 5, nodeSelector: {kubernetes.io/os: linux}, \
    initContainers: [{name: side, image: nginx, restartPolicy: Always, resources: {limits: {cpu: 100m}}}], \
    tolerations: [{key: oven, operator: Exists, effect: NoExecute, tolerationSeconds: 20}], \
    topologySpreadConstraints: [\
      {maxSkew: 1, minDomains: 1, topologyKey: kubernetes.io/os, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}, \
      {maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {}}], \
    affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: \
      [{weight: 5, preference: {matchExpressions: [{key: size, operator: Gt, values: ['1']}]}}]}, \
      podAffinity: {preferredDuringSchedulingIgnoredDuringExecution: \
      [{weight: 5, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {}}}]}}";
const RICH_CONTAINER: &str = "ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: 1, memory: 1Gi}}";

const HUGE: [&str; 8] =
    ["2147483647", "-2147483648", "4294967296", "9223372036854775807", "-9223372036854775808", "1e308", "-1", "0"];
const ODD: [&str; 20] = [
    "é", "🍜", "\u{301}", "İ", "\u{a0}", "\0", "\n", "\t", " ", "'", "\"", "\\", "{", "]", "-", "=", ":", "/", ",", "%",
];

fn busy_terminal() -> Terminal {
    let rich = |kind, name| workload(kind, name, 1, RICH_SPEC, RICH_CONTAINER);
    let (till, agent) = (rich("StatefulSet", "till"), workload("DaemonSet", "agent", 1, "", ""));
    let budget = "kubectl create pdb shop --selector=app=shop --min-available=1";
    let (stall, tray, shop) = (node("stall"), pod("tray", ""), deployment("shop", 2, ""));
    after(&[&stall, &tray, &shop, &node("spare"), &till, &agent, &rich("Job", "batch"), budget])
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn garble_text(rng: &mut Rng, text: &str) -> String {
    let places: Vec<usize> = text.char_indices().map(|(place, _)| place).chain([text.len()]).collect();
    let index = rng.usize(..places.len());
    let (head, tail) = text.split_at(places[index]);
    let rest = &text[places[(index + rng.usize(1..8)).min(places.len() - 1)]..];
    match (rng.u8(..6), tail.split_once(|c: char| c.is_ascii_digit())) {
        (0, _) => head.into(),
        (1, _) => [head, rest].concat(),
        (2, _) => [head, pick(rng, &ODD), rest].concat(),
        (3 | 4, Some((before, after))) => [head, before, pick(rng, &HUGE), after].concat(),
        _ => [head, pick(rng, &ODD), tail].concat(),
    }
}

fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    let fields = value.as_object().into_iter().flatten().map(|(key, child)| (key.replace('/', "~1"), child));
    let items = each(value).iter().enumerate().map(|(index, child)| (index.to_string(), child));
    for (step, child) in fields.chain(items) {
        found.push(format!("{path}/{step}"));
        pointers(child, &format!("{path}/{step}"), found);
    }
}

/// Changes one value: mostly within its type, which gets past decoding, and otherwise to another type.
fn garble_tree(rng: &mut Rng, tree: &mut Value) {
    let mut all = Vec::new();
    pointers(tree, "", &mut all);
    let value = tree.pointer_mut(&all[rng.usize(..all.len())]).unwrap();
    *value = match (&*value, rng.u8(..4)) {
        (Value::Number(_), 1..) => serde_json::from_str(pick(rng, &HUGE)).unwrap(),
        (Value::String(_), 1) => [pick(rng, &HUGE), pick(rng, &["", "%", "m", "Ei"])].concat().into(),
        (Value::String(text), 2..) => garble_text(rng, text).into(),
        (Value::Array(items), 2..) => [&items[..], items].concat().into(),
        _ => {
            rng.choice([json!(null), json!(true), json!(""), json!(1.5), json!([]), json!([null]), json!({})]).unwrap()
        }
    };
}

/// Plays the script, and then enough to make the printers and controllers meet whatever it left.
fn survives(terminal: &Terminal, script: &str) -> Verdict {
    let mut terminal = terminal.clone();
    let aftermath = "kubectl get nodes,pods,deploy,sts,ds,jobs,pdb -o wide; kubectl describe node stall
                     kubectl taint nodes --all oven:NoExecute; sleep 21";
    let played = catch_unwind(AssertUnwindSafe(|| [terminal.run(script), terminal.run(aftermath)].concat()));
    let outcomes = played.map_err(|_| format!("panicked on {script:?}"))?;
    let unhinted = outcomes.iter().find(|it| it.exit != 0 && !it.stderr.is_empty() && it.hints.is_empty());
    same("an error without a hint", None, unhinted)
}

/// `SEEDS=100000 cargo test garbling` looks further than the usual run does.
#[track_caller]
fn for_seeds(usual: u64, mut trial: impl FnMut(&mut Rng) -> Verdict) {
    let count = std::env::var("SEEDS").map_or(usual, |count| count.parse().unwrap());
    judge_all((0..count).map(|seed| (format!("seed {seed}"), seed)), |seed| trial(&mut Rng::with_seed(seed)));
}

fn sound_objects(terminal: &Terminal) -> Vec<Value> {
    let mut objects = each(&get(&mut terminal.clone(), "nodes,pods,deploy,rs,sts,ds,jobs,pdb,svc")["items"]).to_vec();
    for object in &mut objects {
        object["metadata"]["annotations"].take();
    }
    objects
}

#[test]
fn the_commands_are_sound_before_they_are_garbled() {
    let terminal = busy_terminal();
    judge_all(COMMANDS.lines().map(|command| (command, command)), |command| {
        let outcome = terminal.clone().run(command).remove(0);
        same(&outcome.stderr, 0, outcome.exit)
    });
}

#[test]
fn garbled_commands_never_panic() {
    let (terminal, commands) = (busy_terminal(), COMMANDS.lines().collect::<Vec<_>>());
    for_seeds(600, |rng| {
        let sound = pick(rng, &commands).to_string();
        survives(&terminal, &(0..rng.u8(1..3)).fold(sound, |text, _| garble_text(rng, &text)))
    });
}

#[test]
fn garbled_yaml_never_panics() {
    let terminal = busy_terminal();
    let exports = terminal.clone().run("k get node stall -o yaml\nk get pod till-0 -o yaml\nk get deploy shop -o yaml");
    for_seeds(150, |rng| {
        let sound = exports[rng.usize(..exports.len())].stdout.clone();
        survives(&terminal, &apply(&(0..rng.u8(1..4)).fold(sound, |text, _| garble_text(rng, &text))))
    });
}

#[test]
fn garbled_objects_never_panic() {
    let terminal = busy_terminal();
    let sound = sound_objects(&terminal);
    for_seeds(400, |rng| {
        let mut objects = sound.clone();
        let chosen = rng.usize(..objects.len());
        garble_tree(rng, &mut objects[chosen]);
        let verb = pick(rng, &["apply", "replace", "replace --force --grace-period=0"]);
        survives(&terminal, &format!("kubectl {verb} -f - <<'EOF'\n{}\nEOF", objects[chosen]))
    });
}

#[test]
fn garbled_dumps_never_panic_in_explain() {
    let mut sound = sound_objects(&busy_terminal());
    sound.retain(|object| {
        object["kind"] == "Node"
            || object["metadata"]["labels"]["app"] == "till"
            || object["metadata"]["name"] == "tray"
    });
    for_seeds(300, |rng| {
        let mut items = Value::from(sound.clone());
        garble_tree(rng, &mut items);
        let dump = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
        let answer = catch_unwind(|| lunch_rush::explain(&[("dump.json", &dump)], "till-0").map(|it| it.to_string()));
        let text = answer.map_err(|_| format!("panicked on {dump}"))?.unwrap_or_else(|error| error.to_string());
        same("the answer is empty", false, text.is_empty())
    });
}
