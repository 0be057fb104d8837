//! Says when the cases that were written test less than they seem to.

use std::collections::{HashMap, HashSet};

use super::{accuracy, full_size};
use crate::base::message::{Message, message};
use crate::base::text::brief;
use crate::problem::Group;
use crate::tools::stress::finding;
use crate::tools::stress::setup::Setup;
use crate::tools::stress::trust::Answered;
use crate::types::encoded::Encoded;

/// With fewer than these, the user is told why.
const ENOUGH_ACCURACY: usize = 20;
const ENOUGH_EFFICIENCY: usize = 3;
const ENOUGH_DIFFERENT_INPUTS: usize = 50;
const MOST_PERCENT_OF_ONE_ANSWER: usize = 90;

/// `own_count` is how many written cases the user has.
pub fn of_accuracy(chosen: &accuracy::Chosen, own_count: usize) -> Vec<Message> {
    let count = own_count + chosen.cases.len();
    let few = message!(
        "Only {count} accuracy cases: the limits allow no more small ones, or the reference is too slow for them.",
        "정확성 테스트가 {count}개뿐입니다. 작은 입력이 더 없거나 기준 풀이가 너무 느립니다.",
        count
    );
    let skipped = finding::skipped(chosen.skipped as u64);
    (count < ENOUGH_ACCURACY).then_some(few).into_iter().chain(skipped).collect()
}

pub fn of_variety(setup: &Setup, answered: &[Answered]) -> Vec<Message> {
    let different: HashSet<&Answered> = answered.iter().collect();
    let mut counts: HashMap<&[u8], usize> = HashMap::new();
    for (_, answer) in &different {
        *counts.entry(answer).or_default() += 1;
    }

    let mut warnings = Vec::new();
    if different.len() < ENOUGH_DIFFERENT_INPUTS {
        warnings.push(message!(
            "These cases test little: there were hardly any different inputs, only {count}. If the limits allow more, widen generate.rs.",
            "서로 다른 입력이 {count}개뿐이라 확인하는 것이 적습니다. 제한사항이 더 허용한다면 generate.rs를 넓히세요.",
            count = different.len()
        ));
    }
    if let Some((answer, &count)) = counts.iter().max_by_key(|(_, count)| **count)
        && count > 1
        && 100 * count >= MOST_PERCENT_OF_ONE_ANSWER * different.len()
    {
        warnings.push(message!(
            "These cases test little: {count} of {all} inputs have the same answer, {answer}. Make other answers common in generate.rs.",
            "입력 {all}개 중 {count}개의 답이 {answer} 하나로 같아 확인하는 것이 적습니다. generate.rs가 다른 답도 자주 만들게 하세요.",
            count,
            all = different.len(),
            answer = brief(Encoded::new(answer, &setup.solution.signature.returns.shape))
        ));
    }
    warnings
}

pub fn of_full_size(setup: &Setup, group: Group, chosen: &full_size::Chosen) -> Vec<Message> {
    let mut warnings = Vec::from_iter(finding::skipped(chosen.skipped as u64));
    let count = chosen.cases.len();
    let fill = &setup.problem.fill;
    let is_as_asked = !fill.finds_seeds_for(group) && fill.seeds(group).len() == count;

    if chosen.time_outs > 0 {
        warnings.push(message!(
            "The reference was too slow for {count} inputs at full size, which were left out.",
            "가장 큰 입력 {count}개는 기준 풀이가 너무 느려 뺐습니다.",
            count = chosen.time_outs
        ));
    }
    if count == 0 && !is_as_asked && group == Group::Efficiency {
        warnings.push(message!(
            "There is no efficiency case, so a solution that is too slow can pass. The next --fill tries again.",
            "효율성 테스트가 없어 느린 풀이도 통과할 수 있습니다. 다음 --fill 때 다시 만들어 봅니다."
        ));
    } else if count < ENOUGH_EFFICIENCY && !is_as_asked && warnings.is_empty() {
        warnings.push(message!(
            "The generator makes few different inputs at full size, only {count}.",
            "가장 큰 크기에서는 서로 다른 입력이 더 없어 케이스가 {count}개뿐입니다.",
            count
        ));
    }

    let count = chosen.without_result;
    match setup.checker {
        _ if count == 0 => {}
        Some(_) => warnings.push(message!(
            "The answers of {count} cases at full size are too long to write. There, check.rs gets the solution's own answer as the expected one.",
            "가장 큰 케이스 {count}개는 답이 너무 길어 적지 않았습니다. 이때 check.rs는 풀이의 답을 기댓값으로도 받습니다.",
            count
        )),
        None => warnings.push(message!(
            "The answers of {count} cases at full size are too long to write, and a hash cannot stand for floats. They are not checked.",
            "가장 큰 케이스 {count}개는 답이 너무 길고 실수라 해시로도 나타낼 수 없어, 답을 확인하지 않습니다.",
            count
        )),
    }
    warnings
}
