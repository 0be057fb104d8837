//! `judge export`: one file to paste into a site, checked before it is handed over.

mod entry_point;
mod items;
mod leetcode;
mod node;
mod pack;
mod programmers;

use std::fs;
use std::path::Path;

use crate::base::error::{Error, Kind, Result};
use crate::base::files;
use crate::base::message::{Message, message};
use crate::compile::{Compiler, Solution, rejection};
use crate::grade::submission::Submission;
use crate::grade::verdict::Status;
use crate::problem::workspace::{self, CASES, Folder};
use crate::problem::{Group, Rules, case};
use crate::request::context::{Context, wrote};
use crate::request::options::Site;
use crate::types::tokens;

pub fn export(context: &Context, folder: &Folder) -> Result<Status> {
    let options = context.options;
    if let Some(path) = &options.output {
        refuse_problem_files(path)?;
    }

    let (text, remark) = match (options.to, &options.name) {
        (Some(Site::LeetCode), _) => leetcode::export(context, folder)?,
        (Some(Site::Programmers), None) => for_programmers(context, folder)?,
        (Some(Site::Programmers), Some(_)) => {
            return Err(misused(message!(
                "--name is only for LeetCode",
                "--name 옵션은 LeetCode에만 씁니다"
            )));
        }
        (None, _) => return Err(misused(message!("--to is missing", "--to 옵션이 필요합니다"))),
    };

    match options.output.as_deref().filter(|path| *path != Path::new("-")) {
        Some(path) => {
            files::replace(path, &text)?;
            context.console.warn(wrote(path.display()));
        }
        None => context.console.write(text)?,
    }
    context.console.warn(remark);
    Ok(Status::Passed)
}

/// The file, and what the user is told of it.
fn for_programmers(context: &Context, folder: &Folder) -> Result<(String, Message)> {
    let compiler = context.compiler(&|| false)?;
    let mut submission = Submission::prepare(&compiler, folder, &context.options.solution())?;
    // Each call on Node starts a new instance, which is too slow for thousands of inputs. The site
    // does not try a challenge.
    submission.cases.retain(|case| case.input.many().is_none() && case.group != Group::Challenge);
    // WebAssembly is called directly, so it needs the file's own signature.
    let own = standalone(&compiler, folder, &context.options.solution(), submission.problem.rules)?;
    case::require_results(&submission.cases, &submission.solution.signature)?;
    let text = programmers::export(&compiler, &own, &submission.solution.signature)?;

    let checked = match node::check(&compiler, &submission, &text)? {
        Some(version) => message!(
            "Checked on Node {version}: all {count} cases pass.",
            "Node {version}에서 테스트 {count}개를 통과했습니다.",
            version,
            count = submission.cases.len()
        ),
        None => message!(
            "This file is unchecked: Node is not installed.",
            "Node가 없어 이 파일은 확인하지 않았습니다."
        ),
    };
    let caveat = message!(
        "Programmers does not accept Rust: paste this as JavaScript. It has not been run on the \
         site, whose size limit and stance on WebAssembly are unknown. Use it for practice \
         problems: hiring tests and contests may forbid generated code.",
        "프로그래머스는 Rust를 받지 않으므로 JavaScript로 붙여 넣으세요. 사이트에서는 실행해 보지 \
         않았고, 크기 제한과 WebAssembly 허용 여부도 모릅니다. 연습 문제에만 쓰세요. 채용 시험과 \
         대회는 생성된 코드를 금지할 수 있습니다."
    );
    Ok((text, checked.above(caveat)))
}

/// The solution with its own signature, unless it needs a file that the site would not have.
fn standalone(compiler: &Compiler, folder: &Folder, name: &str, rules: Rules) -> Result<Solution> {
    let source = folder.code(name)?;
    let Some(token) = tokens::reaching_outside(&tokens::code(&source.text)) else {
        return compiler.solution(source, rules);
    };
    let cause = message!(
        "`{word}` reads something of this machine, so nothing was written",
        "`{word}` 구문은 이 컴퓨터에만 있는 것을 읽으므로 아무것도 쓰지 않았습니다",
        word = token.text
    );
    Err(Error::new(cause, rejection::ONE_FILE)
        .at(source.place(token.offset))
        .of_kind(Kind::Rejected))
}

fn misused(cause: Message) -> Error {
    let fix = message!(
        "write `--to leetcode --name FUNCTION`, or `--to programmers`",
        "`--to leetcode --name 함수이름` 또는 `--to programmers`처럼 쓰세요"
    );
    Error::new(cause, fix)
}

/// An export may replace an earlier export, but nothing that a problem is made of.
fn refuse_problem_files(path: &Path) -> Result<()> {
    let real = fs::canonicalize(path).ok().filter(|real| real.is_file());
    let Some(real) = real else { return Ok(()) };
    let is_in_problem = real.ancestors().skip(1).take(2).any(workspace::is_problem);
    let name = files::file_name(&real);
    let is_own = name.ends_with(".rs") || name == CASES || name == "README.md";
    let is_export = || fs::read_to_string(&real).is_ok_and(|text| text.contains(entry_point::MARK));
    if is_in_problem && is_own && (name == "solution.rs" || !is_export()) {
        let cause = message!(
            "this file is part of a problem, and is never overwritten",
            "문제에 속한 파일은 덮어쓰지 않습니다"
        );
        let fix = message!("give -o another path", "-o 옵션에 다른 경로를 주세요");
        return Err(Error::new(cause, fix).at(path.display()));
    }
    Ok(())
}
