//! `judge --list`: the problems, and how far one is. It compiles and runs nothing.

use crate::base::error::Result;
use crate::grade::verdict::Status;
use crate::report::list::{self, Entry};
use crate::request::context::Context;
use crate::request::{progress, sets};

pub fn list(context: &Context) -> Result<Status> {
    let Context { options, console, workspace } = context;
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
