//! Text as characters that an address can hold: zlib, then base64 for URLs.
//!
//! Every stream starts with the same primer, a typical scene, which the link leaves out. The text then only refers
//! back to the field names that all scenes share, so that a small scene fits a QR code.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params},
    inflate::{
        TINFLStatus,
        core::{
            DecompressorOxide, decompress,
            inflate_flags::{TINFL_FLAG_PARSE_ZLIB_HEADER, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF},
        },
    },
};

use super::Fault;
use crate::task;

/// Part of version 1: with any other byte in it, no link that was ever sent would open.
const PRIMER: &[u8] = include_bytes!("primer-1.txt");
const ZLIB_HEADER: [u8; 2] = [0x78, 0xda];
/// How much text is packed or unpacked between two pauses.
const PIECE_BYTES: usize = 1 << 16;

pub async fn pack(text: &str) -> String {
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(9, 15, 0)));
    // The primer's output is dropped, so that only the text's remains.
    compress_to_output(&mut compressor, PRIMER, TDEFLFlush::Sync, |_| true);
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    loop {
        let (piece, after) = rest.split_at(rest.len().min(PIECE_BYTES));
        let flush = if after.is_empty() { TDEFLFlush::Finish } else { TDEFLFlush::None };
        compress_to_output(&mut compressor, piece, flush, |output| {
            bytes.extend_from_slice(output);
            true
        });
        if after.is_empty() {
            return URL_SAFE_NO_PAD.encode(bytes);
        }
        rest = after;
        task::yield_now().await;
    }
}

/// `max_bytes` limits the unpacked text.
pub async fn unpack(data: &str, max_bytes: usize) -> Result<String, Fault> {
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| Fault::Damaged)?;
    // The primer goes back in as a stored block: a zero, its length, and that length's complement.
    let length = PRIMER.len() as u16;
    let stream = [&ZLIB_HEADER[..], &[0], &length.to_le_bytes(), &(!length).to_le_bytes(), PRIMER, &bytes].concat();
    let mut text = inflate(&stream, PRIMER.len() + max_bytes).await?;
    text.drain(..PRIMER.len());
    String::from_utf8(text).map_err(|_| Fault::Damaged)
}

async fn inflate(mut stream: &[u8], max_bytes: usize) -> Result<Vec<u8>, Fault> {
    let flags = TINFL_FLAG_PARSE_ZLIB_HEADER | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let mut decompressor = Box::<DecompressorOxide>::default();
    let mut bytes = Vec::new();
    loop {
        let done = bytes.len();
        bytes.resize(max_bytes.min(done + PIECE_BYTES), 0);
        let (status, read, written) = decompress(&mut decompressor, stream, &mut bytes, done, flags);
        let is_at_limit = bytes.len() == max_bytes;
        bytes.truncate(done + written);
        stream = stream.get(read..).ok_or(Fault::Damaged)?;
        match status {
            TINFLStatus::Done => return Ok(bytes),
            TINFLStatus::HasMoreOutput if is_at_limit => return Err(Fault::TooLarge),
            TINFLStatus::HasMoreOutput => task::yield_now().await,
            _ => return Err(Fault::Damaged),
        }
    }
}
