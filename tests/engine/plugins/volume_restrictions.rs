use super::{FITS, Phase, bound_claim, check, node, pod};

const IN_USE: &str =
    "node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod";
const NO_DISK: &str = "node(s) had no available disk";

#[test]
fn filter() {
    let [a, b] = [node("a"), node("b")];
    let [alone, shared] =
        ["ReadWriteOncePod", "ReadWriteOnce"].map(|mode| bound_claim("data", &format!("accessModes: [{mode}]")));
    let user = || pod().claims(&["data"]);
    let with = |source: &str| pod().spec(&format!("volumes: [{{name: a, {source}}}]"));
    let [writer, reader] =
        [false, true].map(|flag| with(&format!("gcePersistentDisk: {{pdName: a, readOnly: {flag}}}")));
    let ebs = with("awsElasticBlockStore: {volumeID: a, readOnly: true}");
    check(
        Phase::Filter("VolumeRestrictions"),
        &[
            ("a missing claim", user(), &[&a], &[r#"persistentvolumeclaim "data" not found"#]),
            ("ReadWriteOncePod bars every node", user(), &[&a, &b, &alone, &user().on("a")], &[IN_USE, IN_USE]),
            ("a finished pod holds no claim", user(), &[&a, &alone, &user().on("a").finished()], &[FITS]),
            (
                "nor does one in another namespace",
                user(),
                &[&a, &alone, &user().on("a").metadata("namespace: other")],
                &[FITS],
            ),
            ("ReadWriteOnce is not checked", user(), &[&a, &b, &shared, &user().on("a")], &[FITS, FITS]),
            ("a disk is taken on one node", writer, &[&a, &b, &reader.clone().on("a")], &[NO_DISK, FITS]),
            ("readers share it", reader.clone(), &[&a, &reader.clone().on("a")], &[FITS]),
            ("but not on EBS", ebs.clone(), &[&a, &ebs.clone().on("a")], &[NO_DISK]),
        ],
    );
}
