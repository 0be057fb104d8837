//! Reads the lines of the limits into facts.
//!
//! A line becomes `tokens`, in which `mentions` resolves the page's names. Then `rules` matches
//! phrase after phrase. A line with a word left over is a `TODO`, and so is one whose facts an example
//! contradicts.

mod arithmetic;
mod facts;
pub mod lines;
mod mentions;
mod pattern;
pub mod rules;
mod tokens;
mod vocabulary;

use facts::{Facts, Phrase};
use lines::Sections;
use mentions::Glossary;
use rules::{Meaning, Rule};
use tokens::Token;

use super::model::constraints::Constraints;
use super::model::evidence::Evidence;
use super::model::fact::Quantity;
use crate::base::message::{Message, message};

/// Beyond these it is no list of limits, and the rest is only quoted.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 400;

pub fn constraints<'a>(page: &Sections, evidence: Evidence<'a>, rules: &[Rule]) -> Constraints<'a> {
    // A line may use a name that a later one gives.
    let mut glossary = Glossary { evidence, aliases: Vec::new() };
    let is_short = |line: &&String| line.chars().count() <= LONGEST_LINE;
    page.limits.iter().take(MOST_LINES).filter(is_short).for_each(|line| glossary.learn(line));

    let mut known = Constraints { evidence, facts: Vec::new(), comments: Vec::new() };
    for (index, line) in page.limits.iter().enumerate() {
        let bare = if index < MOST_LINES && is_short(&line) {
            lines::without_remarks(line)
        } else {
            String::new()
        };
        let phrases = facts_in(&glossary.read(&bare), evidence, rules);
        let mut is_kept = bare == *line && !phrases.is_empty();
        for facts in phrases {
            is_kept &= facts.is_some_and(|facts| known.accept(facts));
        }
        known.comments.push(if is_kept { Message::Verbatim(line.clone()) } else { todo(line) });
    }

    known.comments.extend(limiting_sentences(&page.statement).map(todo));
    for (digits, power) in &page.guessed_powers {
        known.comments.push(message!(
            "TODO: {digits} was read as {power}, since copying loses exponents. Check the page.",
            "TODO: 복사하면 지수가 사라지므로 {digits} 대신 {power} 값을 썼습니다. 페이지와 비교하세요.",
            digits,
            power
        ));
    }
    known
}

fn todo(line: &str) -> Message {
    Message::Verbatim(format!("TODO: {}", line.trim()))
}

/// What each phrase of a line says, with `None` for each that was not understood.
fn facts_in(mut line: &[Token], evidence: Evidence, rules: &[Rule]) -> Vec<Facts> {
    let mut subjects: Vec<Quantity> = Vec::new();
    let mut yields = Vec::new();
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
    yields
}

/// A promise may stand in the statement too. It is quoted, and left to the user.
fn limiting_sentences(statement: &[String]) -> impl Iterator<Item = &str> {
    let is_limiting = |sentence: &&str| {
        let letters = sentence.replace(' ', "").to_lowercase();
        vocabulary::LIMITING.split_whitespace().any(|it| letters.contains(it))
    };
    statement.iter().flat_map(|line| line.split_inclusive(". ")).filter(is_limiting)
}
