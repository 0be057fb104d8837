//! The patterns of rules, and how they match a line.
//!
//! Spaces count neither in a pattern nor in a line, since pages disagree on Korean spacing.
//!
//! | Pattern | Matches |
//! | --- | --- |
//! | `(a\|b)`, `[a\|b]`, `a+` | one of these; one of these or nothing; one or more |
//! | `{term}`, `{thing}`, `{value}` | a [`Token`] that is a term, a quantity, or a value |
//! | `{name}` | that entry of [`PARTS`] |

use std::collections::BTreeSet;

use super::tokens::Token;
use super::vocabulary::PARTS;

/// Positions in a line.
type Ends = BTreeSet<usize>;

/// How many tokens the longest match at the start of the line takes, or 0.
pub fn longest(mut pattern: &str, line: &[Token]) -> usize {
    choice(&mut pattern, line, &[0].into()).pop_last().unwrap_or(0)
}

/// Follows the pattern from each of the `starts`, up to a closing bracket or to its end.
fn choice(rest: &mut &str, line: &[Token], starts: &Ends) -> Ends {
    let mut all = Ends::new();
    let mut ends = starts.clone();
    while !rest.is_empty() && !rest.starts_with([')', ']']) {
        if let Some(after) = rest.strip_prefix('|') {
            *rest = after;
            all.extend(std::mem::replace(&mut ends, starts.clone()));
        }
        let again = *rest;
        ends = item(rest, line, &ends);
        if let Some(after) = rest.strip_prefix('+') {
            *rest = after;
            let mut latest = ends.clone();
            while !latest.is_empty() {
                latest = item(&mut { again }, line, &latest);
                ends.extend(&latest);
            }
        }
    }
    &all | &ends
}

fn item(rest: &mut &str, line: &[Token], starts: &Ends) -> Ends {
    let step = |fits: &dyn Fn(&Token) -> bool| -> Ends {
        starts.iter().filter(|&&at| line.get(at).is_some_and(fits)).map(|at| at + 1).collect()
    };
    match take_letter(rest) {
        ' ' => starts.clone(),
        opener @ ('(' | '[') => {
            let ends = choice(rest, line, starts);
            take_letter(rest);
            if opener == '[' { &ends | starts } else { ends }
        }
        '{' => {
            let (name, after) = rest.split_once('}').expect("a part's name ends");
            *rest = after;
            match name {
                _ if starts.is_empty() => Ends::new(),
                "term" => step(&|it| it.term().is_some()),
                "thing" => step(&|it| it.quantity().is_some()),
                "value" => step(&|it| it.value().is_some()),
                _ => {
                    let part = PARTS.iter().find(|(known, _)| *known == name);
                    choice(&mut { part.expect("the part exists").1 }, line, starts)
                }
            }
        }
        first => {
            let letter = if first == '\\' { take_letter(rest) } else { first };
            step(&|it| *it == Token::Letter(letter))
        }
    }
}

fn take_letter(rest: &mut &str) -> char {
    let letter = rest.chars().next().expect("a pattern's brackets are closed");
    *rest = &rest[letter.len_utf8()..];
    letter
}
