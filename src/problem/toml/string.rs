//! TOML's four kinds of string.

use super::Reader;
use crate::base::error::{Error, Result};
use crate::base::message::message;

impl Reader<'_> {
    /// Reads from the opening `quote`. Keys may not span lines, so they pass `may_span: false`.
    pub(super) fn string(&mut self, quote: u8, may_span: bool) -> Result<Box<str>> {
        let start = self.at;
        let escapes = quote == b'"';
        let spans = may_span && self.rest().as_bytes().starts_with(&[quote; 3]);
        self.at += if spans { 3 } else { 1 };
        if spans {
            self.line_break();
        }
        let is_plain = |byte: u8| {
            byte != quote
                && !(escapes && byte == b'\\')
                && (byte == b'\t' || !byte.is_ascii_control())
        };
        let mut text = String::new();
        loop {
            text += self.take_while(is_plain);
            match self.peek() {
                Some(byte) if byte == quote && !spans => {
                    self.at += 1;
                    return Ok(text.into());
                }
                Some(byte) if byte == quote => {
                    // Up to two quotes may stand just inside the closing three.
                    let run = self.rest().bytes().take(5).take_while(|&next| next == quote).count();
                    text += &self.rest()[..run % 3];
                    self.at += run;
                    if run >= 3 {
                        return Ok(text.into());
                    }
                }
                Some(b'\\') => text.extend(self.escape(spans)?),
                _ if spans && self.line_break() => text.push('\n'),
                next if next.is_none() || self.line_break() => {
                    return Err(self.never_closed(start));
                }
                _ => {
                    let fix = message!(
                        "write a control character as `\\u001b`",
                        "제어 문자는 `\\u001b`처럼 쓰세요"
                    );
                    return Err(self.expected(message!("text", "문자"), fix));
                }
            }
        }
    }

    /// The character that a backslash stands for; none where it only joins two lines.
    fn escape(&mut self, spans: bool) -> Result<Option<char>> {
        let start = self.at;
        self.at += 1;
        if let Some((meaning, length)) = escaped(self.rest()) {
            self.at += length;
            return Ok(Some(meaning));
        }

        self.spaces();
        if spans && self.line_break() {
            while self.line_break() || self.eat(" ") || self.eat("\t") {}
            return Ok(None);
        }

        let written: String = self.source.text[start..].chars().take(2).collect();
        let cause = message!(
            "`{written}` starts no valid escape",
            "잘못된 이스케이프입니다: `{written}`",
            written = written.trim_end()
        );
        let fix = message!(
            "write a backslash as `\\\\`, or put the string in single quotes",
            "역슬래시는 `\\\\`처럼 두 번 쓰거나, 문자열을 작은따옴표로 감싸세요"
        );
        Err(self.invalid(start, cause, fix))
    }

    fn never_closed(&self, start: usize) -> Error {
        let cause = message!("the string is never closed", "문자열이 닫히지 않았습니다");
        let fix = message!(
            "end it with the straight quote that opens it; a line break is `\\n`",
            "열 때와 같은 곧은 따옴표로 닫으세요. 줄바꿈은 `\\n`처럼 씁니다"
        );
        self.invalid(start, cause, fix)
    }
}

/// What the text after a backslash stands for, and how many of its bytes do.
fn escaped(text: &str) -> Option<(char, usize)> {
    let digits = match text.chars().next()? {
        'b' => return Some(('\x08', 1)),
        't' => return Some(('\t', 1)),
        'n' => return Some(('\n', 1)),
        'f' => return Some(('\x0c', 1)),
        'r' => return Some(('\r', 1)),
        'e' => return Some(('\x1b', 1)),
        itself @ ('"' | '\\') => return Some((itself, 1)),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        _ => return None,
    };
    let hex = text.get(1..=digits).filter(|hex| hex.bytes().all(|it| it.is_ascii_hexdigit()))?;
    Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, 1 + digits))
}
