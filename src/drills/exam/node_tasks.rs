//! Tasks that are about a node.

use super::{
    APPS, Draft, WORKERS, commented, deployment,
    goals::{self, Workload},
    patch_template, workload,
};
use crate::{
    api::{Effect, HOSTNAME, Json, Kind, Taint, list, object},
    drills::{
        questions::tolerations::{any_value, exact, taints},
        rng::Rng,
        scene::{self, Spec},
    },
    text::{Message, msg},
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
        title: msg!("exam-reserve-title"),
        brief: msg!("exam-reserve-brief", node, key = &taint.key, value = &taint.value, pod),
        objects: with_all_pods_on(node, vec![deployment(app, 2, &Spec::plain())]),
        solution: Message::verbatim(format!(
            "kubectl taint nodes {node} {taint}\n{}",
            scene::with_manifest("kubectl apply", &spec.pod(pod))
        )),
        goals: vec![
            goals::tainted(node, &taint),
            goals::undisturbed(app),
            goals::pinned(pod, node),
            goals::other_nodes_unchanged(node),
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
        title: msg!("exam-clear-title"),
        brief: msg!("exam-clear-brief", taint = &taint, node, replicas, app, pod),
        objects: with_all_pods_on(node, vec![deployment(app, replicas, &Spec::plain()), Spec::plain().pod(pod)]),
        solution: commented(
            msg!("exam-clear-comment"),
            format!("kubectl patch pod {pod} --type=json -p '{add}'\nkubectl taint nodes {node} {taint}"),
        ),
        goals: vec![
            goals::tainted(node, &taint),
            goals::undisturbed(pod),
            goals::kept_off(Workload::Deployment(app), node),
            goals::runs(Workload::Deployment(app), replicas),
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
    let commands = format!(
        "kubectl cordon {node}\nkubectl scale deployment {app} --replicas={}\n\
         kubectl drain {node} --ignore-daemonsets\nkubectl scale deployment {app} --replicas={replicas}",
        replicas + 1
    );
    Draft {
        title: msg!("exam-drain-title"),
        brief: msg!("exam-drain-brief", node, app, replicas),
        objects: with_all_pods_on(node, vec![deployment(app, replicas, &Spec::plain()), agent, budget]),
        solution: commented(msg!("exam-drain-comment"), commands),
        goals: vec![
            goals::cordoned(node),
            goals::evicted_within_budget(app, node),
            goals::kept_off(Workload::Deployment(app), node),
            goals::runs(Workload::Deployment(app), replicas),
            goals::undisturbed("logs"),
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
    let spec = Spec::tolerating(&[exact(&first), any_value(&second)]);
    Draft {
        title: msg!("exam-agent-title"),
        brief: msg!("exam-agent-brief", agent, node = names[3]),
        objects: nodes.chain([workload(&Kind::DaemonSet, agent, None, &Spec::plain())]).collect(),
        solution: Message::verbatim(patch_template("daemonset", agent, &spec)),
        goals: vec![
            goals::runs(Workload::DaemonSet(agent), 3),
            goals::fits_only(Workload::DaemonSet(agent), &wanted),
            goals::only_needed_tolerations(Workload::DaemonSet(agent)),
            goals::nodes_unchanged(),
        ],
    }
}
