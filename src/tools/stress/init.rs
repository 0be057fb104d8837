//! `judge stress --init`: starters for `generate.rs` and `brute.rs`.

use super::fill::marked_cases::MarkedCases;
use crate::base::error::Result;
use crate::base::files;
use crate::base::message::{Language, message};
use crate::compile::approach::references;
use crate::grade::verdict::Status;
use crate::problem::folder::{BRUTE, CASES, Folder, GENERATOR};
use crate::problem::{Problem, Rules, bind};
use crate::request::context::{Context, kept, next_step, wrote};
use crate::tools::editor;
use crate::tools::page::statement;
use crate::tools::starter::todos;
use crate::tools::{draft, starter};
use crate::types::encoded::Encoded;
use crate::types::signature::Signature;
use crate::types::value::Value;

pub fn init(context: &Context, folder: &Folder) -> Result<Status> {
    let compiler = context.compiler(&|| false)?;
    let problem = folder.read(CASES).and_then(Problem::parse);
    let rules = problem.as_ref().map_or(Rules::default(), |it| it.rules);
    let signature =
        compiler.approach(folder, &context.file_of_the_types(folder), rules)?.signature.owned();

    let mut starters = vec![(GENERATOR, drafted(folder, &signature, context.console.language))];
    // An unfinished brute.rs would be trusted in place of a reference that is already there.
    if references(folder).is_empty() && !problem.is_ok_and(|it| it.reference.is_some()) {
        let doc = context.console.say(message!(
            "The simplest solution that is surely right, however slow. `judge stress` trusts it.",
            "느려도 확실히 맞는 가장 단순한 풀이. `judge stress`가 기준으로 삼습니다."
        ));
        starters.push((BRUTE, starter::solution(&doc, &signature)));
    }

    let mut new_files = Vec::new();
    for (name, text) in starters {
        let file = format!("{name}.rs");
        let is_new = files::create(&folder.path.join(&file), &text)?;
        let label = folder.label(&file);
        context.console.tell(if is_new { wrote(label) } else { kept(label) })?;
        if is_new {
            new_files.push(file);
        }
    }

    editor::refresh(&context.workspace);
    if let Some(doubts) = todos::unfinished(folder.code(GENERATOR)?.body()) {
        context.console.warn(doubts);
    }
    let command = format!("stress {}", folder.argument());
    context.console.tell(if new_files.is_empty() {
        message!("Next: run\n  judge {command}", "다음: 실행하세요\n  judge {command}", command)
    } else {
        next_step(&new_files.join(", "), command)
    })?;
    Ok(Status::Passed)
}

/// From the README's limits and the written cases, as far as either can be read.
fn drafted(folder: &Folder, signature: &Signature, language: Language) -> String {
    let readmes = ["README.md", "README.ko.md"].map(|file| folder.read(file));
    let mut pages = readmes.into_iter().flatten().map(|readme| statement::read_back(readme.body()));
    let lines = pages.rfind(|lines| draft::has_limits(lines)).unwrap_or_default();

    let problem =
        folder.read(CASES).and_then(|file| Problem::parse(MarkedCases::find(file)?.blanked()));
    let cases = problem.and_then(|mut it| bind::cases(&mut it, signature)).unwrap_or_default();
    let shape = signature.input();
    let inputs = cases.iter().filter_map(|case| case.input.written());
    let examples: Vec<Vec<Value>> =
        inputs.map(|it| Encoded::new(it, &shape).items().map(Encoded::value).collect()).collect();
    draft::generator(&lines, signature, &examples, language)
}
