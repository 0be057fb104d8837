//! Linux and macOS.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, IntoRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

const SIGABRT: i32 = 6;
const SIGKILL: i32 = 9;
const RLIMIT_CORE: i32 = 4;

// SAFETY: these are the C library's signatures. `kill` touches no memory, whatever it is given.
unsafe extern "C" {
    fn write(descriptor: i32, bytes: *const u8, length: usize) -> isize;
    fn poll(descriptors: *mut u8, count: usize, milliseconds: i32) -> i32;
    safe fn kill(process: i32, signal: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
    fn signal(signal: i32, handler: Option<extern "C" fn(i32)>) -> usize;
    fn setrlimit(resource: i32, limits: &[u64; 2]) -> i32;
}

/// A process and all that it starts. They end when this is dropped, or when the judge dies.
pub struct Group {
    id: i32,
    guard: Option<Child>,
}

impl Group {
    /// A solution watches the judge itself, through its input. Drop this before waiting for
    /// the child, so that the group's number cannot have passed to another.
    pub fn of_solution(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = spawn(command, 0)?;
        let id = child.id() as i32;
        Ok((child, Self { id, guard: None }))
    }

    /// A compiler does not, so a shell beside it waits on a pipe that only the judge holds.
    pub fn of_tool(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read line; kill -9 0"]).stdin(Stdio::piped());
        let (guard, mut group) =
            Self::of_solution(shell.stdout(Stdio::null()).stderr(Stdio::null()))?;
        group.guard = Some(guard);
        Ok((spawn(command, group.id)?, group))
    }

    /// For a tool that has ended by itself. Here, tools leave nothing that others share.
    pub fn release(self) {}
}

/// One at a time: macOS makes a pipe and marks it as private in two steps, and a process that is
/// started between them would hold another's pipe open.
fn spawn(command: &mut Command, group: i32) -> io::Result<Child> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    command.process_group(group).spawn()
}

impl Drop for Group {
    fn drop(&mut self) {
        kill(-self.id, SIGKILL);
        let _ = self.guard.as_mut().map(Child::wait);
    }
}

pub fn end_own_group() -> ! {
    kill(-(std::process::id() as i32), SIGKILL);
    std::process::exit(1)
}

/// Takes stdin and stdout for the driver. Stdin then reads as empty, and stdout joins stderr.
pub fn take_channels() -> io::Result<(File, File)> {
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    replace_stdin(File::open("/dev/null")?)?;
    redirect(1, 2)?;
    Ok((requests.into(), replies.into()))
}

pub fn replace_stdin(with: impl AsRawFd) -> io::Result<()> {
    redirect(0, with.as_raw_fd())
}

fn redirect(standard: i32, to: i32) -> io::Result<()> {
    // SAFETY: the standard descriptor stays open; only what it leads to changes.
    if unsafe { dup2(to, standard) } < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Runs `last_words` when the process aborts, as a stack overflow makes it, and dumps no core.
///
/// A signal handler may not take locks, so it only wakes a thread and gives that a moment.
pub fn before_abort(last_words: fn()) -> io::Result<()> {
    static ALARM: AtomicI32 = AtomicI32::new(-1);
    extern "C" fn on_abort(_: i32) {
        // SAFETY: POSIX allows all three calls in a handler. `write` reads one byte of a
        // literal, `poll` of no descriptors only sleeps, and no handler means the default.
        unsafe {
            signal(SIGABRT, None);
            write(ALARM.load(Ordering::Relaxed), b"!".as_ptr(), 1);
            poll(std::ptr::null_mut(), 0, 50);
        }
    }

    let (mut bell, alarm) = io::pipe()?;
    ALARM.store(alarm.into_raw_fd(), Ordering::Relaxed);
    std::thread::Builder::new().spawn(move || {
        if io::Read::read_exact(&mut bell, &mut [0]).is_ok() {
            last_words();
        }
    })?;

    // SAFETY: `on_abort` is sound at any point, and two `u64`s are an `rlimit`.
    unsafe {
        signal(SIGABRT, Some(on_abort));
        setrlimit(RLIMIT_CORE, &[0, 0]);
    }
    Ok(())
}

/// The most bytes that were ever resident. `getrusage` would count the parent's too.
#[cfg(not(target_os = "macos"))]
pub fn peak_memory(process: u32) -> Option<u64> {
    let mut file = File::open(format!("/proc/{process}/status")).ok()?;
    let mut status = [0; 4096];
    let length = io::Read::read(&mut file, &mut status).ok()?;
    let status = String::from_utf8_lossy(&status[..length]);
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

/// The time that it has spent on a processor, which waiting for one does not add to.
#[cfg(not(target_os = "macos"))]
pub fn processor_time(process: u32) -> Option<Duration> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // After the name come 11 other fields, then user and system time in hundredths of a second.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
    let hundredths: Option<u64> = times.map(|it| it.parse::<u64>().ok()).sum();
    Some(Duration::from_millis(10 * hundredths?))
}

#[cfg(target_os = "macos")]
pub fn peak_memory(process: u32) -> Option<u64> {
    const LIFETIME_MAX_PHYS_FOOTPRINT: usize = 30;
    Some(usage(process)?[LIFETIME_MAX_PHYS_FOOTPRINT])
}

#[cfg(target_os = "macos")]
pub fn processor_time(process: u32) -> Option<Duration> {
    unsafe extern "C" {
        fn mach_timebase_info(ratio: &mut [u32; 2]) -> i32;
    }
    let [_, _, user, system, ..] = usage(process)?;
    let mut ratio = [1; 2];
    // SAFETY: `mach_timebase_info_data_t` is two `u32`s, which turn ticks into nanoseconds.
    unsafe { mach_timebase_info(&mut ratio) };
    Some(Duration::from_nanos(user + system) * ratio[0] / ratio[1])
}

/// `rusage_info_v4` is a 16-byte id and 35 counters.
#[cfg(target_os = "macos")]
fn usage(process: u32) -> Option<[u64; 37]> {
    unsafe extern "C" {
        fn proc_pid_rusage(process: i32, version: i32, info: &mut [u64; 37]) -> i32;
    }
    let mut info = [0; 37];
    // SAFETY: `info` has the size and alignment of version 4.
    let status = unsafe { proc_pid_rusage(process as i32, 4, &mut info) };
    (status == 0).then_some(info)
}

/// Readies the terminal for escape sequences, and tells whether it takes them.
pub fn enable_escapes() -> bool {
    true
}

/// Whether the system's own display language is Korean.
pub fn speaks_korean() -> bool {
    false
}
