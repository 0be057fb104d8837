//! How long threads have run, and how long they have waited for a core. Only Linux tells the wait.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::time::Duration;

use super::platform::processor_time;

/// Where the wait is unknown, it is taken to be at most this many times the work. A call that
/// sleeps does no work, so it still runs out of time.
const MOST_WAIT_FOR_WORK: u32 = 9;

#[derive(Clone, Copy, Default)]
pub struct ThreadTimes {
    pub running: Duration,
    pub waiting: Duration,
}

/// Each thread of a process and of its children, by id. Outside Linux, the process counts as one.
pub fn thread_times(process: u32) -> Vec<(u32, ThreadTimes)> {
    let mut threads = Vec::new();
    add_threads(process, &mut threads);
    if threads.is_empty()
        && let Some(running) = processor_time(process)
    {
        threads.push((process, ThreadTimes { running, waiting: running * MOST_WAIT_FOR_WORK }));
    }
    threads
}

fn add_threads(process: u32, threads: &mut Vec<(u32, ThreadTimes)>) {
    if !cfg!(target_os = "linux") {
        return;
    }
    for task in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
        let read = |file| fs::read_to_string(task.path().join(file)).unwrap_or_default();
        let id = task.file_name().to_str().and_then(|name| name.parse().ok());
        threads.extend(id.zip(parse(&read("schedstat"))));
        for child in read("children").split_whitespace().flat_map(str::parse) {
            add_threads(child, threads);
        }
    }
}

fn parse(schedstat: &str) -> Option<ThreadTimes> {
    let mut times = schedstat.split(' ').flat_map(str::parse).map(Duration::from_nanos);
    Some(ThreadTimes { running: times.next()?, waiting: times.next()? })
}

/// The judge looks only every few milliseconds. A thread that reads its own wait gets it exactly.
pub struct OwnWaits(Option<File>);

impl OwnWaits {
    pub fn of_this_thread() -> Self {
        let open = || File::open("/proc/thread-self/schedstat").ok();
        Self(cfg!(target_os = "linux").then(open).flatten())
    }

    /// Zero where the system does not tell.
    pub fn total(&self) -> Duration {
        let read = |mut file: &File| {
            let mut line = [0; 64];
            let length = file.rewind().and_then(|()| file.read(&mut line)).ok()?;
            parse(str::from_utf8(&line[..length]).ok()?)
        };
        self.0.as_ref().and_then(read).unwrap_or_default().waiting
    }
}
