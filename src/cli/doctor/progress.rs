//! Lines that say how far a long run is.

use std::pin::pin;

use crate::{task, text::Message};

/// A smaller input is done before anybody could read a line.
const MIN_BYTES: usize = 8 << 20;

pub struct ProgressLines {
    print: Option<fn(&str)>,
    last: Message,
}

impl ProgressLines {
    pub fn new(print: Option<fn(&str)>, bytes: usize) -> ProgressLines {
        ProgressLines { print: if bytes >= MIN_BYTES { print } else { None }, last: Message::default() }
    }

    /// Does the work, and shows a line at every 20 percent, which is few enough for a log.
    pub fn follow<T>(&mut self, line: fn(u8) -> Message, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        loop {
            match task::advance(work.as_mut()) {
                Ok(result) => return result,
                Err(Some(done)) => self.show(line((done * 5.0) as u8 * 20)),
                Err(None) => {}
            }
        }
    }

    pub fn show(&mut self, line: Message) {
        if let Some(print) = self.print
            && line != self.last
        {
            print(&super::printable(&line.to_string()));
            self.last = line;
        }
    }
}

impl Drop for ProgressLines {
    fn drop(&mut self) {
        self.show(Message::default());
    }
}
