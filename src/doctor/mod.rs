//! The doctor: reads pasted text, and says why a pod is Pending and what fixes it.

mod advice;
mod diagnosis;
mod examination;
mod fix;
mod focus;
mod generated_names;
mod name;
mod near_miss;
mod obstacle;
mod phrases;
pub mod policy;
pub mod pools;
mod report;
pub mod rules;
mod scene;
pub mod taints;
pub mod what_if;
mod workload;

pub use diagnosis::Unchecked;
pub use examination::{Examination, audit};
pub use fix::fixes_for;
pub use focus::Focus;
pub use name::Name;
pub use report::{
    Advice, Answer, Audit, Cause, Change, Diagnosis, Diff, Finding, Fix, Hunk, NodeGroup, Outcome, Report, Severity,
    Step, TaintRow, Tolerator,
};
pub use what_if::what_if;
