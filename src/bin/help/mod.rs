//! What `--help` prints.

pub const OVERVIEW: &str = include_str!("overview.txt");

/// The page of the command that the words start with, or else the overview.
pub fn page(words: &[String]) -> &'static str {
    match words.first().map(String::as_str) {
        Some("explain") => include_str!("explain.txt"),
        Some("run") => include_str!("run.txt"),
        Some("doctor") => include_str!("doctor.txt"),
        Some("lesson") => include_str!("lesson.txt"),
        _ => OVERVIEW,
    }
}
