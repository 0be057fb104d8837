//! How one call ended.

use std::time::Duration;

use super::verdict::Verdict;
use crate::base::message::{Message, ToMessage, message};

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

impl ToMessage for Failure {
    fn to_message(&self) -> Message {
        match self {
            Self::Panic(words) => words.to_message(),
            Self::Unfit(why) => message!(
                "the answer does not fit the return type: {why}",
                "답이 반환 타입에 맞지 않습니다: {why}",
                why
            ),
            Self::StackOverflow => message!(
                "stack overflow: the recursion is endless, or too deep for its stack",
                "스택 오버플로: 재귀가 끝나지 않거나 너무 깊습니다"
            ),
            Self::Exit(status) => message!(
                "the process ended without an answer ({status})",
                "답을 내지 않고 프로세스가 끝났습니다 ({status})",
                status
            ),
            Self::OverTime(limit) => message!(
                "it ran longer than the limit of {limit} ms",
                "제한 시간 {limit} ms를 넘겼습니다",
                limit = limit.as_millis()
            ),
            Self::OverMemory(limit) => message!(
                "it used more memory than the limit of {limit} MB",
                "메모리 제한 {limit} MB를 넘겼습니다",
                limit = (limit >> 20)
            ),
            Self::MemoryRefused => message!(
                "it asked for more memory than the system can give",
                "시스템이 줄 수 있는 것보다 많은 메모리를 요청했습니다"
            ),
            Self::TooManyPrints => {
                message!(
                    "it printed more than the limit of 8 MB",
                    "출력이 한도인 8 MB를 넘었습니다"
                )
            }
            Self::AnswerTooLarge => {
                message!("the answer is over the limit of 64 MB", "답이 한도인 64 MB를 넘습니다")
            }
        }
    }
}
