//! The problems' own content. Only those in the course count, so a learner's new folder, however
//! unfinished, fails no test.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::support::{REPOSITORY, Space, files_under};

/// The folders that `problems/README.md` links to.
pub fn problems() -> Vec<String> {
    let course = fs::read_to_string(Path::new(REPOSITORY).join("problems/README.md")).unwrap();
    let links = course
        .split("](")
        .skip(1)
        .filter_map(|rest| rest.split(')').next()?.strip_suffix("/README.md"));
    let names: Vec<String> = links.filter(|name| !name.contains('.')).map(String::from).collect();
    assert!(names.len() >= 7, "{names:?}");
    names
}

/// Each solution file of a problem, as `--solution` names it.
pub fn solutions(problem: &str) -> Vec<String> {
    let folder = Path::new(REPOSITORY).join("problems").join(problem);
    let name = |file: &Path| {
        Some(file.strip_prefix(&folder).ok()?.to_str()?.strip_suffix(".rs")?.replace('\\', "/"))
    };
    files_under(&folder)
        .iter()
        .filter_map(|file| name(file))
        .filter(|name| name != "generate")
        .collect()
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
    assert_eq!(run.out, "one_sweep is wrong on 25310 grids of 4x4\n");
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
