//! A blank file of one's own in a problem that exists: `judge new PROBLEM` and `judge --next`.

use super::notes;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::text::Quoted;
use crate::base::{files, text};
use crate::grade::Task;
use crate::grade::verdict::Status;
use crate::problem::folder::{CASES, CHECKER, Folder, GENERATOR, MINE, SOLUTION};
use crate::problem::{Problem, Rules};
use crate::report::list::State;
use crate::request::context::{Context, kept, next_step, wrote};
use crate::request::{progress, sets};
use crate::tools::editor;
use crate::tools::starter;
use crate::tools::starter::{names, prototype};
use crate::types::signature::Signature;

/// Begins the first course problem that has not passed.
pub fn next(context: &Context) -> Result<Status> {
    let Context { console, workspace, .. } = context;
    for folder in course_problems(context)? {
        let progress = progress::of(workspace, &Task::new(folder.clone(), MINE.into()));
        // An edit after a pass, or an update of the cases, does not send the learner back.
        let was_edited_since = progress.state == State::NotGraded && progress.passed_at.is_some();
        if progress.state != State::Passed && !was_edited_since {
            return begin(context, &folder);
        }
    }
    console.tell(message!("Every one of them has passed.", "모두 통과했습니다."))?;
    Ok(Status::Passed)
}

/// Starts `mine.rs`, unless it is there, and shows the task.
pub fn begin(context: &Context, folder: &Folder) -> Result<Status> {
    let console = context.console;
    let is_new = start(context, folder, MINE)?;
    editor::prepare(context)?;

    if let Some(task) = notes::open_part(folder, console.language) {
        console.tell(task)?;
        console.line("")?;
    }
    console.tell(if is_new { wrote } else { kept }(folder.label("mine.rs")))?;
    console.tell(message!(
        "Next: fill it in. `judge run {problem}` tries the examples, and `judge {problem}` grades it.",
        "다음: 풀이를 작성하세요. 예제 실행은 `judge run {problem}`, 채점은 `judge {problem}`입니다.",
        problem = folder.argument()
    ))?;
    Ok(Status::Passed)
}

fn course_problems(context: &Context) -> Result<Vec<Folder>> {
    let entries = sets::entries(context)?;
    if !entries.is_empty() && entries.iter().all(|(_, catalogue)| !catalogue.is_course) {
        let cause = message!(
            "none of these is a course problem, which has an answer key",
            "모범 답안이 있는 코스 문제가 하나도 없습니다"
        );
        let fix = message!(
            "write solution.rs itself, or add a file with `judge new PROBLEM -s mine`",
            "solution.rs를 직접 채우거나 `judge new 문제 -s mine` 명령으로 파일을 더하세요"
        );
        return Err(Error::new(cause, fix));
    }
    Ok(entries.into_iter().filter(|(_, it)| it.is_course).map(|(folder, _)| folder).collect())
}

/// With `--solution`, `--tag` or both.
pub fn practice(context: &Context) -> Result<Status> {
    let Context { options, console, workspace } = context;
    let name = options.solution().unwrap_or(MINE.into());
    check_name(&name)?;

    let file = format!("{name}.rs");
    let problems = match &options.tag {
        Some(tag) => {
            let is_named = options.solution.is_some();
            for folder in if is_named { sets::folders(context) } else { course_problems(context) }?
            {
                let is_new = start(context, &folder, &name)?;
                console.tell(if is_new { wrote } else { kept }(folder.label(&file)))?;
            }
            format!("--tag {}", text::for_shell(tag))
        }
        None => {
            let folder = workspace.one(&options.problems)?;
            if !start(context, &folder, &name)? {
                return Err(already_exists().at(folder.label(&file)));
            }
            console.tell(wrote(folder.label(&file)))?;
            folder.argument()
        }
    };

    editor::prepare(context)?;
    if options.solution.is_some() {
        console.tell(next_step(&file, format!("{problems} -s {}", text::for_shell(&name))))?;
    } else {
        console.tell(message!(
            "The clock runs. `judge new NAME` shows a task, `judge NAME` grades it, and `judge {problems}` sums up.",
            "지금부터 시간을 잽니다. 문제 보기는 `judge new 이름`, 채점은 `judge 이름`, 전체 결과는 `judge {problems}`입니다.",
            problems
        ))?;
    }
    Ok(Status::Passed)
}

/// Returns false, and leaves the file alone, if it is there already.
fn start(context: &Context, folder: &Folder, name: &str) -> Result<bool> {
    if folder.has_rust(name) {
        return Ok(false);
    }
    let text = starter::solution(&context.console.say(starter::IDEA), &signature(context, folder)?);
    let is_new = files::create(&folder.path.join(format!("{name}.rs")), &text)?;
    if is_new && name == MINE {
        progress::record_start(folder)?;
    }
    Ok(is_new)
}

fn already_exists() -> Error {
    let cause = message!(
        "the file already exists, and is never overwritten",
        "이미 있는 파일은 덮어쓰지 않습니다"
    );
    Error::new(cause, message!("choose another name", "다른 이름을 고르세요"))
}

fn check_name(name: &str) -> Result<()> {
    let has_a_role = [GENERATOR, CHECKER].contains(&name) || name.contains('.');
    if !has_a_role && names::check_folder_name(name).is_ok() {
        return Ok(());
    }
    let cause = message!(
        "{name} cannot be the name of a solution",
        "풀이 이름으로 쓸 수 없습니다: {name}",
        name = Quoted(name)
    );
    Err(Error::new(
        cause,
        message!("use a plain word, such as `mine`", "`mine`처럼 단순한 이름을 쓰세요"),
    ))
}

/// As `solution.rs` spells it, or the notes where that was deleted. Only the compiler can see through
/// a type alias.
fn signature(context: &Context, folder: &Folder) -> Result<Signature> {
    let source = folder.code(SOLUTION);
    let rules = folder.read(CASES).and_then(Problem::parse).map_or(Rules::default(), |it| it.rules);
    let text = match &source {
        // The functions of a whole program are only its helpers.
        Ok(source) => (!rules.stdio).then(|| source.body().into()),
        Err(_) => notes::signature(folder),
    };
    if let Some(spelt) = text.and_then(|text| prototype::parse(&text).ok()?.signature) {
        return Ok(spelt);
    }
    Ok(context.compiler(&|| false)?.solution(source?, rules)?.signature.owned())
}
