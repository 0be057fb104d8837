//! Reads the lines of the limits into facts.
//!
//! A line becomes `tokens`, in which `mentions` resolves the page's names. Then `rules` matches
//! phrase after phrase. A line with a word left over is a doubt, and so is one whose facts an example
//! contradicts.

mod arithmetic;
mod facts;
pub mod lines;
mod mentions;
mod pattern;
pub mod rules;
mod tokens;
mod vocabulary;

use std::collections::BTreeSet;

use facts::Phrase;
use lines::Sections;
use mentions::Glossary;
use rules::{Meaning, Rule};
use tokens::Token;

use super::model::constraints::{Claim, Constraints};
use super::model::evidence::Evidence;
use super::model::fact::{Fact, Quantity};
use crate::base::message::message;

/// Beyond these it is no list of limits, and the rest is only quoted.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 400;

pub fn constraints<'a>(page: &Sections, evidence: Evidence<'a>, rules: &[Rule]) -> Constraints<'a> {
    let mut lines = page.limits.clone();
    lines.extend(limiting_sentences(&page.statement));
    let mut doubts: BTreeSet<usize> = (0..lines.len()).collect();
    let mut claims = Vec::new();

    let mut readable: Vec<_> = page.limits.iter().enumerate().take(MOST_LINES).collect();
    readable.retain(|(_, text)| text.chars().count() <= LONGEST_LINE);
    // A line may use a name that a later one gives.
    let mut glossary = Glossary { evidence, aliases: Vec::new() };
    readable.iter().for_each(|(_, text)| glossary.learn(text));

    for (line, text) in readable {
        let bare = lines::without_remarks(text);
        let (facts, is_all_read) = facts_in(&glossary.read(&bare), evidence, rules);
        claims.extend(facts.into_iter().map(|fact| Claim { fact, line: Some(line) }));
        if is_all_read && bare == *text {
            doubts.remove(&line);
        }
    }

    let notes = page.guessed_powers.iter().map(|(digits, power)| {
        message!(
            "TODO: {digits} was read as {power}, since copying loses exponents. Check the page.",
            "TODO: 복사하면 지수가 사라지므로 {digits} 대신 {power} 값을 썼습니다. 페이지와 비교하세요.",
            digits,
            power
        )
    });
    Constraints { evidence, lines, claims, doubts, notes: notes.collect() }
}

/// What a line says that the examples allow, and whether that is all it says.
fn facts_in(mut line: &[Token], evidence: Evidence, rules: &[Rule]) -> (Vec<Fact>, bool) {
    let mut subjects: Vec<Quantity> = Vec::new();
    // `None` for each stretch that was not understood.
    let mut yields: Vec<Option<Vec<Fact>>> = Vec::new();
    // After a leftover word, all up to the next comma may be about anything.
    let mut is_lost = false;

    while !line.is_empty() {
        let (length, meaning) = rules::best_match(line, rules).unzip();
        let (tokens, rest) = line.split_at(length.unwrap_or(1));
        let phrase = &Phrase { tokens, evidence };
        line = rest;
        match meaning {
            Some(Meaning::Subject(named)) => (subjects, is_lost) = (named(phrase), false),
            Some(Meaning::States(facts)) => yields.push(facts(phrase)),
            Some(Meaning::Filler) => is_lost &= tokens != [Token::Letter(',')],
            Some(Meaning::About(facts)) if !is_lost && !subjects.is_empty() => {
                yields.extend(subjects.iter().map(|&subject| facts(phrase, subject)));
            }
            Some(Meaning::Distinct) if !is_lost => yields.push(facts::distinct(&subjects)),
            Some(Meaning::ItsLength) if !is_lost => {
                subjects = subjects.iter().map(|it| Quantity::Length(it.place())).collect();
            }
            _ => {
                yields.push(None);
                is_lost = true;
            }
        }
    }

    let count = yields.len();
    let allowed: Vec<_> = yields.into_iter().flatten().filter(|it| evidence.allows(it)).collect();
    (allowed.concat(), allowed.len() == count && count > 0)
}

/// A promise may stand in the statement too. It is quoted, and left to the user.
fn limiting_sentences(statement: &[String]) -> Vec<String> {
    let is_limiting = |sentence: &&str| {
        let letters = sentence.replace(' ', "").to_lowercase();
        vocabulary::LIMITING.split_whitespace().any(|it| letters.contains(it))
    };
    let sentences = statement.iter().flat_map(|line| line.split_inclusive(". "));
    sentences.filter(is_limiting).map(|it| it.trim().into()).collect()
}
