//! Repairs of text and fields that a cluster would refuse. Each repair is reported to the user.

pub mod character_repairs;
pub mod field_errors;
pub mod fields;
pub mod partial;
pub mod retry;
pub mod syntax_errors;
