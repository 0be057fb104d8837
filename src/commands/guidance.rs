//! What a learner is told under the report: the exam's clock, which file was graded, and what is next.

use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::base::text;
use crate::grade::Task;
use crate::grade::verdict::Status;
use crate::problem::catalogue::Catalogue;
use crate::problem::folder::{Folder, MINE};
use crate::report::table;
use crate::request::context::Context;
use crate::request::options::Command;
use crate::request::{files, progress};

pub fn tell(context: &Context, tasks: &[Task], status: Status) -> Result<()> {
    let Context { options, console, workspace } = context;
    if options.tag.is_some() {
        let has_passed = |task: &&Task| progress::has_passed(workspace, task);
        let passed = tasks.iter().filter(|task| task.solution == MINE).filter(has_passed);
        let passes: Vec<_> = passed
            .filter_map(|task| Some((&*task.folder.name, progress::time_to_pass(&task.folder)?)))
            .collect();
        if !passes.is_empty() {
            console.write(format!("\n{}", table::clock(console, &passes)))?;
        }
    }

    let in_course = tasks.iter().find(|task| files::is_course(&task.folder));
    match in_course.filter(|_| options.solution.is_none()) {
        Some(task) => console.tell(next_step(context, task, tasks.len(), status)),
        None => Ok(()),
    }
}

fn next_step(context: &Context, task: &Task, count: usize, status: Status) -> Message {
    let problem = task.folder.argument();
    if task.solution != MINE {
        let start = if count == 1 { format!("judge new {problem}") } else { "judge --next".into() };
        return message!(
            "That was the answer key, solution.rs. To write your own: {start}",
            "방금 실행한 것은 모범 답안(solution.rs)입니다. 직접 풀려면: {start}",
            start
        );
    }
    match (status, context.options.command) {
        (Status::Passed, Command::Run) => message!(
            "Ran mine.rs. To grade it on the hidden tests: judge {problem}",
            "mine.rs를 실행했습니다. 숨은 테스트까지 채점하려면: judge {problem}",
            problem
        ),
        (_, Command::Run) => message!("Ran mine.rs.", "mine.rs를 실행했습니다."),
        (Status::Passed, _) if count == 1 => message!(
            "mine.rs has passed. The idea and the traps are in {notes}.md. Next: judge --next{set}",
            "mine.rs가 통과했습니다. 풀이와 함정은 {notes}.ko.md에 있습니다. 다음 문제: judge --next{set}",
            notes = task.folder.label("README"),
            set = set_under_way(context, task).map_or(String::new(), |it| format!(" --tag {it}"))
        ),
        _ => message!("Graded mine.rs.", "mine.rs를 채점했습니다."),
    }
}

/// The narrowest set of this problem, if the learner has begun all of it, as for an exam.
fn set_under_way(context: &Context, task: &Task) -> Option<String> {
    let set = Catalogue::read(&task.folder).ok()?.tags.pop()?;
    let mut members = Vec::new();
    for folder in context.workspace.all().ok()? {
        if !Catalogue::read(&folder).is_ok_and(|it| it.is_in(&set)) {
            continue;
        }
        if !folder.has_rust(MINE) {
            return None;
        }
        members.push(folder);
    }

    let has_passed =
        |folder: Folder| progress::has_passed(&context.workspace, &Task::new(folder, MINE.into()));
    (!members.into_iter().all(has_passed)).then(|| text::for_shell(&set))
}
