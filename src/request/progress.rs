//! How far a file has come. `mine.rs` has its log beside it. Any other file has only its last
//! grading, which is kept with the builds.

use std::path::PathBuf;
use std::time::Duration;

use super::log::{self, Grading, Log};
use crate::base::error::Result;
use crate::base::{files, text};
use crate::compile::cache::digest;
use crate::grade::Task;
use crate::grade::verdict::Verdict;
use crate::problem::essence;
use crate::problem::folder::{CASES, CHECKER, Folder, GENERATOR, MINE};
use crate::problem::workspace::Workspace;
use crate::report::list::{Progress, State};
use crate::types::{hash, tokens};

const LOG: &str = "mine.log";

pub fn of(workspace: &Workspace, task: &Task) -> Progress {
    let log = Log::read(&file(workspace, task));
    let is_there = task.folder.has_code(&task.solution);
    let now = (is_there && !log.gradings.is_empty()).then(|| fingerprint(task));
    let last = log.gradings.iter().rfind(|it| Some(it.fingerprint) == now);

    let state = match last {
        _ if !is_there => State::NotStarted,
        None => State::NotGraded,
        Some(last) if last.verdict == Verdict::Accepted => State::Passed,
        Some(_) => State::Failed,
    };
    let has_history = task.solution == MINE;
    Progress {
        state,
        is_on_examples: state == State::Passed && last.is_some_and(|it| it.is_on_examples),
        tries: has_history.then_some(log.gradings.len()),
        passed_at: log.passes().next().filter(|_| has_history),
    }
}

pub fn has_passed(workspace: &Workspace, task: &Task) -> bool {
    of(workspace, task).state == State::Passed
}

/// From the start of `mine.rs` to its first pass after that.
pub fn time_to_pass(folder: &Folder) -> Option<Duration> {
    let log = Log::read(&folder.path.join(LOG));
    let start = log.start?;
    log.passes().find(|&when| when >= start).map(|when| when.since(start))
}

pub fn record_start(folder: &Folder) -> Result<()> {
    log::append(&folder.path.join(LOG), &log::start_line())
}

pub fn record(workspace: &Workspace, task: &Task, grading: &Grading) -> Result<()> {
    let file = file(workspace, task);
    if task.solution == MINE {
        return log::append(&file, &grading.line());
    }
    files::remove(&file);
    // Without the record, the file only shows as not graded.
    let _ = files::write(&file, grading.line());
    Ok(())
}

/// Of all that decides the verdict. It is stored, and must be the same on another computer.
pub fn fingerprint(task: &Task) -> u64 {
    let Task { folder, solution, .. } = task;
    let text =
        |name| folder.code(name).map(|it| it.body().replace("\r\n", "\n")).unwrap_or_default();

    let mut parts = vec![text(solution)];
    for helper in [GENERATOR, CHECKER].map(text) {
        parts.push(Vec::from_iter(tokens::code(&helper).iter().map(|it| it.text)).join(" "));
    }
    parts.push(folder.read(CASES).and_then(|file| essence::of(&file)).unwrap_or_default());
    hash::of_text(&parts.join("\0"))
}

fn file(workspace: &Workspace, task: &Task) -> PathBuf {
    if task.solution == MINE {
        return task.folder.path.join(LOG);
    }
    workspace.cache().join("progress").join(cache_name(task))
}

/// A name for what the cache keeps of this file.
pub fn cache_name(task: &Task) -> String {
    digest(text::composed(&task.folder.label(&task.folder.file_of(&task.solution))))
}
