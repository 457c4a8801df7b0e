use super::{FITS, Phase, check, node, pod};

const CORDONED: &str = "node(s) were unschedulable";

#[test]
fn filter() {
    let cordoned = node("a").spec("unschedulable: true");
    let tolerating = |toleration: &str| pod().spec(&format!("tolerations: [{{operator: Exists, {toleration}}}]"));
    check(
        Phase::Filter("NodeUnschedulable"),
        &[
            ("a cordon keeps a pod off", pod(), &[&cordoned, &node("b")], &[CORDONED, FITS]),
            (
                "a toleration of the cordon's taint lets it on",
                tolerating("key: node.kubernetes.io/unschedulable"),
                &[&cordoned],
                &[FITS],
            ),
            ("so does a toleration of everything", tolerating(""), &[&cordoned], &[FITS]),
            ("a toleration of NoExecute alone does not", tolerating("effect: NoExecute"), &[&cordoned], &[CORDONED]),
            (
                "the taint without the field is left to TaintToleration",
                pod(),
                &[&node("a").spec("taints: [{key: node.kubernetes.io/unschedulable, effect: NoSchedule}]")],
                &[FITS],
            ),
        ],
    );
}
