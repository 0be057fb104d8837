//! What each verdict is called, for a person and for a program.

use crate::base::message::{Message, message};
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
