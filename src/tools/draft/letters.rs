//! What strings and items may be: alphabets, listed values, times.

use std::collections::BTreeSet;

use super::clause::Clause;
use super::evidence::Evidence;
use super::evidence::clock;
use super::lexer::Token;
use super::model::{Clock, Fact, Place, Quantity, Trait};
use crate::types::shape::Shape;
use crate::types::value::Value;

pub const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const DIGITS: &str = "0123456789";

const MADE_OF: &str = "이루어 구성 consist consists contain contains";
const CLASS_WORDS: &str = "소문자 대문자 알파벳 영문 영어 숫자 공백 스페이스 문자 lowercase uppercase lower \
    upper case English letters letter digits digit spaces space characters character parentheses";

pub fn read(clause: &mut Clause) {
    // After a denial, a list says what does not come: `"0"으로만 이루어진 경우는 없습니다`.
    if clause.has("않 아닙 not") || clause.says("경우는없 경우가없") {
        return no_leading_zero(clause);
    }
    if !time(clause) && !drawn_from(clause) && !contains(clause) {
        listed(clause);
    }
}

/// The innermost places that the clause is about, and whether it names them.
fn targets(clause: &Clause) -> (Vec<Place>, bool) {
    let evidence = clause.evidence;
    let named: Vec<Place> = clause.subjects.iter().map(|it| evidence.leaves(it.place())).collect();
    if named.is_empty() {
        return (evidence.parameters().map(|it| evidence.leaves(it)).collect(), false);
    }
    (named, true)
}

fn claim(clause: &mut Clause, trait_of: impl Fn(Place) -> Option<Trait>) {
    let (places, is_named) = targets(clause);
    let facts: Vec<Fact> =
        places.iter().filter_map(|&it| Some(Fact::Has(it, trait_of(it)?))).collect();
    if is_named && !facts.is_empty() {
        facts.into_iter().for_each(|fact| clause.claim(fact));
    } else {
        clause.claim_any(facts);
    }
}

/// `0 또는 1`, `"On", "Off" 중 하나`, `알파벳 소문자와 숫자로만 이루어져`
fn listed(clause: &mut Clause) {
    let is_choice = clause.has("또는 혹은 or either") || clause.says("중하나 중한");
    let has_classes = clause.has("소문자 대문자 알파벳 영문자 lowercase uppercase");
    let is_other_promise = clause.has("포함 시작 구분 형식 형태 조합 경우 의미");
    if !(is_choice || clause.has(MADE_OF) || has_classes) || is_other_promise {
        return;
    }

    let start = clause.topic().map_or(0, |at| at + 1);
    let said = &clause.tokens[start..];
    let numbers: Vec<i128> = said.iter().filter_map(|it| it.term()?.as_number()).collect();
    let words: Vec<String> = said.iter().filter_map(literal).collect();
    let classes = classes(clause, &numbers);
    let evidence = clause.evidence;

    let (places, _) = targets(clause);
    let are_integers = places.iter().all(|&it| evidence.is_integer(it));
    let is_of_numbers = are_integers || words.is_empty() && classes.is_empty();
    if is_of_numbers && (numbers.len() < 2 || clause.has("이상 이하 부터 개")) {
        return clause.take_if(|it| it.is_among("true false"));
    }

    // Numbers in a row are a range, which other bounds can narrow.
    if let Some((least, most)) = ends_of_run(&numbers)
        && are_integers
        && !clause.subjects.is_empty()
    {
        for value in places.iter().map(|&it| Quantity::Value(it).into()) {
            clause.relate(&value, '≥', &least.into());
            clause.relate(&value, '≤', &most.into());
        }
        return take_listed(clause, start, true);
    }

    claim(clause, |place| match evidence.shape(place) {
        Shape::Int(_) if is_of_numbers => {
            Some(Trait::OneOf(numbers.iter().map(|&it| Value::int(it)).collect()))
        }
        Shape::Text | Shape::Char if is_of_numbers => {
            Some(Trait::Alphabet(numbers.iter().map(i128::to_string).collect()))
        }
        Shape::Text | Shape::Char => Some(words_or_alphabet(evidence, place, &words, &classes)),
        _ => None,
    });

    let has_digits =
        is_of_numbers || clause.has("부터 까지 사이") || clause.tokens.iter().any(|it| it.is("~"));
    take_listed(clause, start, has_digits);
}

/// The least and the most, if no number between them is missing.
fn ends_of_run(numbers: &[i128]) -> Option<(i128, i128)> {
    let sorted: BTreeSet<i128> = numbers.iter().copied().collect();
    let least = *sorted.first()?;
    let most = *sorted.last()?;
    sorted.into_iter().eq(least..=most).then_some((least, most))
}

/// Quoted texts are either all that a string may be, or the letters that it is made of.
fn words_or_alphabet(evidence: &Evidence, place: Place, words: &[String], classes: &str) -> Trait {
    let options = Trait::OneOf(words.iter().map(|it| Value::Text(it.as_str().into())).collect());
    let examples_agree =
        !evidence.examples.is_empty() && evidence.agrees(&Fact::Has(place, options.clone()));
    let are_words =
        words.iter().any(|it| it.chars().count() > 1 && it.contains(char::is_alphabetic));

    if are_words || classes.is_empty() && examples_agree {
        return options;
    }
    Trait::Alphabet(classes.to_owned() + &words.concat())
}

fn take_listed(clause: &mut Clause, start: usize, has_digits: bool) {
    let is_range = clause.has("이상 이하");
    for (at, token) in clause.tokens.iter_mut().enumerate() {
        let is_digit = has_digits && token.term().is_some_and(|it| it.as_number().is_some());
        if at >= start && (literal(token).is_some() || is_digit && !is_range || token.is("~")) {
            *token = Token::Used;
        }
    }
    clause.take(CLASS_WORDS);
    clause.take(MADE_OF);
    clause.take("또는 혹은 그리고 중 하나 부터 까지 사이 자연수 or either");
}

/// A quoted string, or a capital that stands for itself.
fn literal(token: &Token) -> Option<String> {
    match token {
        Token::Quoted(text) if !text.is_empty() => Some(text.clone()),
        Token::Word(word) if word.len() == 1 && UPPER.contains(word.as_str()) => Some(word.clone()),
        _ => None,
    }
}

fn classes(clause: &Clause, numbers: &[i128]) -> String {
    // `공백, 숫자 등이 없는 영문자` has only the last.
    let denied =
        clause.tokens.iter().rposition(|it| it.has_stem("없는 없이 제외")).map_or(0, |at| at + 1);
    let said = &clause.tokens[denied..];
    let has = |stems| said.iter().any(|token| token.has_stem(stems));
    let is_any_case =
        has("알파벳 영문자 letters") && !has("소문자 대문자 lowercase uppercase lower upper");

    let mut letters = String::new();
    if has("소문자 lowercase lower") || is_any_case {
        letters += LOWER;
    }
    if has("대문자 대소문자 uppercase upper") || is_any_case {
        letters += UPPER;
    }
    match numbers {
        &[first @ 0..=9, last @ 0..=9] if has("부터 까지 사이") && first <= last => {
            letters += &DIGITS[first as usize..=last as usize];
        }
        _ if has("숫자 digits digit") => letters += DIGITS,
        _ => {}
    }
    if has("공백 스페이스 spaces space") {
        letters.push(' ');
    }
    letters
}

fn no_leading_zero(clause: &mut Clause) {
    let is_zero = |token: &Token| token.term().and_then(|it| it.as_number()) == Some(0);
    if clause.says("으로시작하지않 leadingzero") && !clause.subjects.is_empty() {
        let evidence = clause.evidence;
        claim(clause, |place| evidence.is_text(place).then_some(Trait::NoLeadingZero));
        clause.take_if(is_zero);
        clause.take("시작 않 아니라면 not leading zeros zero contain");
    }
}

/// `callings는 players의 원소들로만 이루어져`
fn drawn_from(clause: &mut Clause) -> bool {
    let Some(topic) = clause.topic().filter(|_| clause.has("이루어 구성") || clause.says("중하나"))
    else {
        return false;
    };
    let sources =
        (topic + 1..clause.tokens.len()).filter_map(|at| match clause.quantity_at(at)? {
            Quantity::Value(place) if place.depth == 1 && place.column.is_none() => {
                Some(place.parameter)
            }
            _ => None,
        });
    let sources: Vec<usize> = sources.collect();
    if sources.is_empty() {
        return false;
    }
    claim(clause, |_| Some(Trait::DrawnFrom(sources.clone())));
    clause.take("이루어 구성 중 하나");
    true
}

/// `s에는 '1'이 하나 이상 포함되어`
fn contains(clause: &mut Clause) -> bool {
    let values: Vec<Value> = clause
        .tokens
        .iter()
        .filter_map(|token| match token {
            Token::Quoted(text) => Some(Value::Text(text.as_str().into())),
            _ if token.is_among("true false") => Some(Value::Bool(token.is_among("true"))),
            _ => token.term()?.as_number().map(Value::int),
        })
        .collect();
    let is_promise = clause.has("포함 존재 등장") && clause.has("반드시 적어도 최소 이상");
    let ([value], [Quantity::Value(place)], true) =
        (&values[..], &clause.quantities()[..], is_promise)
    else {
        return false;
    };
    if clause.has("개 번") && !clause.says("한번 한개") {
        return false;
    }

    clause.claim(Fact::Has(*place, Trait::Contains(value.clone())));
    clause.take("포함 존재 등장 반드시 적어도 최소 이상 하나 한 번 개 안에 문자 true false");
    clause.take_if(|token| matches!(token, Token::Quoted(_) | Token::Term(_)));
    true
}

/// `"HH:MM" 형식`, and `00:01에서 23:59 사이`.
fn time(clause: &mut Clause) -> bool {
    let spelt = clause.tokens.iter().map(|token| match token {
        Token::Word(text) | Token::Quoted(text) => text.to_uppercase(),
        _ => String::from(if token.is(":") { ":" } else { " " }),
    });
    let spelt: String = spelt.collect();
    let formats = [("HH:MM:SS", 3, 24 * 3600), ("HH:MM", 2, 24 * 60), ("MM:SS", 2, 3600)];
    let ends: Vec<(u32, i128)> =
        clause.tokens.iter().filter_map(|token| clock(token.word())).collect();

    let found = match (formats.iter().find(|(format, ..)| spelt.contains(format)), &ends[..]) {
        (_, &[(parts, first), (_, last)]) if first <= last => Clock { parts, first, last },

        (Some(&(_, parts, count)), []) => Clock { parts, first: 0, last: count - 1 },
        _ => return false,
    };

    let evidence = clause.evidence;
    let wider = Clock { last: found.last.max(100 * 60_i128.pow(found.parts - 1)), ..found };
    let fits =
        |place, it| evidence.is_text(place) && evidence.agrees(&Fact::Has(place, Trait::Clock(it)));
    claim(clause, |place| [found, wider].into_iter().find(|&it| fits(place, it)).map(Trait::Clock));

    clause.take_if(|it| {
        clock(it.word()).is_some()
            || it.is(":")
            || it.is_among("HH MM SS")
            || matches!(it, Token::Quoted(_))
    });
    clause.take("형식 형태 이루어 사이 이상 이하 부터 까지");
    clause.allows_nouns = true;
    true
}
