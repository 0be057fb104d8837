//! `judge stress`: looks for an input on which a solution and a reference disagree.

mod rig;
mod save;
mod schedule;
mod shrink;

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use rig::Rig;
use schedule::Schedule;

use crate::base::error::{Error, Result};
use crate::base::files;
use crate::commands::context::Context;
use crate::commands::options::rust_name;
use crate::commands::starter;
use crate::compile::{Compiler, Solution};
use crate::grade::generator::{
    Generator, not_the_solutions, {self},
};
use crate::grade::trial::Trial;
use crate::grade::verdict::{Status, Verdict};
use crate::problem::Problem;
use crate::problem::workspace::{CASES, Folder, GENERATOR};
use crate::report::console::Style;
use crate::report::words::*;
use crate::report::{detail, json};
use crate::types::signature::Signature;

const BRUTE: &str = "brute";
/// Without `--runs`, the search ends at whichever of these comes first.
const DEFAULT_RUNS: u64 = 100_000;
const DEFAULT_TIME: Duration = Duration::from_secs(3);

pub fn stress(context: &Context, folder: &Folder) -> Result<Status> {
    if context.options.init {
        return init(context, folder);
    }
    let seed = context.options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let against = rust_name(context.options.against.as_deref().unwrap_or(BRUTE));
    let mut search = Search { context, folder, against, seed, runs: 0 };
    search.run().or_else(|error| {
        if !context.options.json {
            return Err(error);
        }
        let message = Some(error.to_string());
        context.console.line(json::stress(
            Verdict::of(&error),
            search.runs,
            seed,
            None,
            message,
        ))?;
        Ok(Verdict::of(&error).status())
    })
}

fn init(context: &Context, folder: &Folder) -> Result<Status> {
    let solution =
        context.compiler(&|| false)?.solution(folder.rust(&context.options.solution())?)?;
    let Signature { mut parameters, returns } = solution.signature;
    parameters.iter_mut().for_each(|parameter| parameter.ty = parameter.ty.shape.clone().into());
    let owned = Signature { parameters, returns: returns.shape.into() };
    let doc = "The simplest solution that is surely right, however slow. `judge stress` trusts it.";
    for (name, text) in
        [(GENERATOR, starter::generator(&owned)), (BRUTE, starter::solution(doc, &owned))]
    {
        let file = format!("{name}.rs");
        let is_new = files::create(&folder.path.join(&file), &text)?;
        context.console.tell(if is_new { WROTE } else { KEPT }, &[&folder.label(&file)])?;
    }
    let command = format!("stress {}", folder.argument());
    context.console.tell(NEXT, &[&"generate.rs, brute.rs", &command])?;
    Ok(Status::Passed)
}

struct Search<'a> {
    context: &'a Context<'a>,
    folder: &'a Folder,
    against: String,
    seed: u64,
    runs: u64,
}

impl Search<'_> {
    fn run(&mut self) -> Result<Status> {
        let problem = Problem::parse(self.folder.read(CASES)?)?;
        let compiler = self.context.compiler(&|| false)?;
        let (solution, reference, generator) = self.compile(&compiler)?;
        let mut rig = Rig::new(self.context.console, &problem, &generator, &reference, &solution);
        let mut found = self.search(&mut rig)?;
        if let Some(trial) = &mut found {
            trial.trace_panic(&compiler, problem.limits);
        }
        self.report(found.as_ref())
    }

    fn compile(&self, compiler: &Compiler) -> Result<(Solution, Solution, Generator)> {
        let (folder, name) = (self.folder, self.context.options.solution());
        if name == self.against {
            let cause = format!("{name}.rs would be compared with itself");
            return Err(Error::new(cause, "name another file with --against"));
        }
        generator::require(folder, GENERATOR)?;
        if self.against == BRUTE {
            generator::require(folder, BRUTE)?;
        }
        let (source, trusted) = (folder.rust(&name)?, folder.rust(&self.against)?);
        let (solution, reference) = std::thread::scope(|scope| {
            let reference = scope.spawn(|| compiler.solution(trusted));
            (compiler.solution(source), reference.join().expect("compiling does not panic"))
        });
        let (solution, reference) = (solution?, reference.map_err(not_the_solutions("reference"))?);
        let generator = Generator::new(compiler, folder, &solution)?;
        Ok((solution, reference, generator))
    }

    fn search<'r>(&mut self, rig: &mut Rig<'r>) -> Result<Option<Trial<'r>>> {
        let (console, asked) = (self.context.console, self.context.options.runs);
        let (started, most_runs) = (Instant::now(), asked.map_or(DEFAULT_RUNS, u64::from));
        let deadline = asked.is_none().then_some(started + DEFAULT_TIME);
        let pause = Duration::from_millis(if console.is_interactive { 100 } else { 1000 });
        let (mut schedule, mut last_shown) = (Schedule::new(self.seed), started);
        while self.runs < most_runs && deadline.is_none_or(|end| Instant::now() < end) {
            let mut plans = schedule.next_plans();
            plans.truncate(usize::try_from(most_runs - self.runs).unwrap_or(usize::MAX));
            let mut batch = rig.try_plans(&plans, deadline, |_| true)?;
            while let Some(suspect) = batch.suspect.take() {
                console.progress(SHRINKING, &[]);
                let smallest = shrink::shrink(rig, &suspect);
                for input in smallest.iter().chain([&suspect.input]) {
                    if let Some(trial) = rig.confirm(input)? {
                        self.runs += batch.input_sizes.len() as u64;
                        return Ok(Some(trial));
                    }
                }
                if rig.drop_shortcut(suspect.verdict) {
                    batch = rig.try_plans(&plans, None, |_| true)?;
                }
            }
            self.runs += batch.input_sizes.len() as u64;
            schedule.adapt(&batch);
            if last_shown.elapsed() > pause {
                console.progress(STRESSING, &[&self.runs, &self.seed]);
                last_shown = Instant::now();
            }
        }
        Ok(None)
    }

    fn report(&self, found: Option<&Trial>) -> Result<Status> {
        let (console, options) = (self.context.console, self.context.options);
        let (runs, seed, verdict) =
            (self.runs, self.seed, found.map_or(Verdict::Accepted, Trial::verdict));
        match found {
            _ if options.json => console.line(json::stress(verdict, runs, seed, found, None))?,
            None => console.tell(NO_COUNTEREXAMPLE, &[&runs, &self.against, &seed])?,
            Some(trial) => {
                let name = console.word(Phrase::of(verdict));
                let title = console.say(COUNTEREXAMPLE, &[&name, &runs, &seed]);
                console.line(console.paint(Style::Red, title))?;
                console.write(detail::failure(console, trial))?;
            }
        }
        let Some(trial) = found else { return Ok(Status::Passed) };
        // The finding is out by now, so what follows must not touch the JSON document.
        match options.save.then(|| save::save(self.context, self.folder, trial, seed)) {
            Some(Ok((phrase, place))) => console.warn(&console.say(phrase, &[&place])),
            Some(Err(error)) => {
                console.error(&error);
                return Ok(Status::CouldNotJudge);
            }
            None if options.json => {}
            None => console.warn(&console.word(SAVE_HINT)),
        }
        Ok(Status::Failed)
    }
}
