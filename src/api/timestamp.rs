//! Timestamps as objects carry them. Nothing here reads a clock.

use std::time::{Duration, UNIX_EPOCH};

use super::Json;

/// A span, or a moment counted from the Unix epoch. Kubernetes stores whole seconds, and so does the engine.
pub type Seconds = i64;

/// The last moment that RFC 3339 can write.
pub const END_OF_TIME: Seconds = 253_402_300_799;

pub fn write(moment: Seconds) -> String {
    let since_epoch = Duration::from_secs(moment.clamp(0, END_OF_TIME).unsigned_abs());
    humantime::format_rfc3339_seconds(UNIX_EPOCH + since_epoch).to_string()
}

pub fn read(stamp: &Json) -> Option<Seconds> {
    let moment = humantime::parse_rfc3339(stamp.str()).ok()?;
    moment.duration_since(UNIX_EPOCH).ok()?.as_secs().try_into().ok()
}
