//! Tasks that are about a node.

use super::{APPS, Demand, Draft, WORKERS, deployment, patch_template, workload};
use crate::{
    api::{Effect, HOSTNAME, Json, Kind, Taint, list, object},
    drills::{
        questions::tolerations::{any_value, exact, taints},
        rng::Rng,
        scene::{self, Spec},
    },
};

/// Three workers. `node` is created first and the other two last, so that every pod of `objects` lands on `node`.
fn with_all_pods_on(node: &str, objects: Vec<Json>) -> Vec<Json> {
    let others = WORKERS[..3].iter().filter(|name| **name != node).map(|name| scene::node(name, &[], &[]));
    [scene::node(node, &[], &[])].into_iter().chain(objects).chain(others).collect()
}

pub fn reserve(rng: &mut Rng) -> Draft {
    let node = rng.pick(&WORKERS[..3]);
    let app = rng.pick(&APPS);
    let pod = rng.pick(&["trainer", "report", "render"]);
    let [taint] = taints(rng, Effect::NoSchedule);
    let spec = Spec::tolerating(&[exact(&taint)]).selecting(HOSTNAME, node);
    Draft {
        title: "Reserve a node",
        brief: format!(
            "Taint **{node}** with the `key` `{}` and the value `{}`, so that it takes no new pod without a toleration. \
             The pods that are on it must keep running.\n\nThen create a pod `{pod}`, image `nginx`, that the \
             scheduler can put only on {node}. Leave the other nodes as they are.",
            taint.key, taint.value
        ),
        objects: with_all_pods_on(node, vec![deployment(app, 2, &Spec::plain())]),
        solution: format!(
            "kubectl taint nodes {node} {taint}\n{}",
            scene::with_manifest("kubectl apply", &spec.pod(pod))
        ),
        demands: vec![
            Demand::Tainted(node, taint),
            Demand::Undisturbed(app),
            Demand::Pinned(pod, node),
            Demand::NodesUntouched(Some(node)),
        ],
    }
}

pub fn clear(rng: &mut Rng) -> Draft {
    let node = rng.pick(&WORKERS[..3]);
    let app = rng.pick(&APPS);
    let pod = rng.pick(&["debugger", "capture", "backup"]);
    let taint = Taint::new(rng.pick(&["repair", "suspect"]), rng.pick(&["disk", "fan", "kernel"]), Effect::NoExecute);
    let replicas = 2 + rng.below(2);
    let add = list![object! { "op" => "add", "path" => "/spec/tolerations/-", "value" => exact(&taint).tree() }];
    Draft {
        title: "Clear a node, but for one pod",
        brief: format!(
            "Put the taint `{taint}` on **{node}**, so that the {replicas} pods of `{app}` are replaced on other nodes.\n\n\
             The pod `{pod}` must keep running there for good. It has no owner, and must not be made anew."
        ),
        objects: with_all_pods_on(node, vec![deployment(app, replicas, &Spec::plain()), Spec::plain().pod(pod)]),
        solution: format!(
            "# The toleration first: a running pod may gain one.\nkubectl patch pod {pod} --type=json -p '{add}'\n\
             kubectl taint nodes {node} {taint}"
        ),
        demands: vec![
            Demand::Tainted(node, taint),
            Demand::Undisturbed(pod),
            Demand::KeptOff(app, node),
            Demand::Runs(app, replicas),
        ],
    }
}

pub fn drain(rng: &mut Rng) -> Draft {
    let node = rng.pick(&WORKERS[..3]);
    let app = rng.pick(&APPS);
    let replicas = 1 + rng.below(3);
    let budget = object! {
        "apiVersion" => "policy/v1",
        "kind" => "PodDisruptionBudget",
        "metadata" => object! { "name" => app },
        "spec" => object! { "minAvailable" => replicas, "selector" => scene::selector(app) },
    };
    let agent = workload(&Kind::DaemonSet, "logs", None, &Spec::plain());
    Draft {
        title: "Drain a node",
        brief: format!(
            "**{node}** needs a new kernel. Drain it, so that it takes no new pods and only DaemonSet pods remain.\n\n\
             The pods of `{app}` must leave by eviction, and its PodDisruptionBudget must not be touched. \
             End with `{app}` at `replicas: {replicas}`, as now."
        ),
        objects: with_all_pods_on(node, vec![deployment(app, replicas, &Spec::plain()), agent, budget]),
        solution: format!(
            "# The budget allows no disruption until there is a spare pod, on another node.\nkubectl cordon {node}\n\
             kubectl scale deployment {app} --replicas={}\nkubectl drain {node} --ignore-daemonsets\n\
             kubectl scale deployment {app} --replicas={replicas}",
            replicas + 1
        ),
        demands: vec![
            Demand::Cordoned(node),
            Demand::EvictedWithinBudget(app, node),
            Demand::KeptOff(app, node),
            Demand::Runs(app, replicas),
            Demand::Undisturbed("logs"),
        ],
    }
}

pub fn agent(rng: &mut Rng) -> Draft {
    let agent = rng.pick(&["logs", "metrics", "scanner"]);
    let mut names = WORKERS;
    rng.shuffle(&mut names);
    let [first, second, barred] = taints(rng, Effect::NoSchedule);
    let second = Taint { effect: Effect::NoExecute, ..second };
    let own = [None, Some(first.clone()), Some(second.clone()), Some(barred)];
    let nodes = names.iter().zip(&own).map(|(name, taint)| scene::node(name, &[], taint.as_slice()));
    let wanted: Vec<_> = WORKERS.into_iter().filter(|name| *name != names[3]).collect();
    Draft {
        title: "An agent on tainted nodes",
        brief: format!(
            "The DaemonSet `{agent}` runs on only one node. Make it run on every node except **{}**.\n\n\
             Do not change the nodes, and tolerate no more than is needed.",
            names[3]
        ),
        objects: nodes.chain([workload(&Kind::DaemonSet, agent, None, &Spec::plain())]).collect(),
        solution: patch_template("daemonset", agent, &Spec::tolerating(&[exact(&first), any_value(&second)])),
        demands: vec![
            Demand::Runs(agent, 3),
            Demand::FitsOnly(agent, wanted),
            Demand::NoExtraTolerations(agent),
            Demand::NodesUntouched(None),
        ],
    }
}
