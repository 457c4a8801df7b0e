//! What the tests share: running commands, and reporting many cases at once.

use std::{
    fmt::Debug,
    panic::{AssertUnwindSafe, catch_unwind},
};

use lunch_rush::{Outcome, Terminal};
use serde_json::Value;

/// Why one case failed.
pub type Verdict = Result<(), String>;

/// Judges every case, then fails with the name and the fault of each that did not hold.
#[track_caller]
pub fn judge_all<C>(cases: impl IntoIterator<Item = (impl ToString, C)>, mut judge: impl FnMut(C) -> Verdict) {
    let (mut tried, mut faults) = (0, Vec::new());
    for (name, case) in cases {
        tried += 1;
        let verdict = catch_unwind(AssertUnwindSafe(|| judge(case))).unwrap_or_else(|_| Err("panicked".into()));
        faults.extend(verdict.err().map(|fault| format!("== {}\n{fault}", name.to_string())));
    }
    assert!(tried > 0, "there are no cases");
    assert!(faults.is_empty(), "{} of {tried} cases failed\n\n{}\n", faults.len(), faults.join("\n\n"));
}

pub fn same<T: PartialEq + Debug>(what: &str, expected: T, found: T) -> Verdict {
    if expected == found { Ok(()) } else { Err(format!("{what}\n  expected: {expected:?}\n     found: {found:?}")) }
}

/// Runs a script that holds exactly one command.
#[track_caller]
pub fn run_one(terminal: &mut Terminal, command: &str) -> Outcome {
    let mut outcomes = terminal.run(command);
    assert_eq!(outcomes.len(), 1, "{command} is not one command");
    outcomes.remove(0)
}

/// Runs commands that must all succeed, and gives back what they printed.
#[track_caller]
pub fn succeed(terminal: &mut Terminal, script: &str) -> String {
    let mut printed = String::new();
    for outcome in terminal.run(script) {
        assert_eq!(outcome.exit, 0, "{}\n{}", outcome.command, outcome.stderr);
        printed += &outcome.stdout;
    }
    printed
}

/// What `kubectl get WHAT -o json` prints.
#[track_caller]
pub fn get(terminal: &mut Terminal, what: &str) -> Value {
    serde_json::from_str(&succeed(terminal, &format!("kubectl get {what} -o json"))).unwrap()
}

/// The items of a JSON list; none if it is absent.
pub fn each(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Fails with the first line in which any object of the two clusters differs.
pub fn same_clusters(what: &str, expected: &Terminal, found: &Terminal) -> Verdict {
    let everything = "kubectl get nodes,ns,pc,pods,deploy,rs,sts,ds,jobs,svc,pdb,events -A -o json";
    let [expected, found] = [expected, found].map(|terminal| succeed(&mut terminal.clone(), everything));
    expected.lines().zip(found.lines()).try_for_each(|(expected, found)| same(what, expected, found))?;
    same(what, expected.len(), found.len())
}
