//! `--signature`: the site's starter in any of its languages, or a Rust signature.

use super::names;
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::types::shape::{self, Shape};
use crate::types::signature::{Header, Signature};
use crate::types::tokens::{self, Kind, Token};

const QUALIFIERS: [&str; 10] =
    ["public", "private", "static", "final", "const", "inline", "std", ":", "&", "signed"];

/// What a starter tells. Python's and JavaScript's have no types.
#[derive(Clone)]
pub struct Prototype {
    /// As Rust spells them.
    pub names: Vec<String>,
    pub signature: Option<Signature>,
}

pub fn parse(text: &str) -> Result<Prototype> {
    if let Some(names) = untyped(text) {
        check_count(names.len())?;
        return Ok(Prototype { names, signature: None });
    }
    let signature = typed(text)?;
    Ok(Prototype {
        names: signature.names().into_iter().map(String::from).collect(),
        signature: Some(signature),
    })
}

/// The parameters of `def solution(a, b)`, `function solution(a, b)` or `solution = (a, b) =>`.
fn untyped(text: &str) -> Option<Vec<String>> {
    let code = without_hash_lines(text);
    let tokens = tokens::code(&code);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();

    let mut openings = (0..words.len()).filter(|&at| words[at] == "(");
    let declared = openings.clone().filter(|&at| {
        matches!(
            words[..at],
            [.., "def" | "function", _] | [.., "function"] | [.., "const" | "let" | "var", _, "="]
        )
    });
    let declared: Vec<usize> = declared.collect();
    let is_typed = words.contains(&"fn")
        || openings.next() < declared.first().copied() && !words.contains(&"def");
    let named = declared.iter().find(|&&at| words[at.saturating_sub(3)..at].contains(&"solution"));
    let open = *named.or(declared.first()).filter(|_| !is_typed)?;

    let parameters = tokens::split_list(tokens::enclosed(&tokens[open..])?.0);
    let names: Vec<&str> =
        parameters.iter().map(|it| it[0].text).filter(|&name| name != "self").collect();
    Some(names::to_rust(&names))
}

/// Those of C++'s preprocessor, and Python's comments.
fn without_hash_lines(text: &str) -> String {
    let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with('#')).collect();
    code.join("\n")
}

fn check_count(count: usize) -> Result<()> {
    if (1..=8).contains(&count) {
        return Ok(());
    }
    Err(unsupported(message!(
        "the function has {count} parameters",
        "함수의 매개변수가 {count}개입니다",
        count
    )))
}

fn typed(text: &str) -> Result<Signature> {
    let (names, types) = declaration(text).ok_or_else(unreadable)?;
    if let Some(unknown) = types.iter().find(|ty| Shape::parse(ty).is_none()) {
        let ty = brief(unknown);
        return Err(unsupported(message!(
            "the type `{ty}` is not supported",
            "`{ty}` 타입은 지원하지 않습니다",
            ty
        )));
    }

    check_count(names.len())?;
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let signature = Signature::new(&names, types.iter().map(String::as_str));
    let mut signature = signature.ok_or_else(unreadable)?;

    // The stub declares no lifetimes, so it returns an owned value.
    signature.returns = signature.returns.shape.into();
    Ok(signature)
}

/// The parameters' names, and their types and the return type, all as Rust spells them.
fn declaration(text: &str) -> Option<(Vec<String>, Vec<String>)> {
    let code = without_hash_lines(text);
    let tokens = tokens::code(&code);

    // LeetCode gives the function another name.
    let has_solution =
        tokens.windows(2).any(|it| it[0].text == "solution" && matches!(it[1].text, "(" | "<"));
    let is_wanted = |name: &str| name == "solution" || !has_solution && name != "main";

    let (names, types) = if tokens.iter().any(|token| token.text == "fn") {
        let header = Header::find(&code, is_wanted)?;
        (header.names, header.types.into_iter().map(plain_rust).collect())
    } else {
        c_family(&tokens, is_wanted)?
    };
    Some((names::to_rust(&names), types))
}

fn unreadable() -> Error {
    let cause = message!(
        "found no function with its parameters and its return type",
        "매개변수와 반환 타입이 있는 함수를 찾지 못했습니다"
    );
    let fix = message!(
        "give the site's Java or C++ starter, such as \"int solution(int[] numbers)\", or Rust, \
         such as \"fn solution(numbers: Vec<i32>) -> i32\"",
        "`int solution(int[] numbers)` 같은 사이트의 Java나 C++ 시작 코드, 또는 \
         `fn solution(numbers: Vec<i32>) -> i32` 같은 Rust 시그니처를 주세요"
    );
    Error::new(cause, fix).at("--signature")
}

fn unsupported(cause: Message) -> Error {
    Error::new(cause, shape::supported()).at("--signature")
}

/// A type without its comments and lifetimes, spaced as rustfmt would.
fn plain_rust(ty: &str) -> String {
    let tokens = tokens::code(ty).into_iter().filter(|token| token.kind != Kind::Lifetime);
    tokens
        .flat_map(|token| {
            [token.text, if matches!(token.text, "mut" | "," | ";") { " " } else { "" }]
        })
        .collect()
}

/// The parameters' names, and their types and the return type in Rust.
fn c_family<'a>(
    tokens: &[Token<'a>],
    is_wanted: impl Fn(&str) -> bool,
) -> Option<(Vec<&'a str>, Vec<String>)> {
    let name = tokens
        .windows(2)
        .position(|it| it[1].text == "(" && it[0].kind == Kind::Word && is_wanted(it[0].text))?;
    let start = tokens[..name]
        .iter()
        .rposition(|it| matches!(it.text, "{" | "}" | ";"))
        .map_or(0, |at| at + 1);
    let (mut names, mut types) = (Vec::new(), Vec::new());
    let parameters = tokens::split_list(tokens::enclosed(&tokens[name + 1..])?.0);
    for declaration in parameters.into_iter().chain([&tokens[start..=name]]) {
        let mut words: Vec<&str> = declaration.iter().map(|token| token.text).collect();
        names.push(words.remove(declaration.iter().rposition(|token| token.kind == Kind::Word)?));
        words.retain(|word| !QUALIFIERS.contains(word));
        types.push((!words.is_empty()).then(|| rust_type(&words.join(" ")))?);
    }
    names.pop();
    Some((names, types))
}

/// An unknown type is left as it is, for the message that refuses it.
fn rust_type(mut words: &str) -> String {
    let mut depth = 0;
    loop {
        let lists = ["vector < ", "List < ", "ArrayList < "];
        let in_list = lists.iter().find_map(|list| words.strip_prefix(list)?.strip_suffix(" >"));
        let Some(item) = words.strip_suffix(" [ ]").or(in_list) else { break };
        (words, depth) = (item, depth + 1);
    }
    let scalar = match words {
        "int" | "Integer" => "i32",
        "long" | "Long" | "long long" | "long long int" | "long int" | "int64_t" => "i64",
        "unsigned" | "unsigned int" | "uint32_t" => "u32",
        "unsigned long long" | "uint64_t" => "u64",
        "short" => "i16",
        "double" | "Double" => "f64",
        "float" | "Float" => "f32",
        "boolean" | "Boolean" => "bool",
        "Character" => "char",
        "string" => "String",
        other => other,
    };
    format!("{}{scalar}{}", "Vec<".repeat(depth), ">".repeat(depth))
}
