//! Every rule: a name, a pattern, and what a match means.
//!
//! Each has its lines in `judge/tests/fixtures/limits.txt`. `pattern` has the syntax, and
//! `vocabulary` the parts in braces.

use Meaning::*;

use super::facts::{self, Facts, Phrase, bound};
use super::pattern;
use super::tokens::Token;
use crate::tools::draft::model::fact::Quantity;

#[derive(Clone, Copy)]
pub enum Meaning {
    /// It names what the next phrases are about.
    Subject(fn(&Phrase) -> Vec<Quantity>),
    /// The next phrases are about the subject's length.
    ItsLength,
    /// Facts about each quantity of the subject.
    About(fn(&Phrase, Quantity) -> Facts),
    /// The items of the subject all differ.
    Distinct,
    /// Facts that need no subject.
    States(fn(&Phrase) -> Facts),
    /// Grammar, or what the types say already.
    Filler,
}

pub type Rule = (&'static str, &'static str, Meaning);

pub const RULES: &[Rule] = &[
    // What a clause is about.
    ("named subject", "{things} {topic}", Subject(facts::named)),
    ("english subject", "[{all of}] {things} (is|are|consist[s])", Subject(facts::named)),
    ("every string", "[모든|각] (문자열|단어) [의 길이] (은|는|:)", Subject(facts::every_string)),
    ("its length", "[배열의|문자열의] (길이|크기) [가|는]", ItsLength),
    // Numbers.
    ("comparison", "{terms} ((<|≤|=|≥|>) {terms})+", States(facts::comparisons)),
    ("at least", "{amount} 이상 [의] | 최소 {amount}", About(|it, of| bound(it, of, '≥'))),
    ("at most", "{amount} 이하 [의|로] | 최대 {amount}", About(|it, of| bound(it, of, '≤'))),
    ("below", "{amount} (미만 [의] | 보다 작{ending})", About(|it, of| bound(it, of, '<'))),
    ("exactly", "{amount} ({is} | (와|과) 같{ending})", About(|it, of| bound(it, of, '='))),
    ("natural", "(자연수|양의 정수) [배열]", About(facts::natural)),
    ("integer", "정수[형] | integer[s]", About(facts::integer)),
    // Values and letters.
    ("one of", "{value} ({or} {value})+ [중 하나] [의|[으]로]", About(facts::made_of)),
    ("made of", "{alphabet} ({made of} | {is})", About(facts::made_of)),
    ("consists of", "[only] of [only] {english}+ [only]", About(facts::made_of)),
    // Lists.
    ("distinct", "중복되지 않{ending} | (서로|모두) 다릅니다 | unique | distinct", Distinct),
    ("no repeats", "중복(된|되는) {item} (은|는|이|가) {never}", Distinct),
    // What joins the rest.
    ("punctuation", r". | ,", Filler),
    ("adverb", "단 | 모두 | 항상 | 반드시 | 오직 | 각각", Filler),
    ("ending", "{is} | [[으]로] {given} | {made of}", Filler),
    ("kind", "{value} 차원 | 배열 | 리스트 | 문자열 | 값", Filler),
];

/// The length and the meaning of the longest match at the start. Of equals, it is the first rule.
pub fn best_match(line: &[Token], rules: &[Rule]) -> Option<(usize, Meaning)> {
    let matches = rules.iter().map(|&(_, words, meaning)| (pattern::longest(words, line), meaning));
    matches.rev().max_by_key(|&(length, _)| length).filter(|&(length, _)| length > 0)
}
