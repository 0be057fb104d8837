//! The `main` that is appended to a copy of the user's file, and hands it to the driver.

use super::program::Flavor;
use crate::base::error::{Error, Kind};
use crate::base::message::message;
use crate::base::source::Source;
use crate::types::shape;
use crate::types::tokens::{self, Token};

/// The driver's name in a user's crate. Diagnostics that have it are about the appended `main`.
pub const DRIVER_NAME: &str = "__judge";

pub fn with_main(source: &str, flavor: Flavor) -> String {
    let serve = match flavor {
        Flavor::Generator => "judge::serve_generator(generate)".into(),
        _ => format!("{DRIVER_NAME}::serve_solution(solution)"),
    };
    // What the user's own `main` calls must not become dead code.
    let keep_alive = if has_own_main(source) { "let _ = _ain;" } else { "" };
    // A doc comment or an attribute left dangling is an error, and must not land on our `main`.
    let stop = if ends_with_an_item(source) { "" } else { ";" };

    let text = without_main(source);
    format!("{text}\n{stop} fn main() {{ {keep_alive} ::{serve} }} // {DRIVER_NAME}\n")
}

/// Every line and column stays where it was: `main` becomes `_ain`.
fn without_main(source: &str) -> String {
    let mut text = source.to_owned();
    for pair in tokens::code(source).windows(2) {
        if pair[0].text == "main" && pair[1].text == "(" {
            text.replace_range(pair[0].offset..pair[0].end(), "_ain");
        }
    }
    text
}

/// One under an attribute does not count, since it may be compiled out.
fn has_own_main(source: &str) -> bool {
    let tokens = tokens::code(source);
    let Some(at) = top_level_function(&tokens, "main") else { return false };
    tokens[at.saturating_sub(2)..at].iter().all(|token| token.text != "]")
}

fn ends_with_an_item(source: &str) -> bool {
    let tokens = tokens::all(source);
    let last = tokens.iter().rfind(|it| it.kind != tokens::Kind::Comment || it.is_outer_doc());
    last.is_some_and(|token| matches!(token.text, "}" | ";"))
}

/// The position of its `fn`.
fn top_level_function(tokens: &[Token], name: &str) -> Option<usize> {
    tokens.windows(2).position(|it| it[0].text == "fn" && it[1].text == name && it[0].depth == 0)
}

/// The error for a file that compiles alone, but not with our `main`.
pub fn unsupported(source: &Source, flavor: Flavor) -> Error {
    let (name, fix) = match flavor {
        Flavor::Generator => (
            "generate",
            message!(
                "write `pub fn generate(random: &mut Random) -> (A, B)`, which returns the arguments \
             of `solution` as owned values",
                "`solution`의 인자를 소유한 값으로 반환하는 \
             `pub fn generate(random: &mut Random) -> (A, B)` 함수를 쓰세요"
            ),
        ),
        _ => ("solution", shape::supported()),
    };

    let tokens = tokens::code(&source.text);
    let offset = top_level_function(&tokens, name).map(|at| tokens[at].offset);
    let cause = match offset {
        Some(_) => message!(
            "the signature of `{name}` is not supported",
            "`{name}` 함수의 시그니처를 지원하지 않습니다",
            name
        ),
        None => message!(
            "the file has no `fn {name}` at its top level",
            "파일 최상위에 `fn {name}` 함수가 없습니다",
            name
        ),
    };
    Error::new(cause, fix).at(source.place(offset.unwrap_or(0))).of_kind(Kind::Rejected)
}
