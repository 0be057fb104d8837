//! The dispatch, and the commands that grade.
//!
//! It may use every other folder, and none of them uses it.

mod debug;
mod diagnoses;
mod earlier_answers;
mod earlier_passes;
mod grading;
mod guidance;
mod list;
mod records;
mod watch;

use crate::base::error::Result;
use crate::base::message::Language;
use crate::grade::verdict::{Status, Verdict};
use crate::problem::workspace::Workspace;
use crate::report::console::{Console, Stream};
use crate::request::context::Context;
use crate::request::options::{Command, Options};
use crate::request::sets;
use crate::tools::{export, new, stress};

/// Runs a command in the current folder. Reports go to `out`; progress and errors go to `err`.
pub fn execute(options: &Options, out: Stream, err: Stream) -> Status {
    let language = options.language.unwrap_or_else(Language::of_environment);
    let console = Console::new(language, options.color, options.quiet, out, err);

    dispatch(options, &console).unwrap_or_else(|error| {
        console.error(&error);
        Verdict::of(&error).status()
    })
}

fn dispatch(options: &Options, console: &Console) -> Result<Status> {
    let context = Context { options, console, workspace: Workspace::find()? };
    let workspace = &context.workspace;
    let names = &options.problems;

    match options.command {
        Command::Grade if options.next => new::practice::next(&context),
        Command::Grade if options.list => list::list(&context),
        Command::Grade if options.picks_a_set() => {
            grading::grade(&context, &sets::folders(&context)?)
        }
        Command::Grade => grading::grade(&context, &workspace.select(names)?),
        Command::Run if options.debug => debug::debug(&context, &workspace.one(names)?),
        Command::Run | Command::Compare => grading::grade(&context, &[workspace.one(names)?]),
        Command::New => new::new(&context),
        Command::Stress => stress::stress(&context, &workspace.one(names)?),
        Command::Export => export::export(&context, &workspace.one(names)?),
    }
}
