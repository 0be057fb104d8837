//! The one error type: where, what, and how to fix it.

use std::fmt::{
    Display, {self},
};
use std::io;
use std::path::Path;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The judge could not judge: usage, an invalid problem, the machine.
    Fault,
    /// The user's Rust is to blame.
    Rejected,
    /// Nobody wants the result any more: a closed pipe, a newer save, `--fail-fast`.
    Interrupted,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: Kind,
    pub place: Option<String>,
    pub cause: String,
    pub fix: Option<String>,
}

impl Error {
    pub fn new(cause: impl Display, fix: impl Display) -> Self {
        Self { fix: Some(fix.to_string()), ..Self::bare(Kind::Fault, cause) }
    }

    pub fn bare(kind: Kind, cause: impl Display) -> Self {
        Self { kind, place: None, cause: cause.to_string(), fix: None }
    }

    pub fn interrupted() -> Self {
        Self::bare(Kind::Interrupted, "interrupted")
    }

    pub fn at(self, place: impl Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    /// For `map_err` on anything that writes to `path`.
    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        let fix = "check that the folder is writable and that the disk has room";
        move |error| Self::new(format!("cannot write: {error}"), fix).at(path.display())
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.cause.trim_end())?;
        self.fix.iter().try_for_each(|fix| write!(f, "\n  fix: {fix}"))
    }
}

/// A fix for a word that is none of `known`: the nearest spelling, else the choices.
pub fn suggest(word: &str, known: &[impl AsRef<str>]) -> String {
    const MOST_LISTED: usize = 12;
    let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    let word: Vec<char> = word.to_lowercase().chars().take(100).collect();
    match known.iter().map(|name| (edit_distance(&word, name), name)).min() {
        Some((distance, name)) if distance <= word.len().div_ceil(3) => {
            format!("did you mean `{name}`?")
        }
        _ if known.len() > MOST_LISTED => {
            format!("use one of {}, ...", known[..MOST_LISTED].join(", "))
        }
        _ => format!("use one of {}", known.join(", ")),
    }
}

fn edit_distance(word: &[char], other: &str) -> usize {
    let mut row: Vec<usize> = (0..=word.len()).collect();
    for letter in other.to_lowercase().chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for i in 0..word.len() {
            let replaced = diagonal + usize::from(word[i] != letter);
            diagonal = row[i + 1];
            row[i + 1] = replaced.min(diagonal + 1).min(row[i] + 1);
        }
    }
    row[word.len()]
}
