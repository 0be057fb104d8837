//! What stands in parentheses: a gloss to drop, another name, or a sentence of its own.

use super::lexer::{COMPARISONS, Token};

enum Aside {
    Gloss,
    /// `길이(N)` says that `길이 = N`.
    OtherName,
    /// `표(board)` is about `board`.
    Inline,
    Sentence,
    Arithmetic,
}

/// The tokens without asides, and after them each aside that is a sentence.
pub fn resolve(tokens: Vec<Token>, is_name: &dyn Fn(&Token) -> bool) -> Vec<Token> {
    let mut kept = Vec::new();
    let mut sentences = Vec::new();
    let mut openings = Vec::new();

    for token in tokens {
        if token.is("(") {
            openings.push(kept.len());
        }
        let Some(open) = token.is(")").then(|| openings.pop()).flatten() else {
            kept.push(token);
            continue;
        };

        let inside: Vec<Token> = kept.drain(open..).skip(1).collect();
        match classify(&inside, is_name) {
            Aside::Gloss => {}
            Aside::OtherName => kept.extend([Token::Mark('='), inside[inside.len() - 1].clone()]),
            Aside::Inline => kept.extend(inside),
            Aside::Sentence => sentences.extend([Token::Mark('.')].into_iter().chain(inside)),
            Aside::Arithmetic => {
                kept.extend([Token::Mark('(')].into_iter().chain(inside).chain([token]))
            }
        }
    }
    [kept, sentences].concat()
}

fn classify(inside: &[Token], is_name: &dyn Fn(&Token) -> bool) -> Aside {
    let Some(first) = inside.first() else { return Aside::Gloss };
    let is_symbol =
        |token: &Token| matches!(token.word().as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let has_names = inside.iter().any(is_name);
    let has_numbers = inside.iter().any(|token| token.term().is_some());
    let is_sentence = inside
        .iter()
        .any(|it| it.word().ends_with('다') || it.has_stem(super::honesty::STRONG_CUES));

    match inside {
        _ if first.is_among("ex 예 예시 예를 e") && inside.len() > 3 => Aside::Gloss,
        [only] if is_name(only) => Aside::Inline,
        [name] | [Token::Mark('='), name] if is_symbol(name) || is_name(name) => Aside::OtherName,
        _ if first.is("=") => Aside::Gloss,
        _ if is_sentence || inside.iter().any(|token| token.is(COMPARISONS)) => Aside::Sentence,
        _ if inside.iter().all(|it| matches!(it, Token::Quoted(_) | Token::Mark(_))) => {
            Aside::Inline
        }
        _ if has_names && inside.iter().any(|token| token.has_stem("길이")) && !has_numbers => {
            Aside::Inline
        }
        _ if has_names || has_numbers => Aside::Arithmetic,
        _ => Aside::Gloss,
    }
}
