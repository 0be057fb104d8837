//! Drives the real binary and the real compiler over problems in scratch folders.

mod answers;
mod bundles;
mod cases_file;
mod command_line;
mod course;
mod course_command;
mod desk;
mod drafts;
mod editor;
mod export;
#[cfg(target_os = "linux")]
mod faults;
mod fill;
mod first_problems;
mod hashed_floats;
mod import;
mod install;
mod korean;
mod learner;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod machines;
mod many;
mod methods;
mod pasted;
mod practice;
mod progress;
mod recipes;
mod references;
mod reports;
mod retry_loops;
mod scoring;
mod sets;
mod signatures;
mod stored_answers;
mod stress;
mod study;
mod support;
mod trust;
#[path = "../course/mod.rs"]
mod upkeep;
mod verdicts;
mod waiting;
mod watch;
mod whole_programs;
