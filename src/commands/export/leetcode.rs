//! The solution as LeetCode takes it: an `impl Solution` that calls the user's own code.
//!
//! The site puts code before and after the file, so inner docs and attributes cannot stay, and it
//! has its own `struct Solution` and `main`.

use std::ops::Range;

use crate::base::error::{Error, Kind, Result};
use crate::base::message::message;
use crate::base::text::{Joined, Quoted};
use crate::compile::{Compiler, Solution, cache};
use crate::types::shape::Shape;
use crate::types::signature::{Signature, Type};
use crate::types::tokens::{self, Token};

/// Tells an export from a solution.
pub const MARK: &str = "// LeetCode's entry point.";

pub fn export(compiler: &Compiler, solution: &Solution, name: &str) -> Result<String> {
    let is_word = matches!(tokens::all(name)[..], [Token { kind: tokens::Kind::Word, .. }]);
    if !is_word || name.starts_with(|first: char| first.is_numeric()) {
        let name = Quoted(name);
        let cause = message!(
            "{name} is not the name of a Rust function",
            "Rust 함수 이름이 아닙니다: {name}",
            name
        );
        let fix = message!(
            "copy the name from the site's Rust starter, such as `num_islands`",
            "`num_islands`처럼 사이트의 Rust 시작 코드에 있는 이름을 쓰세요"
        );
        return Err(Error::new(cause, fix));
    }
    let source = solution.source.body().replace("\r\n", "\n");
    let checked = |keeps_allows| {
        let text = rewrite(&source, &entry_point(&solution.signature, name), name, keeps_allows);
        check(compiler, &text, name).map(|()| text)
    };
    // Most `#![allow]`s only silence warnings, and would be noise on every item.
    checked(false).or_else(|error| checked(true).map_err(|_| error))
}

/// Compiles it as the site is reported to: in edition 2024, between the site's own parts.
fn check(compiler: &Compiler, text: &str, name: &str) -> Result<()> {
    let whole = format!(
        "struct Solution; {text}\nfn main() {{ std::hint::black_box(Solution::{name}); }}\n"
    );
    let folder = compiler.cache.join("leetcode");
    let _turn = cache::lock(&folder, &|| false)?;
    let flags = ["--edition=2024", "--emit=obj", "-Awarnings"];
    let Some(errors) = compiler.rustc.compile(&folder, "leetcode.rs", &whole, &flags)?.errors()
    else {
        return Ok(());
    };

    let cause = message!(
        "the export does not compile in edition 2024, so nothing was written",
        "내보낼 파일이 2024 에디션에서 컴파일되지 않아 아무것도 쓰지 않았습니다"
    );
    Err(Error::bare(Kind::Rejected, cause.above(errors.trim_end())))
}

/// The site passes and takes owned values, so the entry point lends and copies as needed.
fn entry_point(signature: &Signature, name: &str) -> String {
    let (mut declared, mut passed) = (Vec::new(), Vec::new());
    for parameter in &signature.parameters {
        let (name, Type { text, shape }) = (&parameter.name, &parameter.ty);
        let borrow =
            ["&mut ", "&"].into_iter().find(|borrow| text.starts_with(borrow)).unwrap_or("");
        let has_inner_borrows = text[borrow.len()..].contains('&');
        let binding = if borrow == "&mut " && !has_inner_borrows { "mut " } else { "" };
        declared.push(format!("{binding}{name}: {shape}"));
        passed.push(
            borrow.to_owned()
                + &if has_inner_borrows {
                    map_leaves(name, shape, "as_str()")
                } else {
                    name.clone()
                },
        );
    }
    let Type { text, shape } = &signature.returns;
    let mut call = format!("solution({})", Joined(&passed));
    if text.contains('&') {
        call = map_leaves(&call, shape, "to_string()");
    }
    format!(
        "{MARK}\nimpl Solution {{\n    pub fn {name}({}) -> {shape} {{\n        {call}\n    }}\n}}\n",
        Joined(&declared)
    )
}

/// An expression that rebuilds `value`, with `method` called on each string in it.
fn map_leaves(value: &str, shape: &Shape, method: &str) -> String {
    match shape {
        Shape::Text => format!("{value}.{method}"),
        Shape::List(item) => format!(
            "{value}.iter().map(|item| {}).collect::<Vec<_>>()",
            map_leaves("item", item, method)
        ),
        Shape::Array(item, _) => {
            format!("{value}.each_ref().map(|item| {})", map_leaves("item", item, method))
        }
        Shape::Tuple(items) => {
            let field = |(index, item)| map_leaves(&format!("tuple.{index}"), item, method) + ",";
            format!(
                "match &{value} {{ tuple => ({}) }}",
                items.iter().enumerate().map(field).collect::<String>()
            )
        }
        _ => format!("{value}.to_owned()"),
    }
}

fn rewrite(source: &str, entry_point: &str, name: &str, keeps_allows: bool) -> String {
    let tokens = tokens::all(source);
    let (mut intro, mut allows, mut body) = (String::new(), String::new(), String::new());
    let (mut copied, mut entry_point) = (0, entry_point);
    for item in items(&tokens).into_iter().map(|range| &tokens[range]) {
        let (start, end) = (item[0].offset, item[item.len() - 1].end());
        let (gap, text) = (&source[copied..start], &source[start..end]);
        copied = end;
        match role(item, name) {
            Role::InnerDoc => intro += &format!("{}{}\n", &text[..2], &text[3..]),
            Role::InnerAllow if keeps_allows => allows += &(text.replacen('!', "", 1) + "\n"),
            Role::InnerAllow | Role::LeftOut => {}
            Role::Comment => body.extend([gap, text]),
            Role::Code => body.extend([gap, &allows, text]),
            Role::EntryPoint => {
                entry_point = MARK;
                body.extend([gap, &allows, text]);
            }
        }
    }
    format!("{intro}\n{entry_point}\n{}\n", body.trim()).trim_start().into()
}

enum Role {
    InnerDoc,
    InnerAllow,
    /// Tests, other inner attributes, and what the site has of its own.
    LeftOut,
    Comment,
    Code,
    /// A file that was written for the site already has the function.
    EntryPoint,
}

fn role(item: &[Token], name: &str) -> Role {
    let code = item.iter().filter(|token| token.kind != tokens::Kind::Comment);
    // Spaced evenly and with the literals blanked, so that a plain search finds only code.
    let word = |token: &Token| {
        if token.kind == tokens::Kind::Literal { " _".into() } else { format!(" {}", token.text) }
    };
    let words = code.map(word).collect::<String>() + " ";
    let head = words.split_inclusive('{').next().unwrap_or_default();
    let left_out = [" [ cfg ( test ) ] ", " # [ test ] ", " fn main ( ", " struct Solution "];
    match item[0].text.get(..3) {
        Some("//!" | "/*!") => Role::InnerDoc,
        _ if words == " " => Role::Comment,
        _ if words.starts_with(" # ! [ allow ") => Role::InnerAllow,
        _ if words.starts_with(" # ! ") || left_out.iter().any(|it| head.contains(it)) => {
            Role::LeftOut
        }
        _ if head.contains(" impl Solution ") && words.contains(&format!(" fn {name} ")) => {
            Role::EntryPoint
        }
        _ => Role::Code,
    }
}

/// The file's top-level items as ranges of tokens, each with the docs and attributes above it.
fn items(tokens: &[Token]) -> Vec<Range<usize>> {
    let (mut items, mut start) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.depth == 0) {
        let is_last = match token.text {
            ";" => true,
            "}" => tokens
                .get(index + 1)
                .is_none_or(|next| next.kind != tokens::Kind::Mark || next.text == "#"),
            "]" => tokens[start + 1].text == "!" && tokens[start].text == "#",
            _ => index == start && token.kind == tokens::Kind::Comment && !token.is_outer_doc(),
        };
        if is_last || index + 1 == tokens.len() {
            items.push(start..index + 1);
            start = index + 1;
        }
    }
    items
}
