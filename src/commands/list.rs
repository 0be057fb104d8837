//! `judge --list`: the problems, and how far one is. It compiles and runs nothing.

use super::progress;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::grade::Task;
use crate::grade::verdict::Status;
use crate::report::list::{self, Entry};
use crate::request::context::Context;
use crate::request::sets;

pub fn list(context: &Context) -> Result<Status> {
    let Context { options, console, workspace } = context;
    if options.watch {
        let cause = message!("--list grades nothing", "--list 옵션은 채점하지 않습니다");
        return Err(Error::new(cause, message!("leave out --watch", "--watch 옵션을 빼세요")));
    }

    let mut entries = Vec::new();
    for (folder, catalogue) in sets::entries(context)? {
        let task = Task { folder, solution: options.solution() };
        let state = progress::state(workspace, &task);
        entries.push(Entry { name: task.folder.name, catalogue, state });
    }
    console.write(if options.json {
        list::json(&entries)
    } else {
        list::table(console, &entries)
    })?;
    Ok(Status::Passed)
}
