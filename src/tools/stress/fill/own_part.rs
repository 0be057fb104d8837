//! The part of `cases.toml` that `--fill` wrote, and may write again. It lies between two comments.

use std::ops::Range;

use crate::base::error::{Error, Result};
use crate::base::message::{Language, message};
use crate::base::source::Source;
use crate::tools::stress::append::{Addition, Pairs};

const START: &str = "# >>> judge stress --fill";
const END: &str = "# <<< judge stress --fill";
const KEYS: [&str; 2] = ["case", "efficiency"];

/// Whether the part is there, and was made from the files that have this fingerprint.
pub fn is_current(file: &Source, fingerprint: &str) -> Result<bool> {
    let mut is_current = true;
    for key in KEYS {
        let part = find(file, key)?;
        is_current &= part.is_some_and(|part| {
            file.text[part].starts_with(&format!("{START} {key} {fingerprint}"))
        });
    }
    Ok(is_current)
}

/// The user's own part, with every line where it was.
pub fn blanked(mut file: Source) -> Result<Source> {
    for key in KEYS {
        if let Some(part) = find(&file, key)? {
            let line_ends = "\n".repeat(file.text[part.clone()].matches('\n').count());
            file.text.replace_range(part, &line_ends);
            file = Source::new(&file.label, file.text);
        }
    }
    Ok(file)
}

/// `groups` has the accuracy cases, then the efficiency cases.
pub fn replace(
    mut file: Source,
    groups: [&[Pairs]; 2],
    fingerprint: &str,
    language: Language,
) -> Result<Source> {
    let advice = message!(
        "Hidden tests. `--fill` replaces all that stands between these two marks.",
        "숨은 테스트입니다. 두 표시 사이의 내용은 `--fill`이 다시 씁니다."
    );
    for (key, cases) in KEYS.into_iter().zip(groups) {
        let above = format!("{START} {key} {fingerprint}\n# {}\n", advice.render(language));
        let addition = Addition { key, cases, above, below: format!("{END}\n") };
        file = addition.to(&file, find(&file, key)?)?;
    }
    Ok(file)
}

/// From the start of its first mark through the line of its second.
fn find(file: &Source, key: &str) -> Result<Option<Range<usize>>> {
    let text = &file.text;
    let line_with = |mark: &str, from: usize| {
        let mut found = text[from..].match_indices(mark).map(|(at, _)| from + at);
        found.find(|&at| text[..at].trim_end_matches([' ', '\t']).ends_with('\n'))
    };
    let Some(start) = line_with(&format!("{START} {key} "), 0) else { return Ok(None) };

    let next = line_with(START, start + 1).unwrap_or(text.len());
    let Some(end) = line_with(END, start).filter(|&end| end < next) else {
        let cause = message!(
            "the hidden tests that start here have no end mark",
            "여기서 시작하는 숨은 테스트에 끝 표시가 없습니다"
        );
        let fix = message!(
            "put the line `{end}` after them, or delete them",
            "그 뒤에 `{end}` 줄을 넣거나 숨은 테스트를 지우세요",
            end = END
        );
        return Err(Error::new(cause, fix).at(file.place(start)));
    };
    Ok(Some(start..text[end..].find('\n').map_or(text.len(), |at| end + at + 1)))
}
