//! `judge --list`: the problems, and how far one is. It compiles and runs nothing.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::grade::verdict::Status;
use crate::report::list::{self, Entry};
use crate::request::context::Context;
use crate::request::{progress, sets};

pub fn list(context: &Context) -> Result<Status> {
    let Context { options, console, workspace } = context;
    if options.watch {
        let cause = message!("--list grades nothing", "--list 옵션은 채점하지 않습니다");
        return Err(Error::new(cause, message!("leave out --watch", "--watch 옵션을 빼세요")));
    }

    let mut entries = Vec::new();
    for (folder, catalogue) in sets::entries(context)? {
        let task = context.own_task(folder, catalogue.is_course);
        let progress = progress::of(workspace, &task);
        entries.push(Entry { name: task.folder.name, catalogue, progress });
    }
    console.write(if options.json {
        list::json(&entries)
    } else {
        list::table(console, &entries)
    })?;
    Ok(Status::Passed)
}
