//! What a lesson may hold and cost, since it may come from anybody. `docs/limits.md` lists the limits.

use std::future::poll_fn;

use crate::{
    api::Json,
    manifest::{ReadError, Written},
    task::{BoxFuture, budget},
};

pub const MAX_LESSON_BYTES: usize = 2 << 20;
const MAX_VALUES: usize = 20_000;
const MAX_ENTRIES: usize = 100;
const MAX_TEXT_LENGTH: usize = 20_000;
/// The fields that hold no words to show.
const LONG_FIELDS: [&str; 5] = ["state", "files", "script", "setup", "solution"];

/// For setting up one part, or judging one answer.
pub(in crate::course) const WORK_AT_ONCE: u64 = 1_000_000;
/// The heaviest lesson of the course needs a twentieth of it.
pub(in crate::course) const WORK_OF_A_CHECK: u64 = 4_500_000;

/// Runs a job of the player. It fails if it takes too much work.
pub(in crate::course) fn bounded<T>(job: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    cut_off(|| unless_spent(job()))
}

pub(in crate::course) fn unless_spent<T>(result: Result<T, String>) -> Result<T, String> {
    if budget::is_spent() { Err(budget::SPENT.into()) } else { result }
}

/// Runs a job that cannot fail. Past the limit no command works and no check holds.
pub(in crate::course) fn cut_off<T>(job: impl FnOnce() -> T) -> T {
    budget::within(WORK_AT_ONCE, job).0
}

/// Long work within a ration. It is in force only while a piece runs, since the page does other work in between.
pub(in crate::course) fn rationed<T>(mut left: u64, mut job: BoxFuture<'_, T>) -> impl Future<Output = T> {
    poll_fn(move |context| {
        let piece;
        (piece, left) = budget::within(left, || job.as_mut().poll(context));
        piece
    })
}

/// Reads the text, and holds it to the limits with its aliases expanded.
pub(in crate::course) fn read(text: &str) -> Result<Written, ReadError> {
    let refusal = |line, problem| ReadError { line, problem, hint: None };
    if text.len() > MAX_LESSON_BYTES {
        return Err(refusal(None, format!("this is over the limit of {} MiB for a lesson", MAX_LESSON_BYTES >> 20)));
    }
    let written = Written::read(text)?;
    match Tally::default().add(&written.tree, MAX_TEXT_LENGTH) {
        Ok(()) => Ok(written),
        Err((path, problem)) => Err(refusal(Some(written.places.line_of(path.trim_start_matches('.'))), problem)),
    }
}

#[derive(Default)]
struct Tally {
    values: usize,
    bytes: usize,
}

impl Tally {
    /// An error has the path from here, and the problem.
    fn add(&mut self, tree: &Json, longest: usize) -> Result<(), (String, String)> {
        self.values += 1;
        self.bytes += tree.str().len() + tree.entries().iter().map(|(key, _)| key.len()).sum::<usize>();
        let limits = [
            (self.values, MAX_VALUES, "values in a lesson"),
            (self.bytes, MAX_LESSON_BYTES, "bytes in a lesson"),
            (tree.items().len() + tree.entries().len(), MAX_ENTRIES, "entries in one place"),
            (tree.str().len(), longest, "bytes in one text"),
        ];
        if let Some((_, most, what)) = limits.iter().find(|(count, most, _)| count > most) {
            return Err((String::new(), format!("this is over the limit of {most} {what}")));
        }
        for (index, item) in tree.items().iter().enumerate() {
            self.add(item, longest).map_err(|(path, problem)| (format!("[{index}]{path}"), problem))?;
        }
        for (key, value) in tree.entries() {
            // A scene may be called `script` too, so only a text or a map of texts is let off.
            let is_flat =
                value.entries().iter().all(|(_, inner)| matches!(inner, Json::Str(_))) && value.items().is_empty();
            let longest = if is_flat && LONG_FIELDS.contains(&&**key) { MAX_LESSON_BYTES } else { longest };
            self.add(value, longest).map_err(|(path, problem)| (format!(".{key}{path}"), problem))?;
        }
        Ok(())
    }
}
