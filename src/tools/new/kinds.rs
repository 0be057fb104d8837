//! What a page says of its kind of answer: any order, a tolerance, or a kind that is unsupported.

use super::examples::Examples;
use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::base::order;
use crate::types::shape;
use crate::types::shape::Shape;

const ANSWER_WORDS: [&str; 8] =
    ["return", "answer", "output", "반환", "리턴", "정답", "결과", "출력"];
/// As `squeezed` spells them.
const ANY_ORDER: [&str; 11] = [
    "inanyorder",
    "orderisnotimportant",
    "순서는상관없",
    "순서는관계없",
    "순서는무관",
    "순서는중요하지않",
    "순서에상관없",
    "순서와상관없",
    "순서에관계없",
    "어떤순서",
    "아무순서",
];

/// Lines for the top of `cases.toml`, each with what the user is told of it.
pub fn settings(lines: &[String], returns: &Shape, results: &[String]) -> Vec<(String, Message)> {
    let sentences: Vec<String> =
        lines.iter().flat_map(|line| line.split(". ")).map(squeezed).collect();
    let mut settings = Vec::new();

    if matches!(returns, Shape::List(_)) && sentences.iter().any(|it| allows_any_order(it)) {
        settings.push(("any_order = true".into(), message!(
            "The page allows any order, so cases.toml has `any_order = true`.",
            "페이지에 순서가 상관없다고 되어 있어 cases.toml에 `any_order = true` 줄을 넣었습니다."
        )));
    }

    let stated = sentences.iter().find_map(|it| tolerance(it));
    if let Some(power) =
        stated.or_else(|| rounded_to_five(results)).filter(|_| returns.has_floats())
    {
        let line = format!("tolerance = 1e-{power}");
        let remark = message!(
            "The page's answers are approximate, so cases.toml has `{line}`.",
            "페이지가 오차를 허용하므로 cases.toml에 `{line}` 줄을 넣었습니다.",
            line
        );
        settings.push((line, remark));
    }
    settings
}

fn squeezed(sentence: &str) -> String {
    let raised = sentence.chars().map(|letter| {
        match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|it| it == letter) {
            Some(digit) => char::from(b'0' + digit as u8),
            None if "⁻−–".contains(letter) => '-',
            None => letter,
        }
    });
    raised
        .filter(|it| !it.is_whitespace() && !"*`^".contains(*it))
        .flat_map(char::to_lowercase)
        .collect()
}

/// The order has to be that of the answer, and not of the steps that lead to it.
fn allows_any_order(sentence: &str) -> bool {
    let says_so = ANY_ORDER.iter().any(|it| sentence.contains(it))
        || sentence.contains("order")
            && ["doesnotmatter", "doesn'tmatter"].iter().any(|it| sentence.contains(it));
    let is_of_steps = ["ifyoucan", "canbeperformed", "operationsinanyorder", "notinanyorder"]
        .iter()
        .any(|it| sentence.contains(it));
    let is_about_answer =
        ANSWER_WORDS.iter().any(|it| sentence.contains(it)) || sentence.starts_with("순서");
    says_so && is_about_answer && !is_of_steps
}

/// The 5 of `within 10^-5`, `오차는 1e-5 이하`, `0.00001` or `소수점 아래 5자리`.
fn tolerance(sentence: &str) -> Option<u32> {
    if !["within", "error", "오차", "rounded", "반올림", "decimal"]
        .iter()
        .any(|it| sentence.contains(it))
    {
        return None;
    }
    let number_after = |mark: &str| {
        let (_, rest) = sentence.split_once(mark)?;
        rest[..rest.len() - rest.trim_start_matches(|it: char| it.is_ascii_digit()).len()]
            .parse()
            .ok()
    };
    let zeros = || {
        (1..12).find(|&count| sentence.contains(&format!("0.{}1", "0".repeat(count as usize - 1))))
    };
    let power =
        ["10-", "1e-", "소수점아래", "roundedto"].into_iter().find_map(number_after).or_else(zeros);
    power.filter(|power| (1..=15).contains(power))
}

/// LeetCode prints every float with five decimals, whether it says so or not.
fn rounded_to_five(results: &[String]) -> Option<u32> {
    let numbers = results
        .iter()
        .flat_map(|cell| cell.split([',', '[', ']']))
        .filter_map(|it| it.trim().split_once('.'));
    let decimals = order::distinct(numbers.map(|(_, fraction)| fraction.len()));
    (decimals == [5]).then_some(5)
}

/// A class to design has a list of its methods' names as its first input.
pub fn refuse_design(lines: &[String]) -> Result<()> {
    let is_calls = |pair: &[String]| {
        let names = pair[0]
            .split_once("[\"")
            .map_or("", |(before, names)| if before.contains('=') { "" } else { names });
        names.starts_with(char::is_uppercase) && (pair[1].contains("[[") || pair[0].contains("] ["))
    };
    let has_nulls = lines.iter().any(|line| line.contains("[null"));
    if has_nulls && lines.windows(2).any(is_calls) {
        return Err(shape::unsupported_kind(shape::DESIGN_CLASSES));
    }
    Ok(())
}

/// LeetCode writes its lists and trees of nodes as arrays, which would import as something else.
pub fn refuse_nodes(examples: &Examples, lines: &[String]) -> Result<()> {
    let says = |words: &[&str]| {
        lines.iter().any(|line| words.iter().any(|it| line.to_lowercase().contains(it)))
    };
    let is_named = |names: &[&str]| {
        examples.inputs.iter().any(|it| {
            names.contains(&it.name.trim_end_matches(['1', '2', 'A', 'B']))
                && it.cells[0].starts_with('[')
        })
    };
    let cells = examples.inputs.iter().chain([&examples.result]).flat_map(|column| &column.cells);
    let has_nulls = cells
        .into_iter()
        .any(|cell| cell.starts_with('[') && !cell.contains('"') && cell.contains("null"));

    if has_nulls || is_named(&["root"]) {
        Err(shape::unsupported_kind(shape::TREES))
    } else if is_named(&["head"])
        || is_named(&["l", "list", "lists"]) && says(&["linked list", "linked-list"])
    {
        Err(shape::unsupported_kind(shape::LINKED_LISTS))
    } else {
        Ok(())
    }
}
