//! Text as characters that an address can hold: zlib, then base64 for URLs.
//!
//! Every stream starts with the same primer, a typical scene, which the link leaves out. The text then only refers
//! back to the field names that all scenes share, so that a small scene fits a QR code.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params},
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};

use super::Fault;

/// Part of version 1: with any other byte in it, no link that was ever sent would open.
const PRIMER: &[u8] = include_bytes!("primer-1.txt");
const ZLIB_HEADER: [u8; 2] = [0x78, 0xda];

pub fn pack(text: &str) -> String {
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, 15, 0)));
    let mut bytes = Vec::new();
    for (input, flush) in [(PRIMER, TDEFLFlush::Sync), (text.as_bytes(), TDEFLFlush::Finish)] {
        // This drops the primer's output, so that only the text's remains.
        bytes.clear();
        compress_to_output(&mut compressor, input, flush, |output| {
            bytes.extend_from_slice(output);
            true
        });
    }
    URL_SAFE_NO_PAD.encode(bytes)
}

/// `max_bytes` limits the unpacked text.
pub fn unpack(data: &str, max_bytes: usize) -> Result<String, Fault> {
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| Fault::Damaged)?;
    // The primer goes back in as a stored block: a zero, its length, and that length's complement.
    let length = PRIMER.len() as u16;
    let stream = [&ZLIB_HEADER[..], &[0], &length.to_le_bytes(), &(!length).to_le_bytes(), PRIMER, &bytes].concat();
    let mut text = decompress_to_vec_zlib_with_limit(&stream, PRIMER.len() + max_bytes)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { Fault::TooLarge } else { Fault::Damaged })?;
    text.drain(..PRIMER.len());
    String::from_utf8(text).map_err(|_| Fault::Damaged)
}
