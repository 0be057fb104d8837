//! The pages that are written from the folders: both indexes, and each study page with a ladder.

use std::fs;

use super::course::{STUDY, files_under, read};
use super::markdown::Language;
use super::tables::Sets;
use super::{Course, Faults, Result, index, ladder};

pub fn write(course: &Course, say: &dyn Fn(&str)) -> Faults {
    for_each_stale(course, |file, text| {
        fs::write(course.judge.root.join(file), text).map_err(|error| error.to_string())?;
        say(&format!("wrote {file}"));
        Ok(())
    })
}

pub fn faults(course: &Course) -> Faults {
    for_each_stale(course, |_, _| Err("stale. Run `cargo test --test course -- --write`".into()))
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
        faults.extend(found.iter().map(|fault| format!("{file}: {fault}")));
    }
    faults
}
