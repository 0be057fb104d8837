//! Binds the tables of `cases.toml` to a signature: each key to its role, each value to its type.

use std::mem;

use super::case::{Case, Input, Seeded, missing};
use super::field::Field;
use super::{Group, KEYS, Problem, TIME_LIMIT, many, names};
use crate::base::error::{Error, Result, suggest};
use crate::base::message::message;
use crate::base::text::brief;
use crate::types::hash;
use crate::types::hash::AnswerHash;
use crate::types::signature::{RESULT_KEYS, Signature, fold};
use crate::types::value::Table;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Argument(usize),
    Result,
    Note,
    KoreanNote,
    Seed,
    Count,
    Growth,
    InputHash,
    ResultHash,
    TimeLimit,
}

/// Takes the problem's tables, whose values need far more memory than the bytes made from them.
pub fn cases(problem: &mut Problem, signature: &Signature) -> Result<Vec<Case>> {
    if problem.rules.stdio && !signature.is_stdio() {
        let cause = message!(
            "with `stdio = true`, the solution takes a String and returns one",
            "`stdio = true`인 문제의 풀이는 String을 받아 String을 반환합니다"
        );
        let fix = message!(
            "write `fn solution(input: String) -> String`",
            "`fn solution(input: String) -> String` 형태로 쓰세요"
        );
        return Err(Error::new(cause, fix).at(&problem.file.label));
    }

    let mut cases: Vec<Case> = Vec::with_capacity(problem.tables.len());
    for (group, table) in mem::take(&mut problem.tables) {
        let before = cases.last().filter(|last| last.group == group).map_or(0, |last| last.number);
        cases.push(bind_one(problem, signature, group, before + 1, *table)?);
    }
    Ok(cases)
}

/// The cases that still fit, whatever the parameters were called when they were written.
pub fn leniently(mut problem: Problem, signature: &Signature) -> Vec<Case> {
    let tables = mem::take(&mut problem.tables).into_iter().zip(1..);
    let bind = |((group, table), number): ((Group, Box<Table>), usize)| {
        let mut signature = signature.clone();
        if names::is_written(&table) {
            names::rename(&mut signature, &names::argument_keys(&table));
        }
        bind_one(&problem, &signature, group, number, *table).ok()
    };
    tables.filter_map(bind).collect()
}

fn bind_one(
    problem: &Problem,
    signature: &Signature,
    group: Group,
    number: usize,
    table: Table,
) -> Result<Case> {
    let mut case = Case {
        group,
        number,
        place: problem.file.place(table.offset),
        offset: table.offset,
        notes: None,
        limits: problem.limits,
        input: Input::Written(Vec::new()),
        expected: None,
    };
    let mut arguments = vec![None; signature.parameters.len()];
    let mut seeded = Seeded::default();
    let mut seen: Vec<(Role, Box<str>)> = Vec::new();

    let is_own_key =
        |key| table.get(key).is_some() && signature.keys().all(|it| fold(it) != fold(key));
    let is_seeded = is_own_key("seed") || is_own_key("input_hash");
    let most_growth = table.get("count").map_or(u32::MAX.into(), |_| many::MOST_GROWTH);

    for entry in table.entries {
        let field = Field { file: &problem.file, entry: &entry };
        let role = role(&field, signature, group, is_seeded)?;
        if let Some((_, other)) = seen.iter().find(|(earlier, _)| *earlier == role) {
            return Err(spelt_twice(&field, other));
        }
        match role {
            Role::Argument(index) => {
                arguments[index] = Some(field.encoded(&signature.parameters[index].ty.shape)?);
            }
            Role::Result => case.expected = Some(field.encoded(&signature.returns.shape)?),
            Role::Note => case.notes.get_or_insert_default().plain = Some(field.text()?),
            Role::KoreanNote => case.notes.get_or_insert_default().korean = Some(field.text()?),
            Role::Seed => seeded.seed = field.whole(0, u64::MAX)?,
            Role::Count => seeded.count = Some(field.whole(1, many::MOST_COUNT)? as usize),
            Role::Growth => seeded.growth = Some(field.whole(0, most_growth)?),
            Role::InputHash => seeded.input_hash = Some(field.hash(hash::parse)?),
            Role::ResultHash => seeded.result_hash = Some(field.hash(AnswerHash::parse)?),
            Role::TimeLimit => case.limits.time = field.milliseconds()?,
        }
        seen.push((role, entry.key));
    }

    let has = |wanted| seen.iter().any(|(role, _)| *role == wanted);
    if has(Role::Seed) {
        case.input = Input::Seeded(seeded.into());
    } else if [Role::InputHash, Role::ResultHash, Role::Count, Role::Growth].into_iter().any(has) {
        return Err(missing("seed").at(case.place));
    }
    complete(&mut case, arguments, signature).map_err(|error| error.at(&case.place))?;
    Ok(case)
}

/// A case has a seed, or all its arguments.
fn complete(case: &mut Case, arguments: Vec<Option<Vec<u8>>>, signature: &Signature) -> Result<()> {
    let Input::Written(input) = &mut case.input else {
        if arguments.iter().all(Option::is_none) {
            return complete_many(case);
        }
        let cause = message!(
            "the case has both a `seed` and arguments",
            "케이스에 `seed`와 인자가 함께 있습니다"
        );
        let fix = message!("keep the seed, or the arguments", "시드와 인자 중 한쪽만 남기세요");
        return Err(Error::new(cause, fix));
    };

    for (argument, parameter) in arguments.into_iter().zip(&signature.parameters) {
        input.extend(argument.ok_or_else(|| missing(parameter.key()))?);
    }
    Ok(())
}

fn complete_many(case: &Case) -> Result<()> {
    if case.input.many().is_some() && case.expected.is_some() {
        let cause = message!(
            "one `result` cannot be the answer to many inputs",
            "여러 입력의 답을 `result` 하나로 적을 수 없습니다"
        );
        let fix = message!(
            "remove it; `judge stress --fill` writes such a case with a `result_hash`",
            "그 줄을 지우세요. `judge stress --fill` 명령은 이런 케이스에 `result_hash`를 적습니다"
        );
        return Err(Error::new(cause, fix));
    }
    Ok(())
}

/// A parameter's name wins over the judge's own keys, except in a seeded case, which has no arguments.
fn role(field: &Field, signature: &Signature, group: Group, is_seeded: bool) -> Result<Role> {
    let name = fold(&field.entry.key);
    let own = match (name.as_str(), group) {
        ("seed", _) => Some(Role::Seed),
        ("inputhash", _) => Some(Role::InputHash),
        ("resulthash", _) => Some(Role::ResultHash),
        ("count", Group::Accuracy) => Some(Role::Count),
        ("growth", _) => Some(Role::Growth),
        ("timelimitms", Group::Efficiency | Group::Challenge) => Some(Role::TimeLimit),
        _ => None,
    };
    if let Some(own) = own.filter(|_| is_seeded) {
        return Ok(own);
    }

    match parameter(field, signature)? {
        Some(index) => Ok(Role::Argument(index)),
        None if RESULT_KEYS.contains(&name.as_str()) => Ok(Role::Result),
        None if name == "note" => Ok(Role::Note),
        None if name == "noteko" => Ok(Role::KoreanNote),
        None => own.ok_or_else(|| unknown_key(field, signature, group)),
    }
}

/// The parameter that a key names exactly, else the one that it names apart from letter case.
fn parameter(field: &Field, signature: &Signature) -> Result<Option<usize>> {
    let key = field.entry.key.trim_start_matches("r#");
    let parameters = &signature.parameters;
    if let Some(index) = parameters.iter().position(|parameter| parameter.key() == key) {
        return Ok(Some(index));
    }

    let mut alike = (0..parameters.len()).filter(|&at| fold(&parameters[at].name) == fold(key));
    let first = alike.next();
    let Some((one, other)) = first.zip(alike.next()) else { return Ok(first) };

    let cause = message!(
        "`{key}` could be `{one}` or `{other}`",
        "`{key}` 키가 `{one}`인지 `{other}`인지 알 수 없습니다",
        key,
        one = parameters[one].key(),
        other = parameters[other].key()
    );
    let fix = message!("spell it exactly as the parameter", "매개변수 이름과 똑같이 쓰세요");
    Err(field.error(cause, fix))
}

fn unknown_key(field: &Field, signature: &Signature, group: Group) -> Error {
    let mut known: Vec<&str> = signature.keys().chain(["note", "note_ko"]).collect();
    if group != Group::Accuracy {
        known.extend(["seed", "input_hash", "result_hash", TIME_LIMIT]);
    }

    let key = &*field.entry.key;
    let fix = match key {
        "count" => message!(
            "only a `[[case]]` can stand for many inputs; any other case has one",
            "여러 입력은 `[[case]]`에만 쓸 수 있습니다. 다른 케이스의 입력은 하나입니다"
        ),
        _ if KEYS.contains(&key) => message!(
            "move it to the top of the file, above the first case",
            "파일 맨 위, 첫 케이스 앞으로 옮기세요"
        ),
        _ => suggest(key, &known),
    };
    let cause = message!(
        "unknown key `{key}`: it is no parameter of `solution`",
        "알 수 없는 키 `{key}`: `solution`의 매개변수가 아닙니다",
        key = brief(key)
    );
    field.error(cause, fix)
}

fn spelt_twice(field: &Field, other: &str) -> Error {
    let cause = message!(
        "`{key}` and `{other}` are two spellings of one key",
        "같은 키를 두 번 썼습니다: `{key}`, `{other}`",
        key = field.entry.key,
        other
    );
    field.error(cause, message!("keep one of them", "하나만 남기세요"))
}
