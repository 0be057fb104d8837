//! `--save`: adds a counterexample to `cases.toml`, and leaves every byte that is there.

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::commands::context::Context;
use crate::compile::cache;
use crate::grade::trial::Trial;
use crate::problem::case::{self, Input};
use crate::problem::workspace::{CASES, Folder};
use crate::problem::{Problem, toml};
use crate::types::signature::fold;
use crate::types::value::Value;

/// What was done, and the place of the case.
pub fn save(context: &Context, folder: &Folder, trial: &Trial, seed: u64) -> Result<Message> {
    let _turn = cache::lock(&context.workspace.cache(), &|| false)?;
    let signature = &trial.solution.signature;
    let input = Input::Written(trial.input().into());
    let find_in = |file: Source| -> Result<Option<String>> {
        let cases = case::bind(&mut Problem::parse(file)?, signature)?;
        Ok(cases.into_iter().find(|case| case.input == input).map(|case| case.place))
    };
    let old = folder.read(CASES)?;
    if let Some(place) = find_in(Source::new(&old.label, old.text.clone()))? {
        return Ok(message!(
            "This input is already at {place}.",
            "{place}에 이미 있는 입력입니다.",
            place
        ));
    }

    let mut pairs: Vec<_> =
        trial.arguments().map(|(key, it)| (key.to_owned(), it.value())).collect();
    if pairs.iter().all(|(key, _)| fold(key) != "note") {
        pairs.insert(
            0,
            ("note".into(), Value::Text(format!("found by stress, seed {seed}").into())),
        );
    }
    pairs.extend(trial.expected().map(|it| (signature.result_key().into(), it.value())));
    for (at, addition) in additions(&old, &pairs)? {
        let line_end = if old.text.contains("\r\n") { "\r\n" } else { "\n" };
        let new = [&old.text[..at], &addition.replace('\n', line_end), &old.text[at..]].concat();
        // Only a file that reads back with the case in it is written.
        if let Ok(Some(place)) = find_in(Source::new(&old.label, new.clone())) {
            files::replace(&folder.path.join(CASES), &new)?;
            return Ok(message!("Saved to {place}.", "{place}에 추가했습니다.", place));
        }
    }
    let cause =
        message!("the case does not fit into this file", "이 파일에는 케이스를 넣을 수 없습니다");
    Err(Error::new(cause, message!("add it by hand", "직접 추가하세요")).at(old.label))
}

/// Ways to add the case, each an offset and the text to put there.
fn additions(file: &Source, pairs: &[(String, Value)]) -> Result<Vec<(usize, String)>> {
    let gap = if file.text.ends_with('\n') { "\n" } else { "\n\n" };
    let mut ways = vec![(file.text.len(), gap.to_owned() + &toml::write::case(pairs))];
    // TOML lets no header add to `case = [...]`, whose last item may or may not have its comma.
    let start = toml::parse(file)?.get("case").map(|entry| entry.offset);
    if let Some(Ok((_, end))) = start.map(|start| toml::value_at(file, start)) {
        let pairs: Vec<String> =
            pairs.iter().map(|(key, value)| toml::write::pair(key, value)).collect();
        ways.extend(
            [" ", ","].map(|comma| (end - 1, format!("{comma} {{ {} }},\n", pairs.join(", ")))),
        );
    }
    Ok(ways)
}
