use super::{FITS, Phase, check, node, pod};

const NO_CPU: &str = "Insufficient cpu";

#[test]
fn filter() {
    let a = node("a");
    let three_cpus = pod().requests("cpu: 3").on("a");
    let init = |fields: &str| {
        format!("initContainers: [{{name: init, image: x, resources: {{requests: {{cpu: 3}}}}, {fields}}}]")
    };
    let with_gpu = node("b").allocatable("cpu: 4, memory: 8Gi, pods: 110, nvidia.com/gpu: 1");
    check(
        Phase::Filter("NodeResourcesFit"),
        &[
            ("a pod may take exactly what is left", pod().requests("cpu: 1"), &[&a, &three_cpus], &[FITS]),
            ("but no more", pod().requests("cpu: 1001m"), &[&a, &node("b"), &three_cpus], &[NO_CPU, FITS]),
            (
                "each shortage is named",
                pod().requests("cpu: 5, memory: 9Gi"),
                &[&a],
                &["Insufficient cpu, Insufficient memory"],
            ),
            ("a pod without requests fits an overfull node", pod(), &[&a, &three_cpus, &three_cpus], &[FITS]),
            (
                "it still takes a place",
                pod(),
                &[&node("a").allocatable("cpu: 4, pods: 1"), &three_cpus],
                &["Too many pods"],
            ),
            ("a finished pod holds nothing", pod().requests("cpu: 4"), &[&a, &three_cpus.clone().finished()], &[FITS]),
            ("a limit alone is also the request", pod().container("resources: {limits: {cpu: 5}}"), &[&a], &[NO_CPU]),
            ("an init container does not add to the others", pod().requests("cpu: 2").spec(&init("")), &[&a], &[FITS]),
            ("a sidecar does", pod().requests("cpu: 2").spec(&init("restartPolicy: Always")), &[&a], &[NO_CPU]),
            (
                "a resource that a node does not list is 0",
                pod().container("resources: {limits: {nvidia.com/gpu: 1}}"),
                &[&a, &with_gpu],
                &["Insufficient nvidia.com/gpu", FITS],
            ),
        ],
    );
}

/// The mean of the percentages of CPU and memory that stay free, each rounded down. A usual node has 4 CPUs and 8Gi.
#[test]
fn score() {
    let a = node("a");
    let small = node("b").allocatable("cpu: 1, memory: 1Gi, pods: 110");
    let quarter = pod().requests("cpu: 1, memory: 2Gi");
    check(
        Phase::Score("NodeResourcesFit"),
        &[
            (
                "the emptier node wins: (75 + 75) / 2 against (50 + 25) / 2",
                quarter.clone(),
                &[&a, &node("b"), &pod().requests("cpu: 1, memory: 4Gi").on("b")],
                &["75", "37"],
            ),
            (
                "no requests count as 100m and 200Mi: (97 + 97) / 2 against (90 + 80) / 2",
                pod(),
                &[&a, &small],
                &["97", "85"],
            ),
            ("they do so for placed pods too: (72 + 72) / 2", quarter, &[&a, &pod().on("a")], &["72"]),
            ("a node that the pod fills scores 0", pod().requests("cpu: 1, memory: 1Gi"), &[&small], &["0"]),
        ],
    );
}
