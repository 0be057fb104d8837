//! Guesses about strings: where they come from, their format, or their letters.

use std::collections::{BTreeMap, BTreeSet};

use super::Guesser;
use crate::base::message::message;

use crate::tools::draft::model::{DIGITS, Fact, LOWERCASE, Place, Trait, UPPERCASE};
use crate::types::value::Value;

const MOST_PIECES: usize = 24;
const MOST_CHOICES: usize = 8;
/// With no more letters than this in many, they are taken to be all that there are.
const FEW_LETTERS: usize = 6;

impl Guesser<'_> {
    pub(super) fn letters(&mut self, parameter: Place) {
        let evidence = self.evidence;
        for place in self.layout().cells(evidence.leaves(parameter)) {
            if !evidence.has_letters(place) || self.layout().picking_trait(place).is_some() {
                continue;
            }

            let values = evidence.values(place);
            let texts: Vec<&str> = values.iter().filter_map(Value::as_text).collect();
            let are_words = evidence.is_text(place) && !evidence.is_map(parameter);

            if are_words && let Some(fact) = self.source(place, &texts) {
                let what = message!(
                    "that its items come from another list",
                    "원소가 다른 배열에서 온다는 것"
                );
                self.guess(place, what, vec![fact]);
            } else if let Some(alphabet) = self.layout().alphabet(place) {
                // Digits are likely a number.
                let fact = Fact::Has(place, Trait::NoLeadingZero);
                let is_open = alphabet == DIGITS && !self.limits.has(place, &Trait::NoLeadingZero);
                if is_open && are_words && evidence.allows(&fact) {
                    self.guess(
                        place,
                        message!("that no 0 leads", "첫 자리가 0이 아니라는 것"),
                        vec![fact],
                    );
                }
            } else if are_words && let Some(format) = format(&texts) {
                self.guess(place, message!("the format", "형식"), vec![Fact::Has(place, format)]);
            } else {
                let fact = Fact::Has(place, Trait::Alphabet(alphabet(&texts)));
                self.guess(place, message!("the letters", "문자 종류"), vec![fact]);
            }
        }
    }

    /// Names that all come from an earlier list in every example are taken to do so always.
    fn source(&self, place: Place, texts: &[&str]) -> Option<Fact> {
        let mut facts = (0..place.parameter).map(|at| Fact::Has(place, Trait::DrawnFrom(vec![at])));
        let are_names = texts.iter().any(|text| text.len() > 1);
        facts.find(|fact| are_names && self.evidence.allows(fact))
    }
}

/// The letters that occur, or their whole classes where they are many.
fn alphabet(texts: &[&str]) -> String {
    let all = texts.concat();
    let mut seen: BTreeSet<char> = all.chars().collect();
    if seen.is_empty() {
        return "abc".into();
    }

    if seen.len() > FEW_LETTERS || all.len() < 3 * seen.len() {
        for class in [LOWERCASE, UPPERCASE, DIGITS] {
            if class.chars().any(|letter| seen.contains(&letter)) {
                seen.extend(class.chars());
            }
        }
    }
    seen.into_iter().collect()
}

/// A pattern of words and numbers such as `"N 3"`, or a few words that keep coming.
fn format(texts: &[&str]) -> Option<Trait> {
    if let Some(pattern) = pattern(texts) {
        return Some(Trait::Pattern(pattern));
    }

    let words: BTreeSet<&str> = texts.iter().copied().collect();
    let letters: BTreeSet<char> = texts.concat().chars().collect();
    let keep_coming = 2 * words.len() <= texts.len() && letters.len() > FEW_LETTERS;
    keep_coming.then(|| Trait::OneOf(words.into_iter().map(|it| Value::Text(it.into())).collect()))
}

/// Each piece is one of those that the examples have in its position. Commands such as `"I 16"`
/// and `"D -1"` have a pattern each, and other strings must share one.
fn pattern(texts: &[&str]) -> Option<String> {
    let split: Vec<Vec<&str>> = texts.iter().map(|text| pieces(text)).collect();
    let has_separators = texts.iter().any(|text| !text.chars().all(char::is_alphanumeric));
    if texts.len() < 2
        || !has_separators
        || split.iter().any(|it| !(1..=MOST_PIECES).contains(&it.len()))
    {
        return None;
    }

    let firsts: BTreeSet<&str> = split.iter().map(|pieces| pieces[0]).collect();
    let are_commands = 2 * firsts.len() <= texts.len()
        && firsts.iter().all(|it| it.starts_with(char::is_uppercase));
    let mut groups: BTreeMap<(&str, usize), Vec<BTreeSet<&str>>> = BTreeMap::new();
    for pieces in &split {
        let command = if are_commands { pieces[0] } else { "" };
        let seen = groups.entry((command, pieces.len())).or_default();
        seen.resize(pieces.len(), BTreeSet::new());
        for (seen, piece) in seen.iter_mut().zip(pieces) {
            seen.insert(piece);
        }
    }

    let patterns: Vec<String> =
        groups.values().map(|seen| seen.iter().map(any_of).collect()).collect();
    (are_commands || patterns.len() == 1).then(|| patterns.join("|"))
}

fn any_of(pieces: &BTreeSet<&str>) -> String {
    let mut choices = Vec::new();
    for piece in pieces.iter().take(MOST_CHOICES) {
        let is_special = piece.starts_with(|first| "[](){}|?*+\\".contains(first));
        choices.push(format!("{}{piece}", if is_special { "\\" } else { "" }));
    }
    if choices.len() == 1 { choices.concat() } else { format!("({})", choices.join("|")) }
}

/// Runs of letters and digits, and each other character. A minus after a space is a sign.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut after = &rest[first.len_utf8()..];
        if first.is_alphanumeric() || first == '-' && pieces.last() == Some(&" ") {
            after = after.trim_start_matches(char::is_alphanumeric);
        }
        pieces.push(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    pieces
}
