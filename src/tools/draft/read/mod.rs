//! Reads the lines of the limits into facts.
//!
//! A line becomes `tokens`, in which `mentions` resolves the page's `names`. Then `phrase` divides
//! it among the `rules`. A line with a word left over is a doubt, and so is one whose facts an
//! example contradicts.

mod arithmetic;
mod brackets;
mod facts;
pub mod lines;
mod mentions;
mod names;
mod nouns;
mod pattern;
mod phrase;
pub mod rules;
mod tokens;
mod vocabulary;
mod wildcards;

use lines::Sections;
use mentions::Glossary;
use phrase::Phrase;
use rules::{Meaning, Rule};
use tokens::Token;
use wildcards::Line;

use super::model::evidence::Evidence;
use super::model::layout::Layout;
use super::model::{Claim, Fact, Limits, Quantity};
use crate::base::message::message;

/// Beyond these it is no list of limits, and the rest is only quoted.
const MOST_LINES: usize = 100;
const LONGEST_LINE: usize = 400;

/// A subject, and the phrases that are about it.
#[derive(Clone, Default)]
struct Clause {
    line: usize,
    /// Empty if the page does not name it, and then `noun` has the page's words for it, if any.
    subjects: Vec<Quantity>,
    noun: String,
    phrases: Vec<(Meaning, Vec<Token>)>,
    is_explained: bool,
    /// The list that the page spoke of last.
    near: Option<usize>,
}

pub fn limits(page: &Sections, evidence: &Evidence, rules: &[Rule]) -> Limits {
    let readable = Sections {
        statement: readable(&page.statement),
        limits: readable(&page.limits),
        ..Sections::default()
    };
    let mut glossary = Glossary { evidence, aliases: Vec::new() };
    glossary.learn(&readable);

    let mut limits = Limits { lines: page.limits.clone(), ..Limits::default() };
    for (name, quantity) in &glossary.aliases {
        if quantity.place().column.is_some() {
            limits.names.entry(quantity.place()).or_insert(name.clone());
        }
    }

    let mut clauses = Vec::new();
    let mut near = None;
    for line in 0..page.limits.len() {
        let text = readable.limits.get(line).map_or("", String::as_str);
        let start = Clause { line, near, ..Clause::default() };
        let (own, is_all_read) = clauses_of(&Line::new(&glossary.read(text)), rules, start);
        if text.is_empty() || !is_all_read {
            limits.doubts.insert(line);
        }
        clauses.extend(own);
        near = glossary.lists_in(text).first().map(|it| it.parameter).or(near);
    }

    // A noun stands for what has no bounds yet, so the named subjects come first.
    clauses.sort_by_key(|clause| clause.subjects.is_empty());
    for clause in &mut clauses {
        let mut is_sure = true;
        if clause.subjects.is_empty() && clause.needs_a_subject() {
            (clause.subjects, is_sure) =
                nouns::meant_by(clause, Layout { limits: &limits, evidence });
        }

        let (facts, is_all_read) = clause.facts(&clause.subjects, evidence);
        limits.claims.extend(facts.into_iter().map(|fact| Claim { fact, line: Some(clause.line) }));
        if !is_sure || !is_all_read {
            limits.doubts.insert(clause.line);
        }
    }

    for sentence in limiting_sentences(&readable.statement) {
        limits.doubts.insert(limits.lines.len());
        limits.lines.push(sentence.into());
    }
    for (digits, power) in &page.guessed_powers {
        limits.notes.push(message!(
            "TODO: {digits} was read as {power}, since copying loses exponents. Check the page.",
            "TODO: 복사하면 지수가 사라지므로 {digits} 대신 {power} 값을 썼습니다. 페이지와 비교하세요.",
            digits,
            power
        ));
    }
    limits
}

/// A line that is too long to be a limit becomes empty.
fn readable(lines: &[String]) -> Vec<String> {
    let mut lines = lines[..lines.len().min(MOST_LINES)].to_vec();
    lines.iter_mut().filter(|line| line.chars().count() > LONGEST_LINE).for_each(String::clear);
    lines
}

/// The clauses of a line, and whether no word was left over.
fn clauses_of(line: &Line, rules: &[Rule], start: Clause) -> (Vec<Clause>, bool) {
    let mut clauses = Vec::new();
    let mut clause = start.clone();
    let mut is_all_read = true;
    // After a leftover word, the rest of its clause may be about anything.
    let mut is_lost = false;

    for (range, rule) in phrase::divide(line, rules) {
        let tokens = &line.tokens[range.clone()];
        let starts_clause = line.starts_clause[range.start];
        is_lost &= !starts_clause;

        match rule.map(|rule| rule.meaning) {
            None => {
                is_all_read = false;
                is_lost = !starts_clause && (is_lost || !clause.subjects.is_empty());
                if starts_clause {
                    clauses.push(std::mem::replace(&mut clause, start.clone()));
                }
            }
            Some(Meaning::Subject) => {
                clauses.push(std::mem::replace(&mut clause, start.clone()));
                clause.subjects = tokens.iter().filter_map(Token::quantity).collect();
                clause.subjects.dedup();
                clause.noun = phrase::text(tokens);
                is_all_read &= !clause.noun.contains('=') || clause.subjects.len() == 1;
            }
            // A remark in parentheses has been moved away from what it was about.
            Some(Meaning::Filler) if tokens == [Token::Mark('(')] => {
                clauses.push(std::mem::replace(&mut clause, start.clone()));
            }
            Some(Meaning::Filler) => {}
            Some(Meaning::Nothing) => clause.is_explained = true,
            Some(Meaning::About(_) | Meaning::Bound(_) | Meaning::ItsLength) if is_lost => {}
            Some(meaning) => clause.phrases.push((meaning, tokens.into())),
        }
    }
    clauses.push(clause);

    // A noun that nothing is said of was no subject: it may describe what follows it.
    for clause in clauses.iter().filter(|it| !it.noun.is_empty() && it.subjects.is_empty()) {
        is_all_read &= clause.is_explained || !clause.phrases.is_empty();
    }
    (clauses, is_all_read)
}

impl Clause {
    fn needs_a_subject(&self) -> bool {
        self.phrases.iter().any(|(meaning, _)| !matches!(meaning, Meaning::States(_)))
    }

    /// What it says of these subjects that the examples allow, and whether that is all it says.
    fn facts(&self, subjects: &[Quantity], evidence: &Evidence) -> (Vec<Fact>, bool) {
        let mut subjects = subjects.to_vec();
        let mut yields = Vec::new();
        for (meaning, tokens) in &self.phrases {
            let phrase = &Phrase { tokens, subjects: &subjects, evidence };
            let each = subjects.iter().copied();
            match *meaning {
                Meaning::States(facts) => yields.push(facts(phrase)),
                Meaning::About(facts) => yields.extend(each.map(|it| facts(phrase, it))),
                Meaning::Bound(sign) => {
                    yields.extend(each.map(|it| facts::bound(phrase, it, sign)))
                }
                _ => subjects = each.map(|it| Quantity::Length(it.place())).collect(),
            }
        }

        let count = yields.len();
        let mut allowed: Vec<Vec<Fact>> = yields.into_iter().flatten().collect();
        allowed.retain(|facts| evidence.allows_all(facts));
        (allowed.concat(), allowed.len() == count)
    }
}

/// A promise may stand in the statement too. It is quoted, and left to the user.
fn limiting_sentences(statement: &[String]) -> Vec<&str> {
    let mut sentences = Vec::new();
    for sentence in statement.iter().flat_map(|line| line.split_inclusive(". ")) {
        let letters = sentence.replace(' ', "").to_lowercase();
        if vocabulary::LIMITING.split_whitespace().any(|it| letters.contains(it)) {
            sentences.push(sentence.trim());
        }
    }
    sentences
}
