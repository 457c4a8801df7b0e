use super::{FITS, Phase, bound_claim, check, claim, delayed_class, node, pod, volume};

const ELSEWHERE: &str = "node(s) didn't match PersistentVolume's node affinity";
const NO_VOLUME: &str = "node(s) didn't find available persistent volumes to bind";
const UNBOUND: &str = "pod has unbound immediate PersistentVolumeClaims";
const ON_A: &str = "nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: \
                    [{key: kubernetes.io/hostname, operator: In, values: [a]}]}]}}";

#[test]
fn filter() {
    let [a, b] = [node("a"), node("b")];
    let user = || pod().claims(&["data"]);
    let [data, more] = ["data", "more"].map(|name| claim(name, "", "storageClassName: late"));
    let selected = claim("data", "annotations: {volume.kubernetes.io/selected-node: b}", "storageClassName: late");
    let [local, anywhere] = ["provisioner: kubernetes.io/no-provisioner", "provisioner: disk"].map(delayed_class);
    let only_b = delayed_class(
        "provisioner: disk, allowedTopologies: [{matchLabelExpressions: [{key: kubernetes.io/hostname, values: [b]}]}]",
    );
    let [free, small] = ["1Gi", "1G"]
        .map(|size| volume("free", "", &format!("storageClassName: late, capacity: {{storage: {size}}}, {ON_A}")));
    check(
        Phase::Filter("VolumeBinding"),
        &[
            (
                "a bound volume holds its pod",
                user(),
                &[&a, &b, &bound_claim("data", ""), &volume("data", "", ON_A)],
                &[FITS, ELSEWHERE],
            ),
            ("an unknown class does not wait", user(), &[&a, &data], &[UNBOUND]),
            (
                "naming a volume is not being bound",
                user(),
                &[&a, &anywhere, &claim("data", "", "storageClassName: late, volumeName: a")],
                &[UNBOUND],
            ),
            ("a provisioner serves every node", user(), &[&a, &b, &data, &anywhere], &[FITS, FITS]),
            ("or those that its class allows", user(), &[&a, &b, &data, &only_b], &[NO_VOLUME, FITS]),
            ("a free volume needs no provisioner", user(), &[&a, &b, &data, &only_b, &free], &[FITS, FITS]),
            ("it must be large enough", user(), &[&a, &data, &local, &small], &[NO_VOLUME]),
            (
                "two claims cannot share it",
                pod().claims(&["data", "more"]),
                &[&a, &data, &more, &local, &free],
                &[NO_VOLUME],
            ),
            ("a selected node is final", user(), &[&a, &b, &selected, &anywhere], &[NO_VOLUME, FITS]),
        ],
    );
}
