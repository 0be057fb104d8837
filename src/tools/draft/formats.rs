//! What the examples' strings have in common, for a page that does not say in a way we can read.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::clock;
use super::letters::{DIGITS, LOWER, UPPER};
use super::model::{Clock, Piece, Trait};
use crate::types::value::Value;

const MOST_PIECES: usize = 24;
/// With no more letters than this in many, they are taken to be all that there are.
const FEW_LETTERS: usize = 6;

pub fn letters(values: &[Value]) -> BTreeSet<char> {
    values.iter().filter_map(Value::as_text).flat_map(str::chars).collect()
}

/// The letters that occur, or their whole classes where they are many.
pub fn alphabet(values: &[Value]) -> String {
    let mut seen = letters(values);
    let total: usize = values.iter().filter_map(Value::as_text).map(str::len).sum();
    if seen.is_empty() {
        return "abc".into();
    }

    if seen.len() > FEW_LETTERS || total < 3 * seen.len() {
        for class in [LOWER, UPPER, DIGITS] {
            if class.chars().any(|letter| seen.contains(&letter)) {
                seen.extend(class.chars());
            }
        }
    }
    seen.into_iter().collect()
}

/// A time, a few words that keep coming, or one pattern of words and numbers such as `"N 3"`.
pub fn common(values: &[Value]) -> Option<Trait> {
    let texts: Vec<&str> = values.iter().filter_map(Value::as_text).collect();
    let (parts, _) = clock(texts.first()?).unwrap_or_default();
    if texts.iter().all(|text| clock(text).is_some_and(|(own, _)| own == parts)) {
        let last = texts.iter().filter_map(|text| clock(text)).map(|(_, time)| time).max()?;
        return Some(Trait::Clock(Clock { parts, first: 0, last }));
    }

    // The rows of a map are runs of few letters too.
    let has_numbers = runs(texts[0]).iter().any(|run| run.len() > 1 && run.parse::<u32>().is_ok());
    let is_no_map = letters(values).len() > FEW_LETTERS || texts[0].contains(' ') || has_numbers;
    if let Some(patterns) = patterns(&texts).filter(|_| is_no_map) {
        return Some(Trait::Format(patterns));
    }

    /// Commands such as `"I 16"` and `"D -1"` have a pattern each. Other strings must share one.
    fn patterns(texts: &[&str]) -> Option<Vec<Vec<Piece>>> {
        let split: Vec<Vec<&str>> = texts.iter().map(|text| runs(text)).collect();
        let has_separators =
            split.iter().flatten().any(|run| !run.starts_with(char::is_alphanumeric));
        if texts.len() < 2
            || !has_separators
            || split.iter().any(|runs| !(1..=MOST_PIECES).contains(&runs.len()))
        {
            return None;
        }

        let firsts: BTreeSet<&str> = split.iter().map(|runs| runs[0]).collect();
        let are_commands = 2 * firsts.len() <= texts.len()
            && firsts.iter().all(|it| it.starts_with(char::is_uppercase));
        let mut groups: BTreeMap<(&str, usize), Vec<&Vec<&str>>> = BTreeMap::new();
        for runs in &split {
            groups
                .entry((if are_commands { runs[0] } else { "" }, runs.len()))
                .or_default()
                .push(runs);
        }

        let pattern = |group: &Vec<&Vec<&str>>| {
            (0..group[0].len())
                .map(|at| piece(group.iter().map(|runs| runs[at]).collect(), group.len()))
                .collect()
        };
        (are_commands || groups.len() == 1).then(|| groups.values().map(pattern).collect())
    }

    let words: BTreeSet<&str> = texts.iter().copied().collect();
    let are_words = words.iter().all(|word| word.len() > 1) && letters(values).len() > FEW_LETTERS;
    (are_words && 2 * words.len() <= texts.len())
        .then(|| Trait::OneOf(words.into_iter().map(|word| Value::Text(word.into())).collect()))
}

/// Runs of letters, runs of digits, and each other character. A minus after a space is a sign.
fn runs(text: &str) -> Vec<&str> {
    let mut runs = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_sign = first == '-' && runs.last() == Some(&" ");
        let tail = &rest[first.len_utf8()..];
        let after = match first {
            _ if first.is_ascii_digit() || is_sign => {
                tail.trim_start_matches(|it: char| it.is_ascii_digit())
            }
            _ if first.is_alphabetic() => tail.trim_start_matches(char::is_alphabetic),
            _ => tail,
        };
        runs.push(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    runs
}

/// Two values that keep coming are taken to be the only ones.
fn piece(seen: BTreeSet<&str>, count: usize) -> Piece {
    let numbers: Option<BTreeSet<i32>> = seen.iter().map(|text| text.parse().ok()).collect();
    let ends = numbers.and_then(|numbers| Some((*numbers.first()?, *numbers.last()?)));
    let Some((least, most)) = ends.filter(|_| seen.len() > if count > 3 { 2 } else { 1 }) else {
        return Piece::Words(seen.into_iter().map(String::from).collect());
    };
    let padded = seen.iter().find(|text| text.len() > 1 && text.starts_with('0'));
    Piece::Number {
        least: least.into(),
        most: most.into(),
        width: padded.map_or(0, |text| text.len()),
    }
}
