//! Reads the command line.

use std::ffi::OsString;
use std::iter::Peekable;
use std::str::FromStr;
use std::vec;

use judge::{Color, Command, Language, Options, Site, State};

use crate::usage::Mistake;

const LANGUAGES: [(&str, Language); 2] = [("ko", Language::Korean), ("en", Language::English)];
const COLORS: [(&str, Color); 3] =
    [("auto", Color::Auto), ("always", Color::Always), ("never", Color::Never)];
const SITES: [(&str, Site); 2] = [("leetcode", Site::LeetCode), ("programmers", Site::Programmers)];
const STATES: [(&str, State); 4] = [
    ("not_started", State::NotStarted),
    ("not_graded", State::NotGraded),
    ("passed", State::Passed),
    ("failed", State::Failed),
];

/// Each command, with the flags that it takes besides `--lang`, `--color` and `--quiet`.
const COMMANDS: [(&str, Command, &str); 6] = [
    (
        "",
        Command::Grade,
        "--solution --tag --state --list --next --watch --fail-fast --strict --jobs --json",
    ),
    ("run", Command::Run, "--solution --watch --fail-fast --strict --jobs --json --case --debug"),
    ("new", Command::New, "--from --signature --solution --tag"),
    (
        "stress",
        Command::Stress,
        "--solution --against --seed --runs --save --init --fill --sample --json",
    ),
    ("compare", Command::Compare, "--strict --jobs --json"),
    ("export", Command::Export, "--solution --to --name -o --output"),
];

/// Each flag, with those that would mean nothing beside it.
const CLASHES: [(&str, &str); 6] = [
    ("--list", "--watch"),
    ("--next", "--solution --list --json --watch"),
    ("--debug", "--json --watch"),
    ("--sample", "--fill --init --save --json"),
    ("--from", "--solution --tag"),
    ("--signature", "--solution --tag"),
];

pub enum Request {
    Judge,
    Help,
    Version,
}

/// It reads on after a mistake or `--help`, since a later `--lang` decides how they are answered.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> (Options, Result<Request, Mistake>) {
    let mut options = Options::default();
    let mut words = match arguments.map(OsString::into_string).collect::<Result<Vec<_>, _>>() {
        Ok(words) => words.into_iter().peekable(),
        Err(argument) => return (options, Err(Mistake::NotUtf8(argument))),
    };

    let mut command = None;
    let mut flags = Vec::new();
    let mut endings = Vec::new();
    while let Some(word) = words.next() {
        match word.as_str() {
            "--help" | "-h" => endings.push(Ok(Request::Help)),
            "--version" | "-V" => endings.push(Ok(Request::Version)),
            "--" => options.problems.extend(words.by_ref()),
            _ if word.starts_with('-') => match read_flag(&word, &mut words, &mut options) {
                Ok(flag) => flags.push(flag),
                Err(mistake) => endings.push(Err(mistake)),
            },
            _ => match COMMANDS[1..].iter().find(|(name, ..)| *name == word) {
                Some(&named) if command.is_none() && options.problems.is_empty() => {
                    command = Some(named);
                }
                _ => options.problems.push(word),
            },
        }
    }

    let (name, command, own_flags) = command.unwrap_or(COMMANDS[0]);
    options.command = command;
    let first = endings.into_iter().next();
    (options, first.unwrap_or_else(|| check_flags(name, own_flags, &flags)))
}

fn check_flags(name: &str, own_flags: &'static str, flags: &[String]) -> Result<Request, Mistake> {
    let known: Vec<&str> = own_flags.split(' ').chain(["--lang", "--color", "--quiet"]).collect();
    let Some(flag) = flags.iter().find(|flag| !known.contains(&flag.as_str())) else {
        return check_clashes(flags);
    };
    let command = format!("judge {name}").trim_end().into();
    Err(Mistake::UnknownFlag { command, flag: flag.escape_debug().to_string(), known })
}

fn check_clashes(flags: &[String]) -> Result<Request, Mistake> {
    let is_given = |flag: &&str| flags.iter().any(|given| given == flag);
    for (flag, others) in CLASHES.into_iter().filter(|(flag, _)| is_given(flag)) {
        if let Some(other) = others.split(' ').find(is_given) {
            return Err(Mistake::Clash(flag, other));
        }
    }
    Ok(Request::Judge)
}

/// Reads `--flag`, `--flag VALUE` or `--flag=VALUE`, and returns the flag's name.
fn read_flag(
    word: &str,
    words: &mut Peekable<vec::IntoIter<String>>,
    options: &mut Options,
) -> Result<String, Mistake> {
    let (flag, attached) = match word.split_once('=') {
        Some((flag, value)) => (flag, Some(value.to_owned())),
        None => (word, None),
    };
    let flag = if flag == "-s" { "--solution" } else { flag };

    let switch = match flag {
        "--json" => Some(&mut options.json),
        "--quiet" => Some(&mut options.quiet),
        "--watch" => Some(&mut options.watch),
        "--fail-fast" => Some(&mut options.fail_fast),
        "--strict" => Some(&mut options.strict),
        "--save" => Some(&mut options.save),
        "--init" => Some(&mut options.init),
        "--fill" => Some(&mut options.fill),
        "--sample" => Some(&mut options.sample),
        "--list" => Some(&mut options.list),
        "--next" => Some(&mut options.next),
        "--debug" => Some(&mut options.debug),
        _ => None,
    };
    if let Some(switch) = switch {
        *switch = true;
        return match attached {
            Some(_) => Err(Mistake::UnwantedValue(flag.into())),
            None => Ok(flag.into()),
        };
    }

    let value = || {
        let value = attached.or_else(|| words.next_if(|next| !next.starts_with("--")));
        value.ok_or(Mistake::MissingValue(flag.into()))
    };
    match flag {
        "--solution" => options.solution = Some(value()?),
        "--tag" => options.tag = Some(value()?),
        "--against" => options.against = Some(value()?),
        "--signature" => options.signature = Some(value()?),
        "--name" => options.name = Some(value()?),
        "--from" => options.from = Some(value()?.into()),
        "-o" | "--output" => options.output = Some(value()?.into()),
        "--jobs" => options.jobs = Some(number(flag, 1, value()?)?),
        "--case" => read_case(&value()?, options)?,
        "--runs" => options.runs = Some(number(flag, 1, value()?)?),
        "--seed" => options.seed = Some(number(flag, 0, value()?)?),
        "--lang" => options.language = Some(choice(flag, &LANGUAGES, value()?)?),
        "--color" => options.color = choice(flag, &COLORS, value()?)?,
        "--state" => options.state = Some(choice(flag, &STATES, value()?.replace('-', "_"))?),
        "--to" => options.to = Some(choice(flag, &SITES, value()?)?),
        // `parse` reports it, once it knows the command.
        _ => {}
    }
    Ok(flag.into())
}

/// `3` for an accuracy case, `e3` for an efficiency case, `c3` for a challenge.
fn read_case(value: &str, options: &mut Options) -> Result<(), Mistake> {
    options.efficiency = value.starts_with(['e', 'E']);
    options.challenge = value.starts_with(['c', 'C']);
    let digits = value.strip_prefix(['e', 'E', 'c', 'C']).unwrap_or(value);
    let number = digits.parse().map_err(|_| Mistake::NotACase(value.into()))?;
    options.case = Some(number);
    Ok(())
}

fn number<T: FromStr>(flag: &str, least: u8, value: String) -> Result<T, Mistake> {
    value.parse().map_err(|_| Mistake::NotANumber { flag: flag.into(), least, value })
}

fn choice<T: Copy>(flag: &str, choices: &[(&'static str, T)], value: String) -> Result<T, Mistake> {
    if let Some(&(_, chosen)) = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&value)) {
        return Ok(chosen);
    }
    let choices = choices.iter().map(|&(name, _)| name).collect();
    Err(Mistake::NotAChoice { flag: flag.into(), choices, value })
}
