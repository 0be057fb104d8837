//! `judge stress --fill`: writes hidden tests into `cases.toml`, from the generator and a reference.

mod accuracy;
mod efficiency;
pub mod own_part;
mod shapes;

use super::finding;
use super::reference::{self, BRUTE, Reference};
use super::setup::Setup;
use crate::base::error::{Error, Result};
use crate::base::files;
use crate::base::message::{Message, message};
use crate::base::source::Source;
use crate::compile::approach::references;
use crate::compile::{cache, generator};
use crate::grade::verdict::Status;
use crate::problem::workspace::{CASES, CHECKER, Folder, GENERATOR};
use crate::problem::{Problem, case};
use crate::request::context::Context;
use crate::tools::starter::todos;
use crate::types::hash;

/// With fewer cases than these, the user is told why.
const ENOUGH_ACCURACY: usize = 20;
const ENOUGH_EFFICIENCY: usize = 3;

pub fn fill(context: &Context, folder: &Folder) -> Result<Status> {
    let console = context.console;
    let trusted = trusted(context, folder)?;
    let seed = context.options.seed.unwrap_or(1);
    let fingerprint = fingerprint(folder, &trusted, seed)?;

    let file = folder.read(CASES)?;
    let label = file.label.clone();
    if own_part::is_current(&file, &fingerprint)? {
        console.tell(message!(
            "The hidden tests in {label} are up to date.",
            "{label}의 숨은 테스트는 이미 최신입니다.",
            label
        ))?;
    } else {
        write(context, folder, &trusted, seed, &fingerprint)?;
    }

    if let Some(doubts) = todos::warning(&todos::find(folder.code(GENERATOR)?.body())) {
        console.warn(doubts);
    }
    Ok(Status::Passed)
}

/// The reference, and after a brute force any other that can answer the large inputs.
fn trusted(context: &Context, folder: &Folder) -> Result<Vec<String>> {
    generator::require(folder, GENERATOR)?;
    let Some(first) = reference::choose(context.options, folder, "")? else {
        let cause = message!(
            "there is no reference to take the answers from",
            "답을 가져올 기준 풀이가 없습니다"
        );
        return Err(Error::new(cause, finding::paste_a_reference(folder)).at(folder.label("")));
    };
    let faster = references(folder)
        .into_iter()
        .next()
        .filter(|_| first == BRUTE && context.options.against.is_none());
    Ok([first].into_iter().chain(faster).collect())
}

/// Of all that decides the hidden tests. Line ends do not, since git may change them.
fn fingerprint(folder: &Folder, trusted: &[String], seed: u64) -> Result<String> {
    let mut text = seed.to_string();
    for name in trusted
        .iter()
        .map(String::as_str)
        .chain([GENERATOR])
        .chain(folder.has_checker().then_some(CHECKER))
    {
        text += &folder.code(name)?.body().replace("\r\n", "\n");
    }
    Ok(hash::spell(hash::of_text(&text)))
}

fn write(
    context: &Context,
    folder: &Folder,
    trusted: &[String],
    seed: u64,
    fingerprint: &str,
) -> Result<()> {
    let console = context.console;
    let compiler = context.compiler(&|| false)?;
    let users_part = || Problem::parse(own_part::blanked(folder.read(CASES)?)?);
    let setup = Setup::new(context, &compiler, folder, users_part()?, Some(trusted[0].clone()))?;
    let signature = &setup.solution.signature;
    let cases = case::bind(&mut users_part()?, signature)?;

    // Its answers will stay in the file, so even the user's own brute force has to earn trust.
    let small = setup.reference.as_ref().expect("one was named");
    let second = trusted
        .get(1)
        .map(|name| Reference::new(&compiler, folder, name, &setup.solution))
        .transpose()?;
    for unproven in Some(small).filter(|it| !it.is_pasted).into_iter().chain(&second) {
        unproven.prove(&setup, &cases)?;
    }

    console.progress(message!("Making the accuracy cases", "정확성 테스트 만드는 중"));
    let known: Vec<&[u8]> = cases.iter().filter_map(|case| case.input.written()).collect();
    let (accuracy, skipped) = accuracy::choose(&setup, small, &known, seed)?;
    let efficiency = efficiency::choose(&setup, second.as_ref().unwrap_or(small), seed)?;
    if accuracy.is_empty() && efficiency.cases.is_empty() && skipped > 0 {
        return Err(finding::nothing_was_tried(&setup));
    }

    // The file is read again, since it may have been saved meanwhile, and written in one step.
    let _turn = cache::lock(&context.workspace.cache(), &|| false)?;
    let groups = [&accuracy[..], &efficiency.cases];
    let new = own_part::replace(folder.read(CASES)?, groups, fingerprint, console.language)?;
    case::bind(&mut Problem::parse(Source::new(&new.label, new.text.clone()))?, signature)?;
    files::replace(&folder.path.join(CASES), &new.text)?;

    console.tell(message!(
        "Wrote {accuracy} accuracy and {efficiency} efficiency cases to {label}",
        "{label}에 정확성 테스트 {accuracy}개와 효율성 테스트 {efficiency}개를 썼습니다",
        accuracy = accuracy.len(),
        efficiency = efficiency.cases.len(),
        label = new.label
    ))?;
    shortfalls(known.len() + accuracy.len(), skipped, &efficiency)
        .into_iter()
        .for_each(|it| console.warn(it));
    Ok(())
}

fn shortfalls(accuracy: usize, skipped: usize, efficiency: &efficiency::Chosen) -> Vec<Message> {
    let mut shortfalls = Vec::new();
    if accuracy < ENOUGH_ACCURACY {
        shortfalls.push(message!(
            "Only {accuracy} accuracy cases: the limits allow no more small ones, or the reference is too slow for them.",
            "정확성 테스트가 {accuracy}개뿐입니다. 작은 입력이 더 없거나 기준 풀이가 너무 느립니다.",
            accuracy
        ));
    }
    if efficiency.time_outs > 0 {
        shortfalls.push(message!(
            "The reference was too slow for {count} inputs at full size, which were left out.",
            "가장 큰 입력 {count}개는 기준 풀이가 너무 느려 뺐습니다.",
            count = efficiency.time_outs
        ));
    } else if efficiency.cases.len() < ENOUGH_EFFICIENCY && efficiency.skipped == 0 {
        shortfalls.push(message!(
            "Only {count} efficiency cases: the generator makes no more different inputs at full size.",
            "가장 큰 크기에서는 서로 다른 입력이 더 없어 효율성 테스트가 {count}개뿐입니다.",
            count = efficiency.cases.len()
        ));
    }
    shortfalls.extend(finding::skipped((skipped + efficiency.skipped) as u64));
    shortfalls
}
