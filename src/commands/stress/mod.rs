//! `judge stress`: looks for an input on which a solution and a reference disagree.

mod edits;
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
use crate::base::message::message;
use crate::commands::context::{Context, next_step, wrote};
use crate::commands::options::rust_name;
use crate::commands::starter;
use crate::compile::approach::not_the_solutions;
use crate::compile::{Compiler, Solution};
use crate::grade::generator::{self, Generator};
use crate::grade::trial::Trial;
use crate::grade::verdict::{Status, Verdict};
use crate::problem::Problem;
use crate::problem::workspace::{CASES, Folder, GENERATOR};
use crate::report::console::Style;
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

        context.console.line(json::stress(
            Verdict::of(&error),
            search.runs,
            seed,
            None,
            Some(&error),
        ))?;
        Ok(Verdict::of(&error).status())
    })
}

fn init(context: &Context, folder: &Folder) -> Result<Status> {
    let solution =
        context.compiler(&|| false)?.solution(folder.code(&context.options.solution())?)?;
    let Signature { mut parameters, returns } = solution.signature;
    parameters.iter_mut().for_each(|parameter| parameter.ty = parameter.ty.shape.clone().into());
    let owned = Signature { parameters, returns: returns.shape.into() };
    let doc = "The simplest solution that is surely right, however slow. `judge stress` trusts it.";
    for (name, text) in
        [(GENERATOR, starter::generator(&owned)), (BRUTE, starter::solution(doc, &owned))]
    {
        let file = format!("{name}.rs");
        let is_new = files::create(&folder.path.join(&file), &text)?;
        let file = folder.label(&file);
        let kept = message!("Kept {file}", "그대로 둠: {file}", file);
        context.console.tell(if is_new { wrote(file) } else { kept })?;
    }
    let command = format!("stress {}", folder.argument());
    context.console.tell(next_step("generate.rs, brute.rs", command))?;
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
        if let Some(trial) = found.as_mut().filter(|trial| trial.needs_trace()) {
            trial.trace(&compiler, problem.limits);
        }
        self.report(found.as_ref())
    }

    fn compile(&self, compiler: &Compiler) -> Result<(Solution, Solution, Generator)> {
        let (folder, name) = (self.folder, self.context.options.solution());
        if name == self.against {
            let cause = message!(
                "{name}.rs would be compared with itself",
                "{name}.rs 파일을 자기 자신과 비교하게 됩니다",
                name
            );
            let fix = message!(
                "name another file with --against",
                "--against 옵션으로 다른 파일을 지정하세요"
            );
            return Err(Error::new(cause, fix));
        }
        generator::require(folder, GENERATOR)?;
        if self.against == BRUTE {
            generator::require(folder, BRUTE)?;
        }
        let (source, trusted) = (folder.code(&name)?, folder.code(&self.against)?);
        let (solution, reference) = std::thread::scope(|scope| {
            let reference = scope.spawn(|| compiler.solution(trusted));
            (compiler.solution(source), reference.join().expect("compiling does not panic"))
        });
        let solution = solution?;
        let cause = message!("the reference does not compile", "기준 풀이가 컴파일되지 않습니다");
        let reference = reference.map_err(not_the_solutions(cause))?;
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
                console.progress(message!("Shrinking the counterexample", "반례를 줄이는 중"));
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
                console.progress(message!(
                    "{runs} inputs tried (seed {seed})",
                    "입력 {runs}개 확인 (시드 {seed})",
                    runs = self.runs,
                    seed = self.seed
                ));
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
            None => console.tell(message!(
                "No counterexample: {runs} inputs agree with {name}.rs (seed {seed})",
                "반례 없음: 입력 {runs}개에서 {name}.rs와 일치합니다 (시드 {seed})",
                runs,
                name = self.against,
                seed
            ))?,
            Some(trial) => {
                let title = console.say(message!(
                    "Counterexample: {verdict} (after {runs} inputs, --seed {seed})",
                    "반례: {verdict} (입력 {runs}개째, --seed {seed})",
                    verdict = verdict.name(),
                    runs,
                    seed
                ));
                console.line(console.paint(Style::Red, title))?;
                console.write(detail::failure(console, trial))?;
            }
        }
        let Some(trial) = found else { return Ok(Status::Passed) };
        // The finding is out by now, so what follows must not touch the JSON document.
        match options.save.then(|| save::save(self.context, self.folder, trial, seed)) {
            Some(Ok(done)) => console.warn(done),
            Some(Err(error)) => {
                console.error(&error);
                return Ok(Status::CouldNotJudge);
            }
            None if options.json => {}
            None => console.warn(message!(
                "Add --save to keep it in cases.toml.",
                "--save를 붙이면 cases.toml에 추가합니다."
            )),
        }
        Ok(Status::Failed)
    }
}
