//! Work on several threads, with the results taken in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::{iter, thread};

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

    let work = &work;
    let stopped = &AtomicBool::new(false);
    thread::scope(|scope| {
        // Each thread takes every `jobs`-th item, so reading the lanes in turn keeps the order.
        let mut lanes = Vec::new();
        for first in 0..jobs {
            let (sender, lane) = mpsc::sync_channel(LOOKAHEAD);
            lanes.push(lane);
            scope.spawn(move || {
                for item in items[first..].iter().step_by(jobs) {
                    let done = work(item, &|| stopped.load(Ordering::Relaxed));
                    if sender.send(done).is_err() {
                        break;
                    }
                }
            });
        }

        let results = lanes.iter().cycle().map_while(|lane| lane.recv().ok());
        let flow = items.iter().zip(results).try_for_each(|(item, done)| take(item, done));
        stopped.store(true, Ordering::Relaxed);
        flow
    })
}

/// The result of `work` on each item.
pub fn map<'a, Item: Sync, Done: Send>(
    items: &'a [Item],
    jobs: usize,
    work: impl Fn(&'a Item) -> Done + Sync,
) -> Vec<Done> {
    let slots: Vec<Mutex<Option<Done>>> = items.iter().map(|_| Mutex::default()).collect();
    share_out(items.len(), jobs, &|at| {
        let done = work(&items[at]);
        *slots[at].lock().unwrap_or_else(PoisonError::into_inner) = Some(done);
    });
    slots.into_iter().filter_map(|slot| slot.into_inner().ok()?).collect()
}

/// Calls `work` with each number below `count`. Whichever thread is free takes the next.
fn share_out(count: usize, jobs: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&at| at < count).for_each(work);
    };
    thread::scope(|scope| {
        for _ in 1..jobs.min(count) {
            scope.spawn(take_turns);
        }
        take_turns();
    });
}

pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Asked every tick while the judge waits: is the result no longer wanted?
pub type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);
