//! Folds each stretch of arithmetic, such as `n * (n - 1) / 2`, into one token.

use super::tokens::Token;
use crate::tools::draft::model::sum::{Sum, Term};

const DEEPEST: usize = 8;

pub fn fold(tokens: &[Token]) -> Vec<Token> {
    let mut folded = Vec::new();
    let mut rest = tokens;
    while let Some((first, tail)) = rest.split_first() {
        let (token, after) =
            sum(rest, 0).map_or((first.clone(), tail), |(it, after)| (Token::Term(it), after));
        folded.push(token);
        rest = after;
    }
    folded
}

type Parsed<'a> = Option<(Sum, &'a [Token])>;

fn sum(tokens: &[Token], depth: usize) -> Parsed<'_> {
    let (mut total, mut rest) = product(tokens, depth)?;
    while let [Token::Mark(sign @ ('+' | '-')), tail @ ..] = rest
        && let Some((next, after)) = product(tail, depth)
    {
        total = if *sign == '+' { total + next } else { total - next };
        rest = after;
    }
    Some((total, rest))
}

fn product(tokens: &[Token], depth: usize) -> Parsed<'_> {
    let (mut total, mut rest) = power(tokens, depth)?;
    while let [sign, tail @ ..] = rest
        && (sign.is("*/") || sign.word() == "x")
        && let Some((next, after)) = power(tail, depth)
    {
        total = if sign.is("/") { Term::Quotient(total, next) } else { Term::Product(total, next) }
            .into();
        rest = after;
    }
    Some((total, rest))
}

fn power(tokens: &[Token], depth: usize) -> Parsed<'_> {
    let (base, rest) = match tokens {
        _ if depth > DEEPEST => return None,
        [Token::Mark('-'), tail @ ..] => {
            return power(tail, depth + 1).map(|(it, rest)| (it.times(-1), rest));
        }
        [Token::Term(sum), rest @ ..] => (sum.clone(), rest),
        [Token::Mark('('), inside @ ..] => match sum(inside, depth + 1)? {
            (sum, [Token::Mark(')'), rest @ ..]) => (sum, rest),
            _ => return None,
        },
        _ => return None,
    };

    match rest {
        [Token::Mark('^'), tail @ ..] => {
            let (exponent, rest) = power(tail, depth + 1)?;
            Some((Term::Power(base, exponent).into(), rest))
        }
        _ => Some((base, rest)),
    }
}
