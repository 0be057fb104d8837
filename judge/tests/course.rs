//! The repository's own course, as far as it can be checked quickly. `cargo test --test course`
//! grades all of it. A learner's own folders and files, however unfinished, fail no test.

use std::sync::LazyLock;

use crate::support::{JUDGE, REPOSITORY, Space};
use crate::upkeep::{Course, Faults, Judge, folder, pages, verdicts};

static IN_REPOSITORY: LazyLock<Judge> =
    LazyLock::new(|| Judge { program: JUDGE.into(), root: REPOSITORY.into() });
static COURSE: LazyLock<Course> = LazyLock::new(|| Course::read(&IN_REPOSITORY).unwrap());

pub fn problems() -> Vec<String> {
    assert!(COURSE.problems.len() >= 10);
    COURSE.problems.iter().map(|problem| problem.name.clone()).collect()
}

/// A problem's approaches and mistakes, as `--solution` names them.
pub fn solutions(problem: &str) -> Vec<String> {
    COURSE.problem(problem).unwrap().solutions().into_iter().collect()
}

#[track_caller]
fn assert_none(faults: Faults) {
    let lines: Vec<String> = faults.into_iter().map(|fault| fault.english).collect();
    assert!(lines.is_empty(), "\n{}\n", lines.join("\n"));
}

#[test]
fn the_indexes_and_the_ladders_are_up_to_date() {
    assert_none(pages::faults(&COURSE));
}

#[test]
fn every_folder_is_complete() {
    let faults = problems().into_iter().flat_map(|name| {
        let faults = folder::faults(&COURSE, COURSE.problem(&name).unwrap());
        faults.into_iter().map(move |fault| fault.at(&name))
    });
    assert_none(faults.collect());
}

#[test]
fn the_first_problems_accept_each_approach_and_reject_each_mistake() {
    let space = Space::new();
    let judge = Judge { program: JUDGE.into(), root: space.root.clone() };
    for name in ["life-game", "count-islands", "lifeboat"] {
        space.copy(name);
        assert_none(verdicts::faults(&judge, COURSE.problem(name).unwrap(), 2));
    }
}
