//! Our own JSON formats, each of which has its version in the field `format`.

use crate::api::Json;

/// Stored text that this version must neither use nor overwrite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    Newer,
    Damaged,
}

/// The tree of a text whose `format` is `known`.
pub fn read_versioned(text: &str, known: i64) -> Result<Json, Unusable> {
    let tree = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| Unusable::Damaged)?;
    check_version(&tree, known)?;
    Ok(tree)
}

pub fn check_version(tree: &Json, known: i64) -> Result<(), Unusable> {
    match tree["format"].int() {
        Some(format) if format == known => Ok(()),
        Some(format) if format > known => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}
