//! Limits in symbols: `1 ≤ a, b ≤ n`, `a의 길이 = b의 길이`, `(x, y) ≠ (r, c)`.

use super::clause::Clause;
use super::lexer::{COMPARISONS, Token};
use super::model::{Fact, Quantity};
use super::nouns::Noun;
use super::sum::Sum;

pub fn read(clause: &mut Clause) {
    unequal_items(clause);
    unequal_tuples(clause);
    bounded_noun(clause);

    let mut at = 0;
    while at < clause.tokens.len() {
        at = chain(clause, at).unwrap_or(at + 1);
    }
}

/// Reads a chain that starts here, and returns where it ends.
fn chain(clause: &mut Clause, start: usize) -> Option<usize> {
    let (mut left, mut at) = group(&clause.tokens, start, true)?;
    let mut links = Vec::new();

    while let Some(&Token::Mark(relation)) = clause.tokens.get(at).filter(|it| it.is(COMPARISONS)) {
        // In `1 ≤ a, b ≤ n` the comma lists. In `1 ≤ a ≤ n, 1 ≤ b` it starts anew.
        let may_list = links.is_empty() && left[0].as_number().is_some();
        let Some((right, end)) = group(&clause.tokens, at + 1, may_list) else { break };
        links.push((left, relation, right.clone()));
        left = right;
        at = end;
    }

    // Anything else right after it, as in `n ≤ 100 1` or `2n`, changes what the last term means.
    let is_cut_short =
        clause.tokens.get(at).is_some_and(|next| next.term().is_some() || next.is("+-*/^%"));
    if is_cut_short && links.pop().is_some() {
        clause.is_doubtful = true;
    }
    if links.is_empty() {
        return None;
    }

    claim_links(clause, &links);
    // `길이(N)는 1 이상` goes on with a sentence about it.
    let end = if clause.is_topic(at - 1) { at - 1 } else { at };
    clause.take_range(start..end);
    Some(at)
}

fn claim_links(clause: &mut Clause, links: &[(Vec<Sum>, char, Vec<Sum>)]) {
    for (index, (left, relation, right)) in links.iter().enumerate() {
        // In `1 ≤ a ≠ b ≤ n`, both bounds hold for both.
        let before = index.checked_sub(1).map(|it| &links[it]).filter(|it| it.1 == '≠');
        let after = links.get(index + 1).filter(|it| it.1 == '≠');
        let lefts = left.iter().chain(before.into_iter().flat_map(|it| &it.0));

        for left in lefts {
            for right in right.iter().chain(after.into_iter().flat_map(|it| &it.2)) {
                match (relation, left.as_quantity(), right.as_quantity()) {
                    ('≠', Some(one), Some(other)) => {
                        clause.claim(Fact::Differ(vec![one], vec![other]))
                    }
                    ('≠', ..) => clause.is_doubtful = true,
                    _ => clause.relate(left, *relation, right),
                }
            }
        }
    }
}

/// The terms of `a`, `a, b` or `min(a, b)`, and where they end.
fn group(tokens: &[Token], start: usize, may_list: bool) -> Option<(Vec<Sum>, usize)> {
    if let [min, open, Token::Term(a), Token::Mark(','), Token::Term(b), close, ..] =
        tokens.get(start..)?
        && min.is_among("min")
        && open.is("({")
        && close.is(")}")
        && start > 0
        && tokens[start - 1].is("<≤")
    {
        return Some((vec![a.clone(), b.clone()], start + 6));
    }

    let mut terms = vec![tokens.get(start)?.term()?.clone()];
    let mut at = start + 1;
    while let [Token::Mark(','), Token::Term(next), ..] = &tokens[at..]
        && may_list
        && next.as_number().is_none()
    {
        terms.push(next.clone());
        at += 2;
    }
    Some((terms, at))
}

/// `i ≠ j이면 arr[i] ≠ arr[j]`, whose indices are gone by now.
fn unequal_items(clause: &mut Clause) {
    let same = clause.tokens.windows(3).find_map(|tokens| match tokens {
        [Token::Term(one), Token::Mark('≠'), Token::Term(other)] if one == other => {
            one.as_quantity()
        }
        _ => None,
    });
    if let Some(Quantity::Value(items)) = same.filter(|it| it.place().depth > 0) {
        clause.claim(Fact::Has(items.parent(), super::model::Trait::Distinct));
        clause.take_if(|_| true);
    }
}

/// `(x, y) ≠ (r, c)`, and `(a, b) = (x, y)인 입력은 없습니다`.
fn unequal_tuples(clause: &mut Clause) {
    let pattern = |token: &Token| if let Token::Mark(mark) = token { *mark } else { '_' };
    let shape: String = clause.tokens.iter().take(11).map(pattern).collect();
    let is_denied = shape == "(_,_)=(_,_)" && clause.has("않 없");
    let quantities = clause.quantities();

    if (is_denied || shape == "(_,_)≠(_,_)") && quantities.len() == 4 {
        clause.claim(Fact::Differ(quantities[..2].into(), quantities[2..].into()));
        clause.take_if(|_| true);
    }
}

/// `1 ≤ 흔적 개수 ≤ 3`
fn bounded_noun(clause: &mut Clause) {
    let [
        Token::Term(least),
        Token::Mark(low @ ('<' | '≤')),
        words @ ..,
        Token::Mark(high @ ('<' | '≤')),
        Token::Term(most),
    ] = &clause.tokens[..]
    else {
        return;
    };
    if !words.is_empty() && words.iter().all(|token| !token.word().is_ascii()) {
        let low = if *low == '<' { '>' } else { '≥' };
        let bounds = vec![(low, least.clone()), (*high, most.clone())];
        clause.nouns.push(Noun {
            words: words.into(),
            unit: String::new(),
            bounds,
            near: clause.context,
        });
        clause.take_if(|_| true);
    }
}
