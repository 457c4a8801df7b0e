//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use super::{MAX_BYTES, ReadError};

/// Takes UTF-8, and UTF-16 with a byte-order mark, as kubectl does.
pub fn decode(bytes: Vec<u8>) -> Result<String, ReadError> {
    check_size(bytes.len())?;
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes).map_err(|error| {
            let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            ReadError::at(
                1 + good.iter().filter(|byte| **byte == b'\n').count(),
                "this is not UTF-8 text; save the file as UTF-8",
            )
        })?,
    };
    if let Some(at) = text.find('\0') {
        let problem =
            "the text holds a zero byte, as binary files and UTF-16 without a byte-order mark do; save it as UTF-8";
        return Err(ReadError::at(1 + text[..at].matches('\n').count(), problem));
    }
    Ok(match normalise(&text) {
        Cow::Borrowed(same) if same.len() == text.len() => text,
        changed => changed.into_owned(),
    })
}

/// For pasted files: also takes UTF-16 without a byte-order mark, and the Western encoding of Windows.
pub fn decode_leniently(bytes: Vec<u8>) -> Result<String, ReadError> {
    check_size(bytes.len())?;
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => return decode(bytes),
        [1..=127, 0, 1..=127, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0, 1..=127, 0, 1..=127, ..] => utf16(&bytes, u16::from_be_bytes)?,
        _ if !bytes.contains(&0) && std::str::from_utf8(&bytes).is_ok() => return decode(bytes),
        _ => bytes
            .utf8_chunks()
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(western)))
            .collect(),
    };
    // Exports pad with zero bytes at the end of a line. Anywhere else they mean a binary file.
    let is_padded = text.contains('\0');
    decode(
        if is_padded {
            text.split('\n').map(|line| line.trim_end_matches(['\r', '\0'])).collect::<Vec<_>>().join("\n")
        } else {
            text
        }
        .into_bytes(),
    )
}

/// Windows-1252, as far as it differs from Latin-1 in a way that matters here.
fn western(byte: &u8) -> char {
    match byte {
        0x85 => '…',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0x80..0xA0 => char::REPLACEMENT_CHARACTER,
        _ => char::from(*byte),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let units: Vec<u16> = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
    String::from_utf16(&units)
        .map_err(|_| ReadError::at(1, "the file starts as UTF-16 but is damaged; save it as UTF-8"))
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
