//! Which of a problem's cases a command runs.

use super::case::{self, Case};
use super::{Group, Problem};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::types::signature::Signature;

#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    All,
    /// What `judge run` runs: the `[[case]]`s or, if there are none, the efficiency cases. In the
    /// course, only the published examples and the cases without a result.
    FirstGroup,
    /// One of those, by its number.
    Numbered(usize),
    InGroup(Group, usize),
}

impl Selection {
    /// `cases` is not empty, and has the accuracy cases first.
    pub fn keep(
        self,
        cases: &mut Vec<Case>,
        problem: &Problem,
        signature: &Signature,
    ) -> Result<()> {
        let (group, number) = match self {
            Self::All => return case::require_results(cases, signature),
            Self::FirstGroup => (cases[0].group, None),
            Self::Numbered(number) => (cases[0].group, Some(number)),
            Self::InGroup(group, number) => (group, Some(number)),
        };

        cases.retain(|case| case.group == group);
        if self == Self::FirstGroup && problem.catalogue.is_course && problem.examples > 0 {
            let is_a_try = |case: &Case| case.input.written().is_some() && case.expected.is_none();
            cases.retain(|case| case.number <= problem.examples || is_a_try(case));
        }
        let count = cases.len();
        cases.retain(|case| number.is_none_or(|number| case.number == number));
        match number {
            Some(number) if cases.is_empty() => {
                Err(self.lacks(number, count).at(&problem.file.label))
            }
            _ => Ok(()),
        }
    }

    fn lacks(self, number: usize, count: usize) -> Error {
        let prefix = if let Self::InGroup(group, _) = self { group.prefix() } else { "" };
        let cause = message!(
            "there is no case {prefix}{number}",
            "{prefix}{number}번 케이스가 없습니다",
            prefix,
            number
        );
        let fix = match count {
            0 => message!(
                "the problem has no case of that kind; give a plain number, such as 1",
                "그런 종류의 케이스가 없는 문제입니다. 1처럼 번호만 주세요"
            ),
            _ => message!(
                "give a number from {prefix}1 to {prefix}{count}",
                "{prefix}1부터 {prefix}{count}까지의 번호를 주세요",
                prefix,
                count
            ),
        };
        Error::new(cause, fix)
    }
}
