use super::{FITS, Phase, Pod, check, node, pod};

const TAINTED: &str = "node(s) had untolerated taint(s)";

fn tolerating(toleration: &str) -> Pod {
    pod().spec(&format!("tolerations: [{{{toleration}}}]"))
}

#[test]
fn filter() {
    let a = node("a").spec("taints: [{key: team, value: red, effect: NoSchedule}]");
    let b = node("b").spec("taints: [{key: team, value: red, effect: NoExecute}]");
    let c = node("c").spec("taints: [{key: team, value: red, effect: PreferNoSchedule}]");
    let two = node("d").spec("taints: [{key: team, value: red, effect: NoSchedule}, {key: gpu, effect: NoSchedule}]");
    check(
        Phase::Filter("TaintToleration"),
        &[
            ("only PreferNoSchedule lets a plain pod on", pod(), &[&a, &b, &c], &[TAINTED, TAINTED, FITS]),
            ("no effect matches every effect", tolerating("key: team, value: red"), &[&a, &b], &[FITS, FITS]),
            (
                "an effect matches only itself",
                tolerating("key: team, value: red, effect: NoExecute"),
                &[&a, &b],
                &[TAINTED, FITS],
            ),
            ("Equal needs the same value", tolerating("key: team, value: blue"), &[&a], &[TAINTED]),
            ("no value is the empty value", tolerating("key: team"), &[&a], &[TAINTED]),
            ("Exists takes any value", tolerating("key: team, operator: Exists"), &[&a], &[FITS]),
            ("every taint must be tolerated", tolerating("key: team, operator: Exists"), &[&two], &[TAINTED]),
            (
                "Exists without a key tolerates all",
                tolerating("operator: Exists"),
                &[&a, &b, &two],
                &[FITS, FITS, FITS],
            ),
        ],
    );
}

/// 3 × (100 − 100 × untolerated PreferNoSchedule taints / the most that any node has).
#[test]
fn score() {
    let a = node("a");
    let b = node("b").spec("taints: [{key: old, effect: PreferNoSchedule}]");
    let c = node("c").spec("taints: [{key: old, effect: PreferNoSchedule}, {key: slow, effect: PreferNoSchedule}]");
    check(
        Phase::Score("TaintToleration"),
        &[
            ("each soft taint costs a share", pod(), &[&a, &b, &c], &["300", "150", "0"]),
            ("one is enough for 0 if no node has more", pod(), &[&a, &b], &["300", "0"]),
            (
                "a tolerated taint neither costs nor attracts",
                tolerating("key: old"),
                &[&a, &b, &c],
                &["300", "300", "0"],
            ),
            (
                "a toleration of NoSchedule does not cover it",
                tolerating("key: old, effect: NoSchedule"),
                &[&a, &b],
                &["300", "0"],
            ),
        ],
    );
}
