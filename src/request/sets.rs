//! `--tag`: the problems of one set, in its own order.

use std::collections::BTreeSet;

use super::context::Context;
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::problem::catalogue::Catalogue;
use crate::problem::workspace::Folder;

/// The named problems, or else all. With `--tag`, only those of them that have it.
pub fn entries(context: &Context) -> Result<Vec<(Folder, Catalogue)>> {
    let Context { options, console, workspace } = context;
    let folders = match options.problems[..] {
        [] => workspace.all()?,
        _ => workspace.select(&options.problems)?,
    };

    let mut entries = Vec::new();
    for folder in folders {
        let catalogue = Catalogue::read(&folder).unwrap_or_else(|error| {
            console.warn(message!(
                "The title and tags of a problem could not be read: {error}",
                "제목과 태그를 읽지 못한 문제가 있습니다: {error}",
                error
            ));
            Catalogue::default()
        });
        entries.push((folder, catalogue));
    }

    let Some(tag) = &options.tag else { return Ok(entries) };
    if !entries.iter().any(|(_, catalogue)| catalogue.is_in(tag)) {
        return Err(unknown(tag, &entries));
    }
    entries.retain(|(_, catalogue)| catalogue.is_in(tag));
    entries.sort_by_key(|(_, catalogue)| catalogue.position_in(tag));
    Ok(entries)
}

pub fn folders(context: &Context) -> Result<Vec<Folder>> {
    Ok(entries(context)?.into_iter().map(|(folder, _)| folder).collect())
}

fn unknown(tag: &str, entries: &[(Folder, Catalogue)]) -> Error {
    let tags = entries.iter().flat_map(|(_, catalogue)| &catalogue.tags).map(String::as_str);
    let tags = Vec::from_iter(tags.collect::<BTreeSet<_>>()).join(", ");

    let cause =
        message!("no problem has the tag `{tag}`", "`{tag}` 태그가 붙은 문제가 없습니다", tag);
    if tags.is_empty() {
        let fix = message!(
            "add a line such as `tags = [\"greedy\"]` at the top of a cases.toml",
            "cases.toml 맨 위에 `tags = [\"greedy\"]` 같은 줄을 추가하세요"
        );
        return Error::new(cause, fix);
    }
    Error::new(cause, message!("use one of {tags}", "다음 중 하나를 쓰세요: {tags}", tags))
}
