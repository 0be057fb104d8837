//! `judge export`: one file to paste into a site, checked before it is handed over.

mod entry_point;
mod items;
mod leetcode;
mod node;
mod pack;
mod programmers;
mod refusals;

use std::path::Path;

use refusals::{misused, refuse_problem_files, standalone};

use crate::base::error::Result;
use crate::base::files;
use crate::base::message::{Message, message};
use crate::grade::submission::Submission;
use crate::grade::verdict::Status;
use crate::problem::folder::Folder;
use crate::problem::{Group, case};
use crate::request::context::{Context, wrote};
use crate::request::options::Site;

pub fn export(context: &Context, folder: &Folder) -> Result<Status> {
    let options = context.options;
    if let Some(path) = &options.output {
        refuse_problem_files(path)?;
    }

    let file = context.announced_file_in(folder);
    let (text, remark) = match (options.to, &options.name) {
        (Some(Site::LeetCode), _) => leetcode::export(context, folder, &file)?,
        (Some(Site::Programmers), None) => for_programmers(context, folder, &file)?,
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
fn for_programmers(context: &Context, folder: &Folder, file: &str) -> Result<(String, Message)> {
    let compiler = context.compiler(&|| false)?;
    let mut submission = Submission::prepare(&compiler, folder, file)?;
    // Each call on Node starts a new instance, which is too slow for thousands of inputs. The site
    // does not try a challenge.
    submission.cases.retain(|case| case.input.many().is_none() && case.group != Group::Challenge);
    // WebAssembly is called directly, so it needs the file's own signature.
    let own = standalone(&compiler, folder, file, submission.problem.rules)?;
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
