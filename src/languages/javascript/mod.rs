//! JavaScript: how a file is read, checked and started.

use std::ffi::OsString;
use std::path::Path;

use super::outline::Function;
use super::parsed::Parsed;
use super::tokens::{enclosed, text_at};
use super::workshop::{Attempt, Form, Workshop};
use crate::base::error::Result;
use crate::types::tokens::Token;

pub const ADAPTER: &[(&str, &str)] = &[
    ("host.cjs", include_str!("host.cjs")),
    ("stage.cjs", include_str!("stage.cjs")),
    ("whole.cjs", include_str!("whole.cjs")),
];

/// The functions at the top level, declared or assigned.
pub fn outline<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let mut functions = Vec::new();
    for at in (0..tokens.len()).filter(|&at| tokens[at].depth == 0 && tokens[at].is_name()) {
        let before = |distance| text_at(tokens, at.wrapping_sub(distance));
        let rest = &tokens[at + 1..];

        if before(1) == "function" && before(2) != "=" {
            functions.push(function(tokens[at].text, rest));
        } else if before(1) != "." && text_at(rest, 0) == "=" {
            functions.extend(assigned(tokens[at].text, &rest[1..]));
        }
    }
    functions
}

pub fn build(workshop: &Workshop, _: Form) -> Result<()> {
    workshop.build([Attempt { text: workshop.parsed.text.into(), arguments: "stage.cjs".into() }])
}

pub fn run(folder: &Path, _: &Parsed, form: Form) -> Vec<OsString> {
    vec![folder.join(if form == Form::Whole { "whole.cjs" } else { "host.cjs" }).into()]
}

/// `value` starts after the `=`, and goes on to the end of the file.
fn assigned<'a>(name: &'a str, value: &[Token<'a>]) -> Option<Function<'a>> {
    let first = value.first()?;
    let is_arrow = |at| text_at(value, at) == "=" && text_at(value, at + 1) == ">";

    if first.text == "function" {
        let open = value.iter().position(|token| token.text == "(")?;
        Some(function(name, &value[open..]))
    } else if first.text == "(" && is_arrow(enclosed(value, 0).len() + 2) {
        Some(function(name, value))
    } else if is_arrow(1) {
        Some(Function { parameters: Some(vec![vec![*first]]), ..function(name, value) })
    } else {
        // Such as `solution = memoize(solve)`.
        (first.is_name() || first.text == "(").then(|| Function::new(name, value, None))
    }
}

/// `rest` starts at the parameters. The function ends where the next statement starts.
fn function<'a>(name: &'a str, rest: &[Token<'a>]) -> Function<'a> {
    let is_end = |token: &Token| {
        token.depth == 0 && matches!(token.text, "}" | ";" | "function" | "var" | "let" | "const")
    };
    let own = &rest[..rest.iter().position(is_end).unwrap_or(rest.len())];
    let open = (text_at(own, 0) == "(").then_some(0);
    Function { is_exposed: true, ..Function::new(name, own, open).with_body(own) }
}
