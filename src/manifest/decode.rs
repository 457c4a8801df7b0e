//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use super::{MAX_BYTES, ReadError, error::too_large};
use crate::text::msg;

/// Follows a byte-order mark, takes UTF-8 without one, and replaces bad bytes. The page leaves this to the browser,
/// which does the same, so the library is not in the download.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes.len())?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    check_is_text(&text)?;
    Ok(text)
}

pub fn check_is_text(text: &str) -> Result<(), ReadError> {
    let Some(at) = text.find('\0') else { return Ok(()) };

    Err(ReadError::at(1 + text[..at].matches('\n').count(), msg!("read-zero-byte")))
}

/// Without a byte-order mark, and with Unix line ends.
pub fn normalise(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

pub fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes <= MAX_BYTES { Ok(()) } else { Err(ReadError::new(too_large())) }
}
