//! `judge stress --sample`: a few generated inputs with the trusted answers, to check by eye.

use super::finding;
use super::setup::{self, Setup};
use super::trust::{self, First};
use crate::base::error::Result;
use crate::base::message::{Message, message};
use crate::driver::random::{Dice, Plan};
use crate::grade::generator;
use crate::grade::outcome::Outcome;
use crate::grade::trial::Trial;
use crate::grade::verdict::Status;
use crate::problem::folder::{CASES, Folder, GENERATOR};
use crate::problem::{Limits, Problem};
use crate::report::console::Style;
use crate::report::detail::{self, EXPECTED, INPUT, field};
use crate::report::draw;
use crate::request::context::Context;
use crate::tools::starter::todos;

/// How far above its least each size is.
const GROWTHS: [u64; 5] = [0, 2, 4, 8, 16];

pub fn sample(context: &Context, folder: &Folder, seed: u64) -> Result<Status> {
    let Context { options, console, .. } = context;
    let compiler = context.compiler(&|| false)?;
    let problem = Problem::parse(folder.read(CASES)?)?;
    let trusted = trust::files(options.against.as_deref(), folder, &problem, First::Fastest)?;
    let submission = setup::submission(
        &compiler,
        folder,
        problem,
        &context.file_of_the_types(folder),
        &trusted,
    )?;
    let setup = Setup::new(console, &compiler, folder, &submission, &trusted)?;

    let mut dice = Dice(seed);
    for (index, growth) in GROWTHS.into_iter().enumerate() {
        let plan = Plan { seed: dice.roll(), growth, largest: true, ..Plan::default() };
        let input = setup.generator.input(generator::make(setup.generator, &plan, &|| false)?)?;
        let title = message!("Sample {number}", "예시 {number}", number = (index + 1));
        console.line(console.paint(Style::Bold, console.say(title)))?;
        show(&setup, input)?;
    }

    console.warn(message!(
        "These are from --seed {seed}.",
        "--seed {seed}에서 나온 입력입니다.",
        seed
    ));
    todos::unfinished(folder.code(GENERATOR)?.body()).into_iter().for_each(|it| console.warn(it));
    if setup.reference().is_none() {
        console.warn(finding::paste_a_reference(folder));
    }
    Ok(Status::Passed)
}

fn show(setup: &Setup, input: Vec<u8>) -> Result<()> {
    let console = setup.console;
    let outcome = match setup.reference() {
        Some(reference) => setup.run(reference, &input, Limits::HELPER)?,
        None => Outcome::of(Vec::new()),
    };
    let trial = Trial::new(setup.solution, setup.problem.comparison, input, None, outcome);
    console.write(field(console, INPUT, &detail::arguments(console, &trial).join("\n")))?;

    let Some(reference) = setup.reference() else { return Ok(()) };
    let Some(answer) = trial.actual() else {
        let cause = trial.cause().unwrap_or(Message::NONE);
        let file = &reference.file;
        let said =
            message!("none, since {file} failed:", "{file} 파일이 실패해 알 수 없습니다:", file);
        let said = said.above(cause);
        return console.write(field(console, EXPECTED, &draw::excerpt(console, said)));
    };
    console.write(field(console, EXPECTED, &draw::value(console, "result", answer)))?;
    trust::cross_check(setup, reference, &[(trial.input().into(), answer.bytes.into())])
}
