//! Times and sizes, as the site writes them.

use std::time::Duration;

use super::console::Console;
use crate::base::message::Language;

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2}ms", time.as_secs_f64() * 1000.0)
}

pub fn megabytes(console: &Console, bytes: u64) -> String {
    let decimals = if console.language == Language::Korean { 2 } else { 1 };
    format!("{:.decimals$}MB", bytes as f64 / f64::from(1 << 20))
}

/// Such as `1:05:09`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
