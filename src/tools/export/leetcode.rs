//! The solution as LeetCode takes it: an `impl Solution` that calls the user's own code.

use super::entry_point::{self, Site};
use super::items::{self, Keep};
use super::refusals::{misused, standalone};
use crate::base::error::{Error, Kind, Result};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::base::text::Quoted;
use crate::compile::entry::{self, SITE_CALL};
use crate::compile::program::Flavor;
use crate::compile::{Compiler, Solution, cache};
use crate::grade::runner::Runner;
use crate::grade::submission::Submission;
use crate::grade::verdict::Verdict;
use crate::problem::folder::{CASES, Folder};
use crate::problem::{Problem, case};
use crate::request::context::Context;
use crate::tools::starter::prototype;
use crate::types::signature::Signature;
use crate::types::tokens;

/// The file, and what the user is told of it.
pub fn export(context: &Context, folder: &Folder, file: &str) -> Result<(String, Message)> {
    let compiler = context.compiler(&|| false)?;
    let problem = Problem::parse(folder.read(CASES)?)?;
    let solution = standalone(&compiler, folder, file, problem.rules)?;
    let called_as = compiler.approach(folder, file, problem.rules)?.signature;

    let site = site(context.options.name.as_deref(), problem.leetcode.as_deref(), &called_as)?;
    let text = compiling(&compiler, &solution, &site).map_err(|error| match error.kind {
        Kind::Rejected => error,
        _ => error.at(&solution.source.label),
    })?;

    let remark = match first_failure(&compiler, folder, file, &site.around(&text)) {
        Ok(None) => site.unlike_leetcodes().unwrap_or(message!(
            "Checked: called as LeetCode calls it, it compiles and passes the cases.",
            "LeetCode가 부르는 방식으로 컴파일해 케이스를 통과하는 것을 확인했습니다."
        )),
        Ok(Some(doubt)) => doubt,
        Err(error) if error.kind == Kind::Fault => message!(
            "This file is unchecked, since the cases cannot be run:",
            "케이스를 실행할 수 없어 이 파일은 확인하지 않았습니다:"
        )
        .above(error),
        Err(error) => return Err(error),
    };
    Ok((text, remark))
}

/// `remembered` is from `cases.toml`: a name, or the signature of the site's starter.
fn site(named: Option<&str>, remembered: Option<&str>, solution: &Signature) -> Result<Site> {
    let starter = remembered.filter(|it| it.contains('(')).map(prototype::parse).transpose()?;
    let name =
        named.or(starter.as_ref().map(|it| &*it.function)).or(remembered).ok_or_else(|| {
            misused(message!(
                "--name is missing: it is the site's name for the function",
                "사이트의 함수 이름을 알려 주는 --name 옵션이 필요합니다"
            ))
        })?;

    let is_word = matches!(tokens::all(name)[..], [tokens::Token { kind: tokens::Kind::Word, .. }]);
    if !is_word || name.starts_with(char::is_numeric) {
        let name = Quoted(name);
        let cause = message!(
            "{name} is not the name of a Rust function",
            "Rust 함수 이름이 아닙니다: {name}",
            name
        );
        let fix = message!(
            "copy the name from the site's Rust starter, such as `num_islands`",
            "`num_islands`처럼 사이트의 Rust 시작 코드에 있는 이름을 쓰세요"
        );
        return Err(Error::new(cause, fix));
    }

    let name = name.to_owned();
    let signature = starter
        .and_then(|it| it.signature)
        .unwrap_or_else(|| entry_point::as_the_site_has_it(solution));
    Ok(Site { name, signature })
}

/// The plainest export that compiles as the site is reported to: in edition 2024, between its own parts.
fn compiling(compiler: &Compiler, solution: &Solution, site: &Site) -> Result<String> {
    let entry_point =
        site.entry_point(&entry::callee(solution.source.body(), "solution"), &solution.signature)?;
    let folder = compiler.cache.join("leetcode");
    let _turn = cache::lock(&folder, &|| false)?;

    let mut rejections = Vec::new();
    for keep in [Keep::Little, Keep::Allows, Keep::AllowsAndMain] {
        let text = items::rewrite(solution.source.body(), &entry_point, site, keep);
        // It is `unsafe` so that a call of the user's own `main` cannot compile as one of the site's.
        let main = format!("pub unsafe fn main() {{ std::hint::black_box({SITE_CALL}); }}");
        let whole = format!("{}\n{main}\n", site.around(&text));
        let flags = ["--edition=2024", "--crate-type=lib", "--emit=obj", "-Awarnings"];
        match compiler.rustc.compile(&folder, "leetcode.rs", &whole, &flags)?.errors() {
            Some(errors) => rejections.push(errors),
            None => return Ok(text),
        }
    }

    let cause = message!(
        "the export does not compile in edition 2024, so nothing was written",
        "내보낼 파일이 2024 에디션에서 컴파일되지 않아 아무것도 쓰지 않았습니다"
    );
    Err(Error::bare(Kind::Rejected, cause.above(rejections[0].trim_end())))
}

/// Runs the cases on the export. A case that the solution fails too is the user's to mend, and
/// only a doubt. One that only the export fails refuses it.
fn first_failure(
    compiler: &Compiler,
    folder: &Folder,
    file: &str,
    whole: &str,
) -> Result<Option<Message>> {
    let original = Submission::prepare(compiler, folder, file)?;
    case::require_results(&original.cases, &original.solution.signature)?;

    let mut exported = Submission::prepare(compiler, folder, file)?;
    let source = Source::new("leetcode.rs", whole.into());
    let program = compiler.function(source, Flavor::Exported, original.problem.rules)?;
    exported.solution = program.called_as(&original.solution.signature)?;

    let runner = Runner::new(&exported, 1);
    for case in &exported.cases {
        if runner.try_case(case, &|| false)?.verdict() == Verdict::Accepted {
            continue;
        }
        let place = &case.place;
        if Runner::new(&original, 1).try_case(case, &|| false)?.verdict() != Verdict::Accepted {
            return Ok(Some(message!(
                "Not ready: the solution fails the case at {place}.",
                "아직 제출할 수 없습니다. 풀이가 {place}의 케이스를 통과하지 못합니다.",
                place
            )));
        }
        let cause = message!(
            "the export fails this case, which the solution passes, so nothing was written",
            "풀이는 통과하는 이 케이스를 내보낼 파일이 통과하지 못해 아무것도 쓰지 않았습니다"
        );
        let fix = message!(
            "give `solution` the types of the site's starter",
            "`solution`의 타입을 사이트의 시작 코드와 맞추세요"
        );
        return Err(Error::new(cause, fix).at(place).of_kind(Kind::Rejected));
    }
    Ok(None)
}
