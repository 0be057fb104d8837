//! `judge`, `judge run` and `judge compare`: the grader, with the report that each one asks for.

use super::watch;
use crate::base::error::Result;
use crate::base::parallel;
use crate::base::parallel::Cancelled;
use crate::compile::approach::foreign_references;
use crate::grade::verdict::Status;
use crate::grade::{Grader, Report, Selection, Task};
use crate::problem::workspace::{Folder, SOLUTION};
use crate::report::{json, table, text};
use crate::request::context::Context;
use crate::request::options::Command;

const MOST_JOBS: usize = 256;

pub fn grade(context: &Context, folders: &[Folder]) -> Result<Status> {
    if context.options.watch {
        return watch::watch(folders, &context.options.solution(), context.console, |cancelled| {
            grade_once(context, folders, cancelled)
        });
    }
    grade_once(context, folders, &|| false)
}

fn grade_once(context: &Context, folders: &[Folder], cancelled: Cancelled) -> Result<Status> {
    let options = context.options;
    let compiler = match context.compiler(cancelled) {
        // JSON has the reason in each problem's entry. A person needs it once.
        Err(error) if !options.json => return Err(error),
        found => found,
    };

    let selection = match options.command {
        Command::Run => Selection::Examples(options.case),
        Command::Compare => Selection::Compared,
        _ => Selection::All,
    };
    let grader = Grader {
        compiler: compiler.as_ref().map_err(Clone::clone),
        selection,
        jobs: options.jobs.map_or_else(parallel::cores, |jobs| jobs.get().min(MOST_JOBS)),
        fail_fast: options.fail_fast,
    };
    grader.grade(&tasks(context, folders), report(context).as_mut())
}

fn tasks(context: &Context, folders: &[Folder]) -> Vec<Task> {
    let mut tasks = Vec::new();
    for folder in folders {
        let mut names = vec![context.options.solution()];
        if context.options.command == Command::Compare {
            names.extend(folder.approaches().into_iter().filter(|name| name != SOLUTION));
            names.extend(foreign_references(folder));
        }

        for solution in names {
            tasks.push(Task { folder: folder.clone(), solution });
        }
    }
    tasks
}

fn report<'a>(context: &Context<'a>) -> Box<dyn Report + 'a> {
    let console = context.console;
    match context.options.command {
        _ if context.options.json => Box::new(json::Document::new(console)),
        Command::Compare => Box::new(table::Comparing(console)),
        _ if context.options.quiet => Box::new(text::Quiet(console)),
        Command::Run => Box::new(text::Running::new(console)),
        _ => Box::new(text::Grading::new(console)),
    }
}
