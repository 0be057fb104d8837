//! Limits in words: `길이는 1 이상 100 이하`, `N보다 작은 자연수`, `최대 20자`, `항상 짝수`.

use std::ops::Range;

use super::clause::{Clause, says};
use super::lexer::Token;
use super::mentions::TOPICS;
use super::model::{Fact, Place, Quantity};
use super::nouns::Noun;
use super::sum::Sum;

const UNITS: &str = "개 명 자 글자 자리 분 초 원 번 일 점 장 마리 문제 칸 층 개의 명의 cm kg m g";
const COUNTERS: &str = "개 명 장 마리 문제 개의 명의";
const COPULAS: &str = "인 입니다 이다 이며 이고 로 으로";
/// Endings of `는` that make an adjective of a verb, and mark no topic.
const VERB_ENDINGS: [&str; 10] =
    ["있는", "없는", "하는", "되는", "리는", "내는", "어지는", "나는", "주는", "않은"];

#[derive(Default)]
struct Bounds {
    start: usize,
    unit: String,
    relations: Vec<(char, Sum)>,
}

pub fn read(clause: &mut Clause) {
    let mut groups: Vec<Bounds> = Vec::new();
    let mut end_of_last = 0;
    for at in 0..clause.tokens.len() {
        let Some((found, end)) = bound_at(clause, at) else { continue };
        let is_same_phrase = clause.tokens.get(end_of_last..found.start).is_none_or(|between| {
            between.iter().all(|it| it.is(",") || it.is_among("이고 이며 and"))
        });
        clause.take_range(found.start..end);
        end_of_last = end;

        match groups.last_mut() {
            Some(last) if is_same_phrase => last.relations.extend(found.relations),
            _ => groups.push(found),
        }
    }

    number_kinds(clause, &mut groups);
    for bounds in groups {
        apply(clause, bounds);
    }
    multiples(clause);
}

/// The bound whose first term is at `at`, and where its words end.
fn bound_at(clause: &Clause, at: usize) -> Option<(Bounds, usize)> {
    let tokens = &clause.tokens;
    let term = tokens[at].term().filter(|_| !clause.is_topic(at))?.clone();
    let next = tokens.get(at + 1).map_or("", Token::word);
    let unit = UNITS.split(' ').find(|unit| {
        next.strip_prefix(unit)
            .is_some_and(|rest| rest.is_empty() || COPULAS.split(' ').any(|it| it == rest))
    });
    let after = at + 1 + usize::from(unit.is_some());
    let mut bounds =
        Bounds { start: at, unit: unit.unwrap_or_default().into(), ..Bounds::default() };

    if let Some((relations, length)) = suffixed(&term, &tokens[after..]) {
        bounds.relations = relations;
        return Some((bounds, after + length));
    }

    let extreme = (at.saturating_sub(3)..at).rfind(|&before| tokens[before].is_among("최대 최소"));
    if let Some(extreme) = extreme.filter(|_| term.as_number().is_some()) {
        bounds.start = if extreme + 1 == at { extreme } else { at };
        bounds.relations.push((if tokens[extreme].word() == "최대" { '≤' } else { '≥' }, term));
        return Some((bounds, after));
    }

    // `길이는 3입니다`, `길이 n인`, `항상 1입니다`
    let is_stated = unit.is_some_and(|unit| unit != next)
        || tokens.get(after).is_none_or(|it| it.is_among(COPULAS));
    let Some(before) = tokens[..at].iter().rfind(|it| !it.is_among("항상 모두")) else {
        bounds.relations.push(('=', term));
        return (is_stated && at > 0).then_some((bounds, after));
    };
    let follows_length =
        matches!(before.term().and_then(Sum::as_quantity), Some(Quantity::Length(_)));
    if is_stated
        && (before.word().ends_with(['은', '는', '가'])
            || follows_length
            || clause.topic().is_none() && at == 1)
    {
        bounds.relations.push(('=', term));
        return Some((bounds, after));
    }
    None
}

/// The relations that the words after a term make of it, and how many tokens they take.
fn suffixed(term: &Sum, rest: &[Token]) -> Option<(Vec<(char, Sum)>, usize)> {
    let one = |relation, length| Some((vec![(relation, term.clone())], length));
    match rest {
        [word, ..] if word.word().starts_with("이상") => one('≥', 1),
        [word, ..] if word.word().starts_with("이하") => one('≤', 1),
        [word, ..] if word.word().starts_with("미만") => one('<', 1),
        [word, ..] if word.word().starts_with("초과") && !word.has_stem("하") => one('>', 1),
        [to, Token::Term(last), tail @ ..] if to.is("~") || to.is_among("부터 에서") => {
            let closing =
                tail.iter().take_while(|it| it.has_stem("까지 사이") || it.is_among(UNITS)).count();
            let relations = vec![('≥', term.clone()), ('≤', last.clone())];
            (to.is("~") || closing > 0).then_some((relations, 2 + closing))
        }
        [than, Token::Term(gap), word, ..]
            if than.word() == "보다" && word.has_stem("작 적 짧 크 큽 많") =>
        {
            let gap =
                if word.has_stem("작 적 짧") { gap.clone().times(-1) } else { gap.clone() };
            Some((vec![('=', term.clone() + gap)], 3))
        }
        [than, tail @ ..] if than.word() == "보다" => {
            let words =
                &tail[..tail.iter().take_while(|it| it.has_stem("작 짧 크 큽 큰 같")).count()];
            match (says(words, "작 짧"), says(words, "같")) {
                _ if words.is_empty() || says(tail, "않") => None,
                (true, true) => one('≤', 1 + words.len()),
                (true, false) => one('<', 1 + words.len()),
                (false, true) => one('≥', 1 + words.len()),
                (false, false) => one('>', 1 + words.len()),
            }
        }
        [with, same, tail @ ..]
            if with.is_among("와 과") && same.has_stem("같 동일") && !says(tail, "않 수") =>
        {
            one('=', 2)
        }
        _ => None,
    }
}

/// `자연수` is a lower bound of 1, unless the clause gives another.
fn number_kinds(clause: &mut Clause, groups: &mut [Bounds]) {
    let has_low =
        groups.iter().flat_map(|it| &it.relations).any(|(relation, _)| "≥>=".contains(*relation));
    let relations = if clause.says("int범위") {
        vec![('≥', i128::from(i32::MIN).into()), ('≤', i128::from(i32::MAX).into())]
    } else if clause.says("음이아닌정수") {
        clause.take("음이 아닌");
        vec![('≥', 0.into())]
    } else if clause.says("자연수 양의정수") && !has_low {
        vec![('≥', 1.into())]
    } else {
        return;
    };

    let Some(start) = clause.tokens.iter().position(|it| it.has_stem("자연수 정수 범위"))
    else {
        return;
    };
    clause.take("int 범위 양의");
    match groups.last_mut() {
        Some(last) => last.relations.extend(relations),
        // Alone it says little: `hp는 자연수` stands beside `0 ≤ hp`.
        None => {
            let mut alone =
                Clause::new(clause.evidence, clause.tokens.clone(), &clause.subjects, None);
            alone.tokens.retain(|token| !token.has_stem("이루어 구성 형태"));
            if clause.topic().is_some() && alone.tokens.len() == clause.tokens.len() {
                apply(&mut alone, Bounds { start, unit: String::new(), relations });
                clause.facts.extend(alone.facts);
            }
        }
    }
}

fn apply(clause: &mut Clause, bounds: Bounds) {
    let Bounds { start, unit, relations } = bounds;
    let is_counted = COUNTERS.split(' ').any(|counter| counter == unit);
    // What is counted is named after the number: `50,000개 이하의 간선이`.
    clause.allows_nouns |= is_counted && relations.len() > 1;

    let subjects = match subject_before(clause, start) {
        Ok(subjects) => subjects,
        Err(words) => {
            let near = clause
                .subjects
                .first()
                .map(|it| Place::of(it.place().parameter))
                .or(clause.context);
            let noun =
                Noun { words: clause.tokens[words.clone()].into(), unit, bounds: relations, near };
            clause.nouns.push(noun);
            return clause.take_range(words);
        }
    };

    for mut subject in subjects {
        if is_counted && clause.evidence.has_length(subject.place()) {
            subject = Quantity::Length(subject.place());
        }
        for (relation, bound) in &relations {
            clause.relate(&subject.into(), *relation, bound);
        }
    }
    clause.take("최대 최소");
}

/// The nearest topic before a bound: its quantities, or else where its words are.
fn subject_before(clause: &Clause, start: usize) -> Result<Vec<Quantity>, Range<usize>> {
    let tokens = &clause.tokens;
    for at in (0..start).rev() {
        let is_adjacent_length =
            at + 1 == start && matches!(clause.quantity_at(at), Some(Quantity::Length(_)));
        if clause.is_topic(at) || is_adjacent_length {
            return Ok(clause.listed_at(at));
        }

        let word = tokens[at].word();
        let is_noun_topic =
            word.ends_with(['은', '는']) && !VERB_ENDINGS.iter().any(|it| word.ends_with(it));
        let follows_a_quantity = at > 0 && clause.is_topic(at - 1);
        if (is_noun_topic || tokens[at].is(":") || word == "길이가") && !follows_a_quantity {
            let first = tokens[..at]
                .iter()
                .rposition(|it| *it == Token::Used || it.is(",") || it.is_among(TOPICS) && at > 1);
            let first = first
                .filter(|&it| it + 1 < at || !tokens[at].is_among(TOPICS))
                .map_or(0, |it| it + 1);
            return Err(first..at + 1);
        }
    }
    if clause.subjects.is_empty() { Err(0..start) } else { Ok(clause.subjects.clone()) }
}

/// `항상 짝수`, `6의 배수`, `10원 단위`
fn multiples(clause: &mut Clause) {
    let stepped = clause
        .tokens
        .windows(3)
        .position(|it| it[0].term().is_some() && it[2].has_stem("배수 단위로"));
    let (step, rest) = match stepped.and_then(|at| clause.tokens[at].term()?.as_number()) {
        Some(step @ 2..=1_000_000) => (step, 0),
        _ if clause.has("짝수 even") == clause.has("홀수 odd") => return,
        _ => (2, i128::from(clause.has("홀수 odd"))),
    };
    if clause.subjects.is_empty() || clause.has("적어도 하나 있 없 않 합 경우") {
        return;
    }

    for subject in clause.subjects.clone() {
        clause.claim(Fact::Leaves(clause.evidence.numeric(subject), step, rest));
    }
    if let Some(at) = stepped {
        clause.take_range(at..at + 3);
    }
    clause.take("짝수 홀수 even odd");
}
