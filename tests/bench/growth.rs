//! How time and memory grow from a cluster of 100 nodes and 500 pods to one with ten times either, or both.

use std::time::Duration;

use lunch_rush::Terminal;
use peak_alloc::PeakAlloc;

use crate::{
    millis,
    scene::{daemon_set, deployment, node, one_cpu_each, running, workload},
    time,
};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const RUNS: usize = 5;

pub fn run() {
    println!("\n{:<46}{:>10}{:>8}{:>10}{:>8}", format!("The best of {RUNS}"), "ms", "times", "peak MB", "times");
    let apps = |count: usize, replicas| (0..count).map(|index| deployment(index, replicas)).collect::<String>();
    compare(&[
        ("100 nodes, 500 pods of 10 Deployments", 100, 500, apps(10, 50)),
        ("  ten times the replicas", 100, 5000, apps(10, 500)),
        ("  ten times the Deployments", 100, 5000, apps(100, 50)),
        ("  ten times the nodes", 1000, 500, apps(10, 50)),
    ]);
    let bare = |pods| (0..pods).map(|index| format!("kubectl run tray-{index} --image=nginx\n")).collect();
    compare(&[("500 pods, one command each", 100, 500, bare(500)), ("  ten times the pods", 100, 5000, bare(5000))]);
    let ordered = |pods| workload("StatefulSet", 0, pods, "");
    compare(&[
        ("An ordered StatefulSet of 500", 100, 500, ordered(500)),
        ("  ten times the pods", 100, 5000, ordered(5000)),
    ]);
    let rollout = |pods| {
        workload("Deployment", 0, pods, "strategy: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}")
            + "kubectl set image deployment/shop-0 app=nginx:2\nsleep 90\n"
    };
    compare(&[
        ("500 pods, rolled out one by one", 100, 500, rollout(500)),
        ("  ten times the pods", 100, 5000, rollout(5000)),
    ]);
    let full = |nodes| one_cpu_each("low", 4 * nodes, "");
    compare(&[("100 nodes, filled by 400 pods", 100, 400, full(100)), ("  ten times both", 1000, 4000, full(1000))]);
    let preempted = |nodes| {
        full(nodes)
            + "kubectl create priorityclass high --value=1000\n"
            + &one_cpu_each("high", nodes, "high")
            + "sleep 60\n"
    };
    compare(&[
        ("The same, and then 100 pods that preempt", 100, 400, preempted(100)),
        ("  ten times both", 1000, 4000, preempted(1000)),
    ]);
    let daemons =
        daemon_set() + "kubectl set image daemonset/agent app=nginx:2\nkubectl rollout status daemonset/agent\n";
    compare(&[
        ("A DaemonSet, rolled out on 100 nodes", 100, 100, daemons.clone()),
        ("  ten times the nodes", 1000, 1000, daemons),
    ]);
}

/// Each row has a title, its nodes, and a script with the number of pods that it leaves running.
fn compare(rows: &[(&str, usize, usize, String)]) {
    let mut first = None;
    for (title, nodes, pods, script) in rows {
        let script = (0..*nodes).map(node).collect::<String>() + script;
        let (elapsed, bytes) = (0..RUNS).map(|_| measure(&script, *pods)).min().unwrap();
        let (ms, megabytes) = (millis(elapsed), bytes as f64 / 1e6);
        let (first_ms, first_megabytes) = *first.get_or_insert((ms, megabytes));
        println!("{title:<46}{ms:>10.1}{:>8.1}{megabytes:>10.1}{:>8.1}", ms / first_ms, megabytes / first_megabytes);
    }
}

/// From an empty cluster. The memory is the most that the heap held beyond what it held before.
fn measure(script: &str, pods: usize) -> (Duration, usize) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let mut terminal = Terminal::new();
    let figures = (time(&mut terminal, script), HEAP.peak_usage() - before);
    assert_eq!(running(&mut terminal).len(), pods, "every pod should have been placed");
    figures
}
