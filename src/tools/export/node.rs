//! Runs an exported JavaScript file on the problem's cases, with the user's Node.

use std::path::Path;
use std::process::{Command, Output};

use crate::base::error::{Error, Kind, Result, why};
use crate::base::message::{Message, ToMessage, message};
use crate::base::source::Source;
use crate::base::text::Joined;
use crate::base::tool;
use crate::base::{files, text};
use crate::compile::{Compiler, cache};
use crate::grade::outcome::Outcome;
use crate::grade::submission::Submission;
use crate::languages::NODE;
use crate::problem::case::Case;
use crate::problem::toml;
use crate::report::detail;
use crate::types::codec;
use crate::types::encoded::Encoded;
use crate::types::value::Value;

/// Prints `ready`, then calls `solution` as the site would, and prints each answer as a line of
/// TOML. A call that throws or runs out of time ends the run.
const HARNESS: &str = r#"
console.log("ready");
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

/// For an export that is a whole program, and is run once for each input.
const THROUGH_STDIO: &str = r#"
const solution = (input) => require("child_process").execFileSync(
  process.execPath, [__dirname + "/export.cjs"], { input: input + "\n", encoding: "utf8", maxBuffer: 1 << 27 });
"#;

/// WebAssembly and the crossing into it are slower than native code, and speed is not on trial.
const EXTRA_MILLISECONDS: u128 = 5000;

/// Node's version, or nothing if it is not installed.
pub fn check(compiler: &Compiler, submission: &Submission, export: &str) -> Result<Option<String>> {
    let Ok(node) = NODE.find() else { return Ok(None) };
    let version = tool::run(Command::new(&node).arg("--version"), &|| false);
    let version = version.map_err(|error| NODE.unusable(why(&error)))?.stdout;

    let inputs = submission.cases.iter().map(|case| submission.input(case, &|| false));
    let inputs: Vec<Vec<u8>> = inputs.collect::<Result<_>>()?;
    let output = run(compiler, &node, export, &script(submission, &inputs, export))?;
    let answers = String::from_utf8_lossy(&output.stdout);
    let said = String::from_utf8_lossy(&output.stderr);

    let mut answers = answers.lines();
    if answers.next() != Some("ready") || said.contains("Out of memory") {
        return Err(
            NODE.unusable(output.status.to_message().above(text::head(said.trim_end(), 2000).0))
        );
    }
    for (case, input) in submission.cases.iter().zip(inputs) {
        let fault = match answers.next() {
            Some(answer) => fault(submission, case, input, answer)?,
            None => Some(said.trim_end().to_message()),
        };
        if let Some(fault) = fault {
            return Err(failed(fault).at(&case.place));
        }
    }
    Ok(Some(String::from_utf8_lossy(&version).trim().into()))
}

fn script(submission: &Submission, inputs: &[Vec<u8>], export: &str) -> String {
    let mut script =
        format!("{}{HARNESS}", if submission.problem.rules.stdio { THROUGH_STDIO } else { export });
    for (case, input) in submission.cases.iter().zip(inputs) {
        let arguments = Encoded::new(input, &submission.solution.input).value();
        let timeout = (case.limits.time.as_millis() + EXTRA_MILLISECONDS).min(u32::MAX.into());
        script += &format!("check({timeout}, {});\n", literal(&arguments));
    }
    script
}

fn run(compiler: &Compiler, node: &Path, export: &str, script: &str) -> Result<Output> {
    let folder = compiler.cache.join("node");
    let _turn = cache::lock(&folder, &|| false)?;
    let file = folder.join("check.cjs");
    files::write(&file, script)?;
    files::write(&folder.join("export.cjs"), export)?;

    let output = tool::run(Command::new(node).arg(&file), &|| false);
    files::remove(&file);
    output.map_err(|error| NODE.unusable(why(&error)))
}

fn failed(fault: Message) -> Error {
    let cause = message!(
        "the JavaScript file fails this case on Node, so nothing was written",
        "JavaScript 파일이 Node에서 이 케이스를 통과하지 못해 아무것도 쓰지 않았습니다"
    );
    let fix = message!(
        "if `judge` passes the case, look for a `usize` or `isize`, which has 32 bits in \
         WebAssembly, and for threads or clocks, which it lacks",
        "`judge` 채점은 통과한다면, WebAssembly에서 32비트인 `usize`와 `isize`, 그리고 \
         WebAssembly에 없는 스레드나 시계를 썼는지 살펴보세요"
    );
    Error::new(cause.above(fault), fix).of_kind(Kind::Rejected)
}

/// What is wrong with an answer, by the judge's own comparison.
fn fault(
    submission: &Submission,
    case: &Case,
    input: Vec<u8>,
    answer: &str,
) -> Result<Option<Message>> {
    let shape = &submission.solution.signature.returns.shape;
    let value = toml::value_at(&Source::new("", answer.into()), 0).ok();
    let Some(actual) = value.and_then(|(value, _)| codec::encode(&value, shape).ok()) else {
        return Ok(Some(codec::not_a(shape, answer)));
    };

    let outcome = Outcome::of(actual);
    Ok(detail::difference(&submission.examine(case, input, outcome)?))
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
