//! One case: its input, written out or by a seed, and the answer that it expects.

use super::many::{MOST_GROWTH, Many};
use super::{Group, Limits};
use crate::base::error::{Error, Result};
use crate::base::message::{Language, message};
use crate::driver::random::Plan;
use crate::types::hash::AnswerHash;
use crate::types::signature::Signature;

pub struct Case {
    pub group: Group,
    /// From 1, within its group.
    pub number: usize,
    /// `cases.toml:LINE`
    pub place: String,
    /// Where its table starts in the file.
    pub offset: usize,
    /// Boxed, since a large file has many cases and few notes.
    pub(super) notes: Option<Box<Notes>>,
    pub limits: Limits,
    pub input: Input,
    pub expected: Option<Vec<u8>>,
}

#[derive(Default)]
pub(super) struct Notes {
    pub plain: Option<String>,
    pub korean: Option<String>,
}

impl Case {
    /// Its note in this language, else the one that it has.
    pub fn note_in(&self, language: Language) -> Option<&str> {
        let notes = self.notes.as_ref()?;
        let (plain, korean) = (notes.plain.as_deref(), notes.korean.as_deref());
        if language == Language::Korean { korean.or(plain) } else { plain.or(korean) }
    }
}

pub enum Input {
    Written(Vec<u8>),
    Seeded(Box<Seeded>),
}

#[derive(Default)]
pub struct Seeded {
    pub seed: u64,
    /// With it, the case has many small inputs. Without, it has one, as large as can be.
    pub count: Option<usize>,
    /// How far above its least a size may be.
    pub growth: Option<u64>,
    /// Of what the generator made when the case was written.
    pub input_hash: Option<u64>,
    /// In place of a long `result`.
    pub result_hash: Option<AnswerHash>,
}

impl Seeded {
    pub fn many(&self) -> Option<Many> {
        Some(Many { count: self.count?, growth: self.growth.unwrap_or(MOST_GROWTH) })
    }

    /// That of its only input.
    pub fn plan(&self) -> Plan {
        Plan { growth: self.growth.unwrap_or(u64::MAX), ..Plan::at_full_size(self.seed) }
    }
}

impl Input {
    pub fn written(&self) -> Option<&[u8]> {
        if let Self::Written(bytes) = self { Some(bytes) } else { None }
    }

    pub fn seeded(&self) -> Option<&Seeded> {
        if let Self::Seeded(seeded) = self { Some(seeded) } else { None }
    }

    pub fn many(&self) -> Option<Many> {
        self.seeded()?.many()
    }

    pub fn result_hash(&self) -> Option<AnswerHash> {
        self.seeded()?.result_hash
    }
}

/// Without a result, a written case can be run but not graded.
pub fn require_results(cases: &[Case], signature: &Signature) -> Result<()> {
    match cases.iter().find(|case| case.input.written().is_some() && case.expected.is_none()) {
        Some(case) => Err(missing(signature.result_key()).at(&case.place)),
        None => Ok(()),
    }
}

pub(super) fn missing(key: &str) -> Error {
    let cause = message!("the case has no `{key}`", "케이스에 `{key}` 키가 없습니다", key);
    Error::new(cause, message!("add a line `{key} = ...`", "`{key} = ...` 줄을 추가하세요", key))
}
