//! The functions that a file defines, and which of them the site would call.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::refusal;
use super::tokens::{enclosed, text_at};
use crate::base::error::Result;
use crate::base::order;
use crate::types::signature::fold;
use crate::types::tokens::{Token, split_list};

/// What Programmers calls.
pub const FUNCTION: &str = "solution";
/// Where LeetCode, and Programmers in Java, looks for it.
pub const CLASS: &str = "Solution";

#[derive(Clone)]
pub struct Function<'a> {
    /// The classes around it, the outermost first.
    pub classes: Vec<&'a str>,
    pub name: &'a str,
    /// Unknown for a name that is only assigned to.
    pub parameters: Option<Vec<Vec<Token<'a>>>>,
    /// The names that its body calls.
    pub calls: HashSet<&'a str>,
    /// Whether an adapter can reach it.
    pub is_callable: bool,
    /// Whether LeetCode could call it: a public method of `Solution`, or in JavaScript a function.
    pub is_exposed: bool,
}

impl<'a> Function<'a> {
    /// `open` is the position of the `(` before its parameters.
    pub fn new(name: &'a str, tokens: &[Token<'a>], open: Option<usize>) -> Self {
        let parameters = open
            .map(|open| split_list(enclosed(tokens, open)).into_iter().map(Vec::from).collect());
        Self {
            classes: Vec::new(),
            name,
            parameters,
            calls: HashSet::new(),
            is_callable: true,
            is_exposed: false,
        }
    }

    pub fn with_body(self, body: &[Token<'a>]) -> Self {
        let calls = body.windows(2).filter(|pair| pair[1].text == "(").map(|pair| pair[0].text);
        Self { calls: calls.collect(), ..self }
    }

    /// Its name as an adapter is told it, such as `Solution.twoSum` or `Outer$Inner.solution`.
    pub fn path(&self) -> String {
        if self.classes.is_empty() {
            return self.name.into();
        }
        format!("{}.{}", self.classes.join("$"), self.name)
    }

    /// How many arguments it can be called with.
    pub fn arity(&self) -> RangeInclusive<usize> {
        let Some(parameters) = &self.parameters else { return 0..=usize::MAX };
        let takes_the_rest = |parameter: &Vec<Token>| matches!(parameter[0].text, "*" | ".");
        let has_default = |parameter: &Vec<Token>| parameter.iter().any(|it| it.text == "=");

        let required = parameters.iter().filter(|it| !takes_the_rest(it) && !has_default(it));
        let is_endless = parameters.iter().any(takes_the_rest);
        required.count()..=if is_endless { usize::MAX } else { parameters.len() }
    }
}

/// The functions that may be the one to call, the likeliest first.
pub struct Entries<'a> {
    pub functions: Vec<Function<'a>>,
    /// Whether they have the name that a site calls. Otherwise they only look the part.
    are_named: bool,
}

impl<'a> Entries<'a> {
    /// `leetcode` is that site's name for the function, in any case.
    pub fn among(all: &[Function<'a>], leetcode: Option<&str>) -> Self {
        let mut called = HashSet::new();
        for caller in all.iter().filter(|it| it.name != "main") {
            called.extend(caller.calls.iter().copied().filter(|&name| name != caller.name));
        }
        let is_helper = |function: &Function| called.contains(function.name);

        let callable = all.iter().filter(|function| function.is_callable);
        let leetcode = leetcode.map(fold);
        let is_named = |it: &&Function| it.name == FUNCTION || Some(fold(it.name)) == leetcode;
        let mut named: Vec<Function> = callable.clone().filter(is_named).cloned().collect();
        if !named.is_empty() {
            order::sort_by_key(&mut named, |it| {
                let is_solution = it.name == FUNCTION;
                let place = (it.classes.len(), it.classes != [CLASS]);
                (is_helper(it), !is_solution, !is_solution && !it.is_exposed, place)
            });
            return Self { functions: named, are_named: true };
        }

        let mut exposed: Vec<Function> = callable.filter(|it| it.is_exposed).cloned().collect();
        // In a mutual recursion, the entry is called as well.
        if !exposed.iter().all(is_helper) {
            exposed.retain(|function| !is_helper(function));
        }
        Self { functions: exposed, are_named: false }
    }

    /// Whether the file may count on what LeetCode imports for it.
    pub fn are_leetcodes(&self) -> bool {
        self.functions.first().is_some_and(|function| function.name != FUNCTION)
    }

    /// Whether there is a `solution` that could take all of stdin as its argument.
    pub fn take_one_text(&self) -> bool {
        self.functions.iter().any(|it| it.name == FUNCTION && it.arity().contains(&1))
    }

    /// The path of the one to call with `count` arguments. The adapter finds out if it is there.
    pub fn choose(&self, count: usize) -> Result<String> {
        let fitting: Vec<&Function> =
            self.functions.iter().filter(|function| function.arity().contains(&count)).collect();
        if self.are_named {
            return Ok(fitting.first().unwrap_or(&&self.functions[0]).path());
        }

        let names = order::distinct(fitting.iter().map(|function| function.name));
        if names.len() > 1 {
            return Err(refusal::several_entries(&names));
        }
        Ok(fitting.first().map_or(FUNCTION.into(), |function| function.path()))
    }
}

/// A function of Java or C++, with the words that stand before its name.
pub struct Definition<'t, 'a> {
    pub function: Function<'a>,
    pub head: &'t [Token<'a>],
}

/// What Java and C++ write as `TYPE name(...) { ... }`, at the top level or in a class.
pub fn definitions<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<Definition<'t, 'a>> {
    let mut found = Vec::new();
    let mut classes: Vec<&str> = Vec::new();
    let mut start = 0;

    for (at, token) in tokens.iter().enumerate() {
        classes.truncate(token.depth);
        if token.depth > classes.len() || !matches!(token.text, "{" | "}" | ";") {
            continue;
        }
        let head = &tokens[start..at];
        start = at + 1;
        if token.text != "{" {
            continue;
        }

        if let Some(name) = class_name(head) {
            classes.push(name);
        } else if let Some(open) = parameters_of(head, token.depth) {
            let function = Function::new(head[open - 1].text, head, Some(open));
            let function = Function { classes: classes.clone(), ..function };
            let body = enclosed(tokens, at);
            found.push(Definition { function: function.with_body(body), head: &head[..open - 1] });
        }
    }
    found
}

fn class_name<'a>(head: &[Token<'a>]) -> Option<&'a str> {
    let is_keyword = |it: &Token| matches!(it.text, "class" | "struct" | "enum" | "interface");
    let keyword = head.iter().rposition(is_keyword)?;
    let rest = &head[keyword + 1..];
    // `template <class T> T f(T x)` and `void f(struct Node *node)` are functions.
    let is_class = rest.iter().all(|it| !matches!(it.text, "(" | ")"));
    rest.first().filter(|name| is_class && name.is_name()).map(|name| name.text)
}

/// The position of the `(` after a function's name, if `head` leads to a function's body.
fn parameters_of(head: &[Token], depth: usize) -> Option<usize> {
    let outer = (1..head.len()).filter(|&at| head[at].depth == depth);
    // What follows `=` is a value, such as a lambda.
    let mut opens = outer.take_while(|&at| head[at].text != "=").filter(|&at| head[at].text == "(");
    opens.find(|&at| {
        let name = head[at - 1];
        let is_annotation =
            name.text == "__attribute__" || text_at(head, at.wrapping_sub(2)) == "@";
        name.is_name() && !is_annotation
    })
}
