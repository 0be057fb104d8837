//! Reads the command line.

use std::ffi::OsString;
use std::str::FromStr;

use judge::{Color, Command, Language, Options, Site};

const HELP: &str = include_str!("help.txt");
const VERSION: &str = concat!("judge ", env!("CARGO_PKG_VERSION"), "\n");

/// Each command, with the flags that it takes besides `--lang`, `--color` and `--quiet`.
const COMMANDS: [(&str, Command, &str); 6] = [
    ("", Command::Grade, "--solution --watch --fail-fast --jobs --json"),
    ("run", Command::Run, "--solution --watch --fail-fast --jobs --json --case"),
    ("new", Command::New, "--from --signature"),
    ("stress", Command::Stress, "--solution --against --seed --runs --save --init --json"),
    ("compare", Command::Compare, "--jobs --json"),
    ("export", Command::Export, "--solution --to --name -o --output"),
];

pub enum Request {
    Judge(Box<Options>),
    Print(&'static str),
}

pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Request, String> {
    let not_text = |argument| format!("the argument {argument:?} is not UTF-8");
    let words: Result<Vec<_>, _> = arguments.map(|it| it.into_string().map_err(not_text)).collect();
    let mut words = words?.into_iter();
    let (mut options, mut flags) = (Options::default(), Vec::new());
    let (mut command, mut is_first) = (COMMANDS[0], true);
    while let Some(word) = words.next() {
        match word.as_str() {
            "--help" | "-h" => return Ok(Request::Print(HELP)),
            "--version" | "-V" => return Ok(Request::Print(VERSION)),
            "--" => options.problems.extend(words.by_ref()),
            _ if word.starts_with('-') => flags.push(read_flag(&word, &mut words, &mut options)?),
            _ => {
                match COMMANDS[1..].iter().find(|(name, ..)| is_first && *name == word) {
                    Some(named) => command = *named,
                    None => options.problems.push(word),
                }
                is_first = false;
            }
        }
    }
    let (name, command, own_flags) = command;
    options.command = command;
    let known: Vec<&str> = own_flags.split(' ').chain(["--lang", "--color", "--quiet"]).collect();
    match flags.iter().find(|flag| !known.contains(&flag.as_str())) {
        Some(flag) => {
            let command = format!("judge {name}");
            let (command, flag) = (command.trim_end(), flag.escape_debug());
            Err(format!("`{command}` has no flag `{flag}`; it takes {}", known.join(", ")))
        }
        None => Ok(Request::Judge(options.into())),
    }
}

/// Reads `--flag`, `--flag VALUE` or `--flag=VALUE`, and returns the flag's name.
fn read_flag(
    word: &str,
    words: &mut impl Iterator<Item = String>,
    options: &mut Options,
) -> Result<String, String> {
    let (flag, attached) =
        word.split_once('=').map_or((word, None), |(a, b)| (a, Some(b.to_owned())));
    let switch = match flag {
        "--json" => Some(&mut options.json),
        "--quiet" => Some(&mut options.quiet),
        "--watch" => Some(&mut options.watch),
        "--fail-fast" => Some(&mut options.fail_fast),
        "--save" => Some(&mut options.save),
        "--init" => Some(&mut options.init),
        _ => None,
    };
    if let Some(switch) = switch {
        *switch = true;
        return attached.map_or(Ok(flag.into()), |_| Err(format!("`{flag}` takes no value")));
    }
    let next = || words.next().filter(|next| !next.starts_with("--"));
    let value = || attached.or_else(next).ok_or(format!("`{flag}` needs a value"));
    match flag {
        "--solution" => options.solution = Some(value()?),
        "--against" => options.against = Some(value()?),
        "--signature" => options.signature = Some(value()?),
        "--name" => options.name = Some(value()?),
        "--from" => options.from = Some(value()?.into()),
        "-o" | "--output" => options.output = Some(value()?.into()),
        "--jobs" => options.jobs = Some(number(flag, 1, value()?)?),
        "--case" => options.case = Some(number(flag, 1, value()?)?),
        "--runs" => options.runs = Some(number(flag, 1, value()?)?),
        "--seed" => options.seed = Some(number(flag, 0, value()?)?),
        "--lang" => {
            let languages = [("ko", Language::Korean), ("en", Language::English)];
            options.language = Some(choice(flag, &languages, value()?)?);
        }
        "--color" => {
            let colors =
                [("auto", Color::Auto), ("always", Color::Always), ("never", Color::Never)];
            options.color = choice(flag, &colors, value()?)?;
        }
        "--to" => {
            let sites = [("leetcode", Site::LeetCode), ("programmers", Site::Programmers)];
            options.to = Some(choice(flag, &sites, value()?)?);
        }
        // `parse` reports it, once it knows the command.
        _ => {}
    }
    Ok(flag.into())
}

fn number<T: FromStr>(flag: &str, least: u8, value: String) -> Result<T, String> {
    value
        .parse()
        .map_err(|_| format!("`{flag}` takes a whole number from {least} up, not {value:?}"))
}

fn choice<T: Copy>(flag: &str, choices: &[(&str, T)], value: String) -> Result<T, String> {
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(&value));
    chosen.map(|(_, it)| *it).ok_or(format!("`{flag}` takes {}, not {value:?}", names.join(" or ")))
}
