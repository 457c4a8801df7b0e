//! What the tests share: running commands, and reporting many cases at once.

use std::{
    fmt::Debug,
    panic::{AssertUnwindSafe, catch_unwind},
};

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
