//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use super::{MAX_BYTES, ReadError};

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
    let problem =
        "the text holds a zero byte, as binary files and UTF-16 without a byte-order mark do; save it as UTF-8";
    Err(ReadError::at(1 + text[..at].matches('\n').count(), problem))
}

/// Without a byte-order mark, and with Unix line ends.
pub fn normalise(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() }
}

pub fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(ReadError {
        line: None,
        problem: format!("the input is over the limit of {} MiB", MAX_BYTES >> 20),
        hint: None,
    })
}
