//! Text to trees and back. The only place that knows YAML.

mod decode;
mod error;
mod places;
mod read;
mod scalar;
mod typed;
mod versioned;
mod write;
mod yaml;

pub use decode::{check_is_text, check_size, decode, normalise};
pub use error::ReadError;
pub use places::{Places, Shape};
pub use read::{Document, Manifest, read_json, read_places, read_value};
pub use scalar::is_text;
pub use typed::{Written, read_typed};
pub use versioned::{Unusable, check_version, read_versioned};
pub use write::{least_printed_size, to_json, to_yaml};
pub use yaml::AliasBudget;

pub use crate::api::limits::MAX_BYTES;
