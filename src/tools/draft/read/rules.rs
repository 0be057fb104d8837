//! Every rule: a name, a pattern, and what a match means.
//!
//! Each has its lines in `judge/tests/fixtures/limits.txt`. `pattern` has the syntax, and
//! `vocabulary` the parts in braces.

use Meaning::*;

use super::facts::{self, Facts, bound};
use super::pattern::Pattern;
use super::phrase::Phrase;
use super::tokens::Token;
use crate::tools::draft::model::fact::Quantity;

/// More than any line's matches cost together.
const COST_OF_A_LEFTOVER: usize = 10_000;

#[derive(Clone, Copy)]
pub enum Meaning {
    /// It names what the next phrases are about.
    Subject(fn(&Phrase) -> Vec<Quantity>),
    /// The next phrases are about the subject's length.
    ItsLength,
    /// Facts about each quantity of the subject.
    About(fn(&Phrase, Quantity) -> Facts),
    /// Facts that need no subject.
    States(fn(&Phrase) -> Facts),
    /// Grammar, or what the types say already.
    Filler,
}

pub struct Rule {
    pattern: Pattern,
    meaning: Meaning,
}

pub const RULES: &[(&str, &str, Meaning)] = &[
    // What a clause is about.
    ("named subject", "{things} {topic}", Subject(|it| it.things())),
    ("english subject", "[{all of}] {things} (is|are|consist[s])", Subject(|it| it.things())),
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
    (
        "distinct",
        "중복되지 않{ending} | (서로|모두) 다릅니다 | unique | distinct",
        About(facts::distinct),
    ),
    ("no repeats", "중복(된|되는) {item} (은|는|이|가) {never}", About(facts::distinct)),
    // What joins the rest.
    ("punctuation", r". | ,", Filler),
    ("adverb", "단 | 모두 | 항상 | 반드시 | 오직 | 각각", Filler),
    ("ending", "{is} | [[으]로] {given} | {made of}", Filler),
    ("kind", "{value} 차원 | 배열 | 리스트 | 문자열 | 값", Filler),
];

pub fn all() -> Vec<Rule> {
    let rule = |&(_, pattern, meaning)| Rule { pattern: Pattern::new(pattern), meaning };
    RULES.iter().map(rule).collect()
}

/// Each stretch of the line with its meaning, or with none if it is left over.
///
/// Of all the ways to divide the line, this one leaves the least over, and then has the fewest
/// stretches. So the order of the rules only settles ties.
pub fn divide<'a>(line: &'a [Token], rules: &[Rule]) -> Vec<(&'a [Token], Option<Meaning>)> {
    // From each token on: the cost of the rest, and the end and the meaning of the first stretch.
    let mut best = vec![(0, line.len(), None); line.len() + 1];
    for at in (0..line.len()).rev() {
        best[at] = (best[at + 1].0 + COST_OF_A_LEFTOVER, at + 1, None);
        for rule in rules {
            for end in rule.pattern.ends(line, at) {
                if best[end].0 + 1 < best[at].0 {
                    best[at] = (best[end].0 + 1, end, Some(rule.meaning));
                }
            }
        }
    }

    let mut stretches = Vec::new();
    let mut at = 0;
    while at < line.len() {
        let (_, end, meaning) = best[at];
        stretches.push((&line[at..end], meaning));
        at = end;
    }
    stretches
}
