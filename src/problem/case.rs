//! Binds the tables of `cases.toml` to a signature: each key to its role, each value to its type.

use std::mem;

use crate::base::error::{Error, Result, suggest};
use crate::base::text::brief;
use crate::problem::{Field, Group, KEYS, Limits, Problem, TIME_LIMIT, toml};
use crate::types::codec;
use crate::types::shape::Shape;
use crate::types::signature::{RESULT_KEYS, Signature, fold};
use crate::types::table::Table;

pub struct Case {
    pub group: Group,
    /// From 1, within its group.
    pub number: usize,
    /// `cases.toml:LINE`
    pub place: String,
    pub note: Option<String>,
    pub limits: Limits,
    pub input: Input,
    pub expected: Option<Vec<u8>>,
}

#[derive(PartialEq)]
pub enum Input {
    Written(Vec<u8>),
    Seed(u64),
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Argument(usize),
    Result,
    Note,
    Seed,
    TimeLimit,
}

/// Takes the problem's tables, whose values need far more memory than the bytes made from them.
pub fn bind(problem: &mut Problem, signature: &Signature) -> Result<Vec<Case>> {
    let mut cases: Vec<Case> = Vec::with_capacity(problem.tables.len());
    for (group, table) in mem::take(&mut problem.tables) {
        let before = cases.last().filter(|last| last.group == group).map_or(0, |last| last.number);
        cases.push(bind_one(problem, signature, group, before + 1, *table)?);
    }
    Ok(cases)
}

fn bind_one(
    problem: &Problem,
    signature: &Signature,
    group: Group,
    number: usize,
    table: Table,
) -> Result<Case> {
    let place = problem.file.place(table.offset);
    let (mut note, mut limits, mut seed, mut expected) = (None, problem.limits, None, None);
    let mut arguments = vec![None; signature.parameters.len()];
    let mut seen: Vec<(Role, Box<str>)> = Vec::new();
    for entry in table.into_entries() {
        let (key, field) = (&entry.key, Field { file: &problem.file, entry: &entry });
        let role = role(&field, signature, group)?;
        if let Some((_, other)) = seen.iter().find(|(earlier, _)| *earlier == role) {
            let cause = format!("`{key}` and `{other}` are two spellings of one key");
            return Err(field.error(cause, "keep one of them".into()));
        }
        match role {
            Role::Argument(index) => {
                arguments[index] = Some(encode(&field, &signature.parameters[index].ty.shape)?);
            }
            Role::Result => expected = Some(encode(&field, &signature.returns.shape)?),
            Role::Note => note = Some(field.text()?),
            Role::Seed => seed = Some(field.whole(0, u64::MAX)?),
            Role::TimeLimit => limits.time = field.milliseconds()?,
        }
        seen.push((role, entry.key));
    }

    let missing = |key: &str| {
        Error::new(format!("the case has no `{key}`"), format!("add a line `{key} = ...`"))
            .at(&place)
    };
    let input = match (seed, arguments.iter().position(Option::is_none)) {
        (Some(seed), _) if arguments.iter().all(Option::is_none) => Input::Seed(seed),
        (Some(_), _) => {
            let cause = "the case has both a `seed` and arguments";
            return Err(Error::new(cause, "keep the seed, or the arguments").at(place));
        }
        (None, Some(index)) => return Err(missing(signature.parameters[index].key())),
        (None, None) if expected.is_none() => return Err(missing(signature.result_key())),
        (None, None) => {
            Input::Written(arguments.into_iter().flatten().collect::<Vec<_>>().concat())
        }
    };
    Ok(Case { group, number, place, note, limits, input, expected })
}

fn role(field: &Field, signature: &Signature, group: Group) -> Result<Role> {
    let (key, folded, parameters) =
        (&*field.entry.key, fold(&field.entry.key), &signature.parameters);
    let exact = parameters.iter().position(|it| it.key() == key.trim_start_matches("r#"));
    let mut alike = (0..parameters.len()).filter(|&index| fold(&parameters[index].name) == folded);
    let mut known: Vec<&str> = parameters.iter().map(|parameter| parameter.key()).collect();
    let is_efficiency = group == Group::Efficiency;
    match (exact, alike.next(), alike.next(), folded.as_str()) {
        (Some(index), ..) | (None, Some(index), None, _) => return Ok(Role::Argument(index)),
        (None, Some(one), Some(other), _) => {
            let cause = format!("`{key}` could be `{}` or `{}`", known[one], known[other]);
            return Err(field.error(cause, "spell it exactly as the parameter".into()));
        }
        (.., name) if RESULT_KEYS.contains(&name) => return Ok(Role::Result),
        (.., "note") => return Ok(Role::Note),
        (.., "seed") if is_efficiency => return Ok(Role::Seed),
        (.., "timelimitms") if is_efficiency => return Ok(Role::TimeLimit),
        _ => {}
    }
    known.extend([signature.result_key(), "note"]);
    known.extend(if is_efficiency { &["seed", TIME_LIMIT][..] } else { &[] });
    let fix = match key {
        "seed" => "only an `[[efficiency]]` case can have a seed".into(),
        _ if KEYS.contains(&key) => "move it to the top of the file, above the first case".into(),
        _ => suggest(key, &known),
    };
    Err(field.error(format!("unknown key `{}`: it is no parameter of `solution`", brief(key)), fix))
}

fn encode(field: &Field, shape: &Shape) -> Result<Vec<u8>> {
    codec::encode(&field.entry.value, shape).or_else(|misfit| {
        let offset = toml::locate(field.file, field.entry.offset, &misfit.path)?;
        Err(misfit.in_value(&field.entry.key).at(field.file.place(offset)))
    })
}
