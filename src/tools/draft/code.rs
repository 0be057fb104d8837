//! A piece of Rust under construction: statements, and the value that they lead up to.

use crate::types::shape::Shape;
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

    /// As one expression.
    pub fn block(self) -> String {
        if self.statements.is_empty() {
            return self.value;
        }
        format!("{{\n{}\n}}", indented(&[self.statements, vec![self.value]].concat()))
    }
}

pub fn indented(statements: &[String]) -> String {
    let lines = statements.iter().flat_map(|statement| statement.split('\n'));
    let lines: Vec<String> = lines.map(|line| format!("    {line}").trim_end().into()).collect();
    lines.join("\n")
}

pub fn literal(value: &Value, shape: &Shape) -> String {
    match (value.as_text(), shape) {
        (Some(text), Shape::Char) => format!("{:?}", text.chars().next().unwrap_or(' ')),
        (Some(text), _) => format!("{text:?}"),
        (None, _) => value.to_string(),
    }
}
