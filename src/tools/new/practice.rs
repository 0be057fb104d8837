//! `judge new PROBLEM --solution NAME`: a blank file of one's own, with only the signature.

use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::text::Quoted;
use crate::base::{files, text};
use crate::grade::verdict::Status;
use crate::problem::workspace::{CASES, CHECKER, Folder, GENERATOR, SOLUTION};
use crate::problem::{Problem, Rules};
use crate::request::context::{Context, kept, next_step, wrote};
use crate::request::sets;
use crate::tools::editor;
use crate::tools::starter;
use crate::tools::starter::{names, prototype};
use crate::types::signature::Signature;

pub fn practice(context: &Context) -> Result<Status> {
    let Context { options, console, workspace } = context;
    if options.from.is_some() || options.signature.is_some() {
        let cause = message!(
            "--solution adds a file to a problem that exists",
            "--solution 옵션은 이미 있는 문제에 파일을 더합니다"
        );
        return Err(Error::new(
            cause,
            message!("leave out --from and --signature", "--from과 --signature 옵션을 빼세요"),
        ));
    }
    if options.solution.is_none() {
        let cause = message!(
            "--tag adds a file to each problem of a set, and needs its name",
            "--tag 옵션은 그 태그의 문제마다 파일을 더하므로 파일 이름이 필요합니다"
        );
        return Err(Error::new(cause, message!("add `-s mine`", "`-s mine`을 붙이세요")));
    }
    let name = options.solution();
    check_name(&name)?;

    let file = format!("{name}.rs");
    let problems = match &options.tag {
        Some(tag) => {
            for folder in sets::folders(context)? {
                let is_new = start(context, &folder, &file)?;
                console.tell(if is_new { wrote } else { kept }(folder.label(&file)))?;
            }
            format!("--tag {}", text::for_shell(tag))
        }
        None => {
            let folder = workspace.one(&options.problems)?;
            if !start(context, &folder, &file)? {
                return Err(already_exists().at(folder.label(&file)));
            }
            console.tell(wrote(folder.label(&file)))?;
            folder.argument()
        }
    };

    editor::prepare(context)?;
    console.tell(next_step(&file, format!("{problems} -s {}", text::for_shell(&name))))?;
    Ok(Status::Passed)
}

/// Returns false, and leaves the file alone, if it is there already.
fn start(context: &Context, folder: &Folder, file: &str) -> Result<bool> {
    let text = starter::solution(&context.console.say(starter::IDEA), &signature(context, folder)?);
    files::create(&folder.path.join(file), &text)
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

/// As `solution.rs` spells it. Only the compiler can see through a type alias.
fn signature(context: &Context, folder: &Folder) -> Result<Signature> {
    let source = folder.code(SOLUTION)?;
    let rules = folder.read(CASES).and_then(Problem::parse).map_or(Rules::default(), |it| it.rules);
    // The functions of a whole program are only its helpers.
    if !rules.stdio
        && let Ok(Some(spelt)) = prototype::parse(source.body()).map(|it| it.signature)
    {
        return Ok(spelt);
    }
    Ok(context.compiler(&|| false)?.solution(source, rules)?.signature.owned())
}
