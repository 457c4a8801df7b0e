//! Aligned columns, and times as kubectl words them.

use crate::api::Seconds;

/// Past these limits a cell is not aligned. Otherwise one very long value would pad every line around it.
const MAX_COLUMN_WIDTH: usize = 1100;
const MAX_COLUMNS: usize = 100;

/// Aligns tab-separated cells as Go's tabwriter does: a column runs over the neighbouring lines that have it.
pub fn align(text: &str, padding: usize, min_width: usize) -> String {
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.splitn(MAX_COLUMNS, '\t').collect()).collect();
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let is_padded = |row: &Vec<&str>| column + 1 < row.len();
        let mut start = 0;
        for block in rows.chunk_by(|a, b| is_padded(a) == is_padded(b)) {
            let cells = || block.iter().map(|row| row.get(column).copied().unwrap_or(""));
            let widest = cells().map(|cell| cell.chars().count()).max().unwrap_or(0).min(MAX_COLUMN_WIDTH);
            for (line, cell) in lines[start..].iter_mut().zip(cells()) {
                *line += cell;
                if is_padded(&block[0]) {
                    let width = (widest + padding).max(min_width);
                    let spaces = width.saturating_sub(cell.chars().count()).max(padding);
                    line.extend(std::iter::repeat_n(' ', spaces));
                }
            }
            start += block.len();
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The AGE column: `45s`, `4m28s`, `3h5m`, `12d`.
pub fn age(seconds: Seconds) -> String {
    let seconds = seconds.max(0);
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let two = |big: Seconds, unit: char, small: Seconds, next: char| {
        if small == 0 { format!("{big}{unit}") } else { format!("{big}{unit}{small}{next}") }
    };
    match (minutes, hours, days) {
        (..2, ..) => format!("{seconds}s"),
        (..10, ..) => two(minutes, 'm', seconds % 60, 's'),
        (..180, ..) => format!("{minutes}m"),
        (_, ..8, _) => two(hours, 'h', minutes % 60, 'm'),
        (_, ..48, _) => format!("{hours}h"),
        (.., ..8) => two(days, 'd', hours % 24, 'h'),
        (.., ..730) => format!("{days}d"),
        (.., ..2920) => two(days / 365, 'y', days % 365, 'd'),
        _ => format!("{}y", days / 365),
    }
}

/// As Go prints a duration: `1m30s`.
pub fn go_duration(seconds: Seconds) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => format!("{seconds}s"),
        (0, minutes, seconds) => format!("{minutes}m{seconds}s"),
        (hours, minutes, seconds) => format!("{hours}h{minutes}m{seconds}s"),
    }
}
