use super::Check;
use crate::{course::kind_dev, kubectl::Shell, manifest::read_typed};

/// Two workers, and two pods of `shop` in the namespace `team`, with a spread rule whose `maxSkew` is 2.
fn start() -> Shell {
    let mut shell = kind_dev(1);
    let rule = "{maxSkew: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, \
                nodeTaintsPolicy: Honor, labelSelector: {matchLabels: {app: shop}}}";
    let script = format!(
        "kubectl create namespace team\nkubectl -n team create deployment shop --image=nginx --replicas=2\n\
         kubectl -n team patch deployment shop -p 'spec: {{template: {{spec: {{topologySpreadConstraints: [{rule}]}}}}}}'\n\
         sleep 5m"
    );
    super::trial::run(&mut shell, &script).unwrap();
    shell
}

fn check(text: &str) -> Check {
    read_typed(&text.replace("SHOP", "team/deployment/shop")).unwrap()
}

#[test]
fn a_check_says_what_it_found_instead() {
    let start = start();
    let scale = "kubectl -n team scale deployment shop --replicas=3\nsleep 1m";
    for (text, script, expected) in [
        ("pods: {owner: SHOP, exactly: 2}", "", None),
        ("pods: {owner: deployment/shop}", "", Some("")),
        ("template: {of: nonsense, tolerates: 'a:NoSchedule'}", "", Some("\"nonsense\" names no object")),
        ("template: {of: SHOP, image: 'nginx:latest', onlyNeededTolerations: true}", "", None),
        ("replicas: {of: SHOP, ready: 2, comeBack: true}", "", None),
        ("replicas: {of: SHOP, ready: 2}", scale, Some("It has 3 Ready of 3.")),
        (
            "replicas: {of: SHOP, ready: 2, comeBack: true}",
            "kubectl cordon -l kubernetes.io/os",
            Some("With its pods deleted, only 0"),
        ),
        ("newPod: {of: SHOP}", "", None),
        ("newPod: {of: SHOP}", "kubectl cordon -l kubernetes.io/os", Some("The scheduler finds no node")),
        ("newPod: {of: SHOP, skewAtMost: 2}", "", None),
        ("newPod: {of: SHOP, skewAtMost: 1}", "", Some("Nothing stops a new pod from making the skew 2.")),
        ("failover: {of: SHOP, after: 300}", "", None),
        ("failover: {of: SHOP, after: 30}", "", Some("They leave an unreachable node after 300 s.")),
        ("unchanged: {pods: {app: shop}}", scale, None),
        ("unchanged: {object: SHOP}", scale, Some("`shop` was changed or deleted.")),
        (
            "after: {script: 'kubectl -n team delete pods --all', when: {unchanged: {pods: {}}}}",
            "",
            Some("The original `shop-"),
        ),
    ] {
        let mut shell = start.clone();
        super::trial::run(&mut shell, script).unwrap();
        let found = check(text).shortfall(&start.cluster, &shell).map(|found| found.to_string());
        let is_expected = found.is_some() == expected.is_some()
            && found.as_deref().unwrap_or_default().starts_with(expected.unwrap_or_default());
        assert!(is_expected, "{text}: {found:?}");
    }
}

#[test]
fn trials_are_too_slow_for_every_instant() {
    for (text, is_slow) in [
        ("not: {newPod: {of: SHOP}}", true),
        ("failover: {of: SHOP, after: 1}", true),
        ("replicas: {of: SHOP, ready: 1, comeBack: true}", true),
        ("template: {of: SHOP, onlyNeededTolerations: true}", true),
        ("all: [replicas: {of: SHOP, ready: 1}, template: {of: SHOP, image: a}, unchanged: {nodes: {}}]", false),
    ] {
        assert_eq!(check(text).runs_commands(), is_slow, "{text}");
    }
}

#[test]
fn in_a_lesson_the_start_is_where_the_part_began() {
    let mut shell = start();
    crate::course::play::referee::begin(&mut shell, Vec::new());
    let unchanged = check("unchanged: {nodes: {}}");
    assert!(unchanged.holds(&shell));
    shell.run("kubectl label nodes --all disk=ssd");
    assert!(!unchanged.holds(&shell));
}
