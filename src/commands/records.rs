//! Writes down each whole grading.

use std::collections::VecDeque;

use crate::base::message::message;
use crate::base::moment::Moment;
use crate::grade::submission::Submission;
use crate::grade::summary::Summary;
use crate::grade::verdict::Verdict;
use crate::grade::{Review, Task};
use crate::request::context::Context;
use crate::request::log::Grading;
use crate::request::progress;

pub struct Records<'a> {
    context: &'a Context<'a>,
    /// Of each task that will run. They are taken first, so a save meanwhile leaves a file not graded.
    fingerprints: VecDeque<u64>,
    is_on_examples: bool,
}

impl<'a> Records<'a> {
    pub fn new(context: &'a Context<'a>, tasks: &[Task]) -> Self {
        let running = tasks.iter().filter(|task| task.earlier_pass.is_none());
        Self {
            context,
            fingerprints: running.map(progress::fingerprint).collect(),
            is_on_examples: false,
        }
    }
}

impl Review for Records<'_> {
    fn begin(&mut self, submission: &mut Submission) {
        self.is_on_examples = submission.has_only_examples();
    }

    fn end(&mut self, summary: &Summary) {
        let is_on_examples = std::mem::take(&mut self.is_on_examples);
        let score = summary.score().filter(|_| summary.verdict != Verdict::NotStarted);
        let Some((fingerprint, score)) = self.fingerprints.pop_front().zip(score) else { return };

        let Context { console, workspace, .. } = self.context;
        let verdict = summary.verdict;
        let grading = Grading { when: Moment::now(), verdict, score, fingerprint, is_on_examples };
        if let Err(error) = progress::record(workspace, summary.task, &grading) {
            console.warn(message!(
                "This grading was not recorded: {error}",
                "이번 채점은 기록하지 못했습니다: {error}",
                error
            ));
        }
    }
}
