//! TOML's unquoted values: booleans, numbers, dates and times.

use super::{Reader, hint, is_bare};
use crate::base::error::{Error, Result};
use crate::base::message::message;
use crate::base::text::brief;
use crate::types::value::Value;

impl Reader<'_> {
    pub(super) fn scalar(&mut self) -> Result<Value> {
        let start = self.at;
        let first = self.take_while(is_in_word);
        if let Some(number) = plain_integer(first) {
            return Ok(Value::int(number.into()));
        }
        // A space may stand between a date and its time.
        if date(first) == Some("") && matches!(self.rest().as_bytes(), [b' ', b'0'..=b'9', ..]) {
            self.at += 1;
            self.skip_while(is_in_word);
        }

        let word = &self.source.text[start..self.at];
        match (word, integer(word)) {
            ("", _) => Err(self.expected(message!("a value", "값"), hint::value())),
            ("true" | "false", _) => Ok(Value::Bool(word == "true")),
            (_, Some(Ok(number))) => Ok(Value::int(number)),
            (_, Some(Err(_))) => Err(too_large(word).at(self.source.place(start))),
            _ if is_date_or_time(word) => Ok(Value::Date(word.into())),
            _ => float(word).map(Value::Float).ok_or_else(|| {
                let cause = message!(
                    "`{word}` is not a value",
                    "값이 아닙니다: `{word}`",
                    word = brief(word)
                );
                self.invalid(start, cause, hint::for_word(word))
            }),
        }
    }
}

fn is_in_word(byte: u8) -> bool {
    is_bare(byte) || matches!(byte, b'+' | b'.' | b':')
}

fn too_large(word: &str) -> Error {
    let cause = message!(
        "{word} is out of range for every integer type",
        "어떤 정수 타입에도 들어가지 않습니다: {word}",
        word = brief(word)
    );
    let fix =
        message!("put it in quotes and take it as a String", "따옴표로 감싸고 String으로 받으세요");
    Error::new(cause, fix)
}

fn unsigned(word: &str) -> &str {
    word.strip_prefix(['+', '-']).unwrap_or(word)
}

/// Digits, with single underscores between them.
fn is_digits(text: &str, radix: u32) -> bool {
    let is_digit = |&byte: &u8| char::from(byte).is_digit(radix);
    let mut groups = text.as_bytes().split(|&byte| byte == b'_');
    groups.all(|group| !group.is_empty() && group.iter().all(is_digit))
}

fn is_whole_part(text: &str) -> bool {
    is_digits(text, 10) && (text == "0" || !text.starts_with('0'))
}

/// What nearly every item of a long list is: decimal digits, with no leading zero.
fn plain_integer(word: &str) -> Option<i64> {
    match word.as_bytes() {
        b"0" | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..] => word.parse().ok(),
        _ => None,
    }
}

fn integer(word: &str) -> Option<std::result::Result<i128, std::num::ParseIntError>> {
    let (digits, radix) = match word.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0o", digits)) => (digits, 8),
        Some(("0b", digits)) => (digits, 2),
        _ => (word, 10),
    };
    let is_valid =
        if radix == 10 { is_whole_part(unsigned(word)) } else { is_digits(digits, radix) };
    let parse = |digits: &str| i128::from_str_radix(digits, radix);
    is_valid.then(|| parse(digits).or_else(|_| parse(&digits.replace('_', ""))))
}

fn float(word: &str) -> Option<f64> {
    let magnitude = unsigned(word);
    let (mantissa, exponent) = magnitude.split_once(['e', 'E']).unwrap_or((magnitude, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let is_number =
        is_whole_part(whole) && is_digits(fraction, 10) && is_digits(unsigned(exponent), 10);
    let number: f64 = word.replace('_', "").parse().ok()?;
    (is_number && number.is_finite() || magnitude == "inf" || magnitude == "nan").then_some(number)
}

fn is_date_or_time(word: &str) -> bool {
    let Some(after_date) = date(word) else { return time(word) == Some("") };
    let is_zone = |zone: &str| {
        matches!(zone, "" | "Z" | "z") || zone.strip_prefix(['+', '-']).and_then(clock) == Some("")
    };
    after_date.is_empty()
        || after_date.strip_prefix(['T', 't', ' ']).and_then(time).is_some_and(is_zone)
}

/// Reads `prefix` and a number of `width` digits up to `most`; returns it and the text after it.
fn field<'a>(text: &'a str, prefix: &str, width: usize, most: u32) -> Option<(u32, &'a str)> {
    let (digits, rest) = text.strip_prefix(prefix)?.split_at_checked(width)?;
    let number =
        digits.bytes().try_fold(0, |sum, b| Some(sum * 10 + char::from(b).to_digit(10)?))?;
    (number <= most).then_some((number, rest))
}

/// What follows a leading `YYYY-MM-DD`.
fn date(text: &str) -> Option<&str> {
    let (year, text) = field(text, "", 4, 9999)?;
    let (month, text) = field(text, "-", 2, 12)?;
    let days = match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let (day, text) = field(text, "-", 2, days)?;
    (month > 0 && day > 0).then_some(text)
}

/// What follows a leading `HH:MM`.
fn clock(text: &str) -> Option<&str> {
    Some(field(field(text, "", 2, 23)?.1, ":", 2, 59)?.1)
}

/// What follows a leading `HH:MM`, with any seconds and their fraction.
fn time(text: &str) -> Option<&str> {
    let text = clock(text)?;
    let Some((_, text)) = field(text, ":", 2, 60) else { return Some(text) };
    let Some((_, text)) = field(text, ".", 1, 9) else { return Some(text) };
    Some(text.trim_start_matches(|letter: char| letter.is_ascii_digit()))
}
