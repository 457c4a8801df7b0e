//! Times and lengths of time, as people say them.

use crate::{
    api::{Seconds, timestamp},
    cluster::START_TIME,
    text::{Message, msg},
};

const DAY: Seconds = 86_400;

/// `12:00:20`, `day 2 08:15:00`, or with its date for a cluster that was opened at some other time.
pub fn clock(time: Seconds) -> Message {
    let stamp = timestamp::write(time);
    let (date, hour) = stamp.trim_end_matches('Z').split_once('T').unwrap_or_default();
    match time.div_euclid(DAY) - START_TIME / DAY {
        0 => Message::verbatim(hour),
        days @ 1..30 => msg!("clock-day", day = days + 1, time = hour),
        _ => Message::verbatim(format!("{date} {hour}")),
    }
}

/// `20 s`, `350 s`, `12 min 30 s`, `2 h`. Tolerations are written in seconds, so short times stay in seconds.
pub fn duration(seconds: Seconds) -> Message {
    match seconds {
        ..600 => msg!("duration-seconds", seconds),
        600..7200 if seconds % 60 == 0 => msg!("duration-minutes", minutes = seconds / 60),
        600..7200 => msg!("duration-minutes-seconds", minutes = seconds / 60, seconds = seconds % 60),
        _ if seconds % 3600 < 60 => msg!("duration-hours", hours = seconds / 3600),
        _ => msg!("duration-hours-minutes", hours = seconds / 3600, minutes = seconds % 3600 / 60),
    }
}
