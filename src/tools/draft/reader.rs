//! Reads the lines of the limits into facts, a clause at a time.

use super::clause::Clause;
use super::evidence::Evidence;
use super::lexer::{self, COMPARISONS, Token};
use super::mentions::Glossary;
use super::model::{Claim, Limits, Place, Quantity};
use super::nouns::Noun;
use super::section::{LONGEST_LINE, MOST_LINES, Sections};
use super::{Fact, chains, honesty, letters, order, worded};

struct Reader<'a> {
    glossary: Glossary<'a>,
    limits: Limits,
    /// Each with its line. They are settled last, when it is known what else has bounds.
    nouns: Vec<(usize, Noun)>,
    context: Option<Place>,
}

pub fn read(sections: &Sections, evidence: &Evidence) -> Limits {
    let mut glossary = Glossary { evidence, aliases: Vec::new() };
    let statement = readable(&sections.statement);
    let lines = glossary.learn(&readable(&sections.limits));
    let implied = glossary.learn(&statement);

    let mut limits = Limits { lines: sections.limits.clone(), ..Limits::default() };
    for (name, quantity) in glossary.aliases.iter().filter(|(_, it)| it.place().column.is_some()) {
        limits.names.entry(quantity.place()).or_insert(name.clone());
    }

    let mut reader = Reader { glossary, limits, nouns: Vec::new(), context: None };
    for index in 0..sections.limits.len() {
        match lines.get(index).filter(|line| !line.text.is_empty()) {
            Some(line) => reader.read_line(index, &format!("{}{}", line.text, line.equations)),
            None => drop(reader.limits.doubts.insert(index)),
        }
    }
    implied.iter().for_each(|line| reader.assume(&line.equations));
    reader.settle_nouns(&statement);
    reader.read_statement(&statement);
    reader.limits
}

/// A line that is too long to be a limit becomes empty.
fn readable(lines: &[String]) -> Vec<String> {
    let lines = lines.iter().take(MOST_LINES);
    lines
        .map(|it| if it.chars().count() > LONGEST_LINE { String::new() } else { it.clone() })
        .collect()
}

impl Reader<'_> {
    fn read_line(&mut self, index: usize, line: &str) {
        let tokens = self.glossary.read(line);
        let mut subjects = Vec::new();

        for sentence in tokens.split(|token| token.is(".")).filter(|it| !it.is_empty()) {
            let is_understood = if honesty::is_an_example(sentence) {
                true
            } else if honesty::is_about_the_answer(sentence) {
                !honesty::promises(sentence)
            } else {
                // After 즉, a sentence says again what the one before it did.
                let is_restated =
                    sentence[0].word() == "즉" && !sentence.iter().any(|it| it.is(COMPARISONS));
                self.read_sentence(index, sentence, &mut subjects) || is_restated
            };
            if !is_understood {
                self.limits.doubts.insert(index);
            }
        }

        self.context = self.glossary.named_in(line).first().copied().or(self.context);
    }

    fn read_sentence(
        &mut self,
        index: usize,
        sentence: &[Token],
        subjects: &mut Vec<Quantity>,
    ) -> bool {
        let mut is_understood = true;
        for tokens in sentence.split_inclusive(ends_clause) {
            let mut clause =
                Clause::new(self.glossary.evidence, tokens.into(), subjects, self.context);
            chains::read(&mut clause);
            letters::read(&mut clause);
            worded::read(&mut clause);
            order::read(&mut clause);

            is_understood &= honesty::is_understood(&clause);
            *subjects = clause.subjects;
            self.limits
                .claims
                .extend(clause.facts.into_iter().map(|fact| Claim { fact, line: Some(index) }));
            self.nouns.extend(clause.nouns.into_iter().map(|noun| (index, noun)));
        }
        is_understood
    }

    /// Takes those equations of the statement that the examples bear out.
    fn assume(&mut self, equations: &str) {
        for tokens in self.glossary.read(equations).split(|token| token.is(".")) {
            let mut clause = Clause::new(self.glossary.evidence, tokens.into(), &[], None);
            chains::read(&mut clause);
            // A size there may be that of one example.
            let is_general = |fact: &Fact| {
                let lengths = fact.quantities();
                lengths.len() > 1
                    || lengths
                        .iter()
                        .all(|it| self.limits.names.contains_key(&it.place().column(0)))
            };
            let facts: Vec<Fact> = clause.facts.into_iter().filter(is_general).collect();
            self.limits.assume(facts);
        }
    }

    fn settle_nouns(&mut self, statement: &[String]) {
        // An exact number fits the fewest candidates, so it chooses first.
        self.nouns
            .sort_by_key(|(_, noun)| noun.bounds.iter().all(|(relation, _)| *relation != '='));
        for (line, noun) in &self.nouns {
            if !noun.settle(*line, &self.glossary, statement, &mut self.limits) {
                self.limits.doubts.insert(*line);
            }
        }
    }

    /// A promise may stand in the statement too. It is quoted, and left to the user.
    fn read_statement(&mut self, statement: &[String]) {
        for sentence in statement.iter().flat_map(|line| line.split_inclusive(". ")) {
            if honesty::is_a_hidden_limit(&lexer::tokens(sentence, &[])) {
                self.limits.doubts.insert(self.limits.lines.len());
                self.limits.lines.push(sentence.trim().into());
            }
        }
    }
}

/// `…이며`, `…있고`, `…배열로`
fn ends_clause(token: &Token) -> bool {
    let word = token.word();
    word.ends_with('며')
        || ["이고", "있고", "배열로", "있지만"].iter().any(|ending| word.ends_with(ending))
}
