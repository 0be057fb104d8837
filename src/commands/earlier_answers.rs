//! For `judge compare`: answers to the cases that have no result, which later approaches must match.

use std::collections::HashMap;

use crate::base::error::Result;
use crate::grade::submission::Submission;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::grade::{Graded, Review};
use crate::types::codec;
use crate::types::shape::Shape;

/// Each answer and its type, by where its case stands in the file.
type Answers = HashMap<usize, (Vec<u8>, Shape)>;

#[derive(Default)]
pub struct EarlierAnswers {
    settled: Answers,
    /// Those of the approach that is running. They count only if it fails no case.
    pending: Answers,
    has_failed: bool,
}

impl Review for EarlierAnswers {
    fn trial<'s>(&mut self, graded: &Graded<'_, 's>, trial: Trial<'s>) -> Result<Trial<'s>> {
        let case = graded.case;
        self.has_failed |= trial.verdict() != Verdict::Accepted && !trial.misses(case);
        if let Some(answer) = trial.actual().filter(|_| trial.is_unchecked()) {
            self.pending.insert(case.offset, (answer.bytes.into(), answer.shape.clone()));
        }
        Ok(trial)
    }

    /// Ends one approach's turn, and gives the next one the answers so far.
    fn begin(&mut self, submission: &mut Submission) {
        if !self.has_failed {
            self.settled.extend(self.pending.drain());
        }
        self.pending.clear();
        self.has_failed = false;

        let wanted = &submission.solution.signature.returns.shape;
        for case in submission.cases.iter_mut().filter(|case| case.expected.is_none()) {
            if let Some((answer, shape)) = self.settled.get(&case.offset) {
                case.expected = codec::convert(answer.clone(), shape, wanted).ok();
            }
        }
    }
}
