//! Fixes for the slips that people make when they type or paste into a TOML file.

use super::is_bare;
use crate::base::message::{Message, message};

pub fn key() -> Message {
    message!(
        "write `key = value`, with the key in quotes unless it is one ASCII word",
        "`키 = 값` 형태로 쓰세요. 키가 영문 한 단어가 아니면 따옴표로 감쌉니다"
    )
}

pub fn value() -> Message {
    message!(
        "write a number, true, false, a \"string\" or an [array] on the key's line",
        "키와 같은 줄에 수, true, false, \"문자열\", [배열] 중 하나를 쓰세요"
    )
}

pub fn line_end() -> Message {
    message!("the end of the line", "줄 끝")
}

fn left_out() -> Message {
    message!("write out the items that were left out", "생략된 원소를 모두 적으세요")
}

/// Names what stands at the start of `text`, even if it cannot be seen.
pub fn describe(text: &str) -> Message {
    match text.chars().next() {
        None => message!("the end of the file", "파일 끝"),
        _ if text.starts_with('\n') || text.starts_with("\r\n") => line_end(),
        Some(letter) if letter.is_ascii_graphic() => Message::Verbatim(format!("`{letter}`")),
        Some(letter) => {
            Message::Verbatim(format!("`{}` (U+{:04X})", letter.escape_debug(), letter as u32))
        }
    }
}

/// A fix for unexpected text.
pub fn for_text(text: &str) -> Option<Message> {
    let mut letters = text.chars();
    Some(match (letters.next()?, letters.next()) {
        ('`', Some('`')) => message!(
            "delete the ``` lines, which came along from Markdown",
            "마크다운에서 딸려 온 ``` 줄을 지우세요"
        ),
        ('“' | '”' | '‘' | '’' | '`', _) => message!(
            "use straight quotes (\"), not curly quotes or backticks",
            "둥근 따옴표나 백틱 대신 곧은 따옴표(\")를 쓰세요"
        ),
        (',', Some('0'..='9')) => message!(
            "drop the thousands separator (150000 or 150_000); a decimal is 1.5, an array [1, 2]",
            "천 단위 쉼표를 빼세요 (150000 또는 150_000). 소수는 1.5, 배열은 [1, 2]처럼 씁니다"
        ),
        (',' | ';', _) => message!(
            "delete it: lines need no comma or semicolon, and items need one comma",
            "지우세요. 줄 끝에는 쉼표나 세미콜론이 필요 없고, 원소 사이에는 쉼표 하나만 씁니다"
        ),
        (':', _) => message!(
            "write `key = value`, with `=` in place of `:`",
            "`:` 대신 `=` 기호로 `키 = 값`처럼 쓰세요"
        ),
        ('/', Some('/' | '*')) => {
            message!("start a comment with `#`", "주석은 `#` 기호로 시작하세요")
        }
        ('(', _) => {
            message!("write a tuple as an array: [1, 2]", "튜플은 [1, 2]처럼 배열로 쓰세요")
        }
        ('−' | '–' | '—', _) => {
            message!("type a plain minus sign (-)", "보통의 빼기 기호(-)를 쓰세요")
        }
        ('…', _) => left_out(),
        ('！'..='～', _) => message!(
            "this is a full-width character: type the ASCII one",
            "전각 문자입니다. 반각 문자로 입력하세요"
        ),
        ('\r', next) if next != Some('\n') => message!(
            "save the file with LF or CRLF line ends",
            "줄 끝을 LF나 CRLF로 해서 저장하세요"
        ),
        ('\0', _) => message!(
            "a file with NUL bytes is usually UTF-16, not UTF-8: save it as UTF-8",
            "NUL 바이트가 든 파일은 대개 UTF-16입니다. UTF-8로 저장하세요"
        ),
        ('\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202f}' | '\u{3000}' | '\u{feff}', _) => message!(
            "delete this invisible character, or type a plain space in its place",
            "보이지 않는 이 문자를 지우거나 보통의 공백으로 바꾸세요"
        ),
        _ => return None,
    })
}

/// A fix for an unquoted word that is no value.
pub fn for_word(word: &str) -> Message {
    let digits = word.trim_start_matches(['+', '-']);
    match word.to_ascii_lowercase().as_str() {
        "true" | "false" => {
            message!("write `true` or `false` in lower case", "`true`와 `false`는 소문자로 쓰세요")
        }
        "nan" | "inf" | "infinity" | "-inf" | "-infinity" => {
            message!("write `nan`, `inf` or `-inf`", "`nan`, `inf`, `-inf` 중 하나로 쓰세요")
        }
        "null" | "none" | "nil" => message!(
            "there is no null: write the value, such as [] or \"\"",
            "null은 없습니다. [] 또는 \"\"처럼 값을 쓰세요"
        ),
        "vec" => message!(
            "write an array as [1, 2], without `vec!`",
            "배열은 `vec!` 없이 [1, 2]처럼 쓰세요"
        ),
        "..." => left_out(),
        _ if digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            message!(
                "drop any leading zero or thousands separator (1000, not 1,000), or put it in quotes",
                "앞의 0이나 천 단위 쉼표를 빼거나 (1,000 대신 1000) 따옴표로 감싸세요"
            )
        }
        _ if digits.starts_with(|first: char| first.is_ascii_digit() || first == '.') => message!(
            "write a number as 12, 0.5 or 1e9, with no suffix or unit, or put text in quotes",
            "수는 접미사나 단위 없이 12, 0.5, 1e9처럼 쓰고, 문자열은 따옴표로 감싸세요"
        ),
        _ => message!("put text in double quotes", "문자열은 큰따옴표로 감싸세요"),
    }
}

/// Whether `text` starts with `key =` or with one of the judge's headers.
pub fn starts_a_statement(text: &str) -> bool {
    match text.as_bytes() {
        [b'[', ..] => text.starts_with("[[case]]") || text.starts_with("[[efficiency]]"),
        bytes @ [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
            bytes.iter().find(|&&byte| !is_bare(byte) && byte != b' ') == Some(&b'=')
        }
        _ => false,
    }
}
