//! `judge stress`: looks for an input on which a solution fails, or disagrees with a reference.
//!
//! `setup` compiles, `search` feeds the `workers` by a `schedule`, `shrink` makes a finding small,
//! `largest` tries the full sizes, and `finding` reports. `stored` and `trust` guard
//! every expected value.

mod append;
mod coverage;
mod edits;
mod fill;
mod finding;
mod init;
mod largest;
pub mod locate;
mod reference;
mod sample;
mod save;
mod schedule;
mod search;
mod setup;
mod shrink;
mod stored;
mod trust;
mod workers;

use std::hash::{BuildHasher, RandomState};

use coverage::Coverage;
use search::Search;
use setup::Setup;

use crate::base::error::Result;
use crate::grade::verdict::{Status, Verdict};
use crate::problem::Problem;
use crate::problem::folder::{CASES, Folder};
use crate::report::json;
use crate::request::context::Context;
use crate::tools::diagnosis::{growth, trace};

pub fn stress(context: &Context, folder: &Folder) -> Result<Status> {
    let options = context.options;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    if options.sample {
        return sample::sample(context, folder, seed);
    }
    if options.init {
        return init::init(context, folder);
    }
    if options.fill {
        return fill::fill(context, folder);
    }

    let mut coverage = Coverage::new(seed);
    match hunt(context, folder, &mut coverage) {
        Err(error) if options.json => {
            let verdict = Verdict::of(&error);
            context.console.line(json::stress(verdict, &coverage.fields(), None, Some(&error)))?;
            Ok(verdict.status())
        }
        done => done,
    }
}

fn hunt(context: &Context, folder: &Folder, coverage: &mut Coverage) -> Result<Status> {
    setup::require_finished_generator(folder)?;
    let compiler = context.compiler(&|| false)?;
    let tested = context.announced_file_in(folder);
    let problem = Problem::parse(folder.read(CASES)?)?;
    let trusted =
        trust::files_besides(&tested, context.options.against.as_deref(), folder, &problem)?;
    let submission = setup::submission(&compiler, folder, problem, &tested, &trusted)?;
    let setup = Setup::new(context.console, &compiler, folder, &submission, &trusted)?;
    stored::prove_once(&setup, &context.workspace)?;

    let mut found = Search::new(&setup, coverage).run(context.options.runs)?;
    if found.is_none() && context.options.runs.is_none() {
        found = largest::try_some(&setup, coverage)?;
    }
    if let Some(trial) = found.as_mut() {
        let limits = setup.limits;
        if trace::is_needed(trial) {
            trial.caller = trace::caller(trial, &compiler, limits);
        }
        if trial.verdict() == Verdict::TimeLimit {
            let Setup { solution, generator, cancelled, .. } = &setup;
            let plan = &coverage.suspects_plan;
            trial.remarks.push(growth::describe(solution, generator, plan, limits, *cancelled));
        }
    }
    finding::report(context, &setup, coverage, found.as_ref())
}
