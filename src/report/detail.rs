//! What the site hides about a failure: the input, the difference, the cause and the prints.

use super::console::{Console, Style};
use super::{draw, terminal};
use crate::base::message::{Message, ToMessage, message};
use crate::compile::Solution;
use crate::grade::series;
use crate::grade::summary::Summary;
use crate::grade::trial::Trial;
use crate::grade::verdict::Verdict;
use crate::problem::Group;
use crate::problem::case::Case;
use crate::types::compare::{Detail, Difference};

pub const INPUT: Message = message!("Input", "입력값");
pub const EXPECTED: Message = message!("Expected", "기댓값");
pub const FAILED: Message = message!("Failed", "실패");

/// `label 〉` and a tab, with the further lines of `text` indented under the first.
pub fn field(console: &Console, label: Message, text: &str) -> String {
    format!("{} 〉\t{}\n", console.say(label), text.replace('\n', "\n\t"))
}

pub fn failure(console: &Console, trial: &Trial) -> String {
    let input = match generated(trial) {
        Some(inputs) => console.say(inputs),
        None => arguments(console, trial).join("\n"),
    };
    let mut text = field(console, INPUT, &input);
    if let Some(expected) = trial.expected() {
        text += &field(console, EXPECTED, &draw::value(console, "result", expected));
    }
    if let Some(actual) = trial.actual() {
        text += &field(
            console,
            message!("Returned", "결괏값"),
            &draw::value(console, "result", actual),
        );
    }
    text + &explanation(console, trial)
}

/// The inputs of a trial that stands for many.
pub fn generated(trial: &Trial) -> Option<Message> {
    let count = trial.count?;
    Some(match trial.cut_short {
        None => message!("{count} generated inputs", "생성한 입력 {count}개", count),
        Some(_) => message!(
            "the first {count} generated inputs, which used up the {seconds} s for this case",
            "이 케이스의 {seconds}초 안에 실행한 처음 입력 {count}개",
            count,
            seconds = series::BUDGET.as_secs()
        ),
    })
}

pub fn unchecked(trial: &Trial) -> Option<Message> {
    trial.is_unchecked().then_some(match trial.cut_short {
        None => message!(
            "the answer was not checked: the case has no `result`",
            "`result`가 없어 답은 확인하지 않았습니다"
        ),
        Some(_) => message!(
            "the answers were not checked: no other trusted file could give them",
            "답을 알려 줄 다른 기준 풀이가 없어 답은 확인하지 않았습니다"
        ),
    })
}

/// Each as `key = value`, with grids drawn.
pub fn arguments(console: &Console, trial: &Trial) -> Vec<String> {
    trial
        .arguments()
        .map(|(key, it)| format!("{key} = {}", draw::value(console, key, it)))
        .collect()
}

/// The difference or the cause, and the prints.
pub fn explanation(console: &Console, trial: &Trial) -> String {
    let mut text = String::new();
    if let Some(difference) = difference(trial).filter(|_| !is_obvious(trial)) {
        let difference = draw::excerpt(console, difference);
        text += &field(console, message!("Difference", "차이"), &difference);
    }
    if let Some(cause) = trial.cause() {
        text += &field(console, message!("Cause", "원인"), &draw::excerpt(console, cause));
    }
    if trial.outcome.output != Message::NONE {
        let output = draw::excerpt(console, trial.outcome.output.clone());
        text += &field(console, message!("Output", "출력"), &output);
    }
    for remark in &trial.remarks {
        text +=
            &field(console, message!("Remark", "참고"), &draw::excerpt(console, remark.clone()));
    }
    text
}

/// Where the answer is one plain value, the two values say it all.
fn is_obvious(trial: &Trial) -> bool {
    let difference = trial.difference.as_ref();
    difference.is_some_and(|it| it.path.is_empty() && matches!(it.detail, Detail::Item { .. }))
}

pub fn difference(trial: &Trial) -> Option<Message> {
    let difference = trial.difference.as_ref()?;
    let place = match trial.count {
        Some(_) => message!(
            "at least one answer is wrong, but the case has only a hash of them all, so the judge cannot tell which",
            "틀린 답이 하나 이상 있지만, 케이스에는 답 전체의 해시만 있어 어느 것인지 알 수 없습니다"
        ),
        None => locate(difference),
    };
    let hint = message!(
        "Only the order differs. If the problem allows any, write `any_order = true` at the top of cases.toml.",
        "순서만 다릅니다. 순서가 상관없는 문제라면 cases.toml 맨 위에 `any_order = true` 줄을 쓰세요."
    );
    Some(if difference.is_only_of_order { place.above(hint) } else { place })
}

fn locate(difference: &Difference) -> Message {
    let indices: String = difference.path.iter().map(|index| format!("[{index}]")).collect();
    match &difference.detail {
        Detail::Item { expected, actual } => message!(
            "result{indices}: expected {expected}, returned {actual}",
            "result{indices}: 기댓값 {expected}, 결괏값 {actual}",
            indices,
            expected,
            actual
        ),
        Detail::Length { expected, actual } => message!(
            "result{indices}: expected length {expected}, returned length {actual}",
            "result{indices}: 기대한 길이 {expected}, 실제 길이 {actual}",
            indices,
            expected,
            actual
        ),
        Detail::Rejected(why) => why.to_message(),
        Detail::Hash => message!(
            "the answer does not match the case's `result_hash`; `judge stress` may find a smaller input",
            "답이 케이스의 `result_hash`와 다릅니다. `judge stress`로 더 작은 반례를 찾아보세요"
        ),
        Detail::Missing(item) => {
            message!("{item} is missing (in any order)", "모자란 원소: {item} (순서 무관)", item)
        }
        Detail::Extra(item) => {
            message!("{item} is extra (in any order)", "남는 원소: {item} (순서 무관)", item)
        }
    }
}

/// The compiler's, which often point at the bug.
pub fn warnings(console: &Console, solution: &Solution) -> String {
    match solution.program.warnings.as_str() {
        "" => String::new(),
        said => field(
            console,
            message!("Warnings", "컴파일러 경고"),
            &draw::excerpt(console, said.to_message()),
        ),
    }
}

/// Says why a solution was not run, if it was not.
pub fn error(console: &Console, summary: &Summary) -> String {
    let Some(error) = &summary.error else { return String::new() };
    let heading = match summary.verdict {
        Verdict::Invalid | Verdict::NotStarted => console.say(summary.verdict.name()),
        other => failed_as(console, other),
    };
    let why = terminal::printable(&console.say(error.to_message()));
    format!("{}\n{why}\n", console.paint(Style::Red, heading))
}

pub fn missed(verdict: Verdict) -> Message {
    message!("Missed ({why})", "미달 ({why})", why = verdict.name())
}

pub fn skipped(case: &Case) -> Message {
    match case.group {
        Group::Challenge => message!("Skipped", "건너뜀"),
        _ => message!("Skipped (after the time-outs above)", "건너뜀 (앞선 테스트의 시간 초과)"),
    }
}

pub fn failed_as(console: &Console, verdict: Verdict) -> String {
    format!("{} ({})", console.say(FAILED), console.say(verdict.name()))
}
