//! The one error type: where, what, and how to fix it.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::message::{Message, ToMessage, message};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The judge could not judge: usage, an invalid problem, the machine.
    Fault,
    /// The user's code is to blame.
    Rejected,
    /// In a set of problems, this one does not have the file to grade yet.
    NotStarted,
    /// Nobody wants the result any more: a closed pipe, a newer save, `--fail-fast`.
    Interrupted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub kind: Kind,
    pub place: Option<String>,
    pub cause: Box<Message>,
    pub fix: Option<Box<Message>>,
}

impl Error {
    pub fn new(cause: Message, fix: Message) -> Self {
        Self::bare(Kind::Fault, cause).with_fix(fix)
    }

    pub fn bare(kind: Kind, cause: Message) -> Self {
        Self { kind, place: None, cause: cause.into(), fix: None }
    }

    pub fn interrupted() -> Self {
        Self::bare(Kind::Interrupted, message!("interrupted", "중단되었습니다"))
    }

    pub fn at(self, place: impl Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }

    pub fn of_kind(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub fn with_fix(self, fix: Message) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    /// This error as the detail under a wider `cause`.
    pub fn under(self, cause: Message) -> Self {
        Self::bare(self.kind, cause.above(self))
    }

    /// For `map_err` on anything that writes to `path`.
    pub fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| {
            let cause = message!("cannot write: {why}", "쓸 수 없습니다: {why}", why = why(&error));
            let fix = message!(
                "check that the folder is writable and that the disk has room",
                "폴더의 쓰기 권한과 디스크 여유 공간을 확인하세요"
            );
            Self::new(cause, fix).at(path.display())
        }
    }
}

impl ToMessage for Error {
    fn to_message(&self) -> Message {
        let mut text = self.cause.to_message();
        if let Some(place) = &self.place {
            text = Message::Joined(vec![place.to_message(), text], ": ");
        }
        match &self.fix {
            Some(fix) => text.above(message!("  fix: {fix}", "  해결: {fix}", fix)),
            None => text,
        }
    }
}

/// The system's reason for a failure. The rare ones stay in the system's own words.
pub fn why(error: &io::Error) -> Message {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => message!("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        PermissionDenied => message!("permission denied", "권한이 없습니다"),
        ReadOnlyFilesystem => message!("the disk is read-only", "읽기 전용 디스크입니다"),
        StorageFull | QuotaExceeded => message!("the disk is full", "디스크가 가득 찼습니다"),
        IsADirectory => message!("it is a folder", "파일이 아니라 폴더입니다"),
        NotADirectory | AlreadyExists => {
            message!("a file is in the way", "같은 이름의 파일이 가로막고 있습니다")
        }
        _ if cfg!(windows) && error.raw_os_error() == Some(4551) => message!(
            "Windows' Smart App Control blocked it, as it may any new unsigned program",
            "Windows의 스마트 앱 컨트롤이 서명 없는 새 프로그램을 막았습니다"
        ),
        TimedOut => message!("it took too long", "시간이 너무 오래 걸렸습니다"),
        _ => error.to_message(),
    }
}

/// A fix for a word that is none of `known`: the nearest spelling, else the choices.
pub fn suggest(word: &str, known: &[impl AsRef<str>]) -> Message {
    const MOST_LISTED: usize = 12;
    if let Some(name) = nearest(word, known) {
        return message!("did you mean `{name}`?", "혹시 `{name}` 아닌가요?", name);
    }

    let mut known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
    if known.len() > MOST_LISTED {
        known.truncate(MOST_LISTED);
        known.push("...");
    }
    message!("use one of {names}", "다음 중 하나를 쓰세요: {names}", names = known.join(", "))
}

/// The one of `known` that `word` may be a misspelling of.
pub fn nearest<'a>(word: &str, known: &'a [impl AsRef<str>]) -> Option<&'a str> {
    let word: Vec<char> = word.to_lowercase().chars().take(100).collect();
    let names = known.iter().map(AsRef::as_ref);
    let (distance, name) = names.map(|name| (edit_distance(&word, name), name)).min()?;
    (distance <= word.len().div_ceil(3)).then_some(name)
}

/// Levenshtein's, a row at a time.
fn edit_distance(word: &[char], other: &str) -> usize {
    let mut row: Vec<usize> = (0..=word.len()).collect();
    for letter in other.to_lowercase().chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for i in 0..word.len() {
            let replaced = if word[i] == letter { diagonal } else { diagonal + 1 };
            diagonal = row[i + 1];
            row[i + 1] = replaced.min(diagonal + 1).min(row[i] + 1);
        }
    }
    row[word.len()]
}
