//! Work on several threads, with the results taken in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

/// How many results a thread may hold ready, which bounds the memory.
const LOOKAHEAD: usize = 4;

/// Gives `take` the result of `work` on each item, in order, until it breaks. Work that is under
/// way by then learns of it through its second argument.
pub fn in_order<'a, Item: Sync, Done: Send, Stop>(
    items: &'a [Item],
    jobs: usize,
    work: impl Fn(&'a Item, Cancelled) -> Done + Sync,
    mut take: impl FnMut(&'a Item, Done) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let jobs = jobs.min(items.len());
    if jobs <= 1 {
        return items.iter().try_for_each(|item| take(item, work(item, &|| false)));
    }
    let (work, stopped) = (&work, &AtomicBool::new(false));
    thread::scope(|scope| {
        let start_lane = |first| {
            let (sender, results) = mpsc::sync_channel(LOOKAHEAD);
            let is_stopped = || stopped.load(Ordering::Relaxed);
            let mut lane = items[first..].iter().step_by(jobs);
            scope.spawn(move || lane.all(|item| sender.send(work(item, &is_stopped)).is_ok()));
            results
        };
        let lanes: Vec<_> = (0..jobs).map(start_lane).collect();
        let results = lanes.iter().cycle().map_while(|lane| lane.recv().ok());
        let flow = items.iter().zip(results).try_for_each(|(item, done)| take(item, done));
        stopped.store(true, Ordering::Relaxed);
        flow
    })
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Asked every tick while the judge waits: is the result no longer wanted?
pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);
