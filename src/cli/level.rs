//! `lunch-rush level check` and `lunch-rush level play`.

use std::sync::Arc;

use super::error::Error;
use crate::service::{Level, check, story};

/// Plays a level's solutions and wrong attempts under each of its seeds, and gives what does not hold.
pub fn check_level(text: &str) -> Vec<Error> {
    check::problems(text).into_iter().map(Error).collect()
}

/// The story of the hour that a player's script gives. Without a script, the scores of the level's own attempts.
pub fn play_level(text: &str, script: Option<&str>, seed: Option<u32>) -> Result<String, Error> {
    let level = Arc::new(Level::read(text).map_err(Error)?);
    let seeds = seed.map_or_else(|| level.seeds.clone(), |seed| vec![seed]);
    let report = match script {
        Some(script) => story::story(&level, seeds[0], script),
        None => story::scores(&level, &seeds),
    };
    report.map(|report| format!("{report}\n")).map_err(Error)
}
