use super::{FITS, Phase, Pod, UNSCORED, check, node, pod};

const SKEWED: &str = "node(s) didn't match pod topology spread constraints";
const NO_LABEL: &str = "node(s) didn't match pod topology spread constraints (missing required label)";

fn spread(when_unsatisfiable: &str, fields: &str) -> Pod {
    let common = "topologyKey: zone, labelSelector: {matchLabels: {app: web}}";
    pod().spec(&format!("topologySpreadConstraints: [{{{common}, whenUnsatisfiable: {when_unsatisfiable}, {fields}}}]"))
}

#[test]
fn filter() {
    let hard = |fields| spread("DoNotSchedule", fields);
    let a = node("a").labels("zone: east");
    let b = node("b").labels("zone: west");
    let tainted = b.clone().spec("taints: [{key: closed, effect: NoSchedule}]");
    let on_a = pod().on("a");
    let terminating = on_a.clone().metadata("deletionTimestamp: '2026-01-01T12:00:30Z'");
    check(
        Phase::Filter("PodTopologySpread"),
        &[
            ("a zone may not get two ahead", hard("maxSkew: 1"), &[&a, &b, &on_a], &[SKEWED, FITS]),
            ("unless maxSkew allows it", hard("maxSkew: 2"), &[&a, &b, &on_a], &[FITS, FITS]),
            (
                "the nodes of a zone share its count",
                hard("maxSkew: 1"),
                &[&a, &b, &node("c").labels("zone: east"), &on_a],
                &[SKEWED, FITS, SKEWED],
            ),
            (
                "a node without the key is refused, and is no domain",
                hard("maxSkew: 1"),
                &[&a, &node("b"), &on_a],
                &[FITS, NO_LABEL],
            ),
            (
                "a pod outside its own selector adds nothing",
                hard("maxSkew: 1").app("db"),
                &[&a, &b, &on_a],
                &[FITS, FITS],
            ),
            (
                "pods of another namespace do not count",
                hard("maxSkew: 1"),
                &[&a, &b, &on_a.clone().metadata("namespace: other")],
                &[FITS, FITS],
            ),
            ("nor do terminating pods", hard("maxSkew: 1"), &[&a, &b, &terminating], &[FITS, FITS]),
            (
                "with too few domains the minimum is 0",
                hard("maxSkew: 1, minDomains: 3"),
                &[&a, &b, &on_a, &pod().on("b")],
                &[SKEWED, SKEWED],
            ),
            ("a tainted zone counts by default", hard("maxSkew: 1"), &[&a, &tainted, &on_a], &[SKEWED, FITS]),
            (
                "but not if taints are honoured",
                hard("maxSkew: 1, nodeTaintsPolicy: Honor"),
                &[&a, &tainted, &on_a],
                &[FITS, FITS],
            ),
            (
                "a zone outside the nodeSelector does not count",
                hard("maxSkew: 1").spec("nodeSelector: {zone: east}"),
                &[&a, &b, &on_a],
                &[FITS, FITS],
            ),
            (
                "unless node affinity is ignored",
                hard("maxSkew: 1, nodeAffinityPolicy: Ignore").spec("nodeSelector: {zone: east}"),
                &[&a, &b, &on_a],
                &[SKEWED, FITS],
            ),
            (
                "ScheduleAnyway bars no node",
                spread("ScheduleAnyway", "maxSkew: 1"),
                &[&a, &node("b"), &on_a],
                &[FITS, FITS],
            ),
        ],
    );
}

/// A node's raw score is round(count × ln(domains + 2) + maxSkew − 1), summed over the constraints before rounding.
/// It scores 2 × (100 × (max + min − raw) / max).
#[test]
fn score() {
    let soft = |fields| spread("ScheduleAnyway", fields);
    let a = node("a").labels("zone: east");
    let b = node("b").labels("zone: west");
    let on_a = pod().on("a");
    let service =
        "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {selector: {app: web}, ports: [{port: 80}]}}";
    check(
        Phase::Score("PodTopologySpread"),
        &[
            (
                "the emptier zone wins: raw 3 and 1",
                soft("maxSkew: 1"),
                &[&a, &b, &on_a, &on_a, &pod().on("b")],
                &["66", "200"],
            ),
            ("a larger maxSkew softens it: raw 7 and 4", soft("maxSkew: 5"), &[&a, &b, &on_a, &on_a], &["114", "200"]),
            ("a node without the key scores 0", soft("maxSkew: 1"), &[&a, &b, &node("c")], &["200", "200", "0"]),
            (
                "a Service's pods spread over hosts by default: raw 3 and 2",
                pod(),
                &[&a, &b, &on_a, &service],
                &["132", "200"],
            ),
            ("a pod that belongs to nothing is skipped", pod(), &[&a, &b, &on_a], &[UNSCORED, UNSCORED]),
        ],
    );
}
