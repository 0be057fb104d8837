//! A piece of Rust under construction: statements, and the value that they lead up to.

use crate::types::shape::Shape;
use crate::types::tokens;
use crate::types::value::Value;

#[derive(Default)]
pub struct Code {
    pub statements: Vec<String>,
    pub value: String,
}

impl From<String> for Code {
    fn from(value: String) -> Self {
        Self { statements: Vec::new(), value }
    }
}

impl Code {
    /// Gives the value a name, so that `change` can work on it.
    pub fn then(mut self, name: &str, change: String) -> Self {
        if self.value != name {
            self.statements.push(format!("let mut {name} = {};", self.value));
            self.value = name.into();
        }
        self.statements.push(change);
        self
    }

    /// The statements that leave the value in `name`.
    pub fn bound_to(mut self, name: &str) -> Vec<String> {
        if self.value != name {
            self.statements.push(format!("let {name} = {};", self.value));
        }
        self.statements
    }

    pub fn lines(self) -> Vec<String> {
        [self.statements, vec![self.value]].concat()
    }

    /// As one expression.
    pub fn expression(self) -> String {
        if self.statements.is_empty() && !self.value.contains('\n') {
            return self.value;
        }
        block(&self.lines())
    }
}

pub fn block(statements: &[String]) -> String {
    let mut text = String::from("{\n");
    for line in statements.iter().flat_map(|statement| statement.split('\n')) {
        text += format!("    {line}").trim_end();
        text.push('\n');
    }
    text + "}"
}

/// As rustfmt breaks a long `let` of the function's body.
pub fn wrapped(statement: &str) -> String {
    let is_long = statement.len() > 96 && !statement.contains('\n');
    if is_long { statement.replacen(" = ", " =\n    ", 1) } else { statement.into() }
}

pub fn uses(statements: &[String], name: &str) -> bool {
    tokens::code(&statements.join("\n")).iter().any(|token| token.text == name)
}

pub fn literal(value: &Value, shape: &Shape) -> String {
    match (value.as_text(), shape) {
        (Some(text), Shape::Char) => format!("{:?}", text.chars().next().unwrap_or(' ')),
        (Some(text), _) => format!("{text:?}"),
        (None, _) => value.to_string(),
    }
}
