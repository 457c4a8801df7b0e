//! The one error of the public API.

use std::fmt;

use crate::text::Message;

/// Input that could not be used. Its text names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Message);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}
