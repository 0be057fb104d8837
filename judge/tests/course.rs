//! The problems' own content. Only what the course and its notes link to counts, so a learner's
//! own folders and files, however unfinished, fail no test.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::support::{REPOSITORY, Space};

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(REPOSITORY).join("problems").join(path)).unwrap()
}

/// The links of a page that end in `suffix` and stay in its folder, without the suffix.
fn links(page: &str, suffix: &str) -> Vec<String> {
    let text = read(page);
    let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    let stems = targets.filter_map(|target| target.strip_suffix(suffix));
    let stems: BTreeSet<&str> = stems.filter(|stem| !stem.contains('.')).collect();
    stems.into_iter().map(String::from).collect()
}

/// The folders that the course links to.
pub fn problems() -> Vec<String> {
    let names = links("README.md", "/README.md");
    assert!(names.len() >= 10, "{names:?}");
    names
}

/// The solution files that a problem's notes link to, as `--solution` names them.
pub fn solutions(problem: &str) -> Vec<String> {
    let mut names = links(&format!("{problem}/README.md"), ".rs");
    names.retain(|name| name != "generate");
    names
}

#[test]
fn the_notes_are_in_both_languages_and_fold_their_answers() {
    assert_eq!(links("README.ko.md", "/README.ko.md"), problems());
    for problem in problems() {
        let linked = links(&format!("{problem}/README.md"), ".rs");
        assert!(["solution", "brute"].iter().all(|it| linked.contains(&it.to_string())));
        assert_eq!(links(&format!("{problem}/README.ko.md"), ".rs"), linked, "{problem}");

        let solution = read(&format!("{problem}/solution.rs"));
        let signature = solution.lines().find(|line| line.starts_with("pub fn solution")).unwrap();
        let signature = signature.trim_end_matches(" {").replace("mut ", "").replace("(_", "(");
        for page in ["README.md", "README.ko.md"] {
            let notes = read(&format!("{problem}/{page}"));
            let (open, _) = notes.split_once("<details>").unwrap();
            assert!(open.contains(&signature), "{problem}/{page} lacks {signature}");
            assert!(open.contains(&format!("judge new {problem} --solution mine")));
            assert!(!open.contains(".rs)"), "{problem}/{page} links an answer in the open");
        }
    }
}

#[test]
fn the_cases_accept_each_approach_and_reject_each_mistake() {
    let space = Space::new();
    for problem in problems() {
        space.copy(&problem);
        let names = solutions(&problem);
        assert!(names.iter().any(|name| name.starts_with("mistakes/")), "{problem} has no mistake");
        for name in names {
            let entry = &space.json(&[&problem, "--solution", &name, "--fail-fast"])["problems"][0];
            let verdict = entry["verdict"].text();
            let is_large = entry["cases"]
                .items()
                .last()
                .is_some_and(|case| case["group"].text() == "efficiency");
            let allowed: &[&str] = match &*name {
                "brute" if is_large => &["accepted", "time_limit"],
                _ if name.starts_with("mistakes/") => {
                    &["wrong_answer", "runtime_error", "time_limit"]
                }
                _ => &["accepted"],
            };
            assert!(allowed.contains(&verdict), "{problem}/{name} is {verdict}");
        }
    }
}

#[test]
fn each_solution_agrees_with_its_brute_force() {
    let space = Space::new();
    for problem in problems() {
        space.copy(&problem).run(&["stress", &problem, "--seed", "1", "--runs", "300"]).exits(0);
    }
}

#[test]
fn union_find_is_right_on_rows_wider_than_a_word() {
    let space = Space::new();
    let generator = "pub fn generate(r: &mut judge::Random) -> Vec<Vec<char>> {
        let (rows, cols, land) = (r.size(1..=9), r.int(65..=200), r.pick(&[0.5, 0.1, 0.9]));
        r.vec(rows, |r| r.vec(cols, |r| if r.chance(land) { '1' } else { '0' })) }";
    let bfs = space.copy("count-islands").read("problems/count-islands/solution.rs");
    let wide_only = format!(
        "mod bfs {{ {bfs} }}
        fn solution(grid: Vec<Vec<char>>) -> i32 {{ assert!(grid[0].len() > 64); bfs::solution(grid) }}"
    );
    space.write("problems/count-islands/generate.rs", generator);
    space.write("problems/count-islands/brute.rs", wide_only);
    let found =
        space.json(&["stress", "--solution", "union_find", "--seed", "1", "--runs", "3000"]);
    assert_eq!((found["verdict"].text(), found["runs"].text()), ("accepted", "3000"));
}

#[test]
fn the_approaches_agree_on_every_small_grid() {
    let space = Space::empty();
    space.copy("life-game").copy("count-islands");
    let run = space.run_rust(include_str!("fixtures/every_small_grid.txt")).exits(0);
    let sizes = (0..=16).flat_map(|rows| (0..=16).map(move |cols| rows * cols));
    let grids: usize = sizes.filter(|&cells| cells <= 16).map(|cells| 1 << cells).sum();
    assert_eq!(run.out, format!("{grids} grids\n"));
}

#[test]
fn the_blog_bfs_passes_both_published_examples() {
    let space = Space::new();
    for case in ["1", "2"] {
        space
            .copy("count-islands")
            .run(&["run", "--solution", "mistakes/one_sweep", "--case", case])
            .exits(0);
    }
}

#[test]
#[ignore = "compiles every file twice more; CI runs it"]
fn every_file_compiles_alone_in_both_editions() {
    let space = Space::empty();
    for problem in problems() {
        space.copy(&problem);
        for name in solutions(&problem) {
            for edition in ["--edition=2021", "--edition=2024"] {
                let file = format!("problems/{problem}/{name}.rs");
                space
                    .rustc(&[edition, "--crate-type=lib", "--emit=obj", "-Dwarnings", &file])
                    .exits(0);
            }
        }
    }
}
