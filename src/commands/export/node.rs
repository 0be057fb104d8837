//! Runs an exported JavaScript file on the problem's cases, with the user's Node.

use std::fmt::Write;
use std::io;
use std::process::Command;

use crate::base::error::{Error, Kind, Result};
use crate::base::message::Language;
use crate::base::source::Source;
use crate::base::text::Joined;
use crate::compile::{Compiler, cache, rustc, tool};
use crate::grade::submission::Submission;
use crate::problem::case::Case;
use crate::problem::toml;
use crate::report::detail;
use crate::types::codec;
use crate::types::encoded::Encoded;
use crate::types::value::Value;

/// Calls `solution` as the site would, and prints each answer as a line of TOML. A call that
/// throws or runs out of time ends the run.
const HARNESS: &str = r#"
const show = (value) =>
  Array.isArray(value) ? `[${value.map(show)}]`
  : typeof value === "string" ? JSON.stringify(value).replace(/\x7f/g, "\\u007f")
  : String(value).replace("NaN", "nan").replace("Infinity", "inf");
function check(timeout, args) {
  if (process.exitCode) return;
  try {
    const answer = require("vm").runInNewContext("run()", { run: () => solution(...args) }, { timeout });
    console.log(show(answer));
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
"#;

/// WebAssembly and the crossing into it are slower than native code, and speed is not on trial.
const EXTRA_MILLISECONDS: u128 = 5000;

/// Node's version, or nothing if it is not installed.
pub fn check(compiler: &Compiler, submission: &Submission, export: &str) -> Result<Option<String>> {
    let failed =
        |error| Error::new(format!("cannot run `node`: {error}"), "install Node 16 or later");
    let version = match tool::run(Command::new("node").arg("--version"), &|| false) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(failed)?.stdout,
    };
    let mut script = format!("{export}{HARNESS}");
    for case in &submission.cases {
        let input = submission.input(case, &|| false)?;
        let arguments = Encoded::new(&input, &submission.solution.input).value();
        let timeout = (case.limits.time.as_millis() + EXTRA_MILLISECONDS).min(u32::MAX.into());
        let _ = writeln!(script, "check({timeout}, {});", literal(&arguments));
    }
    let folder = compiler.cache.join("node");
    let _turn = cache::lock(&folder, &|| false)?;
    let file = folder.join("check.cjs");
    rustc::write(&file, &script)?;
    let output = tool::run(Command::new("node").arg(&file), &|| false);
    cache::remove(&file);
    let output = output.map_err(failed)?;

    let (answers, said) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    let mut answers = answers.lines();
    for case in &submission.cases {
        let fault = answers
            .next()
            .map_or_else(|| Some(said.to_string()), |answer| fault(submission, case, answer));
        if let Some(fault) = fault {
            let cause = format!(
                "the JavaScript file fails this case on Node, so nothing was written\n{fault}"
            );
            let fix = "if `judge` passes the case, look for a `usize` or `isize`, which has 32 bits in \
                       WebAssembly, and for threads or clocks, which it lacks";
            return Err(Error::new(cause, fix).at(&case.place).of_kind(Kind::Rejected));
        }
    }
    Ok(Some(String::from_utf8_lossy(&version).trim().into()))
}

/// What is wrong with an answer, by the judge's own comparison.
fn fault(submission: &Submission, case: &Case, answer: &str) -> Option<String> {
    let (shape, expected) = (&submission.solution.signature.returns.shape, case.expected.as_ref()?);
    let value = toml::value_at(&Source::new("", answer.into()), 0).ok();
    let Some(actual) = value.and_then(|(value, _)| codec::encode(&value, shape).ok()) else {
        return Some(format!("the answer is no {shape}"));
    };
    let difference = submission.problem.comparison.of_bytes(expected, &actual, shape)?;
    Some(detail::describe(Language::English, &difference))
}

fn literal(value: &Value) -> String {
    match (value, value.as_int()) {
        (_, Some(number)) if number.unsigned_abs() >= 1 << 53 => format!("{number}n"),
        (Value::Float(number), _) if !number.is_finite() => {
            number.to_string().replace("inf", "Infinity")
        }
        (Value::List(items), _) => {
            format!("[{}]", Joined(&items.iter().map(literal).collect::<Vec<_>>()))
        }
        _ => value.to_string(),
    }
}
