//! `judge stress --fill`: writes hidden tests into `cases.toml`, from the generator and a reference.
//!
//! `accuracy`, `many` and `efficiency` each make their cases, `marked_cases` puts them in the file,
//! and `worth` says where they fall short.

mod accuracy;
mod efficiency;
mod many;
pub mod marked_cases;
mod styles;
mod worth;

use many::Made;
use marked_cases::MarkedCases;

use super::append::Pairs;
use super::finding;
use super::setup::Setup;
use super::trust::{self, First};
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::compile::{cache, generator};
use crate::grade::verdict::Status;
use crate::problem::case::Case;
use crate::problem::workspace::{CASES, CHECKER, Folder, GENERATOR};
use crate::problem::{Problem, case};
use crate::request::context::Context;
use crate::tools::starter::todos;
use crate::types::hash;

/// In place of a fingerprint, so that the next `--fill` tries again.
const INCOMPLETE: &str = "incomplete";

struct Hidden {
    accuracy: Vec<Pairs>,
    efficiency: Vec<Pairs>,
    summary: Message,
    warnings: Vec<Message>,
    is_complete: bool,
}

pub fn fill(context: &Context, folder: &Folder) -> Result<Status> {
    let Context { options, console, .. } = context;
    generator::require(folder, GENERATOR)?;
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
    let mut setup = Setup::new(console, &compiler, folder, problem, &options.solution(), &trusted)?;
    // Sizes grow in wide steps here, which may take a brute force past what it can do.
    setup.references.iter_mut().for_each(|reference| reference.may_time_out = true);
    let cases = case::bind(&mut setup.problem, &setup.solution.signature)?;
    let seed = options.seed.unwrap_or(1);
    let fingerprint = fingerprint(&setup, &cases, seed)?;

    if marked_cases.is_current(&fingerprint) {
        console.tell(message!(
            "The hidden tests in {label} are up to date.",
            "{label}의 숨은 테스트는 이미 최신입니다.",
            label = folder.label(CASES)
        ))?;
    } else {
        // Its answers will stay in the file, so even the user's own brute force has to earn trust.
        setup.prove(&cases, |_| true)?;
        let hidden = make(&setup, &cases, seed)?;
        write(
            context,
            &setup,
            &hidden,
            if hidden.is_complete { &fingerprint } else { INCOMPLETE },
        )?;
    }

    setup.doubt().into_iter().for_each(|doubt| console.warn(doubt));
    Ok(Status::Passed)
}

/// For a failed case: that its input may break the limits, if it came from a generator with a `TODO`.
pub fn doubt_about(folder: &Folder, file: &Source, case: &Case) -> Option<Message> {
    let marked = marked_cases::todos_at(file, case.offset);
    let is_generated = marked.is_some() || case.input.seeded().is_some();
    let mut todos = marked.unwrap_or_default();
    // Format version 2 did not keep them, and nor does a seeded case of one's own.
    if todos.is_empty() && is_generated {
        todos = todos::find(folder.code(GENERATOR).ok()?.body());
    }

    let heading = message!(
        "This input may break the problem's limits. It was made by a generate.rs with these TODO lines:",
        "제한사항에 맞지 않는 입력일 수 있습니다. 이 입력을 만든 generate.rs에 다음 TODO가 있었습니다:"
    );
    let quotes = todos.iter().map(|line| Message::Verbatim(format!("  {line}")));
    (!todos.is_empty()).then(|| heading.above(Message::lines(quotes)))
}

/// Of all that decides the hidden tests. Line ends do not, since git may change them.
fn fingerprint(setup: &Setup, cases: &[Case], seed: u64) -> Result<String> {
    let Setup { folder, problem, solution, .. } = setup;
    let signature = &solution.signature;
    let keys: Vec<&str> = signature.keys().collect();
    let mut text = format!("{seed} {keys:?} {} {} ", solution.input, signature.returns.shape);

    let rules = (problem.rules.overflow_checks, setup.own_time_limit, problem.comparison);
    text += &format!("{rules:?} {:?}", problem.fill);
    for case in cases {
        text += &format!("{:?}", (case.input.written(), &case.expected));
    }

    let mut sources = vec![folder.code(GENERATOR)?];
    if setup.checker.is_some() {
        sources.push(folder.code(CHECKER)?);
    }
    let references = setup.references.iter().map(|reference| &reference.solution.source);
    for source in sources.iter().chain(references) {
        text += &source.body().replace("\r\n", "\n");
    }
    Ok(hash::spell(hash::of_text(&text)))
}

fn make(setup: &Setup, cases: &[Case], seed: u64) -> Result<Hidden> {
    let reference = setup.reference().expect("`fill` requires one");
    setup.console.progress(message!("Making the accuracy cases", "정확성 테스트 만드는 중"));
    let known: Vec<&[u8]> = cases.iter().filter_map(|case| case.input.written()).collect();
    let written = accuracy::choose(setup, reference, &known, seed)?;
    let many = many::make(setup, reference, seed)?;
    let efficiency = efficiency::choose(setup, reference, seed)?;
    if written.cases.is_empty() && efficiency.cases.is_empty() && written.skipped > 0 {
        return Err(finding::nothing_was_tried(setup));
    }

    let mut warnings = worth::of_accuracy(&written, known.len());
    warnings.extend(worth::of_efficiency(setup, &efficiency));
    let lacks_efficiency = efficiency.cases.is_empty() && setup.problem.fill.seeds.is_none();
    let is_complete =
        efficiency.time_outs == 0 && !lacks_efficiency && !matches!(many, Made::Failed(_));

    let mut summary = message!(
        "Wrote {accuracy} accuracy and {efficiency} efficiency cases to {label}",
        "{label}에 정확성 테스트 {accuracy}개와 효율성 테스트 {efficiency}개를 썼습니다",
        accuracy = written.cases.len(),
        efficiency = efficiency.cases.len(),
        label = setup.folder.label(CASES)
    );
    let mut accuracy = written.cases;
    match many {
        Made::Case(pairs, answered) => {
            accuracy.push(pairs);
            warnings.extend(worth::of_variety(setup, &answered));
            summary = summary.above(message!(
                "Wrote one more case, which stands for {count} inputs",
                "입력 {count}개를 담은 케이스도 하나 썼습니다",
                count = answered.len()
            ));
        }
        Made::Impossible(why) | Made::Failed(why) => {
            warnings.push(why);
            warnings.extend(worth::of_variety(setup, &written.candidates));
        }
    }
    Ok(Hidden { accuracy, efficiency: efficiency.cases, summary, warnings, is_complete })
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

    let groups = [&hidden.accuracy[..], &hidden.efficiency];
    let new = marked_cases.replaced(groups, fingerprint, &setup.doubts, console.language)?;
    let mut problem = Problem::parse(new)?;
    case::bind(&mut problem, &setup.solution.signature)?;
    files::replace(&folder.path.join(CASES), &problem.file.text)?;

    console.tell(hidden.summary.clone())?;
    notices.iter().chain(&hidden.warnings).for_each(|it| console.warn(it.clone()));
    Ok(())
}
