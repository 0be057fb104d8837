//! What a solution can be told, and what that means for the exit status.

use crate::base::error::{Error, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotStarted,
    Invalid,
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// A solution failed or did not compile.
    Failed = 1,
    CouldNotJudge = 2,
}

impl Verdict {
    /// The verdict on a solution that `error` kept from being run.
    pub fn of(error: &Error) -> Self {
        match error.kind {
            Kind::Rejected => Self::CompileError,
            Kind::NotStarted => Self::NotStarted,
            _ => Self::Invalid,
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Accepted => Status::Passed,
            Self::Invalid => Status::CouldNotJudge,
            _ => Status::Failed,
        }
    }
}
