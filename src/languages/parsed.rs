//! What can be told of a file without its compiler.

use super::outline::{Entries, Function};
use super::tokens::{self, Syntax};
use crate::problem::Rules;
use crate::types::tokens::Token;

/// Finds the functions that a file defines.
pub type Outline = for<'a> fn(&[Token<'a>]) -> Vec<Function<'a>>;

pub struct Parsed<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub functions: Vec<Function<'a>>,
    pub entries: Entries<'a>,
}

impl<'a> Parsed<'a> {
    pub fn new(text: &'a str, syntax: Syntax, outline: Outline, rules: Rules) -> Self {
        let tokens = tokens::code(text, syntax);
        let functions = outline(&tokens);
        let entries = Entries::among(&functions, rules.leetcode);
        Self { text, tokens, functions, entries }
    }
}
