//! `cargo bench`: how fast pods are placed, what one action costs on 200 nodes with 2,000 pods, and how cost grows.
//! Every figure is for a typed command, so it includes parsing, the copy kept for undo, and the controllers.

mod growth;
mod scene;

use std::time::{Duration, Instant};

use lunch_rush::Terminal;
use scene::{deployment, node, running};

const NODES: usize = 200;
const DEPLOYMENTS: usize = 20;
const REPLICAS: usize = 100;
const SAMPLES: usize = 50;

fn main() {
    let mut terminal = Terminal::new();
    time(&mut terminal, &(0..NODES).map(node).collect::<String>());
    let placing = time(&mut terminal, &(0..DEPLOYMENTS).map(|index| deployment(index, REPLICAS)).collect::<String>());
    let pods = running(&mut terminal);
    assert_eq!(pods.len(), DEPLOYMENTS * REPLICAS, "every pod should have been placed");
    println!(
        "{} pods on {NODES} nodes in {:.0} ms: {:.0} pods placed per second\n",
        pods.len(),
        millis(placing),
        pods.len() as f64 / placing.as_secs_f64()
    );

    println!("{:<20}{:>12}{:>12}", format!("{SAMPLES} samples"), "median ms", "worst ms");
    let taint = |index| format!("kubectl taint node node-{index} oven=big:NoSchedule");
    let mut tainted = terminal.clone();
    time(&mut tainted, &(0..SAMPLES).map(|index| taint(index) + "\n").collect::<String>());
    report("taint", &terminal, taint);
    report("untaint", &tainted, |index| taint(index) + "-");
    report("run a pod", &terminal, |index| format!("kubectl run tray-{index} --image=nginx"));
    report("scale by one", &terminal, |index| {
        format!("kubectl scale deployment shop-{} --replicas={}", index % DEPLOYMENTS, REPLICAS + 1)
    });
    report("delete a pod", &terminal, |index| format!("kubectl delete {}", pods[index * pods.len() / SAMPLES]));
    report("NoExecute taint", &terminal, |index| format!("kubectl taint node node-{index} oven=big:NoExecute"));
    report("sleep 1", &terminal, |_| "sleep 1".into());
    report("sleep 86400", &terminal, |_| "sleep 86400".into());
    growth::run();
}

/// Times each command on a fresh copy of the cluster, so that all samples meet the same state.
fn report(action: &str, terminal: &Terminal, command: impl Fn(usize) -> String) {
    let mut times: Vec<_> = (0..SAMPLES).map(|index| time(&mut terminal.clone(), &command(index))).collect();
    times.sort();
    println!("{action:<20}{:>12.2}{:>12.2}", millis(times[SAMPLES / 2]), millis(times[SAMPLES - 1]));
}

fn time(terminal: &mut Terminal, script: &str) -> Duration {
    let start = Instant::now();
    let outcomes = terminal.run(script);
    let elapsed = start.elapsed();
    for outcome in outcomes {
        assert_eq!(outcome.exit, 0, "{}\n{}", outcome.command, outcome.stderr);
    }
    elapsed
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
