//! `--signature`: the site's starter in any of its languages, or a Rust signature.

use super::declaration::Declaration;
use super::{c_family, names};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::types::shape::{self, Shape};
use crate::types::signature::{Header, Signature};
use crate::types::tokens::{self, Kind, Token};

/// What a starter tells. Python's and JavaScript's have no types.
#[derive(Clone)]
pub struct Prototype {
    /// The function's name and its parameters', as Rust spells them.
    pub function: String,
    pub names: Vec<String>,
    pub signature: Option<Signature>,
    /// It changes its first list, and returns nothing.
    pub is_in_place: bool,
}

pub fn parse(text: &str) -> Result<Prototype> {
    let code = without_hash_lines(text);
    let tokens = tokens::code(&code);
    if is_design_class(&tokens) {
        return Err(shape::unsupported_kind(shape::DESIGN_CLASSES).at("--signature"));
    }

    let Declaration { function, names, types } =
        declaration(&code, &tokens).ok_or_else(unreadable)?;
    // In Python and JavaScript, the types stand in annotations and comments.
    let typed_part =
        if types.is_empty() { text.replace("/*", "").replace("//", "") } else { types.join(" ") };
    if let Some(kind) = shape::kind_of_nodes(&typed_part) {
        return Err(shape::unsupported_kind(kind).at("--signature"));
    }

    check_count(names.len())?;
    let names = names::to_rust(&names);
    let signature = if types.is_empty() { None } else { Some(typed(&names, types)?) };
    let is_in_place = ["-> None", "@return {void}"].iter().any(|mark| text.contains(mark));
    Ok(Prototype { function: names::to_rust(&[function]).remove(0), names, signature, is_in_place })
}

/// A typed starter that was copied with a page. The site shows it last, under the examples.
pub fn on_page(page: &str) -> Option<Prototype> {
    const MOST_LINES: usize = 8;
    // The site's editor puts each line's number on a line of its own, and pads with odd spaces.
    let plain = |line: &str| line.replace(['\u{a0}', '\u{200b}'], " ").trim().to_owned();
    let mut lines: Vec<String> = page.lines().map(plain).collect();
    lines.retain(|line| !line.bytes().all(|it| it.is_ascii_digit()));

    let is_start = |line: &String| {
        line.is_ascii() && line.contains(" solution(")
            || ["class Solution", "impl Solution"].iter().any(|it| line.starts_with(it))
    };
    let starts = (0..lines.len()).rev().filter(|&at| is_start(&lines[at])).take(MOST_LINES);
    starts.into_iter().find_map(|at| {
        let code = lines[at..lines.len().min(at + MOST_LINES)].join("\n");
        parse(&code).ok().filter(|starter| starter.signature.is_some())
    })
}

/// A constructor: Python's, Rust's, JavaScript's with its methods, or Java's and C++'s.
fn is_design_class(tokens: &[Token]) -> bool {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let has_constructor = (0..words.len()).any(|at| match words[at..] {
        ["def", "__init__", ..] | ["fn", "new", ..] | [".", "prototype", ..] => true,
        ["class", name, ..] => {
            name != "Solution" && words[at..].windows(2).any(|it| it == [name, "("])
        }
        _ => false,
    });
    has_constructor
        && !words.contains(&"solution")
        && !words.iter().any(|word| word.ends_with("Node"))
}

fn declaration<'a>(code: &'a str, tokens: &[Token<'a>]) -> Option<Declaration<'a>> {
    // LeetCode gives the function another name.
    let has_solution = tokens
        .windows(2)
        .any(|it| it[0].text == "solution" && matches!(it[1].text, "(" | "<" | "="));
    let is_wanted = |name: &str| name == "solution" || !has_solution && name != "main";

    if let Some(pair) = tokens.windows(2).find(|it| it[0].text == "fn" && is_wanted(it[1].text)) {
        let header = Header::find(code, |name| name == pair[1].text)?;
        let types = header.types.into_iter().map(plain_rust).collect();
        return Some(Declaration { function: pair[1].text, names: header.names, types });
    }
    untyped(tokens, is_wanted).or_else(|| c_family::declaration(tokens, is_wanted))
}

/// `def solution(a, b)`, `function solution(a, b)`, `solution = function(a, b)` or `solution = (a, b) =>`.
fn untyped<'a>(tokens: &[Token<'a>], is_wanted: impl Fn(&str) -> bool) -> Option<Declaration<'a>> {
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let (function, open) = (0..words.len()).find_map(|at| match words[at..] {
        ["def" | "function", name, "(", ..] if is_wanted(name) => Some((name, at + 2)),
        ["const" | "let" | "var", name, "=", "(", ..] if is_wanted(name) => Some((name, at + 3)),
        ["const" | "let" | "var", name, "=", "function", "(", ..] if is_wanted(name) => {
            Some((name, at + 4))
        }
        _ => None,
    })?;

    let parameters = tokens::split_list(tokens::enclosed(&tokens[open..])?.0);
    let names = parameters.iter().map(|parameter| parameter[0].text).filter(|&name| name != "self");
    Some(Declaration { function, names: names.collect(), types: Vec::new() })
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

fn typed(names: &[String], mut types: Vec<String>) -> Result<Signature> {
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let changes = Header {
        names: names.clone(),
        types: types.iter().map(String::as_str).collect(),
        takes_self: false,
    }
    .changed();
    if let Some(at) = changes {
        types[names.len()] = types[at].clone();
    }

    if let Some(unknown) = types.iter().find(|ty| !is_writable(ty)) {
        let ty = brief(unknown);
        return Err(unsupported(message!(
            "the type `{ty}` is not supported",
            "`{ty}` 타입은 지원하지 않습니다",
            ty
        )));
    }
    let signature =
        Signature::new(&names, types.iter().map(String::as_str)).ok_or_else(unreadable)?;

    // The stub declares no lifetimes, so it returns an owned value.
    Ok(Signature { returns: signature.returns.shape.clone().into(), changes, ..signature })
}

/// Whether a stub with this type compiles: it is spelt as its shape is, apart from borrows.
fn is_writable(ty: &str) -> bool {
    let Some(shape) = Shape::parse(ty) else { return false };
    let words: Vec<&str> = tokens::code(ty).iter().map(|token| token.text).collect();

    let is_word = |text: &str| text.starts_with(char::is_alphanumeric);
    let is_sound = (0..words.len()).all(|at| {
        let is_borrowed = matches!(words[..at], [.., "&"] | [.., "&", "mut"]);
        match words[at] {
            "str" => is_borrowed,
            "[" => is_borrowed || has_length(&words[at..]),
            "mut" => at > 0 && words[at - 1] == "&",
            ":" => false,
            // Two words in a row, such as `unsigned char`, are no Rust type.
            word if is_word(word) => at == 0 || words[at - 1] == "mut" || !is_word(words[at - 1]),
            _ => true,
        }
    });
    is_sound && is_within_the_drivers_reach(&shape)
}

/// Whether the bracket at the start is an array's, and no slice's.
fn has_length(words: &[&str]) -> bool {
    let mut open = 0;
    for &word in words {
        match word {
            "[" => open += 1,
            "]" if open == 1 => return false,
            "]" => open -= 1,
            ";" if open == 1 => return true,
            _ => {}
        }
    }
    false
}

/// Its tuples have 2 to 12 items, and its arrays fit on a stack.
fn is_within_the_drivers_reach(shape: &Shape) -> bool {
    match shape {
        Shape::Tuple(items) => {
            (2..=12).contains(&items.len()) && items.iter().all(is_within_the_drivers_reach)
        }
        Shape::Array(item, length) => *length <= 1000 && is_within_the_drivers_reach(item),
        Shape::List(item) => is_within_the_drivers_reach(item),
        _ => true,
    }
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

/// A type without its comments, lifetimes and paths, spaced as rustfmt would.
fn plain_rust(ty: &str) -> String {
    let tokens = tokens::code(ty);
    let mut plain = String::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_path = token.text == ":" || tokens.get(at + 1).is_some_and(|next| next.text == ":");
        if token.kind != Kind::Lifetime && !is_path {
            plain += token.text;
            plain += if matches!(token.text, "mut" | "," | ";") { " " } else { "" };
        }
    }
    plain
}
