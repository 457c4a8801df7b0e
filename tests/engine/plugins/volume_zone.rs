use super::{FITS, Phase, bound_claim, check, node, pod, volume};

const OUTSIDE: &str = "node(s) had no available volume zone";

#[test]
fn filter() {
    let [a, b] =
        [node("a").labels("topology.kubernetes.io/zone: a"), node("b").labels("topology.kubernetes.io/zone: b")];
    let data = bound_claim("data", "");
    let labelled = |label: &str| volume("data", label, "");
    let in_a = labelled("topology.kubernetes.io/zone: a");
    let user = || pod().claims(&["data"]);
    check(
        Phase::Filter("VolumeZone"),
        &[
            ("only its zone will do", user(), &[&a, &b, &data, &in_a], &[FITS, OUTSIDE]),
            (
                "a label may list zones",
                user(),
                &[&a, &b, &data, &labelled("topology.kubernetes.io/zone: b__c")],
                &[OUTSIDE, FITS],
            ),
            (
                "the old label means the new",
                user(),
                &[&a, &b, &data, &labelled("failure-domain.beta.kubernetes.io/zone: a")],
                &[FITS, OUTSIDE],
            ),
            ("a node with no zone passes", user(), &[&node("c"), &data, &in_a], &[FITS]),
            (
                "one with only a region does not",
                user(),
                &[&node("c").labels("topology.kubernetes.io/region: r"), &data, &in_a],
                &[OUTSIDE],
            ),
            ("the volume is gone", user(), &[&a, &data], &[r#"persistentvolume "data" not found"#]),
        ],
    );
}
