//! How a verb works through several objects: when it goes on after an error, and in what order it reports them.

use super::{call::Call, failure::Fail};
use crate::api::{Json, Kind};

/// The objects that a command names, with an error in place of each that could not be fetched.
pub struct Batch<T = (Kind, Json)> {
    pub entries: Vec<Result<T, Fail>>,
    /// Errors in reading the files of `-f`. kubectl reports them last, as one aggregate.
    pub file_errors: Vec<Fail>,
}

impl<T> Batch<T> {
    pub fn new() -> Self {
        Batch { entries: Vec::new(), file_errors: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.file_errors.is_empty()
    }

    pub fn ignore_not_found(&mut self) {
        let before = self.entries.len();
        self.entries.retain(|entry| !entry.as_ref().is_err_and(Fail::is_not_found));
        self.file_errors.retain(|failure| !failure.is_not_found());
        if self.entries.len() < before && !self.file_errors.is_empty() {
            // kubectl filters after it has aggregated, so what is left is still worded as one of several.
            self.file_errors = vec![Fail::Aggregate(std::mem::take(&mut self.file_errors))];
        }
    }

    /// For a verb that takes one object at a time.
    pub fn in_order(mut self) -> Vec<Result<T, Fail>> {
        if !self.file_errors.is_empty() {
            self.entries.push(Err(Fail::Aggregate(self.file_errors)));
        }
        self.entries
    }

    /// For a verb that gathers its objects first: those that exist, and one error for all the others.
    pub fn gather(self) -> (Vec<T>, Option<Fail>) {
        let mut objects = Vec::new();
        let mut failures = Vec::new();
        for entry in self.in_order() {
            match entry {
                Ok(object) => objects.push(object),
                Err(failure) => failures.push(failure),
            }
        }
        (objects, Fail::combine(failures))
    }

    /// For a verb that does nothing unless it has every object.
    pub fn require_all(self) -> Result<Vec<T>, Fail> {
        match self.gather() {
            (objects, None) => Ok(objects),
            (_, Some(failure)) => Err(failure),
        }
    }
}

impl Call<'_, '_> {
    /// Notes one object's failure, so that the command goes on with the next. Only a limit stops it.
    pub fn continue_on_error(&mut self, result: Result<(), Fail>) -> Result<(), Fail> {
        match result {
            Err(Fail::Limit(_)) => return result,
            Err(failure) => self.io.failures.push(failure),
            Ok(()) => {}
        }
        Ok(())
    }

    /// Acts on one object after another. Missing objects and refusals are reported in the order of the objects.
    pub fn visit(
        &mut self,
        batch: Batch,
        mut act: impl FnMut(&mut Self, Kind, Json) -> Result<(), Fail>,
    ) -> Result<(), Fail> {
        for entry in batch.in_order() {
            let result = entry.and_then(|(kind, tree)| {
                let live = self.reload(&kind, tree)?;
                act(self, kind, live)
            });
            self.continue_on_error(result)?;
        }
        Ok(())
    }

    /// Like `visit`, but the missing objects are reported first, as one error.
    pub fn gather_and_visit(
        &mut self,
        batch: Batch,
        act: impl FnMut(&mut Self, Kind, Json) -> Result<(), Fail>,
    ) -> Result<(), Fail> {
        let (objects, missing) = batch.gather();
        self.io.failures.extend(missing);
        self.visit(Batch { entries: objects.into_iter().map(Ok).collect(), file_errors: Vec::new() }, act)?;
        match std::mem::take(&mut self.io.failures) {
            failures if failures.is_empty() => Ok(()),
            failures => Err(Fail::Aggregate(failures)),
        }
    }
}
