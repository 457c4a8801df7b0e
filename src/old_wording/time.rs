//! Times and lengths of time, as people say them.

use crate::{
    api::{Seconds, timestamp},
    cluster::OPENING_TIME,
};

const DAY: Seconds = 86_400;

/// `12:00:20`, `day 2 08:15:00`, or with its date for a cluster that was opened at some other time.
pub fn clock(time: Seconds) -> String {
    let stamp = timestamp::write(time);
    let (date, hour) = stamp.trim_end_matches('Z').split_once('T').unwrap_or_default();
    match time.div_euclid(DAY) - OPENING_TIME / DAY {
        0 => hour.into(),
        days @ 1..30 => format!("day {} {hour}", days + 1),
        _ => format!("{date} {hour}"),
    }
}

/// `20 s`, `350 s`, `12 min 30 s`, `2 h`. Tolerations are written in seconds, so short times stay in seconds.
pub fn duration(seconds: Seconds) -> String {
    let (large, small) = match seconds {
        ..600 => return format!("{seconds} s"),
        600..7200 => ((seconds / 60, "min"), (seconds % 60, "s")),
        _ => ((seconds / 3600, "h"), (seconds % 3600 / 60, "min")),
    };
    match small {
        (0, _) => format!("{} {}", large.0, large.1),
        _ => format!("{} {} {} {}", large.0, large.1, small.0, small.1),
    }
}
