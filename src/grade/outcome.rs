//! How one call ended.

use std::time::Duration;

use super::verdict::Verdict;
use crate::base::message::Message;

pub struct Outcome {
    pub answer: Result<Vec<u8>, Failure>,
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
    pub output: Message,
    /// Whether the answer passed through floats too large to be exact.
    pub is_rounded: bool,
}

impl Outcome {
    /// An answer that has no figures.
    pub fn of(answer: Vec<u8>) -> Self {
        let (time, memory_bytes) = (None, None);
        Self { answer: Ok(answer), time, memory_bytes, output: Message::NONE, is_rounded: false }
    }
}

/// Why a call has no answer.
pub enum Failure {
    /// In the program's own words.
    Panic(String),
    StackOverflow,
    /// The process ended, with this status.
    Exit(String),
    OverTime(Duration),
    OverMemory(u64),
    MemoryRefused,
    TooManyPrints,
    AnswerTooLarge,
    /// It answered, but not with a value of the type.
    Unfit(Message),
}

impl Failure {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Panic(_) | Self::StackOverflow | Self::Exit(_) => Verdict::RuntimeError,
            Self::Unfit(_) => Verdict::WrongAnswer,
            Self::OverTime(_) => Verdict::TimeLimit,
            Self::OverMemory(_) | Self::MemoryRefused => Verdict::MemoryLimit,
            Self::TooManyPrints | Self::AnswerTooLarge => Verdict::OutputLimit,
        }
    }
}
