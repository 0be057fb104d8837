//! A solution's process. Calls run on a thread with a large stack, while the main thread reads
//! inputs and so notices at once when the judge is gone.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{env, mem, process, thread};

use super::system::OwnWaits;
use super::{STACK_SIZE, frame, system};

const PANIC_TEXT_LIMIT: usize = 64 << 10;

/// Every panic of the current call, since the first may be on a thread that the solution joins.
static PANICS: Mutex<String> = Mutex::new(String::new());

type Handler<'a> = &'a (dyn Fn(&mut Call) + Sync);

pub struct Call {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    replies: BufWriter<File>,
    waits: OwnWaits,
    /// When, and how long this thread had waited for a core by then.
    started: Option<(Instant, Duration)>,
    is_last: bool,
}

impl Call {
    pub fn start(&mut self) {
        // The encoded copy of a large input is the judge's doing, not the solution's.
        if mem::take(&mut self.input).len() > 1 << 18 {
            system::forget_peak_memory();
        }
        self.send(frame::STARTED, &[], true);
        self.started = Some((Instant::now(), self.waits.total()));
    }

    pub fn stop(&mut self) {
        let Some((started, waited_before)) = self.started.take() else { return };
        let waited = self.waits.total().saturating_sub(waited_before).as_nanos();
        let nanoseconds = started.elapsed().as_nanos();
        let peak = self.is_last.then(|| system::peak_memory(process::id())).flatten();
        let figures = [nanoseconds as u64, peak.unwrap_or(0), waited as u64].map(u64::to_le_bytes);
        self.send(frame::STOPPED, figures.as_flattened(), self.is_last);
    }

    fn send(&mut self, tag: u8, payload: &[u8], at_once: bool) {
        let sent = frame::write(&mut self.replies, tag, payload);
        if sent.is_err() || at_once && self.replies.flush().is_err() {
            system::end_own_group();
        }
    }
}

pub fn serve(types: &[&str], handler: Handler) {
    if env::args_os().any(|argument| argument == "--types") {
        return println!("{}", types.join("\n"));
    }
    let (requests, replies) = system::take_channels().expect("the judge's channels are open");
    system::before_abort(flush_prints).expect("a thread can be started");
    panic::set_hook(Box::new(record_panic));

    let mut requests = BufReader::new(requests);
    thread::scope(|scope| {
        while let Some(batch) = read_batch(&mut requests) {
            let builder = thread::Builder::new().name("solution".into()).stack_size(STACK_SIZE);
            let started = replies.try_clone().and_then(|replies| {
                builder.spawn_scoped(scope, move || answer_all(batch, replies, handler))
            });
            if let Err(error) = started {
                eprintln!("{error}");
                break;
            }
        }

        // Flushing can wait for ever on a lock that the solution holds, so it gets only a moment.
        let _ = thread::Builder::new().spawn(flush_prints);
        thread::sleep(Duration::from_millis(20));
        system::end_own_group()
    })
}

fn read_batch(requests: &mut BufReader<File>) -> Option<Vec<Vec<u8>>> {
    let mut batch = Vec::new();
    loop {
        let (tag, input) = frame::read(requests)?;
        batch.push(input);
        if tag == frame::LAST_INPUT {
            return Some(batch);
        }
    }
}

fn answer_all(batch: Vec<Vec<u8>>, replies: File, handler: Handler) {
    let replies = BufWriter::new(replies);
    let count = batch.len();
    let waits = OwnWaits::of_this_thread();
    let mut call =
        Call { input: vec![], answer: vec![], replies, waits, started: None, is_last: false };

    for (index, input) in batch.into_iter().enumerate() {
        call.input = input;
        call.is_last = index + 1 == count;
        let ended = panic::catch_unwind(AssertUnwindSafe(|| handler(&mut call)));
        call.stop();
        flush_prints();

        let panics = PANICS.lock().map(|mut text| mem::take(&mut *text)).unwrap_or_default();
        let answer = mem::take(&mut call.answer);
        match ended {
            Ok(()) => call.send(frame::ANSWER, &answer, call.is_last),
            Err(_) => call.send(frame::PANIC, panics.as_bytes(), call.is_last),
        }
    }
}

fn record_panic(panic: &PanicHookInfo) {
    if let Ok(mut text) = PANICS.lock()
        && text.len() < PANIC_TEXT_LIMIT
    {
        text.extend(panic.to_string().chars().take(PANIC_TEXT_LIMIT).chain(['\n']));
        if env::args_os().any(|argument| argument == "--trace") {
            *text += &Backtrace::force_capture().to_string();
        }
    }
}

/// `print!` holds back a line until it ends.
fn flush_prints() {
    let _ = io::stdout().flush();
}
