//! What every command works with.

use std::fmt::Display;

use super::options::Options;
use crate::base::error::Result;
use crate::base::message::{Message, message};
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
        let announce = move |label: &str| {
            console.progress(message!("Compiling {label}", "컴파일 중: {label}", label))
        };
        Compiler::new(self.workspace.cache(), Box::new(announce), cancelled)
    }
}

pub fn wrote(file: impl Display) -> Message {
    message!("Wrote {file}", "작성: {file}", file)
}

pub fn kept(file: impl Display) -> Message {
    message!("Kept {file}", "그대로 둠: {file}", file)
}

pub fn next_step(files: &str, command: String) -> Message {
    message!(
        "Next: fill in {files}, then run\n  judge {command}",
        "다음: {files} 파일을 채우고 실행하세요\n  judge {command}",
        files,
        command
    )
}
