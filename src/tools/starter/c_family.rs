//! A Java or C++ starter, with its types as Rust spells them.

use super::declaration::Declaration;
use crate::types::tokens::{self, Kind, Token};

const QUALIFIERS: [&str; 10] =
    ["public", "private", "static", "final", "const", "inline", "std", ":", "&", "signed"];

pub fn declaration<'a>(
    tokens: &[Token<'a>],
    is_wanted: impl Fn(&str) -> bool,
) -> Option<Declaration<'a>> {
    let name = tokens
        .windows(2)
        .position(|it| it[1].text == "(" && it[0].kind == Kind::Word && is_wanted(it[0].text))?;
    let start = tokens[..name]
        .iter()
        .rposition(|it| matches!(it.text, "{" | "}" | ";"))
        .map_or(0, |at| at + 1);
    let parameters = tokens::split_list(tokens::enclosed(&tokens[name + 1..])?.0);

    let mut names = Vec::new();
    let mut types = Vec::new();
    for declared in parameters.into_iter().chain([&tokens[start..=name]]) {
        let mut words: Vec<&str> = declared.iter().map(|token| token.text).collect();
        names.push(words.remove(declared.iter().rposition(|token| token.kind == Kind::Word)?));
        words.retain(|word| !QUALIFIERS.contains(word));
        types.push((!words.is_empty()).then(|| rust_type(&words.join(" ")))?);
    }

    // A function that returns nothing changes its first list.
    if types.last().is_some_and(|returns| returns == "void")
        && let Some(changed) = types.iter().position(|ty| ty.starts_with("Vec<"))
    {
        types[changed].insert_str(0, "&mut ");
        types[names.len() - 1] = "()".into();
    }
    Some(Declaration { function: names.pop()?, names, types })
}

/// An unknown type is left as it is, for the message that refuses it.
fn rust_type(mut words: &str) -> String {
    let mut depth = 0;
    while let Some(item) = item_of(words) {
        words = item;
        depth += 1;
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

fn item_of(words: &str) -> Option<&str> {
    let lists = ["vector < ", "List < ", "ArrayList < "];
    let in_list = lists.iter().find_map(|list| words.strip_prefix(list)?.strip_suffix(" >"));
    words.strip_suffix(" [ ]").or(in_list)
}
