//! Puts the parts together for each command.

pub mod export;
pub mod new;
pub mod options;
pub mod starter;
pub mod stress;
pub mod watch;

use crate::base::error::Result;
use crate::base::parallel;
use crate::compile::Compiler;
use crate::compile::tool::Cancelled;
use crate::grade::{Grader, Report, Selection, Task};
use crate::problem::workspace::{Folder, SOLUTION, Workspace};
use crate::report::console::Console;
use crate::report::{json, phrases, table, text};
use crate::{Command, Options, Status, Stream};

/// Runs a command in the current folder. Reports go to `out`; progress and errors go to `err`.
pub fn execute(options: &Options, out: Stream, err: Stream) -> Status {
    let console = Console::new(options, out, err);
    let done = Workspace::find()
        .and_then(|workspace| Context { options, console: &console, workspace }.run());
    done.unwrap_or_else(|error| {
        console.error(&error);
        error.verdict().status()
    })
}

/// What every command works with.
pub struct Context<'a> {
    pub options: &'a Options,
    pub console: &'a Console,
    pub workspace: Workspace,
}

impl<'a> Context<'a> {
    fn run(&self) -> Result<Status> {
        let one = || self.workspace.one(&self.options.problems);
        let folders = match self.options.command {
            Command::Grade => self.workspace.select(&self.options.problems)?,
            Command::Run | Command::Compare => vec![one()?],
            Command::New => return new::new(self),
            Command::Stress => return stress::stress(self, &one()?),
            Command::Export => return export::export(self, &one()?),
        };
        if self.options.watch {
            return watch::watch(&folders, self.console, |cancelled| {
                self.grade(&folders, cancelled)
            });
        }
        self.grade(&folders, &|| false)
    }

    pub fn compiler(&self, cancelled: Cancelled<'a>) -> Result<Compiler<'a>> {
        let console = self.console;
        let announce = move |label: &str| console.progress(phrases::COMPILING, &[&label]);
        Compiler::new(self.workspace.cache(), Box::new(announce), cancelled)
    }

    fn grade(&self, folders: &[Folder], cancelled: Cancelled) -> Result<Status> {
        let (options, console) = (self.options, self.console);
        let mut tasks = Vec::new();
        for folder in folders {
            let mut files = vec![options.solution()];
            if options.command == Command::Compare {
                files.extend(folder.approaches().into_iter().filter(|name| name != SOLUTION));
            }
            tasks.extend(
                files.into_iter().map(|solution| Task { folder: folder.clone(), solution }),
            );
        }
        let report: &mut dyn Report = match options.command {
            _ if options.json => &mut json::Document::new(console),
            Command::Compare => &mut table::Comparing(console),
            _ if options.quiet => &mut text::Quiet(console),
            Command::Run => &mut text::Running { console, count: 0 },
            _ => &mut text::Grading::new(console),
        };
        let compiler = match self.compiler(cancelled) {
            // JSON has the reason in each problem's entry. A person needs it once.
            Err(error) if !options.json => return Err(error),
            found => found,
        };
        let grader = Grader {
            compiler: compiler.as_ref().map_err(Clone::clone),
            selection: match options.command {
                Command::Run => Selection::Examples(options.case),
                _ => Selection::All,
            },
            jobs: options.jobs.map_or_else(parallel::cores, |jobs| jobs.get().min(256)),
            fail_fast: options.fail_fast,
        };
        grader.grade(&tasks, report)
    }
}
