//! For `judge compare`: answers to the cases that have no result, which later approaches must match.

use std::collections::HashMap;

use super::submission::Submission;
use super::trial::Trial;
use crate::problem::case::Case;
use crate::types::codec;
use crate::types::shape::Shape;

/// Each answer and its type, by the number of its efficiency case.
#[derive(Default)]
pub struct Precedents(HashMap<usize, (Vec<u8>, Shape)>);

impl Precedents {
    pub fn note(&mut self, case: &Case, trial: &Trial) {
        if let Some(answer) = trial.actual().filter(|_| trial.is_unchecked()) {
            self.0.entry(case.number).or_insert((answer.bytes.into(), answer.shape.clone()));
        }
    }

    pub fn lend(&self, submission: &mut Submission) {
        let wanted = &submission.solution.signature.returns.shape;
        for case in submission.cases.iter_mut().filter(|case| case.expected.is_none()) {
            if let Some((answer, shape)) = self.0.get(&case.number) {
                case.expected = codec::convert(answer.clone(), shape, wanted).ok();
            }
        }
    }
}
