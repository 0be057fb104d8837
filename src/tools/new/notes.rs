//! A course problem's notes, as far as they give nothing away.

use crate::base::message::Language;
use crate::problem::folder::Folder;

/// All above the first fold, in this language if it is there.
pub fn open_part(folder: &Folder, language: Language) -> Option<String> {
    let mut pages = ["README.md", "README.ko.md"];
    if language == Language::Korean {
        pages.reverse();
    }
    let notes = pages.into_iter().find_map(|page| folder.read(page).ok())?;
    let open = notes.body().split("<details").next()?;
    // Whoever reads this has just started the problem.
    let lines = open.lines().filter(|line| !line.contains("`judge new "));
    Some(Vec::from_iter(lines).join("\n").trim().into())
}

pub fn signature(folder: &Folder) -> Option<String> {
    let open = open_part(folder, Language::English)?;
    Some(open[open.find("fn solution(")?..].split("```").next()?.into())
}
