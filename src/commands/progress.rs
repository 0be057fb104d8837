//! How each file fared when it was last graded. It is kept with the builds, in a file each, so that
//! losing it loses nothing and two judges never write the same one.

use std::fs;
use std::path::PathBuf;

use crate::base::{files, text};
use crate::compile::cache::digest;
use crate::grade::Task;
use crate::grade::verdict::Status;
use crate::problem::workspace::{CASES, CHECKER, GENERATOR, Workspace};
use crate::report::list::State;

const PASSED: &str = "passed";
const FAILED: &str = "failed";

/// Of every file that decides the verdict.
pub fn fingerprint(task: &Task) -> String {
    let folder = &task.folder;
    let code = [&task.solution, GENERATOR, CHECKER].map(|name| folder.code(name).ok());
    let sources = code.into_iter().chain([folder.read(CASES).ok()]);
    digest(sources.map(|source| Some(source?.text)).collect::<Vec<_>>())
}

/// `fingerprint` is from before the grading, so a save during it leaves the file not graded.
pub fn record(workspace: &Workspace, task: &Task, fingerprint: &str, status: Status) {
    let file = file(workspace, task);
    let word = match status {
        Status::Passed => PASSED,
        Status::Failed => FAILED,
        Status::CouldNotJudge => return files::remove(&file),
    };
    if file.is_dir() {
        files::remove(&file);
    }
    // Without the record, the file only shows as not graded.
    let _ = files::write(&file, format!("{word} {fingerprint}"));
}

pub fn state(workspace: &Workspace, task: &Task) -> State {
    if !task.folder.has_code(&task.solution) {
        return State::NotStarted;
    }
    let record = fs::read_to_string(file(workspace, task)).unwrap_or_default();
    match record.split_once(' ').filter(|(_, recorded)| *recorded == fingerprint(task)) {
        Some((PASSED, _)) => State::Passed,
        Some((FAILED, _)) => State::Failed,
        _ => State::NotGraded,
    }
}

fn file(workspace: &Workspace, task: &Task) -> PathBuf {
    let label = task.folder.label(&task.folder.file_of(&task.solution));
    workspace.cache().join("progress").join(digest(text::composed(&label)))
}
