//! The drafter's reader against `fixtures/limits.txt`, whose first lines explain it.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;

use crate::base::source::Source;
use crate::problem::toml;
use crate::tools::draft::model::evidence::Evidence;
use crate::tools::draft::model::sum::{Sum, Term};
use crate::tools::draft::model::{DIGITS, Fact, LOWERCASE, Place, Quantity, Trait, UPPERCASE};
use crate::tools::draft::read::rules::{self, RULES, Rule};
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

/// What the rules make of the entry's last line, as the corpus spells it.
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
    let limits = read::limits(&page, &evidence, rules);
    let last = limits.lines.len() - 1;
    if limits.doubts.contains(&last) {
        return "TODO".into();
    }

    let facts = limits.claims.iter().filter(|claim| claim.line == Some(last)).map(|it| &it.fact);
    let facts: Vec<&Fact> = facts.collect();
    let mut spelt = BTreeSet::new();
    for fact in &facts {
        spelt.extend(match fact {
            Fact::AtMost(a, b) if a == b => None,
            Fact::AtMost(a, b) if facts.contains(&&Fact::AtMost(b.clone(), a.clone())) => {
                (a > b).then(|| format!("{} = {}", sum(a, &names), sum(b, &names)))
            }
            other => Some(fact_text(other, &names)),
        });
    }
    if spelt.is_empty() { "ignored".into() } else { Vec::from_iter(spelt).join("; ") }
}

fn fact_text(fact: &Fact, names: &[&str]) -> String {
    let tuple = |sums: &[Sum]| Vec::from_iter(sums.iter().map(|it| sum(it, names))).join(", ");
    match fact {
        Fact::AtMost(a, b) => format!("{} ≤ {}", sum(a, names), sum(b, names)),
        Fact::Differ(a, b) => format!("{} ≠ {}", tuple(a), tuple(b)),
        Fact::Multiple(a, b) => format!("{} % {} = 0", sum(&(*a).into(), names), sum(b, names)),
        Fact::Has(at, it) => format!("{} {}", place(*at, names), trait_text(it)),
    }
}

fn trait_text(it: &Trait) -> String {
    match it {
        Trait::Alphabet(letters) => {
            let short = letters.replace(LOWERCASE, "a-z").replace(UPPERCASE, "A-Z");
            format!("of [{}]", short.replace(DIGITS, "0-9"))
        }
        Trait::OneOf(options) => format!("in {}", crate::base::text::Joined(options)),
        Trait::Contains(item) => format!("contains {item}"),
        other => format!("{other:?}"),
    }
}

fn place(place: Place, names: &[&str]) -> String {
    let last = place.column.map_or("[]".into(), |index| format!("[{index}]"));
    match place.depth {
        0 => names[place.parameter].into(),
        depth => format!("{}{}{last}", names[place.parameter], "[]".repeat(depth - 1)),
    }
}

fn sum(whole: &Sum, names: &[&str]) -> String {
    let mut parts = Vec::new();
    for (term, factor) in &whole.terms {
        let term = match term {
            Term::Quantity(Quantity::Value(at)) => place(*at, names),
            Term::Quantity(Quantity::Length(at)) => format!("|{}|", place(*at, names)),
            Term::Product(a, b) => format!("({}) * ({})", sum(a, names), sum(b, names)),
            Term::Quotient(a, b) => format!("({}) / ({})", sum(a, names), sum(b, names)),
            Term::Power(a, b) => format!("({}) ^ ({})", sum(a, names), sum(b, names)),
        };
        parts.push(if *factor == 1 { term } else { format!("{factor} {term}") });
    }
    if whole.constant != 0 || parts.is_empty() {
        parts.push(whole.constant.to_string());
    }
    parts.join(" + ").replace("+ -", "- ")
}

#[test]
fn each_line_gives_what_the_corpus_says() {
    let rules = rules::all();
    let mut differences = Vec::new();
    for entry in corpus() {
        let actual = reading(&entry, &rules);
        if actual != entry.expected {
            differences.push(format!("{} => {actual}", entry.lines));
        }
    }
    assert!(differences.is_empty(), "these were read otherwise:\n{}", differences.join("\n"));
}

#[test]
fn without_any_one_rule_a_line_under_its_name_is_misread() {
    let corpus = corpus();
    let mut rules = rules::all();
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
    let rules = rules::all();
    for entry in corpus().iter().filter(|it| !["TODO", "ignored"].contains(&it.expected)) {
        let lines = format!("{} 쀍쀍합니다", entry.lines).leak();
        assert_eq!(reading(&Entry { lines, ..*entry }, &rules), "TODO", "{lines}");
    }
}
