//! The messages between the judge and a running solution: a tag, a length, a payload.
//!
//! The judge sends a batch of `INPUT`s, the last one as `LAST_INPUT`. For each, the solution
//! sends `STARTED`, then `STOPPED`, then either `ANSWER` or `PANIC`.

use std::io::{self, Read, Write};

pub const INPUT: u8 = b'i';
pub const LAST_INPUT: u8 = b'I';
pub const STARTED: u8 = b'(';
/// Holds the call's nanoseconds and the peak memory in bytes, or 0, as little-endian `u64`s. The
/// Rust driver adds how many of those nanoseconds its thread waited for a core.
pub const STOPPED: u8 = b')';
pub const ANSWER: u8 = b'=';
pub const PANIC: u8 = b'!';

// Only the adapters of other languages send these, in place of an answer.
pub const OUT_OF_MEMORY: u8 = b'm';
pub const NO_SOLUTION: u8 = b'?';
/// Holds the name of the parameter's type.
pub const UNFIT_ARGUMENT: u8 = b't';

pub fn write(channel: &mut impl Write, tag: u8, payload: &[u8]) -> io::Result<()> {
    channel.write_all(&[tag])?;
    channel.write_all(&(payload.len() as u32).to_le_bytes())?;
    channel.write_all(payload)
}

/// Nothing once the other side is gone.
pub fn read(channel: &mut impl Read) -> Option<(u8, Vec<u8>)> {
    let mut header = [0; 5];
    channel.read_exact(&mut header).ok()?;
    let [tag, length @ ..] = header;
    let mut payload = vec![0; u32::from_le_bytes(length) as usize];
    channel.read_exact(&mut payload).ok()?;
    Some((tag, payload))
}
