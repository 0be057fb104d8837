//! A user's text file, and places in it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::base::error::{Error, Result};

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
            let fix = "shorten it; an [[efficiency]] case can make a large input from a `seed`";
            return Err(Error::new("the file is over the limit of 64 MB", fix).at(label));
        }
        String::from_utf8(bytes).map(|text| Self::new(label, text)).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            let fix = "save it as UTF-8 (Notepad: Save As > Encoding; VS Code: Save with Encoding)";
            Error::new("the file is not UTF-8", fix).at(format!("{label}:{line}"))
        })
    }

    /// The text without its BOM.
    pub fn body(&self) -> &str {
        self.text.strip_prefix(BOM).unwrap_or(&self.text)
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
    let fix = "check that the file exists under exactly this name and is readable";
    move |error| Error::new(format!("cannot read: {error}"), fix).at(label)
}
