//! The pages that are written from the folders: both indexes, and each study page with a ladder.

use std::fs;

use super::course::{STUDY, files_under, read};
use super::markdown::Language;
use super::tables::Sets;
use super::{Course, Faults, Result, Words, index, ladder, words};

pub fn write(course: &Course, say: &dyn Fn(Words)) -> Faults {
    for_each_stale(course, |file, text| {
        fs::write(course.judge.root.join(file), text).map_err(Words::quoted)?;
        say(words!("wrote {file}", "작성: {file}"));
        Ok(())
    })
}

pub fn faults(course: &Course) -> Faults {
    let command = "cargo test --test course -- --write";
    let stale = words!("stale. Run `{command}`", "낡았습니다. `{command}` 명령을 실행하세요");
    for_each_stale(course, |_, _| Err(stale.clone()))
}

/// Gives `mend` each page that is out of date, with the text that it should have.
fn for_each_stale(course: &Course, mend: impl Fn(&str, &str) -> Result<()>) -> Faults {
    let root = &course.judge.root;
    let indexes = Language::BOTH.map(|language| language.page("problems/README"));
    let study = files_under(&root.join(STUDY)).into_iter().filter(|file| file.ends_with(".md"));
    let mut sets = Sets::new(course);

    let mut visit = |file: &String| -> Result<Faults> {
        let (text, language) = (read(&root.join(file))?, Language::of(file));
        let (fresh, faults) = if indexes.contains(file) {
            (index::filled(&text, language, &mut sets)?, index::unmarked(course, &text))
        } else {
            (ladder::filled(&text, language, &mut sets)?, Faults::new())
        };
        let unmended = if fresh == text { None } else { mend(file, &fresh).err() };
        Ok(faults.into_iter().chain(unmended).collect())
    };

    let mut faults = Faults::new();
    for file in indexes.iter().cloned().chain(study.map(|file| format!("{STUDY}/{file}"))) {
        let found = visit(&file).unwrap_or_else(|error| vec![error]);
        faults.extend(found.into_iter().map(|fault| fault.at(&file)));
    }
    faults
}
