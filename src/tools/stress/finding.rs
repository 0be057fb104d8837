//! Says what a stress run found, or what it tried in vain.

use super::coverage::Coverage;
use super::reference::Reference;
use super::save;
use super::setup::Setup;
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::grade::trial::Trial;
use crate::grade::verdict::{Status, Verdict};
use crate::problem::folder::Folder;
use crate::report::console::{Console, Style};
use crate::report::{detail, json};
use crate::request::context::Context;
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;

pub fn report(
    context: &Context,
    setup: &Setup,
    coverage: &Coverage,
    found: Option<&Trial>,
) -> Result<Status> {
    let console = context.console;
    if found.is_none() && coverage.distinct() == 0 {
        return Err(nothing_was_tried(setup));
    }

    match found {
        _ if context.options.json => {
            let verdict = found.map_or(Verdict::Accepted, Trial::verdict);
            console.line(json::stress(verdict, &coverage.fields(), found, None))?;
        }
        Some(trial) => counterexample(console, coverage, trial)?,
        None => console.tell(no_counterexample(setup, coverage))?,
    }
    caveats(setup, coverage, found).into_iter().for_each(|caveat| console.warn(caveat));

    // The finding is out by now, so what follows must not touch the JSON document.
    let Some(trial) = found else { return Ok(Status::Passed) };
    if trial.expected().is_none() {
        if context.options.save {
            console.warn(message!(
                "Not saved: a case needs its result, and no reference gave one.",
                "기댓값을 알려 줄 기준 풀이가 없어 저장하지 않았습니다."
            ));
        }
    } else if context.options.save {
        match save::save(context, setup, trial, coverage.seed) {
            Ok(done) => console.warn(done),
            Err(error) => {
                console.error(&error);
                return Ok(Status::CouldNotJudge);
            }
        }
    } else if !context.options.json && !setup.problem.catalogue.is_course {
        console.warn(message!(
            "Add --save to keep it in cases.toml.",
            "--save를 붙이면 cases.toml에 추가합니다."
        ));
    }
    Ok(Status::Failed)
}

fn counterexample(console: &Console, coverage: &Coverage, trial: &Trial) -> Result<()> {
    let Coverage { runs, seed, .. } = coverage;
    let title = message!(
        "Counterexample: {verdict} (after {runs} inputs, --seed {seed})",
        "반례: {verdict} ({runs}번째 입력, --seed {seed})",
        verdict = trial.verdict().name(),
        runs,
        seed
    );
    console.line(console.paint(Style::Red, console.say(title)))?;
    console.write(detail::failure(console, trial) + &detail::warnings(console, trial.solution))
}

fn no_counterexample(setup: &Setup, coverage: &Coverage) -> Message {
    let seed = coverage.seed;
    let count = coverage.runs - coverage.skipped - coverage.unchecked;
    let result = match setup.reference() {
        Some(Reference { file, .. }) => message!(
            "No counterexample: {count} inputs agree with {file} (seed {seed})",
            "반례 없음: 입력 {count}개에서 {file} 파일과 답이 같습니다 (시드 {seed})",
            count,
            file,
            seed
        ),
        None => message!(
            "No crash or time-out in {count} inputs; the answers were not checked (seed {seed})",
            "입력 {count}개에서 런타임 에러나 시간 초과가 없었습니다. 답은 확인하지 않았습니다 (시드 {seed})",
            count,
            seed
        ),
    };

    let solution = &setup.solution;
    let arguments = Encoded::new(&coverage.largest, &solution.input).items();
    let sizes = solution.signature.keys().zip(arguments).map(|(key, value)| extent(key, value));
    result.above(message!(
        "Different inputs: {distinct}. The largest: {largest}",
        "서로 다른 입력: {distinct}개. 가장 큰 입력: {largest}",
        distinct = coverage.distinct(),
        largest = Message::Joined(sizes.collect(), ", ")
    ))
}

fn extent(key: &str, value: Encoded) -> Message {
    let length = match value.shape {
        Shape::Text => value.value().as_text().map_or(0, |text| text.chars().count()),
        shape if shape.has_items() => value.length(),
        _ => return Message::Verbatim(format!("{key} = {value}")),
    };
    message!("{key} of length {length}", "{key} 길이 {length}", key, length)
}

/// What makes the result worth less than it looks.
fn caveats(setup: &Setup, coverage: &Coverage, found: Option<&Trial>) -> Vec<Message> {
    let mut caveats = Vec::from_iter(skipped(coverage.skipped));
    if coverage.unchecked > 0 {
        caveats.push(message!(
            "The reference was too slow for {count} of the largest inputs, whose answers were not checked.",
            "가장 큰 입력 {count}개는 기준 풀이가 너무 느려 답을 확인하지 않았습니다.",
            count = coverage.unchecked
        ));
    }
    if found.is_none() && coverage.distinct() == 1 && coverage.runs > 1 {
        caveats.push(message!(
            "generate.rs made the same input every time. Take each choice from `Random`.",
            "generate.rs가 매번 같은 입력을 만들었습니다. 모든 선택을 `Random`에서 받으세요."
        ));
    }
    if coverage.leaks_state {
        caveats.push(message!(
            "Global state leaks from call to call: in a reused process, as on LeetCode, the \
             solution gives other answers. Reset it at the start of `solution`.",
            "전역 상태가 다음 호출까지 남습니다. LeetCode처럼 프로세스를 재사용하면 답이 달라지니 \
             `solution`의 첫머리에서 초기화하세요."
        ));
    }
    if setup.reference().is_none() {
        caveats.push(paste_a_reference(setup.folder));
    }
    caveats
}

pub fn skipped(count: u64) -> Option<Message> {
    let message = message!(
        "Skipped: {count} inputs that could not be made, or had no exact answer from the reference.",
        "만들지 못했거나 기준 풀이가 정확한 답을 내지 못한 입력 {count}개는 건너뛰었습니다.",
        count
    );
    (count > 0).then_some(message)
}

pub fn paste_a_reference(folder: &Folder) -> Message {
    message!(
        "To check answers, save a solution that the site accepted as {file} (or .js, .java, .cpp).",
        "답을 확인하려면 사이트에서 통과한 풀이를 {file} 파일로 저장하세요 (.js, .java, .cpp도 됩니다).",
        file = folder.label("reference.py")
    )
}

pub fn nothing_was_tried(setup: &Setup) -> Error {
    let cause = message!(
        "the reference gave no exact answer for any input, so nothing was checked",
        "기준 풀이가 어떤 입력에도 정확한 답을 내지 못해 확인한 것이 없습니다"
    );
    let fix = message!(
        "make the generator keep the problem's limits",
        "생성기가 제한사항을 지키도록 고치세요"
    );
    Error::new(cause, fix).at(setup.folder.label("generate.rs"))
}
