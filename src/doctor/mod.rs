//! The doctor: reads pasted text, and says why a pod is Pending and what cures it.

mod diagnosis;
mod examination;
mod fix;
mod near_miss;
mod obstacle;
mod output;
pub mod read;
mod report;
mod rules;
mod scene;
mod taints;
mod what_if;
pub mod words;
mod workload;

pub use examination::{Examination, audit};
pub use fix::fixes_for;
pub use output::{Checkup, DoctorOptions, doctor};
pub use report::{
    Audit, Cause, Change, Diagnosis, Diff, Finding, Fix, Hunk, Name, NodeGroup, Outcome, Report, Severity, TaintRow,
    Tolerator,
};
pub use what_if::what_if;
