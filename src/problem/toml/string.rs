//! TOML's four kinds of string.

use super::Reader;
use crate::base::error::Result;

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
                    let fix = "end it with the straight quote that opens it; a line break is `\\n`";
                    return Err(self.invalid(start, "the string is never closed", fix));
                }
                _ => return Err(self.expected("text", "write a control character as `\\u001b`")),
            }
        }
    }

    /// The character that a backslash stands for; none where it only joins two lines.
    fn escape(&mut self, spans: bool) -> Result<Option<char>> {
        let start = self.at;
        self.at += 1;
        let (letter, digits) = (self.peek(), self.rest().get(1..).unwrap_or(""));
        let code = |length: usize| {
            let hex =
                digits.get(..length).filter(|hex| hex.bytes().all(|b| b.is_ascii_hexdigit()))?;
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, length))
        };
        let escaped = match letter {
            Some(b'x') => code(2),
            Some(b'u') => code(4),
            Some(b'U') => code(8),
            _ => b"btnfre\"\\"
                .iter()
                .zip("\x08\t\n\x0c\r\x1b\"\\".chars())
                .find_map(|(&name, meaning)| (Some(name) == letter).then_some((meaning, 0))),
        };
        if let Some((meaning, length)) = escaped {
            self.at += 1 + length;
            return Ok(Some(meaning));
        }
        self.spaces();
        if spans && self.line_break() {
            while self.line_break() || self.eat(" ") || self.eat("\t") {}
            return Ok(None);
        }
        let written: String = self.source.text[start..].chars().take(2).collect();
        let fix = "write a backslash as `\\\\`, or put the string in single quotes";
        Err(self.invalid(start, format!("`{}` starts no valid escape", written.trim_end()), fix))
    }
}
