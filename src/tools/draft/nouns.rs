//! Older pages name the thing, not the parameter: `선수의 수는 1명 이상 100명 이하`.
//!
//! It is a quantity of the right kind that no other line bounds, whose examples fit, and which the
//! statement describes in the same words.

use std::collections::BTreeSet;

use super::clause::{related, says};
use super::evidence::Evidence;
use super::lexer::{self, Token};
use super::mentions::Glossary;
use super::model::{Claim, Fact, Limits, Place, Quantity};
use super::sum::Sum;

/// These make it something that is worked out from the input, and no part of it.
const DERIVED: &str =
    "합은 합이 합의 총합 합계 곱 차이 평균 깊이 결과값 결괏값 종류의 절댓값 사이 거리는 때의 변환";
const COMMON_STEMS: &str = "배열 정수 문자 담긴 담은 주어 모든 개수 길이 매개 들어 순서";

pub struct Noun {
    pub words: Vec<Token>,
    pub unit: String,
    pub bounds: Vec<(char, Sum)>,
    /// The parameter that the page spoke of last.
    pub near: Option<Place>,
}

impl Noun {
    /// Adds its claims, and says whether it is sure of them.
    pub fn settle(
        &self,
        line: usize,
        glossary: &Glossary,
        prose: &[String],
        limits: &mut Limits,
    ) -> bool {
        let evidence = glossary.evidence;
        if self.words.iter().any(|word| word.has_stem(DERIVED)) {
            return false;
        }
        let mut tiers = self.candidates(evidence, limits).into_iter();
        let Some(candidates) = tiers.find_map(|mut tier| {
            tier.retain(|&it| !has_upper_bound(limits, it));
            tier.retain(|&it| self.facts(it, evidence).iter().all(|fact| evidence.agrees(fact)));
            (!tier.is_empty()).then_some(tier)
        }) else {
            return false;
        };

        let scores: Vec<usize> =
            candidates.iter().map(|&it| self.score(it, glossary, prose, limits)).collect();
        let best = scores.iter().max();
        let tied = candidates.iter().zip(&scores).filter(|(_, score)| Some(*score) == best);
        let mut chosen: Vec<Quantity> = tied.map(|(&it, _)| it).collect();

        // `모든 단어의 길이` is that of every string, and a row's columns may share a range.
        let are_strings = candidates.iter().all(|it| evidence.is_text(it.place()));
        let are_columns =
            chosen.iter().all(|it| it.place().any_column() == chosen[0].place().any_column());
        let is_of_all = are_strings && self.words.iter().any(|word| word.is_among("모든 각"));
        let is_sure = is_of_all || are_columns && (!are_strings || candidates.len() == 1);
        if are_strings {
            chosen = candidates;
        } else if !are_columns {
            chosen.truncate(1);
        }

        for fact in chosen.into_iter().flat_map(|it| self.facts(it, evidence)) {
            limits.claims.push(Claim { fact, line: Some(line) });
        }
        is_sure
    }

    fn facts(&self, quantity: Quantity, evidence: &Evidence) -> Vec<Fact> {
        let bounds = self
            .bounds
            .iter()
            .map(|(relation, sum)| (*relation, sum.map(&|it| evidence.numeric(it))));
        bounds.flat_map(|(relation, bound)| related(quantity.into(), relation, bound)).collect()
    }

    /// The likeliest kind first.
    fn candidates(&self, evidence: &Evidence, limits: &Limits) -> Vec<Vec<Quantity>> {
        let places: Vec<Place> = evidence.parameters().flat_map(|it| evidence.levels(it)).collect();
        let lengths = |wanted: &dyn Fn(Place) -> bool| -> Vec<Quantity> {
            places.iter().filter(|&&it| wanted(it)).map(|&it| Quantity::Length(it)).collect()
        };
        let strings = lengths(&|it| evidence.is_text(it));
        let lists = lengths(&|it| evidence.is_list(it) && it.depth == 0);
        let rows = lengths(&|it| evidence.is_list(it) && it.depth > 0);

        let mut numbers: Vec<Place> =
            places.iter().copied().filter(|&it| evidence.is_number(it)).collect();
        numbers.retain(|place| !limits.names.keys().any(|named| named.any_column() == *place));
        numbers.extend(limits.names.keys().filter(|&&it| evidence.is_number(it)));
        let numbers: Vec<Quantity> = numbers.into_iter().map(Quantity::Value).collect();
        let single = numbers.iter().filter(|it| it.place().depth == 0);

        let mut words = self.words.clone();
        words.retain(|word| !word.word().is_ascii());
        let head = &words[words.len().saturating_sub(2)..];
        if says(&self.words, "열의 가로")
            && says(head, "길이 개수 크기")
            && !says(&self.words, "문자열 배열")
        {
            vec![rows, strings]
        } else if says(head, "길이 크기")
            || ["자", "글자", "자리"].contains(&&*self.unit)
            || says(head, "이름")
        {
            vec![strings, lists, rows, numbers]
        } else if says(head, "개수 갯수 의수")
            || ["개", "명", "문제", "개의"].contains(&&*self.unit)
        {
            vec![lists.into_iter().chain(single.copied()).collect(), rows, numbers]
        } else {
            vec![numbers]
        }
    }

    fn score(
        &self,
        quantity: Quantity,
        glossary: &Glossary,
        prose: &[String],
        limits: &Limits,
    ) -> usize {
        let place = quantity.place();
        let parameter = Place::of(place.parameter);
        let mut described = description(parameter, glossary, prose);
        if let Some(name) = limits.names.get(&place) {
            described = lexer::tokens(name, &[]);
        }

        let shared = stems(&self.words).intersection(&stems(&described)).count();
        // A parameter that has a line of its own is not also spoken of in words.
        let has_own_line = limits.facts().any(
            |fact| matches!(fact, Fact::AtMost(_, more) if more.as_quantity() == Some(quantity)),
        );
        2 * shared + usize::from(self.near == Some(parameter)) + 2 * usize::from(!has_own_line)
    }
}

fn has_upper_bound(limits: &Limits, quantity: Quantity) -> bool {
    let general = quantity.at(quantity.place().any_column());
    limits.facts().any(|fact| match fact {
        Fact::AtMost(less, more) => {
            more.as_number().is_some()
                && [[quantity], [general]].iter().any(|it| less.quantities() == it)
        }
        _ => false,
    })
}

/// The few words before each mention of a parameter: `선수의 수 n`.
fn description(parameter: Place, glossary: &Glossary, prose: &[String]) -> Vec<Token> {
    let mut words = Vec::new();
    for tokens in prose.iter().map(|line| lexer::tokens(line, &[])) {
        for at in (0..tokens.len())
            .filter(|&at| glossary.lookup(&tokens[at]) == [Quantity::Value(parameter)])
        {
            let before = tokens[..at].iter().rev().take(10);
            words.extend(
                before.take_while(|it| !it.is(",.") && glossary.lookup(it).is_empty()).cloned(),
            );
        }
    }
    words
}

/// A Korean word's first two syllables, which its endings leave alone.
fn stems(words: &[Token]) -> BTreeSet<String> {
    let korean =
        words.iter().map(Token::word).filter(|word| !word.is_ascii() && word.chars().count() >= 2);
    let stems = korean.map(|word| word.chars().take(2).collect::<String>());
    stems.filter(|stem| !COMMON_STEMS.contains(stem.as_str())).collect()
}
