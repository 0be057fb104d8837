//! Moves what stands in parentheses out of the way of its sentence.

use super::mentions::Glossary;
use super::tokens::{RELATIONS, Token};

/// Arithmetic and tuples stay. A name, as in `땅(land)` or `길이(= N)`, loses its parentheses.
/// Anything else becomes a sentence of its own at the end of the line.
pub fn rearranged(tokens: &[Token], glossary: &Glossary) -> Vec<Token> {
    let mut line: Vec<Token> = Vec::new();
    let mut remarks = Vec::new();
    let mut rest = tokens;

    while let Some((first, tail)) = rest.split_first() {
        let Some(inside) = enclosed(rest) else {
            line.push(first.clone());
            rest = tail;
            continue;
        };
        let whole = &rest[..inside.len() + 2];
        rest = &rest[whole.len()..];

        let resolved = glossary.resolve(inside);
        let are_names = resolved.iter().all(|it| it.quantity().is_some() || it.is(","));
        let follows_a_noun =
            line.last().is_some_and(|it| it.is_korean() && it.word() != "순서대로");
        let is_new_name = matches!(inside, [Token::Mark('='), name] if !name.is_korean());
        let is_formula = resolved.iter().all(|it| !it.is_korean() && !it.is(RELATIONS))
            && resolved.iter().any(|it| it.is(",+-*/") || it.term().is_some());

        if are_names && follows_a_noun || is_new_name {
            line.extend_from_slice(inside);
        } else if is_formula {
            line.extend_from_slice(whole);
        } else {
            remarks.push(Token::Mark('.'));
            remarks.extend_from_slice(whole);
        }
    }
    [line, remarks].concat()
}

/// What stands between the parenthesis that the tokens start with and its partner.
fn enclosed(tokens: &[Token]) -> Option<&[Token]> {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        depth += i32::from(token.is("(")) - i32::from(token.is(")"));
        if depth <= 0 {
            return tokens.get(1..at);
        }
    }
    None
}
