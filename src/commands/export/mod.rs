//! `judge export`: one file to paste into a site, checked before it is handed over.

mod leetcode;
mod node;
mod pack;
mod programmers;

use std::fs;
use std::path::Path;

use crate::Site;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::commands::context::Context;
use crate::grade::submission::Submission;
use crate::grade::verdict::Status;
use crate::problem::workspace::{
    CASES, Folder, {self},
};
use crate::report::words::{
    LEETCODE_CHECKED, NODE_CHECKED, NODE_MISSING, PROGRAMMERS_CAVEAT, WROTE,
};

pub fn export(context: &Context, folder: &Folder) -> Result<Status> {
    let (options, console) = (context.options, context.console);
    let usage = "write `--to leetcode --name FUNCTION`, or `--to programmers`";
    options.output.as_deref().map_or(Ok(()), refuse_problem_files)?;
    let compiler = context.compiler(&|| false)?;
    let (text, remarks) = match (options.to, &options.name) {
        (Some(Site::LeetCode), Some(name)) => {
            let solution = compiler.solution(folder.rust(&options.solution())?)?;
            (leetcode::export(&compiler, &solution, name)?, vec![console.word(LEETCODE_CHECKED)])
        }
        (Some(Site::Programmers), None) => {
            let submission = Submission::prepare(&compiler, folder, &options.solution())?;
            let text = programmers::export(&compiler, &submission.solution)?;
            let checked = match node::check(&compiler, &submission, &text)? {
                Some(version) => console.say(NODE_CHECKED, &[&version, &submission.cases.len()]),
                None => console.word(NODE_MISSING),
            };
            (text, vec![checked, console.word(PROGRAMMERS_CAVEAT)])
        }
        (Some(Site::LeetCode), None) => {
            return Err(Error::new(
                "--name is missing: it is the site's name for the function",
                usage,
            ));
        }
        (Some(Site::Programmers), Some(_)) => {
            return Err(Error::new("--name is only for LeetCode", usage));
        }
        (None, _) => return Err(Error::new("--to is missing", usage)),
    };
    match options.output.as_deref().filter(|path| *path != Path::new("-")) {
        Some(path) => {
            files::replace(path, &text)?;
            console.warn(&console.say(WROTE, &[&path.display()]));
        }
        None => console.write(text)?,
    }
    remarks.iter().for_each(|remark| console.warn(remark));
    Ok(Status::Passed)
}

/// An export may replace an earlier export, but nothing that a problem is made of.
fn refuse_problem_files(path: &Path) -> Result<()> {
    let real = fs::canonicalize(path).ok().filter(|real| real.is_file());
    let Some(real) = real else { return Ok(()) };
    let is_in_problem = real.ancestors().skip(1).take(2).any(workspace::is_problem);
    let name = files::file_name(&real);
    let is_own = name.ends_with(".rs") || name == CASES || name == "README.md";
    let is_export = || fs::read_to_string(&real).is_ok_and(|text| text.contains(leetcode::MARK));
    if is_in_problem && is_own && (name == "solution.rs" || !is_export()) {
        let error = Error::new(
            "this file is part of a problem, and is never overwritten",
            "give -o another path",
        );
        return Err(error.at(path.display()));
    }
    Ok(())
}
