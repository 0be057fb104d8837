//! `long` has 64 bits on the site, and 32 on Windows. There, the file is built with `long long`.

use std::borrow::Cow;

use crate::languages::tokens::text_at;
use crate::types::tokens::Token;

/// Each name in the library that works on a `long`, and its twin for `long long`.
const TWINS: [(&str, &str); 20] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__LONG_MAX__", "__LONG_LONG_MAX__"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("ldiv", "lldiv"),
    ("ldiv_t", "lldiv_t"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("to_ulong", "to_ullong"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_parityl", "__builtin_parityll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

pub fn widened(text: &str, tokens: &[Token]) -> String {
    let has_formats =
        tokens.iter().any(|it| it.text.ends_with("printf") || it.text.ends_with("scanf"));
    let mut wide = String::new();
    let mut copied = 0;

    for (at, token) in tokens.iter().enumerate() {
        wide += &text[copied..token.offset];
        copied = token.end();
        wide += &match token.text {
            "long" => long_type(tokens, at).into(),
            literal if literal.starts_with('"') && has_formats => format_string(literal).into(),
            _ if is_long_integer(tokens, at) => integer(token.text).into(),
            word => Cow::from(TWINS.iter().find(|twin| twin.0 == word).map_or(word, |twin| twin.1)),
        };
    }
    wide + &text[copied..]
}

/// What stands for the `long` at `at`.
fn long_type(tokens: &[Token], at: usize) -> &'static str {
    let is_in_type = |&other: &usize| {
        let Token { text, is_directive, .. } = tokens[other];
        // In `#define double long`, the first word is only a name.
        let is_macro = text_at(tokens, other.wrapping_sub(1)) == "define";
        let is_specifier = ["long", "int", "double", "signed", "unsigned", "const"].contains(&text);
        is_specifier && !is_macro && is_directive == tokens[at].is_directive
    };
    let before = (0..at).rev().take_while(is_in_type);
    let after = (at + 1..tokens.len()).take_while(is_in_type);
    let others: Vec<&str> = before.chain(after).map(|other| tokens[other].text).collect();

    if others.contains(&"long") || others.contains(&"double") {
        "long"
    } else if others.is_empty() && matches!(text_at(tokens, at + 1), "(" | "{") {
        // A cast such as `long(n)` takes a type of one word.
        "decltype(0LL)"
    } else {
        "long long"
    }
}

/// Such as `1L` or `0xFFul`, but not `1LL`, `1e9L`, or the end of `0.5L` or `1e-9L`.
fn is_long_integer(tokens: &[Token], at: usize) -> bool {
    let text = tokens[at].text.to_ascii_lowercase();
    let before = |distance| text_at(tokens, at.wrapping_sub(distance));
    let is_number = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());

    let is_exponent =
        is_number(before(2)) && before(2).ends_with(['e', 'E']) && matches!(before(1), "-" | "+");
    let is_float = before(1) == "." || is_exponent || text.contains('e') && !text.starts_with("0x");
    is_number(&text) && text.matches('l').count() == 1 && !is_float
}

fn integer(text: &str) -> String {
    text.replace('l', "ll").replace('L', "LL")
}

/// Turns `%ld` and its kin into `%lld`.
fn format_string(literal: &str) -> String {
    let widen = |conversion: &str| {
        let kind = conversion.trim_start_matches(|flag| "0123456789-+ #.*".contains(flag));
        let is_long = ["ld", "li", "lu", "lx", "lX", "lo"].iter().any(|it| kind.starts_with(it));
        if is_long { conversion.replacen('l', "ll", 1) } else { conversion.into() }
    };
    // `%%` is a plain percent sign.
    let stretches = literal.split("%%").map(|stretch| {
        let mut parts = stretch.split('%');
        let plain = parts.next().map(String::from);
        plain.into_iter().chain(parts.map(widen)).collect::<Vec<_>>().join("%")
    });
    stretches.collect::<Vec<_>>().join("%%")
}
