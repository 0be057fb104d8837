//! A user's text file, and places in it.

use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use super::error::{Error, Result, why};
use super::message::message;

const SIZE_LIMIT: u64 = 64 << 20;
const BOM: char = '\u{feff}';

pub struct Source {
    /// The path that messages show.
    pub label: String,
    /// The file as it was saved, with any BOM.
    pub text: String,
    line_ends: Vec<u32>,
}

impl Source {
    pub fn new(label: &str, text: String) -> Self {
        let line_ends = text.match_indices('\n').map(|(at, _)| at as u32).collect();
        Self { label: label.into(), text, line_ends }
    }

    pub fn open(path: &Path, label: &str) -> Result<Self> {
        Self::read(File::open(path).map_err(unreadable(label))?, label)
    }

    pub fn read(input: impl Read, label: &str) -> Result<Self> {
        let mut bytes = Vec::new();
        input.take(SIZE_LIMIT + 1).read_to_end(&mut bytes).map_err(unreadable(label))?;
        if bytes.len() as u64 > SIZE_LIMIT {
            return Err(too_large().at(label));
        }

        match String::from_utf8(bytes) {
            Ok(text) => Ok(Self::new(label, text)),
            Err(error) => {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = valid.split(|&byte| byte == b'\n').count();
                Err(not_utf8().at(format!("{label}:{line}")))
            }
        }
    }

    /// The text without its BOM.
    pub fn body(&self) -> &str {
        self.text.strip_prefix(BOM).unwrap_or(&self.text)
    }

    /// Without the no-break, wide and zero-width spaces that a blog puts in code, and that no
    /// compiler takes. Those within `literals`, which are sorted ranges of `text`, stay.
    pub fn with_plain_spaces(&self, literals: &[Range<usize>]) -> Self {
        let plain = self.text.char_indices().filter_map(|(at, letter)| {
            let next = literals.partition_point(|literal| literal.end <= at);
            match letter {
                _ if literals.get(next).is_some_and(|it| it.contains(&at)) => Some(letter),
                '\u{200b}' | BOM => None,
                _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
                _ => Some(letter),
            }
        });
        Self::new(&self.label, plain.collect())
    }

    pub fn line(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| (end as usize) < offset)
    }

    /// `label:LINE` for a byte offset into `text`.
    pub fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.label, self.line(offset))
    }
}

fn unreadable(label: &str) -> impl Fn(std::io::Error) -> Error {
    move |error| {
        let cause = message!("cannot read: {why}", "읽을 수 없습니다: {why}", why = why(&error));
        let fix = message!(
            "check that the file exists under exactly this name and is readable",
            "정확히 이 이름의 파일이 있고 읽을 수 있는지 확인하세요"
        );
        Error::new(cause, fix).at(label)
    }
}

fn too_large() -> Error {
    let cause = message!("the file is over the limit of 64 MB", "파일이 한도인 64 MB를 넘습니다");
    let fix = message!(
        "shorten it; an [[efficiency]] case can make a large input from a `seed`",
        "파일을 줄이세요. 큰 입력은 [[efficiency]] 케이스의 `seed`로 만들 수 있습니다"
    );
    Error::new(cause, fix)
}

fn not_utf8() -> Error {
    let fix = message!(
        "save it as UTF-8 (Notepad: Save As > Encoding; VS Code: Save with Encoding)",
        "UTF-8로 저장하세요 (메모장: 다른 이름으로 저장 > 인코딩, VS Code: 인코딩하여 저장)"
    );
    Error::new(message!("the file is not UTF-8", "파일이 UTF-8이 아닙니다"), fix)
}
