//! How long a call has had to wait for a core. That is the machine's doing, so it is not charged.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::base::parallel;
use crate::driver::system::{self, ThreadTimes};

#[derive(Default)]
pub struct Waits {
    first_look: Option<Instant>,
    /// Each thread's times at the first look and at the latest. One that has ended keeps its last.
    threads: HashMap<u32, (ThreadTimes, ThreadTimes)>,
    pub excused: Duration,
}

impl Waits {
    pub fn has_looked(&self) -> bool {
        self.first_look.is_some()
    }

    /// The part of it that fell within a call of this length. The news of a call's end may come only
    /// with its answer, and encoding that has waits of its own.
    pub fn excused_within(&self, call: Duration) -> Duration {
        let watched = self.first_look.map_or(Duration::ZERO, |first| first.elapsed());
        if watched <= call {
            self.excused
        } else {
            self.excused.mul_f64(call.div_duration_f64(watched))
        }
    }

    pub fn look(&mut self, process: u32) {
        for (id, now) in system::thread_times(process) {
            let first = if self.has_looked() { ThreadTimes::default() } else { now };
            self.threads.entry(id).or_insert((first, now)).1 = now;
        }
        let elapsed = self.first_look.get_or_insert_with(Instant::now).elapsed();

        let times = || self.threads.values();
        let waits = times().map(|(first, last)| last.waiting.saturating_sub(first.waiting));
        let work = times().map(|(first, last)| last.running.saturating_sub(first.running));
        // Its own threads may be what it waited for. An idle machine would have taken this long:
        let shared_out = work.clone().sum::<Duration>() / parallel::cores() as u32;
        let least = work.fold(shared_out, Duration::max);
        self.excused = waits.max().unwrap_or_default().min(elapsed.saturating_sub(least));
    }
}
