//! What every command works with.

use super::options::Options;
use crate::base::error::Result;
use crate::base::parallel::Cancelled;
use crate::compile::Compiler;
use crate::problem::workspace::Workspace;
use crate::report::console::Console;

pub struct Context<'a> {
    pub options: &'a Options,
    pub console: &'a Console,
    pub workspace: Workspace,
}

impl<'a> Context<'a> {
    pub fn compiler(&self, cancelled: Cancelled<'a>) -> Result<Compiler<'a>> {
        let console = self.console;
        let announce =
            move |label: &str| console.progress(crate::report::words::COMPILING, &[&label]);
        Compiler::new(self.workspace.cache(), Box::new(announce), cancelled)
    }
}
