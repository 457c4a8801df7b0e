//! How many diners come at each tick, and how many replicas each workload wants.

use super::{
    level::{Guest, Level, Menu},
    rules::{DINERS_PER_POD_MINUTE, PATIENCE_MINUTES, TICK_SECONDS, TICKS, TICKS_PER_MINUTE},
};
use crate::api::Seconds;

impl Level {
    /// All the diners of the hour.
    pub fn diners(&self) -> u32 {
        self.menus.iter().map(|menu| menu.arrived_by(TICKS)).sum()
    }

    /// How many diners may leave hungry.
    pub fn error_budget(&self) -> u32 {
        self.diners() * (100 - self.serve) / 100
    }
}

impl Menu {
    /// Diners a minute at this tick, times `TICKS`. The crowd changes evenly between its listed values.
    fn scaled_rate(&self, tick: u32) -> u32 {
        let position = tick.min(TICKS) * (self.crowd.len() as u32).saturating_sub(1);
        let (index, part) = ((position / TICKS) as usize, position % TICKS);
        let at = |index: usize| self.crowd.get(index).copied().unwrap_or(0);
        at(index) * (TICKS - part) + at(index + 1) * part
    }

    /// How many diners have come in this many ticks.
    fn arrived_by(&self, ticks: u32) -> u32 {
        (0..ticks).map(|tick| self.scaled_rate(tick)).sum::<u32>() / (TICKS * TICKS_PER_MINUTE)
    }

    /// The diners that come during this tick. `owed` carries the fraction of a diner to the next.
    pub(super) fn arrivals(&self, tick: u32, owed: &mut u32) -> u32 {
        *owed += self.scaled_rate(tick);
        let whole = *owed / (TICKS * TICKS_PER_MINUTE);
        *owed %= TICKS * TICKS_PER_MINUTE;
        whole
    }

    /// The replicas that the crowd needs. Pods are ordered early enough to be Ready, and stay until the queue is gone.
    pub fn replicas_at(&self, tick: u32) -> u32 {
        let lead = (Seconds::from(self.warmup) / TICK_SECONDS) as u32 + 1;
        let from = tick.saturating_sub(PATIENCE_MINUTES * TICKS_PER_MINUTE);
        let peak = (from..=tick + lead).map(|tick| self.scaled_rate(tick)).max().unwrap_or(0);
        peak.div_ceil(TICKS * DINERS_PER_POD_MINUTE).max(1)
    }

    pub fn peak_replicas(&self) -> u32 {
        self.crowd.iter().max().map_or(1, |peak| peak.div_ceil(DINERS_PER_POD_MINUTE).max(1))
    }
}

impl Guest {
    pub fn replicas_at(&self, tick: u32) -> u32 {
        let index = tick.min(TICKS - 1) as usize * self.replicas.len() / TICKS as usize;
        self.replicas.get(index).copied().unwrap_or(0)
    }
}
