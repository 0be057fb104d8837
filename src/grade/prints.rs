//! What a case printed. All of it is counted, but only the start and the end are kept.

use std::io::Read;
use std::sync::Mutex;

use crate::base::message::{Message, ToMessage, message};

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

    pub fn text(&self) -> Message {
        if self.left_out == 0 {
            return String::from_utf8_lossy(&self.kept).to_message();
        }
        let head = String::from_utf8_lossy(&self.kept[..HEAD_SIZE]);
        let tail = String::from_utf8_lossy(&self.kept[HEAD_SIZE..]);
        let cut = message!(
            "... ({count} bytes cut) ...",
            "... ({count}바이트 생략) ...",
            count = self.left_out
        );

        // The cut may have split a character.
        let head = head.trim_end_matches(char::REPLACEMENT_CHARACTER);
        head.to_message().above(cut).above(tail.trim_start_matches(char::REPLACEMENT_CHARACTER))
    }

    pub fn contains(&self, words: &str) -> bool {
        String::from_utf8_lossy(&self.kept).contains(words)
    }
}
