//! What must hold after any sequence of commands. A failure prints the seed and the commands that led to it.

use std::collections::BTreeSet;

use lunch_rush::{Outcome, Terminal};

use crate::{
    filters::View,
    objects::zone,
    random_commands::RandomCommands,
    support::{Verdict, judge_all, run_one, same, same_clusters, succeed},
};

struct Run {
    commands: RandomCommands,
    terminal: Terminal,
    history: Vec<String>,
}

impl Run {
    fn step(&mut self) -> Outcome {
        let command = self.commands.command();
        self.history.push(command.clone());
        run_one(&mut self.terminal, &command)
    }

    fn steps(&mut self, count: usize) -> Vec<Outcome> {
        (0..count).map(|_| self.step()).collect()
    }

    /// Whether the twin is the same now, and stays so: timers, queues and the tie breaker show only later.
    fn goes_on_like(&mut self, mut twin: Terminal) -> Verdict {
        same_clusters("at once", &self.terminal, &twin)?;
        for outcome in self.steps(6) {
            same("a later command", &outcome, &run_one(&mut twin, &outcome.command))?;
        }
        same_clusters("some commands later", &self.terminal, &twin)
    }
}

fn start(seed: u64) -> Run {
    let (commands, terminal) = RandomCommands::start(seed);
    Run { commands, terminal, history: Vec::new() }
}

/// `SEEDS=1000 cargo test properties` looks further than the usual run does.
#[track_caller]
fn for_seeds(usual: u64, mut property: impl FnMut(&mut Run) -> Verdict) {
    let count = std::env::var("SEEDS").map_or(usual, |count| count.parse().unwrap());
    judge_all((0..count).map(|seed| (format!("seed {seed}"), seed)), |seed| {
        let mut run = start(seed);
        property(&mut run).map_err(|fault| format!("{}\n{fault}", run.history.join("\n")))
    });
}

#[test]
fn no_scheduled_pod_breaks_a_filter_or_overfills_a_node() {
    let mut judged = 0;
    for_seeds(24, |run| {
        let mut before = View::of(&mut run.terminal);
        for _ in 0..50 {
            let command = run.step().command;
            let clock_moved = command.starts_with("sleep") || command.starts_with("kubectl drain");
            let now = View::of(&mut run.terminal);
            for pod in now.bound_since(&before) {
                judged += 1;
                let what = format!("the rule broken by {} on {}", pod["metadata"]["name"], pod["spec"]["nodeName"]);
                same(&what, None, now.broken_rule(pod, &before, clock_moved))?;
            }
            same("overfilled", None, now.overfilled())?;
            before = now;
        }
        Ok(())
    });
    assert!(judged > 200, "only {judged} pods were scheduled, which proves little");
}

#[test]
fn two_sleeps_equal_one_of_their_sum() {
    for_seeds(12, |run| {
        (0..3).try_for_each(|_| {
            run.steps(10);
            let (first, second, mut twin) = (run.commands.seconds(), run.commands.seconds(), run.terminal.clone());
            run.history.push(format!("sleep {} # against {first} and {second}", first + second));
            succeed(&mut run.terminal, &format!("sleep {}", first + second));
            succeed(&mut twin, &format!("sleep {first}\nsleep {second}"));
            run.goes_on_like(twin)
        })
    });
}

#[test]
fn a_refused_object_changes_nothing() {
    for_seeds(12, |run| {
        (0..2).try_for_each(|_| {
            run.steps(12);
            let mut twin = run.terminal.clone();
            for _ in 0..4 {
                let command = run.commands.invalid_command();
                run.history.push(format!("# only in the twin: {command:?}"));
                same("the exit status", 1, run_one(&mut twin, &command).exit)?;
            }
            run.goes_on_like(twin)
        })
    });
}

#[test]
fn the_same_seed_gives_the_same_run() {
    let mut seeds = 0..;
    for_seeds(8, |run| {
        let mut again = start(seeds.next().unwrap());
        (0..50).try_for_each(|_| same("an outcome", run.step(), again.step()))?;
        same_clusters("the cluster", &run.terminal, &again.terminal)
    });
}

#[test]
fn the_seed_decides_a_tie() {
    let script = [&zone("a", 2), "kubectl run tray --image=nginx"].join("\n");
    let winner = |seed| {
        let mut terminal = Terminal::with_seed(seed);
        succeed(&mut terminal, &script);
        succeed(&mut terminal, "kubectl get pod tray -o jsonpath='{.spec.nodeName}'")
    };
    assert_eq!((0..16).map(winner).collect::<BTreeSet<_>>(), ["a-0", "a-1"].map(String::from).into());
}
