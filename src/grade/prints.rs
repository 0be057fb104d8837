//! What a case printed. All of it is counted, but only the start and the end are kept.

use std::io::Read;
use std::sync::Mutex;

pub const PRINT_LIMIT: usize = 8 << 20;
const HEAD_SIZE: usize = 128 << 10;
/// The end is what led up to a crash.
const TAIL_SIZE: usize = 8 << 10;

#[derive(Default)]
pub struct Prints {
    kept: Vec<u8>,
    left_out: usize,
}

impl Prints {
    /// Reads until the pipe closes.
    pub fn collect(pipe: &mut impl Read, into: &Mutex<Self>) {
        let mut chunk = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            let Ok(mut prints) = into.lock() else { return };
            prints.kept.extend_from_slice(&chunk[..length]);
            if let Some(excess) = prints.kept.len().checked_sub(HEAD_SIZE + TAIL_SIZE) {
                prints.kept.drain(HEAD_SIZE..HEAD_SIZE + excess);
                prints.left_out += excess;
            }
        }
    }

    pub fn total(&self) -> usize {
        self.kept.len() + self.left_out
    }

    pub fn text(&self) -> String {
        if self.left_out == 0 {
            return String::from_utf8_lossy(&self.kept).into();
        }
        let [head, tail] =
            [&self.kept[..HEAD_SIZE], &self.kept[HEAD_SIZE..]].map(String::from_utf8_lossy);
        // The cut may have split a character.
        let (head, tail) = (head.trim_end_matches('\u{fffd}'), tail.trim_start_matches('\u{fffd}'));
        format!("{head}\n... ({} bytes cut) ...\n{tail}", self.left_out)
    }
}
