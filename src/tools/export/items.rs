//! The user's file, item by item, as it can stand on LeetCode.
//!
//! The site puts code before and after the file, so inner docs and attributes cannot stay, and it
//! has its own `struct Solution` and `main`.

use super::entry_point::{MARK, Site};
use crate::types::tokens::{self, Kind, Token};

/// Most `#![allow]`s only silence warnings, and most `main`s only try the solution.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Little,
    Allows,
    AllowsAndMain,
}

enum Role {
    InnerDoc,
    InnerAllow,
    /// Tests, other inner attributes, and what the site has of its own.
    LeftOut,
    Comment,
    Code,
}

pub fn rewrite(source: &str, entry_point: &str, site: &Site, keep: Keep) -> String {
    let mut source = without_shebang(source).replace("\r\n", "\n");
    if keep == Keep::AllowsAndMain {
        source = renamed(&source, "own_main", |tokens, at| tokens[at].text == "main");
    }
    let is_written_for_site = only_calls_the_sites_method(&source, site);
    if !is_written_for_site {
        source = without_the_sites_name(&source, &site.name);
    }

    let tokens = tokens::all(&source);
    let mut intro = String::new();
    let mut allows = String::new();
    let mut body = String::new();
    let mut copied = 0;
    for item in items(&tokens) {
        let gap = &source[copied..item[0].offset];
        copied = item[item.len() - 1].end();
        let text = &source[item[0].offset..copied];

        match role(item) {
            Role::InnerDoc => intro += &format!("{}{}\n", &text[..2], &text[3..]),
            Role::InnerAllow if keep != Keep::Little => {
                allows += &(text.replacen('!', "", 1) + "\n")
            }
            Role::InnerAllow | Role::LeftOut => {}
            Role::Comment => body.extend([gap, text]),
            Role::Code => body.extend([gap, &allows, text]),
        }
    }

    let entry_point = if is_written_for_site { MARK } else { entry_point };
    format!("{intro}\n{entry_point}\n{}\n", body.trim()).trim_start().into()
}

fn without_shebang(source: &str) -> &str {
    match source.strip_prefix("#!") {
        Some(rest) if !rest.trim_start().starts_with('[') => {
            rest.split_once('\n').map_or("", |(_, code)| code)
        }
        _ => source,
    }
}

/// Whether all that `solution` does is `Solution::name(its, arguments)`.
fn only_calls_the_sites_method(source: &str, site: &Site) -> bool {
    let tokens = tokens::code(source);
    let after = &tokens[tokens::function(&tokens, "solution").unwrap_or(tokens.len())..];
    let open = after.iter().position(|token| token.text == "{").unwrap_or(after.len());
    let body = tokens::enclosed(&after[open..]).map(|(body, _)| body).unwrap_or_default();

    let body: String = body.iter().map(|token| token.text).collect();
    body == format!("Solution::{}({})", site.name, site.signature.names().join(","))
}

/// A helper with the site's name for its function must not be taken for it.
fn without_the_sites_name(source: &str, name: &str) -> String {
    renamed(source, &format!("{name}_helper"), |tokens, at| {
        let before: Vec<&str> =
            tokens[at.saturating_sub(3)..at].iter().map(|token| token.text).collect();
        let block = tokens[..at]
            .iter()
            .rposition(|token| token.depth == 0 && token.text == "{")
            .unwrap_or(0);
        let is_in_impl = tokens[at].depth > 0 && tokens[block.saturating_sub(1)].text == "Solution";

        let is_method = match before[..] {
            ["Solution", ":", ":"] => true,
            ["Self", ":", ":"] | [_, "self", "."] => is_in_impl,
            [.., "fn"] => is_in_impl && tokens[at].depth == 1,
            _ => false,
        };
        is_method && tokens[at].text == name
    })
}

fn renamed(source: &str, new: &str, is_old: impl Fn(&[Token], usize) -> bool) -> String {
    let tokens = tokens::code(source);
    let mut text = source.to_owned();
    for at in
        (0..tokens.len()).rev().filter(|&at| tokens[at].kind == Kind::Word && is_old(&tokens, at))
    {
        text.replace_range(tokens[at].offset..tokens[at].end(), new);
    }
    text
}

fn role(item: &[Token]) -> Role {
    // Spaced evenly and with the literals blanked, so that a plain search finds only code.
    let mut words = String::from(" ");
    for token in item.iter().filter(|token| token.kind != Kind::Comment) {
        words += if token.kind == Kind::Literal { "_" } else { token.text };
        words.push(' ');
    }
    let head = words.split_inclusive('{').next().unwrap_or_default();
    let left_out = [" [ cfg ( test ) ] ", " # [ test ] ", " fn main ( ", " struct Solution "];

    match item[0].text.get(..3) {
        Some("//!" | "/*!") => Role::InnerDoc,
        _ if words == " " => Role::Comment,
        _ if words.starts_with(" # ! [ allow ") => Role::InnerAllow,
        _ if words.starts_with(" # ! ") || left_out.iter().any(|it| head.contains(it)) => {
            Role::LeftOut
        }
        _ => Role::Code,
    }
}

/// The file's top-level items, each with the docs and attributes above it.
fn items<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut items = Vec::new();
    let mut start = 0;
    for (index, token) in tokens.iter().enumerate().filter(|(_, token)| token.depth == 0) {
        let next = tokens.get(index + 1);
        let is_last = match token.text {
            ";" => true,
            "}" => next.is_none_or(|next| next.kind != Kind::Mark || next.text == "#"),
            "]" => {
                matches!(tokens[start..], [Token { text: "#", .. }, Token { text: "!", .. }, ..])
            }
            _ => index == start && token.kind == Kind::Comment && !token.is_outer_doc(),
        };
        if is_last || next.is_none() {
            items.push(&tokens[start..=index]);
            start = index + 1;
        }
    }
    items
}
