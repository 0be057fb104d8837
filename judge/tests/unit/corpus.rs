//! The drafter's reader against `fixtures/limits.txt`, whose first lines explain it.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;

use crate::base::message::Language;
use crate::base::source::Source;
use crate::base::text::Joined;
use crate::problem::toml;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::fact::{DIGITS, Fact, LOWERCASE, Place, Quantity, Term, UPPERCASE};
use crate::tools::draft::read::rules::{RULES, Rule};
use crate::tools::draft::read::{self, lines::Sections};
use crate::types::signature::Signature;

struct Entry {
    heading: &'static str,
    given: &'static str,
    lines: &'static str,
    expected: &'static str,
}

fn corpus() -> Vec<Entry> {
    let mut entries = Vec::new();
    let (mut heading, mut given) = ("", "");
    for line in include_str!("../fixtures/limits.txt").lines() {
        if let Some(rest) = line.strip_prefix("## ") {
            heading = rest;
        } else if let Some(rest) = line.strip_prefix("@ ") {
            given = rest;
        } else if !line.is_empty() && !line.starts_with('#') {
            let (lines, expected) = line.split_once(" => ").expect(line);
            entries.push(Entry { heading, given, lines, expected });
        }
    }
    entries
}

/// What the rules make of the entry's lines, as the corpus spells it.
fn reading(entry: &Entry, rules: &[Rule]) -> String {
    let (parameters, example) = entry.given.split_once(" = ").unwrap();
    let (names, mut types): (Vec<&str>, Vec<&str>) =
        parameters.split(", ").map(|it| it.split_once(": ").unwrap()).unzip();
    types.push("i32");
    let signature = &Signature::new(&names, types.into_iter()).unwrap();
    let example = toml::value_at(&Source::new("", format!("[{example}]")), 0).unwrap().0;
    let evidence = Evidence { signature, examples: &[example.as_list().unwrap().to_vec()] };

    let mut page = Sections::default();
    for line in entry.lines.split(" // ") {
        match line.strip_prefix("story: ") {
            Some(story) => page.statement.push(story.into()),
            None => page.limits.push(line.into()),
        }
    }
    let read = read::constraints(&page, evidence, rules);
    if read.comments.last().unwrap().render(Language::English).starts_with("TODO") {
        return "TODO".into();
    }

    let spelt: BTreeSet<String> = read.facts.iter().map(|fact| spell(fact, &names)).collect();
    if spelt.is_empty() { "ignored".into() } else { Vec::from_iter(spelt).join("; ") }
}

fn spell(fact: &Fact, names: &[&str]) -> String {
    let place = |at: &Place| names[at.parameter].to_owned() + &"[]".repeat(at.depth);
    let term = |term: &Term| {
        let name = match &term.quantity {
            Some(Quantity::Value(at)) => place(at),
            Some(Quantity::Length(at)) => format!("|{}|", place(at)),
            None => return term.offset.to_string(),
        };
        format!("{name} + {}", term.offset).replace(" + 0", "").replace("+ -", "- ")
    };
    match fact {
        Fact::AtMost(less, more) => format!("{} ≤ {}", term(less), term(more)),
        Fact::Alphabet(at, letters) => {
            let short = letters.replace(LOWERCASE, "a-z").replace(UPPERCASE, "A-Z");
            format!("{} of [{}]", place(at), short.replace(DIGITS, "0-9"))
        }
        Fact::OneOf(at, options) => format!("{} in {}", place(at), Joined(options)),
        Fact::Distinct(at) => format!("{} distinct", place(at)),
    }
}

#[test]
fn each_line_gives_what_the_corpus_says() {
    let mut differences = Vec::new();
    for entry in corpus() {
        let actual = reading(&entry, RULES);
        if actual != entry.expected {
            differences.push(format!("{} => {actual}", entry.lines));
        }
    }
    assert!(differences.is_empty(), "these were read otherwise:\n{}", differences.join("\n"));
}

#[test]
fn without_any_one_rule_a_line_under_its_name_is_misread() {
    let corpus = corpus();
    let mut rules = RULES.to_vec();
    let mut unneeded = Vec::new();
    for (at, (name, ..)) in RULES.iter().enumerate() {
        let rule = rules.remove(at);
        let mut own = corpus.iter().filter(|entry| entry.heading == *name);
        if own.all(|entry| reading(entry, &rules) == entry.expected) {
            unneeded.push(*name);
        }
        rules.insert(at, rule);
    }
    assert_eq!(unneeded, [""; 0]);
}

#[test]
fn a_word_that_no_rule_knows_turns_any_limit_into_a_todo() {
    for entry in corpus().iter().filter(|it| !["TODO", "ignored"].contains(&it.expected)) {
        let lines = format!("{} 쀍쀍합니다", entry.lines).leak();
        assert_eq!(reading(&Entry { lines, ..*entry }, RULES), "TODO", "{lines}");
    }
}
