//! `judge run --debug`: a program for a debugger, which runs one case by itself.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::compile::Compiler;
use crate::grade::submission::Submission;
use crate::grade::verdict::{Status, Verdict};
use crate::grade::{Graded, Task};
use crate::problem::folder::Folder;
use crate::request::context::Context;
use crate::tools::stress::locate::Locator;

pub fn debug(context: &Context, folder: &Folder) -> Result<Status> {
    let options = context.options;
    let compiler = context.compiler(&|| false)?;
    let task = Task::new(folder.clone(), context.file_in(folder));
    let mut submission = Submission::prepare(&compiler, folder, &task.solution)?;
    let Submission { problem, solution, cases, .. } = &mut submission;
    options.selection().keep(cases, problem, &solution.signature)?;

    let case = &submission.cases[0];
    let input = match case.input.many() {
        Some(_) => failing_input(context, &compiler, &task, &submission)?,
        None => submission.input(case, &|| false)?,
    };

    // The path stays the same from edit to edit, so that a launch entry can name it.
    let prefix = if options.efficiency || options.challenge { case.group.prefix() } else { "" };
    let place =
        compiler.cache.join("debug").join(format!("{}-{prefix}{}", folder.name, case.number));
    let program = compiler.for_debugger(&submission.solution, &place, folder.root(), &input)?;
    context.console.line(program.display())?;
    Ok(Status::Passed)
}

/// Of a case of many inputs, only one that fails is worth a debugger.
fn failing_input(
    context: &Context,
    compiler: &Compiler,
    task: &Task,
    submission: &Submission,
) -> Result<Vec<u8>> {
    let case = &submission.cases[0];
    let mut trial = submission.try_many(case, &|| false)?;
    let graded = Graded { compiler, task, submission, case };
    let locator = Locator { console: context.console, graded };
    locator.check_reached(&mut trial)?;
    if trial.verdict() != Verdict::Accepted {
        trial = locator.failing_input(trial)?;
    }
    if trial.count.is_none() {
        return Ok(trial.input().into());
    }

    let cause = message!(
        "this case has many inputs, and none of them is known to fail",
        "여러 입력을 담은 케이스인데, 틀린 것으로 확인된 입력이 없습니다"
    );
    let fix = message!("choose another case", "다른 케이스를 고르세요");
    Err(Error::new(cause, trial.remarks.pop().unwrap_or(fix)).at(&case.place))
}
