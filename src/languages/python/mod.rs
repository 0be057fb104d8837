//! Python: how a file is read, checked and started.

use std::ffi::OsString;
use std::path::Path;

use super::outline::{CLASS, Function};
use super::parsed::Parsed;
use super::tokens::text_at;
use super::workshop::{Attempt, Form, Workshop};
use crate::base::error::Result;
use crate::types::tokens::Token;

pub const ADAPTER: &[(&str, &str)] = &[
    ("host.py", include_str!("host.py")),
    ("stage.py", include_str!("stage.py")),
    ("whole.py", include_str!("whole.py")),
];

/// The functions at the top level, and the methods of `Solution`.
pub fn outline<'a>(tokens: &[Token<'a>]) -> Vec<Function<'a>> {
    let mut functions = Vec::new();
    for statement in statements(tokens) {
        if text_at(statement, 0) != "class" || text_at(statement, 1) != CLASS {
            functions.extend(function(statement));
            continue;
        }

        let body = statement.iter().skip(1).position(starts_line).map_or(0, |at| at + 1);
        let mut is_static = false;
        for member in statements(&statement[body..]) {
            functions.extend(function(member).map(|function| method(function, is_static)));
            is_static = text_at(member, 1) == "staticmethod";
        }
    }
    functions
}

pub fn build(workshop: &Workshop, _: Form) -> Result<()> {
    let arguments = "-B -X utf8 -W ignore stage.py".into();
    workshop.build([Attempt { text: workshop.parsed.text.into(), arguments }])
}

pub fn run(folder: &Path, _: &Parsed, form: Form) -> Vec<OsString> {
    let (flags, script) = match form {
        Form::Served => ("-B -X utf8 -W ignore -u", "host.py"),
        Form::Whole => ("-B -X utf8 -W ignore", "whole.py"),
    };
    flags.split(' ').map(OsString::from).chain([folder.join(script).into()]).collect()
}

fn starts_line(token: &Token) -> bool {
    token.indent.is_some() && token.depth == 0 && !matches!(token.text, ")" | "]" | "}")
}

/// Each statement of a block, with the lines that are indented under it.
fn statements<'t, 'a>(block: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    block.chunk_by(|_, next| !starts_line(next) || next.indent > block[0].indent)
}

fn function<'a>(statement: &[Token<'a>]) -> Option<Function<'a>> {
    let function = match statement {
        [def, name, ..] if def.text == "def" => {
            let open = statement.iter().position(|token| token.text == "(");
            Function::new(name.text, statement, open)
        }
        [name, sign, value, ..] if sign.text == "=" && value.is_name() => {
            Function::new(name.text, statement, None)
        }
        _ => return None,
    };
    Some(function.with_body(&statement[2..]))
}

fn method(mut function: Function, is_static: bool) -> Function {
    if let Some(parameters) = &mut function.parameters {
        if !is_static && !parameters.is_empty() {
            parameters.remove(0);
        }
        function.is_exposed = !function.name.starts_with('_');
    }
    Function { classes: vec![CLASS], ..function }
}
