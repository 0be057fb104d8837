//! Which file of a problem a command takes.

use super::context::Context;
use crate::base::message::message;
use crate::grade::Task;
use crate::problem::catalogue::Catalogue;
use crate::problem::folder::{Folder, MINE, SOLUTION};

pub fn is_course(folder: &Folder) -> bool {
    Catalogue::read(folder).is_ok_and(|catalogue| catalogue.is_course)
}

fn is_begun(folder: &Folder) -> bool {
    folder.has_rust(MINE) && is_course(folder)
}

impl Context<'_> {
    /// For a command on one problem: `--solution`, else the learner's file, else `solution.rs`.
    pub fn file_in(&self, folder: &Folder) -> String {
        self.options
            .solution()
            .unwrap_or_else(|| if is_begun(folder) { MINE } else { SOLUTION }.into())
    }

    /// The same, for a command whose own report does not name the file.
    pub fn announced_file_in(&self, folder: &Folder) -> String {
        let name = self.file_in(folder);
        if self.options.solution.is_none() && is_course(folder) {
            let file = folder.label(&folder.file_of(&name));
            self.console.warn(message!("File: {file}", "대상 파일: {file}", file));
        }
        name
    }

    /// For a command that tests no file, and needs only the signature.
    pub fn file_of_the_types(&self, folder: &Folder) -> String {
        let is_settled = self.options.solution.is_none() && folder.has_rust(SOLUTION);
        if is_settled { SOLUTION.into() } else { self.file_in(folder) }
    }

    /// The learner's file in a course problem, whether it is there or not.
    pub fn own_task(&self, folder: Folder, is_course: bool) -> Task {
        let own = if is_course { MINE } else { SOLUTION };
        Task::new(folder, self.options.solution().unwrap_or(own.into()))
    }

    /// Over several problems, the keys are graded only until the learner begins the course.
    pub fn tasks(&self, folders: &[Folder]) -> Vec<Task> {
        let is_learning = (folders.len() > 1 || self.options.picks_a_set())
            && folders.iter().chain(&self.workspace.all().unwrap_or_default()).any(is_begun);
        let task = |folder: &Folder| match is_learning {
            true => self.own_task(folder.clone(), is_course(folder)),
            false => Task::new(folder.clone(), self.file_in(folder)),
        };
        folders.iter().map(task).collect()
    }
}
