use super::{Phase, UNSCORED, check, node, pod};

/// 100 × (1 − |CPU share − memory share| / 2), rounded down. A usual node has 4 CPUs and 8Gi.
#[test]
fn score() {
    let a = node("a");
    let less_memory = node("b").allocatable("cpu: 4, memory: 4Gi, pods: 110");
    let memory_user = pod().requests("memory: 4Gi").on("b");
    check(
        Phase::Score("NodeResourcesBalancedAllocation"),
        &[
            (
                "equal shares beat 1/4 and 1/2",
                pod().requests("cpu: 1, memory: 2Gi"),
                &[&a, &less_memory],
                &["100", "87"],
            ),
            (
                "a pod can balance a node's other pods",
                pod().requests("cpu: 2"),
                &[&a, &node("b"), &memory_user],
                &["75", "100"],
            ),
            ("all of one and none of the other is the worst", pod().requests("cpu: 4"), &[&a], &["50"]),
            ("a pod that requests neither is skipped", pod(), &[&a, &less_memory], &[UNSCORED, UNSCORED]),
        ],
    );
}
