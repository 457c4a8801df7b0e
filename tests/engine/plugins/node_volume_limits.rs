use super::{FITS, Phase, bound_claim, check, claim, delayed_class, node, pod, volume};

const FULL: &str = "node(s) exceed max volume count";

#[test]
fn filter() {
    let a = node("a");
    let limit = "{apiVersion: storage.k8s.io/v1, kind: CSINode, metadata: {name: a}, \
                 spec: {drivers: [{name: disk, nodeID: a, allocatable: {count: 1}}]}}";
    let attachment = "{apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, metadata: {name: old}, \
                      spec: {attacher: disk, nodeName: a, source: {persistentVolumeName: one}}}";
    let [one, two] = ["one", "two"].map(|name| format!("{}\n---\n{}", bound_claim(name, ""), volume(name, "", "")));
    let holder = pod().claims(&["one"]).on("a");
    let new = claim("new", "", "storageClassName: late");
    let [same, other] = ["provisioner: disk", "provisioner: files"].map(delayed_class);
    check(
        Phase::Filter("NodeVolumeLimits"),
        &[
            (
                "only a CSINode sets a limit",
                pod().claims(&["two"]),
                &[&a, &node("b"), &limit, &one, &two, &holder],
                &[FULL, FITS],
            ),
            ("a shared volume counts once", pod().claims(&["one"]), &[&a, &limit, &one, &holder], &[FITS]),
            ("the pod's own add up", pod().claims(&["one", "two"]), &[&a, &limit, &one, &two], &[FULL]),
            (
                "a volume that is still to be made counts",
                pod().claims(&["new"]),
                &[&a, &limit, &one, &holder, &new, &same],
                &[FULL],
            ),
            ("another driver's does not", pod().claims(&["new"]), &[&a, &limit, &one, &holder, &new, &other], &[FITS]),
            (
                "an attachment without a pod counts",
                pod().claims(&["two"]),
                &[&a, &limit, &one, &two, &attachment],
                &[FULL],
            ),
        ],
    );
}
