//! `judge stress --fill`: writes hidden tests into `cases.toml`, from the generator and a reference.
//!
//! `accuracy`, `case_of_many` and `full_size` each make their cases, `marked_cases` puts them in the file,
//! and `shortfalls` says where they fall short.

mod accuracy;
mod case_of_many;
mod earlier;
mod fingerprint;
mod full_size;
pub mod marked_cases;
mod shortfalls;
mod styles;

use case_of_many::Made;
use earlier::Earlier;
use marked_cases::MarkedCases;

use super::append::Pairs;
use super::finding;
use super::setup::{self, Setup};
use super::stored::Stored;
use super::trust::{self, First};
use crate::base::error::{Error, Result};
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::base::{files, parallel};
use crate::compile::cache;
use crate::grade::verdict::Status;
use crate::problem::folder::{CASES, Folder};
use crate::problem::{Group, Problem, bind};
use crate::request::context::Context;

/// In place of a fingerprint, so that the next `--fill` tries again.
const INCOMPLETE: &str = "incomplete";

struct Hidden {
    /// Indexed by `Group`.
    cases: [Vec<Pairs>; 3],
    summary: Message,
    warnings: Vec<Message>,
    is_complete: bool,
}

pub fn fill(context: &Context, folder: &Folder) -> Result<Status> {
    let Context { options, console, .. } = context;
    setup::require_finished_generator(folder)?;
    let marked_cases = MarkedCases::find(folder.read(CASES)?)?;
    let problem = Problem::parse(marked_cases.blanked())?;
    let trusted = trust::files(options.against.as_deref(), folder, &problem, First::Fastest)?;
    if trusted.is_empty() {
        let cause = message!(
            "there is no reference to take the answers from",
            "답을 가져올 기준 풀이가 없습니다"
        );
        return Err(Error::new(cause, finding::paste_a_reference(folder)).at(folder.label("")));
    }

    let compiler = context.compiler(&|| false)?;
    let submission = setup::submission(
        &compiler,
        folder,
        problem,
        &context.file_of_the_types(folder),
        &trusted,
    )?;
    let mut setup = Setup::new(console, &compiler, folder, &submission, &trusted)?;
    // Sizes grow in wide steps here, which may take a brute force past what it can do.
    setup.references.iter_mut().for_each(|reference| reference.may_time_out = true);
    let cases = &submission.cases;
    let seed = options.seed.unwrap_or(1);
    let fingerprint = fingerprint::of(&setup, cases, seed)?;

    let stored = Stored::read(&setup)?;
    if marked_cases.is_current(&fingerprint, &setup.problem.fill) && !stored.has_stale_cases {
        console.tell(message!(
            "The hidden tests in {label} are up to date.",
            "{label}의 숨은 테스트는 이미 최신입니다.",
            label = folder.label(CASES)
        ))?;
        return Ok(Status::Passed);
    }

    stored.prove(&setup)?;
    let earlier = Earlier::new(&setup, &stored, &marked_cases);
    let mut hidden = make(&setup, &earlier, seed)?;
    hidden.cases.iter_mut().flatten().for_each(|case| earlier.restore_answer(case));
    write(context, &setup, &hidden, if hidden.is_complete { &fingerprint } else { INCOMPLETE })?;
    Ok(Status::Passed)
}

fn make(setup: &Setup, earlier: &Earlier, seed: u64) -> Result<Hidden> {
    let cases = &setup.submission.cases;
    let reference = setup.reference().expect("`fill` requires one");
    setup.console.progress(message!("Making the accuracy cases", "정확성 테스트 만드는 중"));
    let known: Vec<&[u8]> = cases.iter().filter_map(|case| case.input.written()).collect();
    let mut written = accuracy::choose(setup, reference, &known, seed)?;
    if written.was_slow && !earlier.written().is_empty() {
        written.cases = earlier.written();
    }
    let many = case_of_many::make(setup, reference, earlier, seed)?;

    let mut hidden = Hidden {
        warnings: shortfalls::of_accuracy(&written, known.len()),
        is_complete: !matches!(many, Made::Failed(_)),
        cases: Default::default(),
        summary: Message::NONE,
    };
    for group in Group::ALL {
        let chosen = full_size::choose(setup, reference, earlier, group, seed)?;
        let lacks_all = chosen.cases.is_empty() && setup.problem.fill.finds_seeds_for(group);
        hidden.is_complete &= chosen.time_outs == 0 && !lacks_all;
        hidden.warnings.extend(shortfalls::of_full_size(setup, group, &chosen));
        hidden.cases[group as usize] = chosen.cases;
    }
    if written.cases.is_empty() && hidden.cases.iter().all(Vec::is_empty) && written.skipped > 0 {
        return Err(finding::nothing_was_tried(setup));
    }

    let [large, efficiency, challenges] = &mut hidden.cases;
    let mut summary = vec![message!(
        "Wrote {accuracy} accuracy and {efficiency} efficiency cases to {label}",
        "{label}에 정확성 테스트 {accuracy}개와 효율성 테스트 {efficiency}개를 썼습니다",
        accuracy = (written.cases.len() + large.len()),
        efficiency = efficiency.len(),
        label = setup.folder.label(CASES)
    )];
    if let count @ 1.. = challenges.len() {
        summary.push(message!("Challenges written: {count}", "도전 {count}개를 썼습니다", count));
    }

    let mut small = written.cases;
    match many {
        Made::Case(pairs, answered) => {
            small.push(pairs);
            hidden.warnings.extend(shortfalls::of_variety(setup, &answered));
            summary.push(message!(
                "Wrote one more case, which stands for {count} inputs",
                "입력 {count}개를 담은 케이스도 하나 썼습니다",
                count = answered.len()
            ));
        }
        Made::Kept(pairs) => small.push(pairs),
        Made::Impossible(why) | Made::Failed(why) => {
            hidden.warnings.push(why);
            hidden.warnings.extend(shortfalls::of_variety(setup, &written.candidates));
        }
    }
    large.splice(..0, small);
    Ok(Hidden { summary: Message::lines(summary), ..hidden })
}

/// The file is read again, since it may have been saved meanwhile, and is written in one step.
fn write(context: &Context, setup: &Setup, hidden: &Hidden, fingerprint: &str) -> Result<()> {
    let Context { console, workspace, .. } = context;
    let folder = setup.folder;
    let _turn = cache::lock(&workspace.cache(), &|| false)?;
    let marked_cases = MarkedCases::find(folder.read(CASES)?)?;

    let backup = format!("before-fill/{}.toml", folder.name);
    let notices = marked_cases.notices(&format!("target/judge/{backup}"));
    if !notices.is_empty() {
        files::write(&workspace.cache().join(backup), &marked_cases.file().text)?;
    }

    let new = marked_cases.replaced(&hidden.cases, fingerprint, console.language)?;
    require_steady(setup, &new)?;
    files::replace(&folder.path.join(CASES), &new.file().text)?;

    console.tell(hidden.summary.clone())?;
    notices.iter().chain(&hidden.warnings).for_each(|it| console.warn(it.clone()));
    Ok(())
}

/// Makes each new input once more, as grading will.
fn require_steady(setup: &Setup, new: &MarkedCases) -> Result<()> {
    let mut problem = Problem::parse(Source::new(&new.file().label, new.file().text.clone()))?;
    let mut cases = bind::cases(&mut problem, &setup.solution.signature)?;
    cases.retain(|case| new.wrote(case.offset));
    let is_steady = |case| setup.submission.inputs(case, setup.cancelled).is_ok();
    if !parallel::map(&cases, parallel::cores(), is_steady).contains(&false) {
        return Ok(());
    }

    let cause = message!(
        "the generator makes other inputs from the same seed each time, so nothing was written",
        "생성기가 같은 시드에서 매번 다른 입력을 만들어 아무것도 쓰지 않았습니다"
    );
    let fix = message!(
        "take every choice from `Random`; a HashSet or HashMap has a new order in each run, so walk a BTreeSet or BTreeMap",
        "모든 선택을 `Random`에서 받으세요. HashSet과 HashMap은 실행마다 순서가 달라지니 BTreeSet이나 BTreeMap을 순회하세요"
    );
    Err(Error::new(cause, fix).at(&setup.generator.label))
}
