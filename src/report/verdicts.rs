//! What each verdict and each failure is called, for a person and for a program.

use crate::base::message::{Message, ToMessage, message};
use crate::grade::outcome::Failure;
use crate::grade::verdict::Verdict;

impl Verdict {
    pub fn name(self) -> Message {
        match self {
            Self::Accepted => message!("Passed", "통과"),
            Self::WrongAnswer => message!("Wrong answer", "오답"),
            Self::RuntimeError => message!("Runtime error", "런타임 에러"),
            Self::TimeLimit => message!("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => message!("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => message!("Output limit exceeded", "출력 크기 초과"),
            Self::CompileError => message!("Compile error", "컴파일 에러"),
            Self::NotStarted => message!("Not started", "시작 전"),
            Self::Invalid => message!("Invalid", "채점 불가"),
        }
    }

    /// Of the verdicts that a solution can earn.
    pub fn from_key(key: &str) -> Option<Self> {
        use Verdict::*;
        [Accepted, WrongAnswer, RuntimeError, TimeLimit, MemoryLimit, OutputLimit, CompileError]
            .into_iter()
            .find(|verdict| verdict.key() == key)
    }

    /// As JSON and `mine.log` spell it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::CompileError => "compile_error",
            Self::NotStarted => "not_started",
            Self::Invalid => "invalid",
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
