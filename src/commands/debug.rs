//! `judge run --debug`: a program for a debugger, which runs one case by itself.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::grade::submission::Submission;
use crate::grade::verdict::Status;
use crate::problem::workspace::Folder;
use crate::request::context::Context;

pub fn debug(context: &Context, folder: &Folder) -> Result<Status> {
    let options = context.options;
    if options.watch || options.json {
        let cause = message!(
            "--debug only prints the path of a program",
            "--debug 옵션은 프로그램의 경로만 출력합니다"
        );
        return Err(Error::new(
            cause,
            message!("leave out --watch and --json", "--watch와 --json 옵션을 빼세요"),
        ));
    }

    let compiler = context.compiler(&|| false)?;
    let number = options.case.unwrap_or(1);
    let mut submission = Submission::prepare(&compiler, folder, &options.solution())?;
    submission.keep_examples(Some(number))?;
    let input = submission.input(&submission.cases[0], &|| false)?;

    // The path stays the same from edit to edit, so that a launch entry can name it.
    let place = compiler.cache.join("debug").join(format!("{}-{number}", folder.name));
    let program = compiler.for_debugger(&submission.solution, &place, folder.root(), &input)?;
    context.console.line(program.display())?;
    Ok(Status::Passed)
}
