//! Lines that say how far a long run is.

use std::pin::pin;

use crate::task;

/// A smaller input is done before anybody could read a line.
const MIN_BYTES: usize = 8 << 20;

pub struct ProgressLines {
    show: Option<fn(&str)>,
    last: String,
}

impl ProgressLines {
    pub fn new(show: Option<fn(&str)>, bytes: usize) -> ProgressLines {
        ProgressLines { show: show.filter(|_| bytes >= MIN_BYTES), last: String::new() }
    }

    /// Does the work, and tells of it in steps that are few enough for a log.
    pub fn follow<T>(&mut self, doing: &str, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            match task::advance(work.as_mut()) {
                Ok(result) => return result,
                Err(Some(done)) => self.tell(format!("{doing}: {}%", (done * 5.0) as u8 * 20)),
                Err(None) => {}
            }
        }
    }

    pub fn tell(&mut self, line: String) {
        if let Some(show) = self.show.filter(|_| line != self.last) {
            show(&super::printable(&line));
            self.last = line;
        }
    }
}

impl Drop for ProgressLines {
    fn drop(&mut self) {
        self.tell(String::new());
    }
}
