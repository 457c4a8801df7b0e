//! Lines that say how far a long run is.

/// A smaller input is done before anybody could read a line.
const LEAST_BYTES: usize = 8 << 20;

pub struct Progress {
    show: Option<fn(&str)>,
    last: String,
}

impl Progress {
    pub fn new(show: Option<fn(&str)>, bytes: usize) -> Progress {
        Progress { show: show.filter(|_| bytes >= LEAST_BYTES), last: String::new() }
    }

    /// In steps that are few enough for a log.
    pub fn share(&mut self, doing: &str, done: f64) {
        self.tell(format!("{doing}: {}%", (done * 5.0) as u8 * 20));
    }

    pub fn tell(&mut self, line: String) {
        if let Some(show) = self.show.filter(|_| line != self.last) {
            show(&super::printable(&line));
            self.last = line;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.tell(String::new());
    }
}
