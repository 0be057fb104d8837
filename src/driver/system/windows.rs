//! Windows.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, OwnedHandle, RawHandle};
use std::process::{Child, Command};
use std::time::Duration;

const STD_INPUT_HANDLE: i32 = -10;
const STD_OUTPUT_HANDLE: i32 = -11;
const HANDLE_FLAG_INHERIT: u32 = 1;
const JOB_EXTENDED_LIMITS: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
const LANG_KOREAN: u16 = 0x12;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, with the fields that stay zero run together.
#[derive(Default)]
#[repr(C)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// `PROCESS_MEMORY_COUNTERS`.
#[derive(Default)]
#[repr(C)]
struct MemoryCounters {
    size_and_faults: [u32; 2],
    peak_working_set: usize,
    others: [usize; 7],
}

// SAFETY: these are kernel32's signatures. The one `safe` function takes no arguments.
#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: usize, name: usize) -> RawHandle;
    fn SetInformationJobObject(job: RawHandle, class: i32, info: &JobLimits, size: u32) -> i32;
    fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    fn SetHandleInformation(handle: RawHandle, mask: u32, flags: u32) -> i32;
    fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
    fn OpenProcess(access: u32, inherit: i32, process: u32) -> RawHandle;
    fn K32GetProcessMemoryInfo(process: RawHandle, info: &mut MemoryCounters, size: u32) -> i32;
    fn GetProcessTimes(
        process: RawHandle,
        created: &mut u64,
        exited: &mut u64,
        kernel: &mut u64,
        user: &mut u64,
    ) -> i32;
    fn GetConsoleMode(console: RawHandle, mode: &mut u32) -> i32;
    fn SetConsoleMode(console: RawHandle, mode: u32) -> i32;
    safe fn GetUserDefaultUILanguage() -> u16;
}

fn check(status: i32) -> io::Result<()> {
    if status == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// `handle` is null, or open and owned by nothing else.
unsafe fn own(handle: RawHandle) -> io::Result<OwnedHandle> {
    check(i32::from(!handle.is_null()))?;
    // SAFETY: it is not null, so by the caller's promise it is ours to close.
    Ok(unsafe { std::os::windows::io::FromRawHandle::from_raw_handle(handle) })
}

/// A process and all that it starts. They end when this is dropped, or when the judge dies.
pub struct Group(OwnedHandle);

impl Group {
    pub fn of_solution(command: &mut Command) -> io::Result<(Child, Self)> {
        // SAFETY: the job is new, so nothing else owns its handle.
        let group = Self(unsafe { own(CreateJobObjectW(0, 0))? });
        group.limit(KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION)?;

        let child = command.spawn()?;
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(group.0.as_raw_handle(), child.as_raw_handle()) })?;
        Ok((child, group))
    }

    pub fn of_tool(command: &mut Command) -> io::Result<(Child, Self)> {
        Self::of_solution(command)
    }

    /// For a tool that has ended by itself. Its linker may have started `mspdbsrv.exe`, which
    /// other links share, so what is left lives on.
    pub fn release(self) {
        let _ = self.limit(0);
    }

    fn limit(&self, flags: u32) -> io::Result<()> {
        let limits = JobLimits { flags, ..Default::default() };
        let size = size_of::<JobLimits>() as u32;
        // SAFETY: the handle is open, and `size` is that of `limits`.
        check(unsafe {
            SetInformationJobObject(self.0.as_raw_handle(), JOB_EXTENDED_LIMITS, &limits, size)
        })
    }
}

/// The job ends the rest.
pub fn end_own_group() -> ! {
    std::process::exit(1)
}

/// Takes stdin and stdout for the driver. Stdin then reads as empty, and stdout joins stderr.
pub fn take_channels() -> io::Result<(File, File)> {
    let requests = io::stdin().as_handle().try_clone_to_owned()?;
    let replies = io::stdout().as_handle().try_clone_to_owned()?;
    // SAFETY: every handle is open, and those given to `SetStdHandle` are never closed.
    unsafe {
        check(SetHandleInformation(io::stdout().as_raw_handle(), HANDLE_FLAG_INHERIT, 0))?;
        check(SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle()))?;
    }
    replace_stdin(File::open("NUL")?)?;
    Ok((requests.into(), replies.into()))
}

pub fn replace_stdin(with: impl IntoRawHandle) -> io::Result<()> {
    // SAFETY: the handle is open, and is never closed.
    check(unsafe { SetStdHandle(STD_INPUT_HANDLE, with.into_raw_handle()) })
}

/// An abort on Windows runs no handler.
pub fn before_abort(_last_words: fn()) -> io::Result<()> {
    Ok(())
}

pub fn peak_memory(process: u32) -> Option<u64> {
    let mut counters = MemoryCounters::default();
    let size = size_of::<MemoryCounters>();
    // SAFETY: the handle is new, and `size` is that of `counters`.
    unsafe {
        let process = own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, process)).ok()?;
        check(K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size as u32)).ok()?;
    }
    Some(counters.peak_working_set as u64)
}

/// The time that it has spent on a processor, which waiting for one does not add to.
pub fn processor_time(process: u32) -> Option<Duration> {
    let [created, exited, kernel, user] = &mut [0; 4];
    // SAFETY: the handle is new, and a `FILETIME` is 64 bits that count 100 ns each.
    unsafe {
        let process = own(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, process)).ok()?;
        check(GetProcessTimes(process.as_raw_handle(), created, exited, kernel, user)).ok()?;
    }
    Some(Duration::from_nanos(100 * (*kernel + *user)))
}

/// Readies the terminal for escape sequences, and tells whether it takes them.
pub fn enable_escapes() -> bool {
    let enable = |console| {
        let mut mode = 0;
        // SAFETY: both calls only fail on a handle that is no console.
        unsafe {
            GetConsoleMode(console, &mut mode) == 0
                || SetConsoleMode(console, mode | VIRTUAL_TERMINAL_PROCESSING) != 0
        }
    };
    enable(io::stdout().as_raw_handle()) && enable(io::stderr().as_raw_handle())
}

/// Whether the system's own display language is Korean.
pub fn speaks_korean() -> bool {
    GetUserDefaultUILanguage() & 0x3ff == LANG_KOREAN
}
