//! Drives the real binary and the real compiler over problems in scratch folders.

mod answers;
mod cases_file;
mod command_line;
mod course;
mod desk;
mod drafts;
mod export;
#[cfg(target_os = "linux")]
mod faults;
mod fill;
mod import;
mod install;
mod korean;
mod pasted;
mod references;
mod reports;
mod signatures;
mod stress;
mod support;
mod verdicts;
mod watch;
