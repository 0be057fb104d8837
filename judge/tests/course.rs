//! The problems' own content. Only what the course and its notes link to counts, so a learner's
//! own folders and files, however unfinished, fail no test.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

use crate::support::{Json, REPOSITORY, Run, Space};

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

/// The signature as the notes show it: on one line, and without what only the body needs.
fn signature(problem: &str) -> String {
    let source = read(&format!("{problem}/solution.rs"));
    let start = source.find("pub fn solution").unwrap();
    let header = source[start..].split(" {").next().unwrap();
    let one_line = header.split_whitespace().collect::<Vec<_>>().join(" ");
    let edits = [("( ", "("), (", )", ")"), ("mut ", ""), ("(_", "("), (", _", ", ")];
    edits.iter().fold(one_line, |text, (old, new)| text.replace(old, new))
}

/// The problems of the course that have this tag, as `--list` gives them.
fn listed(tag: &str) -> Vec<Json> {
    let mut command = Space::empty().command(&["--list", "--json", "--tag", tag]);
    let document = Json::parse(&Run::of(command.current_dir(REPOSITORY)).exits(0).out);
    let mut entries = document["problems"].items().to_vec();
    // A learner's own problem may have the tag too, but has no position in the set.
    entries.retain(|it| read(&format!("{}/cases.toml", it["name"].text())).contains("\norder = "));
    entries
}

#[test]
fn the_index_has_each_set_in_its_order_with_the_folders_own_titles_and_levels() {
    for page in ["README.md", "README.ko.md"] {
        let index = read(page);
        let lines: Vec<&str> = index.lines().collect();
        let depth =
            |line: &str| line.split(' ').next().filter(|it| it.starts_with("##")).map(str::len);
        let mut headed = BTreeSet::new();
        let mut used = BTreeSet::new();

        for (at, heading) in lines.iter().enumerate().filter(|(_, line)| depth(line).is_some()) {
            let Some(tag) = heading.split('`').nth(1) else { continue };
            let is_inside = |line: &&&str| depth(line).is_none_or(|it| Some(it) > depth(heading));
            let rows =
                lines[at + 1..].iter().take_while(is_inside).filter(|it| it.contains(".md)"));
            let rows: Vec<String> =
                rows.map(|row| row.split('|').skip(2).map(str::trim).collect()).collect();

            let entries = listed(tag);
            let row = |entry: &Json| {
                let (name, title) = (entry["name"].text(), entry["title"].text());
                format!(
                    "[{title}]({name}/{page})`{name}`{}",
                    entry["level"].text().replace("null", "")
                )
            };
            assert_eq!(rows, entries.iter().map(row).collect::<Vec<_>>(), "{page}: {tag}");
            headed.insert(tag.to_owned());
            used.extend(
                entries.iter().flat_map(|it| it["tags"].items()).map(|it| it.text().to_owned()),
            );
        }
        assert_eq!(headed, used, "{page}");
    }
}

#[test]
fn the_notes_are_in_both_languages_and_fold_their_answers() {
    for problem in problems() {
        let linked = solutions(&problem);
        assert!(linked.contains(&"solution".into()), "{problem}");
        assert!(
            linked.iter().any(|name| name.starts_with("mistakes/")),
            "{problem} has no mistake"
        );
        assert_eq!(links(&format!("{problem}/README.ko.md"), ".rs"), linked, "{problem}");

        for page in ["README.md", "README.ko.md"] {
            let notes = read(&format!("{problem}/{page}"));
            let (open, _) = notes.split_once("<details>").unwrap();
            assert!(open.contains(&signature(&problem)), "{problem}/{page} lacks the signature");
            assert!(open.contains(&format!("judge new {problem} -s mine")), "{problem}/{page}");
            assert!(!open.contains(".rs)"), "{problem}/{page} links an answer in the open");
        }

        let cases = read(&format!("{problem}/cases.toml"));
        assert!(cases.len() < 20_000 && cases.contains("\ncount = "), "{problem}/cases.toml");
    }
}

/// Each approach passes. Each mistake fails as its first line says, and a mistake that the examples
/// let through is among them.
fn assert_verdicts(problem: &str) {
    let space = Space::new();
    space.copy(problem);
    let cases = read(&format!("{problem}/cases.toml"));
    let examples = cases.lines().find_map(|line| line.strip_prefix("examples = ")).unwrap();
    let mut needs_hidden_tests = false;

    for name in solutions(problem) {
        let table = space.run(&[problem, "-s", &name, "--fail-fast", "--quiet"]).out;
        let source = read(&format!("{problem}/{name}.rs"));
        let allowed: &[&str] = match &*name {
            "brute" => &["Passed", "Time limit"],
            _ if source.starts_with("//! TOO SLOW") => &["Time limit", "Memory limit"],
            _ if name.starts_with("mistakes/") => &["Wrong answer", "Runtime error"],
            _ => &["Passed"],
        };
        assert!(allowed.iter().any(|verdict| table.contains(verdict)), "{name}: {table}");

        let passed = table.split_whitespace().find_map(|word| word.split_once('/')).unwrap().0;
        let passes_examples = passed.parse::<usize>().unwrap() >= examples.parse().unwrap();
        needs_hidden_tests |= name.starts_with("mistakes/") && passes_examples;
    }
    assert!(needs_hidden_tests, "the examples reject every mistake of {problem}");
}

#[test]
fn the_first_problems_accept_each_approach_and_reject_each_mistake() {
    ["life-game", "count-islands", "lifeboat"].into_iter().for_each(assert_verdicts);
}

#[test]
#[ignore = "compiles and grades every file of the course; CI runs it"]
fn every_problem_accepts_each_approach_and_rejects_each_mistake() {
    problems().iter().for_each(|problem| assert_verdicts(problem));
}

#[test]
fn the_first_solutions_agree_with_their_brute_force() {
    let space = Space::new();
    for problem in ["life-game", "count-islands"] {
        space.copy(problem).run(&["stress", problem, "--seed", "1", "--runs", "300"]).exits(0);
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

/// The judge tries edition 2021 first, and the crate in `problems/` is of that edition too.
#[test]
#[ignore = "compiles every file once more; CI runs it"]
fn every_file_compiles_alone_in_edition_2024_too() {
    let space = Space::empty();
    for problem in problems() {
        space.copy(&problem);
        for name in solutions(&problem) {
            let file = format!("problems/{problem}/{name}.rs");
            space
                .rustc(&[
                    "--edition=2024",
                    "--crate-type=lib",
                    "--emit=metadata",
                    "-Dwarnings",
                    &file,
                ])
                .exits(0);
        }
    }
}
