//! kubectl and the little shell around it: text in, text out.

mod args;
mod batch;
mod call;
mod complete;
mod describe;
mod editing;
mod failure;
mod field_hints;
mod field_selector;
mod hints;
mod print;
mod shell;
mod sources;
mod targets;
mod verbs;

pub use complete::{Completion, complete};
pub use editing::{Mark, Opening, Subject, check, here_document, quoted};
pub use field_hints::{FieldHint, field_hints, for_object as hints_for_object};
pub use hints::admission_advice;
pub use hints::{Hint, closest};
pub use print::pod_status;
pub use shell::{
    Outcome, Shell,
    builtins::{is_simulator_command, only_reads},
    files::Files,
    link_add_ons,
    node_pool_flags::node_pool_flags,
    syntax::{is_incomplete, programs_in, split_commands},
};
pub use verbs::{
    apply::{as_applied, last_applied},
    edit::{check_edit, up_to_date},
    taint::parse_taint,
};
