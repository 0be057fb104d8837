//! What is refused whichever site an export is for.

use std::fs;
use std::path::Path;

use super::entry_point;
use crate::base::error::{Error, Kind, Result};
use crate::base::files;
use crate::base::message::{Message, message};
use crate::compile::{Compiler, Solution, rejection};
use crate::problem::Rules;
use crate::problem::folder::{self, CASES, Folder};
use crate::types::tokens;

/// The solution with its own signature, unless it needs a file that the site would not have.
pub fn standalone(
    compiler: &Compiler,
    folder: &Folder,
    name: &str,
    rules: Rules,
) -> Result<Solution> {
    let source = folder.code(name)?;
    let Some(token) = tokens::reaching_outside(&tokens::code(&source.text)) else {
        let solution = compiler.solution(source, rules)?;
        return if solution.program.is_whole() { Err(whole(&solution)) } else { Ok(solution) };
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

fn whole(solution: &Solution) -> Error {
    let cause = message!(
        "an export calls a function, and this file is a whole program",
        "내보낸 파일은 함수를 호출하는데, 이 파일은 `main`에서 입력을 읽는 프로그램입니다"
    );
    let fix = message!(
        "write it as `fn solution(input: String) -> String`, which returns what it would print",
        "출력할 내용을 반환하는 `fn solution(input: String) -> String` 함수로 바꾸세요"
    );
    Error::new(cause, fix).at(&solution.source.label)
}

pub fn misused(cause: Message) -> Error {
    let fix = message!(
        "write `--to leetcode --name FUNCTION`, or `--to programmers`",
        "`--to leetcode --name 함수이름` 또는 `--to programmers`처럼 쓰세요"
    );
    Error::new(cause, fix)
}

/// An export may replace an earlier export, but nothing that a problem is made of.
pub fn refuse_problem_files(path: &Path) -> Result<()> {
    let real = fs::canonicalize(path).ok().filter(|real| real.is_file());
    let Some(real) = real else { return Ok(()) };
    let is_in_problem = real.ancestors().skip(1).take(2).any(folder::is_problem);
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
