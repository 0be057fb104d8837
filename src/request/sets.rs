//! `--tag` and `--state`: the problems of one set, in its own order.

use super::context::Context;
use super::progress;
use crate::base::error::{Error, Result, nearest, suggest};
use crate::base::message::message;
use crate::base::order;
use crate::problem::catalogue::Catalogue;
use crate::problem::folder::Folder;

/// The named problems, or else all in the course's order; of those, only what the flags pick.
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

    if let Some(tag) = &options.tag {
        if !entries.iter().any(|(_, catalogue)| catalogue.is_in(tag)) {
            return Err(unknown(tag, &entries));
        }
        entries.retain(|(_, catalogue)| catalogue.is_in(tag));
        order::sort_by_key(&mut entries, |(_, catalogue)| catalogue.place_in(tag));
    } else if options.problems.is_empty() {
        order::sort_by_key(&mut entries, |(_, catalogue)| catalogue.place_in_course());
    }

    if let Some(state) = options.state {
        entries.retain(|(folder, catalogue)| {
            let task = context.own_task(folder.clone(), catalogue.is_course);
            progress::of(workspace, &task).state == state
        });
    }
    Ok(entries)
}

pub fn folders(context: &Context) -> Result<Vec<Folder>> {
    Ok(entries(context)?.into_iter().map(|(folder, _)| folder).collect())
}

fn unknown(tag: &str, entries: &[(Folder, Catalogue)]) -> Error {
    let catalogues = || entries.iter().map(|(_, catalogue)| catalogue);
    let tags = order::distinct(catalogues().flat_map(|it| it.tags.clone()));
    let levels = order::distinct(catalogues().filter_map(Catalogue::level_set));
    let tags = [tags, levels].concat().join(", ");
    let techniques: Vec<&String> = catalogues().flat_map(|it| &it.techniques).collect();

    let cause =
        message!("no problem has the tag `{tag}`", "`{tag}` 태그가 붙은 문제가 없습니다", tag);
    if let Some(name) = nearest(tag, &techniques) {
        return Error::new(cause, suggest(name, &[name]));
    }
    if tags.is_empty() {
        let fix = message!(
            "add a line such as `tags = [\"greedy\"]` at the top of a cases.toml",
            "cases.toml 맨 위에 `tags = [\"greedy\"]` 같은 줄을 추가하세요"
        );
        return Error::new(cause, fix);
    }
    Error::new(cause, message!("use one of {tags}", "다음 중 하나를 쓰세요: {tags}", tags))
}
