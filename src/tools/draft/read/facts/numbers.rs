//! Facts about numbers and lengths.

use super::Facts;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::sum::Sum;
use crate::tools::draft::model::{Fact, Quantity, Trait};
use crate::tools::draft::read::phrase::Phrase;
use crate::tools::draft::read::tokens::{RELATIONS, Token};
use crate::types::value::Value;

/// What a page means when it compares this with a number: a list's items, or a word's length.
fn numeric(evidence: &Evidence, quantity: Quantity, other: &Sum) -> Quantity {
    let Quantity::Value(place) = quantity else { return quantity };
    let leaves = evidence.leaves(place);
    let is_word = |value: &Value| value.as_text().is_some_and(|it| it.parse::<f64>().is_err());
    if other.as_number().is_some() && evidence.values(leaves).iter().any(is_word) {
        Quantity::Length(leaves)
    } else {
        Quantity::Value(leaves)
    }
}

fn compare(evidence: &Evidence, left: &Sum, relation: char, right: &Sum) -> Facts {
    let one = left.map(&|it| numeric(evidence, it, right));
    let other = right.map(&|it| numeric(evidence, it, left));
    let is_an_item = |it: &Quantity| it.place().depth > 0 && it.place().column.is_none();
    let has_two_items =
        one.quantities().iter().any(|it| is_an_item(it) && other.quantities().contains(it));

    Some(match (relation, one.as_quantity()) {
        // `grid[i]의 길이 = m`, where `m` names that length, holds for every row.
        ('=', Some(Quantity::Length(row))) if one == other && row.depth > 0 => {
            vec![Fact::Has(row.parent(), Trait::Rectangle)]
        }
        // The model cannot tell the two in `v[i] ≤ v[j]` apart.
        _ if has_two_items => return None,
        ('=', _) => vec![Fact::at_most(one.clone(), other.clone()), Fact::at_most(other, one)],
        ('≠', _) => vec![Fact::Differ(vec![one], vec![other])],
        ('≤', _) => vec![Fact::at_most(one, other)],
        ('<', _) => vec![Fact::at_most(one + 1, other)],
        ('≥', _) => vec![Fact::at_most(other, one)],
        _ => vec![Fact::at_most(other + 1, one)],
    })
}

/// With a counter, a number is about a length: of a list in `3개`, of a string in `3글자`.
fn counted(phrase: &Phrase, subject: Quantity) -> Option<Sum> {
    let (evidence, place) = (phrase.evidence, subject.place());
    Some(Sum::from(match subject {
        Quantity::Value(_) if phrase.says("자") => Quantity::Length(evidence.leaves(place)),
        Quantity::Value(_) if !phrase.says("개 명") => subject,
        Quantity::Value(_) if evidence.is_text(place) => return None,
        Quantity::Value(_) if evidence.is_list(place) => Quantity::Length(place),
        _ => subject,
    }))
}

pub fn bound(phrase: &Phrase, subject: Quantity, relation: char) -> Facts {
    compare(phrase.evidence, &counted(phrase, subject)?, relation, &phrase.terms().pop()?)
}

/// Such as `1 ≤ a ≠ b ≤ n`, or `0 < a < m, 0 < b < n`.
pub fn comparisons(phrase: &Phrase) -> Facts {
    let mut tokens = phrase.tokens.to_vec();
    tokens.retain(|it| it.term().is_some() || it.is(RELATIONS) || it.is(","));

    let mut facts = Vec::new();
    // The terms on either side of the latest relation.
    let (mut lefts, mut relation, mut rights) = (Vec::new(), '=', Vec::new());
    let mut must_differ = false;
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Token::Term(right) => {
                for &left in &lefts {
                    facts.extend(compare(phrase.evidence, left, relation, right)?);
                }
                for &other in rights.iter().filter(|_| must_differ) {
                    facts.extend(compare(phrase.evidence, other, '≠', right)?);
                }
                rights.push(right);
            }
            Token::Mark(',')
                if (must_differ || !lefts.is_empty()) && starts_anew(&tokens[at - 1..]) =>
            {
                (lefts, rights, must_differ) = (Vec::new(), Vec::new(), false);
            }
            Token::Mark(',') => {}
            Token::Mark('≠') => must_differ = true,
            // Only words stood between two relations, as in `v의 길이 = 사람 수 ≤ 9`.
            Token::Mark(next) if rights.is_empty() => relation = *next,
            Token::Mark(next) => {
                (lefts, relation, must_differ) = (std::mem::take(&mut rights), *next, false)
            }
            _ => {}
        }
    }
    Some(facts)
}

/// Whether the comma after the first token ends a comparison. In doubt it does not, since
/// `a ≤ b, c ≤ d` then yields more facts, and the input stays valid either way.
fn starts_anew(tokens: &[Token]) -> bool {
    let is_number = |token: &Token| token.term().and_then(Sum::as_number).is_some();
    let Some(next) = tokens.iter().find(|it| it.is(RELATIONS)) else { return false };
    is_number(&tokens[0]) || is_number(&tokens[2]) || next.is("≠=")
}

pub fn tuples(phrase: &Phrase) -> Facts {
    let middle = phrase.tokens.iter().position(|it| it.is("≠="))?;
    let (one, other) = phrase.tokens.split_at(middle);
    let [one, other] = [one, other].map(|tokens| Phrase { tokens, ..*phrase }.terms());
    (one.len() == other.len()).then(|| vec![Fact::Differ(one, other)])
}

pub fn range(phrase: &Phrase, subject: Quantity) -> Facts {
    let [first, last] = <[_; 2]>::try_from(phrase.terms()).ok()?;
    let (evidence, subject) = (phrase.evidence, counted(phrase, subject)?);
    let low = compare(evidence, &subject, '≥', &first)?;
    Some([low, compare(evidence, &subject, '≤', &last)?].concat())
}

pub fn multiple(phrase: &Phrase, subject: Quantity) -> Facts {
    let step = phrase.terms().pop().unwrap_or(2.into());
    Some(vec![Fact::Multiple(numeric(phrase.evidence, subject, &step), step)])
}

/// Some pages count 0 as one.
pub fn natural(phrase: &Phrase, subject: Quantity) -> Facts {
    let subject = match subject {
        Quantity::Length(_) if !phrase.says("배열") => subject,
        _ => Quantity::Value(phrase.evidence.leaves(subject.place())),
    };
    integer(phrase, subject)?;
    let has_zero = phrase.evidence.numbers(subject).contains(&0) && phrase.says("자연수");
    Some(vec![Fact::at_most(i128::from(!has_zero), subject)])
}

/// It binds nothing, if the type says the same.
pub fn integer(phrase: &Phrase, subject: Quantity) -> Facts {
    let leaves = phrase.evidence.leaves(subject.place());
    (subject.is_length() || phrase.evidence.is_integer(leaves)).then(Vec::new)
}

/// The subjects equal each other, and a length is the same in every row.
pub fn equal(phrase: &Phrase, subject: Quantity) -> Facts {
    let mut facts = Vec::new();
    if subject != phrase.subjects[0] {
        facts = Fact::equal(subject, phrase.subjects[0]);
    }
    match subject {
        Quantity::Length(row) if row.depth > 0 => {
            facts.push(Fact::Has(row.parent(), Trait::Rectangle))
        }
        _ if phrase.subjects.len() == 1 => return None,
        _ => {}
    }
    Some(facts)
}
