use std::collections::BTreeSet;

use crate::{
    course::grade::check::trial,
    drills::exam::{Task, generate, is_passed},
    text::Message,
};

/// What the report says of the unmet goals after these commands.
fn shortfalls(task: &Task, script: &str) -> String {
    let mut shell = task.start.clone();
    trial::run(&mut shell, script).unwrap_or_else(|error| panic!("{}: {error}", task.title));
    let found: Vec<Message> = task.grade(&shell).into_iter().filter_map(|finding| finding.shortfall).collect();
    assert!(!found.iter().any(Message::is_empty), "a goal is unmet for no stated reason after:\n{script}");
    Message::sentences(found).to_string()
}

/// A task with this title, the name of its workload, and the node that its brief is about.
fn task(title: &str) -> (Task, String, String) {
    let task = (0..)
        .flat_map(|seed| generate(seed, 1).unwrap())
        .find(|task| task.title.to_string().starts_with(title))
        .unwrap();
    let brief = task.brief.to_string();
    let apps = ["web", "api", "cart", "search", "billing", "mailer", "logs", "metrics", "scanner"];
    let mut names = task.start.cluster.pods().filter_map(|pod| pod.meta.labels.get("app")).filter(|app| *app != "logs");
    let app = names.find(|name| apps.contains(name)).or(brief.split('`').nth(1)).unwrap().to_string();
    let node = brief.split("**").nth(1).unwrap_or_default().to_string();
    (task.clone(), app, node)
}

fn template(kind: &str, app: &str, spec: &str) -> String {
    format!("kubectl patch {kind} {app} --type=merge -p 'spec: {{template: {{spec: {spec}}}}}'")
}

#[track_caller]
fn refused(task: &Task, script: &str, finding: &str) {
    let found = shortfalls(task, script);
    assert!(found.contains(finding), "{script}\nfound: {found:?}");
}

#[test]
fn each_task_is_unmet_at_the_start_met_by_its_solution_and_lost_by_deleting_things() {
    let exams = std::env::var("DRILL_SEEDS").ok().and_then(|count| count.parse().ok()).unwrap_or(6);
    let mut titles = BTreeSet::new();
    for seed in 0..exams {
        let tasks = generate(seed, u64::from(seed) + 1).unwrap();
        assert_eq!(tasks.iter().map(|task| &task.title).collect::<BTreeSet<_>>().len(), 5);
        for task in tasks {
            assert!(!is_passed(&task.grade(&task.start)), "{}", task.brief);
            assert_eq!(shortfalls(&task, &task.solution.to_string()), "", "seed {seed}: {}", task.brief);
            let after = |kinds: &str| {
                shortfalls(&task, &format!("{}\nkubectl delete {kinds} --all --wait=false", task.solution))
            };
            let found = after("deployments,daemonsets,pods");
            assert!(found.contains("There is no "), "{found}");
            let found = after("nodes");
            assert!(found.contains(" is gone.") || found.contains("It has 0 Ready"), "{found}");
            titles.insert(task.title);
        }
    }
    assert_eq!(titles.len(), 9);
}

#[test]
fn a_pool_is_not_won_by_untainting_by_a_blanket_toleration_or_by_a_node_name() {
    let (task, app, _) = task("Mend");
    let taint = task.start.cluster.nodes().find_map(|node| Some((node.name(), node.taints.first()?))).unwrap();
    let solved = |more: &str| format!("{}\n{}", task.solution, template("deployment", &app, more));
    refused(&task, &format!("kubectl taint nodes -l hardware=fast {}-", taint.1), "was changed");
    refused(&task, &solved("{tolerations: [{operator: Exists}]}"), "matches any taint");
    refused(&task, &solved("{nodeSelector: null}"), "Nothing keeps such a pod off worker-");
    let pinned = solved(&format!("{{nodeSelector: {{kubernetes.io/hostname: {}}}}}", taint.0));
    let found = shortfalls(&task, &pinned);
    assert!(found.contains("Such a pod is kept off worker-") && !found.contains("Nothing keeps"), "{found}");
    refused(&task, &solved(&format!("{{nodeName: {}}}", taint.0)), "skips the scheduler");
    refused(&task, &format!("kubectl rollout pause deployment {app}\n{}", task.solution), "0 Ready");
    refused(&task, &format!("{}\nkubectl scale deployment {app} --replicas=1", task.solution), "1 Ready of 1");

    let affinity = "{nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: \
                    [{matchExpressions: [{key: hardware, operator: NotIn, values: [plain]}]}]}}}";
    let other_way = format!(
        "{{nodeSelector: null, affinity: {affinity}, tolerations: [{{key: {}, operator: Exists}}]}}",
        taint.1.key
    );
    assert_eq!(shortfalls(&task, &template("deployment", &app, &other_way)), "");
}

#[test]
fn a_spread_must_be_a_rule_that_counts_the_right_pods() {
    for title in ["Spread", "Room to spare"] {
        let (task, app, _) = task(title);
        for (from, to) in
            [("DoNotSchedule", "ScheduleAnyway"), ("maxSkew: 1", "maxSkew: 2"), (&format!("app: {app}"), "app: x")]
        {
            let found = shortfalls(&task, &task.solution.to_string().replace(from, to));
            assert!(found.contains("making the skew 2") || found.contains("The fullest domain has"), "{to}: {found}");
        }
        refused(
            &task,
            &template("deployment", &app, "{topologySpreadConstraints: null, nodeSelector: {kubernetes.io/os: linux}}"),
            "Nothing stops a new pod from making the skew 2.",
        );
    }
}

#[test]
fn a_drain_may_not_go_round_the_budget() {
    let (task, app, node) = task("Drain");
    let drain = format!("kubectl drain {node} --ignore-daemonsets");
    refused(&task, &format!("kubectl delete pdb {app}\n{drain}"), "budget was changed");
    refused(&task, &format!("{drain} --disable-eviction"), "without asking the budget");
    refused(&task, &format!("kubectl cordon {node}\nkubectl delete pods -l app={app}"), "without asking the budget");
    refused(&task, &format!("{}\nkubectl uncordon {node}", task.solution), "still takes new pods");
}

#[test]
fn pods_that_must_stay_may_not_be_made_anew() {
    let (clear, ..) = task("Clear");
    refused(&clear, clear.solution.to_string().lines().last().unwrap(), "is gone");
    refused(
        &clear,
        &clear.solution.to_string().replace("\"operator\"", "\"tolerationSeconds\":86400,\"operator\""),
        "is gone",
    );

    let (reserve, _, node) = task("Reserve");
    refused(&reserve, &reserve.solution.to_string().replace("NoSchedule", "NoExecute"), "is gone");
    let selector = format!("nodeSelector:\n    kubernetes.io/hostname: {node}");
    refused(
        &reserve,
        &reserve.solution.to_string().replace(&selector, &format!("nodeName: {node}")),
        "Nothing keeps such a pod off",
    );
    let cordons = format!(
        "kubectl cordon -l kubernetes.io/hostname!={node}\n{}",
        reserve.solution.to_string().replace(&selector, "")
    );
    refused(&reserve, &cordons, "was changed");
}

#[test]
fn tolerating_everything_wins_nothing() {
    let (agent, name, _) = task("An agent");
    refused(&agent, &template("daemonset", &name, "{tolerations: [{operator: Exists}]}"), "4 Ready of 4");
    let (failover, app, _) = task("Tune");
    refused(
        &failover,
        &template("deployment", &app, "{tolerations: [{operator: Exists}]}"),
        "still on an unreachable node",
    );
    refused(&failover, &failover.solution.to_string().replace("not-ready", "notready"), "a not-ready node after 300 s");
}

#[test]
fn an_eviction_loop_is_graded_and_does_not_hang() {
    let (task, app, _) = task("Tune");
    let timed = template(
        "deployment",
        &app,
        "{tolerations: [{key: x, operator: Exists, effect: NoExecute, tolerationSeconds: 1}]}",
    );
    refused(&task, &format!("{timed}\nkubectl taint nodes --all x:NoExecute"), "never comes to rest");
}

#[test]
fn a_wrong_image_and_a_needless_toleration_do_not_pass() {
    for title in ["Use a dedicated pool", "Reserve a node"] {
        let (task, ..) = task(title);
        refused(&task, &task.solution.to_string().replace("nginx", "redis"), "Its image is `redis`, not `nginx`.");
        assert_eq!(
            shortfalls(&task, &task.solution.to_string().replace("nginx", "docker.io/library/nginx:latest")),
            ""
        );
    }
    for title in ["Tune the failover", "Mend"] {
        let (task, app, _) = task(title);
        let extra =
            r#"[{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"spot","operator":"Exists"}}]"#;
        let script = format!("{}\nkubectl patch deployment {app} --type=json -p '{extra}'", task.solution);
        refused(&task, &script, "It does not need the toleration `spot");
        refused(
            &task,
            &format!("{}\nkubectl set image deployment/{app} '*=redis'", task.solution),
            "Its image is `redis`",
        );
    }
}

#[test]
fn each_kind_of_drill_has_a_tab_title_of_its_own() {
    use crate::drills::{Link, Mode};
    let links =
        [Link::Menu, Link::Missed, Link::Own(Mode::Questions(None)), Link::Own(Mode::Exam), Link::Own(Mode::Rush)];
    let titles = links.map(|link| link.page_title().to_string());
    assert_eq!(titles, ["Drills", "Missed questions", "Endless questions", "Exam practice", "Rush"]);
}
