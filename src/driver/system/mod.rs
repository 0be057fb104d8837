//! Everything that differs between Linux, macOS and Windows, for the judge and the driver both.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod threads;

pub use platform::*;
pub use threads::{OwnWaits, ThreadTimes, thread_times};

/// Sets the peak back to what is resident now. Only Linux can.
pub fn forget_peak_memory() {
    if cfg!(target_os = "linux") {
        let _ = std::fs::write("/proc/self/clear_refs", "5");
    }
}
