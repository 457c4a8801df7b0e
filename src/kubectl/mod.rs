//! kubectl and the little shell around it: text in, text out.

mod args;
mod batch;
mod builtins;
mod call;
mod complete;
mod describe;
mod editing;
mod failure;
mod files;
mod filters;
mod grep;
mod hints;
mod print;
mod selectors;
mod shell;
mod sources;
mod syntax;
mod targets;
mod verbs;

pub use complete::{Completion, complete};
pub use editing::{Mark, Opening, Subject, check, here_document, quoted};
pub use files::Files;
pub use hints::{closest, for_object as hints_for_object};
pub use print::pod_status;
pub use selectors::labels as parse_selector;
pub use shell::{Outcome, Shell};
pub use syntax::{is_incomplete, split_commands};
pub use verbs::apply::{as_applied, last_applied};
pub use verbs::edit::{check_edit, up_to_date};
pub use verbs::taint::parse_taint;
