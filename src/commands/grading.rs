//! `judge`, `judge run` and `judge compare`: the grader, with the report that each one asks for.

use super::review::Reviewer;
use super::watch;
use crate::base::error::Result;
use crate::base::parallel;
use crate::base::parallel::Cancelled;
use crate::compile::approach::foreign_references;
use crate::grade::verdict::Status;
use crate::grade::{Grader, Report, Task};
use crate::problem::workspace::{Folder, SOLUTION};
use crate::report::{json, rows, running, table, text};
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

    let grader = Grader {
        compiler: compiler.as_ref().map_err(Clone::clone),
        selection: options.selection(),
        jobs: options.jobs.map_or_else(parallel::cores, |jobs| jobs.get().min(MOST_JOBS)),
        fail_fast: options.fail_fast,
        is_strict: options.strict,
        is_set: options.tag.is_some(),
    };
    let tasks = tasks(context, folders);
    grader.grade(&tasks, &mut Reviewer::new(context, &tasks), report(context, &tasks)?.as_mut())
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

fn report<'a>(context: &Context<'a>, tasks: &[Task]) -> Result<Box<dyn Report + 'a>> {
    let Context { options, console, .. } = *context;
    let shows_total = options.tag.is_some();
    Ok(match options.command {
        _ if options.json => Box::new(json::Document::new(console)),
        Command::Compare => Box::new(table::Comparing(console)),
        _ if options.quiet => Box::new(text::Quiet { console, shows_total }),
        Command::Run => Box::new(running::Running::new(console)),
        _ if tasks.len() > rows::MOST_IN_FULL => Box::new(rows::Rows::start(console, tasks)?),
        _ => Box::new(text::Grading::new(console, shows_total)),
    })
}
