//! A call is charged for its work and its sleep, and not for waiting for a core.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::Child;

use pretty_assertions::assert_eq;

use crate::support::{JUDGE, Run, Space, body};

/// Uses `n` milliseconds of a processor, however long that takes.
const WORK: &str = "fn work(n: i32) -> i32 {
    unsafe extern \"C\" { fn clock() -> i64; }
    let start = unsafe { clock() };
    while unsafe { clock() } - start < 1000 * i64::from(n) {}
    n
}";
const CASES: &str = "time_limit_ms = 400\n[[case]]\nn = 120\nresult = 120\n";

struct Spinner(Child);

impl Drop for Spinner {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs taskset, and keeps a core busy; CI runs it"]
fn work_passes_beside_six_busy_programs_on_any_thread() {
    let space = Space::new();
    space.add("own", body("work(n)") + WORK, CASES);
    space.add("other", body("std::thread::spawn(move || work(n)).join().unwrap()") + WORK, CASES);
    space.run(&[]).exits(0);

    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.split_once("Cpus_allowed_list:").unwrap().1.trim_start();
    let core = cores.split(|it: char| !it.is_ascii_digit()).next().unwrap();
    let spin = ["-c", core, "sh", "-c", "while :; do :; done"];
    let _spinners = [(); 6].map(|()| Spinner(space.program("taskset").args(spin).spawn().unwrap()));
    Run::of(space.program("taskset").args(["-c", core, JUDGE])).exits(0);
}

#[test]
fn a_sleep_a_deadlock_and_a_crowd_of_its_own_threads_run_out_of_time() {
    let space = Space::new();
    let ways = [
        "std::thread::sleep(std::time::Duration::from_millis(600)); n",
        "let (_sender, line) = std::sync::mpsc::channel(); line.recv().unwrap_or(n)",
        "for _ in 0..64 { std::thread::spawn(|| loop {}); } loop { std::hint::black_box(n); }",
    ];
    for code in ways {
        let document = space.add("p", body(code), CASES).json(&[]);
        assert_eq!(document["problems"][0]["verdict"].text(), "time_limit", "{code}");
    }
}
