//! Folds each stretch of arithmetic, such as `2 * 10^5` or `n - 1`, into one token. What no `Term`
//! can hold, such as `2 * n`, stays apart, and so makes its line a `TODO`.

use super::tokens::Token;
use crate::tools::draft::model::fact::Term;

pub fn fold(tokens: &[Token]) -> Vec<Token> {
    let mut folded = Vec::new();
    let mut rest = tokens;
    while let Some((first, tail)) = rest.split_first() {
        let (token, after) =
            sum(rest).map_or((first.clone(), tail), |(it, after)| (Token::Term(it), after));
        folded.push(token);
        rest = after;
    }
    folded
}

fn sum(tokens: &[Token]) -> Option<(Term, &[Token])> {
    let (mut total, mut rest) = match product(tokens) {
        Some((number, rest)) => (number.into(), rest),
        None => (tokens.first()?.term()?, &tokens[1..]),
    };
    while let [Token::Letter(sign @ ('+' | '-')), tail @ ..] = rest
        && let Some((next, after)) = product(tail)
    {
        total = total.plus(if *sign == '+' { next } else { next.saturating_neg() });
        rest = after;
    }
    Some((total, rest))
}

fn product(tokens: &[Token]) -> Option<(i128, &[Token])> {
    let (mut total, mut rest) = power(tokens)?;
    while let [Token::Letter('*' | 'x'), tail @ ..] = rest
        && let Some((next, after)) = power(tail)
    {
        total = total.saturating_mul(next);
        rest = after;
    }
    Some((total, rest))
}

fn power(tokens: &[Token]) -> Option<(i128, &[Token])> {
    match tokens {
        [Token::Letter('-'), tail @ ..] => {
            power(tail).map(|(it, rest)| (it.saturating_neg(), rest))
        }
        [base, Token::Letter('^'), exponent, rest @ ..] => {
            Some((base.number()?.saturating_pow(exponent.number()?.min(128) as u32), rest))
        }
        _ => Some((tokens.first()?.number()?, &tokens[1..])),
    }
}
