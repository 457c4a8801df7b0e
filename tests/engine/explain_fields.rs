//! `kubectl explain`. The layout is that of kubectl 1.34.3; the descriptions are our own.

use lunch_rush::Terminal;

use crate::support::succeed;

fn explain(what: &str) -> String {
    succeed(&mut Terminal::new(), &format!("kubectl explain {what}"))
}

#[test]
fn a_field_is_laid_out_as_kubectl_does_it() {
    let effect = "KIND:       Pod\nVERSION:    v1\n\nFIELD: effect <string>\nENUM:\n    NoExecute\n    NoSchedule\n    PreferNoSchedule\n\n\
                  DESCRIPTION:\n    The effect of the taints to match. Empty matches all three.\n    \n\n";
    assert_eq!(explain("pod.spec.tolerations.effect"), effect);
    let taints = explain("nodes.spec.taints --recursive");
    assert!(taints.starts_with("KIND:       Node\nVERSION:    v1\n\nFIELD: taints <[]Taint>\n\n\nDESCRIPTION:\n"));
    let fields = "    \nFIELDS:\n  effect\t<string> -required-\n  enum: NoExecute, NoSchedule, PreferNoSchedule\n  \
                  key\t<string> -required-\n  timeAdded\t<string>\n  value\t<string>\n\n";
    assert!(taints.ends_with(fields), "{taints}");
    assert!(
        explain("deploy").starts_with("GROUP:      apps\nKIND:       Deployment\nVERSION:    v1\n\nDESCRIPTION:\n")
    );
}

#[test]
fn every_scheduling_field_is_described() {
    let roots =
        "tolerations affinity topologySpreadConstraints nodeSelector nodeName schedulingGates priorityClassName";
    let mut paths: Vec<String> = roots.split(' ').map(|field| format!("sts.spec.template.spec.{field}")).collect();
    paths.extend(["node.spec.taints", "node.spec.unschedulable", "pdb.spec"].map(String::from));
    while let Some(path) = paths.pop() {
        let text = explain(&path);
        assert!(!text.contains("<no description>") && text.lines().all(|line| line.len() <= 100), "{text}");
        paths.extend(text.lines().filter_map(|line| Some(format!("{path}.{}", line.split_once('\t')?.0.trim()))));
    }
    assert!(explain("pod --recursive").contains("tolerationSeconds\t<integer>"));
}

#[test]
fn help_takes_a_verb() {
    let help =
        "Example:\n  kubectl explain pod.spec.tolerations\nSimulated flags:\n  --recursive -n/--namespace -h/--help\n";
    assert_eq!(succeed(&mut Terminal::new(), "kubectl help explain"), help);
}
