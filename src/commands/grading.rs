//! `judge`, `judge run` and `judge compare`: the grader, with the report that each one asks for.

use super::diagnoses::Diagnoses;
use super::earlier_answers::EarlierAnswers;
use super::earlier_passes::EarlierPasses;
use super::records::Records;
use super::{guidance, watch};
use crate::base::error::Result;
use crate::base::parallel;
use crate::base::parallel::Cancelled;
use crate::compile::approach::foreign_references;
use crate::grade::verdict::Status;
use crate::grade::{Grader, Report, Review, Task};
use crate::problem::folder::{Folder, GENERATOR, MINE, SOLUTION};
use crate::report::{json, rows, running, table, text};
use crate::request::context::Context;
use crate::request::options::Command;

const MOST_JOBS: usize = 256;

pub fn grade(context: &Context, folders: &[Folder]) -> Result<Status> {
    if context.options.watch {
        let solution = context.options.solution().unwrap_or(MINE.into());
        return watch::watch(folders, &solution, context.console, |cancelled| {
            grade_once(context, folders, cancelled)
        });
    }
    grade_once(context, folders, &|| false)
}

fn grade_once(context: &Context, folders: &[Folder], cancelled: Cancelled) -> Result<Status> {
    let options = context.options;
    let mut compiler = match context.compiler(cancelled) {
        // JSON has the reason in each problem's entry. A person needs it once.
        Err(error) if !options.json => return Err(error),
        found => found,
    };

    let mut tasks = match options.command {
        Command::Compare => approaches(&folders[0]),
        _ => context.tasks(folders),
    };
    let is_in_rows = options.command == Command::Grade && tasks.len() > rows::MOST_IN_FULL;

    let mut reviews: Vec<Box<dyn Review>> = vec![Box::new(Diagnoses::new(context, is_in_rows))];
    let always_runs = !options.problems.is_empty() || options.json || options.strict;
    if let Some(compiler) = compiler.as_ref().ok().filter(|_| is_in_rows && !always_runs) {
        reviews.push(Box::new(EarlierPasses::recall(&context.workspace, compiler, &mut tasks)));
    }
    if let Some(compiler) = compiler.as_mut().ok().filter(|_| is_in_rows) {
        let will_run = |it: &&Task| it.earlier_pass.is_none() && it.folder.has_code(&it.solution);
        let folders = tasks.iter().filter(will_run).map(|task| task.folder.clone());
        compiler.bundled = folders.filter(|folder| folder.has_rust(GENERATOR)).collect();
    }
    match options.command {
        Command::Grade => reviews.push(Box::new(Records::new(context, &tasks))),
        Command::Compare => reviews.push(Box::new(EarlierAnswers::default())),
        _ => {}
    }

    let grader = Grader {
        compiler: compiler.as_ref().map_err(Clone::clone),
        selection: options.selection(),
        jobs: options.jobs.map_or_else(parallel::cores, |jobs| jobs.get().min(MOST_JOBS)),
        fail_fast: options.fail_fast,
        is_strict: options.strict,
        is_set: options.picks_a_set()
            || folders.len() > 1 && tasks.iter().any(|it| it.solution == MINE),
    };
    let status =
        grader.grade(&tasks, &mut reviews, report(context, &tasks, is_in_rows)?.as_mut())?;
    if !options.json && options.command != Command::Compare {
        guidance::tell(context, &tasks, status)?;
    }
    Ok(status)
}

fn approaches(folder: &Folder) -> Vec<Task> {
    let mut names = [folder.approaches(), foreign_references(folder)].concat();
    if names.is_empty() {
        names.push(SOLUTION.into());
    }
    names.into_iter().map(|name| Task::new(folder.clone(), name)).collect()
}

fn report<'a>(
    context: &Context<'a>,
    tasks: &[Task],
    is_in_rows: bool,
) -> Result<Box<dyn Report + 'a>> {
    let Context { options, console, .. } = *context;
    let shows_total = options.picks_a_set();
    Ok(match options.command {
        _ if options.json => Box::new(json::Document::new(console)),
        Command::Compare => Box::new(table::Comparing(console)),
        _ if options.quiet => Box::new(text::Quiet { console, shows_total }),
        Command::Run => Box::new(running::Running::new(console)),
        _ if is_in_rows => Box::new(rows::Rows::start(console, tasks)?),
        _ => Box::new(text::Grading::new(console, shows_total)),
    })
}
