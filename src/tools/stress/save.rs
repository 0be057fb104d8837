//! `--save`: adds a counterexample to `cases.toml`, once.

use super::append::{self, Addition};
use super::setup::Setup;
use crate::base::error::Result;
use crate::base::files;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::compile::cache;
use crate::grade::trial::Trial;
use crate::problem::folder::CASES;
use crate::problem::{Problem, bind};
use crate::request::context::Context;
use crate::types::encoded::Encoded;

/// What was done, and where.
pub fn save(context: &Context, setup: &Setup, trial: &Trial, seed: u64) -> Result<Message> {
    let folder = setup.folder;
    let _turn = cache::lock(&context.workspace.cache(), &|| false)?;
    let old = folder.read(CASES)?;
    if let Some(place) = find(&old, trial)? {
        return Ok(message!(
            "This input is already at {place}.",
            "{place}에 이미 있는 입력입니다.",
            place
        ));
    }

    let origin = message!("found by stress, seed {seed}", "stress가 찾은 반례, 시드 {seed}", seed);
    let note = context.console.say(origin);
    let expected = trial.expected().map(|it| it.bytes).unwrap_or_default();
    let cases = [append::written(&trial.solution.signature, trial.input(), expected, Some(note))];
    let new = Addition { key: "case", cases: &cases, above: String::new(), below: String::new() }
        .to(&old, None)?;

    let place = find(&new, trial)?.unwrap_or(new.label);
    files::replace(&folder.path.join(CASES), &new.text)?;
    Ok(message!("Saved to {place}.", "{place}에 추가했습니다.", place))
}

/// The place of the case with the trial's input. Values count as they are written, since a float
/// can have other bits after its way through the file.
fn find(file: &Source, trial: &Trial) -> Result<Option<String>> {
    let solution = trial.solution;
    let spell = |input: &[u8]| Encoded::new(input, &solution.input).to_string();
    let wanted = spell(trial.input());

    let mut problem = Problem::parse(Source::new(&file.label, file.text.clone()))?;
    let mut cases = bind::cases(&mut problem, &solution.signature)?.into_iter();
    Ok(cases
        .find(|case| case.input.written().is_some_and(|it| spell(it) == wanted))
        .map(|case| case.place))
}
